//! What the proofs and probes share.

#![allow(dead_code, reason = "each image uses a part")]

pub mod bfs;
pub mod calls;
pub mod every_call;
mod no_panic;

use core::hint::black_box;

use knight_moves::Square;

/// A square of which the optimiser knows nothing.
pub fn any_square() -> Square {
    black_box(Square::A1)
}

pub fn halt() -> ! {
    loop {
        black_box(());
    }
}
