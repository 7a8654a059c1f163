//! No row of a spreadsheet vanishes, or lends a square to another.

use knight_moves::{Square, path};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::{Cut, Format, Options, encodings, judged, seeded};
use crate::quote::quote;

#[derive(Clone, Debug)]
enum Cell {
    Square(Square),
    ErrorValue(String),
    Comment(String),
}

impl Cell {
    fn text(&self) -> &str {
        match self {
            Self::Square(square) => square.as_str(),
            Self::ErrorValue(text) | Self::Comment(text) => text,
        }
    }
}

fn cell() -> impl Strategy<Value = Cell> {
    prop_oneof![
        60 => select(&Square::ALL).prop_map(Cell::Square),
        1 => "#[¡¿]?[A-ZÉД]{1,6}[/!?][A-Z0-9!_.]{0,4}".prop_map(Cell::ErrorValue),
        // These lack a mark, lack a capital, have a small letter, or end at the `#`.
        1 => "#([A-ZД0-9]{0,6}|[0-9/!?]{1,6}|N/A[a-zд]| N/A)".prop_map(Cell::Comment),
    ]
}

/// Rows, most of them of two cells, and their text.
fn sheet() -> impl Strategy<Value = (Vec<Vec<Cell>>, String)> {
    let length = prop_oneof![8 => Just(2), 1 => Just(1), 1 => 0..6_usize];
    let rows = vec(length.prop_flat_map(|length| vec(cell(), length)), 0..12);
    let layout = ("\"?", "[ ,;\t\u{A0}]", "(,| # a1)?(\n|\r\n|\r)");
    (rows, layout, any::<bool>()).prop_map(|(rows, (mark, gap, ending), is_ended)| {
        let quoted = |cell: &Cell| format!("{mark}{}{mark}", cell.text());
        let line = |row: &Vec<Cell>| row.iter().map(quoted).collect::<Vec<_>>().join(&gap);
        let lines: Vec<_> = rows.iter().map(line).collect();
        let text = lines.join(&ending) + if is_ended { &ending } else { "" };
        (rows, text)
    })
}

/// The rules, applied to whole rows. Returns the routes, and how the fault's message starts.
fn by_the_rules(rows: &[Vec<Cell>]) -> (String, Option<String>) {
    let mut routes = String::new();
    for (line, row) in (1..).zip(rows) {
        let mut rest = &row[..];
        while let [Cell::Square(from), Cell::Square(to), after @ ..] = rest {
            routes = format!("{routes}{}\n", path(*from, *to));
            rest = after;
        }
        let fault = match rest {
            [Cell::ErrorValue(text), ..] | [Cell::Square(_), Cell::ErrorValue(text), ..] => {
                quote(text.as_bytes()) + " is not a square"
            }
            [Cell::Square(square), ..] => format!("{square} has no partner"),
            [Cell::Comment(_), ..] | [] => continue,
        };
        return (routes, Some(format!(":{line}: {fault}")));
    }
    (routes, None)
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn each_row_is_answered_up_to_a_left_over_square_or_an_error_value(
        (rows, text) in sheet(),
        length in 1..20_usize,
    ) {
        let (routes, fault) = by_the_rules(&rows);
        let options = Options { format: Some(Format::Path), ..Options::default() };
        for bytes in encodings(&text) {
            let outcome = judged(Cut(&bytes, vec![length]), options);
            prop_assert_eq!((&outcome.output, outcome.failed), (&routes, fault.is_some()));
            match (&outcome.messages[..], &fault) {
                ([message], Some(start)) => prop_assert!(message.starts_with(start), "{message}"),
                (messages, _) => prop_assert!(messages.is_empty() && fault.is_none()),
            }
        }
    }
}
