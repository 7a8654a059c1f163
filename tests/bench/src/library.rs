//! The library's calls beside their peers, on random pairs.

use std::hint::black_box;
use std::time::{Duration, Instant};

use knight_moves::{Path, Square, compact_distance, distance, path, paths};

use crate::peers::{self, Node};
use crate::race::race;
use crate::workload::{all_pairs, random_pairs};

const PAIRS: usize = 50_000;
const ROUNDS: usize = 21;
const LEAST_SAMPLE: Duration = Duration::from_millis(20);

/// A name, and a function that gives the nanoseconds that one call takes.
type Contestant<'a> = (&'static str, Box<dyn Fn() -> f64 + 'a>);

pub fn report() {
    for (from, to) in all_pairs() {
        check(from, to);
    }
    let pairs = &random_pairs().take(PAIRS).collect::<Vec<_>>();
    println!("| task | call | ns | times the first for its task |\n|---|---|--:|--:|");
    report_group(
        "a distance",
        &[
            contestant("**`distance`**", pairs, distance),
            contestant("**`compact_distance`**", pairs, compact_distance),
            contestant("a closed formula", pairs, peers::formula),
            contestant("a flood fill on cozy-chess", pairs, peers::flood_fill),
            contestant("`pathfinding`'s `bfs`", pairs, peers::bfs_distance),
        ],
    );
    report_group(
        "one route",
        &[
            contestant("**`path`**", pairs, path),
            contestant("`pathfinding`'s `bfs`", pairs, peers::bfs_route),
        ],
    );
    report_group(
        "every route",
        &[
            contestant("**all of `paths`**", pairs, |from, to| {
                paths(from, to).map(black_box).count()
            }),
            contestant("`pathfinding`'s `astar_bag`", pairs, |from, to| {
                peers::astar_routes(from, to).map(black_box).count()
            }),
        ],
    );
}

fn check(from: Square, to: Square) {
    for other in [
        compact_distance,
        peers::formula,
        peers::flood_fill,
        peers::bfs_distance,
    ] {
        assert_eq!(other(from, to), distance(from, to), "{from} {to}");
    }
    let nodes = |route: Path| -> Vec<Node> { route.into_iter().map(peers::node).collect() };
    let mut routes: Vec<Vec<Node>> = peers::astar_routes(from, to).collect();
    routes.sort();
    assert_eq!(routes, paths(from, to).map(nodes).collect::<Vec<_>>());
    assert!(
        routes.contains(&nodes(path(from, to))) && routes.contains(&peers::bfs_route(from, to))
    );
}

/// Generic, so that the call is inlined into its loop as it would be in a user's.
fn contestant<'a, T>(
    name: &'static str,
    pairs: &'a [(Square, Square)],
    call: impl Fn(Square, Square) -> T + 'a,
) -> Contestant<'a> {
    let time = move || {
        let start = Instant::now();
        let mut calls = 0;
        while start.elapsed() < LEAST_SAMPLE {
            for &(from, to) in black_box(pairs) {
                black_box(call(from, to));
            }
            calls += pairs.len();
        }
        start.elapsed().as_secs_f64() * 1e9 / calls as f64
    };
    (name, Box::new(time))
}

fn report_group(task: &str, group: &[Contestant<'_>]) {
    let times = race(ROUNDS, group, |(_, time)| time());
    for ((name, _), time) in group.iter().zip(&times) {
        println!(
            "| {task} | {name} | {:.1} | {:.1} |",
            time.median(),
            time.over(&times[0])
        );
    }
}
