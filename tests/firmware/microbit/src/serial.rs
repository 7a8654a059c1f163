//! The HAL's driver, and the errors that it does not report.

use embedded_io::{Read, ReadReady, Write, WriteReady};
use knight_app::{Lost, Uart};
use microbit::hal::uart;
use microbit::pac::UART0;

pub struct Serial(pub uart::Uart<UART0>);

impl Uart for Serial {
    fn read(&mut self) -> Option<Result<u8, Lost>> {
        // The HAL returns a garbled byte like any other, and `read` must not return `None` between
        // that byte and its error. So we assume that the chip sets the flag in `ERRORSRC` at the
        // same time as it raises `RXDRDY`. We have found no figure from Nordic for that timing.
        // SAFETY: the UART is ours, and its driver never touches this register.
        let errorsrc = unsafe { &(*UART0::ptr()).errorsrc };
        let errors = errorsrc.read().bits();
        if errors != 0 {
            // SAFETY: each flag is cleared by writing 1 to it.
            errorsrc.write(|w| unsafe { w.bits(errors) });
            return Some(Err(Lost));
        }
        let mut byte = [0];
        let has_read = self.0.read_ready() == Ok(true) && self.0.read(&mut byte) == Ok(1);
        has_read.then_some(Ok(byte[0]))
    }

    fn write(&mut self, byte: u8) -> bool {
        self.0.write_ready() == Ok(true) && self.0.write(&[byte]) == Ok(1)
    }
}
