//! A HAL's driver for the modelled UART, with the traits that the examples ask for. A tick is one
//! access to a register.

use std::cell::{RefCell, RefMut};
use std::collections::VecDeque;
use std::task::Poll;
use std::{future, mem};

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

async fn wait_for<T>(mut attempt: impl FnMut() -> Option<T>) -> T {
    future::poll_fn(|_| attempt().map_or(Poll::Pending, Poll::Ready)).await
}

/// A driver like embassy-rp's `BufferedUart`, which reports an error only once its ring is empty.
pub struct LateDriver<'a> {
    driver: Driver<'a>,
    ring: VecDeque<u8>,
    ring_bytes: usize,
    has_error: bool,
}

impl<'a> LateDriver<'a> {
    pub fn new(driver: Driver<'a>, ring_bytes: usize) -> Self {
        Self {
            driver,
            ring: VecDeque::new(),
            ring_bytes,
            has_error: false,
        }
    }

    /// Moves bytes from the FIFO to the ring. A byte that carries an error is dropped, and stops
    /// the handler until the next read.
    fn on_interrupt(&mut self) {
        while self.ring.len() < self.ring_bytes
            && let Some((byte, errors)) = self.driver.access().receive()
        {
            if errors != 0 {
                self.has_error = true;
                break;
            }
            self.ring.push_back(byte);
        }
    }

    fn try_read(&mut self) -> Option<Result<u8, ErrorKind>> {
        self.on_interrupt();
        let byte = self.ring.pop_front().map(Ok);
        byte.or_else(|| mem::take(&mut self.has_error).then_some(Err(ErrorKind::Other)))
    }
}

impl embedded_io::ErrorType for LateDriver<'_> {
    type Error = ErrorKind;
}

impl embedded_io_async::Read for LateDriver<'_> {
    async fn read(&mut self, buffer: &mut [u8]) -> Result<usize, ErrorKind> {
        buffer[0] = wait_for(|| self.try_read()).await?;
        Ok(1)
    }
}

impl embedded_io_async::Write for LateDriver<'_> {
    async fn write(&mut self, bytes: &[u8]) -> Result<usize, ErrorKind> {
        embedded_io_async::Write::write(&mut self.driver, bytes).await
    }

    async fn flush(&mut self) -> Result<(), ErrorKind> {
        embedded_io_async::Write::flush(&mut self.driver).await
    }
}

/// A receiver like nrf-hal's `UarteRx`. It fetches each byte by DMA, and only when it is asked. It
/// never reads or clears the status register, so it hides every loss.
pub struct DmaReceiver<'a> {
    driver: Driver<'a>,
    has_started: bool,
}

impl<'a> DmaReceiver<'a> {
    pub fn new(driver: Driver<'a>) -> Self {
        Self {
            driver,
            has_started: false,
        }
    }
}

impl embedded_io::ErrorType for DmaReceiver<'_> {
    type Error = ErrorKind;
}

impl embedded_io::ReadReady for DmaReceiver<'_> {
    fn read_ready(&mut self) -> Result<bool, ErrorKind> {
        let has_byte = self.driver.access().has_byte();
        Ok(mem::replace(&mut self.has_started, true) && has_byte)
    }
}

impl embedded_io::Read for DmaReceiver<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize, ErrorKind> {
        self.has_started = false;
        let received = self.driver.access().receive();
        (buffer[0], _) = received.expect("a read that does not wait");
        Ok(1)
    }
}
