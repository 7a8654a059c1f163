//! On each board, the app answers every pair, refuses every bad line and takes what terminals send.

use knight_checks::{Board, firmware_dir, pairs};
use knight_moves::{distance, path};

fn converse(board: Board) {
    let mut serial = board.start(&firmware_dir().join(board.folder()), &[]);

    for ((from, to), ending) in pairs().zip(["\n", "\r\n", "\r"].iter().cycle()) {
        let expected = format!("{} {}", distance(from, to), path(from, to));
        assert_eq!(serial.ask(format!("{from} {to}{ending}")), expected);
    }

    let long = b"a1 h8 ".repeat(100);
    let pair_then_spaces = format!("{:40}", "a1 h8");
    for line in [
        &b"a"[..],
        b"a1",
        b"a1 ",
        b"a1xh8",
        b"i1 h8",
        b"a1 h9",
        b"a1 h80",
        b"\0\xFF \x03\x1B",
        &long,
        pair_then_spaces.as_bytes(),
    ] {
        let reply = serial.ask([line, b"\n"].concat());
        assert_eq!(reply, "error: expected two squares, such as a1 h8");
        assert_eq!(serial.ask("\n A1  E1 \n"), "2 a1 c2 e1");
    }

    let erased = format!("a1 e1{}{}\n", "x".repeat(300), "\x08".repeat(300));
    for typed in ["a1 e2\x081\r", "\x7Fa1 e2\x7F1\r\0", "a1\te1\r\0", &erased] {
        assert_eq!(serial.ask(typed), "2 a1 c2 e1", "{typed:?}");
    }
}

#[test]
fn on_cortex_m0() {
    converse(Board::Microbit);
}

#[test]
fn on_rv32() {
    converse(Board::Virt);
}

#[test]
fn on_the_uno() {
    converse(Board::Uno);
}
