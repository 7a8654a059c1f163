//! The recipes in the library's docs, word for word.
//!
//! `tests/recipes.rs` compares them with the docs and checks their answers. The firmware checks
//! prove that they link no panic, and measure `attacks` and `next_move`.

use knight_moves::{Path, Square, Squares, paths, squares_at};

pub fn attacks(knight: Square) -> Squares {
    static TABLE: [u64; 64] = {
        let mut table = [0; 64];
        let mut index = 0;
        while index < 64 {
            table[index] = squares_at(Square::ALL[index], 1).bits();
            index += 1;
        }
        table
    };
    Squares::from_bits(TABLE[knight.index()])
}

pub fn clear_route(from: Square, to: Square, occupied: u64) -> Option<Path> {
    let blocked = occupied & !(from.bit() | to.bit());
    paths(from, to).find(|route| route.iter().all(|square| blocked & square.bit() == 0))
}

// Moves all the knights of a bitboard in all eight directions at once.
pub fn spread(knights: u64) -> u64 {
    // The masks keep a shift from wrapping around the side of the board.
    const A_TO_G: u64 = 0x7F7F_7F7F_7F7F_7F7F;
    const A_TO_F: u64 = 0x3F3F_3F3F_3F3F_3F3F;
    let one_file = (knights & A_TO_G) << 1 | (knights >> 1) & A_TO_G;
    let two_files = (knights & A_TO_F) << 2 | (knights >> 2) & A_TO_F;
    one_file << 16 | one_file >> 16 | two_files << 8 | two_files >> 8
}

pub fn next_move(knight: Square, to: Square, occupied: u64) -> Option<Square> {
    let moves = spread(knight.bit());
    let mut open = !(occupied | knight.bit());
    let mut frontier = to.bit() & !knight.bit();
    while frontier != 0 && frontier & moves == 0 {
        open &= !frontier;
        frontier = spread(frontier) & open;
    }
    Squares::from_bits(frontier & moves).first()
}
