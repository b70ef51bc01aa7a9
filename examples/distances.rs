//! Counts the cubes at each distance from solved, by breadth-first search.
//!
//! ```text
//! cargo run --release --example distances
//! ```

mod common;

use std::{collections::HashSet, process::ExitCode};

use clap::Parser;
use tumble::cube::{Amount, Cube, Turn};

/// Counts the cubes at each distance from solved, in face turns and in quarter turns.
#[derive(Parser)]
#[command(name = "distances")]
struct Arguments {
    /// The greatest distance. There are 100 million cubes at 7, too many to hold
    #[arg(default_value_t = 6, value_parser = clap::value_parser!(u8).range(..=6))]
    depth: u8,
}

fn main() -> ExitCode {
    let Arguments { depth } = Arguments::parse();
    let quarter_turns: Vec<Turn> =
        Turn::ALL.into_iter().filter(|turn| turn.amount() != Amount::Half).collect();
    common::print_with(|output| {
        writeln!(output, "metric\tdistance\tcubes\tup to symmetry")?;
        for (metric, turns) in [("HTM", &Turn::ALL[..]), ("QTM", &quarter_turns)] {
            let cubes = count_by_distance(turns, depth, |cube| cube);
            let classes = count_by_distance(turns, depth, Cube::canonical);
            for (distance, (cubes, classes)) in cubes.iter().zip(classes).enumerate() {
                writeln!(output, "{metric}\t{distance}\t{cubes}\t{classes}")?;
            }
        }
        Ok(())
    })
}

/// Cubes with the same `name` count once.
fn count_by_distance(turns: &[Turn], depth: u8, name: impl Fn(Cube) -> Cube) -> Vec<usize> {
    let mut seen = HashSet::from([Cube::SOLVED]);
    let mut frontier = vec![Cube::SOLVED];
    let mut counts = vec![1];
    for _ in 0..depth {
        let neighbours =
            frontier.iter().flat_map(|cube| turns.iter().map(|&turn| name(cube.turn(turn))));
        frontier = neighbours.filter(|&cube| seen.insert(cube)).collect();
        counts.push(frontier.len());
    }
    counts
}
