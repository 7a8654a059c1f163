//! The script `send` works as the guide shows it, with a board at the far end of a pseudo-terminal.

mod board;
mod faults;
mod files;
mod qemu;
mod shell;
mod starts;

use std::thread;

const ROUTE: &str = "2 a1 c2 e1\n";
const ERROR: &str = "error: expected two squares, such as a1 h8\n";

/// Checks all cases at once, as each spends seconds in waiting.
fn check_each<T: Send>(cases: impl IntoIterator<Item = T>, check: impl Fn(T) + Sync) {
    thread::scope(|scope| {
        for case in cases {
            scope.spawn(|| check(case));
        }
    });
}
