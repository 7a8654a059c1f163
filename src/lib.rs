//! How few moves a knight needs between two squares of a chessboard, and which moves they are.
//!
//! The build script runs a breadth-first search from all 64 squares, so at run time every answer
//! is read from a table. The crate is `no_std` and has no `unsafe`. No call searches, allocates
//! or panics.
//!
//! ```
//! use knight_moves::{Square, distance, path, paths};
//!
//! let (from, to) = ("a1".parse()?, Square::H8);
//! assert_eq!(distance(from, to), 6);
//! assert_eq!(path(from, to).to_string(), "a1 c2 e1 g2 f4 g6 h8");
//! assert_eq!(paths(from, to).count(), 108);
//! # Ok::<(), knight_moves::InvalidSquare>(())
//! ```
//!
//! # Which call suits which chip
//!
//! Sets and routes read either two large tables or one small one. Only size and speed differ.
//!
//! | target | tables |
//! |---|---|
//! | firmware narrower than 64 bits, where `target_os` is `"none"` or `"nuttx"`, such as Cortex-M, RV32 and `wasm32v1-none` | small, or large with the Cargo feature `bitboards` |
//! | AVR | small, even with the feature |
//! | any other, including wasm32 in a browser or under WASI | large |
//!
//! Only a final program should turn `bitboards` on. Cargo unifies features, so a library that did
//! would spend the flash of every program that depends on it.
//!
//! The linker keeps only the tables that a program reads, and the calls share them. Each cell gives
//! the size of a call's tables, and the instructions that a Cortex-M0 takes at worst.
//!
//! | call | small | large |
//! |---|---|---|
//! | [`distance`] | 4 KiB; a few | the same |
//! | [`compact_distance`] | 64 bytes; a few dozen | the same |
//! | [`squares_at`] | 64 bytes; hundreds | 4 KiB; about a dozen |
//! | [`next_squares`] | 64 bytes; hundreds | 8 KiB; under two dozen |
//! | [`path()`] | 64 bytes; about a thousand | 8 KiB; a few hundred |
//! | all of [`paths()`] | 64 bytes; about 60,000 | 8 KiB; about 20,000 |
//!
//! - A formula can give the distance with no table. For the distance alone on a small chip like the
//!   Cortex-M0, it is smaller than `compact_distance`, and about as fast or faster.
//! - With the small table, `squares_at`, `next_squares` and all of `paths` take more instructions
//!   than a flood fill. If you need only some sets quickly,
//!   [a `const` table of your own](squares_at#a-table-of-your-own) can be smaller than the feature.
//! - A [`Path`] takes 8 bytes. A [`Paths`] takes at most 36 with the small table, and at most 64
//!   with the large ones.
//! - On AVR, Rust keeps tables in RAM, so [`distance`] reads the small one too. All the calls above
//!   then take at most 80 bytes of static RAM together.
//! - [`Square::to_ascii`] and [`Square::as_str`] name a square without linking `core::fmt`.
//!
//! # No panics
//!
//! No input makes a call panic, in any build. In the builds below, this crate's functions, its
//! trait methods and the recipes in these docs do not even link the panic handler. A test program
//! calls them all, with a handler that fails to link if anything can reach it. That program is
//! built with Rust 1.95, without debug assertions.
//!
//! | target | `opt-level` | LTO | `overflow-checks` |
//! |---|---|---|---|
//! | Cortex-M0 | `3` or `"s"` | any | on or off |
//! | Cortex-M0 | `"z"` | fat | on or off |
//! | Cortex-M0 with `bitboards` | `3`, `"s"` or `"z"` | fat, with one codegen unit | off |
//! | RV32 and AVR | `"s"` | fat | off |
//!
//! Other builds, such as `"z"` with thin LTO, may keep a check inside `heapless` that can never
//! fail. Adapters from `core` that count, such as `enumerate`, may bring their own overflow checks.
//! So may formatting, if you rebuild `core` with them.
//!
//! # Occupied squares
//!
//! The tables are for an empty board. [`paths()`] has a recipe that picks a shortest route that is
//! clear. Finding a longer way round takes a search, which this crate leaves to you.
//!
//! This flood fill needs no table and no heap. It spreads outward from the destination until it
//! reaches a square that the knight can move to. The knight lands on no square of the bitboard
//! `occupied`, except that it may end with a capture. The result is `None` if the knight has
//! arrived, or cannot get there. If there is a move, the number of loop iterations plus one is the
//! length of the whole route, so there is no need to flood again for each step.
//!
//! ```
//! use knight_moves::{Square, Squares};
//!
//! // Moves all the knights of a bitboard in all eight directions at once.
//! fn spread(knights: u64) -> u64 {
//!     // The masks keep a shift from wrapping around the side of the board.
//!     const A_TO_G: u64 = 0x7F7F_7F7F_7F7F_7F7F;
//!     const A_TO_F: u64 = 0x3F3F_3F3F_3F3F_3F3F;
//!     let one_file = (knights & A_TO_G) << 1 | (knights >> 1) & A_TO_G;
//!     let two_files = (knights & A_TO_F) << 2 | (knights >> 2) & A_TO_F;
//!     one_file << 16 | one_file >> 16 | two_files << 8 | two_files >> 8
//! }
//!
//! fn next_move(knight: Square, to: Square, occupied: u64) -> Option<Square> {
//!     let moves = spread(knight.bit());
//!     let mut open = !(occupied | knight.bit());
//!     let mut frontier = to.bit() & !knight.bit();
//!     while frontier != 0 && frontier & moves == 0 {
//!         open &= !frontier;
//!         frontier = spread(frontier) & open;
//!     }
//!     Squares::from_bits(frontier & moves).first()
//! }
//!
//! use Square::*;
//! let occupied = F3.bit() | H3.bit();
//! let route = core::iter::successors(Some(G1), |&knight| next_move(knight, G5, occupied));
//! assert!(route.eq([G1, E2, C3, E4, G5]));
//! assert_eq!(next_move(G1, G5, occupied | E2.bit()), None);
//! assert_eq!(next_move(C3, D5, C3.bit() | D5.bit()), Some(D5));
//! ```

#![no_std]
#![forbid(unsafe_code)]
#![deny(missing_docs, unreachable_pub)]
// With `overflow-checks`, a plain `+` can link the panic handler even if it never overflows.
// So all run-time arithmetic uses the wrapping methods.
#![deny(clippy::arithmetic_side_effects)]

mod compact;
mod path;
mod paths;
mod reach;
mod square;
mod squares;
mod table;

pub use compact::compact_distance;
pub use path::{Path, PathIntoIter, path};
pub use paths::{Paths, paths};
pub use reach::{next_squares, squares_at};
pub use square::{InvalidSquare, Square};
pub use squares::{Squares, SquaresIter};
pub use table::{DISTANCES, MAX_DISTANCE, distance};

/// Runs the README's examples as tests.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
