//! The fast path, for input with one pair on each line.
//!
//! Regular lines, which are lower-case `a1 h8` with the same ending as their neighbours, are
//! answered in blocks. A shortcut takes other simple lines one at a time, and the scanner takes the
//! rest. Leaving this module out would change no output.

#[cfg(test)]
mod tests;

use std::io::{self, Write};

use knight_moves::Square;

use super::answers::{Answers, Format, digit};
use super::tokens::strip_line_end;

/// With 16 lines, a block of any width is a whole number of 16-byte vectors.
const BLOCK_LINES: usize = 16;

/// A line is loaded as one `u64`, which may reach into the next line.
const WORD_BYTES: usize = size_of::<u64>();

const LF: Shape<6> = Shape::new(*b"a1 a1\n");
const CRLF: Shape<7> = Shape::new(*b"a1 a1\r\n");
const SPACE_LF: Shape<7> = Shape::new(*b"a1 a1 \n");
const SPACE_CRLF: Shape<8> = Shape::new(*b"a1 a1 \r\n");

/// Takes whole lines off the front of `text` and answers them, but no more than `allowed`.
///
/// Returns how many there were.
pub fn answer(
    text: &mut &[u8],
    allowed: u64,
    answers: &mut Answers<impl Write>,
) -> io::Result<u64> {
    let mut left = allowed;
    loop {
        left -= match text.get("a1 h8".len()..) {
            Some([b'\n', ..]) => answer_run(&LF, text, left, answers)?,
            Some([b'\r', ..]) => answer_run(&CRLF, text, left, answers)?,
            Some([b' ', b'\n', ..]) => answer_run(&SPACE_LF, text, left, answers)?,
            Some([b' ', b'\r', ..]) => answer_run(&SPACE_CRLF, text, left, answers)?,
            _ => 0,
        };
        // A failed block is costly, so the next is tried only after a block's worth of lines.
        for _ in 0..BLOCK_LINES {
            let Some((from, to, rest)) = simple_line(text).filter(|_| left > 0) else {
                return Ok(allowed - left);
            };
            answers.push(from, to)?;
            *text = rest;
            left -= 1;
        }
    }
}

/// Reads one pair, an optional trailing space and any line ending, and also returns what follows.
fn simple_line(text: &[u8]) -> Option<(Square, Square, &[u8])> {
    let (pair @ [_, _, b' ' | b'\t' | b',' | b';' | b'-', _, _], rest) =
        text.split_first_chunk()?
    else {
        return None;
    };
    let from = Square::from_ascii(&pair[..2])?;
    let to = Square::from_ascii(&pair[3..])?;
    let rest = strip_line_end(rest.strip_prefix(b" ").unwrap_or(rest))?;
    Some((from, to, rest))
}

/// Answers blocks of one shape for as long as they fit, and returns the number of lines.
#[expect(clippy::inline_always, reason = "`shape` must be a constant here")]
#[inline(always)]
fn answer_run<const WIDTH: usize>(
    shape: &Shape<WIDTH>,
    text: &mut &[u8],
    allowed: u64,
    answers: &mut Answers<impl Write>,
) -> io::Result<u64> {
    let format = answers.format();
    let mut answered = 0;
    loop {
        let most_lines = usize::try_from(allowed - answered).unwrap_or(usize::MAX);
        let room = answers.room(BLOCK_LINES)?;
        // A constant format gives each arm a loop of its own, with no branch inside.
        let lines = match format {
            Format::Spoj => shape.answer_blocks(text, most_lines, room, Format::Spoj),
            Format::Uva => shape.answer_blocks(text, most_lines, room, Format::Uva),
        };
        if lines == 0 {
            return Ok(answered);
        }
        answers.commit(lines);
        *text = &text[lines * WIDTH..];
        answered += lines as u64;
    }
}

/// What each byte may be in a block of lines that are `WIDTH` bytes long.
struct Shape<const WIDTH: usize> {
    lowest: [[u8; WIDTH]; BLOCK_LINES],
    forbidden_bits: [[u8; WIDTH]; BLOCK_LINES],
}

