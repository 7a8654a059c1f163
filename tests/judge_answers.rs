//! The judge gives the right answers, however the input was typed or saved.

mod common;

use common::binary::{Run, run};
use common::{oracle, utf16};
use knight_moves::path;

const SPOJ_SAMPLE: &str = "3 \na1 h8 \na1 c2 \nh8 c3";
const SPOJ_ANSWERS: &str = "6\n1\n4\n";
const UVA_SAMPLE: &str = "e2 e4\na1 b2\nb2 c3\na1 h8\na1 h7\nh8 a1\nb1 c3\nf6 f6\n";
const UVA_ANSWERS: &str = "\
To get from e2 to e4 takes 2 knight moves.
To get from a1 to b2 takes 4 knight moves.
To get from b2 to c3 takes 2 knight moves.
To get from a1 to h8 takes 6 knight moves.
To get from a1 to h7 takes 5 knight moves.
To get from h8 to a1 takes 6 knight moves.
To get from b1 to c3 takes 1 knight moves.
To get from f6 to f6 takes 0 knight moves.
";

/// Both samples still give their answers after `resave`.
#[track_caller]
fn assert_same_answers<T: AsRef<[u8]>>(resave: impl Fn(&str) -> T) {
    assert_eq!(run("", resave(SPOJ_SAMPLE)), Run::success(SPOJ_ANSWERS));
    assert_eq!(run("", resave(UVA_SAMPLE)), Run::success(UVA_ANSWERS));
}

#[test]
fn the_samples() {
    assert_same_answers(str::to_owned);
}

/// Three rounds outgrow the buffers and SPOJ's largest count. The lines have each width that
/// the fast path takes, and the last two layouts are left to the scanner.
#[test]
fn all_pairs_in_both_formats_on_every_path() {
    for (gap, ending) in [
        ("", "\n"),
        (" ", "\n"),
        (" ", "\r\n"),
        (" ", " \n"),
        (" ", " \r\n"),
        (" ", "\r"),
        (", ", "\t\r\n"),
    ] {
        let (mut pairs, mut numbers, mut sentences) = (vec![], vec![], vec![]);
        for (from, to) in (0..3).flat_map(|_| oracle::pairs()) {
            let moves = oracle::distance(from, to);
            pairs.push(format!("{from}{gap}{to}{ending}"));
            numbers.push(format!("{moves}\n"));
            sentences.push(format!(
                "To get from {from} to {to} takes {moves} knight moves.\n"
            ));
        }
        let counted = format!("{}{ending}{}", pairs.len(), pairs.concat());
        assert!(
            run("", counted) == Run::success(&numbers.concat()),
            "{ending:?}"
        );
        assert!(
            run("", pairs.concat()) == Run::success(&sentences.concat()),
            "{ending:?}"
        );
    }
}

#[test]
fn the_path_format_gives_each_pair_its_route() {
    let pairs = || (0..3).flat_map(|_| oracle::pairs());
    let lines: Vec<_> = pairs().map(|(from, to)| format!("{from} {to}\n")).collect();
    let routes: Vec<_> = pairs()
        .map(|(from, to)| format!("{}\n", path(from, to)))
        .collect();
    for count in [String::new(), format!("{}\n", lines.len())] {
        assert!(run("--format path", count + &lines.concat()) == Run::success(&routes.concat()));
    }
}

/// Each short route shifts the output by one square, so the buffer ends at each place in a route.
#[test]
fn the_longest_route_fits_wherever_the_buffer_ends() {
    for short_routes in 0..=6 {
        let pairs = "a1 a1\n".repeat(short_routes) + &"a1 h8\n".repeat(1_000);
        let routes = "a1\n".repeat(short_routes) + &"a1 c2 e1 g2 f4 g6 h8\n".repeat(1_000);
        assert!(
            run("--format path", pairs) == Run::success(&routes),
            "after {short_routes} short routes"
        );
    }
}

#[test]
fn the_format_option_chooses_the_output_only() {
    let numbers = "2\n4\n2\n6\n5\n6\n1\n0\n";
    let counted = format!("8\n{UVA_SAMPLE}");
    for input in [UVA_SAMPLE, &counted] {
        assert_eq!(run("--format spoj", input), Run::success(numbers));
        assert_eq!(run("--format uva", input), Run::success(UVA_ANSWERS));
    }
}

#[test]
fn any_separator_within_or_between_pairs() {
    for gap in [
        "  ",
        "\t",
        "\x0C",
        "\x0B",
        ",",
        ";",
        "\"",
        "\u{A0}",
        "\u{FEFF}",
        "\x1A",
        " ,\u{A0}\t;",
    ] {
        assert_same_answers(|text| text.replace([' ', '\n'], gap));
        assert_same_answers(|text| format!("{gap}{text}{gap}"));
    }
}

#[test]
fn any_line_ending_or_none_at_the_end() {
    for ending in ["\r\n", "\r", "\n\n", "\n \r\n\r"] {
        assert_same_answers(|text| format!("\n{text}").replace('\n', ending));
    }
    assert_same_answers(|text| text.trim_end().to_owned());
}

#[test]
fn capitals() {
    assert_same_answers(str::to_uppercase);
}

#[test]
fn a_pair_as_one_token() {
    assert_same_answers(|text| text.replace(' ', ""));
    assert_same_answers(|text| text.replace(" \n", "\n").replace(' ', "-").to_uppercase());
    assert_same_answers(|text| text.replace(" \n", "\n").replace(' ', "\u{2013}"));
}

#[test]
fn quoted_fields_from_a_spreadsheet() {
    for delimiter in ["\",\"", "\";\"", "\"\t\""] {
        assert_same_answers(|text| {
            let row = |line: &str| format!("\"{}\"\r\n", line.trim().replace(' ', delimiter));
            text.lines().map(row).collect::<String>()
        });
    }
}

#[test]
fn byte_order_marks_and_utf16() {
    let marked = |text: &str| format!("\u{FEFF}# ♞🐴\r\n{}", text.replace(' ', "\u{A0}"));
    assert_same_answers(marked);
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_same_answers(|text| utf16(&marked(text), order));
    }
}

#[test]
fn comments() {
    for ending in ["#a1 a1\n", " # é\u{A0}#\r", " //a1 a1\r\n", ",///\n"] {
        assert_same_answers(|text| format!("\n{text}").replace('\n', ending));
    }
    assert_same_answers(|text| format!("#{}\n{text} // no newline", "x".repeat(200_000)));
    assert_same_answers(|text| [b"# Latin-1: \xE9\xC2\n", text.as_bytes()].concat());
}

#[test]
fn leading_zeros_up_to_the_longest_token() {
    for gap in ["\n", "\u{A0}", "\u{FEFF}"] {
        assert_eq!(run("", format!("{:032}{gap}a1 h8", 1)), Run::success("6\n"));
    }
}

#[test]
fn no_pairs_give_no_output() {
    for input in [
        &b""[..],
        b"0",
        b"000\n",
        b" \n",
        b"# title",
        b"\xEF\xBB\xBF",
        b"\xFF\xFE",
    ] {
        assert_eq!(run("", input), Run::success(""), "{input:?}");
    }
}
