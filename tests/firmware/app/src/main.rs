//! Reads pairs of squares from the UART, and replies with the distance and a shortest route.
//!
//! `a1 e1` gets `2 a1 c2 e1`. An empty line gets nothing, and any other line an error.

#![no_std]
#![no_main]

use core::panic::PanicInfo;

use knight_firmware::{board, entry};
use knight_moves::{Square, path};

/// One byte more than `a1 h8`, so that a longer line cannot pass for a pair.
const LINE_BYTES: usize = 6;

entry!(serve);

fn serve() -> ! {
    board::init();
    send(b"knight-moves ready\r\n");
    let mut buffer = [0; LINE_BYTES];
    loop {
        let line = read_line(&mut buffer);
        if let Some((from, to)) = parse(line) {
            reply(from, to);
        } else if !line.is_empty() {
            send(b"error: expected two squares, such as a1 h8\r\n");
        }
    }
}

/// Reads up to a CR or an LF, and keeps as much as fits.
fn read_line(buffer: &mut [u8]) -> &[u8] {
    let mut length = 0;
    loop {
        let byte = board::read();
        if matches!(byte, b'\r' | b'\n') {
            return buffer.get(..length).unwrap_or_default();
        }
        if let Some(slot) = buffer.get_mut(length) {
            *slot = byte;
            length += 1;
        }
    }
}

fn parse(line: &[u8]) -> Option<(Square, Square)> {
    let (from, rest) = line.split_at_checked(2)?;
    Square::from_ascii(from).zip(Square::from_ascii(rest.strip_prefix(b" ")?))
}

fn reply(from: Square, to: Square) {
    board::write(b'0' + board::distance(from, to));
    for square in path(from, to) {
        board::write(b' ');
        send(&square.to_ascii());
    }
    send(b"\r\n");
}

fn send(bytes: &[u8]) {
    bytes.iter().copied().for_each(board::write);
}

/// Rust requires a handler, though the library never calls it.
#[panic_handler]
fn halt(_: &PanicInfo<'_>) -> ! {
    loop {}
}
