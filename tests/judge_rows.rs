//! A row that has lost a square, to an empty cell or to an error value, is a fault.

mod common;

use common::binary::{Run, run};
use common::utf16;

const NO_PARTNER: &str = "b1 has no partner on its line";

fn no_comment(line: u32, word: &str) -> String {
    let advice = "if it is a comment, put a space after the #";
    format!("<stdin>:{line}: '{word}' is not a square; {advice}")
}

/// However `sheet` is saved, it gets the answer for `a1 h8` and then `fault`.
fn assert_fault_after_the_first_row(sheet: &str, fault: &str) {
    let sentence = "To get from a1 to h8 takes 6 knight moves.\n";
    let has_count = sheet.starts_with(char::is_numeric);
    let default_answer = if has_count { "6\n" } else { sentence };
    for (arguments, answer) in [
        ("", default_answer),
        ("--format uva", sentence),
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
        for count in ["", "2 ", "5 "] {
            let input = format!("{count}a1 h8 b1\n{rest}");
            assert_eq!(run("--format spoj", &input), expected, "{input:?}");
        }
    }
}

#[test]
fn both_faults_are_found_after_the_fast_path() {
    for (row, fault) in [
        ("b1,  ", format!("<stdin>:1001: {NO_PARTNER}")),
        ("#N/A,", no_comment(1001, "#N/A")),
    ] {
        let input = "a1,h8\n".repeat(1000) + &format!("{row}\n").repeat(100);
        let expected = Run::with_message(&"6\n".repeat(1000), &fault, 1);
        assert_eq!(run("--format spoj", input), expected);
    }
}

#[test]
fn a_count_changes_nothing_about_a_lost_square() {
    let fault = format!("<stdin>:3: {NO_PARTNER}");
    let typed = run("", "3\na1 h8\nb1\nc3 d4\ne5\n");
    assert_eq!(typed, Run::with_message("6\n", &fault, 1));
    assert_fault_after_the_first_row("4\na1,h8\nb1,\nc3,d4\n,e5\n", &fault);
}

#[test]
fn a_count_may_share_its_line_and_blank_lines_may_come_between_pairs() {
    let input = "3 a1 h8 a1 c2\n\n\r\nh8 c3\n";
    assert_eq!(run("", input), Run::success("6\n1\n4\n"));
}

#[test]
fn a_row_with_no_square_is_a_blank_line() {
    for count in ["", "2,\n"] {
        let input = format!("{count}a1,h8\n,\n;;\n\"\",\"\"\nb1,c3\n");
        assert_eq!(run("--format spoj", input), Run::success("6\n1\n"));
    }
}

/// The exported programs skip such a row.
#[test]
fn a_row_of_hyphens_is_a_fault() {
    let fault = "<stdin>:2: '-' is not a square: squares run from a1 to h8";
    assert_fault_after_the_first_row("a1,h8\n-,-\nb1,c3\n", fault);
}

#[test]
fn an_error_value_is_a_fault_in_any_column_however_the_sheet_is_saved() {
    for row in ["#N/A,c3", "c3,#N/A", "#N/A,#REF!"] {
        let sheet = format!("a1,h8\n{row}\nb1,c3\n");
        assert_fault_after_the_first_row(&sheet, &no_comment(2, "#N/A"));
    }
    assert_fault_after_the_first_row("a1,h8,#N/A", &no_comment(1, "#N/A"));
}

#[test]
fn a_word_that_is_no_comment_becomes_one_with_the_space_that_is_advised() {
    let values = "#N/A #NV #Error #Nedostupno #¡VALOR! #Н/Д #溢出! #スピル! #?REF! #?/?";
    let notes = "#TODO #Note #Sample #A1 #Z #? #测试 #été #🐴";
    for word in values.split(' ').chain(notes.split(' ')) {
        let fault = no_comment(1, &word.escape_default().to_string());
        for count in ["", "1 "] {
            let input = format!("{count}{word},c3\na1,h8\n");
            assert_eq!(run("", &input), Run::with_message("", &fault, 1));
            let as_advised = input.replace('#', "# ");
            assert_eq!(run("--format spoj", as_advised), Run::success("6\n"));
        }
    }
}

#[test]
fn an_error_value_in_a_code_page_is_a_fault() {
    for value in [
        &b"#\xCD/\xC4"[..],      // #Н/Д in Windows-1251
        b"#\x83X\x83s\x83\x8B!", // #スピル! in Shift-JIS
        b"#\xA1VALOR!",          // #¡VALOR! in Windows-1252
        b"#R\xC9F\xA0!",         // #RÉF ! in Windows-1252
        b"#\x80",                // the lowest byte that is not ASCII
        b"#\xFF",                // the highest
    ] {
        let input = [b"a1;h8\n", value, b";c3\nb1;c3\n"].concat();
        let fault = no_comment(2, &value.escape_ascii().to_string());
        let expected = Run::with_message("6\n", &fault, 1);
        assert_eq!(run("--format spoj", input), expected);
    }
}

/// Windows PowerShell 5 converts text in this way in `Export-Csv`, and in a pipe to a program.
#[test]
fn a_sheet_gets_the_same_answers_and_status_once_it_has_been_through_ascii() {
    for value in ["#¡REF!", "#¿NOMBRE?", "#Н/Д", "#溢出!", "#RÉF!"] {
        for row in [format!("{value},c3"), format!("{value},{value}")] {
            let sheet = format!("a1,h8\n{row}\nb1,c3\n");
            let in_ascii = |text: &str| text.replace(|it: char| !it.is_ascii(), "?");
            let fault = no_comment(2, &value.escape_default().to_string());
            assert_fault_after_the_first_row(&sheet, &fault);
            assert_fault_after_the_first_row(&in_ascii(&sheet), &no_comment(2, &in_ascii(value)));
        }
    }
}

#[test]
fn a_long_error_value_gets_the_same_advice() {
    let word = format!("#{}", "See/".repeat(10));
    let fault = no_comment(1, &format!("{}...", &word[..32]));
    assert_eq!(run("", word), Run::with_message("", &fault, 1));
}

#[test]
fn any_other_word_starts_a_comment() {
    let comments = "#|#from,to|#a1 h8|#12/25|#!/bin/sh|#####|#>|#@|#[|#\x7F|#xД|#what?|# ?|\
                    # N/A|# Note|#\tNote|#,N/A|#\u{A0}Note|#\u{FEFF}Note|# #N/A|// #N/A";
    for comment in comments.split('|') {
        let text = format!("\u{FEFF}{comment}\n1\na1 h8 {comment}");
        for input in [utf16(&text, u16::to_le_bytes), text.into_bytes()] {
            assert_eq!(run("", input), Run::success("6\n"), "{comment}");
        }
    }
}
