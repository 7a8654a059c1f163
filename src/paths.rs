//! Every shortest route.

use core::iter::FusedIterator;

use crate::{Path, Square, path};

/// Each shortest route from `from` to `to`, once, in ascending order.
///
/// There is always at least one. The iterator is lazy: it computes only one route ahead.
///
/// ```
/// use knight_moves::{Square, paths};
///
/// assert_eq!(paths(Square::A1, Square::H8).count(), 108);
/// ```
///
/// # Avoiding occupied squares
///
/// Filtering finds a clear route only if one is as short as on an empty board, so `None` here
/// does not mean that the square is unreachable.
///
/// ```
/// use knight_moves::{Path, Square, paths};
///
/// fn clear_route(from: Square, to: Square, occupied: u64) -> Option<Path> {
///     paths(from, to).find(|route| route[1..].iter().all(|square| occupied & square.bit() == 0))
/// }
///
/// let route = clear_route(Square::G1, Square::G5, Square::F3.bit()).unwrap();
/// assert_eq!(route.to_string(), "g1 h3 g5");
///
/// let occupied = Square::F3.bit() | Square::H3.bit();
/// assert_eq!(clear_route(Square::G1, Square::G5, occupied), None);
/// ```
///
/// # Finding a longer way round
///
/// That takes a search, which this crate leaves to you. A flood fill over
/// [`Squares`](crate::Squares) is short and needs no heap. This one spreads outward from the
/// destination, one move at a time, until it reaches a square that the knight can move to.
///
/// ```
/// use core::iter::successors;
/// use knight_moves::{Square, Square::*, Squares, squares_at};
///
/// fn next_move(knight: Square, to: Square, occupied: u64) -> Option<Square> {
///     let mut closed = occupied | knight.bit();
///     let mut frontier = Squares::from_bits(to.bit() & !closed);
///     while frontier.len() > 0 {
///         if let Some(next) = squares_at(knight, 1).find(|square| frontier.contains(square)) {
///             return Some(next);
///         }
///         closed |= frontier.bits();
///         let reached: Squares = frontier.flat_map(|square| squares_at(square, 1)).collect();
///         frontier = Squares::from_bits(reached.bits() & !closed);
///     }
///     None
/// }
///
/// let occupied = F3.bit() | H3.bit();
/// let route = successors(Some(G1), |&knight| next_move(knight, G5, occupied));
/// assert!(route.eq([G1, E2, C3, E4, G5]));
///
/// // With e2 occupied as well, the knight cannot move at all.
/// assert_eq!(next_move(G1, G5, occupied | E2.bit()), None);
/// ```
#[inline]
pub fn paths(from: Square, to: Square) -> Paths {
    Paths {
        upcoming: path(from, to),
    }
}

/// The iterator that [`paths`] returns. It stores only the next route.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct Paths {
    /// The route that `next` will return, or an empty one after the last.
    upcoming: Path,
}

impl Iterator for Paths {
    type Item = Path;

    #[inline]
    fn next(&mut self) -> Option<Path> {
        if self.upcoming.is_empty() {
            return None;
        }
        let route = self.upcoming.clone();
        self.upcoming.advance();
        Some(route)
    }

    /// Promises one route while any is left. Counting the rest would mean visiting them.
    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        if self.upcoming.is_empty() {
            (0, Some(0))
        } else {
            (1, None)
        }
    }
}

impl FusedIterator for Paths {}
