//! Solves a dice maze by handing dice to the `pathfinding` crate.
//!
//! The die may enter a cell with a digit only if that digit then lies on top. `.` takes any face,
//! and `#` is a wall. The way leads from `S` to `G`.
//!
//! ```text
//! cargo run --example maze
//! ```

mod common;

use std::process::ExitCode;

use clap::Parser;
use pathfinding::prelude::bfs;
use tumble::die::{Die, Roll, Rolls, Side};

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
    row: usize,
    column: usize,
    die: Die,
}

impl State {
    fn cell(self) -> Option<char> {
        MAZE.get(self.row)?.chars().nth(self.column)
    }

    /// The state after a roll, if the maze allows it.
    fn roll(self, roll: Roll) -> Option<Self> {
        let step = roll.displacement();
        let next = Self {
            // Rows are numbered from the top, so north is a step back.
            row: self.row.checked_add_signed(-step.north as isize)?,
            column: self.column.checked_add_signed(step.east as isize)?,
            die: self.die.roll(roll),
        };
        let cell = next.cell()?;
        let fits = cell.to_digit(10).is_none_or(|digit| digit == u32::from(next.die[Side::Top]));
        (cell != '#' && fits).then_some(next)
    }
}

fn solve(start: State) -> Option<Rolls> {
    let states = bfs(
        &start,
        |&state| Roll::ALL.into_iter().filter_map(move |roll| state.roll(roll)),
        |state| state.cell() == Some('G'),
    )?;
    let roll_between =
        |pair: &[State]| Roll::ALL.into_iter().find(|&roll| pair[0].roll(roll) == Some(pair[1]));
    states.windows(2).map(roll_between).collect()
}

/// Solves a built-in dice maze, and shows the die before and after.
#[derive(Parser)]
#[command(name = "maze")]
struct Arguments {}

fn main() -> ExitCode {
    Arguments::parse();
    common::print_with(|output| {
        let start = State { row: 0, column: 0, die: Die::STANDARD };
        writeln!(output, "{}\n\nThe die starts as\n{}\n", MAZE.join("\n"), start.die.net())?;
        let rolls = solve(start).ok_or("there is no way through")?;
        let (count, end) = (rolls.len(), start.die.apply(&rolls));
        Ok(writeln!(output, "After the {count} rolls {rolls} it lies on G as\n{}", end.net())?)
    })
}

#[test]
fn the_way_keeps_the_rules_and_ends_at_the_goal() {
    let start = State { row: 0, column: 0, die: Die::STANDARD };
    let rolls = solve(start).unwrap();
    assert_eq!(rolls.iter().try_fold(start, State::roll).and_then(State::cell), Some('G'));
    // The goal is 10 cells away, but the die has to turn itself round to get past the 3.
    assert_eq!(rolls.len(), 14);
}
