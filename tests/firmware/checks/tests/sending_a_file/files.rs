//! Each line of a file gets its reply unless it is blank, and a failed read or write is a failure.

use std::iter;

use fastrand::Rng;
use knight_app::{App, Text};
use knight_checks::in_each_encoding;

use crate::board::{Board, CLEAN};
use crate::shell::{guides_command, run};
use crate::{ERROR, ROUTE, check_each};

/// Sent all at once, these lines would be more than 256 ahead of their replies.
#[test]
fn no_line_of_a_long_file_is_refused() {
    let cases = [
        (9600, "a1 h8\r\n", "6 a1 c2 e1 g2 f4 g6 h8\n", 400),
        (115_200, "x\r", ERROR, 600),
    ];
    check_each(cases, |(baud, line, reply, count)| {
        let outcome = Board { baud, ..CLEAN }.send(line.repeat(count));
        outcome.assert_answered(&reply.repeat(count));
    });
}

#[test]
fn encodings_line_endings_and_blank_lines_change_nothing() {
    let texts = ["\n", "\r\n", "\r"].into_iter().flat_map(|ending| {
        let lines = ["a1 e1", "", " \t", "x", &" ".repeat(40), "\tA1  E1 "].join(ending);
        [format!("{ending}{lines}{ending}"), lines]
    });
    check_each(texts.flat_map(|text| in_each_encoding(&text)), |file| {
        let replies = [ROUTE, ERROR, ROUTE].concat();
        CLEAN.send(file).assert_answered(&replies);
    });
}

#[test]
fn an_empty_file_gets_no_reply() {
    check_each(in_each_encoding(""), |it| {
        CLEAN.send(it).assert_answered("");
    });
}

/// Each of these lines means something special to a shell, `read`, `printf` or `echo`.
#[test]
fn the_lines_stay_text() {
    let lines = [
        "a1 e1%s",
        "%s",
        r"a1\ e1",
        r"a1 e1\",
        r"a1 e1\na1 e1",
        r"\",
        "*",
        "a1 e1$x",
        "$(echo a1 e1)",
        "-n",
    ];
    let outcome = CLEAN.send(lines.join("\n") + "\na1 e1\n");
    outcome.assert_answered(&(ERROR.repeat(lines.len()) + ROUTE));
}

#[test]
fn a_line_over_32_bytes_gets_its_error_at_once_however_long_it_is() {
    let file = format!("{0:32}\n{0:33}\n{0:>33}\n{0:60000}\n{0}\n", "a1 e1");
    let baud = 9600;
    let replies = [ROUTE, &ERROR.repeat(3), ROUTE].concat();
    Board { baud, ..CLEAN }.send(file).assert_answered(&replies);
}

/// The script must agree with the app on which lines are blank, and on which are pairs.
#[test]
fn random_lines_get_the_replies_that_the_app_gives_them() {
    let pieces =
        b"a1 e1|B1 |c3| |\t|\0|\x08|\x7F|\x0C|\xEF\xBB\xBF|\xFF\xFE|\xFE\xFF|\xFF|\xC2\xA0";
    let pieces: Vec<_> = pieces.split(|&byte| byte == b'|').collect();
    let (mut rng, mut app, mut text) = (Rng::with_seed(32), App::new(), Text::new());
    let (mut file, mut replies) = (Vec::new(), String::new());
    app.next_reply().unwrap();
    for ending in ["\n", "\r\n", "\r"].iter().cycle().take(1500) {
        let count = rng.usize(..6);
        let line = iter::repeat_with(|| rng.choice(&pieces).unwrap()).take(count);
        let line: Vec<_> = line
            .flat_map(|it| it.to_vec())
            .chain(ending.bytes())
            .collect();
        app.receive(line.iter().copied().map(Ok));
        file.extend(line);
        if let Some(reply) = app.next_reply() {
            reply.write_to(&mut text);
            replies += &str::from_utf8(&text).unwrap().replace('\r', "");
        }
    }
    assert!(replies.contains(ROUTE) && replies.contains(ERROR));
    CLEAN.send(file).assert_answered(&replies);
}

#[test]
fn a_file_that_cannot_be_read_or_a_reply_that_cannot_be_written_is_a_failure() {
    let cases = [
        ("<missing.txt", "No such file"),
        ("<.", "Is a directory"),
        ("<&-", "Bad file descriptor"),
        ("<pairs.txt >/dev/full", "No space left"),
        ("<pairs.txt >&-", "Bad file descriptor"),
    ];
    check_each(cases, |(streams, reason)| {
        let command = guides_command().replace("<pairs.txt", streams);
        CLEAN.run(&command, "a1 e1\n").assert_failed("", reason);
    });
}

/// This `cat` fails before the last character of `a1 h80`, so what it has read looks like a pair.
#[test]
fn a_line_that_a_failed_read_cut_short_is_not_sent() {
    let cat = "cat() { head -c 11; echo failed >&2; return 1; }; export -f cat";
    let outcome = CLEAN.run(&format!("{cat}; {}", guides_command()), "a1 e1\na1 h80\n");
    outcome.assert_failed(ROUTE, "failed");
}

#[test]
fn a_missing_port_is_a_failure_and_no_file_takes_its_name() {
    run(guides_command(), "ttyACM0", "a1 e1\n").assert_failed("", "ttyACM0");
}

#[test]
fn wrong_usage_gets_a_usage_line() {
    for arguments in [
        "",
        "--help",
        "port",
        "port 9600 pairs.txt",
        "9600 port",
        "port 0",
    ] {
        let outcome = run(&format!("./send {arguments}"), "", "");
        assert_eq!((outcome.status, &*outcome.printed), (Some(2), ""));
        assert_eq!(outcome.message, "usage: send PORT BAUD <FILE\n");
    }
}
