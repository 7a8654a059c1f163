//! The app on a BBC micro:bit v1 (nRF51822, Cortex-M0), over its USB serial port at 115200 baud.

#![no_std]
#![no_main]

#[cfg(feature = "qemu")]
mod qemu;
mod serial;

use knight_app::Poller;
use microbit::Board;
use microbit::hal::clocks::Clocks;
use microbit::hal::uart::{Baudrate, Parity, Uart};
use panic_halt as _;

use crate::serial::Serial;

#[cortex_m_rt::entry]
fn main() -> ! {
    let board = Board::take().unwrap();
    // The baud rate needs the crystal, which is more exact than the internal oscillator.
    let _clocks = Clocks::new(board.CLOCK).enable_ext_hfosc();

    #[cfg(feature = "qemu")]
    qemu::prepare(&board.UART0, board.TIMER0);

    let pins = board.uart.into();
    let uart = Uart::new(board.UART0, pins, Parity::EXCLUDED, Baudrate::BAUD115200);
    let mut serial = Serial(uart);
    let mut poller = Poller::default();
    loop {
        poller.poll(&mut serial);
    }
}
