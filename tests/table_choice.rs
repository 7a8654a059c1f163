//! Each target gets the tables that the docs say. No target needs to be installed for this.

use std::path::Path;
use std::process::Command;

const SCRATCH: &str = env!("CARGO_TARGET_TMPDIR");

fn output_of(command: &mut Command) -> String {
    let run = command.output().unwrap();
    assert!(run.status.success(), "{run:?}");
    String::from_utf8(run.stdout).unwrap()
}

/// Runs the build script with the variables that Cargo would set.
fn gets_large_tables(script: &Path, target: &str, has_feature: bool) -> bool {
    let mut script = Command::new(script);
    script.env("OUT_DIR", SCRATCH);
    script.envs(has_feature.then_some(("CARGO_FEATURE_BITBOARDS", "1")));
    let cfg = output_of(Command::new("rustc").args(["--print=cfg", "--target", target]));
    for (name, value) in cfg.lines().filter_map(|line| line.split_once('=')) {
        let name = format!("CARGO_CFG_{}", name.to_uppercase());
        script.env(name, value.trim_matches('"'));
    }
    output_of(&mut script).contains("rustc-cfg=large_tables")
}

#[test]
fn without_and_with_the_feature() {
    let script = Path::new(SCRATCH).join("build-script.exe");
    output_of(
        Command::new("rustc")
            .args(["--edition=2024", "build.rs", "-o"])
            .arg(&script),
    );
    for (target, expected) in [
        ("i686-pc-windows-msvc", [true, true]),
        ("armv7-unknown-linux-gnueabihf", [true, true]),
        ("wasm32-unknown-unknown", [true, true]),
        ("aarch64-unknown-none", [true, true]),
        ("riscv64gc-unknown-nuttx-elf", [true, true]),
        ("thumbv7em-none-eabihf", [false, true]),
        ("thumbv6m-nuttx-eabi", [false, true]),
        ("riscv32imc-unknown-nuttx-elf", [false, true]),
        ("wasm32v1-none", [false, true]),
        ("avr-none", [false, false]),
    ] {
        let chosen = [false, true].map(|feature| gets_large_tables(&script, target, feature));
        assert_eq!(chosen, expected, "{target}");
    }
}
