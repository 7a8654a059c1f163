//! Polling a buffered `embedded-io-async` driver. Copy this into a board as a module.
//!
//! The task that calls `Poller::poll` must let the others run after each call, for example with
//! `embassy_futures::yield_now().await`.
//!
//! The driver must keep the two duties that `App::receive` lists. With the `BufferedUart` of
//! embassy-rp 0.10, **poll on the core that takes the UART's interrupt, at a lower priority,** as a
//! plain Embassy task does. Its interrupt handler stores an error before it publishes the bytes
//! that came before it, so a poll in the middle of that handler would break the first duty.
//!
//! Do not use this example with the two drivers below. Each clears the chip's error flags in its
//! interrupt, so no adapter can see what it hides, and the app could answer a pair that was never
//! sent.
//!
//! - The `BufferedUart` of embassy-stm32 0.6 hides every loss. Take `interrupt_uart` instead, with
//!   stm32f4xx-hal or stm32f1xx-hal.
//! - The `BufferedUarte` of embassy-nrf 0.11 hides a framing error. Take `split_uart` instead, with
//!   nrf-hal.

use core::pin::pin;
use core::task::{Context, Poll, Waker};

use embedded_io_async::{Read, Write};
use knight_app::{Lost, Uart};

/// The driver must receive and send through buffers of its own, because a read or a write that
/// would wait is cancelled.
pub struct AsyncUart<U>(pub U);

impl<U: Read + Write> Uart for AsyncUart<U> {
    fn read(&mut self) -> Option<Result<u8, Lost>> {
        let mut byte = [0];
        match poll_once(self.0.read(&mut byte)) {
            Poll::Pending | Poll::Ready(Ok(0)) => None,
            Poll::Ready(Ok(_)) => Some(Ok(byte[0])),
            Poll::Ready(Err(_)) => Some(Err(Lost)),
        }
    }

    fn write(&mut self, byte: u8) -> bool {
        matches!(poll_once(self.0.write(&[byte])), Poll::Ready(Ok(1)))
    }
}

fn poll_once<T>(future: impl Future<Output = T>) -> Poll<T> {
    pin!(future).poll(&mut Context::from_waker(Waker::noop()))
}
