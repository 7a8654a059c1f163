//! What the checks in `tests/` need: building programs, reading them and talking to them.

mod board;
pub mod c;
mod elf;
mod image;
pub mod readme;
mod serial;

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use knight_moves::Square;

pub use board::Board;
pub use elf::Elf;
pub use image::{Image, Profile};
pub use serial::Serial;

/// The repository's root.
pub const CLONE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../..");

/// The folder that holds the app and the boards.
pub fn firmware_dir() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// Copies a folder, without any `target` or `.git` in it.
pub fn copy_sources(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let copy = to.join(entry.file_name());
        if entry.path().is_file() {
            fs::copy(entry.path(), copy).unwrap();
        } else if entry.file_name() != "target" && entry.file_name() != ".git" {
            copy_sources(&entry.path(), &copy);
        }
    }
}

/// All 4,096 ordered pairs.
pub fn pairs() -> impl Iterator<Item = (Square, Square)> {
    Square::ALL
        .into_iter()
        .flat_map(|from| Square::ALL.map(|to| (from, to)))
}

/// `text` as it is, and after a byte order mark in UTF-8 and in UTF-16 of either byte order.
pub fn in_each_encoding(text: &str) -> [Vec<u8>; 4] {
    let marked = format!("\u{FEFF}{text}");
    let utf16 = |order: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(order).collect();
    let (little, big) = (utf16(u16::to_le_bytes), utf16(u16::to_be_bytes));
    [text.into(), marked.into(), little, big]
}

/// The standard output of a command that must exist and succeed.
pub fn output_of(command: &mut Command) -> String {
    String::from_utf8(run(command).stdout).expect("output in UTF-8")
}

/// Runs a Cargo command that must succeed with no warning from the compiler.
pub fn build_without_warnings(cargo: &mut Command) {
    let build = run(cargo);
    let messages = String::from_utf8_lossy(&build.stderr);
    assert!(!messages.contains("warning"), "{messages}");
}

fn run(command: &mut Command) -> Output {
    let output = command
        .output()
        .unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let errors = &String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{command:?} failed:\n{errors}");
    output
}
