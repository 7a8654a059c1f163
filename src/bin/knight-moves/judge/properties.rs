//! What holds for all inputs. The cases are seeded, so a failure repeats.

use std::io::{self, ErrorKind, Read};

use knight_moves::Square;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::answers::Answers;
use super::{Error, Format, Judge, Options, SplitPair, fast, run};

const ENDINGS: [&str; 4] = ["\n", "\r\n", " \n", " \r\n"];

/// Everything that a user would see of a run.
#[derive(Debug, PartialEq)]
struct Outcome {
    output: String,
    warning: Option<String>,
    error: Option<String>,
}

impl Outcome {
    fn of(
        judge: impl FnOnce(&mut Vec<u8>, &mut dyn FnMut(SplitPair)) -> Result<(), Error>,
    ) -> Self {
        let (mut output, mut warning) = (Vec::new(), None);
        let result = judge(&mut output, &mut |split| warning = Some(split.to_string()));
        let error = result.err().map(|error| match error {
            Error::Input(fault) => fault.to_string(),
            Error::Read(error) | Error::Write(error) => error.to_string(),
        });
        let output = String::from_utf8(output).unwrap();
        Self {
            output,
            warning,
            error,
        }
    }
}

/// Gives its bytes in reads of these lengths, over and over. A 0 is an interrupted read.
struct Cut<'a>(&'a [u8], Vec<usize>);

impl Read for Cut<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.1.rotate_left(1);
        match self.1[0] {
            0 => Err(ErrorKind::Interrupted.into()),
            length => (&mut self.0).take(length as u64).read(buffer),
        }
    }
}

fn judged(input: impl Read, format: Option<Format>) -> Outcome {
    let options = Options {
        format,
        ..Options::default()
    };
    Outcome::of(|output, warn| run(input, output, options, warn))
}

fn scanned_without_the_fast_path(text: &[u8], format: Option<Format>) -> Outcome {
    let options = Options {
        format,
        ..Options::default()
    };
    Outcome::of(|output, warn| {
        let mut judge = Judge::new(output, options, warn);
        let result = judge.finish(text);
        judge.answers.flush().unwrap();
        result
    })
}

fn format() -> impl Strategy<Value = Option<Format>> {
    select(&[None, Some(Format::Spoj), Some(Format::Uva)])
}

/// Lines that suit the fast path.
fn regular_lines() -> impl Strategy<Value = String> {
    let square = || select(&Square::ALL);
    (vec((square(), square()), 0..80), select(&ENDINGS)).prop_map(|(pairs, ending)| {
        let lines = pairs
            .iter()
            .map(|(from, to)| format!("{from} {to}{ending}"));
        lines.collect::<Vec<_>>().concat()
    })
}

/// Runs of regular lines, perhaps under a count that is a little off.
fn regular_text() -> impl Strategy<Value = String> {
    (vec(regular_lines(), 1..4), prop::option::of(-20..3_isize)).prop_map(|(runs, excess)| {
        let text = runs.concat();
        let count = excess.map(|excess| text.lines().count().saturating_add_signed(excess));
        count.map_or(String::new(), |count| format!("{count}\n")) + &text
    })
}

/// Every feature of the grammar, mostly used rightly.
fn untidy_text() -> impl Strategy<Value = String> {
    let piece = prop_oneof![
        3 => regular_lines(),
        9 => "[a-hA-H][1-8](-?[a-h][1-8])?([ \t\r\n,;\x0B\x0C\x1A\u{A0}]|\r\n){1,2}",
        3 => "(#|//)[ -~é♞🐴]{0,40}(\r|\n|\r\n)",
        1 => "[-/0-9a-i\u{A0}\u{FEFF}é🐴]{1,3}|x{30,33}[\u{A0}¡]",
    ];
    ("([0-9]{1,3}\n)?", vec(piece, 0..12)).prop_map(|(count, pieces)| count + &pieces.concat())
}

fn encodings(text: &str) -> [Vec<u8>; 3] {
    let marked = format!("\u{FEFF}{text}");
    [
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        marked.into_bytes(),
    ]
}

