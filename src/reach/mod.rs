//! Where a knight can go: sets of squares, and the steps of which routes are made.
//!
//! Two modules give the same answers from different tables. `build.rs` says which suits the target.

#[cfg(any(test, large_tables))]
mod bitboards;
#[cfg(any(test, not(large_tables)))]
mod offsets;
#[cfg(test)]
mod tests;

// Routes take their length from `route_length`, so that a small chip links no table of 4 KiB.
#[cfg(not(large_tables))]
pub(crate) use crate::compact_distance as route_length;
#[cfg(large_tables)]
pub(crate) use crate::distance as route_length;

#[cfg(large_tables)]
use bitboards as lookup;
#[cfg(not(large_tables))]
use offsets as lookup;

// `steps(from, to, left)` yields the best moves from `from` to `to`, in ascending order. `left` is
// one less than the distance, which a route knows without looking it up.
pub(crate) use lookup::{Steps, steps};

use crate::{Square, Squares};

/// The squares whose distance from `from` is exactly `moves`. The set may be empty.
///
/// ```
/// use knight_moves::{Square::*, Squares, squares_at};
///
/// assert_eq!(squares_at(A1, 1), Squares::from([B3, C2]));
/// assert_eq!(squares_at(A1, 6), Squares::from([H8]));
/// assert!(squares_at(D4, 6).is_empty());
/// ```
///
/// # A table of your own
///
/// Without [the large tables](crate#which-call-suits-which-chip), this call takes hundreds of
/// instructions. If you need only some sets quickly, let the compiler make the calls. This table
/// takes 512 bytes of flash, and on AVR as much RAM.
///
/// ```
/// use knight_moves::{Square, Squares, squares_at};
///
/// fn attacks(knight: Square) -> Squares {
///     static TABLE: [u64; 64] = {
///         let mut table = [0; 64];
///         let mut index = 0;
///         while index < 64 {
///             table[index] = squares_at(Square::ALL[index], 1).bits();
///             index += 1;
///         }
///         table
///     };
///     Squares::from_bits(TABLE[knight.index()])
/// }
///
/// assert_eq!(attacks(Square::A1), Squares::from([Square::B3, Square::C2]));
/// ```
#[inline]
pub const fn squares_at(from: Square, moves: u8) -> Squares {
    lookup::squares_at(from, moves)
}

/// Every square that a shortest route from `from` to `to` can move to first.
///
/// The set is empty if `from` and `to` are the same square.
///
/// ```
/// use knight_moves::{Square::*, Squares, next_squares};
///
/// assert_eq!(next_squares(G1, G5), Squares::from([F3, H3]));
/// ```
///
/// These are the best moves on an empty board. Removing the occupied squares does not leave the
/// best moves on a crowded one, as a route may be blocked further on. That takes
/// [a search](crate#occupied-squares).
#[inline]
pub const fn next_squares(from: Square, to: Square) -> Squares {
    lookup::next_squares(from, to)
}
