//! Bytes to UTF-8 text: drops a byte order mark, and transcodes UTF-16 if the mark says so.
//!
//! Input that is not UTF-16 passes through unchecked and uncopied. Whatever in it is not
//! UTF-8 ends up in a comment, or in a token that is refused.

use std::char::REPLACEMENT_CHARACTER;
use std::ops::RangeInclusive;

const MARKS: [(&[u8], Encoding); 3] = [
    (b"\xEF\xBB\xBF", Encoding::Utf8),
    (b"\xFF\xFE", Encoding::Utf16(u16::from_le_bytes)),
    (b"\xFE\xFF", Encoding::Utf16(u16::from_be_bytes)),
];

/// The UTF-16 units that are only the first half of a character.
const HIGH_SURROGATES: RangeInclusive<u16> = 0xD800..=0xDBFF;

/// Joins two bytes into a UTF-16 unit.
type ByteOrder = fn([u8; 2]) -> u16;

#[derive(Clone, Copy, Default)]
enum Encoding {
    /// The input so far could still be the start of a mark.
    #[default]
    Unknown,
    Utf8,
    Utf16(ByteOrder),
}

#[derive(Default)]
pub struct Decoder {
    encoding: Encoding,
    /// Bytes not yet decoded. Between calls, at most part of a mark or of one character.
    held: Vec<u8>,
    text: Vec<u8>,
}

impl Decoder {
    /// The text that these next bytes complete.
    pub fn decode<'a>(&'a mut self, mut bytes: &'a [u8]) -> &'a [u8] {
        self.text.clear();
        while let Encoding::Unknown = self.encoding
            && !bytes.is_empty()
        {
            self.match_mark(&mut bytes);
        }
        match self.encoding {
            Encoding::Unknown => &[],
            Encoding::Utf8 if self.held.is_empty() => bytes,
            Encoding::Utf8 => {
                self.text.append(&mut self.held);
                self.text.extend_from_slice(bytes);
                &self.text
            }
            Encoding::Utf16(order) => {
                self.held.extend_from_slice(bytes);
                self.transcode(order);
                &self.text
            }
        }
    }

    /// The text for whatever the end of the input cut short.
    pub fn finish(self) -> Vec<u8> {
        match self.encoding {
            Encoding::Utf16(_) => {
                let broken_units = self.held.len().div_ceil(2);
                "\u{FFFD}".repeat(broken_units).into_bytes()
            }
            Encoding::Unknown | Encoding::Utf8 => self.held,
        }
    }

    /// Takes the next byte if it continues a mark. If it does not, there is no mark.
    fn match_mark(&mut self, bytes: &mut &[u8]) {
        for (mark, encoding) in MARKS {
            if mark.starts_with(&self.held) && mark.get(self.held.len()) == bytes.first() {
                self.held.extend(bytes.split_off_first());
                if self.held == mark {
                    self.held.clear();
                    self.encoding = encoding;
                }
                return;
            }
        }
        self.encoding = Encoding::Utf8;
    }

    /// Moves every whole character from `held` to `text`.
    fn transcode(&mut self, order: ByteOrder) {
        let (mut units, _) = self.held.as_chunks();
        if let [before @ .., last] = units
            && HIGH_SURROGATES.contains(&order(*last))
        {
            units = before;
        }
        for decoded in char::decode_utf16(units.iter().copied().map(order)) {
            let character = decoded.unwrap_or(REPLACEMENT_CHARACTER);
            self.text
                .extend_from_slice(character.encode_utf8(&mut [0; 4]).as_bytes());
        }
        self.held.drain(..size_of_val(units));
    }
}
