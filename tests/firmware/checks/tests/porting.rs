//! The README's porting steps work in a workspace outside the checkout, with `RUSTFLAGS` set.

use std::fs;
use std::path::{Path, PathBuf};

use knight_checks::{Board, Elf, Serial, build_without_warnings, firmware_dir, readme};

/// Even an empty `RUSTFLAGS` replaces the flags in `.cargo/config.toml`. Unlike any other value, it
/// lets Cargo reuse the dependencies that the other tests have built.
const RUSTFLAGS: (&str, &str) = ("RUSTFLAGS", "");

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

/// Follows the steps up to the first run, and returns the board's package.
fn copy_into_workspace(board: Board, scratch: &Path) -> PathBuf {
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
    let clone = firmware_dir().join("../..");
    let app = workspace.join("app/Cargo.toml");
    replace_in(&app, "../../..", clone.to_str().unwrap());
    package
}

fn replace_in(file: &Path, old: &str, new: &str) {
    let text = fs::read_to_string(file).unwrap();
    assert!(text.contains(old), "{} lacks {old}", file.display());
    fs::write(file, text.replace(old, new)).unwrap();
}

/// Adds the queue example as a module, with the dependencies that the README names.
fn paste_the_queue(package: &Path) {
    let example = firmware_dir().join("app/examples/queue.rs");
    fs::copy(example, package.join("src/queue.rs")).unwrap();
    let module = "#![no_main]\npub mod queue;";
    replace_in(&package.join("src/main.rs"), "#![no_main]", module);
    for dependency in [r#"critical-section = "1""#, r#"heapless = "0.9""#] {
        assert!(readme::TEXT.contains(dependency));
        let dependencies = format!("[dependencies]\n{dependency}");
        replace_in(&package.join("Cargo.toml"), "[dependencies]", &dependencies);
    }
}

#[test]
fn each_board() {
    for board in Board::ALL {
        let scratch = tempfile::tempdir().unwrap();
        let package = copy_into_workspace(board, scratch.path());
        let mut serial = board.start(&package, &[RUSTFLAGS]);
        assert_eq!(serial.ask("a1 e1\n"), "2 a1 c2 e1", "{board:?}");

        paste_the_queue(&package);
        build_without_warnings(board.cargo(&package, "build").envs([RUSTFLAGS]));
    }
}

/// A Cortex-M3 runs the Cortex-M0's code, so the target stays as it is.
#[test]
fn another_cortex_m_with_its_own_memory_x() {
    let scratch = tempfile::tempdir().unwrap();
    let package = copy_into_workspace(Board::Microbit, scratch.path());
    replace_in(
        &package.join("Cargo.toml"),
        "\nmicrobit =",
        "\n# microbit =",
    );
    replace_in(
        &package.join(".cargo/config.toml"),
        "microbit",
        "lm3s6965evb",
    );
    let main = firmware_dir().join("checks/images/src/bin/stellaris.rs");
    fs::copy(main, package.join("src/main.rs")).unwrap();

    let cargo = |subcommand| {
        let mut cargo = Board::Microbit.cargo(&package, subcommand);
        cargo.envs([RUSTFLAGS]);
        cargo
    };
    let memory = package.join("memory.x");
    fs::write(&memory, readme::code_block("MEMORY")).unwrap();
    build_without_warnings(&mut cargo("build"));
    let mut serial = Serial::open(&mut cargo("run"));
    assert_eq!(serial.receive(), "knight-moves ready");
    assert_eq!(serial.ask("a1 e1\n"), "2 a1 c2 e1");

    // Nothing is loaded over a bootloader in front of the program. This also shows that a change
    // to `memory.x` alone reaches the linker.
    replace_in(&memory, "0x00000000", "0x08004000");

    // The host's GCC can stand in for a cross GCC, once it is told to run Arm's `ld`.
    let specs = "*linker:\narm-none-eabi-ld\n\n*link:\n-static\n";
    fs::write(package.with_file_name("arm.specs"), specs).unwrap();
    let through_gcc = [
        "--",
        "-Clinker=gcc",
        "-Clink-args=-specs=arm.specs -nostartfiles",
    ];
    let program = package.with_file_name(Board::Microbit.program("knight-microbit"));
    for arguments in [&[][..], &through_gcc] {
        build_without_warnings(cargo("rustc").args(arguments));
        assert_eq!(Elf::first_address(&program), 0x0800_4000, "{arguments:?}");
    }
}

#[test]
fn one_build_script_serves_both_runtimes() {
    let [cortex_m, riscv] = [Board::Microbit, Board::Virt].map(|board| {
        fs::read_to_string(firmware_dir().join(board.folder()).join("build.rs")).unwrap()
    });
    assert_eq!(cortex_m, riscv);
}
