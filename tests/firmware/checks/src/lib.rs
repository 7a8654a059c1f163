//! What the checks in `tests/` need: images for the boards, and a line to a running one.

mod board;
mod elf;
mod image;
mod serial;

use std::process::Command;

use knight_moves::Square;

pub use board::Board;
pub use elf::Elf;
pub use image::{Image, Profile};
pub use serial::Serial;

/// All 4,096 ordered pairs.
pub fn pairs() -> impl Iterator<Item = (Square, Square)> {
    Square::ALL
        .into_iter()
        .flat_map(|from| Square::ALL.map(|to| (from, to)))
}

/// The standard output of a command that must exist and succeed.
pub fn output_of(command: &mut Command) -> String {
    let output = command
        .output()
        .unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let errors = &String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{command:?} failed:\n{errors}");
    String::from_utf8(output.stdout).expect("output in UTF-8")
}
