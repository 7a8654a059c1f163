//! The rivals of `distance` and `compact_distance`: a formula in two forms, which needs no table.
//!
//! Between a corner and its diagonal neighbour the distance is 4. Every other distance follows from
//! the squared length of the trip, `files² + ranks²`:
//!
//! | squared length | distance |
//! |---|---|
//! | odd | 1 for 5; 5 from 49 up; otherwise 3 |
//! | even | 0 for 0; 6 for 98; 4 for 8, and for the rest above 20; otherwise 2 |
//!
//! `tests/rival.rs` checks both forms against the library, the benchmark times them, and the
//! firmware checks measure them.

use knight_moves::Square;

/// A tree of comparisons. On a Cortex-M0 this form takes fewer instructions.
#[inline]
pub fn tree(from: Square, to: Square) -> u8 {
    let squared = squared_length(from, to);
    if squared == 2 && (is_corner(from) || is_corner(to)) {
        4
    } else if squared % 2 == 1 {
        match squared {
            5 => 1,
            49.. => 5,
            _ => 3,
        }
    } else {
        match squared {
            0 => 0,
            98 => 6,
            8 | 21.. => 4,
            _ => 2,
        }
    }
}

/// A sum of comparisons, with a branch for the corners alone. This form is smaller, and it is
/// faster on a processor that pays for mispredicted branches.
#[inline]
pub fn sum(from: Square, to: Square) -> u8 {
    let squared = squared_length(from, to);
    if squared == 2 && (is_corner(from) || is_corner(to)) {
        return 4;
    }
    // The distance has the parity of `squared`, and each true comparison adds two moves.
    // The first two compare an even `squared` with 0 and 20, and an odd one with 5 and 48.
    let odd = squared % 2;
    let pairs_of_moves = u8::from(squared != 5 * odd)
        + u8::from(squared > 20 + 28 * odd)
        + u8::from(squared == 8)
        + u8::from(squared == 98);
    u8::from(odd == 1) + 2 * pairs_of_moves
}

/// On a Cortex-M0, whole words take fewer instructions than bytes. An 8-bit chip would want bytes.
#[inline]
fn squared_length(from: Square, to: Square) -> u32 {
    let (from, to) = (from as i32, to as i32);
    let (files, ranks) = (from % 8 - to % 8, from / 8 - to / 8);
    (files * files + ranks * ranks).cast_unsigned()
}

/// The same test as the library's, which is private. `src/compact.rs` explains it.
#[inline]
fn is_corner(square: Square) -> bool {
    let index = square.index();
    (index ^ (index >> 1)) & 0b011_011 == 0
}