impl<const WIDTH: usize> Shape<WIDTH> {
    /// Takes the line for `a1 a1`. Subtracting it from a regular line leaves 0 to 7 in each
    /// coordinate, and 0 in every other byte.
    const fn new(lowest: [u8; WIDTH]) -> Self {
        let mut forbidden_bits = [!0; WIDTH];
        let pair = forbidden_bits.split_at_mut("a1 h8".len()).0;
        pair.copy_from_slice(&[!7, !7, !0, !7, !7]);
        Self {
            lowest: [lowest; BLOCK_LINES],
            forbidden_bits: [forbidden_bits; BLOCK_LINES],
        }
    }

    /// Checks every byte of a block. With no early exit, this compiles to SIMD instructions.
    ///
    /// A byte that is too low borrows from its neighbour, but is itself left with forbidden bits.
    fn fits(&self, block: &[u8]) -> bool {
        let lowest = self.lowest.as_flattened();
        let forbidden_bits = self.forbidden_bits.as_flattened();
        let mut strays = 0;
        for at in (0..BLOCK_LINES * WIDTH).step_by(WORD_BYTES) {
            strays |= word(block, at).wrapping_sub(word(lowest, at)) & word(forbidden_bits, at);
        }
        strays == 0
    }

    /// Fills `room` with answers while whole blocks fit, and returns the number of lines.
    #[expect(clippy::inline_always, reason = "`format` must be a constant here")]
    #[inline(always)]
    fn answer_blocks(
        &self,
        mut text: &[u8],
        most_lines: usize,
        room: &mut [u8],
        format: Format,
    ) -> usize {
        let block_bytes = BLOCK_LINES * WIDTH;
        let outputs = room.chunks_exact_mut(BLOCK_LINES * format.line_length());
        let mut lines = 0;
        for output in outputs.take(most_lines / BLOCK_LINES) {
            if text.len() < block_bytes - WIDTH + WORD_BYTES || !self.fits(text) {
                break;
            }
            for line in 0..BLOCK_LINES {
                let at = line * WIDTH;
                let digit = DIGITS[slot(word(text, at))];
                let answer = &mut output[line * format.line_length()..];
                format.fill_in(answer, &text[at..][..2], &text[at + 3..][..2], digit);
            }
            text = &text[block_bytes..];
            lines += BLOCK_LINES;
        }
        lines
    }
}

/// The eight bytes that start at `at`, as a little-endian number.
const fn word(bytes: &[u8], at: usize) -> u64 {
    u64::from_le_bytes(*bytes.split_at(at).1.first_chunk().expect("a whole word"))
}

/// A [`slot`] holds four coordinates of three bits each, and a gap of two bits.
const SLOT_BITS: u32 = 14;

/// A perfect hash of the pair at the start of `word`.
///
/// The four coordinates each vary in three bits, at bits 0, 8, 24 and 32. The multiplication adds
/// two shifted copies of the word. A shift by 50 puts the first square at bits 50 and 58, and a
/// shift by 29 puts the second at bits 53 and 61. Both push the bytes after the pair off the top.
/// Building [`DIGITS`] checks that no two pairs collide.
const fn slot(word: u64) -> usize {
    const GATHER: u64 = (1 << 50) + (1 << 29);
    (word.wrapping_mul(GATHER) >> (u64::BITS - SLOT_BITS)) as usize
}

/// The library's table as ASCII digits, indexed by [`slot`].
static DIGITS: [u8; 1 << SLOT_BITS] = {
    let mut digits = [0; 1 << SLOT_BITS];
    let mut pair = 0;
    while pair < 64 * 64 {
        let (from, to) = (Square::ALL[pair / 64], Square::ALL[pair % 64]);
        let (first, second) = (from.to_ascii(), to.to_ascii());
        let line = [first[0], first[1], b' ', second[0], second[1], 0, 0, 0];
        let slot = slot(word(&line, 0));
        assert!(digits[slot] == 0, "two pairs share a slot");
        digits[slot] = digit(from, to);
        pair += 1;
    }
    digits
};
