//! Sets and steps for small chips, from the 64-byte table.
//!
//! These work on bytes where they can, because `u64` arithmetic is slow there.

use crate::compact::{BY_OFFSET, CORNER_DIAGONAL, DIAGONAL_NEIGHBOUR, is_corner};
use crate::{Square, Squares, compact_distance};

/// What each of a knight's moves adds to a square's index, in ascending order.
static JUMPS: [i8; 8] = [-17, -15, -10, -6, 6, 10, 15, 17];

pub(crate) const fn squares_at(from: Square, moves: u8) -> Squares {
    let mut rows = [0; 8];
    let mut rank = 0;
    while rank < 8 {
        rows[rank as usize] = row_at(from, rank, moves);
        rank = rank.wrapping_add(1);
    }
    // The table's one exception puts a square at the wrong distance, so move it to the right one.
    // A corner and its diagonal neighbour differ in the lowest bit of their file and their rank.
    if let Some(diagonal) = Square::from_coords(from.file() ^ 1, from.rank() ^ 1)
        && (is_corner(from) || is_corner(diagonal))
        && (moves == BY_OFFSET[DIAGONAL_NEIGHBOUR as usize] || moves == CORNER_DIAGONAL)
    {
        rows[diagonal.rank() as usize] ^= file_bit(diagonal);
    }
    Squares::from_bits(u64::from_le_bytes(rows))
}

/// The squares of one rank that the table puts `moves` away from `from`, with a bit for each file.
const fn row_at(from: Square, rank: u8, moves: u8) -> u8 {
    let ranks = from.rank().abs_diff(rank);
    let mut row = 0;
    // Each move changes colour, so only every other file can be at this distance.
    let mut files = (ranks ^ moves) % 2;
    while files < 8 {
        let offset = ranks.wrapping_mul(8).wrapping_add(files);
        if BY_OFFSET[offset as usize % 64] == moves {
            // One entry serves both sides. A bit that leaves the board leaves the byte too.
            row |= file_bit(from).wrapping_shl(files as u32);
            row |= file_bit(from).wrapping_shr(files as u32);
        }
        files = files.wrapping_add(2);
    }
    row
}

const fn file_bit(square: Square) -> u8 {
    1_u8.wrapping_shl(square.file() as u32)
}

pub(crate) const fn next_squares(from: Square, to: Square) -> Squares {
    // If `from` is `to`, the subtraction wraps to 255, and no square is that far away.
    let mut steps = steps(from, to, compact_distance(from, to).wrapping_sub(1));
    let mut bits = 0;
    while let Some(square) = steps.next() {
        bits |= square.bit();
    }
    Squares::from_bits(bits)
}

/// Tries the jumps lazily, since a single route needs only the first that fits.
#[derive(Clone)]
pub(crate) struct Steps {
    from: Square,
    to: Square,
    left: u8,
    jumps_tried: u8,
}

pub(crate) const fn steps(from: Square, to: Square, left: u8) -> Steps {
    Steps {
        from,
        to,
        left,
        jumps_tried: 0,
    }
}

impl Steps {
    /// This is not `Iterator::next`, which a `const fn` could not call.
    pub(crate) const fn next(&mut self) -> Option<Square> {
        while self.jumps_tried < 8 {
            let jump = JUMPS[self.jumps_tried as usize];
            self.jumps_tried = self.jumps_tried.wrapping_add(1);
            // A jump that wraps around the side of the board needs no check of its own. It lands
            // on the same colour as `from`, while a square one move closer has the other colour.
            let index = self.from.index().wrapping_add_signed(jump as isize);
            if let Some(next) = Square::from_index(index)
                && compact_distance(self.to, next) == self.left
            {
                return Some(next);
            }
        }
        None
    }
}
