//! The script `send` works as the guide shows it, with a board at the far end of a pseudo-terminal.

mod board;
mod builds;
mod deaths;
mod faults;
mod files;
mod ports;
mod qemu;
mod shell;
mod starts;

use std::thread;

const PAIR: &str = "a1 e1\n";
const ROUTE: &str = "2 a1 c2 e1\n";
const NO_JUDGE: &str = "send: nothing was sent, as the judge failed";
const NO_REPLY: &str = "a1 e1 should get '2 a1 c2 e1', but nothing came. \
    Check the baud rate, and that no other program is using the port.";

/// Checks all cases at once, as each spends seconds in waiting.
fn check_each<T: Send>(cases: impl IntoIterator<Item = T>, check: impl Fn(T) + Sync) {
    thread::scope(|scope| {
        for case in cases {
            scope.spawn(|| check(case));
        }
    });
}
