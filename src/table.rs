//! The 4 KiB table of every distance.

use crate::{Square, compact_distance};

/// Every distance, as `DISTANCES[from][to]` with the indices of [`Square::index`].
///
/// This is for `const` contexts, such as deriving a table of your own. At run time call
/// [`distance`] instead. A `const` is copied to each place that uses it, so every crate that
/// indexes this one can get its own 4 KiB, and a debug build may copy it onto the stack.
///
/// ```
/// use knight_moves::{DISTANCES, Square};
///
/// // Only these 64 bytes reach the program.
/// static FROM_G1: [u8; 64] = DISTANCES[Square::G1.index()];
/// assert_eq!(FROM_G1[Square::F3.index()], 1);
/// ```
pub const DISTANCES: [[u8; 64]; 64] = include!(concat!(env!("OUT_DIR"), "/distances.rs"));

/// The greatest distance between any two squares.
///
/// ```
/// use knight_moves::{MAX_DISTANCE, Square, distance};
///
/// assert_eq!(distance(Square::A8, Square::H1), MAX_DISTANCE);
/// ```
pub const MAX_DISTANCE: u8 = include!(concat!(env!("OUT_DIR"), "/max_distance.rs"));

/// A `static` has one address, so every inlined [`distance`] in a program shares this copy.
static TABLE: [[u8; 64]; 64] = DISTANCES;

/// The fewest moves that take a knight from `from` to `to`: one load from a 4 KiB table.
///
/// On AVR, where that table would take RAM, this calls [`compact_distance`] instead.
///
/// ```
/// use knight_moves::{Square, distance};
///
/// assert_eq!(distance(Square::E2, Square::E4), 2);
///
/// const ACROSS: u8 = distance(Square::A1, Square::H8);
/// assert_eq!(ACROSS, 6);
/// ```
#[inline]
#[must_use]
pub const fn distance(from: Square, to: Square) -> u8 {
    if cfg!(target_arch = "avr") {
        compact_distance(from, to)
    } else {
        TABLE[from.index()][to.index()]
    }
}
