//! Each fault gets one line with its place and status 1, after all the earlier answers.

mod common;

use std::fs;

use common::binary::{Run, run};
use common::utf16;

const NOT_ASCII: &str = "; it holds a character that is not ASCII";
const HAS_NUL: &str = "; it holds a NUL, so if this is UTF-16, save it with a byte order mark";
const HEADING: &str = "; a heading must start with # and a space";

#[track_caller]
fn assert_fault(input: impl AsRef<[u8]>, answers: &str, fault: &str) {
    let expected = Run::with_message(answers, &format!("<stdin>:{fault}"), 1);
    assert_eq!(run("--format spoj", input), expected);
}

fn not_a_square(line: u32, token: &str) -> String {
    format!("{line}: '{token}' is not a square: squares run from a1 to h8")
}

#[test]
fn a_token_that_is_not_a_square() {
    let tokens = "i1 a9 a0 a10 h80 a 1a Title 7 -7 - / a1/ a1// /a1 a1- a1--h8 a1+h8 a1h9 'a1'";
    for token in tokens.split(' ') {
        assert_fault(
            format!("a1 h8\n{token} a1\n"),
            "6\n",
            &not_a_square(2, token),
        );
        assert_fault(format!("a1 h8\na1 {token}"), "6\n", &not_a_square(2, token));
    }
}

#[test]
fn a_number_is_a_count_only_at_the_start_and_in_digits() {
    assert_fault("1\n1\n", "", &not_a_square(2, "1"));
    assert_fault("a1 1\n", "", &not_a_square(1, "1"));
    for token in ["+1", "1.0", "1x"] {
        assert_fault(format!("{token}\na1 h8\n"), "", &not_a_square(1, token));
    }
}

#[test]
fn a_joined_pair_where_a_second_square_is_due() {
    let cause = "; it is a whole pair, but a second square is due after a1";
    assert_fault(
        "a1h8 a1 b1-c3\n",
        "6\n",
        &(not_a_square(1, "b1-c3") + cause),
    );
    assert_fault(
        "3 a1h8\na1 b1c3\n",
        "6\n",
        &(not_a_square(2, "b1c3") + cause),
    );
}

#[test]
fn a_look_alike_is_escaped_and_said_not_to_be_ascii() {
    for (token, shown) in [
        ("\u{430}1", r"\u{430}1"),
        ("\u{FF41}\u{FF11}", r"\u{ff41}\u{ff11}"),
        ("a1\u{2014}h8", r"a1\u{2014}h8"),
        ("a1\u{200B}", r"a1\u{200b}"),
    ] {
        assert_fault(
            format!("{token} h8"),
            "",
            &(not_a_square(1, shown) + NOT_ASCII),
        );
    }
}

#[test]
fn utf16_without_its_mark_is_named() {
    for (text, little, big) in [
        ("a1 h8\r\n", r"a\01\0", r"\0a\01\0"),
        ("1\r\na1 h8", r"1\0", r"\01\0"),
        ("to,from", r"t\0o\0", r"\0t\0o\0"),
    ] {
        let fault = |shown: &str| not_a_square(1, &shown.replace(r"\0", r"\u{0}")) + HAS_NUL;
        assert_fault(utf16(text, u16::to_le_bytes), "", &fault(little));
        assert_fault(utf16(text, u16::to_be_bytes), "", &fault(big));
    }
}

#[test]
fn a_word_before_any_pair_is_taken_for_a_heading() {
    for (heading, word) in [
        ("From,To", "From"),
        ("from,to", "from"),
        ("\"square1\";\"square2\"", "square1"),
        ("x,y", "x"),
        ("Sample Input", "Sample"),
        ("3 cases", "cases"),
    ] {
        let fault = not_a_square(2, word) + HEADING;
        assert_fault(format!("\n{heading}\na1 h8"), "", &fault);
        let as_advised = format!("# {heading}\n1 a1 h8");
        assert_eq!(run("", as_advised), Run::success("6\n"));
    }
    assert_fault("é", "", &(not_a_square(1, r"\u{e9}") + NOT_ASCII + HEADING));
}

#[test]
fn a_typo_or_a_token_with_no_letter_is_not_taken_for_a_heading() {
    for token in ["i1", "a9", "a10", "a1h9", "-", "--1", "->", "==="] {
        assert_fault(format!("a1 {token} h8"), "", &not_a_square(1, token));
    }
    let en_dash = not_a_square(1, r"\u{2013}") + NOT_ASCII;
    assert_fault("a1 \u{2013} h8", "", &en_dash);
}

