//! Sets of squares.

mod iter;
mod operators;

use core::fmt;
use core::ops::BitOr;

use crate::Square;

pub use iter::SquaresIter;

/// A set of squares, stored in 8 bytes.
///
/// The set is a bitboard, with one [`Square::bit`] for each member. It is `Copy`, and iterating
/// over it never changes it.
///
/// ```
/// use knight_moves::{Square::*, Squares};
///
/// let mut pawns = Squares::new();
/// pawns.extend([D2, E2, F2]);
/// assert!(pawns.remove(&F2));
/// assert!(pawns.insert(F3));
///
/// assert!(!pawns.iter().any(|pawn| pawn.rank() == 7));
/// assert_eq!(pawns, Squares::from([D2, E2, F3]));
/// ```
///
/// `&` is the intersection, `|` the union and `-` the difference, and `&=`, `|=` and `-=` change a
/// set in place. The complement, `!`, gives the rest of the board. All of them take sets by value.
/// Other bitboard arithmetic goes through [`bits`](Self::bits) and [`from_bits`](Self::from_bits).
///
/// ```
/// use knight_moves::{Square::*, Squares, squares_at};
///
/// // The squares that both of two knights attack.
/// let (one, other) = (squares_at(B1, 1), squares_at(D1, 1));
/// assert_eq!(one & other, Squares::from([C3]));
///
/// // The free squares that either attacks, apart from those on the a-file.
/// let occupied = Squares::from([B2, D2, F2]);
/// let a_file = Squares::from_bits(0x0101_0101_0101_0101);
/// let mut targets = (one | other) - occupied;
/// targets &= !a_file;
/// assert_eq!(targets, Squares::from([C3, E3]));
/// ```
///
/// To test whether `a` is a subset of `b`, use `(a - b).is_empty()`. A set is not `Ord`, because
/// `a <= b` could be mistaken for that test. To sort sets, use [`bits`](Self::bits) as the key.
///
/// ```
/// use knight_moves::{Square::*, Squares};
///
/// let (corner, rooks) = (Squares::from([A1]), Squares::from([A1, H1]));
/// assert!((corner - rooks).is_empty());
/// assert!(!(rooks - corner).is_empty());
/// ```
///
/// Each byte of the bitboard is a rank, which suits the rows of an LED matrix:
///
/// ```
/// use knight_moves::{Square, Squares, path};
///
/// // Light a whole route. Row 0 is rank 1, and the lowest bit of a row is file a.
/// let route: Squares = path(Square::A1, Square::E1).into_iter().collect();
/// let rows = route.bits().to_le_bytes();
/// assert_eq!(rows, [0b0001_0001, 0b0000_0100, 0, 0, 0, 0, 0, 0]);
/// ```
///
/// A chess crate that numbers a1 as 0 and h1 as 7, as cozy-chess does, converts by index and bits:
///
/// ```
/// use knight_moves::{Square, squares_at};
///
/// let theirs = cozy_chess::Square::G1;
/// // Their index is always below 64, so the fallback is never used. Unlike `Square::ALL[index]`,
/// // this reads no table.
/// let ours = Square::from_index(theirs as usize).unwrap_or(Square::A1);
/// assert_eq!(cozy_chess::Square::index(ours.index()), theirs);
///
/// let attacks = cozy_chess::BitBoard(squares_at(ours, 1).bits());
/// assert_eq!(attacks, cozy_chess::get_knight_moves(theirs));
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[must_use]
pub struct Squares {
    bits: u64,
}

impl Squares {
    /// The empty set.
    #[inline]
    pub const fn new() -> Self {
        Self::from_bits(0)
    }

    /// The set with this bitboard. Every `u64` is a valid one.
    ///
    /// ```
    /// use knight_moves::{Square, Squares};
    ///
    /// assert_eq!(Squares::from_bits(0b101), Squares::from([Square::A1, Square::C1]));
    /// ```
    #[inline]
    pub const fn from_bits(bits: u64) -> Self {
        Self { bits }
    }

    /// The bitboard of the set.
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

