//! What a wrong command line is told: usage errors, and operands that name no file.

mod common;

use std::fs;

use common::binary::{Run, command, run, scratch_dir};

fn usage_error(expected: &str) -> Run {
    let message = format!("expected {expected}; see 'knight-moves --help'");
    Run::with_message("", &message, 2)
}

#[track_caller]
fn assert_expects(arguments: &str, expected: &str) {
    assert_eq!(run(arguments, ""), usage_error(expected), "{arguments}");
}

#[test]
fn wrong_usage_gets_one_line_that_says_what_was_expected() {
    let long = "x".repeat(33);
    let cut_short = format!("a square from a1 to h8, found '{}...'", &long[1..]);
    for (arguments, expected) in [
        ("a1 h9", "a square from a1 to h8, found 'h9'"),
        ("a1 \x1B[m", r"a square from a1 to h8, found '\u{1b}[m'"),
        (&format!("a1 {long}"), &cut_short[..]),
        (
            "i1 h8",
            "path, board, export or a square from a1 to h8, found 'i1'",
        ),
        (
            "a1 h8 b2",
            "only two squares, or one file, found 'a1' 'h8' 'b2'",
        ),
        (
            "1.in 2.in",
            "only one file, or two squares from a1 to h8, found '1.in' '2.in'",
        ),
        (
            "1 2 3 4",
            "only one file, or two squares from a1 to h8, found '1' '2' '3' and more",
        ),
        ("a1 \u{435}4", r"a square from a1 to h8, found '\u{435}4'"),
        ("e4", "a second square after 'e4', as no file has that name"),
        (
            "e4 --format uva",
            "a file with --format, but none is named 'e4'",
        ),
        ("path a1 a10", "a square from a1 to h8, found 'a10'"),
        ("export", "one of c-header, spoj or uva after export"),
        (
            "export spoj uva",
            "one of c-header, spoj or uva after export, found 'spoj' 'uva'",
        ),
        (
            "export c",
            "one of c-header, spoj or uva after export, found 'c'",
        ),
        ("--format", "spoj, uva or path for --format"),
        ("--format=", "spoj, uva or path for --format, found ''"),
        (
            "--format json",
            "spoj, uva or path for --format, found 'json'",
        ),
        (
            "--format uva 1.in 2.in",
            "only one file with --format, found '1.in' '2.in'",
        ),
        ("--all", "--all only with path"),
        ("missing --all", "--all only with path"),
        ("c7-d9 --all", "--all only with path"),
        ("board a1 h8 --all", "--all only with path"),
        ("-x", "--format, --all, --help or --version, found '-x'"),
    ] {
        assert_expects(arguments, expected);
    }
}

#[test]
fn squares_beside_the_format_option_are_not_taken_for_files() {
    for operands in ["a1h8", "a1 h8", "a1 h9", "a9 h8", "a1 h8 b2", "path a1 h8"] {
        for format in ["spoj", "uva", "path"] {
            for arguments in [
                format!("--format {format} {operands}"),
                format!("{operands} --format {format}"),
                format!("{operands} --format={format}"),
            ] {
                assert_expects(&arguments, "--format only with a judge's input");
            }
        }
    }
}

#[test]
fn path_and_board_say_how_squares_run() {
    let path = "two squares from a1 to h8 after path";
    let board = "one or two squares from a1 to h8 after board";
    assert_expects("path --all", path);
    assert_expects("path a1", &format!("{path}, found 'a1'"));
    for (name, due) in [("path", path), ("board", board)] {
        assert_expects(name, due);
        for word in ["a9", "x", "b1-d9", "bl-d5", "-", "missing.txt"] {
            assert_expects(&format!("{name} {word}"), &format!("{due}, found '{word}'"));
        }
        let found = format!("{due}, found 'a1' 'b2' 'c3'");
        assert_expects(&format!("{name} a1 b2 c3"), &found);
    }
}

#[test]
fn path_advises_the_format_option_only_for_a_file_that_it_would_read() {
    let dir = scratch_dir("path-and-a-file");
    let run = |arguments: &[&str]| Run::of(command(arguments).current_dir(&dir));
    let advice = "two squares after path (to read a file, replace path with --format path)";
    for name in ["pairs.txt", "input", "a1", "b1-d9"] {
        fs::write(dir.join(name), "a1 e1").unwrap();
        let expected = usage_error(&format!("{advice}, found '{name}'"));
        assert_eq!(run(&["path", name]), expected);
        assert_eq!(run(&["--format", "path", name]), Run::success("a1 c2 e1\n"));
    }

    #[cfg(unix)]
    {
        let mut mkfifo = std::process::Command::new("mkfifo");
        assert!(mkfifo.arg(dir.join("fifo")).status().unwrap().success());
        let expected = usage_error(&format!("{advice}, found 'fifo'"));
        assert_eq!(run(&["path", "fifo"]), expected);
    }

    fs::write(dir.join("b1-d5"), "a1 e1").unwrap();
    assert_eq!(run(&["path", "b1-d5"]), Run::success("b1 c3 d5\n"));

    fs::create_dir(dir.join("folder")).unwrap();
    let expected = usage_error("two squares from a1 to h8 after path, found 'folder'");
    assert_eq!(run(&["path", "folder"]), expected);
}

#[track_caller]
fn assert_missing(arguments: &[&str], advice: &str) {
    let (name, reason) = (arguments[0], fs::read(arguments[0]).unwrap_err());
    let message = format!("{}: {reason}{advice}", name.replace('\n', r"\n"));
    assert_eq!(
        Run::of(&mut command(arguments)),
        Run::with_message("", &message, 1)
    );
}

#[test]
fn a_missing_operand_is_told_how_squares_run_but_not_beside_the_format_option() {
    let typos = "a9 bl-d5 11-h8 ah8 c7-d9 i1h8 Z9Z9 a1h a10h8 a1-h80 a1+h8 a1xh8 1a8h a1,h8,b2";
    let words = "input in1 p439 case1 day1part2";
    let escaped = "\u{430}1h8 a1\u{2014}h8 a1\nh8 new\nline";
    for name in [typos, words, escaped].join(" ").split(' ') {
        let quoted = name.escape_default();
        let advice = format!("; nor is '{quoted}' a pair: squares run from a1 to h8");
        assert_missing(&[name], &advice);
        assert_missing(&[name, "--format=uva"], "");
    }
}

#[test]
fn a_missing_operand_with_a_dot_or_a_slash_gets_only_the_reason() {
    for name in r"data/in.txt data/in in.txt 1.in a1.in a1/in a1\in".split(' ') {
        assert_missing(&[name], "");
    }
}
