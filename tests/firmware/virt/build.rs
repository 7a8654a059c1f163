//! Passes the linker scripts. In `.cargo/config.toml`, setting `RUSTFLAGS` would drop them.

use std::env;

fn main() {
    // The path is absolute, because in a workspace the linker runs in the workspace's root.
    let package = env::var("CARGO_MANIFEST_DIR").expect("Cargo sets CARGO_MANIFEST_DIR");
    println!("cargo::rustc-link-arg-bins=-T{package}/memory.x");
    // `link.x` comes from riscv-rt.
    println!("cargo::rustc-link-arg-bins=-Tlink.x");
    println!("cargo::rerun-if-changed=memory.x");
}
