//! Pairs to lines of output.
//!
//! In both judges' formats, lines are equally long and differ in at most five bytes. So the buffer
//! starts as blank lines, and an answer only writes those bytes. A route is written whole.

use std::io::{self, Write};
use std::mem;

use knight_moves::{MAX_DISTANCE, Square, distance, path};

/// Small writes keep a pipe's reader busy, while a file takes large ones over twice as fast.
const PIPE_WRITE_BYTES: usize = 8 * 1024;
const FILE_WRITE_BYTES: usize = 512 * 1024;

const SPOJ_BLANK: &[u8] = b"?\n";
const UVA_BLANK: &[u8] = b"To get from ?? to ?? takes ? knight moves.\n";
const UVA_FROM: usize = "To get from ".len();
const UVA_TO: usize = "To get from ?? to ".len();
const UVA_DIGIT: usize = "To get from ?? to ?? takes ".len();
/// Room for the longest route.
const PATH_BLANK: &[u8] = &[b'?'; "a1 ".len() * (MAX_DISTANCE as usize + 1)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Spoj,
    Uva,
    Path,
}

impl Format {
    const fn blank_line(self) -> &'static [u8] {
        match self {
            Self::Spoj => SPOJ_BLANK,
            Self::Uva => UVA_BLANK,
            Self::Path => PATH_BLANK,
        }
    }

    pub const fn line_length(self) -> usize {
        self.blank_line().len()
    }

    /// Turns a blank line, or an earlier answer, into this answer.
    #[inline]
    pub fn fill_in(self, line: &mut [u8], from: [u8; 2], to: [u8; 2], digit: u8) {
        match self {
            Self::Spoj => line[0] = digit,
            Self::Uva => {
                line[UVA_FROM..][..2].copy_from_slice(&from);
                line[UVA_TO..][..2].copy_from_slice(&to);
                line[UVA_DIGIT] = digit;
            }
            Self::Path => unreachable!("routes are written whole"),
        }
    }
}

/// The distance in ASCII.
pub const fn digit(from: Square, to: Square) -> u8 {
    const { assert!(MAX_DISTANCE <= 9) };
    b'0' + distance(from, to)
}

/// Buffered output.
pub struct Answers<W> {
    output: W,
    /// This may change only before the first answer, while the buffer is still empty.
    pub format: Format,
    /// Starts as blank lines. It grows as needed, so that a short input starts quickly.
    buffer: Vec<u8>,
    /// How many bytes of the buffer are answers not yet written.
    used: usize,
    into_pipe: bool,
}

impl<W: Write> Answers<W> {
    pub fn new(output: W, format: Format, into_pipe: bool) -> Self {
        Self {
            output,
            format,
            buffer: Vec::new(),
            used: 0,
            into_pipe,
        }
    }

    pub fn push(&mut self, from: Square, to: Square) -> io::Result<()> {
        let format = self.format;
        let mut room = self.room(1)?;
        if format == Format::Path {
            writeln!(room, "{}", path(from, to))?;
            let unused = room.len();
            self.used = self.buffer.len() - unused;
        } else {
            format.fill_in(room, from.to_ascii(), to.to_ascii(), digit(from, to));
            self.commit(1);
        }
        Ok(())
    }

    /// The unused part of the buffer, in which at least `lines` lines are free.
    pub fn room(&mut self, lines: usize) -> io::Result<&mut [u8]> {
        if self.used + lines * self.format.line_length() > self.buffer.len() {
            self.make_room()?;
        }
        Ok(&mut self.buffer[self.used..])
    }

    /// Flushes the buffer if it holds enough for one write, and otherwise makes it longer.
    #[cold]
    fn make_room(&mut self) -> io::Result<()> {
        if self.used >= FILE_WRITE_BYTES || (self.into_pipe && self.used > 0) {
            return self.flush();
        }
        let lines = PIPE_WRITE_BYTES / self.format.line_length();
        self.buffer.extend(self.format.blank_line().repeat(lines));
        Ok(())
    }

    /// Counts the first `lines` of the [`room`](Self::room) as answers.
    pub fn commit(&mut self, lines: usize) {
        self.used += lines * self.format.line_length();
    }

    /// Writes the answers so far. A write that fails is not tried again.
    pub fn flush(&mut self) -> io::Result<()> {
        let used = mem::take(&mut self.used);
        self.output.write_all(&self.buffer[..used])?;
        self.output.flush()
    }
}
