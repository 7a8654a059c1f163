//! How few moves a knight needs between two squares of a chessboard.

#![no_std]
#![forbid(unsafe_code)]
#![deny(missing_docs)]

mod square;
mod table;

pub use square::{InvalidSquare, Square};
pub use table::{DISTANCES, MAX_DISTANCE, distance};
