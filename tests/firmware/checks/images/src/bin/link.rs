//! The smallest program that makes the chosen call. It is linked and measured, but never run.
//!
//! It has no allocator, and its panic handler calls a function that does not exist. So it links
//! only if the call can neither allocate nor panic.

#![no_std]
#![no_main]

use core::hint::black_box;
use core::panic::PanicInfo;

use knight_images::{Call, chosen_call};

/// The linker keeps only what the entry point reaches. On AVR, avr-libc's start-up calls `main`.
#[cfg_attr(target_arch = "avr", unsafe(export_name = "main"))]
#[cfg_attr(not(target_arch = "avr"), unsafe(export_name = "_start"))]
extern "C" fn entry() -> Call {
    black_box(chosen_call)
}

unsafe extern "C" {
    safe fn a_panic_is_reachable() -> !;
}

#[panic_handler]
fn refuse_to_link(_: &PanicInfo<'_>) -> ! {
    a_panic_is_reachable()
}
