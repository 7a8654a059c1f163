//! Each public `const fn` works in a const. This file compiles only if they all do.

use std::fs;

use knight_moves::{Square, Squares, compact_distance, distance, next_squares, squares_at};

const _: () = {
    assert!(matches!(Square::from_index(28), Some(Square::E4)));
    assert!(matches!(Square::from_coords(4, 3), Some(Square::E4)));
    assert!(matches!(Square::from_ascii(b"E4"), Some(Square::E4)));
    assert!(Square::E4.index() == 28);
    assert!(Square::E4.file() == 4);
    assert!(Square::E4.rank() == 3);
    assert!(matches!(&Square::E4.to_ascii(), b"e4"));
    assert!(matches!(Square::E4.as_str().as_bytes(), b"e4"));
    assert!(Square::E4.bit() == 1 << 28);

    assert!(distance(Square::A1, Square::H8) == 6);
    assert!(compact_distance(Square::A1, Square::B2) == 4);
    assert!(squares_at(Square::A1, 6).bits() == Square::H8.bit());
    assert!(next_squares(Square::A1, Square::H8).contains(&Square::C2));
    assert!(Squares::from_bits(0b101).len() == 2);
    assert!(Squares::from_bits(0).is_empty());
};

#[test]
fn none_is_left_out() {
    let library = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src")).unwrap();
    let sources = library.flat_map(|entry| fs::read_to_string(entry.unwrap().path()));
    let source: String = sources.collect();
    let declarations: Vec<_> = source.split("pub const fn ").skip(1).collect();
    assert!(!declarations.is_empty());

    let words = include_str!("const_calls.rs").split_inclusive(['(', ' ', '.', ':']);
    let words: Vec<_> = words.collect();
    for declaration in declarations {
        let call = declaration.split_inclusive('(').next().unwrap();
        assert!(words.contains(&call), "no const calls {call})");
    }
}
