//! The state machine: received bytes in, replies out.

use core::mem;

use crate::backlog::Backlog;
use crate::line::Line;
use crate::reply::Reply;

/// The UART lost or garbled input, as in an overrun or a framing error.
#[derive(Clone, Copy, Debug)]
pub struct Lost;

/// Parses each line as it arrives, and keeps its reply until that can be sent. It does no I/O.
///
/// ```
/// # use knight_app::{App, Reply, Text};
/// let (mut app, mut text) = (App::new(), Text::new());
/// app.receive(b"a1 e1\n".map(Ok));
/// assert_eq!(app.next_reply(), Some(Reply::Greeting));
/// app.next_reply().unwrap().write_to(&mut text);
/// assert_eq!(text, b"2 a1 c2 e1\r\n");
/// assert_eq!(app.next_reply(), None);
/// ```
#[derive(Debug)]
pub struct App {
    line: Line,
    backlog: Backlog,
    has_greeted: bool,
    /// Whether the UART has reported a loss since it was last empty.
    has_lost: bool,
}

impl App {
    /// An app that has received nothing. It can initialise a `static`.
    #[must_use]
    pub const fn new() -> Self {
        Self {
            line: Line::new(),
            backlog: Backlog::new(),
            has_greeted: false,
            has_lost: false,
        }
    }

    /// Takes the UART's bytes and errors, in order. `reads` must end only when the UART is empty.
    /// After two errors in a row, this returns early, and the next call carries on.
    ///
    /// UARTs differ in when they report a loss. A 16550 does so at once, while older bytes still
    /// wait, and an AVR only with the byte after the gap. If a loss happens during a read, the
    /// report can even come just after that byte. So the app distrusts everything from the byte
    /// before a [`Lost`] to the first byte after the UART is next empty. Those lines get an error.
    ///
    /// The loss also gets an error of its own, as the line ending may be among the lost bytes.
    pub fn receive(&mut self, reads: impl IntoIterator<Item = Result<u8, Lost>>) {
        let mut reads = reads.into_iter().peekable();
        while let Some(read) = reads.next() {
            let next_fails = reads.peek().is_some_and(Result::is_err);
            if !self.has_lost && (read.is_err() || next_fails) {
                self.has_lost = true;
                self.backlog.push(Reply::Lost);
                self.line.distrust();
            }
            match read.map(|byte| self.line.receive(byte)) {
                Ok(Some(reply)) => self.backlog.push(reply),
                // A driver may fail forever, as when its USB cable is out.
                Err(Lost) if next_fails => return,
                _ => {}
            }
            // If that byte ended a line, the gap may be in the next one.
            if self.has_lost {
                self.line.distrust();
            }
        }
        self.has_lost = false;
    }

    /// The next reply to send, if any. The first is the greeting.
    #[must_use]
    pub fn next_reply(&mut self) -> Option<Reply> {
        if mem::replace(&mut self.has_greeted, true) {
            self.backlog.pop()
        } else {
            Some(Reply::Greeting)
        }
    }
}

impl Default for App {
    fn default() -> Self {
        Self::new()
    }
}
