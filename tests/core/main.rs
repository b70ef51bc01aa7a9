//! Permutations and rotations, through the public API.

#![cfg(all(feature = "proptest", feature = "rand_0_10", feature = "serde"))]

#[path = "../common/mod.rs"]
mod common;

mod algebra;
mod api;
mod arrangements;
mod combinations;
mod cycles;
mod lists;
mod random;
mod ranks;
mod rotation;
mod stored;
