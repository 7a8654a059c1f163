//! How few moves a knight needs between two squares of a chessboard.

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
