//! A blocking driver for USART0, as `arduino-hal` is not a published crate.

use avr_device::atmega328p::USART0;

use crate::frame::Frame;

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

    /// Waits for a frame.
    pub fn read(&mut self) -> Frame {
        while self.0.ucsr0a().read().rxc0().bit_is_clear() {}
        // The flags belong to the next byte, so they must be read before it.
        let status = self.0.ucsr0a().read();
        Frame {
            byte: self.0.udr0().read().bits(),
            overrun: status.dor0().bit_is_set(),
            framing_error: status.fe0().bit_is_set(),
        }
    }

    pub fn write(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            while self.0.ucsr0a().read().udre0().bit_is_clear() {}
            self.0.udr0().write(|w| w.set(byte));
        }
    }
}
