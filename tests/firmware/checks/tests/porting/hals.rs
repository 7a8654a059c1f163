//! The steps with HALs that no board here uses. Their programs are linted and linked, never run.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use knight_checks::{Board, build_without_warnings, firmware_dir, output_of, readme};

use crate::workspace::{copy_into_workspace, replace_in, with_rustflags};

const MANIFEST: &str = include_str!("../../ports/Cargo.toml");
const LOCK: &str = include_str!("../../ports/Cargo.lock");

/// Copies the micro:bit's package, and gives it the `program` that the README links to, unchanged.
/// The `dependencies` replace its HAL, and their versions are the ones in `ports/`.
fn port(scratch: &Path, program: &str, dependencies: &[&str]) -> PathBuf {
    let program = format!("checks/ports/{program}");
    assert!(readme::TEXT.contains(&format!("]({program})")), "{program}");
    let package = copy_into_workspace(Board::Microbit, scratch);
    let line = |name: &&str| MANIFEST.lines().find(|it| it.starts_with(name)).unwrap();
    let lines = dependencies.iter().map(line).collect::<Vec<_>>().join("\n");
    let manifest = package.join("Cargo.toml");
    replace_in(
        &manifest,
        "\nmicrobit =",
        &format!("\n{lines}\n# microbit ="),
    );
    fs::write(package.with_file_name("Cargo.lock"), LOCK).unwrap();
    let main = fs::read_to_string(firmware_dir().join(program)).unwrap();
    for name in dependencies {
        assert!(
            main.contains(&format!("`{name}`")),
            "the header lacks {name}"
        );
    }
    fs::write(package.join("src/main.rs"), main).unwrap();
    package
}

fn build(package: &Path) -> Command {
    let mut cargo = with_rustflags(Board::Microbit.cargo(package, "build"));
    cargo.env("RUSTC_WORKSPACE_WRAPPER", "clippy-driver");
    cargo
}

/// Cargo must rewrite the lock file for this workspace, which `--locked` forbids. So this checks
/// afterwards that every package from the registry was already in `ports/Cargo.lock`.
fn link_with_the_locked_versions(package: &Path) {
    build_without_warnings(&mut build(package));
    let lock = fs::read_to_string(package.with_file_name("Cargo.lock")).unwrap();
    for entry in lock.split("[[package]]") {
        let checksum = entry.lines().find(|line| line.starts_with("checksum"));
        assert!(
            checksum.is_none_or(|it| LOCK.contains(it)),
            "ports/Cargo.lock lacks {entry}"
        );
    }
}

/// The size and the address of a section, as the README's command shows them.
fn section(package: &Path, name: &str) -> Vec<String> {
    let mut shell = Command::new("sh");
    shell.args(["-c", readme::code_span("arm-none-eabi-size")]);
    let report = output_of(shell.current_dir(package.parent().unwrap()));
    let row = report.lines().find_map(|line| line.strip_prefix(name));
    let columns = row.expect(name).split_whitespace();
    columns.map(str::to_owned).collect()
}

#[test]
fn an_rp2040_with_rp2040_hal_has_its_bootloader_at_the_start_of_flash() {
    let scratch = tempfile::tempdir().unwrap();
    let dependencies = ["embedded-hal-nb", "rp2040-boot2", "rp2040-hal"];
    let package = port(scratch.path(), "rp2040.rs", &dependencies);

    // The HAL's critical section clashes with the one that the micro:bit turns on.
    let errors = String::from_utf8(build(&package).output().unwrap().stderr).unwrap();
    assert!(errors.contains(readme::code_span("RawRestore")), "{errors}");
    let feature = format!("{:?}", readme::code_span("critical-section-single"));
    replace_in(&package.join("Cargo.toml"), &feature, "");

    let regions = format!("{}\n}}", readme::code_span("BOOT2 :"));
    let memory = readme::code_block("MEMORY")
        .replace("0x00000000", readme::code_span("0x1000"))
        .replace('}', &regions);
    let link = |memory: &str| {
        fs::write(package.join("memory.x"), memory).unwrap();
        link_with_the_locked_versions(&package);
    };
    // With the region alone, the image links but cannot boot.
    link(&memory);
    assert_ne!(section(&package, ".boot2")[1], "0x10000000");
    link(&(memory + readme::code_span("SECTIONS")));
    assert_eq!(section(&package, ".boot2"), ["0x100", "0x10000000"]);
    assert_eq!(section(&package, ".vector_table")[1], "0x10000100");
}

#[test]
fn an_nrf52833_links_with_the_lines_in_the_header_of_split_uart() {
    let main = include_str!("../../ports/nrf52833.rs");
    let example = include_str!("../../../app/examples/split_uart.rs");
    let lines = example.split("//! ```").nth(1).unwrap();
    let lines = lines.strip_prefix("ignore").unwrap().replace("//!", "   ");
    assert!(
        lines.contains("errorsrc") && main.contains(&lines),
        "{lines}"
    );

    let scratch = tempfile::tempdir().unwrap();
    let package = port(scratch.path(), "nrf52833.rs", &["nrf52833-hal"]);
    let config = package.join(".cargo/config.toml");
    replace_in(
        &config,
        Board::Microbit.target(),
        readme::code_span("thumbv7"),
    );
    link_with_the_locked_versions(&package);
}
