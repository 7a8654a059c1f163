//! A blocking driver for USART0, as `arduino-hal` is not a published crate.

use core::convert::Infallible;

use avr_device::atmega328p::USART0;
use embedded_io::{ErrorType, Read, Write};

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

impl ErrorType for Serial {
    type Error = Infallible;
}

impl Read for Serial {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize, Infallible> {
        let Some(byte) = buffer.first_mut() else {
            return Ok(0);
        };
        while self.0.ucsr0a().read().rxc0().bit_is_clear() {}
        *byte = self.0.udr0().read().bits();
        Ok(1)
    }
}

impl Write for Serial {
    fn write(&mut self, bytes: &[u8]) -> Result<usize, Infallible> {
        let Some(&byte) = bytes.first() else {
            return Ok(0);
        };
        self.flush()?;
        self.0.udr0().write(|w| w.set(byte));
        Ok(1)
    }

    /// Waits until the transmitter has taken the last byte from its buffer.
    fn flush(&mut self) -> Result<(), Infallible> {
        while self.0.ucsr0a().read().udre0().bit_is_clear() {}
        Ok(())
    }
}
