//! The judge behaves as a stream: in a dialogue, in a pipeline, at a terminal, on a full disk.

mod common;

use std::io::{self, Read, Write};
use std::process::Child;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use common::binary::{Run, command};

/// Turns a hang into a failure. It is no measure of speed.
fn unless_stuck(test: impl FnOnce() + Send + 'static) {
    let (done, finished) = mpsc::channel();
    thread::spawn(move || {
        test();
        done.send(()).unwrap();
    });
    finished.recv_timeout(Duration::from_secs(60)).unwrap();
}

fn spawn_judge() -> Child {
    command(["--format=spoj"]).spawn().unwrap()
}

#[test]
fn each_answer_comes_before_the_next_question() {
    unless_stuck(|| {
        let mut child = spawn_judge();
        for (question, answer) in [
            ("a1 h8\n", b"6\n"),
            ("a1 c2\r", b"1\n"),
            ("h8 c3 a", b"4\n"),
            ("1 a1#", b"0\n"),
        ] {
            let mut reply = [0; 2];
            write!(child.stdin.as_mut().unwrap(), "{question}").unwrap();
            child
                .stdout
                .as_mut()
                .unwrap()
                .read_exact(&mut reply)
                .unwrap();
            assert_eq!(&reply, answer);
        }
        assert_eq!(Run::wait_for(child), Run::success(""));
    });
}

#[test]
fn a_long_token_is_refused_without_reading_on() {
    unless_stuck(|| {
        let mut child = spawn_judge();
        let mut still_open = child.stdin.take().unwrap();
        still_open.write_all(&[b'x'; 33]).unwrap();
        assert_eq!(Run::wait_for(child).status, 1);
    });
}

#[test]
fn a_reader_that_leaves_ends_an_endless_input_quietly() {
    unless_stuck(|| {
        let mut child = spawn_judge();
        let mut stdin = child.stdin.take().unwrap();
        drop(child.stdout.take());
        while stdin.write_all(b"a1 h8\n").is_ok() {}
        assert_eq!(Run::wait_for(child), Run::success(""));
    });
}

#[test]
fn a_closed_standard_error_changes_no_status() {
    let (_, closed) = io::pipe().unwrap();
    assert_eq!(Run::of(command(["missing"]).stderr(closed)).status, 1);
}

#[test]
fn a_warning_stands_between_the_answers_around_it() {
    let (mut reader, writer) = io::pipe().unwrap();
    let mut child = command(["-"])
        .stdout(writer.try_clone().unwrap())
        .stderr(writer)
        .spawn()
        .unwrap();
    child
        .stdin
        .take()
        .unwrap()
        .write_all(b"2 a1 h8 a1\nc2\n")
        .unwrap();
    let both = io::read_to_string(&mut reader).unwrap();
    assert!(
        both.starts_with("6\nknight-moves: ") && both.ends_with("?\n1\n"),
        "{both}"
    );
    assert!(child.wait().unwrap().success());
}

#[cfg(target_os = "linux")]
mod linux {
    use std::fs::File;

    use rustix::pty::{OpenptFlags, ioctl_tiocgptpeer, openpt, unlockpt};

    use super::*;

    fn system_error(stream: &str, code: i32) -> Run {
        let reason = io::Error::from_raw_os_error(code);
        Run::with_message("", &format!("{stream}: {reason}"), 1)
    }

    #[test]
    fn a_full_disk_is_reported() {
        let many = "a1 h8\n".repeat(5_000);
        for (arguments, input) in [
            ("-", "a1 h8"),
            ("-", "a1 h8 x "),
            ("-", &many),
            ("--help", ""),
        ] {
            let full = File::create("/dev/full").unwrap();
            let mut child = command([arguments]).stdout(full).spawn().unwrap();
            child
                .stdin
                .as_mut()
                .unwrap()
                .write_all(input.as_bytes())
                .unwrap();
            assert_eq!(Run::wait_for(child), system_error("<stdout>", 28));
        }
    }

    #[test]
    fn a_stream_that_is_open_the_wrong_way_is_reported() {
        let (read_only, write_only) = io::pipe().unwrap();
        assert_eq!(
            Run::of(command(["a1", "h8"]).stdout(read_only)),
            system_error("<stdout>", 9)
        );
        assert_eq!(
            Run::of(command(["-"]).stdin(write_only)),
            system_error("<stdin>", 9)
        );
    }

    #[test]
    fn a_terminal_gets_a_hint_and_needs_no_end_of_input_after_a_count() {
        const HINT: &str =
            "type pairs of squares such as 'a1 h8', one to a line; Ctrl-D ends the input";
        for (typed, answers) in [
            ("2\na1 h8\na1 c2\n", "6\n1\n"),
            ("0\n", ""),
            ("a1 h8\na1 c2\n\x04", "6\n1\n"),
        ] {
            unless_stuck(move || {
                let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
                let mut keyboard = File::from(openpt(flags).unwrap());
                unlockpt(&keyboard).unwrap();
                let terminal = ioctl_tiocgptpeer(&keyboard, flags).unwrap();
                keyboard.write_all(typed.as_bytes()).unwrap();
                let run = Run::of(command(["--format=spoj"]).stdin(terminal));
                assert_eq!(run, Run::with_message(answers, HINT, 0));
            });
        }
    }
}
