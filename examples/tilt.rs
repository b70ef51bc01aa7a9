//! Finds the fewest tilts that solve a board with walls and a hole. It shows how to hand a
//! `TiltPuzzle` to the `pathfinding` crate.
//!
//! Every `G` must fall into the hole `O`, and no `B` may. `#` is a wall.
//!
//! ```text
//! cargo run --example tilt
//! ```

use pathfinding::prelude::bfs;
use tumble::gravity::{Reader, TiltPuzzle};

const BOARD: [&str; 5] = [
    "G#..B", //
    ".....", //
    "#.O..", //
    "..#.G", //
    "B....", //
];

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let level = Reader::new().with_empty('.').read_rows(BOARD)?.with_walls(|&cell| cell == '#');
    let puzzle = TiltPuzzle::new(&level, ['G', 'B'], |&cell, _| cell == 'O')?;

    // A board is a mask of the green tiles and a mask of the blue ones.
    let blues = puzzle.start()[1].count_ones();
    let boards = bfs(
        &puzzle.start(),
        |&board| puzzle.successors(board).filter(|[_, blue]| blue.count_ones() == blues),
        |&[green, _]| green == 0,
    )
    .ok_or("no tilts solve this board")?;

    for &board in &boards {
        println!("{}\n", puzzle.to_grid(board));
    }
    println!("Fewest tilts: {}", boards.len() - 1);
    Ok(())
}
