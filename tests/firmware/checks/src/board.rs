//! The three boards, and how Cargo builds for each.

use std::path::{Path, PathBuf};
use std::process::Command;

use crate::{Serial, build_without_warnings, firmware_dir, output_of};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Board {
    Microbit,
    Virt,
    Uno,
}

impl Board {
    pub const ALL: [Self; 3] = [Self::Microbit, Self::Virt, Self::Uno];

    pub fn target(self) -> &'static str {
        match self {
            Self::Microbit => "thumbv6m-none-eabi",
            Self::Virt => "riscv32imc-unknown-none-elf",
            Self::Uno => "avr-none",
        }
    }

    pub fn folder(self) -> &'static str {
        match self {
            Self::Microbit => "microbit",
            Self::Virt => "virt",
            Self::Uno => "uno",
        }
    }

    /// A command under which Cargo can build for this board, whatever the caller's own settings.
    pub fn command(self, program: &str, dir: &Path) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(dir)
            .env_remove("RUSTFLAGS")
            .env_remove("CARGO_ENCODED_RUSTFLAGS")
            .env_remove("CARGO_PROFILE_DEV_DEBUG")
            .env_remove("CARGO_TARGET_DIR")
            .env("CARGO_BUILD_BUILD_DIR", self.build_dir());
        if !self.has_prebuilt_core() {
            command
                .env("RUSTC_BOOTSTRAP", "1")
                .env("CARGO_UNSTABLE_BUILD_STD", "core");
        }
        command
    }

    /// Every package for this board keeps its intermediate files here, so that each dependency is
    /// built once. `.ci/firmware` lints in the same place.
    fn build_dir(self) -> PathBuf {
        firmware_dir().join("checks/target").join(self.target())
    }

    /// `cargo SUBCOMMAND` in a package's folder, and so in the `dev` profile.
    pub fn plain_cargo(self, package: &Path, subcommand: &str) -> Command {
        let mut cargo = self.command(env!("CARGO"), package);
        cargo.args([subcommand, "--quiet"]);
        cargo
    }

    /// `cargo SUBCOMMAND --release` in a package's folder.
    pub fn cargo(self, package: &Path, subcommand: &str) -> Command {
        let mut cargo = self.plain_cargo(package, subcommand);
        cargo.arg("--release");
        cargo
    }

    /// Builds the app, starts it under QEMU, and checks its greeting. `cargo` makes the command for
    /// a subcommand.
    pub fn start(self, cargo: impl Fn(&str) -> Command) -> Serial {
        build_without_warnings(&mut cargo("build"));
        let serial = Serial::open(&mut cargo("run"));
        let from_the_hal = if self == Self::Microbit { "\0" } else { "" };
        assert_eq!(
            serial.receive(),
            format!("{from_the_hal}knight-moves ready")
        );
        serial
    }

    /// Builds the app without the workarounds for QEMU, and returns the path of its ELF file.
    pub fn build_for_hardware(self, profile: &str) -> PathBuf {
        let mut cargo = self.plain_cargo(&firmware_dir().join(self.folder()), "build");
        output_of(cargo.args(["--no-default-features", "--profile", profile]));
        self.app_program(profile)
    }

    /// Where Cargo puts this board's app, when it is built in the clone.
    pub fn app_program(self, profile: &str) -> PathBuf {
        let program = self.program_in(profile, &format!("knight-{}", self.folder()));
        firmware_dir().join(self.folder()).join(program)
    }

    /// Where Cargo puts the release build of the program `name`, relative to its package.
    pub fn program(self, name: &str) -> String {
        self.program_in("release", name)
    }

    fn program_in(self, profile: &str, name: &str) -> String {
        let folder = if profile == "dev" { "debug" } else { profile };
        let extension = if self == Self::Uno { ".elf" } else { "" };
        format!("target/{}/{folder}/{name}{extension}", self.target())
    }

    /// AVR never has a prebuilt `core`, and the others have one only if rustup added it.
    pub fn has_prebuilt_core(self) -> bool {
        let arguments = ["--print", "target-libdir", "--target", self.target()];
        self != Self::Uno
            && Path::new(output_of(Command::new("rustc").args(arguments)).trim()).exists()
    }
}
