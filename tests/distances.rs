//! Every distance is right.

mod common;

use common::oracle;
use knight_moves::{DISTANCES, MAX_DISTANCE, compact_distance, distance};

#[test]
fn every_pair_matches_floyd_warshall() {
    for (from, to) in oracle::pairs() {
        let expected = oracle::distance(from, to);
        assert_eq!(distance(from, to), expected, "{from} {to}");
        assert_eq!(compact_distance(from, to), expected, "{from} {to}");
        assert_eq!(DISTANCES[from.index()][to.index()], expected, "{from} {to}");
    }
}

/// OEIS A292054 gives the Wiener index of the 8×8 knight graph, which counts each pair once.
#[test]
fn the_distances_add_up_to_twice_the_published_wiener_index() {
    let distances = oracle::pairs().map(|(from, to)| u32::from(distance(from, to)));
    assert_eq!(distances.sum::<u32>(), 2 * 5_804);
}

#[test]
fn max_distance_is_the_greatest_distance() {
    let distances = oracle::pairs().map(|(from, to)| oracle::distance(from, to));
    assert_eq!(distances.max(), Some(MAX_DISTANCE));
}