    /// Whether `square` is in the set.
    ///
    /// ```
    /// use knight_moves::{Square, squares_at};
    ///
    /// let attacks = squares_at(Square::A1, 1);
    /// assert!(attacks.contains(&Square::C2));
    /// assert!(!attacks.contains(&Square::B2));
    /// ```
    #[inline]
    #[must_use]
    pub const fn contains(&self, square: &Square) -> bool {
        self.bits & square.bit() != 0
    }

    /// Adds `square`, and returns whether it was new to the set.
    #[inline]
    pub const fn insert(&mut self, square: Square) -> bool {
        let is_new = !self.contains(&square);
        self.bits |= square.bit();
        is_new
    }

    /// Removes `square`, and returns whether it was in the set.
    #[inline]
    pub const fn remove(&mut self, square: &Square) -> bool {
        let was_present = self.contains(square);
        self.bits &= !square.bit();
        was_present
    }

    /// The number of squares in the set.
    ///
    /// ```
    /// use knight_moves::{Square, squares_at};
    ///
    /// assert_eq!(squares_at(Square::D4, 1).len(), 8);
    /// ```
    #[inline]
    #[must_use]
    pub const fn len(&self) -> usize {
        self.bits.count_ones() as usize
    }

    /// Whether the set has no squares.
    ///
    /// ```
    /// use knight_moves::Squares;
    ///
    /// assert!(Squares::new().is_empty());
    /// ```
    #[inline]
    #[must_use]
    pub const fn is_empty(&self) -> bool {
        self.bits == 0
    }

    /// The square with the lowest index, or `None` if the set is empty.
    ///
    /// ```
    /// use knight_moves::{Square, Squares};
    ///
    /// assert_eq!(Squares::from([Square::A3, Square::D2]).first(), Some(Square::D2));
    /// ```
    #[inline]
    #[must_use]
    pub const fn first(&self) -> Option<Square> {
        // An empty bitboard has 64 trailing zeros, for which `from_index` returns `None`.
        Square::from_index(self.bits.trailing_zeros() as usize)
    }

    /// Removes and returns the square with the lowest index, or `None` if the set is empty.
    ///
    /// ```
    /// use knight_moves::{Square, Squares};
    ///
    /// let mut pending = Squares::from([Square::A3, Square::D2]);
    /// assert_eq!(pending.pop_first(), Some(Square::D2));
    /// assert_eq!(pending, Squares::from([Square::A3]));
    /// ```
    #[inline]
    pub const fn pop_first(&mut self) -> Option<Square> {
        let Some(first) = self.first() else {
            return None;
        };
        // This clears the lowest bit without a 64-bit shift, which is slow on small chips.
        self.bits &= self.bits.wrapping_sub(1);
        Some(first)
    }

    /// The squares in ascending order of index, so rank 1 comes before rank 2.
    ///
    /// The iterator holds a copy of the set, so a loop may change the original.
    ///
    /// ```
    /// use knight_moves::{Square::*, Squares};
    ///
    /// let mut pawns = Squares::from([A7, C8, H8]);
    /// for pawn in pawns.iter().filter(|pawn| pawn.rank() == 7) {
    ///     pawns.remove(&pawn);
    /// }
    /// assert_eq!(pawns, Squares::from([A7]));
    /// ```
    #[inline]
    pub const fn iter(&self) -> SquaresIter {
        SquaresIter::new(*self)
    }
}

impl<const N: usize> From<[Square; N]> for Squares {
    #[inline]
    fn from(squares: [Square; N]) -> Self {
        Self::from_iter(squares)
    }
}

impl FromIterator<Square> for Squares {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        let bits = squares.into_iter().map(Square::bit);
        Self::from_bits(bits.fold(0, BitOr::bitor))
    }
}

impl Extend<Square> for Squares {
    #[inline]
    fn extend<I: IntoIterator<Item = Square>>(&mut self, squares: I) {
        *self |= Self::from_iter(squares);
    }
}

impl fmt::Debug for Squares {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self).finish()
    }
}
