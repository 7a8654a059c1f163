//! Every shortest route.

use core::fmt;
use core::iter::FusedIterator;

use crate::path::CAPACITY;
use crate::reach::{Steps, route_length, steps};
use crate::{Path, Square};

/// Each shortest route from `from` to `to`, once, in ascending order.
///
/// Routes compare square by square, and squares by index, so one through d2 comes before one
/// through a3. For alphabetical order, `sort` the routes as strings.
///
/// There is always at least one. The iterator is lazy: it builds each route when asked for it.
///
/// ```
/// use knight_moves::{Square, paths};
///
/// assert_eq!(paths(Square::A1, Square::H8).count(), 108);
/// ```
///
/// # A route that is clear
///
/// This recipe picks a shortest route that lands on no square of the bitboard `occupied`, except
/// that it may end in a capture. If all the shortest routes are blocked it returns `None`, although
/// [a longer one](crate#occupied-squares) may be clear.
///
/// ```
/// use knight_moves::{Path, Square, paths};
///
/// fn clear_route(from: Square, to: Square, occupied: u64) -> Option<Path> {
///     let blocked = occupied & !(from.bit() | to.bit());
///     paths(from, to).find(|route| route.iter().all(|square| blocked & square.bit() == 0))
/// }
///
/// let route = clear_route(Square::G1, Square::G5, Square::F3.bit()).unwrap();
/// assert_eq!(route.to_string(), "g1 h3 g5");
///
/// let occupied = Square::F3.bit() | Square::H3.bit();
/// assert_eq!(clear_route(Square::G1, Square::G5, occupied), None);
/// ```
#[inline]
pub fn paths(from: Square, to: Square) -> Paths {
    Paths {
        route: [to; CAPACITY],
        moves: route_length(from, to),
        untried: heapless::Vec::new(),
        fork: Some(from),
    }
}

/// The iterator that [`paths`] returns.
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct Paths {
    /// The latest route, padded with its destination.
    route: [Square; CAPACITY],
    moves: u8,
    /// A stack of the other choices for each move up to the fork. The last move has no others.
    // With a `u8` length like that of `Path`, `opt-level = "z"` keeps an overflow check in `pop`.
    untried: heapless::Vec<Steps, { CAPACITY - 2 }>,
    /// The first square in which the next route differs from the latest, if there is a next route.
    fork: Option<Square>,
}

impl Paths {
    /// Backtracks to the latest move that has another choice, and takes that choice.
    #[inline]
    fn next_fork(&mut self) -> Option<Square> {
        loop {
            if let Some(square) = self.untried.last_mut()?.next() {
                return Some(square);
            }
            self.untried.pop();
        }
    }
}

// At `opt-level = "z"` with `overflow-checks`, a derived `Clone` would link the panic handler.
impl Clone for Paths {
    #[inline]
    fn clone(&self) -> Self {
        let mut untried = heapless::Vec::new();
        for choices in &self.untried {
            untried.push(choices.clone()).ok();
        }
        Self { untried, ..*self }
    }
}

impl Iterator for Paths {
    type Item = Path;

    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "a route is short")]
    fn next(&mut self) -> Option<Path> {
        let mut square = self.fork?;
        let [.., to] = self.route;
        // The table picks every step, so there are no dead ends, and a route always fits. Nothing
        // below can fail, but `unwrap` or indexing would link the panic handler.
        *self.route.get_mut(self.untried.len())? = square;
        for left in (1..self.moves.wrapping_sub(self.untried.len() as u8)).rev() {
            let mut choices = steps(square, to, left);
            square = choices.next()?;
            self.untried.push(choices).ok()?;
            *self.route.get_mut(self.untried.len())? = square;
        }
        self.fork = self.next_fork();
        Some(Path::from_array(self.route, self.moves))
    }

    /// Promises one route while any is left. Counting the rest would mean visiting them.
    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        match self.fork {
            Some(_) => (1, None),
            None => (0, Some(0)),
        }
    }

    // With `overflow-checks`, the default `count` would link the panic handler.
    #[inline]
    fn count(self) -> usize {
        self.fold(0, |count, _| count.wrapping_add(1))
    }
}

impl FusedIterator for Paths {}

/// Shows the route that comes next, which is empty after the last.
impl fmt::Debug for Paths {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let upcoming = self.clone().next().unwrap_or(Path::empty());
        f.debug_struct("Paths")
            .field("upcoming", &upcoming)
            .finish()
    }
}
