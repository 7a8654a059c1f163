//! A driver for USART0, as `arduino-hal` is not a published crate.

use avr_device::atmega328p::USART0;
use knight_app::{Lost, Uart};

const CLOCK_HZ: u32 = 16_000_000;
const BAUD: u32 = 9_600;

/// The data sheet's formula for normal speed.
#[expect(clippy::cast_possible_truncation, reason = "the result is 103")]
const BAUD_DIVISOR: u16 = (CLOCK_HZ / (16 * BAUD) - 1) as u16;

pub struct Serial(USART0);

impl Serial {
    /// Sets up 8 data bits, no parity and 1 stop bit.
    pub fn new(usart: USART0) -> Self {
        // The bootloader may have left the USART at double speed.
        usart.ucsr0a().reset();
        usart.ubrr0().write(|w| w.set(BAUD_DIVISOR));
        usart.ucsr0c().write(|w| w.ucsz0().chr8());
        usart
            .ucsr0b()
            .write(|w| w.rxen0().set_bit().txen0().set_bit());

        // QEMU notices that the receiver is on only after a read.
        #[cfg(feature = "qemu")]
        usart.udr0().read();

        Self(usart)
    }
}

impl Uart for Serial {
    fn read(&mut self) -> Option<Result<u8, Lost>> {
        // The flags belong to the next byte, so they must be read before it.
        let status = self.0.ucsr0a().read();
        if status.rxc0().bit_is_clear() {
            return None;
        }
        let byte = self.0.udr0().read().bits();
        let has_error = status.dor0().bit_is_set() || status.fe0().bit_is_set();
        Some(if has_error { Err(Lost) } else { Ok(byte) })
    }

    fn write(&mut self, byte: u8) -> bool {
        let is_ready = self.0.ucsr0a().read().udre0().bit_is_set();
        if is_ready {
            self.0.udr0().write(|w| w.set(byte));
        }
        is_ready
    }
}
