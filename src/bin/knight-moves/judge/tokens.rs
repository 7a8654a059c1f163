//! Text to tokens: drops separators and comments, and counts lines.

use std::mem;

use super::fault::{Fault, Problem};
use super::quote::LONGEST_TOKEN;

/// U+00A0 in UTF-8, the one separator of two bytes.
const NO_BREAK_SPACE: [u8; 2] = [0xC2, 0xA0];
const VERTICAL_TAB: u8 = 0x0B;
const FORM_FEED: u8 = 0x0C;
const CTRL_Z: u8 = 0x1A;

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub text: &'a [u8],
    pub line: u64,
}

/// Takes one byte at a time, so it cannot matter where reads cut the text.
pub struct Tokenizer {
    /// The token so far. The spare byte may turn out to start a no-break space.
    token: [u8; LONGEST_TOKEN + 1],
    length: usize,
    line: u64,
    in_comment: bool,
    previous: u8,
}

impl Tokenizer {
    pub fn new() -> Self {
        Self {
            token: [0; LONGEST_TOKEN + 1],
            length: 0,
            line: 1,
            in_comment: false,
            previous: b'\n',
        }
    }

    /// Consumes `text` up to the end of the next token, or all of it if no token ends there.
    pub fn next_token(&mut self, text: &mut &[u8]) -> Result<Option<Token<'_>>, Fault> {
        while let Some(&byte) = text.split_off_first() {
            let previous = mem::replace(&mut self.previous, byte);
            let line = self.line;
            // The last arm below would do the same, but most bytes need not get that far.
            if matches!(byte, b'0'..=b'z') && byte != b';' && !self.in_comment {
                self.push(byte)?;
                continue;
            }
            match byte {
                b'\n' if previous == b'\r' => {}
                b'\n' | b'\r' => {
                    self.line += 1;
                    self.in_comment = false;
                }
                b' ' | b'\t' | b',' | b';' | VERTICAL_TAB | FORM_FEED | CTRL_Z => {}
                _ if self.in_comment => {}
                b'#' => self.in_comment = true,
                b'/' if self.token[..self.length] == *b"/" => {
                    self.length = 0;
                    self.in_comment = true;
                }
                _ if [previous, byte] == NO_BREAK_SPACE => self.length -= 1,
                _ => {
                    self.push(byte)?;
                    continue;
                }
            }
            // The byte is no part of a token, so it ends any token before it.
            match mem::take(&mut self.length) {
                0 => {}
                length @ ..=LONGEST_TOKEN => {
                    let text = &self.token[..length];
                    return Ok(Some(Token { text, line }));
                }
                _ => return Err(self.too_long(line)),
            }
        }
        Ok(None)
    }

    /// Whether the last byte was an LF, which leaves no token or comment open.
    pub fn is_at_line_start(&self) -> bool {
        self.previous == b'\n'
    }

    /// Passes over whole lines, each ending in LF, that were read elsewhere.
    pub fn skip_lines(&mut self, lines: u64) {
        self.line += lines;
    }

    fn push(&mut self, byte: u8) -> Result<(), Fault> {
        let is_spare = self.length == LONGEST_TOKEN && byte == NO_BREAK_SPACE[0];
        if self.length >= LONGEST_TOKEN && !is_spare {
            return Err(self.too_long(self.line));
        }
        self.token[self.length] = byte;
        self.length += 1;
        Ok(())
    }

    #[cold]
    fn too_long(&self, line: u64) -> Fault {
        Problem::TokenTooLong(self.token[..LONGEST_TOKEN].into()).at(line)
    }
}
