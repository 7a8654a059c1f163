//! The README's porting steps work in a workspace outside the checkout, with `RUSTFLAGS` set.

use std::fs;
use std::path::Path;

use knight_checks::{Board, firmware_dir, readme};

fn copy_sources(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let copy = to.join(entry.file_name());
        if entry.path().is_file() {
            fs::copy(entry.path(), copy).unwrap();
        } else if entry.file_name() != "target" {
            copy_sources(&entry.path(), &copy);
        }
    }
}

fn port(board: Board) {
    let scratch = tempfile::tempdir().unwrap();
    let workspace = scratch.path().join("my firmware");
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
    let clone = firmware_dir().join("../..");
    let manifest = fs::read_to_string(workspace.join("app/Cargo.toml")).unwrap();
    let manifest = manifest.replace("../../..", clone.to_str().unwrap());
    fs::write(workspace.join("app/Cargo.toml"), manifest).unwrap();

    // Step 4.
    let mut serial = board.start(&package, &[("RUSTFLAGS", "-Dwarnings")]);
    assert_eq!(serial.ask("a1 e1\n"), "2 a1 c2 e1");
}

#[test]
fn the_microbit() {
    port(Board::Microbit);
}

#[test]
fn virt() {
    port(Board::Virt);
}

#[test]
fn the_uno() {
    port(Board::Uno);
}
