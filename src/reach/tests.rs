//! The two implementations agree on every input. The tests of the public calls reach only the one
//! that the host uses.

use core::iter;

use super::{bitboards, offsets};
use crate::{Square, distance};

#[test]
fn they_agree_on_the_squares_at_each_distance() {
    for from in Square::ALL {
        for moves in 0..=u8::MAX {
            let expected = bitboards::squares_at(from, moves);
            assert_eq!(offsets::squares_at(from, moves), expected, "{from} {moves}");
        }
    }
}

#[test]
fn they_agree_on_the_best_moves_between_any_squares() {
    for from in Square::ALL {
        for to in Square::ALL {
            let expected = bitboards::next_squares(from, to);
            assert_eq!(offsets::next_squares(from, to), expected, "{from} {to}");

            // Routes take their order from the steps, so these are compared in order.
            let left = distance(from, to).wrapping_sub(1);
            let mut steps = offsets::steps(from, to, left);
            let expected = bitboards::steps(from, to, left);
            assert!(iter::from_fn(|| steps.next()).eq(expected), "{from} {to}");
        }
    }
}
