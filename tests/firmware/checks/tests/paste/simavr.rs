//! Runs the image of `uno` in simavr. A tick is one instruction.

use std::ffi::{c_char, c_int, c_void};
use std::ops::Range;

use knight_checks::Board;

use crate::registers::{Registers, UCSR0A, UDR0};
use crate::uart::Uart;

type Avr = *mut c_void;

const RUNNING: c_int = 2;
const RAM: Range<u16> = 0x100..0x900;
const PAINT: u8 = 0xA5;

#[expect(improper_ctypes, reason = "C only hands `Registers` back to the hooks")]
#[link(name = "simavr")]
unsafe extern "C" {
    fn avr_make_mcu_by_name(name: *const c_char) -> Avr;
    fn avr_init(avr: Avr) -> c_int;
    fn avr_terminate(avr: Avr);
    fn avr_loadcode(avr: Avr, code: *const u8, size: u32, address: u32);
    fn avr_run(avr: Avr) -> c_int;
    fn avr_core_watch_read(avr: Avr, address: u16) -> u8;
    fn avr_core_watch_write(avr: Avr, address: u16, value: u8);
    fn avr_register_io_read(
        avr: Avr,
        address: u16,
        read: extern "C" fn(Avr, u16, &mut Registers) -> u8,
        for_read: *mut Registers,
    );
    fn avr_register_io_write(
        avr: Avr,
        address: u16,
        write: extern "C" fn(Avr, u16, u8, &mut Registers),
        for_write: *mut Registers,
    );
}

/// Also returns how many bytes lie untouched between the static data and the deepest stack.
pub fn run(image: &[u8], uart: Uart) -> (Uart, usize) {
    let mut registers = Registers::new(Board::Uno, uart);
    let shared = &raw mut registers;
    // SAFETY: `shared` outlives the processor, and its hooks run only within `avr_run`.
    let ram: Vec<_> = unsafe {
        // simavr's ATmega328P has its own UART, whose hooks cannot be replaced. The ATmega128 runs
        // the same code, and has nothing at those addresses.
        let avr = avr_make_mcu_by_name(c"atmega128".as_ptr());
        assert_eq!(avr_init(avr), 0);
        avr_loadcode(avr, image.as_ptr(), image.len().try_into().unwrap(), 0);
        for address in [UCSR0A, UDR0].map(|it| it.try_into().unwrap()) {
            avr_register_io_read(avr, address, read, shared);
            avr_register_io_write(avr, address, write, shared);
        }
        RAM.for_each(|address| avr_core_watch_write(avr, address, PAINT));
        while !(*shared).uart.is_finished() {
            assert_eq!(avr_run(avr), RUNNING);
            (*shared).uart.tick();
        }
        let ram = RAM.map(|it| avr_core_watch_read(avr, it)).collect();
        avr_terminate(avr);
        ram
    };
    let untouched = ram.split(|&byte| byte != PAINT).map(<[u8]>::len).max();
    (registers.uart, untouched.unwrap())
}

extern "C" fn read(_: Avr, address: u16, registers: &mut Registers) -> u8 {
    registers.read(address.into())
}

extern "C" fn write(_: Avr, address: u16, value: u8, registers: &mut Registers) {
    registers.write(address.into(), value);
}
