//! A line that does not get its own reply ends the run, and is named.

use std::io::{BufRead, BufReader, Read, Write};
use std::time::Duration;
use std::{iter, thread};

use knight_checks::in_each_encoding;

use crate::board::{Board, CLEAN};
use crate::shell::{guides_command, plug_in, run};
use crate::{ERROR, ROUTE, check_each};

/// The board sends one of `faults` in place of `reply`, at the first, the middle or the last of
/// three equal lines. It answers the other two rightly.
fn assert_each_fails(line: &str, reply: &str, faults: &[&[u8]]) {
    let cases = faults.iter().flat_map(|&it| [(0, it), (1, it), (2, it)]);
    check_each(cases, |(answered, sent)| {
        let fault = Some((answered, sent));
        let outcome = Board { fault, ..CLEAN }.send(line.repeat(3));
        let reason = format!("line {} went unanswered", answered + 1);
        outcome.assert_failed(&reply.repeat(answered), &reason);
    });
}

#[test]
fn silence_or_half_a_reply_is_a_failure() {
    assert_each_fails("a1 e1\n", ROUTE, &[b"", b"2 a1 c", b"2 a1 c2 e1"]);
}

#[test]
fn a_greeting_a_loss_an_echo_or_garbage_is_a_failure() {
    check_each([("a1 e1\n", ROUTE), ("x\n", ERROR)], |(line, reply)| {
        let faults: [&[u8]; _] = [
            b"knight-moves ready\r\n",
            b"error: input was lost\r\n",
            b"error: too many lines at once\r\n",
            b"error: expected two\r\n",
            line.as_bytes(),
            b"\r\n",
            b"\xF8\x80x\xFE\r\n",
            b"\xF8\x80x\xFE",
        ];
        assert_each_fails(line, reply, &faults);
    });
}

#[test]
fn a_damaged_route_or_the_reply_to_another_line_is_a_failure() {
    let faults: [&[u8]; _] = [
        b"2 a1 c2\r\n",
        b"2 a1 e1\r\n",
        b"2 a1 c? e1\r\n",
        b"\xFF2 a1 c2 e1\r\n",
        b"2 a3 c2 e1\r\n",
        b"2 a1 c2 e3\r\n",
        b"error: expected two squares, such as a1 h8\r\n",
    ];
    assert_each_fails("a1 e1\n", ROUTE, &faults);
    assert_each_fails("a1 e10\n", ERROR, &[b"2 a1 c2 e1\r\n"]);
}

#[test]
fn lines_are_numbered_as_in_an_editor_and_garbage_is_quoted() {
    let texts = ["\n", "\r\n", "\r"].map(|ending| ["", "a1 e1", " ", "b1 c3"].join(ending));
    check_each(texts.iter().flat_map(|it| in_each_encoding(it)), |file| {
        let garbage = format!("\x1B[2J{:x<100}\r\n", "");
        let fault = Some((1, garbage.as_bytes()));
        let reason = format!(
            "line 4 went unanswered, and the board sent $'\\E[2J{:x<56}'\n",
            ""
        );
        let outcome = Board { fault, ..CLEAN }.send(file);
        outcome.assert_failed(ROUTE, &reason);
    });
}

/// A board at another baud rate can send garbage without end, with or without line endings.
#[test]
fn a_board_that_never_pauses_is_a_failure() {
    check_each([&b"\xF8\x80"[..], b"\xF8\n"], |garbage| {
        let (port, mut far_end) = plug_in();
        thread::scope(|scope| {
            let script = scope.spawn(|| run(guides_command(), &port.name, "a1 e1\n"));
            while !script.is_finished() {
                far_end.write_all(garbage).unwrap();
                thread::sleep(Duration::from_millis(20));
            }
            script.join().unwrap().assert_failed("", "line 1 ");
        });
    });
}

#[test]
fn a_board_that_is_unplugged_before_the_file_is_sent_is_a_failure() {
    let (port, mut far_end) = plug_in();
    // The far end closes once the script has opened the port and sent its first byte.
    thread::spawn(move || far_end.read_exact(&mut [0]));
    run(guides_command(), &port.name, "a1 e1\n").assert_failed("", "line 1 ");
}

#[test]
fn a_board_that_is_unplugged_at_a_line_is_a_failure() {
    check_each(0..3, |answered| {
        let (port, far_end) = plug_in();
        thread::spawn(move || {
            let lines = BufReader::new(&far_end).lines().map_while(Result::ok);
            // `zip` reads one more line before it finds that no reply is left.
            let replies = iter::repeat_n(b"2 a1 c2 e1\r\n", answered);
            for (_, reply) in lines.filter(|line| !line.is_empty()).zip(replies) {
                (&far_end).write_all(reply).unwrap();
            }
        });
        let outcome = run(guides_command(), &port.name, "a1 e1\n".repeat(3));
        let reason = format!("line {} went unanswered", answered + 1);
        outcome.assert_failed(&ROUTE.repeat(answered), &reason);
    });
}
