//! Reads pairs of squares from a serial port, and replies with the distance and a shortest route.
//!
//! `a1 e1` gets `2 a1 c2 e1`. A blank line gets no reply, and any other line gets an error.
//! Nothing here depends on a board, so the tests run on the host.

#![no_std]
#![forbid(unsafe_code)]

#[cfg(test)]
mod tests;

use embedded_io::{Read, Write};
use knight_moves::{Square, path};

/// The longest line that is accepted, without its ending.
const LINE_BYTES: usize = 32;

const GREETING: &[u8] = b"knight-moves ready\r\n";
const ERROR: &[u8] = b"error: expected two squares, such as a1 h8\r\n";

/// Sends a greeting, then answers each line until the input ends. A UART's input never does.
///
/// # Errors
///
/// Returns the port's first error.
pub fn serve<P: Read + Write>(port: &mut P) -> Result<(), P::Error> {
    port.write_all(GREETING)?;
    let mut buffer = [0; LINE_BYTES];
    loop {
        port.flush()?;
        let Some(length) = read_line(port, &mut buffer)? else {
            return Ok(());
        };
        match buffer.get(..length) {
            Some(line) => answer(port, line)?,
            // The line did not fit, and its start alone could look like a pair.
            None => port.write_all(ERROR)?,
        }
    }
}

/// Reads up to a CR or an LF, and stores as much as fits.
///
/// Returns the length of the whole line, or `None` if the input ends first.
fn read_line<R: Read>(port: &mut R, buffer: &mut [u8]) -> Result<Option<usize>, R::Error> {
    let mut length = 0;
    let mut byte = [0];
    while port.read(&mut byte)? > 0 {
        if let [b'\r' | b'\n'] = byte {
            return Ok(Some(length));
        }
        if let Some(slot) = buffer.get_mut(length) {
            *slot = byte[0];
        }
        // A 16-bit `usize` could otherwise wrap around, and make a long line look short.
        length = length.saturating_add(1);
    }
    Ok(None)
}

fn answer<W: Write>(port: &mut W, line: &[u8]) -> Result<(), W::Error> {
    let mut squares = line
        .split(|&byte| byte == b' ')
        .filter(|word| !word.is_empty())
        .map(Square::from_ascii);
    match (squares.next(), squares.next(), squares.next()) {
        (None, ..) => Ok(()),
        (Some(Some(from)), Some(Some(to)), None) => send_route(port, from, to),
        _ => port.write_all(ERROR),
    }
}

/// A route knows its own length, so the 4 KiB table of `distance` is not linked.
fn send_route<W: Write>(port: &mut W, from: Square, to: Square) -> Result<(), W::Error> {
    let route = path(from, to);
    port.write_all(&[b'0' + route.moves()])?;
    for square in route {
        port.write_all(b" ")?;
        port.write_all(&square.to_ascii())?;
    }
    port.write_all(b"\r\n")
}
