//! What holds for all inputs. The cases are seeded, so a failure repeats.

mod rows;

use std::io::{self, ErrorKind, Read};

use knight_moves::Square;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::tokens::Item;
use super::{Format, Judge, Options, decode, run};
use crate::failure::Failure;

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

fn judged(input: impl Read, options: Options<'_>) -> Outcome {
    Outcome::of(|output, report| run(decode(input).unwrap(), output, options, report).is_err())
}

fn scanned_without_the_fast_path(text: &[u8], options: Options<'_>) -> Outcome {
    let mut text = &[text, b"\n"].concat()[..];
    Outcome::of(|output, report| {
        let mut judge = Judge::new(output, options, report);
        while let Some(item) = judge.scanner.next_item(&mut text) {
            match item {
                Item::Token(token) => judge.accept(token).unwrap(),
                Item::LineEnd => judge.end_line().unwrap(),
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

fn options() -> impl Strategy<Value = Options<'static>> {
    let formats = select(&[Format::Spoj, Format::Uva, Format::Path]);
    prop::option::weighted(0.75, formats).prop_map(|format| Options {
        format,
        into_pipe: true,
        ..Options::default()
    })
}

/// Lines that differ only in their squares. Most are narrow enough for the fast path, and some
/// hold a count, a comment, a third square or a fault.
fn lines_of_one_layout() -> impl Strategy<Value = String> {
    let before = prop_oneof![12 => "", 3 => "[ \t\",\u{A0}\u{FEFF}]", 1 => "9{1,2} |#|b2 "];
    let gap = prop_oneof![12 => "[ \t,;-]?", 3 => "[ ,\"\x1A\u{A0}]{1,3}|–", 1 => "[\n\r#]"];
    let after = prop_oneof![12 => "", 5 => "[ \t,\"]|#(b2|9)?| //", 1 => " (x|9|b2)|#A!"];
    let layout = (before, gap, after, "\n|\r\n|\r", any::<[bool; 2]>());
    let pairs = vec([select(&Square::ALL), select(&Square::ALL)], 0..80);
    (layout, pairs).prop_map(|((before, gap, after, ending, capitals), pairs)| {
        let lines = pairs.iter().map(|pair| {
            let [from, to] = [0, 1].map(|which| match pair[which] {
                square if capitals[which] => square.as_str().to_uppercase(),
                square => square.as_str().to_owned(),
            });
            format!("{before}{from}{gap}{to}{after}{ending}")
        });
        lines.collect::<Vec<_>>().concat()
    })
}

/// Runs of one layout or of none, perhaps under a count that is a little off.
fn regular_text() -> impl Strategy<Value = String> {
    let mixed_lines = "([a-hA-H][1-8][ \t,;-][a-hA-H][1-8] ?(\n|\r\n|\r)){0,40}";
    let run = prop_oneof![4 => lines_of_one_layout(), 1 => mixed_lines, 1 => "\n"];
    (vec(run, 1..5), prop::option::of(-20..3_isize)).prop_map(|(runs, excess)| {
        let text = runs.concat();
        let scanned = scanned_without_the_fast_path(text.as_bytes(), Options::default());
        let pairs = scanned.output.lines().count();
        let count = excess.map(|excess| pairs.saturating_add_signed(excess));
        count.map_or(String::new(), |count| format!("{count}\n")) + &text
    })
}

/// Every feature of the grammar, mostly used rightly.
fn untidy_text() -> impl Strategy<Value = String> {
    const GAP: &str = "([ \t\r\n,;\"\x0B\x0C\x1A\u{A0}\u{FEFF}]|\r\n){1,2}";
    let piece = prop_oneof![
        3 => lines_of_one_layout(),
        9 => ("[a-hA-H][1-8][-– ,]?[a-h][1-8]", GAP).prop_map(|(pair, gap)| pair + &gap),
        2 => ("[a-hA-H][1-8]", GAP).prop_map(|(square, gap)| square + &gap),
        3 => "(# |#[a-z]|//)[ -~é♞🐴]{0,40}(\r|\n|\r\n)",
        1 => "#[A-ZД/!]{0,34}[xд]?[ \n\u{A0}\u{FEFF}]",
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

fn seeded() -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(439),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn where_reads_cut_the_input_changes_nothing(
        bytes in file(),
        mut lengths in vec(prop_oneof![0..5_usize, 0..400_usize], 0..8),
        options in options(),
    ) {
        let whole = judged(&bytes[..], options);
        lengths.push(1);
        prop_assert_eq!(&judged(Cut(&bytes, lengths), options), &whole);
        prop_assert_eq!(&judged(Cut(&bytes, vec![1]), options), &whole);
    }

    #[test]
    fn the_encoding_changes_nothing(text in untidy_text()) {
        let from_utf16 = text.replace('🐴', "\u{FFFD}\u{FFFD}");
        for (bytes, read_as) in encodings(&text).iter().zip([&from_utf16, &from_utf16, &text]) {
            let expected = scanned_without_the_fast_path(read_as.as_bytes(), Options::default());
            prop_assert_eq!(judged(&bytes[..], Options::default()), expected);
        }
    }

    #[test]
    fn the_fast_path_agrees_with_the_scanner(text in regular_text(), options in options()) {
        let text = text.as_bytes();
        prop_assert_eq!(judged(text, options), scanned_without_the_fast_path(text, options));
    }

    #[test]
    fn they_agree_when_one_byte_is_changed(
        text in regular_text(),
        (place, byte) in any::<(Index, u8)>(),
        options in options(),
    ) {
        let mut text = (text + "\n").into_bytes();
        *place.get_mut(&mut text) = byte;
        prop_assert_eq!(judged(&text[..], options), scanned_without_the_fast_path(&text, options));
    }

    #[test]
    fn arbitrary_bytes_never_panic_and_never_reach_the_terminal(
        mark in select(vec![&b""[..], b"\xEF\xBB\xBF", b"\xFF\xFE", b"\xFE\xFF", b"\xEF\xBB"]),
        bytes in vec(any::<u8>(), 0..300),
    ) {
        for message in judged(mark.chain(&bytes[..]), Options::default()).messages {
            let is_plain = message.bytes().all(|byte| (b' '..=b'~').contains(&byte));
            prop_assert!(is_plain && message.len() < 400, "{message:?}");
        }
    }
}

#[test]
fn regular_lines_after_a_cut_still_continue_its_comment_token_or_pair() {
    let lines = "a1 h8\n".repeat(40);
    for before in [
        "b1 c3 #",
        "b1 c3 #N/A",
        "b1 c3 b2",
        "42 b1 c3 b2 ",
        "b1 c3\r",
    ] {
        let text = format!("{before}{lines}x");
        let (first_read, second_read) = text.as_bytes().split_at(before.len());
        let expected = scanned_without_the_fast_path(text.as_bytes(), Options::default());
        assert_eq!(
            judged(first_read.chain(second_read), Options::default()),
            expected,
            "{before:?}"
        );
    }
}

#[test]
fn no_layout_is_learned_from_a_count_a_fault_a_third_square_or_a_lone_cr() {
    for line in ["99 a1h8\n", "a1h8 x\n", "a1 h8\n", "a1 h8\r", "a1h8 b2\n"] {
        for before in ["# A title\n", "b1 c3\n", "99 b1 c3\n"] {
            for lines in 0..40 {
                let text = format!("{before}{}\n    x", line.repeat(lines));
                let options = Options::default();
                let expected = scanned_without_the_fast_path(text.as_bytes(), options);
                assert_eq!(judged(text.as_bytes(), options), expected, "{text:?}");
            }
        }
    }
}

/// A terminal in raw mode can give a whole paste in one read.
#[test]
fn no_layout_is_learned_from_a_fault_at_a_terminal() {
    let options = Options {
        format: Some(Format::Spoj),
        interactive: true,
        ..Options::default()
    };
    for line in ["a1h8 x\n", "a1h8 b2\n"] {
        let outcome = judged(line.repeat(100).as_bytes(), options);
        assert_eq!(outcome.output, "6\n".repeat(100));
        assert_eq!(outcome.messages.len(), 100);
    }
}

#[test]
fn a_failed_read_loses_no_answer_and_ends_no_token_or_line() {
    struct Failing;
    impl Read for Failing {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("lost the disk"))
        }
    }
    let options = Options {
        format: Some(Format::Spoj),
        ..Options::default()
    };
    for text in ["2 a1 h8 a1 h8", "a1 h8 a1 ", "a1 h8 #N/A"] {
        let (input, mut output) = (text.as_bytes().chain(Failing), Vec::new());
        let result = run(input, &mut output, options, |it| panic!("{it}"));
        assert_eq!(output, b"6\n");
        assert!(matches!(result, Err(Failure::Read(_, it)) if it.to_string() == "lost the disk"));
    }
}
