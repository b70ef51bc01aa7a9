//! Plays a game of 2048 by itself. It shows an expectimax search on `Board2048`, which judges boards
//! by a table of their rows and columns.
//!
//! ```text
//! cargo run --release --example 2048
//! ```

use rand::rngs::StdRng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use tumble::gravity::{Board2048, Direction};

/// The moves that the player looks ahead.
const DEPTH: u32 = 3;

/// The chance that a new tile is a 4, and not a 2.
const FOURS: f64 = 0.1;

/// The worth of a board with no move.
const LOST: f64 = -1e6;

/// Highest for a line that has room, and whose tiles rise or fall steadily.
fn line_worth(line: [u32; 4]) -> f64 {
    let rise: u32 = line.windows(2).map(|pair| pair[1].saturating_sub(pair[0])).sum();
    let fall: u32 = line.windows(2).map(|pair| pair[0].saturating_sub(pair[1])).sum();
    let empty = line.iter().filter(|&&tile| tile == 0).count();
    8.0 * empty as f64 - f64::from(rise.min(fall))
}

fn place(board: Board2048, position: (usize, usize), tile: u32) -> Board2048 {
    board.with_tile(position, tile).expect("a 2 or a 4, on the board")
}

fn add_tile(board: Board2048, random: &mut StdRng) -> Board2048 {
    let position = board.empty_cells().choose(random).expect("a move leaves room");
    place(board, position, if random.random_bool(FOURS) { 4 } else { 2 })
}

/// The best move and its worth, if any move is allowed.
fn best_move(
    board: Board2048,
    depth: u32,
    judge: &impl Fn(Board2048) -> f64,
) -> Option<(Direction, f64)> {
    let mut best = None;
    for direction in Direction::ALL {
        let (moved, _) = board.merge(direction);
        if moved == board {
            continue;
        }
        let worth = if depth == 1 { judge(moved) } else { expected(moved, depth - 1, judge) };
        if best.is_none_or(|(_, most)| worth > most) {
            best = Some((direction, worth));
        }
    }
    best
}

/// The worth of the best move, averaged over the tiles that may appear first.
fn expected(board: Board2048, depth: u32, judge: &impl Fn(Board2048) -> f64) -> f64 {
    let mut total = 0.0;
    for position in board.empty_cells() {
        for (tile, chance) in [(2, 1.0 - FOURS), (4, FOURS)] {
            let best = best_move(place(board, position, tile), depth, judge);
            total += chance * best.map_or(LOST, |(_, worth)| worth);
        }
    }
    total / board.empty_cells().len() as f64
}

fn main() {
    let line_worths = Board2048::line_table(line_worth);
    let judge = |board| line_worths(board).iter().sum();

    let mut random = StdRng::seed_from_u64(1);
    let mut board = add_tile(Board2048::default(), &mut random);
    board = add_tile(board, &mut random);
    let mut score = 0;
    while let Some((direction, _)) = best_move(board, DEPTH, &judge) {
        let (moved, gain) = board.merge(direction);
        board = add_tile(moved, &mut random);
        score += gain;
    }
    println!("{board}\n\nScore: {score}");
}
