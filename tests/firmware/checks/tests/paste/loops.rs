//! Each example for porting keeps the promises, on the host, behind every kind of UART.

#[path = "../../../app/examples/async_uart.rs"]
mod async_uart;
#[path = "../../../app/examples/interrupt_uart.rs"]
mod interrupt_uart;
#[path = "../../../app/examples/nb_uart.rs"]
mod nb_uart;
#[path = "../../../app/examples/split_uart.rs"]
mod split_uart;

use std::cell::RefCell;

use knight_app::{Lost, Poller};

use crate::driver::Driver;
use crate::hals::{DmaReceiver, LateDriver};
use crate::promises;
use crate::uart::{Chip, FRAMING_ERROR, OVERRUN, Uart};

const ROUNDS: usize = 1000;
const CHIP: Chip = Chip {
    byte_time: 20,
    depth: 3,
    replaces_last: false,
    carried: OVERRUN | FRAMING_ERROR,
};
/// An nRF shows each error at once, in `ERRORSRC`.
const NRF: Chip = Chip { carried: 0, ..CHIP };

fn keeps_the_promises(depths: &[usize], main: impl Fn(Driver)) {
    for &depth in depths {
        for carried in [0, FRAMING_ERROR, OVERRUN | FRAMING_ERROR] {
            let chip = Chip {
                depth,
                carried,
                ..CHIP
            };
            promises::all(chip, &|uart| run(uart, &main), ROUNDS);
        }
    }
}

fn run(uart: Uart, main: impl Fn(Driver)) -> Uart {
    let uart = RefCell::new(uart);
    main(Driver(&uart));
    uart.into_inner()
}

fn poll(driver: Driver, mut uart: impl knight_app::Uart) {
    let mut poller = Poller::default();
    while !driver.0.borrow().is_finished() {
        poller.poll(&mut uart);
    }
}

#[test]
fn polling_an_nb_driver() {
    keeps_the_promises(&[1, 2, 3, 16, 64], |it| poll(it, nb_uart::NbUart(it)));
}

#[test]
fn polling_an_async_driver() {
    keeps_the_promises(&[1, 2, 3, 16, 64], |it| poll(it, async_uart::AsyncUart(it)));
}

/// The RP2040's FIFO holds 32 bytes, and each byte carries its errors.
#[test]
fn polling_a_driver_that_reports_its_losses_late() {
    for ring_bytes in [16, 64] {
        let main = |it: Driver| poll(it, async_uart::AsyncUart(LateDriver::new(it, ring_bytes)));
        promises::all(Chip { depth: 32, ..CHIP }, &|uart| run(uart, main), ROUNDS);
    }
}

/// This example blocks while it sends a byte, so it needs a deeper FIFO than the others.
#[test]
fn polling_a_split_driver_that_reports_its_losses() {
    keeps_the_promises(&[3, 16, 64], |driver| {
        let (rx, tx, take_loss) = (driver, driver, || false);
        poll(driver, split_uart::SplitUart { rx, tx, take_loss });
    });
}

fn poll_nrf_hal(driver: Driver, take_loss: impl FnMut() -> bool) {
    let (rx, tx) = (DmaReceiver::new(driver), driver);
    poll(driver, split_uart::SplitUart { rx, tx, take_loss });
}

#[test]
fn polling_a_split_driver_whose_losses_only_the_register_shows() {
    let main = |driver: Driver| poll_nrf_hal(driver, || driver.take_errors());
    for depth in [NRF.depth, 16, 64] {
        promises::all(Chip { depth, ..NRF }, &|uart| run(uart, main), ROUNDS);
    }
}

/// This is why `SplitUart` requires `take_loss`. It also shows that the check can fail.
#[test]
fn without_the_register_that_driver_gets_pairs_invented() {
    let run = |uart| run(uart, |driver| poll_nrf_hal(driver, || false));
    let faults = promises::faults_when_starved(NRF, &run, ROUNDS);
    for kind in ["invented", "lost"] {
        assert!(faults.iter().any(|it| it.starts_with(kind)), "{kind}");
    }
}

/// The example's app is a `static`, so it greets only once, and no other test may use it.
#[test]
fn feeding_the_app_from_an_interrupt() {
    assert_eq!(
        interrupt_uart::next_reply().unwrap(),
        b"knight-moves ready\r\n"
    );
    keeps_the_promises(&[1, 2, 3, 16, 64], |driver| {
        let take_any_interrupt = || {
            if driver.access().has_byte() {
                interrupt_uart::on_interrupt(|| Some(driver.try_read()?.or(Err(Lost))));
            }
        };
        while !driver.0.borrow().is_finished() {
            for byte in interrupt_uart::next_reply().unwrap_or_default() {
                while !driver.try_write(byte) {
                    take_any_interrupt();
                }
            }
            // The main loop has other work, which takes longer than a small FIFO lasts.
            (0..5 * CHIP.byte_time).for_each(|_| take_any_interrupt());
        }
    });
}
