//! Runs a breadth-first search from each square, and writes the tables to `OUT_DIR`.
//!
//! Cargo runs this on the build machine, so it may use `std` whatever the library's target is.
//! Each file holds one Rust expression, which the library `include!`s as the value of a constant.

use std::collections::VecDeque;
use std::fmt::Debug;
use std::path::PathBuf;
use std::{array, env, fs, io};

/// Distances as `[from][to]`, with a1 = 0, h1 = 7 and h8 = 63.
type Distances = [[u8; 64]; 64];

fn main() -> io::Result<()> {
    // Without this line, a change to any file in the package would run the script again.
    println!("cargo::rerun-if-changed=build.rs");

    // This defines `#[cfg(large_tables)]`, so that the library need not repeat the rule.
    println!("cargo::rustc-check-cfg=cfg(large_tables)");
    if target_gets_large_tables() {
        println!("cargo::rustc-cfg=large_tables");
    }

    let distances = array::from_fn(distances_from);
    let farthest = distances.into_iter().flatten().fold(0, u8::max);

    emit("distances.rs", &distances)?;
    emit("by_offset.rs", &by_offset(&distances))?;
    emit("rings.rs", &distances.map(rings))?;
    emit("max_distance.rs", &farthest)
}

/// Whether sets and routes read the two tables of 4 KiB, or else the one of 64 bytes.
fn target_gets_large_tables() -> bool {
    // Here `cfg!` would give the build machine's OS and CPU, so the target's come from variables.
    let is = |name, value| env::var(name).is_ok_and(|it| it == value);
    let is_firmware = is("CARGO_CFG_TARGET_OS", "none") || is("CARGO_CFG_TARGET_OS", "nuttx");
    let is_small_chip = is_firmware && !is("CARGO_CFG_TARGET_POINTER_WIDTH", "64");
    // `cfg!` does work for features. `CARGO_FEATURE_BITBOARDS` could leak in from an outer build.
    let has_feature = cfg!(feature = "bitboards");
    // On AVR, Rust keeps tables in RAM, where these would not fit.
    !is("CARGO_CFG_TARGET_ARCH", "avr") && (!is_small_chip || has_feature)
}

/// A breadth-first search: how many moves each square is from `start`.
fn distances_from(start: usize) -> [u8; 64] {
    let mut found = [None; 64];
    found[start] = Some(0);
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((square, moves)) = queue.pop_front() {
        for (next, distance) in found.iter_mut().enumerate() {
            if distance.is_none() && matches!(offset(square, next), (1, 2) | (2, 1)) {
                *distance = Some(moves + 1);
                queue.push_back((next, moves + 1));
            }
        }
    }
    found.map(|distance| distance.expect("a knight reaches every square"))
}

/// The compact table: for each offset, the least distance between two squares that far apart.
///
/// Its index is `8 * ranks + files`. Taking the least leaves out the longer routes that a corner
/// forces, which the library treats as a special case.
fn by_offset(distances: &Distances) -> [u8; 64] {
    let mut least = [u8::MAX; 64];
    for (from, row) in distances.iter().enumerate() {
        for (to, &distance) in row.iter().enumerate() {
            let (files, ranks) = offset(from, to);
            let entry = &mut least[8 * ranks + files];
            *entry = distance.min(*entry);
        }
    }
    least
}

/// For one square's row of distances, the bitboard of the squares at each distance.
///
/// No square is seven moves away, so the last bitboard is empty.
fn rings(row: [u8; 64]) -> [u64; 8] {
    let mut rings = [0; 8];
    for (to, distance) in row.into_iter().enumerate() {
        rings[usize::from(distance)] |= 1 << to;
    }
    rings
}

/// How many files and how many ranks apart two squares are.
fn offset(from: usize, to: usize) -> (usize, usize) {
    ((from % 8).abs_diff(to % 8), (from / 8).abs_diff(to / 8))
}

/// Writes `value` as Rust source. For numbers and arrays of them, the `Debug` form is just that.
fn emit(file_name: &str, value: &impl Debug) -> io::Result<()> {
    let out_dir = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    fs::write(out_dir.join(file_name), format!("{value:?}\n"))
}
