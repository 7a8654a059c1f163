//! What the app can say, and the text of each reply.

use knight_moves::{MAX_DISTANCE, Square, path};

const NOT_A_PAIR: &[u8] = b"error: expected two squares, such as a1 h8";

/// The longest reply is that error, with its line ending.
const TEXT_BYTES: usize = NOT_A_PAIR.len() + "\r\n".len();
const _: () = assert!("6".len() + " a1".len() * (MAX_DISTANCE as usize + 1) <= NOT_A_PAIR.len());

/// One line to send, with its CRLF.
pub type Text = heapless::Vec<u8, TEXT_BYTES, u8>;

/// A line to send, in a form that is small enough to keep hundreds of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    Greeting,
    Route(Square, Square),
    NotAPair,
    Lost,
    TooManyLines,
}

impl Reply {
    /// Replaces `text` with the bytes to send. Returning a `Text` would link `memcpy` on an AVR.
    ///
    /// This finds the route, so call it outside any critical section.
    pub fn write_to(self, text: &mut Text) {
        text.clear();
        match self {
            Self::Greeting => add(text, b"knight-moves ready"),
            Self::Route(from, to) => {
                // A route knows its own length, so the 4 KiB table of `distance` is not linked.
                let route = path(from, to);
                add(text, &[b'0'.wrapping_add(route.moves())]);
                for square in &route {
                    add(text, b" ");
                    add(text, &square.to_ascii());
                }
            }
            Self::NotAPair => add(text, NOT_A_PAIR),
            Self::Lost => add(text, b"error: input was lost"),
            Self::TooManyLines => add(text, b"error: too many lines at once"),
        }
        add(text, b"\r\n");
    }
}

/// A reply always fits, but `unwrap` or `extend_from_slice` could link the panic handler. Inlined
/// copies of this loop would cost flash.
#[inline(never)]
fn add(text: &mut Text, bytes: &[u8]) {
    for &byte in bytes {
        text.push(byte).ok();
    }
}
