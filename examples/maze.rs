//! Solves a dice maze by handing dice to the `pathfinding` crate.
//!
//! The die may enter a cell with a digit only if that digit then lies on top. `.` takes any face,
//! and `#` is a wall. The way leads from `S` to `G`.
//!
//! ```text
//! cargo run --example maze
//! ```

use pathfinding::prelude::bfs;
use tumble::die::{Die, Roll, Rolls, Side};
use tumble::gravity::{Grid, Reader};

const MAZE: [&str; 5] = [
    "S..#..4", //
    "...2...", //
    ".#.#.#.", //
    "6..#.#3", //
    "...#.#G", //
];

/// A die on a cell. The same cell is worth visiting again with the die lying another way.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    cell: (usize, usize),
    die: Die,
}

const START: State = State { cell: (0, 0), die: Die::STANDARD };

impl State {
    /// The state after a roll, if the maze allows it.
    fn roll(self, maze: &Grid, roll: Roll) -> Option<Self> {
        let cell = maze.neighbour(self.cell, roll.into())?;
        let die = self.die.roll(roll);
        let fits = maze[cell].to_digit(10).is_none_or(|digit| digit == u32::from(die[Side::Top]));
        (maze[cell] != '#' && fits).then_some(Self { cell, die })
    }
}

fn solve(maze: &Grid) -> Option<Rolls> {
    let states = bfs(
        &START,
        |&state| Roll::ALL.into_iter().filter_map(move |roll| state.roll(maze, roll)),
        |state| maze[state.cell] == 'G',
    )?;
    let mut rolls = Rolls::new();
    for pair in states.windows(2) {
        let roll = Roll::ALL.into_iter().find(|&roll| pair[0].roll(maze, roll) == Some(pair[1]))?;
        rolls.push(roll);
    }
    Some(rolls)
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let maze = Reader::new().read_rows(MAZE)?;
    println!("{maze}\n\nThe die starts as\n{}\n", START.die.net());
    let rolls = solve(&maze).ok_or("there is no way through")?;
    let end = START.die.apply(&rolls);
    println!("After the {} rolls {rolls} it lies on G as\n{}", rolls.len(), end.net());
    Ok(())
}
