//! Runs the image of `microbit` or `virt` in Unicorn. A tick is one instruction.

use std::ffi::{c_int, c_uint, c_void};
use std::ptr;

use knight_checks::Board;

use crate::registers::Registers;
use crate::uart::Uart;

type Engine = *mut c_void;

const ARCH_ARM: c_int = 1;
const ARCH_RISCV: c_int = 8;
const MODE_CORTEX_M: c_int = 0x30;
const MODE_RISCV32: c_int = 4;
const PROT_ALL: u32 = 7;
const HOOK_CODE: c_int = 4;
const ARM_REG_SP: c_int = 12;

#[expect(improper_ctypes, reason = "C only hands `Registers` back to the hooks")]
#[link(name = "unicorn")]
unsafe extern "C" {
    fn uc_open(arch: c_int, mode: c_int, engine: *mut Engine) -> c_int;
    fn uc_close(engine: Engine) -> c_int;
    fn uc_mem_map(engine: Engine, address: u64, size: usize, protection: u32) -> c_int;
    fn uc_mem_write(engine: Engine, address: u64, bytes: *const u8, size: usize) -> c_int;
    fn uc_reg_write(engine: Engine, register: c_int, value: *const u32) -> c_int;
    fn uc_mmio_map(
        engine: Engine,
        address: u64,
        size: usize,
        read: extern "C" fn(Engine, u64, c_uint, &mut Registers) -> u64,
        for_read: *mut Registers,
        write: extern "C" fn(Engine, u64, c_uint, u64, &mut Registers),
        for_write: *mut Registers,
    ) -> c_int;
    fn uc_hook_add(
        engine: Engine,
        handle: *mut usize,
        kind: c_int,
        hook: extern "C" fn(Engine, u64, u32, &mut Registers),
        for_hook: *mut Registers,
        begin: u64,
        end: u64,
        ...
    ) -> c_int;
    fn uc_emu_start(engine: Engine, begin: u64, until: u64, timeout: u64, count: usize) -> c_int;
    fn uc_emu_stop(engine: Engine) -> c_int;
}

pub fn run(board: Board, image: &[u8], uart: Uart) -> Uart {
    let mut registers = Registers::new(board, uart);
    let shared = &raw mut registers;
    let (mut engine, mut handle) = (ptr::null_mut(), 0);
    let ok = |status| assert_eq!(status, 0, "an error from Unicorn");
    // SAFETY: every pointer outlives the engine, which calls one hook at a time.
    unsafe {
        let (flash, entry, peripherals) = if board == Board::Microbit {
            let vector = |index: usize| u32::from_le_bytes(image.as_chunks().0[index]);
            ok(uc_open(ARCH_ARM, MODE_CORTEX_M, &raw mut engine));
            ok(uc_mem_map(engine, 0, 256 << 10, PROT_ALL));
            ok(uc_mem_map(engine, 0x2000_0000, 16 << 10, PROT_ALL));
            // The GPIO port can be plain memory.
            ok(uc_mem_map(engine, 0x5000_0000, 4 << 10, PROT_ALL));
            ok(uc_reg_write(engine, ARM_REG_SP, &vector(0)));
            (0, vector(1).into(), 0x4000_0000)
        } else {
            ok(uc_open(ARCH_RISCV, MODE_RISCV32, &raw mut engine));
            ok(uc_mem_map(engine, 0x8000_0000, 1 << 20, PROT_ALL));
            (0x8000_0000, 0x8000_0000, 0x1000_0000)
        };
        ok(uc_mem_write(engine, flash, image.as_ptr(), image.len()));
        ok(uc_mmio_map(
            engine,
            peripherals,
            0x3000,
            read,
            shared,
            write,
            shared,
        ));
        // A range that ends before it begins means every address.
        ok(uc_hook_add(
            engine,
            &raw mut handle,
            HOOK_CODE,
            tick,
            shared,
            1,
            0,
        ));
        ok(uc_emu_start(engine, entry, u64::MAX, 0, 0));
        ok(uc_close(engine));
    }
    assert!(registers.uart.is_finished(), "the processor stopped");
    registers.uart
}

extern "C" fn read(_: Engine, offset: u64, _: c_uint, registers: &mut Registers) -> u64 {
    registers.read(offset).into()
}

extern "C" fn write(_: Engine, offset: u64, _: c_uint, value: u64, registers: &mut Registers) {
    registers.write(offset, value.to_le_bytes()[0]);
}

extern "C" fn tick(engine: Engine, _: u64, _: u32, registers: &mut Registers) {
    registers.uart.tick();
    if registers.uart.is_finished() {
        // SAFETY: the engine is the one that is running.
        unsafe { uc_emu_stop(engine) };
    }
}
