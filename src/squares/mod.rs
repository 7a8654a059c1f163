//! Sets of squares.

mod operators;

use core::fmt;
use core::iter::FusedIterator;
use core::ops::BitOr;

use crate::Square;

/// A set of squares, and an iterator over them in ascending order.
///
/// The set is a bitboard, with one [`Square::bit`] for each member. Iterating removes squares, so
/// every other method sees only those that are still to come. Iterate over `&set` to keep them.
/// The type is not `Copy`, because a loop or an adapter would then silently advance a copy, and
/// leave the original where it was.
///
/// `&` is the intersection, `|` the union and `-` the difference, of two sets or two references.
/// Other bitboard arithmetic goes through [`bits`](Self::bits) and [`from_bits`](Self::from_bits).
///
/// ```
/// use knight_moves::{Square::*, Squares, squares_at};
///
/// // The free squares that a knight attacks.
/// let occupied = Squares::from_iter([E2, F3]);
/// assert!((squares_at(G1, 1) - occupied).eq([H3]));
///
/// // The squares that both of two knights attack, and those that either does.
/// let (one, other) = (squares_at(B1, 1), squares_at(D1, 1));
/// assert!((&one & &other).eq([C3]));
/// assert_eq!((one | other).len(), 6);
/// ```
///
/// A set can be changed in place by its methods, and by `&=`, `|=` and `-=`. The complement, `!`,
/// gives the rest of the board. These four operators take a value or a reference.
///
/// ```
/// use knight_moves::{Square::*, Squares, squares_at};
///
/// let mut pawns = Squares::default();
/// pawns.extend([D2, E2, F2]);
/// assert!(pawns.remove(&F2));
/// assert!(pawns.insert(F3));
///
/// // The free squares that the knights on b1 and g1 attack, apart from those on the h-file.
/// let h_file = Squares::from_bits(0x8080_8080_8080_8080);
/// let mut targets = squares_at(B1, 1);
/// targets |= squares_at(G1, 1);
/// targets -= &pawns;
/// targets &= !h_file;
/// assert!(targets.eq([A3, C3]));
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
#[derive(Clone, Default, PartialEq, Eq, Hash)]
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

    /// How many squares are still to come.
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

    /// Whether no square is still to come.
    ///
    /// ```
    /// use knight_moves::Squares;
    ///
    /// assert!(Squares::default().is_empty());
    /// ```
    #[inline]
    #[must_use]
    pub const fn is_empty(&self) -> bool {
        self.bits == 0
    }
}

impl Iterator for Squares {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        // An empty bitboard has 64 trailing zeros, for which `from_index` returns `None`.
        let lowest = Square::from_index(self.bits.trailing_zeros() as usize)?;
        // This clears the lowest bit without a 64-bit shift, which is slow on small chips.
        self.bits &= self.bits.wrapping_sub(1);
        Some(lowest)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.len(), Some(self.len()))
    }

    // With `overflow-checks`, the default `count` can link the panic handler.
    #[inline]
    fn count(self) -> usize {
        self.len()
    }
}

/// Iterates over a copy, so the set keeps its squares.
#[expect(clippy::into_iter_without_iter, reason = "`clone` serves as `iter`")]
impl IntoIterator for &Squares {
    type Item = Square;
    type IntoIter = Squares;

    #[inline]
    fn into_iter(self) -> Squares {
        self.clone()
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

impl ExactSizeIterator for Squares {}

impl FusedIterator for Squares {}

impl fmt::Debug for Squares {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self).finish()
    }
}
