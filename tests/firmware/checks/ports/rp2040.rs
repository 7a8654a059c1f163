//! The app on an RP2040, through rp2040-hal and the example `nb_uart`.
//!
//! Use this as the `main.rs` of `microbit`, and replace that board's HAL with `embedded-hal-nb`,
//! `rp2040-boot2` and `rp2040-hal` from the `Cargo.toml` beside this file. Change the bootloader,
//! the crystal and the two pins to suit your board, and write a `memory.x` as the guide says.
//!
//! The porting test lints and links this. It has never run.

#![no_std]
#![no_main]

#[path = "../../app/examples/nb_uart.rs"]
mod nb_uart;

use knight_app::Poller;
use panic_halt as _;
use rp2040_hal::clocks::init_clocks_and_plls;
use rp2040_hal::uart::{UartConfig, UartPeripheral};
use rp2040_hal::{Clock, Sio, Watchdog, gpio, pac};

/// The second-stage bootloader, which must suit the board's flash chip.
#[used]
#[unsafe(link_section = ".boot2")]
static BOOT2: [u8; 256] = rp2040_boot2::BOOT_LOADER_GENERIC_03H;

const CRYSTAL_HZ: u32 = 12_000_000;

#[rp2040_hal::entry]
fn main() -> ! {
    let chip = pac::Peripherals::take().unwrap();
    let (mut resets, mut watchdog) = (chip.RESETS, Watchdog::new(chip.WATCHDOG));
    let clocks = init_clocks_and_plls(
        CRYSTAL_HZ,
        chip.XOSC,
        chip.CLOCKS,
        chip.PLL_SYS,
        chip.PLL_USB,
        &mut resets,
        &mut watchdog,
    );
    let frequency = clocks.unwrap().peripheral_clock.freq();

    let bank = Sio::new(chip.SIO).gpio_bank0;
    let pins = gpio::Pins::new(chip.IO_BANK0, chip.PADS_BANK0, bank, &mut resets);
    let pins = (pins.gpio0.into_function(), pins.gpio1.into_function());
    let uart = UartPeripheral::new(chip.UART0, pins, &mut resets);
    let mut serial = nb_uart::NbUart(uart.enable(UartConfig::default(), frequency).unwrap());
    let mut poller = Poller::default();
    loop {
        poller.poll(&mut serial);
    }
}
