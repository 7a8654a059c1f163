//! The library's calls beside the flood fill, on random arguments.

use std::hint::black_box;
use std::time::{Duration, Instant};

use knight_moves::{
    MAX_DISTANCE, Square, compact_distance, distance, next_squares, path, paths, squares_at,
};

use crate::flood_fill;
use crate::race::{race, two_figures};
use crate::workload::random_pairs;

/// Far more than a branch predictor can learn.
const CALLS: usize = 1 << 18;
const ROUNDS: usize = 21;
const LEAST_SAMPLE: Duration = Duration::from_millis(20);

pub fn report() {
    let pairs = &random_pairs().take(CALLS).collect::<Vec<_>>();
    let with_moves = |&(from, to): &(Square, Square)| (from, u8::from(to) % (MAX_DISTANCE + 1));
    let rings = &pairs.iter().map(with_moves).collect::<Vec<_>>();

    println!("| call | ns / flood fill, ns / times as fast |\n|---|--:|");
    duel("`distance`", pairs, distance, flood_fill::distance);
    duel(
        "`compact_distance`",
        pairs,
        compact_distance,
        flood_fill::distance,
    );
    duel("`squares_at`", rings, squares_at, flood_fill::squares_at);
    duel(
        "`next_squares`",
        pairs,
        next_squares,
        flood_fill::next_squares,
    );
    duel("`path`", pairs, path, flood_fill::path);
    duel(
        "all of `paths`",
        pairs,
        |from, to| paths(from, to).for_each(visit),
        |from, to| flood_fill::paths(from, to, visit),
    );
}

fn visit<T>(route: T) {
    black_box(route);
}

fn duel<A: Copy, T, U>(
    name: &str,
    arguments: &[(Square, A)],
    own: impl Fn(Square, A) -> T,
    rival: impl Fn(Square, A) -> U,
) {
    let time_own = || nanoseconds(arguments, &own);
    let time_rival = || nanoseconds(arguments, &rival);
    let contestants: [&dyn Fn() -> f64; 2] = [&time_own, &time_rival];
    let times = race(ROUNDS, &contestants, |time| time());
    let (own, rival) = (&times[0], &times[1]);
    let figures = [own.median(), rival.median(), rival.over(own)].map(two_figures);
    println!("| {name} | {} |", figures.join(" / "));
}

/// Generic, so that the call is inlined into its loop as it would be in a user's.
fn nanoseconds<A: Copy, T>(arguments: &[(Square, A)], call: &impl Fn(Square, A) -> T) -> f64 {
    let start = Instant::now();
    let mut calls = 0;
    while start.elapsed() < LEAST_SAMPLE {
        for &(first, second) in black_box(arguments) {
            black_box(call(first, second));
        }
        calls += arguments.len();
    }
    start.elapsed().as_secs_f64() * 1e9 / calls as f64
}
