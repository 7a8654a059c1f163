//! The app on an Arduino Uno (`ATmega328P`), over its USB serial port at 9600 baud.

#![no_std]
#![no_main]

mod serial;

use avr_device::atmega328p::Peripherals;
use knight_app::Poller;
use panic_halt as _;

use crate::serial::Serial;

#[avr_device::entry]
fn main() -> ! {
    let usart = Peripherals::take().unwrap().USART0;
    let mut serial = Serial::new(usart);
    let mut poller = Poller::default();
    loop {
        poller.poll(&mut serial);
    }
}
