//! Answers pairs of squares from a serial port with the distance and a shortest route.
//!
//! `a1 e1` gets `2 a1 c2 e1`. A blank line gets no reply, and any other line gets an error.
//!
//! The logic is [`App`], a state machine that does no I/O. A board sends [`GREETING`], gives the
//! app each byte that it receives, and sends each reply. That works from an interrupt handler too.
//! [`serve`] is such a loop, for a blocking port that both reads and writes.
//!
//! # A split UART, or one whose reads can fail
//!
//! ```
//! use embedded_io::{Read, Write};
//! use knight_app::{App, GREETING};
//!
//! fn run<W: Write>(mut rx: impl Read, mut tx: W) -> Result<(), W::Error> {
//!     let mut app = App::new();
//!     let mut byte = [0];
//!     tx.write_all(GREETING)?;
//!     tx.flush()?;
//!     loop {
//!         match rx.read(&mut byte) {
//!             Ok(0) => return Ok(()),
//!             Ok(_) => {
//!                 if let Some(reply) = app.receive(byte[0]) {
//!                     tx.write_all(reply)?;
//!                     tx.flush()?;
//!                 }
//!             }
//!             Err(_) => app.read_failed(),
//!         }
//!     }
//! }
//! # let mut sent = [0; 32];
//! # run(&b"a1 e1\n"[..], &mut sent[..]).unwrap();
//! # assert_eq!(&sent, b"knight-moves ready\r\n2 a1 c2 e1\r\n");
//! ```
//!
//! # An async UART
//!
//! ```
//! use embedded_io_async::{Read, Write};
//! use knight_app::{App, GREETING};
//!
//! async fn run<W: Write>(mut rx: impl Read, mut tx: W) -> Result<(), W::Error> {
//!     let mut app = App::new();
//!     let mut byte = [0];
//!     tx.write_all(GREETING).await?;
//!     tx.flush().await?;
//!     loop {
//!         match rx.read(&mut byte).await {
//!             Ok(0) => return Ok(()),
//!             Ok(_) => {
//!                 if let Some(reply) = app.receive(byte[0]) {
//!                     tx.write_all(reply).await?;
//!                     tx.flush().await?;
//!                 }
//!             }
//!             Err(_) => app.read_failed(),
//!         }
//!     }
//! }
//! # let mut sent = [0; 32];
//! # let mut context = core::task::Context::from_waker(core::task::Waker::noop());
//! # let _ = core::pin::pin!(run(&b"a1 e1\n"[..], &mut sent[..])).poll(&mut context);
//! # assert_eq!(&sent, b"knight-moves ready\r\n2 a1 c2 e1\r\n");
//! ```

#![no_std]
#![forbid(unsafe_code)]

mod app;
#[cfg(test)]
mod tests;

use embedded_io::{Read, Write};

pub use app::{App, GREETING};

/// Sends the greeting, then answers each line until the input ends. A UART's input never does.
///
/// # Errors
///
/// Returns the port's first error. To go on after a failed read, drive an [`App`] yourself.
pub fn serve<P: Read + Write>(port: &mut P) -> Result<(), P::Error> {
    let mut app = App::new();
    let mut byte = [0];
    port.write_all(GREETING)?;
    port.flush()?;
    while port.read(&mut byte)? > 0 {
        if let Some(reply) = app.receive(byte[0]) {
            port.write_all(reply)?;
            port.flush()?;
        }
    }
    Ok(())
}