#[test]
fn a_count_that_is_negative_or_too_large() {
    for token in ["-1", "-0", "18446744073709551616"] {
        let fault = format!("2: '{token}' is not a count from 0 to {}", u64::MAX);
        assert_fault(format!("\n{token}\na1 h8\n"), "", &fault);
    }
}

#[test]
fn a_square_past_the_counted_pairs() {
    assert_fault("0\nb1", "", "2: the count is 0, but b1 starts another pair");
    assert_fault(
        "1\na1 h8\n\nb1c3\n",
        "6\n",
        "4: the count is 1, but b1 starts another pair",
    );
    assert_fault(
        format!("100\n{}", "a1 h8\n".repeat(200)),
        &"6\n".repeat(100),
        "102: the count is 100, but a1 starts another pair",
    );
}

#[test]
fn fewer_pairs_than_the_count() {
    assert_fault(
        "\n2\na1 h8\n",
        "6\n",
        "2: the count is 2, but the input ends after 1 pair",
    );
    let fault = format!(
        "1: the count is {}, but the input ends after 0 pairs",
        u64::MAX
    );
    assert_fault(u64::MAX.to_string(), "", &fault);
}

#[test]
fn a_token_over_32_bytes() {
    let start = "0".repeat(32);
    assert_fault(format!("a1 h8\n{start}"), "6\n", &not_a_square(2, &start));
    // 0xC2 could have started a no-break space, and 0xEF a byte order mark.
    for rest in [
        &b"1"[..],
        b"/",
        b"\xC2",
        b"\xC2\n",
        b"\xC2\xA1",
        b"\xC2\xC2\xA0",
        b"\xEF\xBB",
        b"\xEF\xBB\xBE",
    ] {
        let fault = format!("2: '{start}...' is over 32 bytes long");
        assert_fault([b"a1 h8\n", start.as_bytes(), rest].concat(), "6\n", &fault);
        assert_fault([b"\n", start.as_bytes(), rest].concat(), "", &fault);
    }
}

#[test]
fn lf_crlf_and_cr_each_end_one_line() {
    assert_fault(
        "\n\r\n\r\r\n\n\r\x0B\x0C#\r\nx1",
        "",
        &not_a_square(8, "x1"),
    );
    for ending in ["\n", "\r\n", "\r", " \n", " \r\n"] {
        let input = format!("a1 h8{ending}").repeat(20_000) + "a1 h80";
        assert_fault(input, &"6\n".repeat(20_000), &not_a_square(20_001, "h80"));
    }
}

#[test]
fn quoted_input_cannot_drive_the_terminal() {
    for (token, shown, cause) in [
        (&b"\x1B[2J\0\x7F"[..], r"\u{1b}[2J\u{0}\u{7f}", HAS_NUL),
        ("\u{9B}\u{202E}".as_bytes(), r"\u{9b}\u{202e}", NOT_ASCII),
        (b"a1\x9B\xFF", r"a1\x9b\xff", NOT_ASCII),
    ] {
        assert_fault(token, "", &(not_a_square(1, shown) + cause));
    }
}

#[test]
fn part_of_a_byte_order_mark_is_a_token() {
    assert_fault(b"\xEF\xBB", "", &(not_a_square(1, r"\xef\xbb") + NOT_ASCII));
    let fault = not_a_square(1, r"\xffa1") + NOT_ASCII + HEADING;
    assert_fault(b"\xFFa1 h8", "", &fault);
}

#[test]
fn a_surrogate_or_a_broken_unit_reads_as_the_replacement_character() {
    for (broken, units) in [
        (&b"\xD8\x00"[..], 1),
        (b"\xDC\x00", 1),
        (b"\xD8\x00\x00\n", 1),
        (b"\x00", 1),
        (b"\xD8\x00\x00", 2),
    ] {
        let input = [b"\xFE\xFF\0a\x001\0h\x008\0\n", broken].concat();
        let fault = not_a_square(2, &r"\u{fffd}".repeat(units)) + NOT_ASCII;
        assert_fault(input, "6\n", &fault);
    }
}

#[test]
fn a_file_that_cannot_be_read() {
    let expected = Run::with_message("", &format!(".: {}", fs::read(".").unwrap_err()), 1);
    assert_eq!(run(".", ""), expected);
}
