//! BBC micro:bit v1: an nRF51822 (Cortex-M0), with its UART on the USB bridge at 115200 baud.

use crate::register::Register;

pub use knight_moves::distance;

#[macro_export]
macro_rules! entry {
    ($program:path) => {
        #[cortex_m_rt::entry]
        fn main() -> ! {
            $program()
        }
    };
}

const fn uart(offset: usize) -> Register<u32> {
    // SAFETY: the offsets below are those of the nRF51's UART, which has no DMA.
    unsafe { Register::at(0x4000_2000 + offset) }
}

const START_RX: Register<u32> = uart(0x000);
const START_TX: Register<u32> = uart(0x008);
const RX_READY: Register<u32> = uart(0x108);
const TX_READY: Register<u32> = uart(0x11C);
const ENABLE: Register<u32> = uart(0x500);
const TX_PIN: Register<u32> = uart(0x50C);
const RX_PIN: Register<u32> = uart(0x514);
const RX_DATA: Register<u32> = uart(0x518);
const TX_DATA: Register<u32> = uart(0x51C);
const BAUD_RATE: Register<u32> = uart(0x524);

const BAUD_115200: u32 = 0x01D7_E000;
const ENABLED: u32 = 4;

pub fn init() {
    TX_PIN.write(24);
    RX_PIN.write(25);
    BAUD_RATE.write(BAUD_115200);
    ENABLE.write(ENABLED);
    START_RX.write(1);
    START_TX.write(1);
    start_systick();
}

#[must_use]
pub fn read() -> u8 {
    while RX_READY.read() == 0 {}
    RX_READY.write(0);
    RX_DATA.read().to_le_bytes()[0]
}

pub fn write(byte: u8) {
    TX_DATA.write(byte.into());
    while TX_READY.read() == 0 {}
    TX_READY.write(0);
}

/// For QEMU, which only notices that the receiver has started once a timer wakes it.
/// The real nRF51822 has no such timer and needs none, so leave this out on hardware.
fn start_systick() {
    // SAFETY: Arm reserves these addresses for the timer's registers.
    let (control, reload) = unsafe { (Register::at(0xE000_E010), Register::at(0xE000_E014)) };
    reload.write(0x00FF_FFFF);
    // Enabled, on the processor's clock, with no interrupt.
    control.write(0b101);
}
