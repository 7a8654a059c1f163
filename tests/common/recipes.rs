//! The recipes in the docs of `paths`, word for word.
//!
//! `tests/recipes.rs` compares them with the docs and checks their answers. The firmware checks
//! prove that they link no panic, and measure `next_move`.

use knight_moves::{Path, Square, Squares, paths, squares_at};

pub fn clear_route(from: Square, to: Square, occupied: u64) -> Option<Path> {
    let blocked = occupied & !(from.bit() | to.bit());
    paths(from, to).find(|route| route.iter().all(|square| blocked & square.bit() == 0))
}

// Where a knight can move from each square, worked out by the compiler.
static MOVES: [Squares; 64] = const {
    let mut moves = [const { Squares::from_bits(0) }; 64];
    let mut index = 0;
    while index < 64 {
        moves[index] = squares_at(Square::ALL[index], 1);
        index += 1;
    }
    moves
};

pub fn next_move(knight: Square, to: Square, occupied: u64) -> Option<Square> {
    let mut open = Squares::from_bits(!(occupied | knight.bit()));
    let mut frontier = Squares::from_bits(to.bit() & !knight.bit());
    while !frontier.is_empty() {
        if let Some(next) = (&frontier & &MOVES[knight.index()]).next() {
            return Some(next);
        }
        open = &open - &frontier;
        let mut reached = Squares::default();
        for square in frontier {
            reached = &reached | &MOVES[square.index()];
        }
        frontier = &reached & &open;
    }
    None
}
