//! What a linked program holds.

use std::fs;
use std::path::Path;
use std::process::Command;

use knight_moves::{Square, squares_at};

use crate::output_of;

pub struct Elf {
    /// In bytes.
    pub flash: u64,
    /// In bytes.
    pub static_ram: u64,
    file: Vec<u8>,
}

impl Elf {
    pub fn read(path: &Path) -> Self {
        // Any build of `size` reads the sections of any 32-bit ELF file.
        let report = output_of(Command::new("arm-none-eabi-size").arg(path));
        let numbers: Vec<u64> = report.split_whitespace().flat_map(str::parse).collect();
        let [text, data, bss, ..] = numbers[..] else {
            panic!("no sizes in {report:?}")
        };
        Self {
            flash: text + data,
            static_ram: data + bss,
            file: fs::read(path).unwrap(),
        }
    }

    /// The lowest address that a flashing tool would write.
    pub fn first_address(path: &Path) -> u64 {
        let mut readelf = Command::new("arm-none-eabi-readelf");
        let report = output_of(readelf.args(["--segments", "--wide"]).arg(path));
        let hex = |word: &str| u64::from_str_radix(word.trim_start_matches("0x"), 16).unwrap();
        let addresses =
            report.lines().filter_map(
                |line| match line.split_whitespace().collect::<Vec<_>>()[..] {
                    ["LOAD", _, _, address, bytes, ..] if hex(bytes) > 0 => Some(hex(address)),
                    _ => None,
                },
            );
        addresses.min().expect("a segment to load")
    }

    pub fn copies_of(&self, bytes: &[u8]) -> usize {
        let windows = self.file.windows(bytes.len());
        windows.filter(|&window| window == bytes).count()
    }

    /// Counts the library's table of bitboards by its first three entries.
    pub fn copies_of_bitboards(&self) -> usize {
        let rings = [0, 1, 2].map(|moves| squares_at(Square::A1, moves).bits().to_le_bytes());
        self.copies_of(rings.as_flattened())
    }
}
