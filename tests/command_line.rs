//! The commands, their options and their operands.

mod common;

use std::fs;

use common::binary::{Run, command, run, scratch_dir};

#[track_caller]
fn assert_prints(arguments: &str, output: &str) {
    assert_eq!(run(arguments, ""), Run::success(output));
}

#[test]
fn two_squares_give_their_distance() {
    assert_prints("a1 h8", "6\n");
    assert_prints("-- A1 B2", "4\n");
}

#[test]
fn from_and_to_may_be_one_operand() {
    let board = run("board b1 d5", "").stdout;
    let too_long_for_a_file_name = format!("b1{:300}d5", "");
    for pair in [
        "b1d5",
        "B1-D5",
        "b1\u{2013}d5",
        "b1,d5",
        "b1;d5",
        "b1 d5",
        "b1\td5",
        "b1, d5",
        &too_long_for_a_file_name,
    ] {
        for (arguments, output) in [
            (&[pair][..], "2\n"),
            (&["path", pair], "b1 c3 d5\n"),
            (&["path", pair, "--all"], "b1 c3 d5\n"),
            (&["board", pair], &board),
        ] {
            assert_eq!(Run::of(&mut command(arguments)), Run::success(output));
        }
    }
}

#[test]
fn path_gives_one_route_or_all() {
    assert_prints("path a1 e1", "a1 c2 e1\n");
    assert_prints("path E4 e4 --all", "e4\n");
    assert_prints("path g1 g5", "g1 f3 g5\n");
    for arguments in ["path g1 g5 --all", "--all path g1 g5", "path g1 --all g5"] {
        assert_prints(arguments, "g1 f3 g5\ng1 h3 g5\n");
    }
}

#[test]
fn board_draws_the_distances() {
    let board = "\
8  5 4 5 4 5 4 5 6
7  4 3 4 3 4 5 4 5
6  3 4 3 4 3 4 5 4
5  2 3 2 3 4 3 4 5
4  3 2 3 2 3 4 3 4
3  2 1 4 3 2 3 4 5
2  3 4 1 2 3 4 3 4
1  0 3 2 3 2 3 4 5
   a b c d e f g h
";
    assert_prints("board a1", board);
}

#[test]
fn board_draws_a_route() {
    let board = "\
8  . . . . . . . .
7  . . . . . . . .
6  . . . . . . . .
5  . . . . . . . .
4  . . . . . . . .
3  2 . . . . . . .
2  . . 1 . . . . .
1  0 3 . . . . . .
   a b c d e f g h
";
    assert_prints("board a1 b1", board);
}

#[test]
fn help_and_version() {
    let help = run("--help", "").stdout;
    assert!(help.contains("Usage:"), "{help}");
    for arguments in [
        "-h",
        "help",
        "--format uva help",
        "path --help",
        "board a9 -h",
        "export --help",
        "a1 h8 --help",
    ] {
        assert_prints(arguments, &help);
    }
    for arguments in ["-V", "--version"] {
        assert_prints(
            arguments,
            &format!("knight-moves {}\n", env!("CARGO_PKG_VERSION")),
        );
    }
}

#[test]
fn one_operand_is_a_file_whatever_it_looks_like() {
    let dir = scratch_dir("file-names");
    for name in ["a1", "b1-d5", "help", "path", "--help", "-"] {
        fs::write(dir.join(name), "a1 h8").unwrap();
    }
    for arguments in [
        "a1 --format spoj",
        "b1-d5 --format spoj",
        "help --format spoj",
        "--format=spoj ./path",
        "--format uva --format spoj -- --help",
        "./- --format=spoj",
    ] {
        let run = Run::of(command(arguments.split(' ')).current_dir(&dir));
        assert_eq!(run, Run::success("6\n"), "{arguments}");
    }
}

#[cfg(unix)]
#[test]
fn one_operand_is_a_file_even_if_it_is_a_dangling_link() {
    let dir = scratch_dir("dangling-link");
    std::os::unix::fs::symlink("gone", dir.join("a1h8")).unwrap();
    let message = format!("a1h8: {}", fs::read(dir.join("a1h8")).unwrap_err());
    assert_eq!(
        Run::of(command(["a1h8"]).current_dir(dir)),
        Run::with_message("", &message, 1)
    );
}

#[cfg(target_os = "linux")]
#[test]
fn one_operand_is_a_file_if_the_directory_may_not_be_searched() {
    use std::process::{Command, Stdio};

    use rustix::thread::{CapabilitySet, remove_capability_from_bounding_set};

    // These let root search any directory. Other users lack them, and may not drop them.
    for capability in [CapabilitySet::DAC_OVERRIDE, CapabilitySet::DAC_READ_SEARCH] {
        remove_capability_from_bounding_set(capability).ok();
    }
    let dir = scratch_dir("unsearchable");
    let script = r#"chmod 600 "$PWD"; "$0" "$1"; status=$?; chmod 700 "$PWD"; exit $status"#;
    for name in ["a1h8", "a1", "help"] {
        fs::write(dir.join(name), "b1 c3").unwrap();
        let mut shell = Command::new("sh");
        shell
            .args(["-c", script, env!("CARGO_BIN_EXE_knight-moves"), name])
            .current_dir(&dir)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let reason = std::io::Error::from(rustix::io::Errno::ACCESS);
        let expected = Run::with_message("", &format!("{name}: {reason}"), 1);
        assert_eq!(Run::of(&mut shell), expected);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_name_need_not_be_utf8() {
    use std::os::unix::ffi::OsStrExt;

    let (dir, name) = (
        scratch_dir("latin-1"),
        std::ffi::OsStr::from_bytes(b"caf\xE9"),
    );
    fs::write(dir.join(name), "2 a1 h8").unwrap();
    let message = r"caf\xe9:1: the count is 2, but the input ends after 1 pair";
    assert_eq!(
        Run::of(command([name]).current_dir(dir)),
        Run::with_message("6\n", message, 1)
    );
}
