//! Polling the two halves of an `embedded-io` driver. Copy this into a board as a module.
//!
//! On a micro:bit v2, give `split` a transmit buffer of one byte. Its HAL, nrf-hal 0.19, panics on
//! a write that does not fill that buffer.

use embedded_io::{Read, ReadReady, Write};
use knight_app::{Lost, Uart};

/// A receiver that works by DMA, as nrf-hal's does, starts to fetch a waiting byte only when it is
/// asked. To believe its first answer would read too slowly for a paste.
const ATTEMPTS: usize = 16;

pub struct SplitUart<R, W> {
    pub rx: R,
    pub tx: W,
}

impl<R: Read + ReadReady, W: Write> Uart for SplitUart<R, W> {
    fn read(&mut self) -> Option<Result<u8, Lost>> {
        let mut byte = [0];
        let mut answers = (0..ATTEMPTS).map(|_| self.rx.read_ready());
        let ready = answers.find(|answer| !matches!(answer, Ok(false)))?;
        match ready.and_then(|_| self.rx.read(&mut byte)) {
            Ok(0) => None,
            Ok(_) => Some(Ok(byte[0])),
            Err(_) => Some(Err(Lost)),
        }
    }

    fn write(&mut self, byte: u8) -> bool {
        let is_taken = matches!(self.tx.write(&[byte]), Ok(1));
        // A driver may hold the byte until a flush. To offer it again could send it twice.
        self.tx.flush().ok();
        is_taken
    }
}
