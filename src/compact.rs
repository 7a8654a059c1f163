//! The 64-byte table.
//!
//! A distance depends only on how many files and ranks lie between the squares, with one
//! exception: from a corner to its diagonal neighbour, both two-move routes leave the board.

use crate::{DISTANCES, Square};

/// Distances at `8 * ranks apart + files apart`.
static BY_OFFSET: [u8; 64] = include!(concat!(env!("OUT_DIR"), "/by_offset.rs"));

/// One rank and one file apart.
const DIAGONAL_NEIGHBOUR: u8 = 8 + 1;
const CORNER_DIAGONAL: u8 = DISTANCES[Square::A1.index()][Square::B2.index()];

/// The same as [`distance`](crate::distance), from a table of 64 bytes in place of 4 KiB.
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
    let offset = 8 * ranks + files;
    if offset == DIAGONAL_NEIGHBOUR && (is_corner(from) || is_corner(to)) {
        CORNER_DIAGONAL
    } else {
        // The `% 64` changes no value, but without it AVR keeps a bounds check.
        BY_OFFSET[offset as usize % 64]
    }
}

/// A corner's file and rank are each `000` or `111`: in neither do neighbouring bits differ.
const fn is_corner(square: Square) -> bool {
    let index = square as u8;
    (index ^ (index >> 1)) & 0b011_011 == 0
}

// The crate does not build unless the rule above holds for every pair.
const _: () = {
    let mut pair = 0;
    while pair < 64 * 64 {
        let (from, to) = (pair / 64, pair % 64);
        let compact = compact_distance(Square::ALL[from], Square::ALL[to]);
        assert!(compact == DISTANCES[from][to], "the two tables disagree");
        pair += 1;
    }
};
