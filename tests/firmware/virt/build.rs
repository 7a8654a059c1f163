//! Sets up the linker for cortex-m-rt, or for riscv-rt with its `memory` feature.
//!
//! In `.cargo/config.toml`, setting `RUSTFLAGS` would drop these arguments. The script names no
//! file to watch, so Cargo runs it again after any change to the package, `memory.x` included.

use std::env;

fn main() {
    // The runtime's `link.x` includes a `memory.x`, which stands in this folder or comes from the
    // HAL. The path is absolute, because in a workspace the linker runs in the workspace's root.
    let package = env::var("CARGO_MANIFEST_DIR").expect("Cargo sets CARGO_MANIFEST_DIR");
    println!("cargo::rustc-link-search={package}");
    println!("cargo::rustc-link-arg-bins=-Tlink.x");
    // Without this, the linker pads the image down to a 64 KiB boundary with the ELF header, which
    // a flashing tool then writes over any bootloader in front of the program. `-n` is short for
    // `--nmagic`, and GCC accepts only the short form.
    println!("cargo::rustc-link-arg-bins=-n");
}
