//! The cube, through its public API.

#![cfg(all(feature = "proptest", feature = "rand_0_10", feature = "serde"))]

#[path = "../common/mod.rs"]
mod common;

mod algorithm;
mod api;
mod check;
mod cycles;
mod dialects;
mod exchange;
mod group;
mod held;
mod likeliest;
mod model;
mod notation;
mod notation_limits;
mod numbering;
mod pictures;
mod proof;
mod repairs;
mod rewrite;
mod rig_proofs;
mod rigs;
mod scans;
mod scrambles;
mod solver;
mod stored;
mod strategies;
mod text;
mod timed;

use tumble::cube::{Algorithm, Cube};

fn algorithm(text: &str) -> Algorithm {
    text.parse().unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

fn after(text: &str) -> Cube {
    Cube::SOLVED.apply(&algorithm(text)).at_home()
}

fn random_cubes(count: usize) -> Vec<Cube> {
    rand::RngExt::random_iter(common::rng()).take(count).collect()
}
