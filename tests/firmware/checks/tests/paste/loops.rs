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
use crate::hals::{DmaReceiver, DroppingDriver, LateDriver};
use crate::promises;
use crate::uart::{Chip, FRAMING_ERROR, OVERRUN, Uart};

const ROUNDS: usize = 1000;
const CHIP: Chip = Chip {
    byte_time: 20,
    depth: 3,
    replaces_last: false,
    carried: OVERRUN | FRAMING_ERROR,
};
/// The RP2040's FIFO holds 32 bytes, and each byte carries its errors.
const RP2040: Chip = Chip { depth: 32, ..CHIP };
/// An nRF shows each error at once, in `ERRORSRC`. A byte takes longer than on the other chips,
/// as it must outlast the attempts of `split_uart`. At 115200 baud, we estimate 400 polls a byte.
const NRF: Chip = Chip {
    byte_time: 300,
    carried: 0,
    ..CHIP
};
/// The most polls that a DMA transfer may take. It is one less than `split_uart`'s `ATTEMPTS`.
const SLOWEST_TRANSFER: usize = 63;

fn keeps_the_promises(chip: Chip, depths: &[usize], main: impl Fn(Driver)) {
    for &depth in depths {
        for carried in [0, FRAMING_ERROR, OVERRUN | FRAMING_ERROR] {
            let chip = Chip {
                depth,
                carried,
                ..chip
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
    keeps_the_promises(CHIP, &[1, 2, 3, 16, 64], |it| poll(it, nb_uart::NbUart(it)));
}

fn poll_rp2040_hal(driver: Driver) {
    poll(driver, nb_uart::NbUart(DroppingDriver::new(driver)));
}

#[test]
fn polling_an_nb_driver_that_drops_a_byte_with_each_error() {
    promises::all(RP2040, &|uart| run(uart, poll_rp2040_hal), ROUNDS);
}

/// This is why the script `send` starts with two newlines.
#[test]
fn that_driver_reports_an_overrun_twice_and_drops_the_next_byte() {
    let blank_lines = [b'\n'; RP2040.depth + 1];
    let (loss, route) = ("error: input was lost\r\n", "2 a1 c2 e1\r\n");
    for (newlines, last_reply) in [(1, loss), (2, route)] {
        let mut bursts = vec![&blank_lines[..]];
        bursts.extend(vec![&b"\n"[..]; newlines]);
        bursts.push(b"a1 e1\n");
        let mut uart = Uart::new(RP2040, &bursts);
        let paste = RP2040.arrival(0)..RP2040.arrival(blank_lines.len());
        uart.stalls.push_back(paste);
        let output = String::from_utf8(run(uart, poll_rp2040_hal).output).unwrap();
        let expected = format!("knight-moves ready\r\n{loss}{loss}{last_reply}");
        assert_eq!(output, expected);
    }
}

#[test]
fn polling_an_async_driver() {
    keeps_the_promises(CHIP, &[1, 2, 3, 16, 64], |it| {
        poll(it, async_uart::AsyncUart(it));
    });
}

fn poll_embassy_rp(driver: Driver, ring_bytes: usize) {
    let uart = LateDriver::new(driver, ring_bytes);
    poll(driver, async_uart::AsyncUart(uart));
}

#[test]
fn polling_a_driver_that_reports_its_losses_late() {
    for ring_bytes in [16, 64] {
        let main = |driver: Driver| poll_embassy_rp(driver, ring_bytes);
        promises::all(RP2040, &|uart| run(uart, main), ROUNDS);
    }
}

/// This example blocks while it sends a byte, so it needs a deeper FIFO than the others.
#[test]
fn polling_a_split_driver_that_reports_its_losses() {
    keeps_the_promises(NRF, &[3, 16, 64], |driver| {
        let (rx, tx, take_loss) = (driver, driver, || false);
        poll(driver, split_uart::SplitUart { rx, tx, take_loss });
    });
}

fn poll_nrf_hal(driver: Driver, transfer_polls: usize, take_loss: impl FnMut() -> bool) {
    let (rx, tx) = (DmaReceiver::new(driver, transfer_polls), driver);
    poll(driver, split_uart::SplitUart { rx, tx, take_loss });
}

#[test]
fn polling_a_split_driver_whose_losses_only_the_register_shows() {
    let main = |driver: Driver| poll_nrf_hal(driver, 1, || driver.take_errors());
    for depth in [NRF.depth, 16, 64] {
        promises::all(Chip { depth, ..NRF }, &|uart| run(uart, main), ROUNDS);
    }
}

#[test]
fn polling_that_driver_when_its_transfers_are_slow() {
    for polls in [16, SLOWEST_TRANSFER] {
        let main = |driver: Driver| poll_nrf_hal(driver, polls, || driver.take_errors());
        promises::all(NRF, &|uart| run(uart, main), ROUNDS);
    }
}

/// This is why the safety of `split_uart` depends on its number of attempts.
#[test]
fn a_transfer_that_outlasts_the_attempts_gets_pairs_invented() {
    let main = |driver: Driver| poll_nrf_hal(driver, SLOWEST_TRANSFER + 1, || driver.take_errors());
    // The loop also falls behind, so a shallow FIFO would let too few lines through.
    let chip = Chip { depth: 16, ..NRF };
    let faults = promises::faults_when_starved(chip, &|uart| run(uart, main), ROUNDS);
    assert!(faults.iter().any(|it| it.starts_with("invented")));
}

/// This is why `SplitUart` requires `take_loss`. It also shows that the check can fail.
#[test]
fn without_the_register_that_driver_gets_pairs_invented() {
    let run = |uart| run(uart, |driver| poll_nrf_hal(driver, 1, || false));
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
    keeps_the_promises(CHIP, &[1, 2, 3, 16, 64], |driver| {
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
