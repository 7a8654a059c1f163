//! Bytes to UTF-8 text.
//!
//! Input that is not UTF-16 passes through unchecked. Any invalid UTF-8 in it ends up in a
//! comment, or in a token that is refused.

use std::collections::VecDeque;
use std::io::{self, Cursor, Read, Write};

/// Wraps `input` in a decoder if it starts with a UTF-16 byte order mark.
pub fn decode<'a>(mut input: impl Read + 'a) -> io::Result<Box<dyn Read + 'a>> {
    let mut start = Vec::new();
    input.by_ref().take(2).read_to_end(&mut start)?;
    let byte_order = match start[..] {
        [0xFF, 0xFE] => u16::from_le_bytes,
        [0xFE, 0xFF] => u16::from_be_bytes,
        _ => return Ok(Box::new(Cursor::new(start).chain(input))),
    };
    Ok(Box::new(Utf16 {
        input,
        byte_order,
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
    byte_order: fn([u8; 2]) -> u16,
    /// The first byte of a unit whose second has not come yet.
    half_unit: Option<u8>,
    decoded: VecDeque<u8>,
}

impl<R: Read> Read for Utf16<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.decoded.is_empty() {
            // The caller's buffer holds the raw bytes until they are decoded.
            let length = self.input.read(buffer)?;
            if length == 0 {
                if self.half_unit.take().is_some() {
                    write!(self.decoded, "{}", char::REPLACEMENT_CHARACTER)?;
                }
                break;
            }
            for &byte in &buffer[..length] {
                if let Some(first) = self.half_unit.take() {
                    let unit = (self.byte_order)([first, byte]).into();
                    let character = char::from_u32(unit).unwrap_or(char::REPLACEMENT_CHARACTER);
                    write!(self.decoded, "{character}")?;
                } else {
                    self.half_unit = Some(byte);
                }
            }
        }
        self.decoded.read(buffer)
    }
}
