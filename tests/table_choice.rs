//! Each target gets the tables that the docs say, and the code for the small ones compiles. No
//! target needs to be installed for this.

use std::fs;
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
