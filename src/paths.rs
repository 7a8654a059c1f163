//! Every shortest route.

use core::iter::FusedIterator;

use crate::{Path, Square, path};

/// Each shortest route from `from` to `to`, once, in ascending order.
///
/// There is always at least one. The iterator is lazy: it works only one route ahead.
///
/// ```
/// use knight_moves::{Square, paths};
///
/// assert_eq!(paths(Square::A1, Square::H8).count(), 108);
/// ```
///
/// # Avoiding occupied squares
///
/// Filtering finds a route that is clear and as short as on an empty board. **A longer way
/// round is not found**: that would take a search, so `None` does not mean "unreachable".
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
/// // g1 e2 c3 e4 g5 is still open, but it is two moves longer.
/// let occupied = Square::F3.bit() | Square::H3.bit();
/// assert_eq!(clear_route(Square::G1, Square::G5, occupied), None);
/// ```
#[inline]
#[must_use]
pub fn paths(from: Square, to: Square) -> Paths {
    Paths {
        upcoming: path(from, to),
    }
}

/// The iterator that [`paths`] returns. It holds one route at a time, and changes it in place.
#[derive(Clone, Debug)]
pub struct Paths {
    /// Empty after the last route.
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
}

impl FusedIterator for Paths {}
