//! Where a knight can go, as sets of squares.

use crate::step::step;
use crate::{Square, Squares, compact_distance};

/// The squares whose distance from `from` is exactly `moves`. The set may be empty.
///
/// ```
/// use knight_moves::{Square, squares_at};
///
/// assert!(squares_at(Square::A1, 1).eq([Square::C2, Square::B3]));
/// assert!(squares_at(Square::A1, 6).eq([Square::H8]));
/// assert!(squares_at(Square::D4, 6).is_empty());
/// ```
pub const fn squares_at(from: Square, moves: u8) -> Squares {
    let mut bits = 0;
    let mut index = 0_usize;
    while let Some(square) = Square::from_index(index) {
        if compact_distance(from, square) == moves {
            bits |= square.bit();
        }
        index = index.wrapping_add(1);
    }
    Squares::from_bits(bits)
}

/// Every square that a shortest route from `from` to `to` can move to first.
///
/// The set is empty if `from` and `to` are the same square.
///
/// ```
/// use knight_moves::{Square, next_squares};
///
/// assert!(next_squares(Square::G1, Square::G5).eq([Square::F3, Square::H3]));
/// ```
pub const fn next_squares(from: Square, to: Square) -> Squares {
    let remaining = compact_distance(from, to);
    let mut bits = 0;
    let mut after = None;
    while let Some(square) = step(from, to, remaining, after) {
        bits |= square.bit();
        after = Some(square);
    }
    Squares::from_bits(bits)
}
