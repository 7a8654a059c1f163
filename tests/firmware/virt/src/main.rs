//! The app on QEMU's `virt` machine, an RV32 core with a 16550 UART.

#![no_std]
#![no_main]

use core::num::NonZeroUsize;

use panic_halt as _;
use uart_16550::{Config, Uart16550};

/// Where `virt` maps its UART, whose registers are one byte apart.
const UART_BASE: NonZeroUsize = NonZeroUsize::new(0x1000_0000).unwrap();
const UART_STRIDE: u8 = 1;

#[riscv_rt::entry]
fn main() -> ! {
    // SAFETY: there is a 16550 at this address, and nothing else uses it.
    let mut uart = unsafe { Uart16550::new_mmio_from_address(UART_BASE, UART_STRIDE) }.unwrap();
    uart.init(Config::default()).unwrap();
    // A 16550 can overrun, but this driver never reports it, so a sender must wait for each reply.
    // With no errors and no end to the input, `serve` does not return.
    loop {
        let Ok(()) = knight_app::serve(&mut uart);
    }
}
