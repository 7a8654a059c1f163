//! Answers pairs of squares from a serial port with the distance and a shortest route.
//!
//! `a1 e1` gets `2 a1 c2 e1`. A blank line of up to 32 bytes gets no reply, and any other line gets
//! an error.
//!
//! The logic is [`App`], a state machine that does no I/O. Replies are longer than their lines, so
//! a board must keep reading while it sends. There are two ways to do that:
//!
//! - **Poll the UART.** Implement [`Uart`] for it, and call [`Poller::poll`] in a loop.
//! - **Feed the app from the UART's interrupt,** as `examples/interrupt_uart.rs` does.
//!
//! The crate links no panic handler in the builds that the front page of `knight_moves` lists.

#![no_std]
#![forbid(unsafe_code)]

mod app;
mod backlog;
mod line;
mod poller;
mod reply;
#[cfg(test)]
mod tests;

pub use app::{App, Lost};
pub use poller::{Poller, Uart};
pub use reply::{Reply, Text};
