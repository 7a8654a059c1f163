//! A pair may span lines, but with no count, a line that holds just two squares is always a pair.

mod common;

use common::binary::{Run, run};
use common::utf16;

const WARNING: &str = "warning: a1 is paired with c2 from a later line; is a square missing?";

#[test]
fn an_empty_cell_is_a_fault_however_the_sheet_is_saved() {
    for (arguments, answer) in [
        ("", "To get from a1 to h8 takes 6 knight moves.\n"),
        ("--format spoj", "6\n"),
        ("--format path", "a1 c2 e1 g2 f4 g6 h8\n"),
    ] {
        let fault = "<stdin>:2: b1 has no partner: line 3 is a whole pair";
        let expected = Run::with_message(answer, fault, 1);
        for sheet in [
            "a1,h8\nb1,\nc3,d4\ne2,e4\n,g7\nf6,f7\n",
            "a1,h8\n,b1\nc3,d4",
        ] {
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
}

#[test]
fn the_left_over_square_may_end_a_longer_line_or_stand_far_back() {
    let input = "a1 h8\n".repeat(1000) + "a1 h8 b1\n\n# c3\nc3 d4\nd4\n";
    let fault = "<stdin>:1001: b1 has no partner: line 1004 is a whole pair";
    let expected = Run::with_message(&"6\n".repeat(1001), fault, 1);
    assert_eq!(run("--format spoj", input), expected);
}

#[test]
fn any_other_pair_may_span_lines_and_the_first_gets_a_warning() {
    for (input, line) in [
        ("a1 h8\na1\nc2\nh8\nc3", 2),
        ("a1 h8 a1\nc2 h8 c3\n", 1),
        ("a1 h8 a1\r\nc2 h8-c3\r\n", 1),
        ("3\na1 h8\na1\n\nc2 h8\nc3\n", 3),
    ] {
        let warning = format!("<stdin>:{line}: {WARNING}");
        let expected = Run::with_message("6\n1\n4\n", &warning, 0);
        assert_eq!(run("--format spoj", input), expected, "{input:?}");
    }
}

#[test]
fn a_line_with_a_typo_lends_no_square_to_the_line_before() {
    let fault = "<stdin>:2: 'd9' is not a square: squares run from a1 to h8";
    for input in ["b1\nc3 d9\n", "b1\nc3 d4 d9\n"] {
        assert_eq!(run("", input), Run::with_message("", fault, 1));
    }
}
