//! Links only if no call at all can panic or allocate.

#![no_std]
#![no_main]

mod support;

use core::hint::black_box;

use knight_firmware::board;
use knight_moves::Square;
use support::{any_square, every_call, halt};

knight_firmware::entry!(prove);

fn prove() -> ! {
    // On the Uno, where the large table does not fit, this is the compact call.
    black_box((board::distance(any_square(), any_square()), Square::ALL));
    every_call::compute();
    every_call::format();
    halt()
}
