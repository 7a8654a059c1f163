//! One move along a shortest route: the step that every route is made of.

use crate::{Square, compact_distance};

/// What each of a knight's moves adds to a square's index, in ascending order.
static JUMPS: [i8; 8] = [-17, -15, -10, -6, 6, 10, 15, 17];

/// The lowest square, of index `lowest` or more, that is one move from `from` and closer to `to`.
///
/// `remaining` is the distance from `from` to `to`, which a route knows without looking it up.
/// This builds no bitboard, because a `u64` is dear on small chips.
#[inline]
pub(crate) const fn step(from: Square, to: Square, remaining: u8, lowest: u8) -> Option<Square> {
    // A shortcut past the last step's comparisons, which a processor cannot predict.
    if remaining == 1 {
        return if to as u8 >= lowest { Some(to) } else { None };
    }
    let mut jumps = JUMPS.as_slice();
    while let [jump, later @ ..] = jumps {
        jumps = later;
        let index = (from as u8).wrapping_add_signed(*jump);
        // A jump over the side of the board needs no test of its own. It lands on the colour it
        // left, and distances from squares of one colour never differ by one.
        if index >= lowest
            && let Some(next) = Square::from_index(index as usize)
            && compact_distance(next, to) + 1 == remaining
        {
            return Some(next);
        }
    }
    None
}
