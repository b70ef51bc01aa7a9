//! Shortest solutions, checked against things that share no code with the search.

#![cfg(all(feature = "proptest", feature = "rand_0_10", feature = "serde"))]

#[path = "../common/mod.rs"]
mod common;

#[cfg(target_pointer_width = "32")]
mod address_space;
mod bounds;
mod distances;
mod enumeration;
mod limits;
mod metrics;
mod model;
mod move_sets;
mod optimal;
#[cfg(feature = "large-tables")]
mod saved;
mod sheets;
mod tables;
#[cfg(feature = "rayon")]
mod threads;

use std::sync::LazyLock;

use rand::seq::IndexedRandom;
use tumble::cube::{Algorithm, Cube, Goal, HeldCube, Metric, Move, MoveSet, Search, SearchOptions};

/// Quick to fill.
const SMALL: SearchOptions = SearchOptions::new().with_memory(1 << 20);

const METRICS: [Metric; 5] = [
    Metric::HalfTurn,
    Metric::QuarterTurn,
    Metric::SliceTurn,
    Metric::Axial,
    Metric::AxialQuarterTurn,
];

static OPTIMAL: LazyLock<Search> =
    LazyLock::new(|| Search::new(Goal::SOLVED, SMALL.with_memory(3 << 20)).unwrap());

static CROSS: LazyLock<Search> =
    LazyLock::new(|| Search::new(Goal::CROSS, SearchOptions::new()).unwrap());

fn algorithm(text: &str) -> Algorithm {
    text.parse().unwrap()
}

fn after(text: &str) -> HeldCube {
    Cube::SOLVED.apply(&algorithm(text))
}

fn moves(text: &str) -> MoveSet {
    text.parse().unwrap()
}

/// For a test of steps or memory, which vary on several threads.
fn on_one_thread<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    #[cfg(feature = "rayon")]
    return rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap().install(work);
    #[cfg(not(feature = "rayon"))]
    work()
}

/// So many moves of a set, with no layer twice in a row if there is a choice.
fn scramble(moves: MoveSet, len: usize, rng: &mut impl rand::Rng) -> Algorithm {
    let mut scramble: Vec<Move> = Vec::new();
    for _ in 0..len {
        let is_new = |step: &Move| scramble.last().is_none_or(|last| last.layer() != step.layer());
        let choices: Vec<Move> = moves.iter().filter(is_new).collect();
        scramble.extend(choices.choose(rng));
    }
    scramble.into_iter().collect()
}
