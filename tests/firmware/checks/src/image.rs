//! Building the programs in `images/` around one call.

use std::path::Path;
use std::process::Command;
use std::sync::Mutex;

use crate::{Board, Elf, Serial, output_of};

const PACKAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/images");

/// Every call and profile is built to the same path, so tests take turns.
static TARGET_DIR: Mutex<()> = Mutex::new(());

/// The settings that decide whether the optimiser removes a check.
#[derive(Clone, Copy, Debug)]
pub struct Profile {
    pub opt_level: &'static str,
    pub lto: &'static str,
    pub overflow_checks: bool,
    pub codegen_units: u32,
}

#[derive(Clone, Copy, Debug)]
pub struct Image {
    pub board: Board,
    /// One of the names in `images/src/lib.rs`.
    call: &'static str,
    /// Overrides the package's own release profile.
    profile: Option<Profile>,
    /// Turns on the library's feature.
    bitboards: bool,
}

impl Image {
    pub fn new(board: Board, call: &'static str) -> Self {
        Self {
            board,
            call,
            profile: None,
            bitboards: false,
        }
    }

    #[must_use]
    pub fn with_bitboards(self, bitboards: bool) -> Self {
        Self { bitboards, ..self }
    }

    #[must_use]
    pub fn with_profile(self, profile: Profile) -> Self {
        let profile = Some(profile);
        Self { profile, ..self }
    }

    /// Links the call into a program.
    ///
    /// # Errors
    ///
    /// Returns what the compiler and the linker printed.
    pub fn link(self) -> Result<Elf, String> {
        let _turn = TARGET_DIR.lock();
        let build = self.cargo("build", "link").output().unwrap();
        if !build.status.success() {
            return Err(String::from_utf8_lossy(&build.stderr).into_owned());
        }
        let program = Path::new(PACKAGE).join(self.board.program("link"));
        Ok(Elf::read(&program))
    }

    /// Links a call that must not be able to panic.
    pub fn prove(self) -> Elf {
        self.link()
            .unwrap_or_else(|errors| panic!("{self:?} does not link:\n{errors}"))
    }

    /// Whether the linker finds a way to the panic handler. Any other failure fails the test.
    pub fn can_panic(self) -> bool {
        let Err(errors) = self.link() else {
            return false;
        };
        let names_the_handler = errors
            .lines()
            .any(|line| line.contains("undefined") && line.contains("a_panic_is_reachable"));
        assert!(names_the_handler, "{self:?} does not link:\n{errors}");
        true
    }

    /// Runs `measure`, which makes the call on all pairs, and returns its two lines.
    pub fn measure(self) -> [String; 2] {
        let _turn = TARGET_DIR.lock();
        output_of(&mut self.cargo("build", "measure"));
        let serial = Serial::open(&mut self.cargo("run", "measure"));
        [serial.receive(), serial.receive()]
    }

    fn cargo(self, subcommand: &str, program: &str) -> Command {
        let mut cargo = self.board.cargo(Path::new(PACKAGE), subcommand);
        cargo
            .args([
                "--locked",
                "--target",
                self.board.target(),
                "--bin",
                program,
            ])
            .env("CALL", self.call);
        if program == "measure" {
            cargo.arg("--features=cortex-m");
        }
        if self.bitboards {
            cargo.arg("--features=bitboards");
        }
        if self.board == Board::Uno {
            cargo.arg("--config=../../uno/.cargo/config.toml");
        } else if !self.board.has_prebuilt_core() {
            // The claims are for rustup's `core`, so one from source gets the same settings.
            for package in ["core", "compiler_builtins"] {
                for setting in ["opt-level=3", "overflow-checks=false"] {
                    cargo.arg(format!(
                        "--config=profile.release.package.{package}.{setting}"
                    ));
                }
            }
        }
        if let Some(profile) = self.profile {
            for (key, value) in [
                ("OPT_LEVEL", profile.opt_level.to_owned()),
                ("LTO", profile.lto.to_owned()),
                ("OVERFLOW_CHECKS", profile.overflow_checks.to_string()),
                ("CODEGEN_UNITS", profile.codegen_units.to_string()),
            ] {
                cargo.env(format!("CARGO_PROFILE_RELEASE_{key}"), value);
            }
        }
        cargo
    }
}
