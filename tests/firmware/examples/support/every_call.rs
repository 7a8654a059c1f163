//! Every public function but `distance`, on values of which the optimiser knows nothing.

use core::fmt::{self, Write};
use core::hash::{Hash, Hasher};
use core::hint::black_box;

use knight_moves::{Square, compact_distance, next_squares, path, paths, squares_at};

use super::any_square;

/// All but formatting.
pub fn compute() {
    let (from, to) = (any_square(), any_square());
    // Empty, so as to put no bytes of its own in an AVR's RAM.
    let name = black_box("");
    black_box((
        Square::from_index(black_box(0)),
        Square::from_coords(black_box(0), black_box(0)),
        Square::from_ascii(name.as_bytes()),
        name.parse::<Square>().clone() == Square::try_from(black_box(0)),
        (from.index(), from.file(), from.rank(), u8::from(from)),
        (from.to_ascii(), from.bit(), from.cmp(&to)),
        compact_distance(from, to),
    ));

    for set in [squares_at(from, black_box(0)), next_squares(from, to)] {
        let mut set = black_box(set).clone();
        black_box((set.bits(), set.len(), set.next()));
    }

    let mut routes = black_box(paths(from, to)).clone();
    let other = black_box(routes.next());
    let route = black_box(path(from, to));
    black_box((
        &routes,
        route.moves(),
        route.as_ref(),
        (&route).into_iter().next(),
    ));
    black_box(other.map(|other| (other == route, other.cmp(&route), other.partial_cmp(&route))));
    (from, &route).hash(&mut Sink);

    let mut squares = black_box(route.into_iter()).clone();
    black_box((squares.len(), squares.next(), squares.next_back()));
}

/// Every `Display` and `Debug`, through a formatter whose flags are unknown too.
pub fn format() {
    let (from, to) = (any_square(), any_square());
    let error = black_box(Square::try_from(64).err());
    let route = black_box(path(from, to));
    let (set, routes) = black_box((next_squares(from, to), paths(from, to)));
    let squares = black_box(route.clone().into_iter());
    if let Some(error) = error {
        let displayed: [&dyn fmt::Display; 3] = [&from, &error, &route];
        let debugged: [&dyn fmt::Debug; 6] = [&from, &error, &route, &set, &routes, &squares];
        // The escaping vtables keep each `fmt` whole, for any caller.
        black_box((displayed, debugged));
        black_box(write!(Sink, "{from:>4}{error}{route}{set:#?}").is_ok());
    }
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
