//! A HAL's driver for the modelled UART, with the traits that the examples ask for. A tick is one
//! access to a register.

use std::cell::{RefCell, RefMut};
use std::future;
use std::task::Poll;

use embedded_hal_nb::{nb, serial};
use embedded_io::ErrorKind;

use crate::uart::Uart;

#[derive(Clone, Copy)]
pub struct Driver<'a>(pub &'a RefCell<Uart>);

impl<'a> Driver<'a> {
    pub fn access(self) -> RefMut<'a, Uart> {
        let mut uart = self.0.borrow_mut();
        uart.tick();
        uart
    }

    /// Reads the status register, clears the errors that it shows, and says whether it had any.
    pub fn take_errors(self) -> bool {
        let mut uart = self.access();
        let errors = uart.errors();
        uart.clear(errors);
        errors != 0
    }

    /// Time passes between the status and the data, so a loss can fall between them.
    pub fn try_read(self) -> Option<Result<u8, ErrorKind>> {
        if self.take_errors() {
            return Some(Err(ErrorKind::Other));
        }
        let has_byte = self.0.borrow().has_byte();
        let mut uart = self.access();
        if !has_byte {
            return None;
        }
        // An error that the byte has gained meanwhile comes out in its place, as on a PL011.
        let (byte, errors) = uart.receive()?;
        Some((errors == 0).then_some(byte).ok_or(ErrorKind::Other))
    }

    pub fn try_write(self, byte: u8) -> bool {
        let can_send = self.access().can_send();
        if can_send {
            self.access().send(byte);
        }
        can_send
    }
}

impl serial::ErrorType for Driver<'_> {
    type Error = serial::ErrorKind;
}

impl serial::Read for Driver<'_> {
    fn read(&mut self) -> nb::Result<u8, Self::Error> {
        let read = self.try_read().ok_or(nb::Error::WouldBlock)?;
        read.or(Err(serial::ErrorKind::Overrun.into()))
    }
}

impl serial::Write for Driver<'_> {
    fn write(&mut self, byte: u8) -> nb::Result<(), Self::Error> {
        let is_taken = self.try_write(byte);
        is_taken.then_some(()).ok_or(nb::Error::WouldBlock)
    }

    fn flush(&mut self) -> nb::Result<(), Self::Error> {
        let is_idle = self.access().can_send();
        is_idle.then_some(()).ok_or(nb::Error::WouldBlock)
    }
}

impl embedded_io::ErrorType for Driver<'_> {
    type Error = ErrorKind;
}

impl embedded_io::ReadReady for Driver<'_> {
    fn read_ready(&mut self) -> Result<bool, ErrorKind> {
        Ok(self.access().has_byte())
    }
}

impl embedded_io::Read for Driver<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize, ErrorKind> {
        buffer[0] = self.try_read().expect("a read that does not wait")?;
        Ok(1)
    }
}

impl embedded_io::Write for Driver<'_> {
    fn write(&mut self, bytes: &[u8]) -> Result<usize, ErrorKind> {
        while !self.try_write(bytes[0]) {}
        Ok(1)
    }

    fn flush(&mut self) -> Result<(), ErrorKind> {
        while !self.access().can_send() {}
        Ok(())
    }
}

impl embedded_io_async::Read for Driver<'_> {
    async fn read(&mut self, buffer: &mut [u8]) -> Result<usize, ErrorKind> {
        buffer[0] = wait_for(|| self.try_read()).await?;
        Ok(1)
    }
}

impl embedded_io_async::Write for Driver<'_> {
    async fn write(&mut self, bytes: &[u8]) -> Result<usize, ErrorKind> {
        wait_for(|| self.try_write(bytes[0]).then_some(Ok(1))).await
    }

    async fn flush(&mut self) -> Result<(), ErrorKind> {
        wait_for(|| self.access().can_send().then_some(Ok(()))).await
    }
}

pub async fn wait_for<T>(mut attempt: impl FnMut() -> Option<T>) -> T {
    future::poll_fn(|_| attempt().map_or(Poll::Pending, Poll::Ready)).await
}
