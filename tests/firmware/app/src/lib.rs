//! The board, chosen by the target. Each board's module offers the same five things:
//!
//! - `entry!(function)`, which makes a `fn() -> !` the program;
//! - `init`, `read` and `write`, a blocking UART;
//! - `distance`, the call that suits the chip's memory.

#![no_std]

#[cfg_attr(target_arch = "arm", path = "board/microbit.rs")]
#[cfg_attr(target_arch = "riscv32", path = "board/virt.rs")]
#[cfg_attr(target_arch = "avr", path = "board/uno.rs")]
pub mod board;
mod register;
