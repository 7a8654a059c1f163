//! The app on a chip that the example does not ship: QEMU's LM3S6965, a Cortex-M3 with a PL011.
//!
//! The porting test uses this as a board's `main.rs`. QEMU's UART needs no set-up, and never fails.

#![no_std]
#![no_main]

use core::panic::PanicInfo;
use core::ptr;

use knight_app::{App, GREETING};

// The data and flag registers of UART0, and their bits.
const DATA: *mut u32 = ptr::with_exposed_provenance_mut(0x4000_C000);
const FLAGS: *mut u32 = ptr::with_exposed_provenance_mut(0x4000_C018);
const RECEIVER_EMPTY: u32 = 1 << 4;
const TRANSMITTER_FULL: u32 = 1 << 5;

#[cortex_m_rt::entry]
fn main() -> ! {
    let mut app = App::new();
    write(GREETING);
    loop {
        write(app.receive(read()).unwrap_or_default());
    }
}

fn read() -> u8 {
    // SAFETY: these are registers of the chip, and nothing else uses the UART.
    unsafe {
        while FLAGS.read_volatile() & RECEIVER_EMPTY != 0 {}
        DATA.read_volatile().to_le_bytes()[0]
    }
}

fn write(bytes: &[u8]) {
    for &byte in bytes {
        // SAFETY: as in `read`.
        unsafe {
            while FLAGS.read_volatile() & TRANSMITTER_FULL != 0 {}
            DATA.write_volatile(byte.into());
        }
    }
}

#[panic_handler]
fn halt(_: &PanicInfo<'_>) -> ! {
    loop {}
}
