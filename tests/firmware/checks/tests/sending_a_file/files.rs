//! The judge reads the file, and a failed read or write is a failure.

use knight_checks::in_each_encoding;

use crate::board::CLEAN;
use crate::shell::run;
use crate::{PAIR, check_each};

/// In UTF-16, one byte of `č` is a CR, which would end a line on a board.
#[test]
fn a_file_that_the_judge_reads_gets_a_reply_for_each_pair() {
    let [_, _, utf16, _] = in_each_encoding("# počet\r\na1 e1\r\nb1 b1\r\n");
    let csv = b"\"A1\",\"E1\"\r\n,\r\nb1,b1\r\n".to_vec();
    check_each([utf16, csv, b"2\na1-e1 b1b1".to_vec()], |file| {
        let outcome = CLEAN.run("SEND", file);
        outcome.assert_answered("2 a1 c2 e1\n0 b1\n");
    });
}

/// Sent all at once, these pairs would be more than 256 ahead of their replies.
#[test]
fn no_pair_of_a_long_file_is_refused() {
    let outcome = CLEAN.run("SEND", "a1 h8\n".repeat(400));
    outcome.assert_answered(&"6 a1 c2 e1 g2 f4 g6 h8\n".repeat(400));
}

#[test]
fn an_empty_file_gets_no_reply() {
    CLEAN.run("SEND", "").assert_answered("");
}

#[test]
fn a_file_that_cannot_be_read_or_a_reply_that_cannot_be_written_is_a_failure() {
    let cases = [
        ("SEND <.", "Is a directory"),
        ("SEND <&-", "Bad file descriptor"),
        ("SEND >/dev/full", "No space left"),
        ("SEND >&-", "Bad file descriptor"),
        ("SEND | true", "Broken pipe"),
    ];
    check_each(cases, |(command, reason)| {
        let outcome = CLEAN.run(command, PAIR.repeat(2));
        outcome.assert_failed("", reason);
        // The script may add a message of its own, but must not go on to the second pair.
        assert_eq!(outcome.message.matches(reason).count(), 1, "{outcome:?}");
    });
}

#[test]
fn wrong_usage_gets_a_usage_line() {
    for arguments in ["", "--help", "p", "p 9600 pairs.txt", "9600 p", "p 0"] {
        let outcome = run(&format!("./send {arguments}"), "", "");
        assert_eq!((outcome.status, &*outcome.printed), (Some(2), ""));
        assert_eq!(outcome.message, "usage: send PORT BAUD <FILE\n");
    }
}
