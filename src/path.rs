//! One shortest route.

use core::fmt::{self, Write};
use core::iter::FusedIterator;
use core::ops::{Deref, Range};
use core::slice;

use crate::reach::{route_length, steps};
use crate::{MAX_DISTANCE, Square};

/// The longest route has one square more than it has moves.
pub(crate) const CAPACITY: usize = MAX_DISTANCE as usize + 1;

/// A shortest route from `from` to `to`: the first of [`paths`](crate::paths).
///
/// ```
/// use knight_moves::{Square, path};
///
/// assert_eq!(*path(Square::A1, Square::E1), [Square::A1, Square::C2, Square::E1]);
/// assert_eq!(*path(Square::A1, Square::A1), [Square::A1]);
/// ```
#[inline]
#[must_use]
pub fn path(from: Square, to: Square) -> Path {
    let mut path = Path::empty();
    let mut square = from;
    path.push(square);
    for left in (0..route_length(from, to)).rev() {
        square = match left {
            // The last move needs no lookup.
            0 => to,
            // There is always a step, but `unwrap` would link the panic handler.
            _ => steps(square, to, left).next().unwrap_or(to),
        };
        path.push(square);
    }
    path
}

/// A shortest route, including both its ends, stored in 8 bytes.
///
/// It dereferences to a slice of squares, and compares, orders and hashes as that slice does.
///
/// ```
/// use knight_moves::{Path, Square, path};
///
/// let route = path(Square::A1, Square::E1);
/// assert_eq!(route.to_string(), "a1 c2 e1");
/// assert_eq!(route[1], Square::C2);
/// assert!(route.into_iter().rev().eq([Square::E1, Square::C2, Square::A1]));
/// ```
#[derive(PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Path {
    squares: heapless::Vec<Square, CAPACITY, u8>,
}

impl Path {
    /// The number of moves, which is one less than the number of squares.
    ///
    /// ```
    /// use knight_moves::{Square, path};
    ///
    /// assert_eq!(path(Square::A1, Square::H8).moves(), 6);
    /// ```
    #[inline]
    #[must_use]
    #[expect(
        clippy::cast_possible_truncation,
        reason = "the length is stored as a `u8`"
    )]
    pub fn moves(&self) -> u8 {
        self.squares.len().wrapping_sub(1) as u8
    }

    /// The route of `moves` moves with which `squares` starts.
    #[inline]
    pub(crate) fn from_array(squares: [Square; CAPACITY], moves: u8) -> Self {
        let mut squares = heapless::Vec::from_array(squares);
        // Without LTO, `truncate` can link the panic handler.
        for _ in moves..MAX_DISTANCE {
            squares.pop();
        }
        Self { squares }
    }

    #[inline]
    pub(crate) const fn empty() -> Self {
        Self {
            squares: heapless::Vec::new(),
        }
    }

    #[inline]
    fn push(&mut self, square: Square) {
        // A shortest route always fits, and `unwrap` would link the panic handler.
        self.squares.push(square).ok();
    }
}

// A derived `Clone` would link `memcpy`, which on a Cortex-M0 is larger than all of `paths`.
impl Clone for Path {
    #[inline]
    fn clone(&self) -> Self {
        let mut copy = Self::empty();
        for &square in self {
            copy.push(square);
        }
        copy
    }
}

impl Deref for Path {
    type Target = [Square];

    #[inline]
    fn deref(&self) -> &[Square] {
        &self.squares
    }
}

impl AsRef<[Square]> for Path {
    #[inline]
    fn as_ref(&self) -> &[Square] {
        self
    }
}

impl fmt::Debug for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self).finish()
    }
}

/// The names with spaces between them, as in `a1 c2 e1`. A width is ignored.
impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (position, square) in self.iter().enumerate() {
            if position > 0 {
                f.write_char(' ')?;
            }
            for byte in square.to_ascii() {
                f.write_char(byte.into())?;
            }
        }
        Ok(())
    }
}

impl<'a> IntoIterator for &'a Path {
    type Item = &'a Square;
    type IntoIter = slice::Iter<'a, Square>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl IntoIterator for Path {
    type Item = Square;
    type IntoIter = PathIntoIter;

    #[inline]
    fn into_iter(self) -> PathIntoIter {
        PathIntoIter {
            positions: 0..self.moves().wrapping_add(1),
            path: self,
        }
    }
}

/// An iterator that owns a [`Path`] and yields its squares, from either end.
#[derive(Clone)]
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct PathIntoIter {
    path: Path,
    /// The positions in the path that are still to come.
    positions: Range<u8>,
}

impl Iterator for PathIntoIter {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        self.path.get(usize::from(self.positions.next()?)).copied()
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.positions.size_hint()
    }

    // With `overflow-checks`, the default `count` can link the panic handler.
    #[inline]
    fn count(self) -> usize {
        self.positions.len()
    }
}

impl DoubleEndedIterator for PathIntoIter {
    #[inline]
    fn next_back(&mut self) -> Option<Square> {
        self.path
            .get(usize::from(self.positions.next_back()?))
            .copied()
    }
}

impl ExactSizeIterator for PathIntoIter {}

impl FusedIterator for PathIntoIter {}

impl fmt::Debug for PathIntoIter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}
