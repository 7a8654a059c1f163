//! The right answers, by other means than the product's: Floyd–Warshall over squared lengths.

use std::sync::LazyLock;

use knight_moves::Square;

/// All 4,096 ordered pairs.
pub fn pairs() -> impl Iterator<Item = (Square, Square)> {
    Square::ALL
        .into_iter()
        .flat_map(|from| Square::ALL.map(|to| (from, to)))
}

/// A knight's move is the only step on the grid whose length is √5.
pub fn is_move(from: Square, to: Square) -> bool {
    let files = i32::from(from.file()) - i32::from(to.file());
    let ranks = i32::from(from.rank()) - i32::from(to.rank());
    files * files + ranks * ranks == 5
}

pub fn distance(from: Square, to: Square) -> u8 {
    static TABLE: LazyLock<[[u8; 64]; 64]> = LazyLock::new(floyd_warshall);
    TABLE[from.index()][to.index()]
}

fn floyd_warshall() -> [[u8; 64]; 64] {
    let mut best = [[u8::MAX; 64]; 64];
    for (from, to) in pairs().filter(|&(from, to)| from == to || is_move(from, to)) {
        best[from.index()][to.index()] = u8::from(from != to);
    }
    for via in 0..64 {
        for (from, to) in pairs().map(|(from, to)| (from.index(), to.index())) {
            best[from][to] = best[from][to].min(best[from][via].saturating_add(best[via][to]));
        }
    }
    best
}
