//! Makes the chosen call for all 4,096 pairs on QEMU's Cortex-M0, and reports the worst costs.
//!
//! Prints two lines of `instructions stack sum-of-results`: first for a routine whose cost is
//! known, so that the host can check the method, and then for the call.

#![no_std]
#![no_main]

use core::arch::{asm, naked_asm};

use cortex_m::peripheral::{SYST, syst::SystClkSource};
use cortex_m_semihosting::{debug, hprintln};
use knight_images::{Call, chosen_call};
use knight_moves::Square;
use panic_semihosting as _;

/// The timer has 24 bits, and counts down.
const SYSTICK_MASK: u32 = 0x00FF_FFFF;

/// Under `-icount shift=10` an instruction takes 1,024 ns, which is 16.384 ticks at 16 MHz.
const TICKS_PER_1000_INSTRUCTIONS: u64 = 16_384;

/// The second reading of the counter, and the branch to the call.
const OVERHEAD_INSTRUCTIONS: u64 = 2;

const PAINT: u32 = 0xC5C5_C5C5;
const PAINTED_WORDS: usize = 128;

#[cortex_m_rt::entry]
fn main() -> ! {
    let mut timer = cortex_m::Peripherals::take().unwrap().SYST;
    timer.set_clock_source(SystClkSource::Core);
    timer.set_reload(SYSTICK_MASK);
    timer.enable_counter();

    report(known_cost, &timer);
    report(chosen_call, &timer);
    loop {
        debug::exit(debug::EXIT_SUCCESS);
    }
}

/// 10,005 instructions and 12 bytes of stack, and returns 0.
#[unsafe(naked)]
extern "C" fn known_cost(_: Square, _: Square) -> u32 {
    naked_asm!(
        "push {{r4, r5, lr}}",
        "movs r0, #250",
        "movs r4, #20",
        "muls r0, r4, r0",
        "2: subs r0, #1",
        "bne 2b",
        "pop {{r4, r5, pc}}",
    )
}

fn report(call: Call, timer: &SYST) {
    let (mut instructions, mut stack, mut sum) = (0, 0, 0);
    for from in Square::ALL {
        for to in Square::ALL {
            let cost = measure(call, from, to, timer);
            instructions = instructions.max(cost.instructions);
            stack = stack.max(cost.stack);
            sum += u64::from(cost.result);
        }
    }
    hprintln!("{} {} {}", instructions, stack, sum);
}

struct Cost {
    instructions: u64,
    stack: usize,
    result: u32,
}

/// Paints the free stack, times the call, and finds the deepest word that lost its paint.
#[inline(never)]
fn measure(call: Call, from: Square, to: Square, timer: &SYST) -> Cost {
    let top: *mut u32;
    let (before, after, result): (u32, u32, u32);
    let mut depth = PAINTED_WORDS;
    // SAFETY: no interrupt is enabled, so nothing else uses the RAM below the stack pointer.
    // The assembly makes a C call, and declares what that may change.
    unsafe {
        asm!("mov {}, sp", out(reg) top);
        for word in 1..=PAINTED_WORDS {
            top.sub(word).write_volatile(PAINT);
        }
        asm!(
            "ldr r5, [r4]",
            "blx r2",
            "ldr r4, [r4]",
            inout("r0") u32::from(u8::from(from)) => result,
            in("r1") u32::from(u8::from(to)),
            in("r2") call,
            inout("r4") (&raw const timer.cvr).expose_provenance() => after,
            out("r5") before,
            clobber_abi("C"),
        );
        while depth > 0 && top.sub(depth).read_volatile() == PAINT {
            depth -= 1;
        }
    }
    let ticks = u64::from(before.wrapping_sub(after) & SYSTICK_MASK);
    let rounded = (ticks * 1000 + TICKS_PER_1000_INSTRUCTIONS / 2) / TICKS_PER_1000_INSTRUCTIONS;
    Cost {
        instructions: rounded - OVERHEAD_INSTRUCTIONS,
        stack: depth * size_of::<u32>(),
        result,
    }
}
