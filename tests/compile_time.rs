//! This compiles only if the `const fn`s work in a const, and the `#[must_use]` calls below warn.

#![deny(unfulfilled_lint_expectations)]

use knight_moves::*;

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
    assert!(Squares::new().is_empty());

    let mut set = Squares::from_bits(0b01);
    assert!(set.insert(Square::B1) && set.remove(&Square::A1));
    assert!(set.bits() == 0b10);
    assert!(matches!(set.first(), Some(Square::B1)));
    assert!(matches!(set.pop_first(), Some(Square::B1)) && set.is_empty());
    let _ = set.iter();
};

const _: fn(Square) = |square| {
    #[expect(unused_must_use)]
    squares_at(square, 1);
    #[expect(unused_must_use)]
    next_squares(square, square);
    #[expect(unused_must_use)]
    Squares::new().first();
    #[expect(unused_must_use)]
    Squares::new().iter();
    #[expect(unused_must_use)]
    paths(square, square);
    #[expect(unused_must_use)]
    path(square, square).into_iter();
};
