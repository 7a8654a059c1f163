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
//! There are two tables, and the linker keeps only those that a program reads.
//!
//! | call | table | suits |
//! |---|---|---|
//! | [`distance`] | 4 KiB | hosts, and chips such as Cortex-M and RV32 with that much flash to spare |
//! | [`compact_distance`] | 64 bytes | any chip, at a few dozen instructions a call |
//! | [`path()`], [`paths()`], [`next_squares`], [`squares_at`] | the same 64 bytes | any chip |
//!
//! - Firmware that shows routes has the small table already, so [`compact_distance`] is the
//!   cheap choice there.
//! - On AVR, Rust keeps tables in RAM. [`distance`] does not link on an Arduino Uno, which has
//!   2 KiB; the other calls in the table together take at most 80 bytes of static RAM.
//! - [`Squares`] holds a `u64`, which is slow on small chips. Routes use none.
//! - [`Square::to_ascii`] names a square without linking `core::fmt`.
//!
//! In an optimised build without debug assertions, no call links the panic handler.

#![no_std]
#![forbid(unsafe_code)]
#![deny(missing_docs)]

mod compact;
mod path;
mod paths;
mod square;
mod squares;
mod step;
mod table;

pub use compact::compact_distance;
pub use path::{Path, PathIntoIter, path};
pub use paths::{Paths, paths};
pub use square::{InvalidSquare, Square};
pub use squares::{Squares, next_squares, squares_at};
pub use table::{DISTANCES, MAX_DISTANCE, distance};

/// Runs the README's examples as tests.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
