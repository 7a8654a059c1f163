//! Pasting lines into the example, behind a UART that keeps time and overruns. QEMU's UARTs hold
//! input back instead, so they hide every fault of this kind.

mod boards;
mod driver;
mod hals;
mod loops;
mod promises;
mod registers;
mod simavr;
mod uart;
mod unicorn;
