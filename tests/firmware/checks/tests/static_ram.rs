//! The measure of static RAM is right for a program of known size. If it missed a section, a limit
//! on RAM could not fail.

use std::fs;

use knight_checks::{Elf, c};

const SOURCE: &str = "
    const char in_flash[1000] __attribute__((__progmem__)) = {1};
    const char copied[200] = {1};
    char zeroed[30];
";

/// Debian 13's AVR linker marks a `.data` that holds only constants as read-only. Older linkers do
/// so only if the section has another name.
const SCRIPT: &str = "
    SECTIONS {
        .text 0 : { *(.progmem*) }
        .constants 0x800100 : AT(SIZEOF(.text)) { *(.rodata*) }
        .bss 0x800400 : AT(ADDR(.bss)) { *(.bss*) }
    }
";

#[test]
fn a_read_only_section_that_is_copied_to_ram_counts_as_both_flash_and_ram() {
    let dir = tempfile::tempdir().unwrap();
    fs::write(dir.path().join("sizes.c"), SOURCE).unwrap();
    fs::write(dir.path().join("sizes.ld"), SCRIPT).unwrap();
    let compiler = "avr-gcc -mmcu=atmega328p -fno-common -nostdlib -Tsizes.ld";
    let elf = Elf::read(&c::compile(compiler, dir.path(), &["sizes.c"]));
    assert_eq!((elf.flash, elf.static_ram), (1000 + 200, 200 + 30));
}
