//! Drawing the board as text, with rank 8 on top.

use knight_moves::{Square, distance, path};

/// Each square shows its distance from `from`.
pub fn distances(from: Square) -> String {
    draw(|square| distance(from, square).to_string())
}

/// The squares of the route show their move number, and the rest a dot.
pub fn route(from: Square, to: Square) -> String {
    let route = path(from, to);
    draw(|square| match route.iter().position(|&it| it == square) {
        Some(moves) => moves.to_string(),
        None => ".".to_owned(),
    })
}

fn draw(label: impl Fn(Square) -> String) -> String {
    let mut lines = Vec::new();
    for (rank, squares) in Square::ALL.chunks(8).enumerate().rev() {
        let labels: Vec<String> = squares.iter().copied().map(&label).collect();
        lines.push(format!("{}  {}\n", rank + 1, labels.join(" ")));
    }
    lines.concat() + "   a b c d e f g h\n"
}
