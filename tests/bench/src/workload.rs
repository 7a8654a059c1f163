//! Seeded random queries, and their answers.

use std::io::{self, Write};

use knight_moves::{Square, path};

use crate::flood_fill;

/// Longer inputs repeat this many random pairs, which is far more than a processor can learn.
const DISTINCT_QUERIES: usize = 1_000_000;

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Spoj,
    Uva,
    Path,
}

impl Format {
    pub const JUDGES: [Self; 2] = [Self::Spoj, Self::Uva];

    pub fn name(self) -> &'static str {
        match self {
            Self::Spoj => "SPOJ",
            Self::Uva => "UVa",
            Self::Path => "path",
        }
    }
}

/// How the pairs are written. Each pair takes one of each list, at random.
#[derive(Clone, Copy)]
pub struct Layout {
    pub upper_case: &'static [bool],
    pub gaps: &'static [&'static str],
    pub endings: &'static [&'static str],
    /// What stands before the first square.
    pub opening: &'static str,
    /// The byte order, if the text is UTF-16.
    pub utf16: Option<fn(u16) -> [u8; 2]>,
}

impl Layout {
    pub const PLAIN: Self = Self::ending_in(&["\n"]);
    pub const ONE_LINE: Self = Self::ending_in(&[" "]);

    /// Lower-case pairs with a space between the squares.
    pub const fn ending_in(endings: &'static [&'static str]) -> Self {
        Self {
            upper_case: &[false],
            gaps: &[" "],
            endings,
            opening: "",
            utf16: None,
        }
    }

    /// Lines as Windows PowerShell saves them, but in either byte order.
    pub const fn utf16(byte_order: fn(u16) -> [u8; 2]) -> Self {
        Self {
            utf16: Some(byte_order),
            ..Self::ending_in(&["\r\n"])
        }
    }

    fn encode(self, text: &str) -> Vec<u8> {
        match self.utf16 {
            Some(byte_order) => text.encode_utf16().flat_map(byte_order).collect(),
            None => text.into(),
        }
    }

    /// Each byte of `choices` picks from one list.
    fn write(self, from: Square, to: Square, choices: usize) -> String {
        let [case, gap, ending, ..] = choices.to_le_bytes().map(usize::from);
        let gap = self.gaps[gap % self.gaps.len()];
        let ending = self.endings[ending % self.endings.len()];
        let mut text = format!("{}{from}{gap}{to}{ending}", self.opening);
        if self.upper_case[case % self.upper_case.len()] {
            text.make_ascii_uppercase();
        }
        text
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
    /// The option that selects the format, if the input does not.
    pub option: Option<&'static str>,
    header: Vec<u8>,
    pairs: Vec<u8>,
    answers: Vec<u8>,
    repeats: usize,
}

impl Workload {
    pub fn new(format: Format, queries: usize, layout: Layout) -> Self {
        let distinct = queries.min(DISTINCT_QUERIES);
        assert_eq!(queries % distinct, 0);
        let (mut pairs, mut answers) = (Vec::new(), Vec::new());
        for ((from, to), choices) in random_pairs().zip(random(1)).take(distinct) {
            let moves = flood_fill::distance(from, to);
            pairs.extend(layout.encode(&layout.write(from, to, choices)));
            match format {
                Format::Spoj => writeln!(answers, "{moves}"),
                Format::Uva => writeln!(
                    answers,
                    "To get from {from} to {to} takes {moves} knight moves."
                ),
                Format::Path => writeln!(answers, "{}", path(from, to)),
            }
            .unwrap();
        }
        let mark = layout.utf16.map_or("", |_| "\u{FEFF}");
        let header = match format {
            Format::Spoj => layout.encode(&format!("{mark}{queries}\n")),
            Format::Uva | Format::Path => layout.encode(mark),
        };
        Self {
            queries,
            option: (format == Format::Path).then_some("--format=path"),
            header,
            pairs,
            answers,
            repeats: queries / distinct,
        }
    }

    pub fn write_to(&self, mut input: impl Write) -> io::Result<()> {
        input.write_all(&self.header)?;
        (0..self.repeats).try_for_each(|_| input.write_all(&self.pairs))
    }

    pub fn output_bytes(&self) -> usize {
        self.answers.len() * self.repeats
    }

    /// Reads to the end, and panics if any byte is wrong, missing or extra.
    pub fn check(&self, output: &mut dyn io::Read) {
        let mut read = vec![0; self.answers.len()];
        for _ in 0..self.repeats {
            output.read_exact(&mut read).expect("all the answers");
            assert!(read == self.answers, "wrong answers");
        }
        assert_eq!(output.read(&mut read).unwrap(), 0, "too much output");
    }
}
