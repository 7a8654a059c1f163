//! Running the app on a UART that is polled.

use core::iter;

use crate::app::{App, Lost};
use crate::reply::Text;

/// What the app needs of a UART. `examples/` implements it for the usual kinds of driver.
pub trait Uart {
    /// Returns the oldest byte, or reports an error as [`Lost`] and clears it. It must not wait,
    /// and returns `None` when it runs out of bytes.
    ///
    /// It must keep the two duties that [`App::receive`] lists. Otherwise the app may answer a pair
    /// that was never sent.
    fn read(&mut self) -> Option<Result<u8, Lost>>;

    /// Starts to send `byte`, or returns `false` if the transmitter is busy. It may instead block
    /// while one byte is sent, if the receiver's FIFO can hold what arrives meanwhile.
    fn write(&mut self, byte: u8) -> bool;
}

/// The app, and the reply that it is sending.
#[derive(Debug, Default)]
pub struct Poller {
    app: App,
    text: Text,
    sent: usize,
}

impl Poller {
    /// Reads until the driver runs out of bytes, and sends at most one byte. Call this in a loop,
    /// which may do other work too, as long as that ends before the UART's FIFO is full.
    pub fn poll(&mut self, uart: &mut impl Uart) {
        self.app.receive(iter::from_fn(|| uart.read()));
        if let Some(&byte) = self.text.get(self.sent) {
            if uart.write(byte) {
                self.sent = self.sent.wrapping_add(1);
            }
        } else if let Some(reply) = self.app.next_reply() {
            reply.write_to(&mut self.text);
            self.sent = 0;
        }
    }
}
