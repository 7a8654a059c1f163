//! Passes the linker script. In `.cargo/config.toml`, setting `RUSTFLAGS` would drop it.

fn main() {
    // `link.x` comes from cortex-m-rt, and includes the `memory.x` that the HAL provides.
    println!("cargo::rustc-link-arg-bins=-Tlink.x");
    println!("cargo::rerun-if-changed=build.rs");
}
