//! Arduino Uno: an `ATmega328P` at 16 MHz, with its USART on the USB bridge at 9600 baud.

use crate::register::Register;

/// On AVR a table lives in RAM, and this chip has 2 KiB.
pub use knight_moves::compact_distance as distance;

/// The start-up code is avr-libc's, which calls `main`.
#[macro_export]
macro_rules! entry {
    ($program:path) => {
        #[unsafe(no_mangle)]
        extern "C" fn main() -> ! {
            $program()
        }
    };
}

const fn usart(offset: usize) -> Register<u8> {
    // SAFETY: the offsets below are those of this chip's USART0.
    unsafe { Register::at(0xC0 + offset) }
}

const STATUS: Register<u8> = usart(0);
const CONTROL: Register<u8> = usart(1);
const BAUD_DIVISOR: Register<u8> = usart(4);
const DATA: Register<u8> = usart(6);

/// 16 MHz / (16 × 9600) − 1.
const BAUD_9600: u8 = 103;
const TX_ENABLE: u8 = 1 << 3;
const RX_ENABLE: u8 = 1 << 4;
const TX_READY: u8 = 1 << 5;
const RX_READY: u8 = 1 << 7;

pub fn init() {
    BAUD_DIVISOR.write(BAUD_9600);
    CONTROL.write(RX_ENABLE | TX_ENABLE);
    // Drops any stale byte, and makes QEMU notice that the receiver is on.
    DATA.read();
}

#[must_use]
pub fn read() -> u8 {
    while STATUS.read() & RX_READY == 0 {}
    DATA.read()
}

pub fn write(byte: u8) {
    while STATUS.read() & TX_READY == 0 {}
    DATA.write(byte);
}
