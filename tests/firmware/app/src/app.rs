//! The state machine: received bytes in, replies out.

use core::mem;

use knight_moves::{MAX_DISTANCE, Square, path};

/// What a board sends first.
pub const GREETING: &[u8] = b"knight-moves ready\r\n";

const ERROR: &[u8] = b"error: expected two squares, such as a1 h8\r\n";

/// The longest line that is accepted, without its ending.
const LINE_BYTES: usize = 32;

/// The longest reply: a digit, each square after a space, and the line's ending.
const REPLY_BYTES: usize = "6".len() + " a1".len() * (MAX_DISTANCE as usize + 1) + "\r\n".len();

const NUL: u8 = 0x00;
const BACKSPACE: u8 = 0x08;
const DEL: u8 = 0x7F;

/// Collects a line, and answers it when it ends. It does no I/O.
///
/// It links no panic handler in the builds that the front page of `knight_moves` lists.
#[derive(Debug, Default)]
pub struct App {
    /// As much of the line as fits.
    line: [u8; LINE_BYTES],
    /// The length of the whole line, so that erasing can bring it back within the limit.
    length: usize,
    /// Whether part of the line has been lost.
    damaged: bool,
    reply: heapless::Vec<u8, REPLY_BYTES, u8>,
}

impl App {
    /// An app with an empty line. It can initialise a `static`, for use in an interrupt handler.
    ///
    /// ```
    /// # use std::sync::Mutex;
    /// # use knight_app::App;
    /// static APP: Mutex<App> = Mutex::new(App::new());
    /// # assert_eq!(APP.lock().unwrap().receive(b'\n'), None);
    /// ```
    #[must_use]
    pub const fn new() -> Self {
        Self {
            line: [0; LINE_BYTES],
            length: 0,
            damaged: false,
            reply: heapless::Vec::new(),
        }
    }

    /// Takes one received byte, and returns the bytes to send, if any.
    ///
    /// CR or LF ends a line. Backspace and DEL remove its last byte, and a tab counts as a space.
    /// A NUL is ignored, because telnet sends Enter as CR NUL.
    #[must_use]
    pub fn receive(&mut self, byte: u8) -> Option<&[u8]> {
        match byte {
            b'\r' | b'\n' => return self.end_line(),
            BACKSPACE | DEL => self.length = self.length.saturating_sub(1),
            NUL => {}
            b'\t' => self.push(b' '),
            _ => self.push(byte),
        }
        None
    }

    /// Records that input was lost, as in an overrun. The error is sent when the next line ending
    /// arrives, which may belong to a later line. Lines that are lost whole get no reply.
    ///
    /// Call it in order with [`receive`](Self::receive), just where the lost bytes would have come.
    /// Any earlier, and the damaged line could be answered as a pair that was never sent. If the
    /// UART does not tell where the gap is, call it before each byte that is waiting when you see
    /// the error, and before the next one. `examples/queue.rs` does that.
    pub fn read_failed(&mut self) {
        self.damaged = true;
    }

    fn push(&mut self, byte: u8) {
        if let Some(slot) = self.line.get_mut(self.length) {
            *slot = byte;
        }
        // A 16-bit `usize` can run out, and the line's length is then lost.
        match self.length.checked_add(1) {
            Some(length) => self.length = length,
            None => self.damaged = true,
        }
    }

    fn end_line(&mut self) -> Option<&[u8]> {
        let (length, damaged) = (mem::take(&mut self.length), mem::take(&mut self.damaged));
        // What is left of a damaged or overlong line could look like a pair.
        let Some(line) = self.line.get(..length).filter(|_| !damaged) else {
            return Some(ERROR);
        };
        let mut squares = line
            .split(|&byte| byte == b' ')
            .filter(|word| !word.is_empty())
            .map(Square::from_ascii);
        match (squares.next(), squares.next(), squares.next()) {
            (None, ..) => None,
            (Some(Some(from)), Some(Some(to)), None) => Some(self.route(from, to)),
            _ => Some(ERROR),
        }
    }

    /// A route knows its own length, so the 4 KiB table of `distance` is not linked.
    fn route(&mut self, from: Square, to: Square) -> &[u8] {
        let route = path(from, to);
        self.reply.clear();
        self.add_to_reply(&[b'0'.wrapping_add(route.moves())]);
        for square in route {
            let [file, rank] = square.to_ascii();
            self.add_to_reply(&[b' ', file, rank]);
        }
        self.add_to_reply(b"\r\n");
        &self.reply
    }

    /// A reply always fits, but `unwrap` or `extend_from_slice` could link the panic handler.
    fn add_to_reply(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.reply.push(byte).ok();
        }
    }
}

#[test]
fn a_line_too_long_to_count_is_an_error_whatever_is_erased() {
    let mut app = App::new();
    app.length = usize::MAX;
    assert_eq!(app.receive(b'x'), None);
    // This stands for erasing all that was counted.
    app.length = 0;
    assert_eq!(app.receive(b'\n'), Some(ERROR));
}
