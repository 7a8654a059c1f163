//! QEMU's `virt` machine: an RV32 core with a 16550 UART.

use crate::register::Register;

pub use knight_moves::distance;

#[macro_export]
macro_rules! entry {
    ($program:path) => {
        #[riscv_rt::entry]
        fn main() -> ! {
            $program()
        }
    };
}

const fn uart(offset: usize) -> Register<u8> {
    // SAFETY: the offsets below are those of a 16550, which `virt` maps here.
    unsafe { Register::at(0x1000_0000 + offset) }
}

const DATA: Register<u8> = uart(0);
const LINE_CONTROL: Register<u8> = uart(3);
const LINE_STATUS: Register<u8> = uart(5);

const EIGHT_DATA_BITS: u8 = 0b11;
const RX_READY: u8 = 1 << 0;
const TX_READY: u8 = 1 << 5;

pub fn init() {
    LINE_CONTROL.write(EIGHT_DATA_BITS);
}

#[must_use]
pub fn read() -> u8 {
    while LINE_STATUS.read() & RX_READY == 0 {}
    DATA.read()
}

pub fn write(byte: u8) {
    while LINE_STATUS.read() & TX_READY == 0 {}
    DATA.write(byte);
}
