//! The app on a chip that the example does not ship, fed from an interrupt: QEMU's LM3S6965, a
//! Cortex-M3 with a PL011.
//!
//! The porting test uses this as a board's `main.rs`. It links only if nothing in it can panic.

#![no_std]
#![no_main]

#[path = "../../../../app/examples/interrupt_uart.rs"]
mod interrupt_uart;

use core::panic::PanicInfo;
use core::ptr;

use cortex_m::peripheral::NVIC;
use knight_app::Lost;

// The registers of UART0, and their bits. QEMU's UART needs no other set-up.
const DATA: *mut u32 = ptr::with_exposed_provenance_mut(0x4000_C000);
const FLAGS: *mut u32 = ptr::with_exposed_provenance_mut(0x4000_C018);
const INTERRUPT_MASK: *mut u32 = ptr::with_exposed_provenance_mut(0x4000_C038);
const RECEIVER_EMPTY: u32 = 1 << 4;
const TRANSMITTER_FULL: u32 = 1 << 5;
const RECEIVE_INTERRUPT: u32 = 1 << 4;
const UART0_IRQ: u32 = 5;

#[cortex_m_rt::entry]
fn main() -> ! {
    // SAFETY: these are registers of the chip, and no critical section is open.
    unsafe {
        INTERRUPT_MASK.write_volatile(RECEIVE_INTERRUPT);
        (*NVIC::PTR).iser[0].write(1 << UART0_IRQ);
    }
    loop {
        if let Some(text) = interrupt_uart::next_reply() {
            write(&text);
        }
    }
}

/// With no peripheral access crate, every interrupt comes here.
#[cortex_m_rt::exception]
unsafe fn DefaultHandler(_: i16) {
    interrupt_uart::on_interrupt(read);
}

fn read() -> Option<Result<u8, Lost>> {
    // SAFETY: these are registers of the chip, and nothing else receives from the UART.
    let data =
        unsafe { (FLAGS.read_volatile() & RECEIVER_EMPTY == 0).then(|| DATA.read_volatile()) };
    // The bits above the byte are its error flags.
    data.map(|data| u8::try_from(data).or(Err(Lost)))
}

fn write(bytes: &[u8]) {
    for &byte in bytes {
        // SAFETY: these are registers of the chip, and nothing else sends through the UART.
        unsafe {
            while FLAGS.read_volatile() & TRANSMITTER_FULL != 0 {}
            DATA.write_volatile(byte.into());
        }
    }
}

unsafe extern "C" {
    safe fn a_panic_is_reachable() -> !;
}

#[panic_handler]
fn refuse_to_link(_: &PanicInfo<'_>) -> ! {
    a_panic_is_reachable()
}
