//! `tumble gravity`: a grid after any number of tilts.

mod job;
mod list;

use std::fmt::Display;

use clap::Args;
use serde_json::json;
use tumble::gravity::{Direction, Grid, GridError, MAX_CELLS, Reader, Spin};
use tumble::{BigUint, Budget, ParseError};

use self::job::{Job, Motion, Rows};
use crate::input::Input;
use crate::output::{self, Format, quote};
use crate::{Failure, Outcome};

/// The cells times the tilts that `--merge` takes on without `--budget`. They take some seconds.
const USUAL_MERGING_STEPS: u64 = 1 << 30;

/// Tilts a grid, and writes the result
///
/// The tilts are a count and a first direction, after which they go round clockwise, or else a
/// sequence such as LLUR. A direction is up, right, down or left, its initial, or 0 to 3.
#[derive(Args)]
#[command(allow_negative_numbers = true, after_help = EXAMPLES)]
pub(crate) struct Arguments {
    /// The tilts, and then the grid's rows or a list of them. What is left out is read from
    /// standard input
    #[arg(value_name = "TILTS AND ROWS")]
    words: Vec<String>,
    /// Pad the grid to a square
    #[arg(long)]
    square: bool,
    /// Go round up, left, down, right
    #[arg(long)]
    counterclockwise: bool,
    /// The empty cell, in place of the space
    #[arg(long, value_name = "CHARACTER")]
    empty: Option<char>,
    /// A cell that never moves
    #[arg(long, value_name = "CHARACTER")]
    wall: Option<char>,
    /// Read numbers, with 0 or . for an empty cell, and merge equal ones as in 2048
    #[arg(long, conflicts_with_all = ["square", "empty", "wall"])]
    merge: bool,
    /// The most work for a count of tilts with --wall or --merge, in cells times tilts
    #[arg(long, value_name = "STEPS")]
    budget: Option<u64>,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    format: Format,
}

const EXAMPLES: &str = "\
Examples:
  tumble gravity 1,000,000 up --file grid.txt
  tumble gravity 1 up \"['a ', ' b']\"
  tumble gravity --empty . LLUR ab.c .d.e
  tumble gravity --merge left \"2 2 0 4\" \"0 4 4 4\"";

pub(crate) fn run(arguments: &Arguments) -> Outcome<()> {
    if arguments.wall == Some(arguments.empty.unwrap_or(' ')) {
        return Err(output::wrong_flags("found one character for both --wall and an empty cell"));
    }
    let job = Job::read(&arguments.words, &arguments.input)?;
    if arguments.counterclockwise && matches!(job.motion, Motion::Sequence(_)) {
        return Err(output::wrong_flags("--counterclockwise needs a count and a first direction"));
    }
    output::print(if arguments.merge { arguments.merged(&job)? } else { arguments.tilted(&job)? })
}

impl Arguments {
    fn tilted(&self, job: &Job) -> Outcome<String> {
        let list = match &job.rows {
            Rows::Text(text) => list::read_strings(text)?,
            Rows::Words(_) => None,
        };
        let grid = match &list {
            Some(list) => self.read_grid(job, |reader| reader.read_rows(&list.rows))?,
            None => self.read_grid(job, |reader| match &job.rows {
                Rows::Text(text) => reader.read(text),
                Rows::Words(words) => reader.read_rows(words),
            })?,
        };
        let grid = self.tilt(&grid, &job.motion)?;
        let object = || json!({ "rows": grid.to_rows() });
        Ok(match list {
            Some(list) => self.format.choose(list.style.write_strings(&grid.to_rows()), object),
            None => self.format.choose(&grid, object),
        })
    }

    fn read_grid(
        &self,
        job: &Job,
        read: impl Fn(Reader) -> Result<Grid, ParseError>,
    ) -> Outcome<Grid> {
        let reader = Reader::new().with_empty(self.empty.unwrap_or(' ')).with_max_cells(MAX_CELLS);
        let mut grid = read(if self.square { reader.with_square() } else { reader });
        let is_narrow = grid.as_ref().is_ok_and(|grid| (1..grid.height()).contains(&grid.width()));
        if job.is_square && is_narrow {
            grid = read(reader.with_square());
        }
        with_cells(grid)
    }

