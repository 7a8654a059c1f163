//! What any Rust program pays to start and exit.

fn main() {}
