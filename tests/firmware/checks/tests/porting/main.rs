//! The README's porting steps work in a workspace outside the checkout, with `RUSTFLAGS` set.

mod hals;
mod steps;
mod workspace;
