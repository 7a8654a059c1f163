//! Sets and steps from a 4 KiB table of bitboards, for targets that can hold it.

use crate::{Square, Squares, SquaresIter, distance};

/// `RINGS[from][moves]` holds the squares at that distance from `from`. Ring 7 is always empty.
#[expect(clippy::unreadable_literal, reason = "the numbers are generated")]
static RINGS: [[u64; 8]; 64] = include!(concat!(env!("OUT_DIR"), "/rings.rs"));

#[inline]
pub(crate) const fn squares_at(from: Square, moves: u8) -> Squares {
    let ring = if moves < 7 { moves } else { 7 };
    Squares::from_bits(RINGS[from.index()][ring as usize])
}

#[inline]
pub(crate) const fn next_squares(from: Square, to: Square) -> Squares {
    best_moves(from, to, distance(from, to).wrapping_sub(1))
}

pub(crate) type Steps = SquaresIter;

#[inline]
pub(crate) const fn steps(from: Square, to: Square, left: u8) -> Steps {
    best_moves(from, to, left).iter()
}

/// The squares that are one move from `from`, and `left` moves from `to`.
#[inline]
const fn best_moves(from: Square, to: Square, left: u8) -> Squares {
    // If `from` is `to`, then `left` has wrapped to 255, which reads the empty ring.
    Squares::from_bits(RINGS[from.index()][1] & RINGS[to.index()][left as usize % 8])
}
