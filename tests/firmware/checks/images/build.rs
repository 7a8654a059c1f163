//! Gives `measure` its linker script. `link` never runs, so the default script serves it.

fn main() {
    println!("cargo::rerun-if-changed=memory.x");
    println!("cargo::rustc-link-search={}", env!("CARGO_MANIFEST_DIR"));
    println!("cargo::rustc-link-arg-bin=measure=-Tlink.x");
}
