//! Makes the chosen call for all 4,096 pairs on an Uno, and sends each result as a digit on a line.

#![no_std]
#![no_main]

use core::hint::black_box;
use core::panic::PanicInfo;
use core::ptr;

use knight_images::{Call, chosen_call};
use knight_moves::Square;

// The registers of USART0, and their bits, under the data sheet's names.
const UCSR0A: *mut u8 = ptr::with_exposed_provenance_mut(0xC0);
const UCSR0B: *mut u8 = ptr::with_exposed_provenance_mut(0xC1);
const UDR0: *mut u8 = ptr::with_exposed_provenance_mut(0xC6);
const UDRE0: u8 = 1 << 5;
const TXEN0: u8 = 1 << 3;

#[unsafe(no_mangle)]
extern "C" fn main() {
    // SAFETY: this is a register of the chip, and nothing else uses the USART.
    unsafe { UCSR0B.write_volatile(TXEN0) };

    let call: Call = black_box(chosen_call);
    let squares = (0..64).filter_map(Square::from_index);
    for from in squares.clone() {
        for to in squares.clone() {
            send(u8::try_from(call(from, to)).map_or(b'?', |result| b'0'.saturating_add(result)));
            send(b'\n');
        }
    }
}

fn send(byte: u8) {
    // SAFETY: as in `main`.
    unsafe {
        while UCSR0A.read_volatile() & UDRE0 == 0 {}
        UDR0.write_volatile(byte);
    }
}

#[panic_handler]
fn halt(_: &PanicInfo<'_>) -> ! {
    loop {}
}
