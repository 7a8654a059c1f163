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
        let [text, data, ..] = numbers[..] else {
            panic!("no sizes in {report:?}")
        };
        let in_ram = segments(path).into_iter().filter(Segment::is_in_ram);
        Self {
            flash: text + data,
            static_ram: in_ram.map(|segment| segment.memory_bytes).sum(),
            file: fs::read(path).unwrap(),
        }
    }

    /// The lowest address that a flashing tool would write.
    pub fn first_address(path: &Path) -> u64 {
        let written = segments(path).into_iter().filter(|it| it.file_bytes > 0);
        let addresses = written.map(|segment| segment.load_address);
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

struct Segment {
    run_address: u64,
    load_address: u64,
    file_bytes: u64,
    memory_bytes: u64,
    is_writable: bool,
}

impl Segment {
    /// Reads a line of `readelf --segments --wide`, if it describes a loadable segment.
    fn parse(line: &str) -> Option<Self> {
        let words: Vec<_> = line.split_whitespace().collect();
        let ["LOAD", _, run, load, file, memory, flags, ..] = words[..] else {
            return None;
        };
        let hex = |word: &str| u64::from_str_radix(word.trim_start_matches("0x"), 16).unwrap();
        Some(Self {
            run_address: hex(run),
            load_address: hex(load),
            file_bytes: hex(file),
            memory_bytes: hex(memory),
            is_writable: flags.contains('W'),
        })
    }

    /// A segment whose two addresses differ is copied to RAM at start-up. It may still be marked
    /// read-only, as an AVR's constants can be, and then `size` counts it as text.
    fn is_in_ram(&self) -> bool {
        self.is_writable || self.run_address != self.load_address
    }
}

fn segments(path: &Path) -> Vec<Segment> {
    let mut readelf = Command::new("arm-none-eabi-readelf");
    let report = output_of(readelf.args(["--segments", "--wide"]).arg(path));
    let segments: Vec<_> = report.lines().filter_map(Segment::parse).collect();
    assert!(!segments.is_empty(), "no segments in {report:?}");
    segments
}
