//! The library's rival: the fastest search that we can write for each call, with no table.
//!
//! It floods a bitboard by shifts. `tests/rival.rs` checks it against the library, the benchmark
//! times it, and the firmware checks measure it.
//!
//! It keeps no visited set, so after `n` moves it holds the squares at distance `n`, `n - 2`,
//! `n - 4` and so on. The nearer ones cannot lead a route astray, because none of them is one move
//! from a square at distance `n + 1`.

#![expect(clippy::cast_possible_truncation, reason = "all are below 64")]

use knight_moves::Square;

use super::recipes::spread;

/// Floods from each end in turn, a fixed number of times. On x86-64 that beats stopping when the
/// floods meet, because the processor cannot predict when that will be.
#[inline]
pub fn distance(from: Square, to: Square) -> u8 {
    let (mut one, mut other) = (from.bit(), to.bit());
    let mut moves = u8::from(one != other);
    for _ in 0..4 {
        (one, other) = (other, one | spread(one));
        moves += u8::from(one & other == 0);
    }
    // That counts up to 5. Each move changes colour, which tells 6 from 5.
    moves + (moves ^ from.file() ^ from.rank() ^ to.file() ^ to.rank()) % 2
}

#[inline]
pub fn squares_at(from: Square, moves: u8) -> u64 {
    let (mut two_back, mut one_back, mut reached) = (0, 0, from.bit());
    for _ in 0..moves {
        (two_back, one_back, reached) = (one_back, reached, spread(reached));
    }
    reached & !two_back
}

#[inline]
pub fn next_squares(from: Square, to: Square) -> u64 {
    if from == to {
        return 0;
    }
    let (moves, mut reached) = (spread(from.bit()), to.bit());
    while reached & moves == 0 {
        reached = spread(reached);
    }
    reached & moves
}

/// The indices of a route's squares, in as many bytes as the library's `Path`. It is aligned so
/// that a Cortex-M0 can copy it without linking `memcpy`.
#[derive(Clone, Copy)]
#[repr(C, align(8))]
pub struct Route {
    pub squares: [u8; 7],
    pub moves: u8,
}

/// Floods from `to` until it reaches `from`, and returns each layer and a route to be filled in.
/// Here and below, `% 8` changes no index, and spares a bounds check.
#[inline]
fn flood(from: Square, to: Square) -> ([u64; 8], Route) {
    let (mut reached, mut moves) = (to.bit(), 0);
    let mut layers = [reached; 8];
    while reached & from.bit() == 0 {
        reached = spread(reached);
        moves += 1;
        layers[usize::from(moves) % 8] = reached;
    }
    let squares = [to.into(); 7];
    (layers, Route { squares, moves })
}

#[inline]
pub fn path(from: Square, to: Square) -> Route {
    let (layers, mut route) = flood(from, to);
    let mut choices = from.bit();
    for (square, left) in route.squares.iter_mut().zip((0..route.moves).rev()) {
        *square = choices.trailing_zeros() as u8;
        choices = spread(choices & choices.wrapping_neg()) & layers[usize::from(left) % 8];
    }
    route
}

/// Walks the layers, with a stack of the choices that are left for each square but the last.
/// A callback spares it the work of being an iterator.
#[inline]
pub fn paths(from: Square, to: Square, mut visit: impl FnMut(Route)) {
    let (layers, mut route) = flood(from, to);
    let moves = usize::from(route.moves);
    let (mut untried, mut depth) = ([from.bit(); 8], 0);
    let mut choices = from.bit();
    while let Some(square) = route.squares.get_mut(depth) {
        *square = choices.trailing_zeros() as u8;
        let others = choices & (choices - 1);
        if depth + 1 < moves {
            untried[depth] = others;
            depth += 1;
            choices = spread(choices ^ others) & layers[(moves - depth) % 8];
            continue;
        }
        visit(route);
        choices = others;
        while choices == 0 {
            if depth == 0 {
                return;
            }
            depth -= 1;
            choices = untried[depth % 8];
        }
    }
}
