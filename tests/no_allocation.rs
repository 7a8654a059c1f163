//! No call in the library allocates.

mod common;

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::hash::{DefaultHasher, Hash};
use std::hint::black_box;
use std::io::Write;

use common::oracle;
use knight_moves::{
    Square, Squares, compact_distance, distance, next_squares, path, paths, squares_at,
};

thread_local! {
    /// Per thread, because the test harness allocates on its own.
    static ALLOCATIONS: Cell<usize> = const { Cell::new(0) };
}

struct Counting;

// SAFETY: both methods pass their arguments on to the system's allocator, unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn allocations_in(work: impl FnOnce()) -> usize {
    let before = ALLOCATIONS.get();
    work();
    ALLOCATIONS.get() - before
}

fn use_everything(from: Square, to: Square) {
    black_box((
        Square::from_index(from.index()),
        Square::from_coords(from.file(), from.rank()),
        Square::from_ascii(&from.to_ascii()),
        Square::try_from(u8::from(from)).is_ok(),
        from.as_str(),
        from.bit(),
        compact_distance(from, to),
    ));
    let (ring, next) = (squares_at(from, distance(from, to)), next_squares(from, to));
    let members = ring.iter();
    let (route, routes) = (path(from, to), paths(from, to));
    let (owned, error) = (
        route.clone().into_iter(),
        "a9".parse::<Square>().unwrap_err(),
    );

    let mut text = [0; 1024];
    write!(
        &mut text[..],
        "{from:>4} {from:?} {error} {error:?} {route} {route:#?}"
    )
    .unwrap();
    write!(&mut text[..], "{ring:?} {members:?} {routes:?} {owned:?}").unwrap();
    route.hash(&mut DefaultHasher::new());

    let mut changed = !ring;
    changed.extend(route.clone());
    changed &= ring;
    changed |= next;
    changed -= ring;
    black_box((changed.insert(from), changed.remove(&to), changed.bits()));
    black_box((changed.first(), changed.pop_first(), Squares::new().bits()));
    black_box(Squares::from([from, to]).iter().next_back());
    black_box((
        Squares::from_bits(ring.bits()) == route.iter().copied().collect(),
        ring.contains(&to),
        [ring & next, ring | next, ring - next].map(|set| set.len()),
        (ring.is_empty(), (&ring).into_iter().count()),
        (routes.clone().count(), owned.clone().count()),
        routes.size_hint(),
        (
            members.len(),
            members.clone().last(),
            next.into_iter().max(),
        ),
        next.len(),
        route.moves(),
        owned.rev().min(),
        routes.max(),
    ));
}

#[test]
fn the_whole_api_allocates_nothing() {
    assert_eq!(allocations_in(|| drop(black_box(Box::new(0)))), 1);
    let all_pairs = || oracle::pairs().for_each(|(from, to)| use_everything(from, to));
    assert_eq!(allocations_in(all_pairs), 0);
}
