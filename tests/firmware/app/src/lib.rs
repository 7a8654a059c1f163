//! Answers pairs of squares from a serial port with the distance and a shortest route.
//!
//! `a1 e1` gets `2 a1 c2 e1`. A blank line gets no reply, and any other line gets an error.
//!
//! The logic is [`App`], a state machine that does no I/O. A board sends [`GREETING`], gives the
//! app each byte that it receives, and sends each reply. That works from an interrupt handler too,
//! and `examples/queue.rs` shows how with a receive queue.
//!
//! [`serve`] runs the app on a blocking port that both reads and writes. It and the two loops below
//! need a `read` that waits for a byte, and they stop if it returns `Ok(0)` when idle. The two
//! below also spin if every read fails at once, as on a USB port that is unplugged.
//!
//! The two loops go on after a failed read. That is safe only if the driver reports a loss in its
//! place, after the bytes that came before it, as an AVR or a PL011 allows. A 16550 or an STM32
//! flags an overrun at once, and the loops could then answer a pair that was never sent. With such
//! a UART, or if you are not sure, use the queue and let it read the UART itself. A driver that
//! hides its losses is safe only if the sender waits for each reply, with the queue or without it.
//!
//! # A split UART, or one whose reads can fail
//!
//! On a micro:bit v2, give `split` a transmit buffer of one byte. Its HAL, nrf-hal 0.19, panics on
//! a write that does not fill that buffer.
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
//! # mod port { include!(concat!(env!("CARGO_MANIFEST_DIR"), "/src/tests/port.rs")); }
//! # let (rx, mut sent) = (port::Port::new("a1 !h8\na1 e1\n"), [0; 76]);
//! # run(rx, &mut sent[..]).unwrap();
//! # let error = "error: expected two squares, such as a1 h8";
//! # assert_eq!(sent, format!("knight-moves ready\r\n{error}\r\n2 a1 c2 e1\r\n").as_bytes());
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
//! # mod port { include!(concat!(env!("CARGO_MANIFEST_DIR"), "/src/tests/port.rs")); }
//! # let (rx, mut sent) = (port::Port::new("a1 !h8\na1 e1\n"), [0; 76]);
//! # let mut context = core::task::Context::from_waker(core::task::Waker::noop());
//! # let _ = core::pin::pin!(run(rx, &mut sent[..])).poll(&mut context);
//! # let error = "error: expected two squares, such as a1 h8";
//! # assert_eq!(sent, format!("knight-moves ready\r\n{error}\r\n2 a1 c2 e1\r\n").as_bytes());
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
