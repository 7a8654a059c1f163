//! The script builds only its own clone's judge, and does so without a board's target or flags.

use std::fs;
use std::path::Path;

use knight_checks::{CLONE, copy_sources, firmware_dir};

use crate::board::CLEAN;
use crate::shell::{all_sent, plug_in, run};
use crate::{NO_JUDGE, PAIR, ROUTE};

/// On the host, the first of these does not link, and the second makes a program that crashes.
const BOARD_FLAGS: [&str; 2] = ["-Clink-arg=-Tlink.x", "-Clink-arg=-nostartfiles"];

fn write(folder: &Path, name: &str, text: &str) {
    let file = folder.join(name);
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    fs::write(file, text).unwrap();
}

/// Makes `command` run in `project`, with no flags for Cargo but those that the test sets.
fn inside(project: &Path, command: &str) -> String {
    let unset = "unset RUSTFLAGS CARGO_ENCODED_RUSTFLAGS CARGO_TARGET_DIR";
    format!(
        "({unset}; cd '{}' && {command}) <pairs.txt",
        project.display()
    )
}

/// `RUSTC_BOOTSTRAP` turns on the Uno's unstable Cargo settings, which break a build for the host.
#[test]
fn neither_a_boards_folder_nor_its_target_reaches_the_judges_build() {
    let send = "RUSTC_BOOTSTRAP=1 CARGO_BUILD_TARGET=avr-none ../send PORT 9600";
    let command = inside(&firmware_dir().join("uno"), send);
    CLEAN.run(&command, PAIR).assert_answered(ROUTE);
}

#[test]
fn a_boards_flags_in_the_environment_do_not_reach_the_judges_build() {
    for flag in BOARD_FLAGS {
        for variable in ["RUSTFLAGS", "CARGO_ENCODED_RUSTFLAGS"] {
            let send = format!("{variable}={flag} ./send PORT 9600");
            let command = inside(firmware_dir(), &send);
            CLEAN.run(&command, PAIR).assert_answered(ROUTE);
        }
    }
}

/// Cargo does apply these flags to the clone, as the guide warns, so a plain `cargo run` fails.
#[test]
fn a_boards_flags_in_a_workspace_around_the_clone_do_not_reach_the_judges_build() {
    let workspace = tempfile::tempdir().unwrap();
    let clone = workspace.path().join("my clone");
    copy_sources(Path::new(CLONE), &clone);
    let manifest = "[workspace]\nexclude = ['my clone']";
    write(workspace.path(), "Cargo.toml", manifest);
    for flag in BOARD_FLAGS {
        let config = format!("[build]\nrustflags = ['{flag}']");
        write(workspace.path(), ".cargo/config.toml", &config);
        let command = inside(&clone, "tests/firmware/send PORT 9600");
        CLEAN.run(&command, PAIR).assert_answered(ROUTE);

        let plain = run(&inside(&clone, "cargo run"), "", PAIR);
        assert_ne!(plain.status, Some(0), "{plain:?}");
    }
}

/// The other program leaves a file if it runs. As it prints no route, it would give status 0.
#[test]
fn a_copy_in_another_project_fails_and_does_not_run_that_projects_program() {
    let dependency = format!("knight-moves = {{ path = '{CLONE}' }}");
    for dependencies in ["", &dependency] {
        let scratch = tempfile::tempdir().unwrap();
        let project = scratch.path();
        let manifest = format!("[package]\nname = 'other'\n[dependencies]\n{dependencies}");
        write(project, "Cargo.toml", &manifest);
        let main = r#"fn main() { std::fs::write("ran", "").unwrap() }"#;
        write(project, "src/main.rs", main);
        let copy = format!(
            "cargo generate-lockfile --offline && mkdir -p tools/board &&
            cp '{CLONE}/tests/firmware/send' tools/board && tools/board/send PORT 9600"
        );

        let (port, far_end) = plug_in();
        let outcome = run(&inside(project, &copy), &port.name, PAIR);
        assert!(!project.join("ran").exists(), "{outcome:?}");
        outcome.assert_failed("", NO_JUDGE);
        assert_eq!(all_sent(port, far_end), b"");
    }
}
