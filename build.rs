//! The only search in the project: a BFS from each square, written to `OUT_DIR`.
//!
//! Each file written holds one Rust expression, which the library `include!`s as the value
//! of a documented constant.

use std::collections::VecDeque;
use std::fmt::Debug;
use std::path::PathBuf;
use std::{array, env, fs, io};

/// Distances as `[from][to]`, with a1 = 0, h1 = 7 and h8 = 63.
type Distances = [[u8; 64]; 64];

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");

    let distances = array::from_fn(distances_from);
    let farthest = distances.into_iter().flatten().fold(0, u8::max);

    emit("distances.rs", &distances)?;
    emit("by_offset.rs", &by_offset(&distances))?;
    emit("max_distance.rs", &farthest)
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

/// The least distance between squares so far apart, at `8 * ranks + files`.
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

/// How many files and how many ranks lie between two squares.
fn offset(from: usize, to: usize) -> (usize, usize) {
    ((from % 8).abs_diff(to % 8), (from / 8).abs_diff(to / 8))
}

/// Numbers and arrays of numbers have a `Debug` form that is also Rust source.
fn emit(file_name: &str, value: &impl Debug) -> io::Result<()> {
    let out_dir = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    fs::write(out_dir.join(file_name), format!("{value:?}\n"))
}
