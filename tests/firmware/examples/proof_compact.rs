//! Links only if no call on the compact table can panic or allocate.

#![no_std]
#![no_main]

mod support;

knight_firmware::entry!(prove);

fn prove() -> ! {
    support::every_call::compute();
    support::halt()
}
