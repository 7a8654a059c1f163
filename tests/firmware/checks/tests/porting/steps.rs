//! The steps with the three boards, and with another Cortex-M that QEMU can run.

use std::fs::{self, File};
use std::os::unix::fs::symlink;
use std::path::Path;
use std::process::Command;
use std::time::SystemTime;

use knight_checks::{
    Board, CLONE, Elf, Serial, build_without_warnings, copy_sources, firmware_dir, output_of,
    readme,
};

use crate::workspace::{
    copy_example, copy_into_workspace, replace_in, replace_main, with_rustflags,
};

/// The usual form of a handler on a Cortex-M. It imports a name that no example may take.
const HANDLER: &str = "
use microbit::pac::interrupt;

#[interrupt]
fn UART0() {
    interrupt_uart::on_interrupt(|| None);
}
";

#[test]
fn each_board() {
    for board in Board::ALL {
        let scratch = tempfile::tempdir().unwrap();
        let package = copy_into_workspace(board, scratch.path());
        let cargo = |subcommand: &str| with_rustflags(board.cargo(&package, subcommand));
        let plain = |subcommand: &str| with_rustflags(board.plain_cargo(&package, subcommand));
        for mut serial in [board.start(cargo), board.start(plain)] {
            assert_eq!(serial.ask("a1 e1\n"), "2 a1 c2 e1", "{board:?}");
        }
        build_without_warnings(plain("check").arg("--all-targets"));

        for name in ["async_uart", "interrupt_uart", "nb_uart", "split_uart"] {
            copy_example(&package, name);
            let module = format!("#![no_main]\npub mod {name};");
            replace_in(&package.join("src/main.rs"), "#![no_main]", &module);
        }
        if board == Board::Microbit {
            let main = package.join("src/main.rs");
            fs::write(&main, fs::read_to_string(&main).unwrap() + HANDLER).unwrap();
        }
        build_without_warnings(&mut cargo("build"));
    }
}

/// Cargo in the root of the board's workspace, where it builds for the host.
fn cargo_at_root(package: &Path, arguments: &str) -> Command {
    let build_dir = firmware_dir().join("checks/target/host");
    let mut cargo = Command::new(env!("CARGO"));
    cargo
        .args(arguments.split(' '))
        .current_dir(package.parent().unwrap())
        .env("CARGO_BUILD_BUILD_DIR", build_dir)
        .env("CARGO_TERM_COLOR", "never");
    with_rustflags(cargo)
}

#[test]
fn the_root_is_as_clean_as_in_any_embedded_workspace() {
    for board in Board::ALL {
        let scratch = tempfile::tempdir().unwrap();
        let package = copy_into_workspace(board, scratch.path());
        let tests = output_of(&mut cargo_at_root(&package, "test"));
        assert!(tests.contains(" ... ok"), "{board:?}: {tests}");

        match board {
            Board::Microbit | Board::Virt => check_with_the_editor_defaults(board, &package),
            Board::Uno => check_with_the_editor_settings(&package),
        }
    }
}

/// Runs the check that rust-analyzer runs by default. The one error that remains has no source
/// location, so the editor does not show it.
fn check_with_the_editor_defaults(board: Board, package: &Path) {
    let check = "check --workspace --all-targets --keep-going --quiet --message-format=short";
    let output = cargo_at_root(package, check).output().unwrap();
    let name = format!("knight-{}", board.folder());
    let expected = format!(
        "error: unwinding panics are not supported without std\n\
         error: could not compile `{name}` (bin \"{name}\") due to 1 previous error\n"
    );
    assert_eq!(String::from_utf8(output.stderr).unwrap(), expected);
}

