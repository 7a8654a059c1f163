//! Which lines the fast path takes. Without these tests, it could agree with the scanner by
//! never running.

use super::*;

const ENDINGS: [&str; 4] = ["\n", "\r\n", " \n", " \r\n"];

/// Each text that differs from `line` in at most one byte, and whether that byte is still a
/// lower-case file, a rank or the same as before.
fn with_one_byte_changed(line: &[u8]) -> impl Iterator<Item = (Vec<u8>, bool)> {
    let changes = (0..line.len()).flat_map(|place| (0..=255).map(move |byte| (place, byte)));
    changes.map(|(place, byte)| {
        let mut text = line.to_vec();
        text[place] = byte;
        let is_regular = match line[place] {
            b'a' | b'h' => (b'a'..=b'h').contains(&byte),
            b'1' | b'8' => (b'1'..=b'8').contains(&byte),
            fixed => byte == fixed,
        };
        (text, is_regular)
    })
}

fn check_blocks<const WIDTH: usize>(shape: &Shape<WIDTH>, ending: &str) {
    let line = format!("a8 h1{ending}");
    for (block, is_regular) in with_one_byte_changed(line.repeat(BLOCK_LINES).as_bytes()) {
        assert_eq!(shape.fits(&block), is_regular, "{}", block.escape_ascii());
    }

    let text = line.repeat(40_001);
    let (mut rest, mut answers) = (
        text.as_bytes(),
        Answers::new(io::sink(), false, Format::Spoj),
    );
    let lines = answer_run(shape, &mut rest, u64::MAX, &mut answers).unwrap();
    assert_eq!((lines, rest), (40_000, line.as_bytes()));
}

#[test]
fn blocks_check_every_byte_for_every_value_and_take_all_regular_lines() {
    check_blocks(&LF, ENDINGS[0]);
    check_blocks(&CRLF, ENDINGS[1]);
    check_blocks(&SPACE_LF, ENDINGS[2]);
    check_blocks(&SPACE_CRLF, ENDINGS[3]);
}

#[test]
fn the_shortcut_checks_every_byte_for_every_value() {
    for (text, _) in with_one_byte_changed(b"a8 h1\n") {
        let squares = Square::from_ascii(&text[..2]).zip(Square::from_ascii(&text[3..5]));
        let is_simple = b" \t,;-".contains(&text[2]) && text[5] == b'\n';
        let expected = squares.filter(|_| is_simple);
        let taken = simple_line(&text).map(|(from, to, _)| (from, to));
        assert_eq!(taken, expected, "{}", text.escape_ascii());
    }
}

#[test]
fn simple_lines_are_taken_in_any_mixture_up_to_the_count() {
    let mut text = String::new();
    for pair in ["a8 h1", "A8\tH1", "a8,H1", "A8;h1", "a8-h1"] {
        for ending in ["\r", " \r"].into_iter().chain(ENDINGS) {
            text.extend([pair, ending]);
        }
    }
    for (allowed, expected, left) in [(u64::MAX, 30, ""), (29, 29, "a8-h1 \r\n")] {
        let (mut rest, mut answers) = (
            text.as_bytes(),
            Answers::new(io::sink(), false, Format::Uva),
        );
        let lines = answer(&mut rest, allowed, &mut answers).unwrap();
        assert_eq!((lines, rest), (expected, left.as_bytes()));
    }
}
