//! The images for the real boards keep the promises, in a release build and in a plain one.

use std::fs;
use std::process::Command;

use knight_checks::{Board, firmware_dir, output_of, readme};

use crate::uart::{Chip, Uart};
use crate::{promises, simavr, unicorn};

const ROUNDS: usize = 30;

/// A 16 MHz processor that takes two cycles an instruction, at 115200 baud.
const FAST_LINE: Chip = Chip {
    byte_time: 16_000_000 / 2 / 11_520,
    depth: 0,
    replaces_last: false,
    flags_at_once: true,
};

/// The same at 9600 baud. Two bytes wait in the FIFO, and one in the shift register.
const UNO: Chip = Chip {
    byte_time: 16_000_000 / 2 / 960,
    depth: 3,
    replaces_last: false,
    flags_at_once: false,
};

/// What would be flashed.
fn image(board: Board, profile: &str) -> Vec<u8> {
    let package = firmware_dir().join(board.folder());
    let mut cargo = board.plain_cargo(&package, "build");
    output_of(cargo.args(["--no-default-features", "--profile", profile]));
    let program = board.program(&format!("knight-{}", board.folder()));
    let program = package.join(program.replace("release", &profile.replace("dev", "debug")));
    let binary = program.with_extension("bin");
    let mut objcopy = Command::new("arm-none-eabi-objcopy");
    objcopy.args(["-I", "elf32-little", "-O", "binary"]);
    output_of(objcopy.args([&program, &binary]));
    fs::read(binary).unwrap()
}

fn keeps_the_promises(board: Board, chip: Chip, run: impl Fn(&[u8], Uart) -> Uart) {
    for profile in ["release", "dev"] {
        let image = image(board, profile);
        promises::all(chip, &|uart| run(&image, uart), ROUNDS);
    }
}

#[test]
fn microbit() {
    let (board, depth) = (Board::Microbit, 6);
    let run = |image: &[u8], uart| unicorn::run(board, image, uart);
    keeps_the_promises(board, Chip { depth, ..FAST_LINE }, run);
}

#[test]
fn virt() {
    let (board, depth) = (Board::Virt, 16);
    let run = |image: &[u8], uart| unicorn::run(board, image, uart);
    keeps_the_promises(board, Chip { depth, ..FAST_LINE }, run);
}

#[test]
fn uno() {
    keeps_the_promises(Board::Uno, UNO, |image, uart| {
        let (uart, untouched) = simavr::run(image, uart);
        assert!(untouched >= 1024, "only {untouched} bytes of RAM are left");
        uart
    });

    let uart = Uart::new(UNO, &[b"a1 h8\nx\n"]);
    let (_, untouched) = simavr::run(&image(Board::Uno, "release"), uart);
    let figure = format!("{} of its 2048 bytes of RAM", 2048 - untouched);
    readme::assert_published(readme::TEXT, &figure);
}