/// Runs the check that rust-analyzer runs with the README's settings for the Uno.
fn check_with_the_editor_settings(package: &Path) {
    let (target, config) = (Board::Uno.target(), "--config=uno/.cargo/config.toml");
    for setting in [
        &format!(r#"target": "{target}""#),
        r#"allTargets": false"#,
        &format!(r#"extraArgs": ["{config}"]"#),
        r#"extraEnv": { "RUSTC_BOOTSTRAP": "1" }"#,
    ] {
        let settings = readme::code_block("rust-analyzer");
        assert!(settings.contains(setting), "the README lacks {setting}");
    }
    let mut check = Board::Uno.plain_cargo(package.parent().unwrap(), "check");
    check.args(["--workspace", "--target", target, config]);
    build_without_warnings(check.env_remove("CARGO_UNSTABLE_BUILD_STD"));
}

#[test]
fn the_library_can_come_from_a_clone_in_the_workspace_or_from_git() {
    let (board, scratch) = (Board::Virt, tempfile::tempdir().unwrap());
    let package = copy_into_workspace(board, scratch.path());
    let cargo = |subcommand: &str| with_rustflags(board.cargo(&package, subcommand));
    let app = package.with_file_name("app/Cargo.toml");
    let clone = package.with_file_name("knight-moves");
    copy_sources(Path::new(CLONE), &clone);

    replace_in(&app, CLONE, "../knight-moves");
    let clones_board_works = || {
        let mut cargo = board.plain_cargo(&clone.join("tests/firmware/virt"), "metadata");
        cargo.arg("--no-deps").output().unwrap().status.success()
    };
    assert!(!clones_board_works());
    let exclude = r#"exclude = ["knight-moves"]"#;
    assert!(readme::TEXT.contains(exclude));
    let root = package.with_file_name("Cargo.toml");
    replace_in(&root, "[workspace]", &format!("[workspace]\n{exclude}"));
    assert!(clones_board_works());
    assert_eq!(board.start(cargo).ask("a1 e1\n"), "2 a1 c2 e1");

    let repository = scratch.path().join("repository");
    fs::rename(clone, &repository).unwrap();
    let commit = "git init && git add . &&
        git -c user.name=test -c user.email= -c commit.gpgsign=false commit -m test";
    output_of(
        Command::new("sh")
            .args(["-c", commit])
            .current_dir(&repository),
    );
    let from_git = r#"knight-moves = { git = "URL" }"#;
    assert!(readme::TEXT.contains(from_git));
    let from_git = from_git.replace("URL", &format!("file://{}", repository.display()));
    replace_in(
        &app,
        r#"knight-moves = { path = "../knight-moves" }"#,
        &from_git,
    );
    assert_eq!(board.start(cargo).ask("a1 e1\n"), "2 a1 c2 e1");
}

#[test]
fn the_app_turns_on_bitboards() {
    let (board, scratch) = (Board::Virt, tempfile::tempdir().unwrap());
    let package = copy_into_workspace(board, scratch.path());
    let program = package.with_file_name(board.program("knight-virt"));
    let tables_of_bitboards = || {
        let mut serial = board.start(|it| with_rustflags(board.cargo(&package, it)));
        assert_eq!(serial.ask("a1 e1\n"), "2 a1 c2 e1");
        Elf::read(&program).copies_of_bitboards()
    };
    assert_eq!(tables_of_bitboards(), 0);
    let features = r#"features = ["bitboards"]"#;
    assert!(readme::TEXT.contains(features));
    let app = package.with_file_name("app/Cargo.toml");
    replace_in(&app, "{ path =", &format!("{{ {features}, path ="));
    assert_eq!(tables_of_bitboards(), 1);
}

/// The micro:bit's HAL has a `memory.x`, in which flash starts at 0.
#[test]
fn the_boards_memory_x_beats_the_hals_and_the_roots_beats_both() {
    let (board, scratch) = (Board::Microbit, tempfile::tempdir().unwrap());
    let package = copy_into_workspace(board, scratch.path());
    let build = || with_rustflags(board.cargo(&package, "build"));
    let first_address = || {
        build_without_warnings(&mut build());
        Elf::first_address(&package.with_file_name(board.program("knight-microbit")))
    };
    let flash_at = |origin| readme::code_block("MEMORY").replace("0x00000000", origin);
    let memory = package.join("memory.x");
    assert_eq!(first_address(), 0);

    // A file that is moved or unpacked into place keeps its old date.
    fs::write(&memory, flash_at("0x18000")).unwrap();
    let file = File::open(&memory).unwrap();
    file.set_modified(SystemTime::UNIX_EPOCH).unwrap();
    assert_eq!(first_address(), 0x18000);

    fs::write(&memory, "INCLUDE other.x\n").unwrap();
    for (origin, address) in [("0x1B000", 0x1B000), ("0x1C000", 0x1C000)] {
        fs::write(package.join("other.x"), flash_at(origin)).unwrap();
        assert_eq!(first_address(), address);
    }

    fs::remove_file(&memory).unwrap();
    assert_eq!(first_address(), 0);

    symlink("linked.x", &memory).unwrap();
    assert!(!build().output().unwrap().status.success(), "a broken link");
    fs::write(package.join("linked.x"), flash_at("0x18000")).unwrap();
    fs::write(package.with_file_name("memory.x"), flash_at("0x27000")).unwrap();
    assert_eq!(first_address(), 0x27000);
}

/// A Cortex-M3 runs the Cortex-M0's code, so the target stays as it is.
#[test]
fn another_cortex_m_with_its_own_memory_x_and_an_interrupt() {
    let scratch = tempfile::tempdir().unwrap();
    let package = copy_into_workspace(Board::Microbit, scratch.path());
    replace_in(
        &package.join("Cargo.toml"),
        "\nmicrobit =",
        "\n# microbit =",
    );
    replace_in(
        &package.join(".cargo/config.toml"),
        "microbit",
        "lm3s6965evb",
    );
    replace_main(&package, include_str!("../../images/src/bin/stellaris.rs"));
    copy_example(&package, "interrupt_uart");

    let cargo = |subcommand| with_rustflags(Board::Microbit.cargo(&package, subcommand));
    let memory = package.join("memory.x");
    fs::write(&memory, readme::code_block("MEMORY")).unwrap();
    build_without_warnings(&mut cargo("build"));
    let mut serial = Serial::open(&mut cargo("run"));
    assert_eq!(serial.receive(), "knight-moves ready");
    assert_eq!(serial.ask("a1 e1\nb1 c3\n"), "2 a1 c2 e1");
    assert_eq!(serial.receive(), "1 b1 c3");

    // Nothing is loaded over a bootloader in front of the program.
    replace_in(&memory, "0x00000000", "0x08004000");

    // The host's GCC can stand in for a cross GCC, once it is told to run Arm's `ld`.
    let specs = "*linker:\narm-none-eabi-ld\n\n*link:\n-static\n";
    fs::write(package.with_file_name("arm.specs"), specs).unwrap();
    let through_gcc = [
        "--",
        "-Clinker=gcc",
        "-Clink-args=-specs=arm.specs -nostartfiles",
    ];
    let program = package.with_file_name(Board::Microbit.program("knight-microbit"));
    for arguments in [&[][..], &through_gcc] {
        build_without_warnings(cargo("rustc").args(arguments));
        assert_eq!(Elf::first_address(&program), 0x0800_4000, "{arguments:?}");
    }
}

/// Wrong numbers link with no warning, so the advice must be in the text that a porter copies.
#[test]
fn each_memory_template_says_where_its_numbers_come_from() {
    let [cortex_m, riscv] = [
        readme::code_block("MEMORY"),
        include_str!("../../../virt/memory.x"),
    ]
    .map(|template| template.split_once("*/").expect("a comment").0);
    assert!(cortex_m.contains("data sheet") && cortex_m.contains("0x08000000"));
    assert!(riscv.contains("data sheet"));
}

/// This follows the comment in that file. The start of the machine's RAM stands in for flash.
#[test]
fn virts_memory_x_can_be_changed_to_run_from_flash() {
    let (board, scratch) = (Board::Virt, tempfile::tempdir().unwrap());
    let package = copy_into_workspace(board, scratch.path());
    let memory = package.join("memory.x");
    let regions = "FLASH : ORIGIN = 0x80000000, LENGTH = 16K\nRAM : ORIGIN = 0x80100000";
    replace_in(&memory, "RAM : ORIGIN = 0x80000000", regions);
    for alias in ["REGION_TEXT", "REGION_RODATA"] {
        replace_in(
            &memory,
            &format!("{alias}\", RAM"),
            &format!("{alias}\", FLASH"),
        );
    }
    let mut serial = board.start(|it| with_rustflags(board.cargo(&package, it)));
    assert_eq!(serial.ask("a1 e1\n"), "2 a1 c2 e1");
}

#[test]
fn one_build_script_serves_both_runtimes() {
    let [cortex_m, riscv] = [Board::Microbit, Board::Virt].map(|board| {
        fs::read_to_string(firmware_dir().join(board.folder()).join("build.rs")).unwrap()
    });
    assert_eq!(cortex_m, riscv);
}
