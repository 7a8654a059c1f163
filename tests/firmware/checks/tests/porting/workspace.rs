//! A porter's workspace, made by the README's steps.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use knight_checks::{Board, CLONE, copy_sources, firmware_dir, readme};

/// Even an empty `RUSTFLAGS` replaces the flags in `.cargo/config.toml`. Unlike any other value, it
/// lets Cargo reuse the dependencies that the other tests have built.
pub fn with_rustflags(mut cargo: Command) -> Command {
    cargo.env("RUSTFLAGS", "");
    cargo
}

/// Follows the steps up to the first run, and returns the board's package.
pub fn copy_into_workspace(board: Board, scratch: &Path) -> PathBuf {
    let workspace = scratch.join("my firmware");
    let package = workspace.join(board.folder());

    // Step 1.
    for folder in ["app", board.folder()] {
        copy_sources(&firmware_dir().join(folder), &workspace.join(folder));
    }

    // Step 2.
    let members = readme::code_block("[workspace]").replace("microbit", board.folder());
    let manifest = fs::read_to_string(package.join("Cargo.toml")).unwrap();
    let (rest, profile) = manifest.split_at(manifest.find("[profile.release]").unwrap());
    fs::write(package.join("Cargo.toml"), rest).unwrap();
    fs::write(workspace.join("Cargo.toml"), members + profile).unwrap();
    fs::rename(package.join("Cargo.lock"), workspace.join("Cargo.lock")).unwrap();

    // Step 3.
    replace_in(&workspace.join("app/Cargo.toml"), "../../..", CLONE);
    package
}

pub fn replace_in(file: &Path, old: &str, new: &str) {
    let text = fs::read_to_string(file).unwrap();
    assert!(text.contains(old), "{} lacks {old}", file.display());
    fs::write(file, text.replace(old, new)).unwrap();
}

/// Copies an example into the board's sources, and adds the dependency that its row in the README
/// gives, unless the board has it.
pub fn copy_example(package: &Path, name: &str) {
    let example = format!("app/examples/{name}.rs");
    let copy = package.join(format!("src/{name}.rs"));
    fs::copy(package.with_file_name(&example), copy).unwrap();
    let row = readme::TEXT.lines().find(|line| line.contains(&example));
    let line = row.expect(name).rsplit('`').nth(1).unwrap();
    let manifest = package.join("Cargo.toml");
    if !fs::read_to_string(&manifest).unwrap().contains(line) {
        replace_in(
            &manifest,
            "[dependencies]",
            &format!("[dependencies]\n{line}"),
        );
    }
}

/// Gives the board another `main.rs`, which then uses the board's own copy of its example.
pub fn replace_main(package: &Path, source: &str) {
    let source = source.replace("#[path", "// #[path");
    fs::write(package.join("src/main.rs"), source).unwrap();
}
