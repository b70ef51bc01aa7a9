//! Goals, targets, subgroups, cases and symmetries.

#![cfg(all(feature = "proptest", feature = "rand_0_10", feature = "serde"))]

#[path = "../common/mod.rs"]
mod common;
#[path = "../cube/model.rs"]
#[allow(dead_code, reason = "the cube's own tests use the rest")]
mod model;

mod api;
mod cases;
mod goals;
mod methods;
mod names;
mod slots;
mod solves;
mod stored;
mod subgroups;
mod symmetries;
mod targets;

use tumble::cube::{Algorithm, Cube, Goal, Subgroup};

const NAMED_GOALS: [Goal; 16] = [
    Goal::ANY,
    Goal::SOLVED,
    Goal::EDGES,
    Goal::CORNERS,
    Goal::CROSS,
    Goal::FIRST_PAIR,
    Goal::F2L,
    Goal::OLL,
    Goal::LAST_CORNERS,
    Goal::BLOCK_2X2X2,
    Goal::EDGES_ORIENTED,
    Goal::EO_LINE,
    Goal::ROUX_FIRST_BLOCK,
    Goal::ROUX_BLOCKS,
    Goal::DOMINO,
    Goal::HALF_TURNS,
];

fn algorithm(text: &str) -> Algorithm {
    text.parse().unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

fn after(text: &str) -> Cube {
    Cube::SOLVED.apply(&algorithm(text)).at_home()
}

/// The subgroup that these moves generate, each taken as a cube.
fn generated_by(moves: &str) -> Subgroup {
    Subgroup::generated_by(moves.split_whitespace().map(after))
}

fn members(subgroup: &Subgroup, count: usize) -> Vec<Cube> {
    rand::RngExt::sample_iter(common::rng(), subgroup).take(count).collect()
}

fn random_cubes(count: usize) -> Vec<Cube> {
    rand::RngExt::random_iter(common::rng()).take(count).collect()
}
