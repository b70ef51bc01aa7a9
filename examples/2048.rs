//! Plays 2048 in the terminal: `cargo run --example 2048`.
//!
//! Type one or more of the letters U, R, D and L, then Enter. Q quits.

use std::{
    error::Error,
    io::{self, Write},
};

use rand::{Rng, RngExt, seq::IteratorRandom};
use tumble::gravity::{Direction, Grid, Slide, Tilts};

const SIDE: usize = 4;

fn main() -> Result<(), Box<dyn Error>> {
    let mut random = rand::rng();
    let (mut board, mut score) = (Grid::new(SIDE, SIDE, 0)?, 0);
    add_tile(&mut board, &mut random);
    add_tile(&mut board, &mut random);

    let (mut lines, mut output) = (io::stdin().lines(), io::stdout());
    loop {
        writeln!(output, "\n{}\nScore: {score}", picture(&board))?;
        if Direction::ALL.into_iter().all(|direction| play(&board, direction).1.is_empty()) {
            return Ok(writeln!(output, "No move is left.")?);
        }
        write!(output, "U, R, D, L or Q to quit: ")?;
        output.flush()?;
        let line = lines.next().transpose()?;
        let Some(line) = line.filter(|line| !line.trim().eq_ignore_ascii_case("q")) else {
            return Ok(());
        };
        for direction in
            line.parse::<Tilts>().inspect_err(|error| eprintln!("{error}")).unwrap_or_default()
        {
            let (next, slides) = play(&board, direction);
            if !slides.is_empty() {
                let merges = slides.iter().filter(|slide| slide.merged);
                score += merges.map(|slide| next[slide.to]).sum::<u32>();
                board = next;
                add_tile(&mut board, &mut random);
            }
        }
    }
}

fn play(board: &Grid<u32>, direction: Direction) -> (Grid<u32>, Vec<Slide>) {
    board.tilt_merging(direction, |ahead, behind| (ahead == behind).then(|| ahead + behind))
}

fn add_tile(board: &mut Grid<u32>, random: &mut impl Rng) {
    let positions = (0..SIDE).flat_map(|row| (0..SIDE).map(move |column| (row, column)));
    if let Some(position) = positions.filter(|&position| board[position] == 0).choose(random) {
        board[position] = if random.random_ratio(1, 10) { 4 } else { 2 };
    }
}

fn picture(board: &Grid<u32>) -> String {
    let cell = |&tile: &u32| if tile == 0 { format!("{:>7}", '.') } else { format!("{tile:>7}") };
    board.rows().map(|row| row.iter().map(cell).collect::<String>() + "\n").collect()
}
