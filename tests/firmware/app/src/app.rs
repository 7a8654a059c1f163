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

    /// Records that input was lost, as in an overrun. The line then gets the error when it ends.
    ///
    /// Call it in order with [`receive`](Self::receive), where the lost bytes would have come. With
    /// a receive queue, the loss must therefore be queued too. A separate flag would be seen too
    /// early: a good line would get the error, and the damaged one could get a wrong answer.
    ///
    /// ```
    /// use heapless::deque::DequeView;
    /// use knight_app::App;
    ///
    /// // In the interrupt handler. `lost` lasts between calls, and a UART error sets it too.
    /// fn on_byte(queue: &mut DequeView<(bool, u8)>, lost: &mut bool, byte: u8) {
    ///     *lost = queue.push_back((*lost, byte)).is_err();
    /// }
    ///
    /// // In the main loop, which takes each entry with `pop_front` in a critical section.
    /// fn on_entry(app: &mut App, (lost_before, byte): (bool, u8)) -> Option<&[u8]> {
    ///     if lost_before {
    ///         app.read_failed();
    ///     }
    ///     app.receive(byte)
    /// }
    /// # let mut queue = heapless::Deque::<_, 9>::new();
    /// # let (mut app, mut lost, mut sent) = (App::new(), false, Vec::new());
    /// # for burst in ["a1 e1\nb1 c3\nd4 ", "e5\nh8 h8\n"] {
    /// #     burst.bytes().for_each(|byte| on_byte(&mut queue, &mut lost, byte));
    /// #     while let Some(entry) = queue.pop_front() {
    /// #         sent.extend(on_entry(&mut app, entry).unwrap_or_default());
    /// #     }
    /// # }
    /// # let error = "error: expected two squares, such as a1 h8";
    /// # assert_eq!(String::from_utf8(sent).unwrap(), format!("2 a1 c2 e1\r\n{error}\r\n0 h8\r\n"));
    /// ```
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
