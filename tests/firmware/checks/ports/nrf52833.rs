//! The app on a micro:bit v2, through nrf52833-hal and the example `split_uart`.
//!
//! Use this as the `main.rs` of `microbit`, and replace that board's HAL with `nrf52833-hal` from
//! the `Cargo.toml` beside this file. For another board with this chip, change the two pins.
//!
//! The porting test lints and links this. It has never run.

#![no_std]
#![no_main]

#[path = "../../app/examples/split_uart.rs"]
mod split_uart;

use knight_app::Poller;
use nrf52833_hal::gpio::{Level, p0, p1};
use nrf52833_hal::uarte::{Baudrate, Parity, Pins, Uarte};
use nrf52833_hal::{Clocks, pac};
use panic_halt as _;

#[cortex_m_rt::entry]
fn main() -> ! {
    let chip = pac::Peripherals::take().unwrap();
    let _clocks = Clocks::new(chip.CLOCK).enable_ext_hfosc();
    let (port0, port1) = (p0::Parts::new(chip.P0), p1::Parts::new(chip.P1));
    let pins = Pins {
        rxd: port1.p1_08.into_floating_input().degrade(),
        txd: port0.p0_06.into_push_pull_output(Level::High).degrade(),
        cts: None,
        rts: None,
    };
    let uarte = Uarte::new(chip.UARTE0, pins, Parity::EXCLUDED, Baudrate::BAUD115200);

    // The buffers are one byte long, as the HAL panics on a write that does not fill `tx_buffer`.
    let [tx_buffer, rx_buffer] = cortex_m::singleton!(: [[u8; 1]; 2] = [[0]; 2]).unwrap();
    let (tx, rx) = uarte.split(tx_buffer, rx_buffer).unwrap();
    let take_loss = || {
        // SAFETY: the UARTE is ours, and its driver never touches this register.
        let errorsrc = unsafe { &(*pac::UARTE0::ptr()).errorsrc };
        let errors = errorsrc.read().bits();
        // SAFETY: each flag is cleared by writing 1 to it.
        errorsrc.write(|w| unsafe { w.bits(errors) });
        errors != 0
    };
    let mut serial = split_uart::SplitUart { rx, tx, take_loss };

    let mut poller = Poller::default();
    loop {
        poller.poll(&mut serial);
    }
}
