//! Dropping an iterator unused gets a warning. This file compiles only if each warning comes.

#![deny(unfulfilled_lint_expectations)]

use knight_moves::{Square, next_squares, path, paths, squares_at};

#[expect(unused_must_use)]
const _: fn(Square) = |square| {
    squares_at(square, 1);
};

#[expect(unused_must_use)]
const _: fn(Square) = |square| {
    next_squares(square, square);
};

#[expect(unused_must_use)]
const _: fn(Square) = |square| {
    paths(square, square);
};

#[expect(unused_must_use)]
const _: fn(Square) = |square| {
    path(square, square).into_iter();
};
