//! The app on QEMU's `virt` machine, an RV32 core with a 16550 UART.

#![no_std]
#![no_main]

mod serial;

use core::num::NonZeroUsize;

use knight_app::Poller;
use panic_halt as _;
use uart_16550::{Config, Uart16550};

use crate::serial::Serial;

/// Where `virt` maps its UART, whose registers are one byte apart.
const UART_BASE: NonZeroUsize = NonZeroUsize::new(0x1000_0000).unwrap();
const UART_STRIDE: u8 = 1;

#[riscv_rt::entry]
fn main() -> ! {
    // SAFETY: there is a 16550 at this address, and nothing else uses it.
    let mut uart = unsafe { Uart16550::new_mmio_from_address(UART_BASE, UART_STRIDE) }.unwrap();
    uart.init(Config::default()).unwrap();
    let mut serial = Serial(uart);
    let mut poller = Poller::default();
    loop {
        poller.poll(&mut serial);
    }
}
