//! This compiles only if no collection is an iterator, no iterator is `Copy`, and sets have no
//! order.
//!
//! If a collection were its own iterator, a call such as `any` or `count` would empty it. If an
//! iterator were `Copy`, a loop would advance a copy, and the original would repeat the items. If
//! sets had an order, `a <= b` would look like a subset test.

use std::marker::PhantomData;

use knight_moves::{Path, PathIntoIter, Paths, Squares, SquaresIter};

/// Tells which traits `T` implements. An inherent const shadows the one from [`Fallback`], but only
/// if `T` meets the bound of its `impl`.
struct Probe<T>(PhantomData<T>);

impl<T: Iterator> Probe<T> {
    const IS_ITERATOR: bool = true;
}

impl<T: Copy> Probe<T> {
    const IS_COPY: bool = true;
}

impl<T: PartialOrd> Probe<T> {
    const IS_ORDERED: bool = true;
}

trait Fallback {
    const IS_ITERATOR: bool = false;
    const IS_COPY: bool = false;
    const IS_ORDERED: bool = false;
}

impl<T> Fallback for Probe<T> {}

#[test]
fn no_collection_is_an_iterator() {
    const { assert!(!Probe::<Squares>::IS_ITERATOR) }
    const { assert!(!Probe::<Path>::IS_ITERATOR) }
}

#[test]
fn no_iterator_is_copy() {
    const { assert!(!Probe::<SquaresIter>::IS_COPY) }
    const { assert!(!Probe::<PathIntoIter>::IS_COPY) }
    const { assert!(!Probe::<Paths>::IS_COPY) }
}

#[test]
fn sets_have_no_order() {
    const { assert!(!Probe::<Squares>::IS_ORDERED) }
}

#[test]
fn the_probe_finds_a_trait_that_is_there() {
    const { assert!(Probe::<Squares>::IS_COPY) }
    const { assert!(Probe::<SquaresIter>::IS_ITERATOR) }
    const { assert!(Probe::<Path>::IS_ORDERED) }
}
