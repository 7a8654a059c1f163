//! The fast path: a line that differs from a parsed one only in its squares parses the same way.
//!
//! So this module knows no grammar. It learns a layout from a line that the scanner has read, and
//! answers the lines that follow for as long as they fit. Leaving it out would change no output.

#[cfg(test)]
mod tests;

use std::io::{self, Write};

use knight_moves::Square;

use super::answers::{Answers, Format, digit};

/// A line is loaded as one little-endian `u64`, which may reach into the next line.
const WORD_BYTES: usize = size_of::<u64>();

/// Lines are checked together, so that a block of them costs one branch.
const BLOCK_LINES: usize = 16;

/// The bits in which a file and a rank vary, once `a1` is subtracted from a square's name.
const COORDINATES: u16 = u16::from_le_bytes([7, 7]);

/// A pair's slot is a perfect hash. It holds the first square's [`COORDINATES`], and the second's
/// shifted left by this much.
const TO_SHIFT: usize = 3;
const SLOT_BITS: usize = 14;

/// The library's table as ASCII digits, indexed by slot.
static DIGITS: [u8; 1 << SLOT_BITS] = {
    let mut digits = [0; 1 << SLOT_BITS];
    let mut pair = 0;
    while pair < 64 * 64 {
        let (from, to) = (Square::ALL[pair / 64], Square::ALL[pair % 64]);
        let slot = coordinates(from) | coordinates(to) << TO_SHIFT;
        digits[slot as usize] = digit(from, to);
        pair += 1;
    }
    digits
};

/// Takes lines like `model` off the front of `text` and answers them, but no more than `allowed`.
///
/// `model` is a line whose only tokens are one pair. Returns how many lines were answered.
pub fn answer(
    model: &[u8],
    text: &mut &[u8],
    allowed: u64,
    answers: &mut Answers<impl Write>,
) -> io::Result<u64> {
    let Some(layout) = Layout::learn(model) else {
        return Ok(0);
    };
    // A loop for each width and format has constant offsets, and no branch inside a block.
    let answer_blocks = match (model.len(), answers.format) {
        (5, Format::Spoj) => Layout::answer_blocks::<5, false>,
        (6, Format::Spoj) => Layout::answer_blocks::<6, false>,
        (7, Format::Spoj) => Layout::answer_blocks::<7, false>,
        (_, Format::Spoj) => Layout::answer_blocks::<8, false>,
        (5, Format::Uva) => Layout::answer_blocks::<5, true>,
        (6, Format::Uva) => Layout::answer_blocks::<6, true>,
        (7, Format::Uva) => Layout::answer_blocks::<7, true>,
        (_, Format::Uva) => Layout::answer_blocks::<8, true>,
        (_, Format::Path) => return Ok(0),
    };
    let mut answered = 0;
    loop {
        let most_lines = usize::try_from(allowed - answered).unwrap_or(usize::MAX);
        let lines = answer_blocks(&layout, text, most_lines, answers.room(BLOCK_LINES)?);
        if lines == 0 {
            return Ok(answered);
        }
        answers.commit(lines);
        *text = &text[lines * model.len()..];
        answered += lines as u64;
    }
}

#[derive(Default)]
struct Layout {
    /// The model with both squares turned into a1, each in the case that it had.
    origin: u64,
    /// A line fits if subtracting `origin` leaves none of these bits. A byte that is too low
    /// borrows from its neighbour, but is itself left with some of them.
    fixed_bits: u64,
    /// Multiplying that difference by this adds two shifted copies of it. Each puts one square at
    /// its place in the top [`SLOT_BITS`], while all other bytes fall below them or off the top.
    gather: u64,
}

impl Layout {
    fn learn(model: &[u8]) -> Option<Self> {
        // A lone CR will not do, because the same byte in a later line may be half of a CRLF.
        if model.len() > WORD_BYTES || !model.ends_with(b"\n") {
            return None;
        }
        let mut layout = Self::default();
        for &byte in model.iter().rev() {
            layout.origin = layout.origin << 8 | u64::from(byte);
            layout.fixed_bits = layout.fixed_bits << 8 | 0xFF;
        }
        // The squares are the first two places where two bytes name one.
        let mut names = model.windows(2).enumerate();
        for shift in [0, TO_SHIFT] {
            let (at, square) = names.find_map(|(at, it)| Some((at, Square::from_ascii(it)?)))?;
            layout.origin -= u64::from(coordinates(square)) << (8 * at);
            layout.fixed_bits -= u64::from(COORDINATES) << (8 * at);
            layout.gather += 1 << (64 - SLOT_BITS + shift - 8 * at);
        }
        Some(layout)
    }

    /// Fills `room` with answers while whole blocks fit, and returns the number of lines.
    fn answer_blocks<const WIDTH: usize, const UVA: bool>(
        &self,
        text: &[u8],
        most_lines: usize,
        room: &mut [u8],
    ) -> usize {
        let format = if UVA { Format::Uva } else { Format::Spoj };
        let inputs = text
            .windows((BLOCK_LINES - 1) * WIDTH + WORD_BYTES)
            .step_by(BLOCK_LINES * WIDTH);
        let outputs = room.chunks_exact_mut(BLOCK_LINES * format.line_length());
        let mut lines = 0;
        for (input, output) in inputs.zip(outputs).take(most_lines / BLOCK_LINES) {
            let mut differences = 0;
            for line in 0..BLOCK_LINES {
                let word = input[line * WIDTH..].first_chunk().expect("a whole word");
                let difference = u64::from_le_bytes(*word).wrapping_sub(self.origin);
                differences |= difference;
                let slot = (difference.wrapping_mul(self.gather) >> (64 - SLOT_BITS)) as u16;
                let answer = &mut output[line * format.line_length()..];
                let digit = DIGITS[usize::from(slot)];
                format.fill_in(answer, name(slot), name(slot >> TO_SHIFT), digit);
            }
            if differences & self.fixed_bits != 0 {
                break;
            }
            lines += BLOCK_LINES;
        }
        lines
    }
}

const fn coordinates(square: Square) -> u16 {
    u16::from_le_bytes([square.file(), square.rank()])
}

/// The lower-case name of the square whose [`COORDINATES`] are in `bits`.
const fn name(bits: u16) -> [u8; 2] {
    (u16::from_le_bytes(*b"a1") + (bits & COORDINATES)).to_le_bytes()
}
