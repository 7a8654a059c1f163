//! The least image that makes one call. It is measured, and never run.

#![no_std]
#![no_main]

mod support;

use core::hint::black_box;

use support::calls::{Call, measured_call};
use support::{any_square, halt};

knight_firmware::entry!(call_once);

fn call_once() -> ! {
    let call: Call = black_box(measured_call);
    black_box(call(any_square(), any_square()));
    halt()
}
