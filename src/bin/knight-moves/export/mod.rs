//! C source made from the library's table, for those who cannot build a Cargo package.

use knight_moves::{Square, distance};

pub const C_HEADER: &str = include_str!("knight_distance.h");
pub const SPOJ: &str = concat!(
    "/* SPOJ NAKANJ, in C89 or C++. Made by `knight-moves export spoj`. */\n\n",
    include_str!("judge.c"),
    include_str!("spoj.c"),
);
pub const UVA: &str = concat!(
    "/* UVa 439, in C89 or C++. Made by `knight-moves export uva`. */\n\n",
    include_str!("judge.c"),
    include_str!("uva.c"),
);

/// Puts the table into one of the templates above, as arrays of numbers or as strings of digits.
pub fn source(template: &str) -> String {
    let arrays = Square::ALL.map(|from| format!("        {{{}}},", row(from).join(",")));
    let strings = Square::ALL.map(|from| format!("    \"{}\",", row(from).concat()));
    template
        .replace("/* ARRAYS */", &arrays.join("\n"))
        .replace("/* STRINGS */", &strings.join("\n"))
}

fn row(from: Square) -> [String; 64] {
    Square::ALL.map(|to| distance(from, to).to_string())
}
