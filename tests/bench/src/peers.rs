//! Other ways to the same answers, each written to be fast.

use cozy_chess::{BitBoard, get_knight_moves};
use knight_moves::Square;
use pathfinding::prelude::{astar_bag, bfs};

/// The searches run on cozy-chess's squares, whose moves come from a table with no allocation.
pub type Node = cozy_chess::Square;

pub fn node(square: Square) -> Node {
    Node::index(square.index())
}

pub fn bfs_route(from: Square, to: Square) -> Vec<Node> {
    let goal = node(to);
    bfs(
        &node(from),
        |&here| get_knight_moves(here),
        |&here| here == goal,
    )
    .unwrap()
}

pub fn bfs_distance(from: Square, to: Square) -> u8 {
    u8::try_from(bfs_route(from, to).len() - 1).unwrap()
}

pub fn astar_routes(from: Square, to: Square) -> impl Iterator<Item = Vec<Node>> {
    let goal = node(to);
    let moves = |&here: &Node| get_knight_moves(here).into_iter().map(|next| (next, 1));
    let estimate = |here: &Node| {
        lower_bound(
            (here.file() as u8).abs_diff(to.file()),
            (here.rank() as u8).abs_diff(to.rank()),
        )
    };
    astar_bag(&node(from), moves, estimate, |&here| here == goal)
        .unwrap()
        .0
}

pub fn flood_fill(from: Square, to: Square) -> u8 {
    let mut frontier = node(from).bitboard();
    let mut seen = frontier;
    let mut moves = 0;
    while !frontier.has(node(to)) {
        let mut reached = BitBoard::EMPTY;
        for here in frontier {
            reached |= get_knight_moves(here);
        }
        frontier = reached & !seen;
        seen |= reached;
        moves += 1;
    }
    moves
}

/// The lower bound is the distance, but for three short offsets.
pub fn formula(from: Square, to: Square) -> u8 {
    const CORNERS: u64 = Square::A1.bit() | Square::H1.bit() | Square::A8.bit() | Square::H8.bit();
    match (
        from.file().abs_diff(to.file()),
        from.rank().abs_diff(to.rank()),
    ) {
        (0, 1) | (1, 0) => 3,
        (2, 2) => 4,
        (1, 1) if (from.bit() | to.bit()) & CORNERS != 0 => 4,
        (files, ranks) => lower_bound(files, ranks),
    }
}

/// A move covers at most two squares along one axis and three along both, and changes colour.
fn lower_bound(files: u8, ranks: u8) -> u8 {
    let moves = files
        .max(ranks)
        .div_ceil(2)
        .max((files + ranks).div_ceil(3));
    moves + (moves + files + ranks) % 2
}
