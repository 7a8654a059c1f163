//! The baseline: a breadth-first search for each query, written for a small chip.

use knight_moves::Square;

const MOVES: [(i8, i8); 8] = [
    (-1, -2),
    (1, -2),
    (-2, -1),
    (2, -1),
    (-2, 1),
    (2, 1),
    (-1, 2),
    (1, 2),
];
const UNSEEN: u8 = u8::MAX;

/// Each `% 64` changes no value, and spares a bounds check.
pub fn distance(from: Square, to: Square) -> u8 {
    let mut distances = [UNSEEN; 64];
    let mut queue = [u8::from(from); 64];
    let (mut head, mut tail) = (0, 1);
    distances[from.index()] = 0;
    while distances[to.index()] == UNSEEN {
        let square = queue[head % 64] % 64;
        head += 1;
        for &(files, ranks) in &MOVES {
            let file = (square % 8).wrapping_add_signed(files);
            let rank = (square / 8).wrapping_add_signed(ranks);
            if let Some(next) = Square::from_coords(file, rank)
                && distances[next.index()] == UNSEEN
            {
                distances[next.index()] = distances[usize::from(square)] + 1;
                queue[tail % 64] = next.into();
                tail += 1;
            }
        }
    }
    distances[to.index()]
}
