//! Random sheets of squares, empty cells, comments and error values are answered row by row, up to
//! the first fault, with a count or without.

use knight_moves::{Square, path};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::{Cut, Format, Options, encodings, judged, seeded};
use crate::quote::quote;

#[derive(Clone, Debug)]
enum Cell {
    Square(Square),
    Empty,
    ErrorValue(String),
    Comment(String),
}

impl Cell {
    fn text(&self) -> &str {
        match self {
            Self::Square(square) => square.as_str(),
            Self::Empty => "",
            Self::ErrorValue(text) | Self::Comment(text) => text,
        }
    }
}

fn cell() -> impl Strategy<Value = Cell> {
    prop_oneof![
        60 => select(&Square::ALL).prop_map(Cell::Square),
        4 => Just(Cell::Empty),
        1 => "#[A-Z?¡Éд溢][A-Za-z0-9/!?Д]{0,6}( !)?".prop_map(Cell::ErrorValue),
        1 => "#([ ->@\\[-~\u{A0}\u{FEFF}][A-Za-z/!Д]{0,6})?".prop_map(Cell::Comment),
    ]
}

/// Rows, most of them of two cells, and their text.
fn sheet() -> impl Strategy<Value = (Vec<Vec<Cell>>, String)> {
    let length = prop_oneof![8 => Just(2), 1 => 0..=2_usize, 1 => 0..6_usize];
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
fn by_the_rules(count: Option<usize>, rows: &[Vec<Cell>]) -> (Vec<String>, Option<String>) {
    let mut routes = Vec::new();
    for (line, row) in (1 + usize::from(count.is_some())..).zip(rows) {
        let cells: Vec<_> = row.iter().filter(|it| !matches!(it, Cell::Empty)).collect();
        for pair in cells.chunks(2) {
            let fault = match pair {
                [Cell::Square(square), ..] if count == Some(routes.len()) => {
                    format!("the count is {}, but {square} starts", routes.len())
                }
                [Cell::Square(from), Cell::Square(to)] => {
                    routes.push(format!("{}\n", path(*from, *to)));
                    continue;
                }
                [Cell::ErrorValue(text), ..] | [Cell::Square(_), Cell::ErrorValue(text)] => {
                    let word = text.split(' ').next().unwrap();
                    quote(word.as_bytes()) + " is not a square"
                }
                [Cell::Square(square), ..] => format!("{square} has no partner on its line"),
                _comment => break,
            };
            return (routes, Some(format!(":{line}: {fault}")));
        }
    }
    let unmet = count.filter(|&count| count > routes.len());
    let fault = unmet.map(|count| format!(":1: the count is {count}, but the input ends"));
    (routes, fault)
}

proptest! {
    // This is twice the default, as only about half of the cases have a count.
    #![proptest_config(ProptestConfig { cases: 512, ..seeded() })]

    #[test]
    fn in_each_encoding_and_wherever_reads_cut_the_sheet(
        (count, after_count) in (prop::option::of(0..12_usize), "[ ,;]?\n"),
        (rows, text) in sheet(),
        length in 1..20_usize,
    ) {
        let text = count.map_or(String::new(), |count| format!("{count}{after_count}")) + &text;
        let (routes, fault) = by_the_rules(count, &rows);
        let options = Options {
            format: Some(Format::Path),
            ..Options::default()
        };
        for bytes in encodings(&text) {
            let outcome = judged(Cut(&bytes, vec![length]), options);
            assert_eq!(outcome.output, routes.concat());
            assert_eq!(outcome.failed, fault.is_some());
            match (&outcome.messages[..], &fault) {
                ([message], Some(start)) => assert!(message.starts_with(start), "{message}"),
                (messages, _) => assert!(messages.is_empty() && fault.is_none(), "{messages:?}"),
            }
        }
    }
}
