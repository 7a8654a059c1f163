//! The tuned path: answers runs of regular lines, a block at a time.
//!
//! A regular line is `a1 h8` in lower case, with the same ending as its neighbours. Anything
//! else is left to the general scanner, so leaving this file out would change no output.

use std::io::{self, Write};

use knight_moves::Square;

use super::answers::{Answers, Format, digit};

/// With 16 lines, a block of any width is a whole number of 16-byte vectors.
const BLOCK_LINES: usize = 16;

/// A line is loaded as one `u64`, which may reach into the next line.
const WORD_BYTES: usize = size_of::<u64>();

/// The lowest value of each byte of a pair. In a valid pair, each coordinate is 0 to 7 higher.
const LOWEST_PAIR: [u8; 5] = *b"a1 a1";

/// The bits that may be set in each byte of a pair once [`LOWEST_PAIR`] is subtracted.
const COORDINATE_BITS: [u8; 5] = [7, 7, 0, 7, 7];

const LF: Shape<6> = Shape::new(b"\n");
const CRLF: Shape<7> = Shape::new(b"\r\n");
const SPACE_LF: Shape<7> = Shape::new(b" \n");
const SPACE_CRLF: Shape<8> = Shape::new(b" \r\n");

/// Answers the regular lines at the start of `text`, but no more than `allowed`.
///
/// Consumes those lines, and returns how many there were.
pub fn answer(
    text: &mut &[u8],
    allowed: u64,
    answers: &mut Answers<impl Write>,
) -> io::Result<u64> {
    match text.get(LOWEST_PAIR.len()..) {
        Some([b'\n', ..]) => answer_run(&LF, text, allowed, answers),
        Some([b'\r', ..]) => answer_run(&CRLF, text, allowed, answers),
        Some([b' ', b'\n', ..]) => answer_run(&SPACE_LF, text, allowed, answers),
        Some([b' ', b'\r', ..]) => answer_run(&SPACE_CRLF, text, allowed, answers),
        _ => Ok(0),
    }
}

/// Where in `text` to try [`answer`] again after it has stopped: at a line's start, and about
/// a block further on, so that irregular input does not pay for an attempt on each line.
pub fn next_attempt(text: &[u8]) -> usize {
    (BLOCK_LINES * LOWEST_PAIR.len()..text.len())
        .find(|&start| text[start - 1] == b'\n')
        .unwrap_or(text.len())
}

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
    const fn new(ending: &[u8]) -> Self {
        let mut lowest = [0; WIDTH];
        let mut forbidden_bits = [!0; WIDTH];
        let mut column = 0;
        while column < LOWEST_PAIR.len() {
            lowest[column] = LOWEST_PAIR[column];
            forbidden_bits[column] = !COORDINATE_BITS[column];
            column += 1;
        }
        lowest.split_at_mut(column).1.copy_from_slice(ending);
        Self {
            lowest: [lowest; BLOCK_LINES],
            forbidden_bits: [forbidden_bits; BLOCK_LINES],
        }
    }

    /// Checks every byte of a block. With no early exit, this compiles to vector instructions.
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

/// The eight bytes from `at` on, the first of them lowest.
const fn word(bytes: &[u8], at: usize) -> u64 {
    u64::from_le_bytes(*bytes.split_at(at).1.first_chunk().expect("a whole word"))
}

/// How many bits a [`slot`] has: four coordinates of three, and a gap of two.
const SLOT_BITS: u32 = 14;

/// A number that tells the pair at the start of `word` from every other.
///
/// The coordinates are bytes 0, 1, 3 and 4, so each adds three bits' worth to a constant, at bit
/// 0, 8, 24 or 32. The multiplication sums two shifted copies of the word. Shifted by 50, the
/// first square lands on bits 50 and 58; shifted by 29, the second lands on 53 and 61. Both
/// shifts push the bytes after the pair off the top. [`DIGITS`] asserts that no pairs collide.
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
