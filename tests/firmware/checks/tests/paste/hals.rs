//! Models of three drivers that the guide names, each written from its HAL's source.

use std::collections::VecDeque;
use std::mem;

use embedded_hal_nb::{nb, serial};
use embedded_io::ErrorKind;

use crate::driver::{Driver, wait_for};

/// A driver like rp2040-hal's `UartPeripheral`. It returns an error in place of a byte that carries
/// one. It also reports an overrun when it next finds the FIFO empty, so it reports that twice.
pub struct DroppingDriver<'a> {
    driver: Driver<'a>,
    /// The chip's overrun flag is set if more bytes than this have been lost.
    lost_when_cleared: usize,
}

impl<'a> DroppingDriver<'a> {
    pub fn new(driver: Driver<'a>) -> Self {
        Self {
            driver,
            lost_when_cleared: 0,
        }
    }
}

impl serial::ErrorType for DroppingDriver<'_> {
    type Error = serial::ErrorKind;
}

impl serial::Read for DroppingDriver<'_> {
    fn read(&mut self) -> nb::Result<u8, Self::Error> {
        if self.driver.access().has_byte() {
            match self.driver.access().receive() {
                Some((byte, 0)) => Ok(byte),
                _ => Err(serial::ErrorKind::Other.into()),
            }
        } else if self.driver.access().lost_bytes > self.lost_when_cleared {
            self.lost_when_cleared = self.driver.access().lost_bytes;
            Err(serial::ErrorKind::Overrun.into())
        } else {
            Err(nb::Error::WouldBlock)
        }
    }
}

impl serial::Write for DroppingDriver<'_> {
    fn write(&mut self, byte: u8) -> nb::Result<(), Self::Error> {
        self.driver.write(byte)
    }

    fn flush(&mut self) -> nb::Result<(), Self::Error> {
        self.driver.flush()
    }
}

/// A driver like embassy-rp's `BufferedUart`, which looks for an error only after it finds its ring
/// empty. The real handler can run between those two steps, so the real driver can also report an
/// error while bytes are in its ring. The test `duties` covers such an early report.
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
    /// the handler until the next read. In the real driver, a write also runs the handler again.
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
/// is not ready until that transfer ends, however full the FIFO is. It never reads or clears the
/// status register, so it hides every loss.
pub struct DmaReceiver<'a> {
    driver: Driver<'a>,
    /// How many polls a transfer takes, once there is a byte to fetch.
    transfer_polls: usize,
    polls_so_far: usize,
}

impl<'a> DmaReceiver<'a> {
    pub fn new(driver: Driver<'a>, transfer_polls: usize) -> Self {
        Self {
            driver,
            transfer_polls,
            polls_so_far: 0,
        }
    }
}

impl embedded_io::ErrorType for DmaReceiver<'_> {
    type Error = ErrorKind;
}

impl embedded_io::ReadReady for DmaReceiver<'_> {
    fn read_ready(&mut self) -> Result<bool, ErrorKind> {
        self.polls_so_far += usize::from(self.driver.access().has_byte());
        Ok(self.polls_so_far > self.transfer_polls)
    }
}

impl embedded_io::Read for DmaReceiver<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize, ErrorKind> {
        self.polls_so_far = 0;
        let received = self.driver.access().receive();
        (buffer[0], _) = received.expect("a read that does not wait");
        Ok(1)
    }
}
