//! Polling the two halves of an `embedded-io` driver. Copy this into a board as a module.
//!
//! A write blocks until its byte is sent, so the receiver needs a FIFO of at least three bytes.
//!
//! nrf-hal 0.19, as on a micro:bit v2, reports no loss, but the chip records each one in
//! `ERRORSRC`. These lines read that register, for a `uarte` that was made from `pac::UARTE0`:
//!
//! ```ignore
//! // The buffers are one byte long, as the HAL panics on a write that does not fill `tx_buffer`.
//! let [tx_buffer, rx_buffer] = cortex_m::singleton!(: [[u8; 1]; 2] = [[0]; 2]).unwrap();
//! let (tx, rx) = uarte.split(tx_buffer, rx_buffer).unwrap();
//! let take_loss = || {
//!     // SAFETY: the UARTE is ours, and its driver never touches this register.
//!     let errorsrc = unsafe { &(*pac::UARTE0::ptr()).errorsrc };
//!     let errors = errorsrc.read().bits();
//!     // SAFETY: each flag is cleared by writing 1 to it.
//!     errorsrc.write(|w| unsafe { w.bits(errors) });
//!     errors != 0
//! };
//! let mut serial = split_uart::SplitUart { rx, tx, take_loss };
//! ```

use embedded_io::{Read, ReadReady, Write};
use knight_app::{Lost, Uart};

/// How often `read_ready` must say no before the UART counts as empty. nrf-hal says no until its
/// DMA transfer ends, however full the FIFO is.
///
/// **Safety from wrong answers depends on these attempts outlasting that transfer.** Otherwise
/// `read` can report a loss and then run out while bytes from before the gap are in the FIFO. That
/// breaks the first duty in `App::receive`, so the app may answer a pair that was never sent. The
/// margin is an estimate, as the transfer has not been timed on a chip.
///
/// More attempts are safe, but delay the replies. They should take less time than a byte, or one
/// loss turns a whole paste into errors. At 64 MHz, 64 attempts take an estimated 14 µs. At 115200
/// baud, a byte takes 87 µs.
const ATTEMPTS: usize = 64;

pub struct SplitUart<R, W, F> {
    pub rx: R,
    pub tx: W,
    /// Returns whether the chip has recorded an overrun or a garbled byte, and clears that record.
    /// It may be `|| false` only if `rx` reports each loss before any byte from after the gap.
    pub take_loss: F,
}

impl<R: Read + ReadReady, W: Write, F: FnMut() -> bool> Uart for SplitUart<R, W, F> {
    fn read(&mut self) -> Option<Result<u8, Lost>> {
        if (self.take_loss)() {
            return Some(Err(Lost));
        }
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
