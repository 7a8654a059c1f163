//! Iterating over a set of squares.

use core::fmt;
use core::iter::FusedIterator;

use super::Squares;
use crate::Square;

/// An iterator over a copy of a [`Squares`], in ascending order.
///
/// [`Squares::iter`] returns it. It is not `Copy`, because a loop or an adapter would then silently
/// advance a copy, and leave the original where it was.
///
/// It is double-ended, so `rev` gives descending order:
///
/// ```
/// use knight_moves::{Square::*, Squares};
///
/// assert!(Squares::from([A1, B3, H8]).iter().rev().eq([H8, B3, A1]));
/// ```
#[derive(Clone)]
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct SquaresIter {
    remaining: Squares,
}

impl SquaresIter {
    #[inline]
    pub(super) const fn new(set: Squares) -> Self {
        Self { remaining: set }
    }
}

impl Iterator for SquaresIter {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        self.remaining.pop_first()
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.remaining.len();
        (len, Some(len))
    }

    // With `overflow-checks`, the default `count` can link the panic handler.
    #[inline]
    fn count(self) -> usize {
        self.remaining.len()
    }

    // The default `last` visits every square, and Clippy would flag its callers for that.
    #[inline]
    fn last(mut self) -> Option<Square> {
        self.next_back()
    }
}

impl DoubleEndedIterator for SquaresIter {
    #[inline]
    fn next_back(&mut self) -> Option<Square> {
        let highest = Square::from_index(self.remaining.bits().checked_ilog2()? as usize)?;
        self.remaining.remove(&highest);
        Some(highest)
    }
}

impl ExactSizeIterator for SquaresIter {}

impl FusedIterator for SquaresIter {}

impl fmt::Debug for SquaresIter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.remaining.fmt(f)
    }
}

impl IntoIterator for Squares {
    type Item = Square;
    type IntoIter = SquaresIter;

    #[inline]
    fn into_iter(self) -> SquaresIter {
        self.iter()
    }
}

impl IntoIterator for &Squares {
    type Item = Square;
    type IntoIter = SquaresIter;

    #[inline]
    fn into_iter(self) -> SquaresIter {
        self.iter()
    }
}
