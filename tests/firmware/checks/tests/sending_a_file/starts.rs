//! Only the file is answered, whatever state the board starts in.

use std::time::Duration;

use crate::board::{Board, CLEAN};
use crate::check_each;

const SLOW: Board = Board {
    baud: 9600,
    ..CLEAN
};

fn assert_only_the_file_is_answered(board: Board) {
    let outcome = board.send("a1 e1\nb1 c3\n");
    outcome.assert_answered("2 a1 c2 e1\n1 b1 c3\n");
}

/// Discarding old output takes 2 seconds by itself, so only the longer boot needs the `sleep`.
#[test]
fn a_board_that_resets_is_waited_for_and_its_greeting_is_not_printed() {
    check_each([1, 3], |seconds| {
        let boot_time = Some(Duration::from_secs(seconds));
        assert_only_the_file_is_answered(Board { boot_time, ..SLOW });
    });
}

#[test]
fn half_a_line_on_the_board_does_not_spoil_the_first() {
    assert_only_the_file_is_answered(Board {
        earlier_input: "h8 ",
        ..SLOW
    });
}

/// These inputs leave no reply waiting. The port would echo one, and the overrun would then cost a
/// byte of that echo instead of the first newline.
#[test]
fn an_overrun_at_the_end_of_an_earlier_paste_does_not_spoil_the_first_line() {
    check_each(["", "h8 "], |earlier_input| {
        assert_only_the_file_is_answered(Board {
            earlier_input,
            has_overrun: true,
            ..SLOW
        });
    });
}

/// This is a full backlog of the longest reply, which takes 12 seconds to send.
#[test]
fn the_replies_to_an_earlier_paste_are_not_printed() {
    let earlier_input = &"x\n".repeat(256);
    assert_only_the_file_is_answered(Board {
        earlier_input,
        ..SLOW
    });
}
