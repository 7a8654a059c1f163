//! Pairs to lines of output.
//!
//! All lines of a format are equally long and differ in at most five bytes. So the buffer is
//! filled with blank lines once, and an answer only writes those bytes.

use std::io::{self, Write};
use std::mem;

use knight_moves::{MAX_DISTANCE, Square, distance};

/// Small writes keep a pipe's reader busy, while a file takes large ones up to twice as fast.
const PIPE_WRITE_BYTES: usize = 8 * 1024;
const FILE_WRITE_BYTES: usize = 128 * 1024;

const SPOJ_BLANK: &[u8] = b"?\n";
const UVA_BLANK: &[u8] = b"To get from ?? to ?? takes ? knight moves.\n";
const UVA_FROM: usize = "To get from ".len();
const UVA_TO: usize = "To get from ?? to ".len();
const UVA_DIGIT: usize = "To get from ?? to ?? takes ".len();

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Spoj,
    Uva,
}

impl Format {
    const fn blank_line(self) -> &'static [u8] {
        match self {
            Self::Spoj => SPOJ_BLANK,
            Self::Uva => UVA_BLANK,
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
    format: Format,
    /// Whole lines of the format.
    buffer: Vec<u8>,
    /// How many bytes of the buffer are answers not yet written.
    used: usize,
    write_bytes: usize,
}

impl<W: Write> Answers<W> {
    pub fn new(output: W, format: Format, into_pipe: bool) -> Self {
        Self {
            output,
            format,
            buffer: Vec::new(),
            used: 0,
            write_bytes: if into_pipe {
                PIPE_WRITE_BYTES
            } else {
                FILE_WRITE_BYTES
            },
        }
    }

    pub fn format(&self) -> Format {
        self.format
    }

    /// Changes the format, which must happen before the first answer.
    pub fn set_format(&mut self, format: Format) {
        debug_assert!(self.buffer.is_empty(), "a count comes before any answer");
        self.format = format;
    }

    pub fn push(&mut self, from: Square, to: Square) -> io::Result<()> {
        let format = self.format;
        let line = self.room(1)?;
        format.fill_in(line, from.to_ascii(), to.to_ascii(), digit(from, to));
        self.commit(1);
        Ok(())
    }

    /// The unused part of the buffer, after a flush if fewer than `lines` lines are free.
    pub fn room(&mut self, lines: usize) -> io::Result<&mut [u8]> {
        let blank = self.format.blank_line();
        if self.buffer.is_empty() {
            self.buffer = blank.repeat(self.write_bytes / blank.len());
        } else if self.used + lines * blank.len() > self.buffer.len() {
            self.flush()?;
        }
        Ok(&mut self.buffer[self.used..])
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
