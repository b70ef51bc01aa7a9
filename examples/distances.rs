//! Counts the cubes at each distance from solved, up to 6, by breadth-first search.
//!
//! ```text
//! cargo run --release --example distances
//! ```

use std::collections::HashSet;

use tumble::cube::{Amount, Cube, Turn};

const DEPTH: usize = 6;

fn main() {
    let quarter_turns: Vec<Turn> =
        Turn::ALL.into_iter().filter(|turn| turn.amount() != Amount::Half).collect();
    println!("metric\tdistance\tcubes\tup to symmetry");
    for (metric, turns) in [("HTM", &Turn::ALL[..]), ("QTM", &quarter_turns)] {
        let cubes = count_by_distance(turns, |cube| cube);
        let classes = count_by_distance(turns, Cube::canonical);
        for distance in 0..=DEPTH {
            println!("{metric}\t{distance}\t{}\t{}", cubes[distance], classes[distance]);
        }
    }
}

/// Cubes with the same `name` count once.
fn count_by_distance(turns: &[Turn], name: impl Fn(Cube) -> Cube) -> Vec<usize> {
    let mut seen = HashSet::from([Cube::SOLVED]);
    let mut frontier = vec![Cube::SOLVED];
    let mut counts = vec![1];
    for _ in 0..DEPTH {
        let neighbours =
            frontier.iter().flat_map(|cube| turns.iter().map(|&turn| name(cube.turn(turn))));
        frontier = neighbours.filter(|&cube| seen.insert(cube)).collect();
        counts.push(frontier.len());
    }
    counts
}
