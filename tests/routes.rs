//! Every route is legal and shortest, and `paths` yields each one once, in order.

mod common;

use std::hash::{BuildHasher, RandomState};
use std::iter::FusedIterator;

use common::oracle;
use knight_moves::{Path, Paths, Square, path, paths};

type Matrix = [[u32; 64]; 64];

/// Entry `[n][from][to]` counts the walks of `n` moves: it is the adjacency matrix to that power.
fn walk_counts() -> Vec<Matrix> {
    let identity: Matrix =
        std::array::from_fn(|from| std::array::from_fn(|to| (from == to).into()));
    let powers = std::iter::successors(Some(identity), |walks| {
        let mut longer = [[0; 64]; 64];
        for (via, to) in oracle::pairs().filter(|&(via, to)| oracle::is_move(via, to)) {
            for from in 0..64 {
                longer[from][to.index()] += walks[from][via.index()];
            }
        }
        Some(longer)
    });
    powers.take(7).collect()
}

#[test]
fn every_route_has_both_ends_legal_moves_and_the_least_length() {
    for (from, to) in oracle::pairs() {
        for route in paths(from, to) {
            assert_eq!((route.first(), route.last()), (Some(&from), Some(&to)));
            assert!(
                route
                    .windows(2)
                    .all(|ends| oracle::is_move(ends[0], ends[1])),
                "{route}"
            );
            assert_eq!(route.moves(), oracle::distance(from, to), "{route}");
            assert_eq!(route.len(), usize::from(route.moves()) + 1, "{route}");
        }
    }
}

#[test]
fn the_routes_ascend_strictly_and_none_is_missing() {
    let walks = walk_counts();
    for (from, to) in oracle::pairs() {
        let expected = walks[usize::from(oracle::distance(from, to))][from.index()][to.index()];
        // One more than is due shows an excess as well as an endless run would.
        let routes: Vec<Path> = paths(from, to).take(expected as usize + 1).collect();
        assert_eq!(routes.len(), expected as usize, "{from} {to}");
        assert_eq!(paths(from, to).count(), routes.len(), "{from} {to}");
        assert!(routes.is_sorted_by(|first, second| first[..] < second[..] && first < second));
        assert_eq!(routes[0], path(from, to));
    }
}

#[test]
fn at_every_position_paths_hints_at_the_rest_and_its_clone_yields_them() {
    for (from, to) in oracle::pairs() {
        let all: Vec<_> = paths(from, to).collect();
        let mut routes = paths(from, to);
        for taken in 0..all.len() {
            assert_eq!(routes.size_hint(), (1, None), "{from} {to}");
            assert_eq!(routes.clone().collect::<Vec<_>>(), all[taken..]);
            routes.next();
        }
        assert_eq!(routes.size_hint(), (0, Some(0)), "{from} {to}");
        assert_stays_ended(routes.clone());
        assert_stays_ended(routes);
    }
}

fn assert_stays_ended(mut iterator: impl FusedIterator) {
    assert!((0..300).all(|_| iterator.next().is_none()));
}

#[test]
fn a_path_iterates_like_its_slice_from_either_end() {
    for route in Square::ALL.map(|to| path(Square::A1, to)) {
        // Each bit of `ends` picks the front or the back.
        for ends in 0..1 << route.len() {
            let (mut owned, mut borrowed) = (route.clone().into_iter(), (&route).into_iter());
            for turn in 0..=route.len() {
                assert_eq!(owned.len(), borrowed.len());
                assert_eq!(owned.clone().count(), borrowed.len());
                if ends >> turn & 1 == 0 {
                    assert_eq!(owned.next(), borrowed.next().copied());
                } else {
                    assert_eq!(owned.next_back(), borrowed.next_back().copied());
                }
            }
            assert_stays_ended(owned);
        }
    }
}

#[test]
fn a_path_hashes_and_borrows_as_its_slice() {
    let route = path(Square::A1, Square::E1);
    let squares = &[Square::A1, Square::C2, Square::E1][..];
    let hasher = RandomState::new();
    assert_eq!(route.as_ref(), squares);
    assert_eq!(hasher.hash_one(&route), hasher.hash_one(squares));
}

#[test]
fn routes_show_their_squares() {
    let route = path(Square::A1, Square::E1);
    assert_eq!(
        format!("{route}|{route:>20}|{route:.1}"),
        "a1 c2 e1|a1 c2 e1|a1 c2 e1"
    );
    assert_eq!(format!("{route:?}"), "[A1, C2, E1]");
    let mut squares = route.into_iter();
    squares.next();
    assert_eq!(format!("{squares:?}"), "[C2, E1]");
}

#[test]
fn paths_shows_the_route_that_comes_next() {
    let mut routes = paths(Square::G1, Square::G5);
    for upcoming in ["[G1, F3, G5]", "[G1, H3, G5]", "[]", "[]"] {
        let expected = format!("Paths {{ upcoming: {upcoming} }}");
        assert_eq!(format!("{routes:?}"), expected);
        routes.next();
    }
}

/// On a 32-bit target, a `Paths` of over 36 bytes also shows that the large tables are in use.
#[test]
fn the_sizes_are_as_documented() {
    assert_eq!(size_of::<Path>(), 8);
    assert!((37..=64).contains(&size_of::<Paths>()));
}
