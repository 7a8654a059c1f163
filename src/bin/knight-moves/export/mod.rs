//! C source made from the library's table, for those who cannot build a Cargo package.

use knight_moves::{Square, distance};

/// The line of a template that the 64 rows of the table replace.
const PLACEHOLDER: &str = "/* TABLE */";

#[derive(Clone, Copy, Debug)]
pub enum Target {
    CHeader,
    Spoj,
    Uva,
}

pub fn source(target: Target) -> String {
    let template = match target {
        Target::CHeader => include_str!("knight_distance.h"),
        Target::Spoj => concat!(
            "/* SPOJ NAKANJ, in C89 or C++. Made by `knight-moves export spoj`. */\n\n",
            include_str!("judge.c"),
            include_str!("spoj.c"),
        ),
        Target::Uva => concat!(
            "/* UVa 439, in C89 or C++. Made by `knight-moves export uva`. */\n\n",
            include_str!("judge.c"),
            include_str!("uva.c"),
        ),
    };
    let mut source = String::new();
    for line in template.split_inclusive('\n') {
        if line.trim() == PLACEHOLDER {
            source.extend(Square::ALL.map(|from| line.replace(PLACEHOLDER, &row(from))));
        } else {
            source.push_str(line);
        }
    }
    source
}

/// One row of the table. Spaces in it would take a judge's program past 10,000 bytes.
fn row(from: Square) -> String {
    let distances = Square::ALL.map(|to| distance(from, to).to_string());
    format!("{{{}}},", distances.join(","))
}
