//! Building the judge and its baselines.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};

use knight_moves::distance;

use crate::workload::{Format, all_pairs};

const PACKAGE: &str = env!("CARGO_MANIFEST_DIR");

/// The name of the program that does nothing.
pub const EMPTY: &str = "empty";

/// KiB to a read and to a write. The best depend on the kernel, so the C gets to try several.
const BUFFERS: [(usize, usize); 7] = [
    (64, 8),
    (64, 32),
    (512, 8),
    (256, 256),
    (512, 512),
    (1024, 1024),
    (2048, 2048),
];

pub fn scratch_dir() -> PathBuf {
    let dir = Path::new(PACKAGE).join("target/scratch");
    fs::create_dir_all(&dir).unwrap();
    dir
}

/// The product as users build it: its own release profile, and no flags.
pub fn judge() -> PathBuf {
    let root = Path::new(PACKAGE).join("../..");
    run(Command::new(env!("CARGO"))
        .args(["build", "--quiet", "--locked", "--release"])
        .args(["--target-dir", "target"])
        .env("RUSTFLAGS", "")
        .env_remove("CARGO_ENCODED_RUSTFLAGS")
        .current_dir(&root));
    root.join("target/release/knight-moves")
}

/// Built with the judge's own release settings.
pub fn empty_rust() -> PathBuf {
    let program = scratch_dir().join(EMPTY);
    run(Command::new("rustc")
        .args(["-O", "-Clto", "-Cpanic=abort", "-Cstrip=debuginfo", "-o"])
        .arg(&program)
        .arg(format!("{PACKAGE}/baselines/empty.rs")));
    program
}

/// One build for each of [`BUFFERS`].
pub fn c_tables(format: Format) -> [PathBuf; BUFFERS.len()] {
    fs::write(scratch_dir().join("digits.inc"), digit_entries()).unwrap();
    BUFFERS.map(|sizes| compile("gcc", "table.c", format, sizes))
}

pub fn bfs(format: Format) -> PathBuf {
    compile("g++", "bfs.cpp", format, (0, 0))
}

fn compile(compiler: &str, source: &str, format: Format, (read, write): (usize, usize)) -> PathBuf {
    let program = scratch_dir().join(format!("{source}-{}-{read}-{write}", format.name()));
    run(Command::new(compiler)
        .args(["-O3", "-Wall", "-Wextra", "-Werror", "-I.", "-o"])
        .arg(&program)
        .arg(format!("-D{}", format.name().to_uppercase()))
        .arg(format!("-DREAD_BYTES={}", read * 1024))
        .arg(format!("-DWRITE_BYTES={}", write * 1024))
        .arg(format!("{PACKAGE}/baselines/{source}"))
        .current_dir(scratch_dir()));
    program
}

fn digit_entries() -> String {
    let mut entries = Vec::new();
    for (from, to) in all_pairs() {
        let line = format!("{from} {to}\0\0\0").into_bytes();
        let word = u64::from_le_bytes(line.try_into().unwrap());
        entries.push(format!("[SLOT({word:#x})] = '{}',\n", distance(from, to)));
    }
    entries.concat()
}

fn run(command: &mut Command) {
    let status = command.status();
    assert!(
        status.as_ref().is_ok_and(ExitStatus::success),
        "{command:?}: {status:?}"
    );
}
