//! Bytes to UTF-8 text.
//!
//! Input that is not UTF-16 passes through unchecked. Any invalid UTF-8 in it ends up in a
//! comment, or in a token that is refused.

use std::char::REPLACEMENT_CHARACTER;
use std::collections::VecDeque;
use std::io::{self, Cursor, Read};

/// Wraps `input` in a decoder if it starts with a UTF-16 byte order mark.
pub fn decode<'a>(mut input: impl Read + 'a) -> io::Result<Box<dyn Read + 'a>> {
    let mut start = Vec::new();
    input.by_ref().take(2).read_to_end(&mut start)?;
    let is_big_endian = match start[..] {
        [0xFF, 0xFE] => false,
        [0xFE, 0xFF] => true,
        _ => return Ok(Box::new(Cursor::new(start).chain(input))),
    };
    Ok(Box::new(Utf16 {
        input,
        is_big_endian,
        half_unit: None,
        decoded: VecDeque::new(),
    }))
}

/// Reads UTF-16 as UTF-8, one code unit at a time.
///
/// Each surrogate becomes U+FFFD. That changes no answer, since a character that needs
/// surrogates can only stand in a comment or in a token that is refused.
struct Utf16<R> {
    input: R,
    is_big_endian: bool,
    /// The first byte of a unit whose second has not come yet.
    half_unit: Option<u8>,
    decoded: VecDeque<u8>,
}

impl<R: Read> Read for Utf16<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.decoded.is_empty() {
            // The raw bytes go in the caller's buffer. A short read keeps the decoded copy small.
            let length = self.input.by_ref().take(64 * 1024).read(buffer)?;
            let mut text = String::with_capacity(length);
            if length == 0 {
                match self.half_unit.take() {
                    Some(_) => text.push(REPLACEMENT_CHARACTER),
                    None => break,
                }
            }
            for &byte in &buffer[..length] {
                match self.half_unit.take() {
                    None => self.half_unit = Some(byte),
                    Some(high) if self.is_big_endian => text.push(character(high, byte)),
                    Some(low) => text.push(character(byte, low)),
                }
            }
            self.decoded = text.into_bytes().into();
        }
        self.decoded.read(buffer)
    }
}

fn character(high: u8, low: u8) -> char {
    char::from_u32(u16::from_be_bytes([high, low]).into()).unwrap_or(REPLACEMENT_CHARACTER)
}
