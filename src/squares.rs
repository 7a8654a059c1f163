//! Sets of squares.

use core::fmt;
use core::iter::FusedIterator;

use crate::step::step;
use crate::{Square, compact_distance};

/// The squares that are exactly `moves` moves from `from`: none, if that is past the farthest.
///
/// ```
/// use knight_moves::{Square, squares_at};
///
/// assert!(squares_at(Square::A1, 1).eq([Square::C2, Square::B3]));
/// assert!(squares_at(Square::A1, 6).eq([Square::H8]));
/// assert_eq!(squares_at(Square::D4, 6).len(), 0);
/// ```
#[must_use]
pub const fn squares_at(from: Square, moves: u8) -> Squares {
    let mut bits = 0;
    let mut index = 0;
    while let Some(square) = Square::from_index(index) {
        if compact_distance(from, square) == moves {
            bits |= square.bit();
        }
        index += 1;
    }
    Squares { bits }
}

/// Every first move of a shortest route from `from` to `to`: none, if they are the same square.
///
/// ```
/// use knight_moves::{Square, next_squares};
///
/// assert!(next_squares(Square::G1, Square::G5).eq([Square::F3, Square::H3]));
/// ```
#[must_use]
pub const fn next_squares(from: Square, to: Square) -> Squares {
    let remaining = compact_distance(from, to);
    let mut bits = 0;
    let mut lowest = 0;
    while let Some(square) = step(from, to, remaining, lowest) {
        bits |= square.bit();
        lowest = square as u8 + 1;
    }
    Squares { bits }
}

/// An iterator over a set of squares, in ascending order.
///
/// [`squares_at`] and [`next_squares`] return it.
#[derive(Clone)]
pub struct Squares {
    bits: u64,
}

impl Squares {
    /// The squares still to come, as a bitboard: the sum of their [`Square::bit`]s.
    ///
    /// Each byte is a rank, which suits the rows of an LED matrix.
    ///
    /// ```
    /// use knight_moves::{Square, squares_at};
    ///
    /// const ROWS: [u8; 8] = squares_at(Square::A1, 1).bits().to_le_bytes();
    /// assert_eq!(ROWS, [0, 0b100, 0b010, 0, 0, 0, 0, 0]);
    /// ```
    #[inline]
    #[must_use]
    pub const fn bits(&self) -> u64 {
        self.bits
    }
}

impl Iterator for Squares {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        // An empty set has 64 trailing zeros, which is no square's index.
        let lowest = Square::from_index(self.bits.trailing_zeros() as usize)?;
        self.bits &= !lowest.bit();
        Some(lowest)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let length = self.bits.count_ones() as usize;
        (length, Some(length))
    }
}

impl ExactSizeIterator for Squares {}

impl FusedIterator for Squares {}

impl fmt::Debug for Squares {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}
