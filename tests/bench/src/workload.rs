//! Seeded random queries, and their answers.

use std::fs::File;
use std::io::{self, Write};
use std::path::PathBuf;

use knight_moves::Square;

use crate::{peers, programs};

/// Longer inputs repeat this many random pairs, which is far more than a processor can learn.
const DISTINCT_QUERIES: usize = 1_000_000;

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Spoj,
    Uva,
}

impl Format {
    pub const BOTH: [Self; 2] = [Self::Spoj, Self::Uva];

    pub fn name(self) -> &'static str {
        match self {
            Self::Spoj => "SPOJ",
            Self::Uva => "UVa",
        }
    }
}

/// The same numbers on every run, from a linear congruential generator's upper bits.
fn random(seed: u64) -> impl Iterator<Item = usize> {
    let next = |state: &u64| {
        Some(
            state
                .wrapping_mul(6_364_136_223_846_793_005)
                .wrapping_add(1),
        )
    };
    std::iter::successors(Some(seed), next).map(|state| (state >> 40) as usize)
}

pub fn all_pairs() -> impl Iterator<Item = (Square, Square)> {
    Square::ALL
        .into_iter()
        .flat_map(|from| Square::ALL.map(|to| (from, to)))
}

pub fn random_pairs() -> impl Iterator<Item = (Square, Square)> {
    random(439).map(|bits| (Square::ALL[bits % 64], Square::ALL[bits / 64 % 64]))
}

/// A judge's input, as `header` and then `pairs` over and over.
pub struct Workload {
    pub queries: usize,
    header: String,
    pairs: Vec<u8>,
    answers: Vec<u8>,
    repeats: usize,
}

impl Workload {
    /// Each line gets one of the `endings`, at random.
    pub fn new(format: Format, queries: usize, endings: &[&str]) -> Self {
        let distinct = queries.min(DISTINCT_QUERIES);
        assert_eq!(queries % distinct, 0);
        let (mut pairs, mut answers) = (Vec::new(), Vec::new());
        for ((from, to), choice) in random_pairs().zip(random(1)).take(distinct) {
            let moves = peers::formula(from, to);
            write!(pairs, "{from} {to}{}", endings[choice % endings.len()]).unwrap();
            match format {
                Format::Spoj => writeln!(answers, "{moves}"),
                Format::Uva => writeln!(
                    answers,
                    "To get from {from} to {to} takes {moves} knight moves."
                ),
            }
            .unwrap();
        }
        let header = match format {
            Format::Spoj => format!("{queries}\n"),
            Format::Uva => String::new(),
        };
        Self {
            queries,
            header,
            pairs,
            answers,
            repeats: queries / distinct,
        }
    }

    pub fn write_to(&self, mut input: impl Write) -> io::Result<()> {
        input.write_all(self.header.as_bytes())?;
        (0..self.repeats).try_for_each(|_| input.write_all(&self.pairs))
    }

    /// Writes the input to a file, in place of the one before.
    pub fn save(&self) -> PathBuf {
        let path = programs::scratch_dir().join("input.txt");
        let file = File::create(&path).unwrap();
        self.write_to(&file).unwrap();
        // Or the kernel would write it back in the middle of a race.
        file.sync_all().unwrap();
        path
    }

    pub fn output_bytes(&self) -> usize {
        self.answers.len() * self.repeats
    }

    /// Reads as much as the answers take, and panics if it is not they.
    pub fn check(&self, mut output: impl io::Read) {
        let mut read = vec![0; self.answers.len()];
        for _ in 0..self.repeats {
            output.read_exact(&mut read).expect("all the answers");
            assert!(read == self.answers, "wrong answers");
        }
    }
}
