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
/// The two recipes below take a bitboard of occupied squares, on which the knight must not land.
/// Both let the destination be occupied, so a route may end in a capture. Neither links the panic
/// handler in the [builds that are proved](crate#no-panics).
///
/// The first picks a shortest route that is clear. If all the shortest routes are blocked, it
/// returns `None`, although a longer one may be clear.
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
///
/// # Finding a longer way round
///
/// That takes a search, which this crate leaves to you. This flood fill needs no heap. It spreads
/// outward from the destination, one move at a time, until it reaches a square that the knight can
/// move to. It returns `None` if the knight has arrived, or cannot get there.
///
/// Its table of moves follows this crate's own idea, and is computed once, at compile time. The
/// table takes 512 bytes of flash, and on AVR as much RAM. With it, flooding the whole board
/// takes under 4,000 instructions on a Cortex-M0.
///
/// ```
/// use knight_moves::{Square, Squares, squares_at};
///
/// // Where a knight can move from each square, worked out by the compiler.
/// static MOVES: [Squares; 64] = const {
///     let mut moves = [const { Squares::from_bits(0) }; 64];
///     let mut index = 0;
///     while index < 64 {
///         moves[index] = squares_at(Square::ALL[index], 1);
///         index += 1;
///     }
///     moves
/// };
///
/// fn next_move(knight: Square, to: Square, occupied: u64) -> Option<Square> {
///     let mut open = Squares::from_bits(!(occupied | knight.bit()));
///     let mut frontier = Squares::from_bits(to.bit() & !knight.bit());
///     while !frontier.is_empty() {
///         if let Some(next) = (&frontier & &MOVES[knight.index()]).next() {
///             return Some(next);
///         }
///         open = &open - &frontier;
///         let mut reached = Squares::default();
///         for square in frontier {
///             reached = &reached | &MOVES[square.index()];
///         }
///         frontier = &reached & &open;
///     }
///     None
/// }
///
/// use Square::*;
/// let occupied = F3.bit() | H3.bit();
/// let route = core::iter::successors(Some(G1), |&knight| next_move(knight, G5, occupied));
/// assert!(route.eq([G1, E2, C3, E4, G5]));
///
/// // With e2 occupied as well, the knight cannot move at all.
/// assert_eq!(next_move(G1, G5, occupied | E2.bit()), None);
///
/// // It can capture a pawn on d5.
/// assert_eq!(next_move(C3, D5, C3.bit() | D5.bit()), Some(D5));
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

    // With `overflow-checks`, the default `count` would link the panic handler.
    #[inline]
    fn count(self) -> usize {
        self.fold(0, |count, _| count.wrapping_add(1))
    }
}

impl FusedIterator for Paths {}
