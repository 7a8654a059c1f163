//! A square's name, index and coordinates agree, and nothing else makes a square.

use std::collections::HashMap;
use std::error::Error;

use knight_moves::Square;

/// The names in index order, spelled without the library.
fn names() -> impl Iterator<Item = String> {
    ('1'..='8').flat_map(|rank| ('a'..='h').map(move |file| format!("{file}{rank}")))
}

#[test]
fn every_view_of_a_square_agrees() {
    for ((index, name), square) in (0u8..).zip(names()).zip(Square::ALL) {
        assert_eq!(square.index(), usize::from(index));
        assert_eq!(u8::from(square), index);
        assert_eq!((square.file(), square.rank()), (index % 8, index / 8));
        assert_eq!(square.bit(), 2u64.pow(index.into()));
        assert_eq!(square.to_ascii(), name.as_bytes());
        assert_eq!(square.as_str(), name);
        assert_eq!(square.to_string(), name);
        assert_eq!(format!("{square:?}"), name.to_uppercase());
        assert_eq!(name.parse(), Ok(square));
    }
    assert!(Square::ALL.is_sorted());
}

#[test]
fn only_an_index_below_64_is_a_square() {
    for index in (0..1000).chain([1 << 16, usize::MAX]) {
        assert_eq!(Square::from_index(index), Square::ALL.get(index).copied());
    }
    for index in 0..=u8::MAX {
        let expected = Square::ALL.get(usize::from(index)).copied();
        assert_eq!(Square::try_from(index).ok(), expected);
    }
}

#[test]
fn of_all_byte_pairs_only_names_and_coordinates_are_squares() {
    let by_name: HashMap<_, _> = names().map(String::into_bytes).zip(Square::ALL).collect();
    let by_coords = HashMap::from(Square::ALL.map(|it| ([it.file(), it.rank()], it)));
    for bytes in (0..=u16::MAX).map(u16::to_le_bytes) {
        let named = by_name.get(&bytes.to_ascii_lowercase()).copied();
        assert_eq!(Square::from_ascii(&bytes), named, "{bytes:?}");
        let placed = by_coords.get(&bytes).copied();
        assert_eq!(Square::from_coords(bytes[0], bytes[1]), placed, "{bytes:?}");
    }
}

#[test]
fn a_name_of_another_length_is_an_error() {
    for name in ["", "a", "a10", " a1", "a1\n", "a1h8", "é1"] {
        let error: Box<dyn Error> = name.parse::<Square>().unwrap_err().into();
        assert!(error.to_string().contains("a1 to h8"));
        assert_eq!(format!("{error:?}"), "InvalidSquare");
    }
}

#[test]
fn display_honours_width_fill_and_alignment() {
    let shown = format!("{0:4}|{0:>4}|{0:*^4}|{0:1}", Square::E4);
    assert_eq!(shown, "e4  |  e4|*e4*|e4");
}
