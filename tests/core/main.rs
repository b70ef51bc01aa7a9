//! Permutations and rotations, through the public API.

#[path = "../common/mod.rs"]
mod common;

mod algebra;
mod api;
mod arrangements;
mod combinations;
mod cycles;
mod random;
mod ranks;
mod rotation;
mod stored;
