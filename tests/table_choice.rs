//! Each target gets the tables that the docs say, and the code for the small ones compiles. No
//! target needs to be installed for this.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const SCRATCH: &str = env!("CARGO_TARGET_TMPDIR");

fn output_of(command: &mut Command) -> String {
    let run = command.output().unwrap();
    assert!(run.status.success(), "{run:?}");
    String::from_utf8(run.stdout).unwrap()
}

/// Compiles the build script as Cargo would, with these further flags.
fn build_script(name: &str, flags: &[&str]) -> PathBuf {
    let script = Path::new(SCRATCH).join(name).with_extension("exe");
    let mut rustc = Command::new("rustc");
    rustc.args(["--edition=2024", "build.rs"]).args(flags);
    output_of(rustc.arg("-o").arg(&script));
    script
}

/// Runs the build script with the variables in which Cargo describes the target.
fn gets_large_tables(script: &mut Command, target: &str) -> bool {
    script.env("OUT_DIR", SCRATCH);
    let cfg = output_of(Command::new("rustc").args(["--print=cfg", "--target", target]));
    for (name, value) in cfg.lines().filter_map(|line| line.split_once('=')) {
        let name = format!("CARGO_CFG_{}", name.to_uppercase());
        script.env(name, value.trim_matches('"'));
    }
    output_of(script).contains("rustc-cfg=large_tables")
}

#[test]
fn without_and_with_the_feature() {
    let without = build_script("without", &[]);
    let with = build_script("with", &["--cfg", r#"feature="bitboards""#]);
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
        let chosen = [&without, &with].map(|it| gets_large_tables(&mut Command::new(it), target));
        assert_eq!(chosen, expected, "{target}");
    }
}

/// A nested Cargo inherits the variable from an outer crate that has a feature of the same name.
#[test]
fn a_stray_variable_does_not_turn_the_feature_on() {
    let mut script = Command::new(build_script("stray", &[]));
    script.env("CARGO_FEATURE_BITBOARDS", "1");
    assert!(!gets_large_tables(&mut script, "thumbv6m-none-eabi"));
}

/// The host always gets the large tables. So this package has the library's source and its
/// generated tables, but no build script to turn those on.
#[test]
fn the_library_compiles_without_the_large_tables() {
    let (library, package) = (
        Path::new(env!("CARGO_MANIFEST_DIR")),
        Path::new(SCRATCH).join("small"),
    );
    let manifest = format!(
        "package = {{ name = 'small', edition = '2024' }}
        lib.path = '{}'
        dependencies.heapless = '*'
        [workspace]",
        library.join("src/lib.rs").display()
    );
    fs::create_dir_all(&package).unwrap();
    fs::write(package.join("Cargo.toml"), manifest).unwrap();
    // The lock file names the versions that are already downloaded.
    fs::copy(library.join("Cargo.lock"), package.join("Cargo.lock")).unwrap();
    output_of(
        Command::new(env!("CARGO"))
            .args(["check", "--offline", "--target-dir", "target"])
            .env("OUT_DIR", env!("OUT_DIR"))
            .current_dir(package),
    );
}
