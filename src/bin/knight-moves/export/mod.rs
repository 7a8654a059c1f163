//! C source made from the library's table, for those who cannot build a Cargo package.

use knight_moves::{Square, distance};

pub fn c_header() -> String {
    let array = |row: [String; 64]| format!("        {{{}}},", row.join(","));
    with_table(include_str!("knight_distance.h"), array)
}

pub fn spoj() -> String {
    let title = "/* SPOJ NAKANJ, in C89 or C++. Made by `knight-moves export spoj`. */";
    program(title, include_str!("spoj.c"))
}

pub fn uva() -> String {
    let title = "/* UVa 439, in C89 or C++. Made by `knight-moves export uva`. */";
    program(title, include_str!("uva.c"))
}

/// Each row is a string of digits, because arrays would take the program past 10,000 bytes.
fn program(title: &str, main: &str) -> String {
    let string = |row: [String; 64]| format!("    \"{}\",", row.concat());
    let shared = with_table(include_str!("judge.c"), string);
    format!("{title}\n\n{shared}{main}")
}

fn with_table(template: &str, write_row: fn([String; 64]) -> String) -> String {
    let row = |from| write_row(Square::ALL.map(|to| distance(from, to).to_string()));
    template.replace("/* TABLE */", &Square::ALL.map(row).join("\n"))
}
