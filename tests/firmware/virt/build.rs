//! Sets up the linker for cortex-m-rt, or for riscv-rt with its `memory` feature.
//!
//! The linker's arguments are here and not in `.cargo/config.toml`, because Cargo ignores that
//! file's `rustflags` whenever the environment variable `RUSTFLAGS` is set.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let package = env::var("CARGO_MANIFEST_DIR").expect("Cargo sets CARGO_MANIFEST_DIR");
    let out_dir = env::var("OUT_DIR").expect("Cargo sets OUT_DIR");

    // Watch the whole folder, so that Cargo notices a new `memory.x` even if it has an old date.
    // Outside a workspace the folder also holds `target`, so every build then links again.
    println!("cargo::rerun-if-changed={package}");

    // The runtime's `link.x` includes the first `memory.x` that the linker finds. Cargo puts each
    // `OUT_DIR` before all other search paths, so only a copy in ours can come before the HAL's.
    let [own, copy] = [&package, &out_dir].map(|dir| Path::new(dir).join("memory.x"));
    if copy.exists() {
        fs::remove_file(&copy)?;
    }
    // A broken symbolic link must fail the build, but `exists` would take it for no file.
    if own.symlink_metadata().is_ok() {
        fs::copy(own, copy)?;
    }
    println!("cargo::rustc-link-search={out_dir}");
    // This is for any other script in the board's folder, such as one that `memory.x` includes.
    println!("cargo::rustc-link-search={package}");

    println!("cargo::rustc-link-arg-bins=-Tlink.x");
    // Without this, the linker pads the image down to a 64 KiB boundary with the ELF header, which
    // a flashing tool then writes over any bootloader in front of the program. `-n` is short for
    // `--nmagic`, and GCC accepts only the short form.
    println!("cargo::rustc-link-arg-bins=-n");
    Ok(())
}
