//! Plays 2048 in the terminal, with you or by itself.
//!
//! ```text
//! cargo run --example 2048
//! cargo run --release --example 2048 -- --auto
//! ```

mod common;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use clap::Parser;
use common::Outcome;
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IteratorRandom};
use tumble::gravity::{Direction, Grid, Tilts};

const SIDE: usize = 4;

/// The chance that a new tile is a 4, and not a 2.
const FOURS: f64 = 0.1;

type Board = Grid<u32>;

/// Plays 2048. Type one or more of the letters U, R, D and L, then Enter. Q quits.
#[derive(Parser)]
#[command(name = "2048")]
struct Arguments {
    /// Let the program play, and show the board at each new largest tile
    #[arg(long)]
    auto: bool,
    /// How many moves the program looks ahead
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u8).range(1..=5))]
    depth: u8,
    /// Makes the new tiles the same in every run
    #[arg(long)]
    seed: Option<u64>,
}

/// Makes a move, and gives its score if anything changed.
fn merge(board: &mut Board, direction: Direction) -> Option<u32> {
    let mut score = 0;
    let double = |a: &u32, b: &u32| (a == b).then(|| a + b).inspect(|sum| score += sum);
    board.merge_in_place(direction, double).then_some(score)
}

fn free_cells(board: &Board) -> impl Iterator<Item = (usize, usize)> {
    board.cells().filter(|(_, cell)| **cell == 0).map(|(position, _)| position)
}

struct Game {
    board: Board,
    score: u32,
    random: StdRng,
}

impl Game {
    fn new(seed: u64) -> Outcome<Self> {
        let (board, random) = (Grid::new(SIDE, SIDE, 0)?, StdRng::seed_from_u64(seed));
        let mut game = Self { board, score: 0, random };
        game.add_tile();
        game.add_tile();
        Ok(game)
    }

    fn play(&mut self, direction: Direction) {
        if let Some(score) = merge(&mut self.board, direction) {
            self.score += score;
            self.add_tile();
        }
    }

    fn add_tile(&mut self) {
        if let Some(position) = free_cells(&self.board).choose(&mut self.random) {
            self.board[position] = if self.random.random_bool(FOURS) { 4 } else { 2 };
        }
    }

    fn is_over(&self) -> bool {
        Direction::ALL.into_iter().all(|way| merge(&mut self.board.clone(), way).is_none())
    }

    fn largest(&self) -> u32 {
        self.board.as_slice().iter().copied().max().unwrap_or(0)
    }

    fn show(&self, output: &mut dyn Write) -> io::Result<()> {
        let has_colour = common::wants_colour();
        let cell = |&tile: &u32| match tile {
            0 => format!("{:>7}", '.'),
            // The terminal's six colours, in turn.
            _ if has_colour => format!("\x1b[{}m{tile:>7}\x1b[0m", 31 + tile.ilog2() % 6),
            _ => format!("{tile:>7}"),
        };
        for row in self.board.rows() {
            writeln!(output, "{}", row.iter().map(cell).collect::<String>())?;
        }
        writeln!(output, "Score: {}\n", self.score)
    }
}

/// The move with the best average prospects, and those. It looks one move ahead for each two
/// `spares`, which are the only boards that it writes to.
fn best_move(board: &Board, spares: &mut [Board]) -> Option<(Direction, f64)> {
    let [moved, filled, deeper @ ..] = spares else { return None };
    let try_move = |direction| {
        moved.clone_from(board);
        merge(moved, direction)?;
        if deeper.is_empty() {
            return Some((direction, worth(moved)));
        }
        let mut total = 0.0;
        for position in free_cells(moved) {
            for (tile, chance) in [(2, 1.0 - FOURS), (4, FOURS)] {
                filled.clone_from(moved);
                filled[position] = tile;
                total += chance * best_move(filled, deeper).map_or(0.0, |(_, worth)| worth);
            }
        }
        Some((direction, total / free_cells(moved).count() as f64))
    };
    Direction::ALL.into_iter().filter_map(try_move).max_by(|a, b| a.1.total_cmp(&b.1))
}

/// Highest when the tiles shrink along a snake from the top left corner.
fn worth(board: &Board) -> f64 {
    const SNAKE: [u32; SIDE * SIDE] = [15, 14, 13, 12, 8, 9, 10, 11, 7, 6, 5, 4, 0, 1, 2, 3];
    let weighted = board.as_slice().iter().zip(SNAKE).map(|(&tile, rank)| u64::from(tile) << rank);
    weighted.sum::<u64>() as f64
}

fn play_alone(game: &mut Game, depth: u8, output: &mut dyn Write) -> Outcome<()> {
    let mut spares = vec![game.board.clone(); 2 * usize::from(depth)];
    while let Some((direction, _)) = best_move(&game.board, &mut spares) {
        let largest = game.largest();
        game.play(direction);
        if game.largest() > largest || game.is_over() {
            game.show(output)?;
        }
    }
    Ok(())
}

fn play_typed(game: &mut Game, output: &mut dyn Write) -> Outcome<()> {
    let (mut lines, mut has_read) = (io::stdin().lines(), false);
    game.show(output)?;
    while !game.is_over() {
        write!(output, "U, R, D, L or Q to quit: ")?;
        output.flush()?;
        let line = match lines.next().transpose()? {
            None if !has_read => return Err("found no input, expected moves; or try --auto".into()),
            Some(line) if !line.trim().eq_ignore_ascii_case("q") => line,
            _ => break,
        };
        has_read = true;
        let word = line.parse().map(|direction: Direction| Tilts::from_iter([direction]));
        match word.or_else(|_| line.parse()) {
            Ok(tilts) => tilts.iter().for_each(|direction| game.play(direction)),
            Err(error) => writeln!(output, "{error}")?,
        }
        game.show(output)?;
    }
    Ok(())
}

fn main() -> ExitCode {
    let Arguments { auto, depth, seed } = Arguments::parse();
    common::print_with(|output| {
        let mut game = Game::new(seed.unwrap_or_else(rand::random))?;
        if auto {
            play_alone(&mut game, depth, output)?;
        } else {
            play_typed(&mut game, output)?;
        }
        if game.is_over() {
            writeln!(output, "No move is left.")?;
        }
        Ok(())
    })
}

#[test]
fn the_program_plays_to_the_end_and_far_better_than_chance() {
    let mut game = Game::new(1).unwrap();
    play_alone(&mut game, 2, &mut io::sink()).unwrap();
    // Random moves almost never pass 256.
    assert!(game.is_over() && game.largest() >= 512, "{}", game.largest());
}

#[test]
fn a_move_scores_the_tiles_that_it_makes() {
    let mut row = Grid::from_rows([[2, 2, 4, 4]], 0).unwrap();
    assert_eq!([Direction::Up, Direction::Left].map(|way| merge(&mut row, way)), [None, Some(12)]);
}