/// Untidy text in any encoding, now and then with a byte changed or the end cut off.
fn file() -> impl Strategy<Value = Vec<u8>> {
    let damage = prop::option::of((any::<Index>(), any::<Option<u8>>()));
    (untidy_text(), 0..5_usize, damage).prop_map(|(text, encoding, damage)| {
        let encoded = encodings(&text).into_iter().nth(encoding);
        let mut bytes = encoded.unwrap_or(text.into_bytes());
        if let Some((place, replacement)) = damage.filter(|_| !bytes.is_empty()) {
            let place = place.index(bytes.len());
            match replacement {
                Some(byte) => bytes[place] = byte,
                None => bytes.truncate(place),
            }
        }
        bytes
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(439),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn where_reads_cut_the_input_changes_nothing(
        bytes in file(),
        mut lengths in vec(prop_oneof![0..5_usize, 0..400_usize], 0..8),
        format in format(),
    ) {
        let whole = judged(&bytes[..], format);
        lengths.push(1);
        prop_assert_eq!(&judged(Cut(&bytes, lengths), format), &whole);
        prop_assert_eq!(&judged(Cut(&bytes, vec![1]), format), &whole);
    }

    #[test]
    fn the_encoding_changes_nothing(text in untidy_text()) {
        let expected = scanned_without_the_fast_path(text.as_bytes(), None);
        for bytes in encodings(&text) {
            prop_assert_eq!(&judged(&bytes[..], None), &expected);
        }
    }

    #[test]
    fn the_fast_path_agrees_with_the_scanner(text in regular_text(), format in format()) {
        let text = text.as_bytes();
        prop_assert_eq!(judged(text, format), scanned_without_the_fast_path(text, format));
    }

    #[test]
    fn they_agree_when_one_byte_is_changed(
        text in regular_text(),
        (place, byte) in any::<(Index, u8)>(),
        format in format(),
    ) {
        let mut text = (text + "\n").into_bytes();
        *place.get_mut(&mut text) = byte;
        prop_assert_eq!(judged(&text[..], format), scanned_without_the_fast_path(&text, format));
    }

    #[test]
    fn arbitrary_bytes_never_panic_and_never_reach_the_terminal(
        mark in select(vec![&b""[..], b"\xEF\xBB\xBF", b"\xFF\xFE", b"\xFE\xFF", b"\xEF\xBB"]),
        bytes in vec(any::<u8>(), 0..300),
    ) {
        let error = judged(mark.chain(&bytes[..]), None).error.unwrap_or_default();
        prop_assert!(!error.contains(char::is_control) && error.len() < 300, "{error:?}");
    }
}

/// How many lines the fast path answers, and how many bytes it leaves.
fn taken_by_the_fast_path(mut text: &[u8]) -> (u64, usize) {
    let mut answers = Answers::new(io::sink(), false, Format::Spoj);
    let lines = fast::answer(&mut text, u64::MAX, &mut answers).unwrap();
    (lines, text.len())
}

/// Without this, the two paths could agree because the fast one never runs.
#[test]
fn the_fast_path_takes_every_whole_block_of_regular_lines() {
    for ending in ENDINGS {
        let line = format!("a8 h1{ending}");
        let text = line.repeat(40_001);
        assert_eq!(
            taken_by_the_fast_path(text.as_bytes()),
            (40_000, line.len())
        );
    }
}

#[test]
fn the_fast_path_checks_every_byte_of_a_block_for_every_value() {
    for line in ENDINGS.map(|ending| format!("a8 h1{ending}")) {
        let places = 0..16 * line.len();
        for (place, byte) in places.flat_map(|place| (0..=255).map(move |byte| (place, byte))) {
            let mut text = line.repeat(17).into_bytes();
            let regular = match text[place] {
                b'a' | b'h' => (b'a'..=b'h').contains(&byte),
                b'1' | b'8' => (b'1'..=b'8').contains(&byte),
                fixed => byte == fixed,
            };
            text[place] = byte;
            let (lines, _) = taken_by_the_fast_path(&text);
            assert_eq!(lines == 16, regular, "{}", text.escape_ascii());
        }
    }
}

#[test]
fn regular_lines_after_a_cut_still_continue_its_comment_token_or_pair() {
    let lines = "a1 h8\n".repeat(40);
    for before in ["b1 c3 #", "b1 c3 b2", "b1 c3 b2\n", "b1 c3\r"] {
        let text = format!("{before}{lines}x");
        let (first_read, second_read) = text.as_bytes().split_at(before.len());
        let expected = scanned_without_the_fast_path(text.as_bytes(), None);
        assert_eq!(
            judged(first_read.chain(second_read), None),
            expected,
            "{before:?}"
        );
    }
}

#[test]
fn the_fast_path_is_tried_again_at_the_first_line_a_block_further_on() {
    assert_eq!(fast::next_attempt(&b"a1 h8\n".repeat(40)), 14 * 6);
    assert_eq!(fast::next_attempt(&b"a1 h8 ".repeat(40)), 40 * 6);
}

#[test]
fn a_failed_read_loses_no_answer_and_ends_no_token() {
    struct Failing;
    impl Read for Failing {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("lost the disk"))
        }
    }
    let outcome = judged(b"2 a1 h8 a1 h8".chain(Failing), None);
    assert_eq!(outcome.output, "6\n");
    assert_eq!(outcome.error.as_deref(), Some("lost the disk"));
}
