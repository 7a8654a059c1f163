//! The images for the real boards keep the promises, in a release build and in a plain one.

use std::fs;
use std::process::Command;

use knight_checks::{Board, output_of, readme};

use crate::uart::{Chip, Uart};
use crate::{promises, simavr, unicorn};

const ROUNDS: usize = 30;

/// A 16 MHz processor that takes two cycles an instruction.
const INSTRUCTIONS_PER_SECOND: u64 = 16_000_000 / 2;

// With its start and stop bits, a byte takes ten bits on the wire.
const MICROBIT: Chip = Chip {
    byte_time: INSTRUCTIONS_PER_SECOND / (115_200 / 10),
    depth: 6,
    replaces_last: false,
    flags_at_once: true,
};
const VIRT: Chip = Chip {
    depth: 16,
    ..MICROBIT
};
const UNO: Chip = Chip {
    byte_time: INSTRUCTIONS_PER_SECOND / (9_600 / 10),
    // Two bytes wait in the FIFO, and one in the shift register.
    depth: 3,
    replaces_last: false,
    flags_at_once: false,
};

/// What would be flashed.
fn image(board: Board, profile: &str) -> Vec<u8> {
    let program = board.build_for_hardware(profile);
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
fn microbit_and_virt() {
    for (board, chip) in [(Board::Microbit, MICROBIT), (Board::Virt, VIRT)] {
        keeps_the_promises(board, chip, |image, uart| unicorn::run(board, image, uart));
    }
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
