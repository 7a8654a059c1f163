//! This compiles only if no collection is an iterator, and no iterator is `Copy`.
//!
//! If a collection were its own iterator, a call such as `any` or `count` would empty it. If an
//! iterator were `Copy`, a loop would advance a copy of it, and its items would come again.

use std::marker::PhantomData;

use knight_moves::{Path, PathIntoIter, Paths, Squares, SquaresIter};

/// Tells which traits `T` implements. An inherent const hides the one from [`Fallback`], but only
/// if `T` meets the bound of its `impl`.
struct Probe<T>(PhantomData<T>);

impl<T: Iterator> Probe<T> {
    const IS_ITERATOR: bool = true;
}

impl<T: Copy> Probe<T> {
    const IS_COPY: bool = true;
}

trait Fallback {
    const IS_ITERATOR: bool = false;
    const IS_COPY: bool = false;
}

impl<T> Fallback for Probe<T> {}

const _: () = {
    assert!(!Probe::<Squares>::IS_ITERATOR);
    assert!(!Probe::<Path>::IS_ITERATOR);

    assert!(!Probe::<SquaresIter>::IS_COPY);
    assert!(!Probe::<PathIntoIter>::IS_COPY);
    assert!(!Probe::<Paths>::IS_COPY);

    // These two also show that the probe can find each trait.
    assert!(Probe::<Squares>::IS_COPY);
    assert!(Probe::<SquaresIter>::IS_ITERATOR);
};
