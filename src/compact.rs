//! The 64-byte table.
//!
//! A distance depends only on how many files and ranks apart the squares are, with one
//! exception: between a corner and its diagonal neighbour, both two-move routes leave the board.

use crate::{DISTANCES, Square};

/// Distances, indexed by `8 * ranks apart + files apart`.
pub(crate) static BY_OFFSET: [u8; 64] = include!(concat!(env!("OUT_DIR"), "/by_offset.rs"));

/// The offset of squares that are one rank and one file apart.
pub(crate) const DIAGONAL_NEIGHBOUR: u8 = 8 + 1;

/// The distance between a corner and its diagonal neighbour.
pub(crate) const CORNER_DIAGONAL: u8 = DISTANCES[Square::A1.index()][Square::B2.index()];

/// The same answer as [`distance`](crate::distance), from a table of 64 bytes instead of 4 KiB.
///
/// ```
/// use knight_moves::{Square, compact_distance};
///
/// assert_eq!(compact_distance(Square::B2, Square::C3), 2);
/// assert_eq!(compact_distance(Square::A1, Square::B2), 4);
/// ```
#[inline]
#[must_use]
pub const fn compact_distance(from: Square, to: Square) -> u8 {
    let files = from.file().abs_diff(to.file());
    let ranks = from.rank().abs_diff(to.rank());
    let offset = ranks.wrapping_mul(8).wrapping_add(files);
    if offset == DIAGONAL_NEIGHBOUR && (is_corner(from) || is_corner(to)) {
        CORNER_DIAGONAL
    } else {
        // The offset is always below 64, but without the `% 64` AVR keeps a bounds check.
        BY_OFFSET[offset as usize % 64]
    }
}

/// An index is three bits of rank, then three of file. In a corner, both groups are `000` or `111`.
/// The XOR compares each bit with the next, and the mask keeps only the comparisons within a group.
/// On a Cortex-M0 this takes less flash than a match on the four squares.
pub(crate) const fn is_corner(square: Square) -> bool {
    let index = square.index();
    (index ^ (index >> 1)) & 0b011_011 == 0
}

// The crate fails to compile unless the two tables agree on every pair.
const _: () = {
    let mut pair = 0;
    while pair < 64 * 64 {
        let (from, to) = (pair / 64, pair % 64);
        let compact = compact_distance(Square::ALL[from], Square::ALL[to]);
        assert!(compact == DISTANCES[from][to], "the two tables disagree");
        pair += 1;
    }
};
