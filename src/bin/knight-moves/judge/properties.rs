//! What holds for all inputs. The cases are seeded, so a failure repeats.

use std::io::{self, ErrorKind, Read};

use knight_moves::Square;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::tokens::Item;
use super::{Format, Judge, Options, decode, run};
use crate::failure::Failure;

const ENDINGS: [&str; 4] = ["\n", "\r\n", " \n", " \r\n"];

/// Everything that a user would see of a run.
#[derive(Debug, PartialEq)]
struct Outcome {
    output: String,
    messages: Vec<String>,
    failed: bool,
}

impl Outcome {
    fn of(judge: impl FnOnce(&mut Vec<u8>, &mut dyn FnMut(String)) -> bool) -> Self {
        let (mut output, mut messages) = (Vec::new(), Vec::new());
        let failed = judge(&mut output, &mut |message| messages.push(message));
        Self {
            output: String::from_utf8(output).unwrap(),
            messages,
            failed,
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
    Outcome::of(|output, report| run(decode(input).unwrap(), output, options, report).is_err())
}

fn scanned_without_the_fast_path(text: &[u8], format: Option<Format>) -> Outcome {
    let options = Options {
        format,
        ..Options::default()
    };
    let mut text = &[text, b"\n"].concat()[..];
    Outcome::of(|output, report| {
        let mut judge = Judge::new(output, options, report);
        while let Some(item) = judge.scanner.next_item(&mut text) {
            if let Item::Token(token) = item {
                judge.accept(token).unwrap();
            }
            if judge.found_fault {
                return true;
            }
        }
        judge.finish().unwrap();
        judge.answers.flush().unwrap();
        judge.found_fault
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

/// Runs of regular and simple lines, perhaps under a count that is a little off.
fn regular_text() -> impl Strategy<Value = String> {
    let simple_lines = "([a-hA-H][1-8][ \t,;-][a-hA-H][1-8] ?(\n|\r\n|\r)){0,40}";
    let run = prop_oneof![2 => regular_lines(), 1 => simple_lines];
    (vec(run, 1..5), prop::option::of(-20..3_isize)).prop_map(|(runs, excess)| {
        let text = runs.concat();
        let count = excess.map(|excess| {
            text.matches(char::is_numeric)
                .count()
                .div_ceil(2)
                .saturating_add_signed(excess)
        });
        count.map_or(String::new(), |count| format!("{count}\n")) + &text
    })
}

/// Every feature of the grammar, mostly used rightly.
fn untidy_text() -> impl Strategy<Value = String> {
    let piece = prop_oneof![
        3 => regular_lines(),
        9 => "[a-hA-H][1-8]([-–]?[a-h][1-8])?([ \t\r\n,;\"\x0B\x0C\x1A\u{A0}\u{FEFF}]|\r\n){1,2}",
        3 => "(#|//)[ -~é♞🐴]{0,40}(\r|\n|\r\n)",
        1 => "[-/0-9a-i\u{A0}\u{FEFF}é🐴]{1,3}|[x0]{30,33}[\u{A0}¡\u{FEFF}\u{FEFE}]",
    ];
    ("\n?([0-9]{1,3}\n)?", vec(piece, 0..12)).prop_map(|(count, pieces)| count + &pieces.concat())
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
        let from_utf16 = text.replace('🐴', "\u{FFFD}\u{FFFD}");
        for (bytes, read_as) in encodings(&text).iter().zip([&from_utf16, &from_utf16, &text]) {
            let expected = scanned_without_the_fast_path(read_as.as_bytes(), None);
            prop_assert_eq!(judged(&bytes[..], None), expected);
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
        for message in judged(mark.chain(&bytes[..]), None).messages {
            let is_plain = message.bytes().all(|byte| (b' '..=b'~').contains(&byte));
            prop_assert!(is_plain && message.len() < 400, "{message:?}");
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
fn a_failed_read_loses_no_answer_and_ends_no_token() {
    struct Failing;
    impl Read for Failing {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("lost the disk"))
        }
    }
    let (input, mut output) = (b"2 a1 h8 a1 h8".chain(Failing), Vec::new());
    let result = run(input, &mut output, Options::default(), |it| panic!("{it}"));
    assert_eq!(output, b"6\n");
    assert!(matches!(result, Err(Failure::Read(_, error)) if error.to_string() == "lost the disk"));
}
