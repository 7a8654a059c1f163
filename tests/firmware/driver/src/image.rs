//! Building an image of the firmware package, with the commands that a user would type.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use knight_moves::DISTANCES;

use crate::{Serial, output_of};

const PACKAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Board {
    Microbit,
    Virt,
    Uno,
}

impl Board {
    fn target(self) -> &'static str {
        match self {
            Self::Microbit => "thumbv6m-none-eabi",
            Self::Virt => "riscv32imc-unknown-none-elf",
            Self::Uno => "avr-none",
        }
    }

    /// AVR never has one, and the others only if rustup added it.
    fn has_prebuilt_core(self) -> bool {
        let arguments = ["--print", "target-libdir", "--target", self.target()];
        self != Self::Uno
            && Path::new(output_of(Command::new("rustc").args(arguments)).trim()).exists()
    }
}

/// In bytes.
#[derive(Clone, Copy, Debug)]
pub struct Size {
    pub flash: u64,
    pub static_ram: u64,
}

impl Size {
    pub fn of(elf: &Path) -> Self {
        // Any build of `size` reads the sections of any 32-bit ELF file.
        let report = output_of(Command::new("arm-none-eabi-size").arg(elf));
        let numbers: Vec<u64> = report.split_whitespace().flat_map(str::parse).collect();
        let [text, data, bss, ..] = numbers[..] else {
            panic!("no sizes in {report:?}")
        };
        Self {
            flash: text + data,
            static_ram: data + bss,
        }
    }

    #[must_use]
    pub fn over(self, base: Self) -> Self {
        Self {
            flash: self.flash - base.flash,
            static_ram: self.static_ram - base.static_ram,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Image {
    board: Board,
    /// Without one, the application.
    example: Option<&'static str>,
    call: &'static str,
}

impl Image {
    pub fn application(board: Board) -> Self {
        Self {
            board,
            example: None,
            call: "nothing",
        }
    }

    pub fn example(board: Board, name: &'static str) -> Self {
        Self {
            example: Some(name),
            ..Self::application(board)
        }
    }

    /// Chooses the call that a probe makes.
    #[must_use]
    pub fn calling(self, call: &'static str) -> Self {
        Self { call, ..self }
    }

    pub fn cargo(self, subcommand: &str) -> Command {
        let mut cargo = Command::new(env!("CARGO"));
        cargo
            .current_dir(PACKAGE)
            .env("CALL", self.call)
            // These would replace the flags in the package's `.cargo/config.toml`.
            .env_remove("RUSTFLAGS")
            .env_remove("CARGO_ENCODED_RUSTFLAGS")
            .args([subcommand, "--quiet", "--locked", "--release"])
            .args(["--target", self.board.target(), "--target-dir", "target"])
            .args(self.example.map(|name| format!("--example={name}")));
        if !self.board.has_prebuilt_core() {
            cargo.env("RUSTC_BOOTSTRAP", "1").arg("-Zbuild-std=core");
        }
        cargo
    }

    /// Links the image, and gives the path of its ELF file.
    pub fn build(self) -> PathBuf {
        output_of(&mut self.cargo("build"));
        let dir: PathBuf = [PACKAGE, "target", self.board.target(), "release"]
            .iter()
            .collect();
        let elf = match self.example {
            Some(name) => dir.join("examples").join(name),
            None => dir.join("knight-firmware"),
        };
        elf.with_extension(if self.board == Board::Uno { "elf" } else { "" })
    }

    pub fn size(self) -> Size {
        Size::of(&self.build())
    }

    pub fn copies_of_the_large_table(self) -> usize {
        let (elf, table) = (fs::read(self.build()).unwrap(), &DISTANCES.concat());
        elf.windows(table.len())
            .filter(|&bytes| bytes == table)
            .count()
    }

    /// Starts the image under QEMU, with these arguments besides the runner's own.
    pub fn run(self, qemu_arguments: &[&str]) -> Serial {
        self.build();
        Serial::open(self.cargo("run").arg("--").args(qemu_arguments))
    }
}
