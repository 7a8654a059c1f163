//! The three boards, and how Cargo builds for each.

use std::path::Path;
use std::process::Command;

use crate::output_of;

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

    /// `cargo SUBCOMMAND --release` in a package's folder, whatever the caller's own settings.
    pub fn cargo(self, package: &Path, subcommand: &str) -> Command {
        let mut cargo = Command::new(env!("CARGO"));
        cargo
            .current_dir(package)
            .env_remove("RUSTFLAGS")
            .env_remove("CARGO_ENCODED_RUSTFLAGS")
            .env_remove("CARGO_TARGET_DIR")
            .args([subcommand, "--quiet", "--release"]);
        if !self.has_prebuilt_core() {
            cargo.env("RUSTC_BOOTSTRAP", "1").arg("-Zbuild-std=core");
        }
        cargo
    }

    /// Where Cargo puts the program `name`, relative to its package.
    pub fn program(self, name: &str) -> String {
        let extension = if self == Self::Uno { ".elf" } else { "" };
        format!("target/{}/release/{name}{extension}", self.target())
    }

    /// AVR never has a prebuilt `core`, and the others have one only if rustup added it.
    fn has_prebuilt_core(self) -> bool {
        let arguments = ["--print", "target-libdir", "--target", self.target()];
        self != Self::Uno
            && Path::new(output_of(Command::new("rustc").args(arguments)).trim()).exists()
    }
}
