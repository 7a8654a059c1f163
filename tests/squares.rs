//! The sets of squares hold just the right squares.

mod common;

use common::oracle;
use knight_moves::{Square, Squares, next_squares, squares_at};

/// Checks the order, the length and the bits after every step.
#[track_caller]
fn assert_holds(mut squares: Squares, belongs: impl Fn(Square) -> bool) {
    let expected: Vec<Square> = Square::ALL.into_iter().filter(|&it| belongs(it)).collect();
    for taken in 0..=expected.len() {
        let rest = &expected[taken..];
        assert_eq!(squares.len(), rest.len());
        assert_eq!(squares.bits(), rest.iter().map(|it| it.bit()).sum());
        assert_eq!(squares.next(), rest.first().copied());
    }
    assert_eq!(squares.next(), None);
}

#[test]
fn squares_at_every_distance_from_every_square() {
    for from in Square::ALL {
        for moves in 0..=u8::MAX {
            assert_holds(squares_at(from, moves), |to| {
                oracle::distance(from, to) == moves
            });
        }
    }
}

#[test]
fn next_squares_of_every_pair() {
    for (from, to) in oracle::pairs() {
        assert_holds(next_squares(from, to), |next| {
            oracle::is_move(from, next)
                && oracle::distance(next, to) + 1 == oracle::distance(from, to)
        });
    }
}

#[test]
fn a_set_can_be_a_constant_and_shows_its_squares() {
    const FIRST_MOVES: Squares = next_squares(Square::A1, Square::H8);
    assert_eq!(format!("{FIRST_MOVES:?}"), "[C2, B3]");
}
