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
//! - On AVR, Rust keeps tables in RAM. [`distance`] does not link on an Arduino Uno, which has
//!   2 KiB. The other calls above take at most 80 bytes of static RAM together.
//! - [`Squares`] holds a `u64`, which is slow on small chips. [`path()`] and [`paths()`] use none.
//! - [`Square::to_ascii`] and [`Square::as_str`] name a square without linking `core::fmt`.
//!
//! # No panics
//!
//! No input makes a call panic, in any build. In the builds below the panic handler is not even
//! linked. The proof is a program that makes every call, `Display` and `Debug` included. Its panic
//! handler calls an undefined symbol, so it links only if nothing can reach that handler. It is
//! built with Rust 1.95, without debug assertions.
//!
//! | target | `opt-level` | LTO | `overflow-checks` |
//! |---|---|---|---|
//! | Cortex-M0 | `3` or `"s"` | on or off | on or off |
//! | Cortex-M0 | `"z"` | on | on or off |
//! | RV32, and AVR without [`distance`] | `"s"` | on | off |
//!
//! Other builds may keep a check that can never fail, and the panic handler with it. The Cortex-M0
//! and RV32 rows assume rustup's prebuilt `core`: if you rebuild `core` with overflow checks, its
//! formatting code links the handler.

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
