//! The line that is being received: its editing and its parsing.

use core::mem;

use knight_moves::Square;

use crate::reply::Reply;

/// The longest line that is accepted, without its ending.
const LINE_BYTES: usize = 32;

const NUL: u8 = 0x00;
const BACKSPACE: u8 = 0x08;
const DEL: u8 = 0x7F;

#[derive(Debug)]
pub struct Line {
    /// As much of the line as fits.
    bytes: [u8; LINE_BYTES],
    /// The length of the whole line, so that erasing can bring it back within the limit.
    length: usize,
    /// Whether part of the line may have been lost.
    is_distrusted: bool,
}

impl Line {
    pub const fn new() -> Self {
        Self {
            bytes: [0; LINE_BYTES],
            length: 0,
            is_distrusted: false,
        }
    }

    /// Takes one byte. If that ends a line, this returns its reply, unless the line is blank and
    /// within the limit.
    ///
    /// CR or LF ends a line. Backspace and DEL remove its last byte. A NUL is ignored, because
    /// telnet sends Enter as CR NUL, and UTF-16 pads ASCII with it. A byte order mark is ignored at
    /// the start of a line.
    pub fn receive(&mut self, byte: u8) -> Option<Reply> {
        match byte {
            b'\r' | b'\n' => return self.end(),
            BACKSPACE | DEL => self.length = self.length.saturating_sub(1),
            NUL => {}
            _ if self.is_byte_order_mark_with(byte) => self.length = 0,
            _ => self.push(byte),
        }
        None
    }

    /// Keeps this line from being answered, as the remains of two lines can look like a pair.
    pub fn distrust(&mut self) {
        self.is_distrusted = true;
    }

    /// Whether the line so far and `byte` are the mark of UTF-8, or of UTF-16 in either byte order.
    fn is_byte_order_mark_with(&self, byte: u8) -> bool {
        matches!(
            (self.bytes.get(..self.length), byte),
            (Some([0xEF, 0xBB]), 0xBF) | (Some([0xFF]), 0xFE) | (Some([0xFE]), 0xFF)
        )
    }

    fn push(&mut self, byte: u8) {
        if let Some(slot) = self.bytes.get_mut(self.length) {
            *slot = byte;
        }
        // A 16-bit `usize` can run out, and the line's length is then lost.
        match self.length.checked_add(1) {
            Some(length) => self.length = length,
            None => self.distrust(),
        }
    }

    fn end(&mut self) -> Option<Reply> {
        let is_distrusted = mem::take(&mut self.is_distrusted);
        let Some(line) = self.bytes.get(..mem::take(&mut self.length)) else {
            return Some(Reply::NotAPair);
        };
        let mut squares = line
            .split(|&byte| matches!(byte, b' ' | b'\t'))
            .filter(|word| !word.is_empty())
            .map(Square::from_ascii);
        match (squares.next(), squares.next(), squares.next()) {
            (None, ..) => None,
            _ if is_distrusted => Some(Reply::Lost),
            (Some(Some(from)), Some(Some(to)), None) => Some(Reply::Route(from, to)),
            _ => Some(Reply::NotAPair),
        }
    }
}

#[test]
fn a_line_too_long_to_count_is_an_error_whatever_is_erased() {
    let mut line = Line::new();
    let send = |line: &mut Line, text: &str| text.bytes().find_map(|it| line.receive(it));
    assert_eq!(send(&mut line, "a1 e1"), None);
    line.length = usize::MAX;
    assert_eq!(send(&mut line, "x"), None);
    // This stands for erasing all that was counted after the pair.
    line.length = "a1 e1".len();
    assert_eq!(send(&mut line, "\n"), Some(Reply::Lost));
}
