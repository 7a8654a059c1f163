//! Each board builds in both profiles, and the app answers every pair on it. The app's own tests
//! cover bad and edited lines, so these show only that such bytes get through each driver.

use knight_checks::{Board, build_without_warnings, firmware_dir, output_of, pairs};
use knight_moves::{distance, path};

#[test]
fn each_board_answers_every_pair_and_passes_on_any_byte() {
    for board in Board::ALL {
        let package = firmware_dir().join(board.folder());
        let mut serial = board.start(|subcommand| board.cargo(&package, subcommand));
        for ((from, to), ending) in pairs().zip(["\n", "\r\n", "\r"].iter().cycle()) {
            let expected = format!("{} {}", distance(from, to), path(from, to));
            assert_eq!(
                serial.ask(format!("{from} {to}{ending}")),
                expected,
                "{board:?}"
            );
        }

        let reply = serial.ask(b"\0\xFF \x03\x1B\n");
        assert_eq!(reply, "error: expected two squares, such as a1 h8");
        let erased = format!("A1\te1{}{}\r\0", "x".repeat(300), "\x08\x7F".repeat(150));
        assert_eq!(serial.ask(erased), "2 a1 c2 e1", "{board:?}");
    }
}

#[test]
fn each_board_works_in_an_editor_and_in_a_plain_build() {
    for board in Board::ALL {
        let package = firmware_dir().join(board.folder());
        let cargo = |subcommand: &str| board.plain_cargo(&package, subcommand);
        // This is what rust-analyzer runs.
        build_without_warnings(cargo("check").args(["--workspace", "--all-targets"]));
        let mut serial = board.start(cargo);
        assert_eq!(serial.ask("a1 e1\r\nb1 c3\r\n"), "2 a1 c2 e1", "{board:?}");
        assert_eq!(serial.receive(), "1 b1 c3", "{board:?}");
    }
}

/// These build scripts watch their board's folder, which by default holds `target`.
#[test]
fn with_a_target_folder_outside_the_clone_a_second_build_does_nothing() {
    for board in [Board::Microbit, Board::Virt] {
        let package = firmware_dir().join(board.folder());
        let target = tempfile::tempdir().unwrap();
        let mut build = board.plain_cargo(&package, "build");
        build
            .arg("--message-format=json")
            .env("CARGO_TARGET_DIR", target.path());
        output_of(&mut build);
        let second = output_of(&mut build);
        let has_fresh = |is_fresh| second.contains(&format!(r#""fresh":{is_fresh}"#));
        assert!(has_fresh(true) && !has_fresh(false), "{board:?}: {second}");
    }
}
