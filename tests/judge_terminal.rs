//! At a terminal, the judge says what to type and reads on after a typo.

#![cfg(target_os = "linux")]

mod common;

use std::fs::File;
use std::io::{BufRead, BufReader, Write};

use common::binary::{Run, command, unless_stuck};
use rustix::pty::{OpenptFlags, ioctl_tiocgptpeer, openpt, ptsname, unlockpt};

const HINT: &str =
    "knight-moves: type pairs of squares such as 'a1 h8', one to a line; press Ctrl-D to stop";

/// The end to type into, and the end that a program sees.
fn pseudoterminal() -> (File, File) {
    let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
    let keyboard = openpt(flags).unwrap();
    unlockpt(&keyboard).unwrap();
    let terminal = ioctl_tiocgptpeer(&keyboard, flags).unwrap();
    (keyboard.into(), terminal.into())
}

/// Types into a pseudoterminal, and expects a line on standard error for each of `messages`.
///
/// The terminal is first standard input, and then named as the file.
fn assert_session(typed: &'static str, answers: &'static str, messages: &'static [&str]) {
    for is_named in [false, true] {
        unless_stuck(move || {
            let (mut keyboard, terminal) = pseudoterminal();
            keyboard.write_all(typed.as_bytes()).unwrap();

            let mut judge = command(["--format=spoj"]);
            let name = if is_named {
                let name = ptsname(&keyboard, []).unwrap().into_string().unwrap();
                judge.arg(&name);
                name
            } else {
                judge.stdin(terminal);
                "<stdin>".to_owned()
            };
            let run = Run::of(&mut judge);
            assert_eq!(run.stdout, answers, "{typed:?}");
            assert_eq!(run.status, i32::from(!messages.is_empty()), "{typed:?}");
            let mut lines = run.stderr.lines();
            assert_eq!(lines.next(), Some(HINT));
            for message in messages {
                let start = format!("knight-moves: {name}:{message}");
                assert!(lines.next().unwrap().starts_with(&start), "{run:?}");
            }
            assert_eq!(lines.next(), None);
        });
    }
}

#[test]
fn one_ctrl_d_ends_the_input() {
    assert_session("a1 h8\na1 c2\n\x04", "6\n1\n", &[]);
    assert_session("\x04", "", &[]);
}

#[test]
fn a_counted_input_ends_with_its_last_answer() {
    assert_session("2\na1 h8\na1 c2\n", "6\n1\n", &[]);
    assert_session("0\n", "", &[]);
    assert_session("0 a1 h8\n", "", &["1: the count is 0"]);
}

#[test]
fn a_typo_drops_the_rest_of_its_line_and_any_half_typed_pair() {
    assert_session("a1 h9\na1 c2\n\x04", "1\n", &["1: 'h9'"]);
    assert_session("a1 h8 x b1 c3 y\na1 c2\n\x04", "6\n1\n", &["1: 'x'"]);
    assert_session("1\nb1 x\ny\na1 c2\n", "1\n", &["2: 'x'", "3: 'y'"]);
    assert_session("b1 a1h8\na1 c2\n\x04", "1\n", &["1: 'a1h8'"]);
}

#[test]
fn an_arrow_key_or_a_held_key_is_a_typo() {
    assert_session("\x1B[A\na1 c2\n\x04", "1\n", &[r"1: '\u{1b}[A'"]);
    let held = "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa1 h8\na1 c2\n\x04";
    assert_session(held, "1\n", &["1: 'aaaa"]);
}

#[test]
fn a_pasted_error_value_is_a_typo() {
    assert_session("#N/A\tc3\na1 c2\n\x04", "1\n", &["1: '#N/A'"]);
}

#[test]
fn a_mistyped_count_or_pair_can_be_typed_again() {
    assert_session(
        "-2\n2\na1 h9\na1 h8\na1 c2\n",
        "6\n1\n",
        &["1: '-2'", "3: 'h9'"],
    );
}

#[test]
fn a_left_over_square_is_dropped_and_the_next_line_is_read_whole() {
    let messages = &["1: b1 has no partner", "3: e5 has no partner"];
    assert_session("b1,\na1,h8\n,e5\na1,c2\n\x04", "6\n1\n", messages);
    assert_session(
        "B1\n\nc3 d4 e5 # a comment\nd4 d4\n\x04",
        "2\n0\n",
        messages,
    );
    assert_session("2 b1\na1 h8\ne5\na1 c2\n", "6\n1\n", messages);
}

#[test]
fn a_left_over_square_gets_its_message_at_once() {
    // A raw terminal sends a lone CR for Enter. Here Ctrl-V keeps the CR, and Ctrl-D sends it.
    for typed in ["b1\n", "b1\x16\r\x04"] {
        unless_stuck(move || {
            let (mut keyboard, terminal) = pseudoterminal();
            let mut judge = command(["-"]).stdin(terminal).spawn().unwrap();
            keyboard.write_all(typed.as_bytes()).unwrap();
            let mut messages = BufReader::new(judge.stderr.take().unwrap()).lines();
            let message = messages.nth(1).unwrap().unwrap();
            assert!(message.ends_with(":1: b1 has no partner on its line"));
            keyboard.write_all(b"\x04").unwrap();
            assert_eq!(Run::wait_for(judge).status, 1);
            assert_eq!(messages.count(), 0);
        });
    }
}

#[test]
fn a_fault_at_the_end_is_reported_too() {
    assert_session("x\n1\n\x04", "", &["1: 'x'", "2: the count is 1"]);
}

#[test]
fn one_terminal_may_be_both_the_input_and_the_output() {
    let (mut keyboard, terminal) = pseudoterminal();
    let mut judge = command(["-"]);
    judge.stdin(terminal.try_clone().unwrap()).stdout(terminal);
    keyboard.write_all(b"1 a1 h8\n").unwrap();
    assert_eq!(Run::of(&mut judge).status, 0);
}
