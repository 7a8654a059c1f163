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
//! There are two tables of distances, and the linker keeps only those that a program reads.
//!
//! | call | table | suits |
//! |---|---|---|
//! | [`distance`] | 4 KiB | hosts, and chips such as Cortex-M and RV32 with that much flash to spare |
//! | [`compact_distance`] | 64 bytes | any chip, at a few dozen instructions a call |
//! | [`path()`], [`paths()`], [`next_squares`], [`squares_at`] | the same 64 bytes | any chip |
//!
//! - Firmware that shows routes has the small table already, so [`compact_distance`] adds no
//!   table there.
//! - On AVR, Rust keeps tables in RAM, so [`distance`] reads the small one too. All the calls above
//!   then take at most 80 bytes of static RAM together.
//! - [`Squares`] holds a `u64`, which is slow on small chips. [`path()`] and [`paths()`] use none.
//! - [`Square::to_ascii`] and [`Square::as_str`] name a square without linking `core::fmt`.
//!
//! # No panics
//!
//! No input makes a call panic, in any build. In the builds below, this crate's functions and the
//! trait methods that it implements do not even link the panic handler. The proof calls them all,
//! and its handler cannot be linked. It uses Rust 1.95, without debug assertions.
//!
//! | target | `opt-level` | LTO | `overflow-checks` |
//! |---|---|---|---|
//! | Cortex-M0 | `3` or `"s"` | any | on or off |
//! | Cortex-M0 | `"z"` | fat | on or off |
//! | RV32 and AVR | `"s"` | fat | off |
//!
//! Other builds may keep a check that can never fail: at `"z"`, thin LTO keeps one inside
//! `heapless`. Adapters from `core` that count, such as `enumerate`, bring their own overflow
//! checks. So does formatting, if you rebuild `core` with them.

#![no_std]
#![forbid(unsafe_code)]
#![deny(missing_docs)]
// With `overflow-checks`, a plain `+` can link the panic handler even if it never overflows.
// So all run-time arithmetic uses the wrapping methods.
#![deny(clippy::arithmetic_side_effects)]

mod compact;
mod path;
mod paths;
mod reach;
mod square;
mod squares;
mod step;
mod table;

pub use compact::compact_distance;
pub use path::{Path, PathIntoIter, path};
pub use paths::{Paths, paths};
pub use reach::{next_squares, squares_at};
pub use square::{InvalidSquare, Square};
pub use squares::Squares;
pub use table::{DISTANCES, MAX_DISTANCE, distance};

/// Runs the README's examples as tests.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
