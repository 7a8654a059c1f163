//! The rival of `distance` and `compact_distance`: a formula, with no table and no search.
//!
//! `tests/rival.rs` checks it against the library, the benchmark times it, and the firmware checks
//! measure it.

#![expect(clippy::cast_possible_truncation, reason = "no distance is over 6")]

use knight_moves::Square;

/// A move covers at most two squares along one axis and three along both, and it changes colour.
/// The distance is the least number of moves that meets those three conditions, apart from the
/// three special cases, where the squares are close together.
#[inline]
pub fn distance(from: Square, to: Square) -> u8 {
    // On a Cortex-M0, whole words take fewer instructions than bytes.
    let (from, to) = (from as u32, to as u32);
    let (files, ranks) = ((from % 8).abs_diff(to % 8), (from / 8).abs_diff(to / 8));
    let (far, sum) = (files.max(ranks), files + ranks);
    match (files, ranks) {
        _ if sum == 1 => 3,
        (2, 2) => 4,
        (1, 1) if is_corner(from) || is_corner(to) => 4,
        _ => {
            // This is the greater of `far / 2` and `sum / 3`, rounded up. A Cortex-M0 cannot
            // divide, and 11/32 is close enough to a third on this board.
            let least = ((16 * far).max(11 * sum) + 21) >> 5;
            (least + (least + sum) % 2) as u8
        }
    }
}

/// A corner's file and rank are each `000` or `111`, so no bit of either differs from the next.
fn is_corner(index: u32) -> bool {
    (index ^ index >> 1) & 0b011_011 == 0
}
