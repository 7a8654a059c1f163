//! A row that has lost a square, to an empty cell or to an error value, shifts no later answer.

mod common;

use common::binary::{Run, run};
use common::utf16;

const NO_PARTNER: &str = "b1 has no partner: keep each pair on one line, or put a count first";
const WARNING: &str = "warning: a1 is paired with c2 from a later line; is a square missing?";

fn error_value(line: u32, token: &str) -> String {
    let not_ascii = "; it holds a character that is not ASCII";
    format!(
        "<stdin>:{line}: '{}' is not a square: squares run from a1 to h8{}; it looks like a \
         spreadsheet's error value (if it is a comment, put a space after the #)",
        token.escape_default(),
        if token.is_ascii() { "" } else { not_ascii },
    )
}

/// However `sheet` is saved, it gets the answer for `a1 h8` and then `fault`.
fn assert_fault_after_the_first_row(sheet: &str, fault: &str) {
    for (arguments, answer) in [
        ("", "To get from a1 to h8 takes 6 knight moves.\n"),
        ("--format spoj", "6\n"),
        ("--format path", "a1 c2 e1 g2 f4 g6 h8\n"),
    ] {
        let expected = Run::with_message(answer, fault, 1);
        for separator in [",", ";", "\t", " ", "\",\"", "\u{A0}"] {
            for ending in ["\n", "\r\n", "\r", " # e5\n"] {
                let text = sheet.replace(',', separator).replace('\n', ending);
                let marked = format!("\u{FEFF}{text}");
                for bytes in [
                    utf16(&marked, u16::to_le_bytes),
                    utf16(&marked, u16::to_be_bytes),
                    text.clone().into_bytes(),
                ] {
                    assert_eq!(run(arguments, bytes), expected, "{text:?}");
                }
            }
        }
    }
}

#[test]
fn an_empty_cell_is_a_fault_however_the_sheet_is_saved() {
    for sheet in [
        "a1,h8\nb1,\nc3,\nd4,e5\n",
        "a1,h8\nb1,\nc3,d4\ne2,e4\n,g7\nf6,f7\n",
        "a1,h8\n,b1\nc3,d4",
        "a1,h8\nb1",
    ] {
        assert_fault_after_the_first_row(sheet, &format!("<stdin>:2: {NO_PARTNER}"));
    }
}

#[test]
fn a_left_over_square_is_blamed_whatever_follows_its_line() {
    let expected = Run::with_message("6\n", &format!("<stdin>:1: {NO_PARTNER}"), 1);
    for rest in [
        "",
        "\n",
        "c3",
        "c3-d4",
        "c3 d9",
        "c3 d4 e5",
        "\n# c3\nc3 d4",
    ] {
        let input = format!("a1 h8 b1\n{rest}");
        assert_eq!(run("--format spoj", input), expected, "{rest:?}");
    }
}

#[test]
fn both_faults_are_found_after_the_fast_path() {
    for (row, fault) in [
        ("b1,  ", format!("<stdin>:1001: {NO_PARTNER}")),
        ("#N/A,", error_value(1001, "#N/A")),
    ] {
        let input = "a1,h8\n".repeat(1000) + &format!("{row}\n").repeat(100);
        let expected = Run::with_message(&"6\n".repeat(1000), &fault, 1);
        assert_eq!(run("--format spoj", input), expected);
    }
}

#[test]
fn with_a_count_a_pair_may_span_lines_and_the_first_gets_a_warning() {
    for (input, line) in [
        ("3 a1 h8\na1\nc2\nh8\nc3", 2),
        ("3 a1 h8 a1\nc2 h8 c3\n", 1),
        ("3 a1 h8 a1\r\nc2 h8-c3\r\n", 1),
        ("3\na1 h8\na1\n\nc2 h8\nc3\n", 3),
    ] {
        let warning = format!("<stdin>:{line}: {WARNING}");
        let expected = Run::with_message("6\n1\n4\n", &warning, 0);
        assert_eq!(run("", input), expected, "{input:?}");
    }
}

#[test]
fn an_error_value_is_a_fault_in_any_column_however_the_sheet_is_saved() {
    for row in ["#N/A,c3", "c3,#N/A", "#N/A,#REF!"] {
        let sheet = format!("a1,h8\n{row}\nb1,c3\n");
        assert_fault_after_the_first_row(&sheet, &error_value(2, "#N/A"));
    }
    assert_fault_after_the_first_row("a1,h8,#N/A", &error_value(1, "#N/A"));
}

#[test]
fn each_error_value_is_named_and_is_not_taken_for_a_heading() {
    let values = "#N/A #REF! #NAME? #DIV/0! #VALUE! #BEZUG! #¡VALOR! #¿NOMBRE? #Н/Д #ΤΙΜΗ! #TODO!";
    for value in values.split(' ') {
        let expected = Run::with_message("", &error_value(1, value), 1);
        for count in ["", "1 "] {
            assert_eq!(run("", format!("{count}{value},c3\na1,h8\n")), expected);
        }
    }
}

#[test]
fn a_word_of_any_other_shape_starts_a_comment() {
    let comments = "#from,to|#A1,H8|#TODO|#Why?|#12/25|#!|#Да!|# N/A|# TODO!|#A B!|##N/A|// #N/A";
    for comment in comments.split('|') {
        let input = format!("{comment}\n1\na1 h8 {comment}");
        assert_eq!(run("", input), Run::success("6\n"), "{comment}");
    }
}
