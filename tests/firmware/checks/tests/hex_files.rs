//! The README's commands make `.hex` files that hold a program and fit their chips.

use std::fs;
use std::process::Command;

use knight_checks::{Board, Elf, Serial, firmware_dir, output_of, readme};

/// Makes a board's `.hex` file, checks it against the chip's memory, and returns the flash image.
fn flash_image(board: Board, flash: u64, ram: u64) -> Vec<u8> {
    let package = firmware_dir().join(board.folder());
    let program = board.app_program("release");
    output_of(&mut board.cargo(&package, "build"));
    let for_qemu = Elf::read(&program);

    let hex = package.join("target/knight.hex");
    fs::remove_file(&hex).ok();
    let mut commands = readme::code_block("-O ihex").split_inclusive(")\n");
    let command = commands.find(|it| it.contains(board.target())).unwrap();
    output_of(board.command("sh", firmware_dir()).args(["-c", command]));
    let for_hardware = Elf::read(&program);
    assert!(
        for_hardware.flash < for_qemu.flash,
        "the workarounds remain"
    );

    // `objcopy` checks each record's checksum. The first record must be for address 0.
    assert!(fs::read_to_string(&hex).unwrap().starts_with(":10000000"));
    let mut objcopy = Command::new("arm-none-eabi-objcopy");
    let binary = hex.with_extension("bin");
    output_of(
        objcopy
            .args(["-I", "ihex", "-O", "binary"])
            .args([&hex, &binary]),
    );
    let image = fs::read(binary).unwrap();

    let greeting = b"knight-moves ready";
    assert!(image.windows(greeting.len()).any(|bytes| bytes == greeting));
    assert!((for_hardware.flash..=flash).contains(&(image.len() as u64)));
    // Half of the RAM is left for the stack.
    assert!(for_hardware.static_ram <= ram / 2);
    println!("{board:?}: {} bytes of flash", image.len());
    image
}

#[test]
fn the_microbit_image_starts_with_a_vector_table() {
    const RAM_START: usize = 0x2000_0000;
    // The HAL's `memory.x` gives a program half of the chip's flash.
    let image = flash_image(Board::Microbit, 128 * 1024, 16 * 1024);
    let word = |index: usize| u32::from_le_bytes(image.as_chunks().0[index]) as usize;
    let (stack_top, reset) = (word(0), word(1));
    assert_eq!(stack_top, RAM_START + 16 * 1024);
    // The lowest bit of a Thumb address is set.
    assert!(reset % 2 == 1 && reset < image.len(), "{reset:#x}");
}

#[test]
fn the_uno_image_leaves_room_for_the_bootloader_and_greets_under_simavr() {
    flash_image(Board::Uno, 32 * 1024 - 512, 2 * 1024);
    // simavr shows the UART on standard error.
    let simavr = "exec simavr -m atmega328p -f 16000000 uno/target/knight.hex 2>&1 >/dev/null";
    let mut shell = Command::new("sh");
    let serial = Serial::open(shell.args(["-c", simavr]).current_dir(firmware_dir()));
    assert!(serial.receive().contains("knight-moves ready"));
}
