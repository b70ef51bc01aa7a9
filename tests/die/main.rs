//! The die, through its public API.

#![cfg(all(feature = "proptest", feature = "rand_0_10", feature = "serde"))]

#[path = "../common/mod.rs"]
mod common;

mod api;
mod folding;
mod laws;
mod model;
mod paths;
mod random;
mod rolls;
mod stored;
mod strategies;
mod text;