    fn tilt(&self, grid: &Grid, motion: &Motion) -> Outcome<Grid> {
        let walled = self.wall.map(|wall| grid.with_walls(|&cell| cell == wall));
        Ok(match (motion, walled) {
            (Motion::Sequence(tilts), None) => grid.apply(tilts),
            (Motion::Sequence(tilts), Some(walled)) => walled.apply(tilts).into_grid(),
            (Motion::Spin { count, first }, None) => grid.spin(self.spin(*first), count),
            (Motion::Spin { count, first }, Some(walled)) => {
                let spin = self.spin(*first);
                let spun = match self.budget {
                    Some(steps) => walled.spin_with_budget(spin, count, Budget::steps(steps)),
                    None => walled.spin(spin, count),
                };
                spun.map_err(|error| past_budget(error.budget.get()))?.into_grid()
            }
        })
    }

    fn spin(&self, first: Direction) -> Spin {
        if self.counterclockwise { Spin::counterclockwise(first) } else { Spin::clockwise(first) }
    }

    fn merged(&self, job: &Job) -> Outcome<String> {
        let list = match &job.rows {
            Rows::Text(text) => list::read_numbers(text)?,
            Rows::Words(_) => None,
        };
        let rows = match (&list, &job.rows) {
            (Some(list), _) => list.rows.clone(),
            (None, Rows::Text(text)) => read_numbers(text.trim().lines())?,
            (None, Rows::Words(words)) => read_numbers(words.iter().map(String::as_str))?,
        };
        let grid = with_cells(Grid::from_rows(rows, 0).map_err(with_rows_from_1))?;
        // Tiles that are read as `u32` cannot add up to more than a `u64` holds.
        let mut grid = grid.map(|&tile| u64::from(tile));
        let score = self.merge(&mut grid, &job.motion)?;
        let rows: Vec<&[u64]> = grid.rows().collect();
        let object = || json!({ "rows": rows, "score": score });
        Ok(match list {
            Some(list) => self.format.choose(list.style.write_numbers(&rows), object),
            None => self.format.choose(&grid, object),
        })
    }

    /// Gives the sum of the tiles that merging made.
    fn merge(&self, grid: &mut Grid<u64>, motion: &Motion) -> Outcome<u64> {
        let (directions, count) = match motion {
            Motion::Sequence(tilts) => (tilts.as_slice().to_vec(), tilts.len()),
            Motion::Spin { count, first } => {
                (self.spin(*first).directions().to_vec(), self.within_budget(count, grid)?)
            }
        };
        let mut score = 0;
        for direction in directions.into_iter().cycle().take(count) {
            grid.merge_in_place(direction, |a, b| {
                (a == b).then(|| a + b).inspect(|tile| score += tile)
            });
        }
        Ok(score)
    }

    /// With merging there is no closed form, so every tilt is made.
    fn within_budget(&self, count: &BigUint, grid: &Grid<u64>) -> Outcome<usize> {
        let budget = self.budget.unwrap_or(USUAL_MERGING_STEPS);
        let steps = count * grid.as_slice().len();
        if steps > budget.into() {
            return Err(past_budget(budget));
        }
        count.try_into().map_err(|_| past_budget(budget))
    }
}

/// The grid that was read, unless it has no cells.
fn with_cells<T>(read: Result<Grid<T>, impl Display>) -> Outcome<Grid<T>> {
    let grid = read.map_err(|error| format!("in the grid, {error}"))?;
    if grid.width() == 0 {
        return Err("found no cells, expected a grid".into());
    }
    Ok(grid)
}

/// The library counts a grid's rows from 0, as an index. The command's messages count from 1.
fn with_rows_from_1(error: GridError) -> String {
    let GridError::UnevenRow { row, width, cells, .. } = error else { return error.to_string() };
    let noun = if cells == 1 { "cell" } else { "cells" };
    format!("found {cells} {noun} in row {}, expected {width} as in row 1", row + 1)
}

fn past_budget(steps: u64) -> Failure {
    format!("found no answer within {steps} steps; give a smaller count or a larger --budget")
        .into()
}

fn read_numbers<'a>(lines: impl Iterator<Item = &'a str>) -> Outcome<Vec<Vec<u32>>> {
    let mut rows = Vec::new();
    for (line, number) in lines.zip(1..) {
        let mut row = Vec::new();
        for word in line.split([' ', '\t', ',']).filter(|word| !word.is_empty()) {
            let tile = if word == "." { Ok(0) } else { word.parse() };
            let Ok(tile) = tile else {
                let place = format!("in the grid, line {number}");
                let expected = format!("a number from 0 to {}", u32::MAX);
                return Err(format!("{place}: found {}, expected {expected}", quote(word)).into());
            };
            row.push(tile);
        }
        rows.push(row);
    }
    Ok(rows)
}
