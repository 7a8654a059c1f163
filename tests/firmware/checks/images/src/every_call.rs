//! Every public function of the library, the recipes in its docs and the example's state machine,
//! on values of which the optimiser knows nothing.
//!
//! These run nowhere, so the numbers that they return mean nothing. Methods are called by their
//! paths, as in `Square::bit(from)`, because a test looks for each public one here.

use core::fmt::{self, Debug, Display, Write};
use core::hash::{Hash, Hasher};
use core::hint::black_box;

use knight_app::{Lost, Poller, Uart};
use knight_moves::{
    Path, Square, Squares, compact_distance, distance, next_squares, path, paths, squares_at,
};

use crate::recipes::{attacks, clear_route, next_move};

pub fn all(from: Square, to: Square) -> u32 {
    black_box((Square::ALL, Square::as_str(from)));
    black_box(formatting(from, to));
    black_box(attacks(from).bits());
    black_box(clear_route(from, to, black_box(0)));
    black_box(next_move(from, to, black_box(0)));
    app();
    queries(from, to)
}

/// The poller makes every call of the app.
fn app() {
    black_box(&mut Poller::default()).poll(&mut Sink);
}

/// The calls that need no data but the tables of distances.
pub fn queries(from: Square, to: Square) -> u32 {
    black_box(distance(from, to));
    compact(from, to)
}

/// The calls that need no table but the compact one.
pub fn compact(from: Square, to: Square) -> u32 {
    squares(from, to);
    sets(from, to);
    changes_in_place(from, to);
    routes(from, to);
    compact_distance(from, to).into()
}

fn squares(from: Square, to: Square) {
    // An empty string puts no bytes of its own in an AVR's RAM.
    let name = black_box("");
    black_box((
        Square::from_index(black_box(0)),
        Square::from_coords(black_box(0), black_box(0)),
        Square::from_ascii(name.as_bytes()),
        name.parse::<Square>().clone() == Square::try_from(black_box(0)),
        (Square::index(from), Square::file(from), Square::rank(from)),
        (Square::to_ascii(from), Square::bit(from)),
        (u8::from(from), from.cmp(&to)),
    ));
    from.hash(&mut Sink);
}

fn sets(from: Square, to: Square) {
    black_box(&[squares_at(from, black_box(0)), next_squares(from, to)]);
    let set = black_box(Squares::from_bits(black_box(0)));
    let collected: Squares = black_box(set).into_iter().collect();
    black_box((Squares::contains(&set, &to), Squares::bits(&set)));
    black_box((Squares::len(&set), Squares::is_empty(&set)));
    black_box((Squares::first(&set), set == collected));
    black_box(Squares::from(black_box([from, to])).bits());
    // The optimiser may remove a check for a short array, yet keep it for a long one.
    black_box(Squares::from(black_box([from; 64])).bits());
    set.hash(&mut Sink);

    let other = black_box(Squares::default());
    black_box(&[set & other, set | other, set - other, !set]);

    let mut squares = black_box(Squares::iter(&set)).clone();
    black_box((squares.len(), squares.size_hint(), squares.next()));
    black_box(black_box(&mut squares).next_back());
    black_box(black_box(squares).last());
    black_box(black_box(&set).into_iter().count());
}

fn changes_in_place(from: Square, to: Square) {
    let unknown = || black_box(Squares::new());
    let mut set = unknown();
    black_box(Squares::insert(black_box(&mut set), from));
    black_box(Squares::remove(black_box(&mut set), &to));
    black_box(Squares::pop_first(black_box(&mut set)));
    black_box(&mut set).extend(unknown());
    black_box(&mut set).extend(black_box(path(from, to)));
    *black_box(&mut set) &= unknown();
    *black_box(&mut set) |= unknown();
    *black_box(&mut set) -= unknown();
}

fn routes(from: Square, to: Square) {
    let route = black_box(path(from, to));
    black_box(Path::moves(&route));
    black_box((route.as_ref(), (&route).into_iter().next()));
    route.hash(&mut Sink);

    let mut routes = black_box(paths(from, to)).clone();
    if let Some(other) = black_box(routes.next()) {
        black_box((other == route, other.cmp(&route), other.partial_cmp(&route)));
    }
    black_box((black_box(&routes).size_hint(), routes.count()));

    let mut squares = black_box(route.into_iter()).clone();
    black_box((squares.len(), squares.next(), squares.next_back()));
    black_box(squares.count());
}

/// Every `Display` and `Debug`.
pub fn formatting(from: Square, to: Square) -> u32 {
    let route = black_box(path(from, to));
    let (set, routes) = black_box((next_squares(from, to), paths(from, to)));
    let (members, squares) = black_box((set.iter(), route.clone().into_iter()));
    let Err(error) = black_box(Square::try_from(64)) else {
        return 0;
    };
    let displayed: [&dyn Display; 3] = [&from, &error, &route];
    let debugged: [&dyn Debug; 7] = [&from, &error, &route, &set, &members, &routes, &squares];
    // The vtables escape, so each `fmt` is linked whole, for any width and flags.
    black_box((displayed, debugged));
    u32::from(write!(Sink, "{from:>4}{error}{route}{set:#?}").is_ok())
}

struct Sink;

impl Write for Sink {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        black_box(text);
        black_box(Ok(()))
    }
}

impl Hasher for Sink {
    fn write(&mut self, bytes: &[u8]) {
        black_box(bytes);
    }

    fn finish(&self) -> u64 {
        0
    }
}

impl Uart for Sink {
    fn read(&mut self) -> Option<Result<u8, Lost>> {
        black_box(None)
    }

    fn write(&mut self, byte: u8) -> bool {
        black_box(byte) == 0
    }
}
