//! The recipes in the docs are the ones that are tested and proved, and they are right.

mod common;

use common::oracle;
use common::recipes::{attacks, clear_route, next_move, spread};
use knight_moves::{Square, Squares, paths};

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

/// Calls `check` with each pair and each position, and the [`detours`] for them.
fn for_each_case(check: impl Fn(Square, Square, u64, &[u8; 64])) {
    for occupied in POSITIONS {
        for to in Square::ALL {
            let moves = detours(to, occupied);
            for from in Square::ALL {
                check(from, to, occupied, &moves);
            }
        }
    }
}

#[test]
fn clear_route_finds_a_route_just_when_a_shortest_one_is_clear() {
    for_each_case(|from, to, occupied, moves| {
        let route = clear_route(from, to, occupied);
        let is_clear = moves[from.index()] == oracle::distance(from, to);
        assert_eq!(route.is_some(), is_clear, "{from} {to} {occupied:#x}");
        if let Some(route) = route {
            let is_free = |it: &Square| *it == to || occupied & it.bit() == 0;
            assert!(paths(from, to).any(|it| it == route), "{route}");
            assert!(route[1..].iter().all(is_free), "{route}");
        }
    });
}

/// `next_move` with the counter that the docs suggest.
fn next_move_and_turns(knight: Square, to: Square, occupied: u64) -> (Option<Square>, u8) {
    let moves = spread(knight.bit());
    let mut open = !(occupied | knight.bit());
    let mut frontier = to.bit() & !knight.bit();
    let mut turns = 0;
    while frontier != 0 && frontier & moves == 0 {
        open &= !frontier;
        frontier = spread(frontier) & open;
        turns += 1;
    }
    (Squares::from_bits(frontier & moves).first(), turns)
}

#[test]
fn next_move_takes_the_lowest_of_the_best_moves_and_its_turns_give_the_length() {
    for_each_case(|from, to, occupied, moves| {
        let best = Square::ALL.into_iter().find(|&next| {
            oracle::is_move(from, next)
                && (next == to || occupied & next.bit() == 0)
                && moves[next.index()].checked_add(1) == Some(moves[from.index()])
        });
        assert_eq!(next_move(from, to, occupied), best, "{from} {to}");

        let (next, turns) = next_move_and_turns(from, to, occupied);
        assert_eq!(next, best);
        assert!(next.is_none() || turns + 1 == moves[from.index()]);
    });
}

#[test]
fn attacks_holds_just_the_moves() {
    for (from, to) in oracle::pairs() {
        assert_eq!(attacks(from).contains(&to), oracle::is_move(from, to));
    }
}

#[test]
fn the_docs_hold_the_same_code() {
    let sources = [
        include_str!("../src/lib.rs"),
        include_str!("../src/paths.rs"),
        include_str!("../src/reach/mod.rs"),
    ];
    let lines = sources.into_iter().flat_map(str::lines);
    let docs = lines.filter_map(|line| line.strip_prefix("///").or(line.strip_prefix("//!")));
    let docs: Vec<_> = docs.map(|it| it.strip_prefix(' ').unwrap_or(it)).collect();
    let docs = docs.join("\n");

    let code = include_str!("common/recipes.rs").replace("pub fn", "fn");
    let (_, code) = code.split_once("};\n\n").expect("the end of the imports");
    let items: Vec<_> = code.trim_end().split("\n\n").collect();
    assert_eq!(items.len(), 4);
    for item in items {
        assert!(
            docs.contains(&format!("\n\n{item}\n\n")),
            "the docs lack:\n{item}"
        );
    }
}
