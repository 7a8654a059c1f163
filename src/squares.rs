//! Sets of squares.

use core::fmt;
use core::iter::FusedIterator;
use core::ops::BitOr;

use crate::step::step;
use crate::{Square, compact_distance};

/// The squares whose distance from `from` is exactly `moves`. The set may be empty.
///
/// ```
/// use knight_moves::{Square, squares_at};
///
/// assert!(squares_at(Square::A1, 1).eq([Square::C2, Square::B3]));
/// assert!(squares_at(Square::A1, 6).eq([Square::H8]));
/// assert_eq!(squares_at(Square::D4, 6).len(), 0);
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
    Squares { bits }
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
    Squares { bits }
}

/// A set of squares, and an iterator over them in ascending order.
///
/// The set is a bitboard, with one [`Square::bit`] for each member. Iterating removes squares, so
/// every other method sees only those that are still to come.
///
/// Each byte of the bitboard is a rank, which suits the rows of an LED matrix:
///
/// ```
/// use knight_moves::{Square, Squares, next_squares, path};
///
/// // Mask out the occupied squares to get the best moves that can be played.
/// let best = next_squares(Square::G1, Square::G5);
/// let occupied = Square::F3.bit();
/// let playable = Squares::from_bits(best.bits() & !occupied);
/// assert!(playable.contains(&Square::H3) && !playable.contains(&Square::F3));
///
/// // Light a whole route. Row 0 is rank 1, and the lowest bit of a row is file a.
/// let route: Squares = path(Square::A1, Square::E1).into_iter().collect();
/// let rows = route.bits().to_le_bytes();
/// assert_eq!(rows, [0b0001_0001, 0b0000_0100, 0, 0, 0, 0, 0, 0]);
/// ```
#[derive(Clone, PartialEq, Eq)]
#[must_use]
pub struct Squares {
    bits: u64,
}

impl Squares {
    /// The set with this bitboard. Every `u64` is a valid one.
    ///
    /// ```
    /// use knight_moves::{Square, Squares};
    ///
    /// assert!(Squares::from_bits(0b101).eq([Square::A1, Square::C1]));
    /// ```
    #[inline]
    pub const fn from_bits(bits: u64) -> Self {
        Self { bits }
    }

    /// The bitboard of the squares that are still to come.
    ///
    /// ```
    /// use knight_moves::{Square, squares_at};
    ///
    /// const FROM_A1: u64 = squares_at(Square::A1, 1).bits();
    /// assert_eq!(FROM_A1, Square::C2.bit() | Square::B3.bit());
    /// ```
    #[inline]
    #[must_use]
    pub const fn bits(&self) -> u64 {
        self.bits
    }

    /// Whether `square` is still to come.
    ///
    /// ```
    /// use knight_moves::{Square, squares_at};
    ///
    /// let mut squares = squares_at(Square::A1, 1);
    /// assert!(squares.contains(&Square::C2));
    /// assert_eq!(squares.next(), Some(Square::C2));
    /// assert!(!squares.contains(&Square::C2));
    /// ```
    #[inline]
    #[must_use]
    pub const fn contains(&self, square: &Square) -> bool {
        self.bits & square.bit() != 0
    }
}

impl Iterator for Squares {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        // An empty bitboard has 64 trailing zeros, for which `from_index` returns `None`.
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

impl FromIterator<Square> for Squares {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        let bits = squares.into_iter().map(Square::bit);
        Self::from_bits(bits.fold(0, BitOr::bitor))
    }
}

impl ExactSizeIterator for Squares {}

impl FusedIterator for Squares {}

impl fmt::Debug for Squares {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}
