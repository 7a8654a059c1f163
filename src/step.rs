//! One move along a shortest route.

use crate::{Square, compact_distance};

/// What each of a knight's moves adds to a square's index, in ascending order.
static JUMPS: [i8; 8] = [-17, -15, -10, -6, 6, 10, 15, 17];

/// The first square that is one move from `from` and one move closer to `to`.
///
/// With `after`, only higher squares count, so repeated calls visit every best move in order.
/// `remaining` is the distance from `from` to `to`, which a route knows without looking it up.
///
/// This builds no bitboard, because `u64` arithmetic is slow on small chips.
#[inline]
pub(crate) const fn step(
    from: Square,
    to: Square,
    remaining: u8,
    after: Option<Square>,
) -> Option<Square> {
    let lowest = match after {
        Some(square) => (square as u8).wrapping_add(1),
        None => 0,
    };
    // The last move can only go to `to`, so there is no need to try all eight.
    if remaining == 1 {
        return if to as u8 >= lowest { Some(to) } else { None };
    }
    // A `const fn` cannot use a `for` loop.
    let mut jumps = JUMPS.as_slice();
    while let [jump, rest @ ..] = jumps {
        jumps = rest;
        // A jump that wraps around the side of the board needs no check of its own. It lands on
        // the same colour as `from`, while a square one move closer has the opposite colour.
        let index = (from as u8).wrapping_add_signed(*jump);
        if index >= lowest
            && let Some(next) = Square::from_index(index as usize)
            && compact_distance(next, to).wrapping_add(1) == remaining
        {
            return Some(next);
        }
    }
    None
}
