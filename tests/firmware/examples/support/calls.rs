//! The call that a probe measures, chosen by the variable `CALL` at build time.
//!
//! Each returns a number that the driver checks, so that none can skip its work.

use core::hint::black_box;

use knight_moves::{Square, compact_distance, distance, path, paths};

pub type Call = extern "C" fn(Square, Square) -> u8;

const CALL: &[u8] = match option_env!("CALL") {
    Some(name) => name.as_bytes(),
    None => b"nothing",
};

/// Probes reach this through an opaque pointer, so the optimiser cannot fit it to its caller.
pub extern "C" fn measured_call(from: Square, to: Square) -> u8 {
    let call: fn(Square, Square) -> u8 = const {
        match CALL {
            b"nothing" => |from, _| from.into(),
            b"distance" => distance,
            b"compact_distance" => compact_distance,
            b"path" => |from, to| black_box(&path(from, to)).moves(),
            b"paths" => count_paths,
            b"bfs" => super::bfs::distance,
            b"panic" => |from, to| u8::from(from) / u8::from(to),
            _ => panic!("CALL names no call"),
        }
    };
    call(from, to)
}

fn count_paths(from: Square, to: Square) -> u8 {
    paths(from, to).fold(0, |count, route| {
        black_box(&route);
        count + 1
    })
}
