//! The routing recipes in the docs are the ones that are tested and proved, and they are right.

mod common;

use std::iter;

use common::oracle;
use common::recipes::{clear_route, next_move};
use knight_moves::Square;

/// The start of a game, an empty and a full board, and boards in between.
const POSITIONS: [u64; 6] = [
    0xFFFF_0000_0000_FFFF,
    0,
    u64::MAX,
    0x0810_0042_2400_8110,
    0x91E7_2418_1024_E791,
    0x6D2B_79F5_A3C1_0E97,
];

/// The fewest moves from each square to `to` that land on no other occupied square.
fn detours(to: Square, occupied: u64) -> [u8; 64] {
    let is_free = |square: Square| square == to || occupied & square.bit() == 0;
    let moves = oracle::pairs().filter(|&(from, next)| oracle::is_move(from, next));
    let moves: Vec<_> = moves.filter(|&(_, next)| is_free(next)).collect();
    let mut best = [u8::MAX; 64];
    best[to.index()] = 0;
    for _ in 0..64 {
        for (from, next) in &moves {
            best[from.index()] = best[from.index()].min(best[next.index()].saturating_add(1));
        }
    }
    best
}

/// Calls `check` with each pair, each position and the fewest moves there, if there is a route.
fn for_each_case(check: impl Fn(Square, Square, u64, Option<u8>)) {
    for occupied in POSITIONS {
        for to in Square::ALL {
            for (from, moves) in iter::zip(Square::ALL, detours(to, occupied)) {
                check(from, to, occupied, (moves < u8::MAX).then_some(moves));
            }
        }
    }
}

#[track_caller]
fn assert_playable(route: &[Square], from: Square, to: Square, occupied: u64) {
    assert_eq!((route.first(), route.last()), (Some(&from), Some(&to)));
    for ends in route.windows(2) {
        let may_land = ends[1] == to || occupied & ends[1].bit() == 0;
        assert!(oracle::is_move(ends[0], ends[1]) && may_land, "{route:?}");
    }
}

#[test]
fn clear_route_finds_a_route_just_when_a_shortest_one_is_clear() {
    for_each_case(|from, to, occupied, moves| {
        let route = clear_route(from, to, occupied);
        let is_clear = moves == Some(oracle::distance(from, to));
        assert_eq!(route.is_some(), is_clear, "{from} {to} {occupied:#x}");
        if let Some(route) = route {
            assert_playable(&route, from, to, occupied);
        }
    });
}

#[test]
fn next_move_follows_a_shortest_way_round_if_there_is_one() {
    for_each_case(|from, to, occupied, moves| {
        let route = iter::successors(Some(from), |&knight| next_move(knight, to, occupied));
        let route: Vec<_> = route.take(64).collect();
        let squares = usize::from(moves.unwrap_or(0)) + 1;
        assert_eq!(route.len(), squares, "{from} {to} {occupied:#x}");
        if moves.is_some() {
            assert_playable(&route, from, to, occupied);
        }
    });
}

#[test]
fn the_docs_hold_the_same_code() {
    let lines = include_str!("../src/paths.rs").lines();
    let docs = lines.filter_map(|line| line.strip_prefix("///"));
    let docs: Vec<_> = docs.map(|it| it.strip_prefix(' ').unwrap_or(it)).collect();
    let docs = docs.join("\n");

    let code = include_str!("common/recipes.rs").replace("pub fn", "fn");
    let (_, code) = code.split_once("};\n\n").expect("the end of the imports");
    let items: Vec<_> = code.trim_end().split("\n\n").collect();
    assert_eq!(items.len(), 3);
    for item in items {
        assert!(
            docs.contains(&format!("\n\n{item}\n\n")),
            "the docs lack:\n{item}"
        );
    }
}
