//! The sets of squares hold just the right squares.

mod common;

use std::collections::{BTreeSet, HashSet};
use std::iter::FusedIterator;

use common::oracle;
use knight_moves::{Square, Squares, SquaresIter, next_squares, squares_at};

/// Checks that the set holds just the squares for which `belongs` is true.
#[track_caller]
fn assert_holds(set: Squares, belongs: impl Fn(Square) -> bool) {
    let expected: Vec<Square> = Square::ALL.into_iter().filter(|&it| belongs(it)).collect();
    assert_eq!(set.len(), expected.len());
    assert_eq!(set.is_empty(), expected.is_empty());
    assert_eq!(set.bits(), expected.iter().map(|it| it.bit()).sum());
    assert_eq!(set, Squares::from_bits(set.bits()));
    assert_eq!(set, expected.iter().copied().collect());
    for square in Square::ALL {
        assert_eq!(set.contains(&square), expected.contains(&square));
    }
    assert_yields(set.iter(), &expected);
}

/// Checks the iterator's length and its remaining squares after every step.
#[track_caller]
fn assert_yields<I>(mut squares: I, expected: &[Square])
where
    I: ExactSizeIterator<Item = Square> + DoubleEndedIterator + FusedIterator + Clone,
{
    for taken in 0..=expected.len() {
        let rest = &expected[taken..];
        assert_eq!(squares.len(), rest.len());
        assert_eq!(squares.size_hint(), (rest.len(), Some(rest.len())));
        assert_eq!(squares.clone().count(), rest.len());
        assert_eq!(squares.clone().collect::<Vec<_>>(), rest);
        assert_eq!(squares.clone().last(), rest.last().copied());
        assert!(squares.clone().rev().eq(rest.iter().rev().copied()));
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
fn every_pair_of_squares_makes_a_set_in_any_order_and_with_repeats() {
    for (one, other) in oracle::pairs() {
        let bits = one.bit() | other.bit();
        let is_member = |square| square == one || square == other;
        assert_holds(Squares::from_bits(bits), is_member);
        assert_holds(Squares::from_iter([one, other, one]), is_member);

        let [one_alone, other_alone] = [[one], [other]].map(Squares::from);
        assert_eq!(one_alone == other_alone, one == other);
    }
}

#[test]
fn the_empty_set_and_the_whole_board() {
    assert_holds(Squares::new(), |_| false);
    assert_holds(Squares::default(), |_| false);
    assert_holds(Squares::from_iter([]), |_| false);
    assert_holds(Squares::from([]), |_| false);
    assert_holds(Squares::from_bits(u64::MAX), |_| true);
    assert_holds(Squares::from(Square::ALL), |_| true);
}

#[test]
fn the_operators_give_the_intersection_the_union_and_the_difference() {
    for (from, to) in oracle::pairs().step_by(7) {
        let (one, other) = (squares_at(from, 2), squares_at(to, 3));
        let in_one = |square| oracle::distance(from, square) == 2;
        let in_other = |square| oracle::distance(to, square) == 3;
        assert_holds(one & other, |square| in_one(square) && in_other(square));
        assert_holds(one | other, |square| in_one(square) || in_other(square));
        assert_holds(one - other, |square| in_one(square) && !in_other(square));
    }
}

/// With a second type allowed on the right, these would not compile.
#[test]
fn the_right_operand_of_an_operator_is_inferred() {
    let (mut set, corner) = (Squares::from_bits(0b11), [Square::A1]);
    assert_eq!((set & corner.into_iter().collect()).bits(), 0b01);
    assert_eq!((set | corner.into_iter().collect()).bits(), 0b11);
    assert_eq!((set - corner.into_iter().collect()).bits(), 0b10);

    set -= corner.into_iter().collect();
    assert_eq!(set.bits(), 0b10);
    set |= corner.into_iter().collect();
    assert_eq!(set.bits(), 0b11);
    set &= corner.into_iter().collect();
    assert_eq!(set.bits(), 0b01);
}

/// The empty set, the whole board and sets of many sizes between, each beside its model.
fn sets_and_models() -> impl Iterator<Item = (Squares, BTreeSet<Square>)> {
    let centres = [Square::A1, Square::E4, Square::G2, Square::H8];
    let discs = centres.into_iter().flat_map(|from| {
        (0..=7).map(move |radius| {
            let is_near = |&to: &Square| oracle::distance(from, to) < radius;
            Square::ALL.into_iter().filter(is_near).collect()
        })
    });
    discs.map(|model: BTreeSet<_>| (model.iter().copied().collect(), model))
}

#[test]
fn insert_and_remove_agree_with_a_btree_set() {
    for (mut set, mut model) in sets_and_models() {
        for square in Square::ALL {
            let (mut fewer, mut fewer_model) = (set, model.clone());
            assert_eq!(fewer.remove(&square), fewer_model.remove(&square));
            assert_eq!(BTreeSet::from_iter(fewer), fewer_model);

            assert_eq!(set.insert(square), model.insert(square));
            assert_eq!(BTreeSet::from_iter(set), model);
        }
    }
}

#[test]
fn first_and_pop_first_agree_with_a_btree_set() {
    for (mut set, mut model) in sets_and_models() {
        // The last turn pops from an empty set.
        for _ in 0..=model.len() {
            assert_eq!(set.first(), model.first().copied());
            assert_eq!(set.pop_first(), model.pop_first());
            assert_holds(set, |square| model.contains(&square));
        }
    }
}

#[test]
fn each_way_to_iterate_agrees_with_a_btree_set() {
    for (set, model) in sets_and_models() {
        let expected = Vec::from_iter(model);
        for squares in [set.iter(), set.into_iter(), (&set).into_iter()] {
            assert_yields(squares, &expected);
        }
    }
}

#[test]
fn taking_from_both_ends_agrees_with_a_btree_set() {
    for (set, model) in sets_and_models() {
        // Each bit of the pattern picks the front or the back, and it repeats every six turns.
        for pattern in 0..1 << 6 {
            let (mut squares, mut expected) = (set.iter(), model.iter().copied());
            // The last six turns take from an empty iterator.
            for turn in 0..model.len() + 6 {
                if pattern >> (turn % 6) & 1 == 0 {
                    assert_eq!(squares.next(), expected.next());
                } else {
                    assert_eq!(squares.next_back(), expected.next_back());
                }
                assert_eq!(squares.len(), expected.len());
                assert_eq!(squares.clone().last(), expected.clone().next_back());
            }
        }
    }
}

#[test]
fn a_set_from_an_array_agrees_with_a_btree_set() {
    for (one, other) in oracle::pairs() {
        let squares = [one, Square::E4, other, one];
        assert!(Squares::from(squares).iter().eq(BTreeSet::from(squares)));
    }
}

/// The changelog's upgrade step for code that took squares out of a set.
#[test]
fn one_iterator_that_is_kept_runs_out() {
    let deck = Squares::from(Square::ALL);
    let turns = |draw: fn(&mut SquaresIter) -> bool| {
        let mut squares = deck.iter();
        (0..100).take_while(|_| draw(&mut squares)).count()
    };
    assert_eq!(turns(|it| it.find(|it| it.file() == 0).is_some()), 8);
    assert_eq!(turns(|it| it.nth(1).is_some()), 32);
    assert_eq!(turns(|it| it.by_ref().take(4).count() > 0), 16);
}

#[test]
fn iterating_through_a_mutable_reference_leaves_the_set_alone() {
    for (mut set, model) in sets_and_models() {
        let borrowed = &mut set;
        assert_eq!(borrowed.into_iter().count(), model.len());
        assert_eq!(BTreeSet::from_iter(set), model);
    }
}

#[test]
fn the_assignments_and_extend_agree_with_a_btree_set() {
    for (one, one_model) in sets_and_models() {
        let check = |change: &dyn Fn(&mut Squares), expected: BTreeSet<_>| {
            let mut set = one;
            change(&mut set);
            assert_eq!(BTreeSet::from_iter(set), expected);
        };
        for (other, other_model) in sets_and_models() {
            check(&|set| *set &= other, &one_model & &other_model);
            check(&|set| *set |= other, &one_model | &other_model);
            check(&|set| *set -= other, &one_model - &other_model);

            let repeated = || other_model.iter().rev().chain(&other_model).copied();
            check(&|set| set.extend(repeated()), &one_model | &other_model);
        }
    }
}

#[test]
fn the_complement_agrees_with_a_btree_set() {
    for (set, model) in sets_and_models() {
        let expected = &BTreeSet::from(Square::ALL) - &model;
        assert_eq!(BTreeSet::from_iter(!set), expected);
    }
}

#[test]
fn bits_serves_as_a_key_for_sorting() {
    let corner = Squares::from([Square::A1]);
    let rooks = Squares::from([Square::A1, Square::H1]);
    let mut sets = [rooks, corner];
    sets.sort_unstable_by_key(Squares::bits);
    assert_eq!(sets, [corner, rooks]);
}

#[test]
fn a_set_takes_8_bytes() {
    assert_eq!(size_of::<Squares>(), 8);
}

#[test]
fn a_set_hashes_as_its_squares() {
    let mut set = squares_at(Square::A1, 1);
    let mut seen = HashSet::from([set, Squares::from_iter([Square::B3])]);
    set.pop_first();
    assert!(!seen.insert(set));
    assert!(seen.insert(Squares::new()));
}

#[test]
fn a_set_shows_its_squares_and_an_iterator_those_that_remain() {
    let set = next_squares(Square::A1, Square::H8);
    let mut squares = set.iter();
    squares.next();
    assert_eq!(format!("{set:?} {squares:?}"), "[C2, B3] [B3]");
}
