//! `TiltPuzzle`, against a `WalledGrid` under a rule.

use rand::{RngExt, seq::IndexedRandom};
use tumble::gravity::{Direction, Grid, Step, TiltPuzzle, WalledGrid, Way};

use crate::{
    common::rng,
    model::{WALL, all_boards, board, positions, walled},
};

const KINDS: [char; 3] = ['a', 'b', 'c'];

/// `O` takes every tile, and `A` only `a`.
fn sinks(cell: &char, kind: &char) -> bool {
    *cell == 'O' || (*cell, *kind) == ('A', 'a')
}

fn without_holes(level: &WalledGrid) -> WalledGrid {
    level.map(|&cell| if cell.is_uppercase() { '.' } else { cell })
}

fn assert_plays_as_a_grid(
    puzzle: &TiltPuzzle<char, 3>,
    level: &WalledGrid,
    tilts: impl IntoIterator<Item = Direction>,
) {
    let rule = |step: Step| if sinks(&level[step.to], step.tile) { Way::Sink } else { Way::Open };
    let play = |grid: &mut WalledGrid, way| grid.tilt_with_in_place(way, rule, |_, _| {});
    let mut board = puzzle.start();
    let mut grid = without_holes(level);
    assert_eq!(&puzzle.to_grid(board), level);
    for direction in tilts {
        let successors = puzzle.successors(board).map(|next| without_holes(&puzzle.to_grid(next)));
        assert!(successors.eq(grid.successors_by(play)), "{level}");

        board = puzzle.tilt(board, direction);
        play(&mut grid, direction);
        for (tiles, kind) in board.into_iter().zip(KINDS) {
            let cells = positions(grid.as_grid()).filter(|&position| grid[position] == kind);
            let expected = cells.fold(0, |mask, position| mask | puzzle.mask(position));
            assert_eq!(tiles, expected, "{level}");
        }
    }
}

#[test]
fn every_tiny_level_plays_as_a_grid() {
    for (width, height) in [(0, 0), (1, 1), (4, 1), (1, 4), (2, 2)] {
        for level in all_boards(width, height, &['.', 'a', 'b', WALL, 'O', 'A']) {
            let level = walled(&level);
            let puzzle = TiltPuzzle::new(&level, KINDS, sinks).unwrap();
            assert_plays_as_a_grid(&puzzle, &level, [Direction::Left, Direction::Down]);
        }
    }
}

#[test]
fn a_random_level_of_every_size_plays_as_a_grid() {
    let mut random = rng();
    let cells: Vec<char> = "................aaabbc####OA".chars().collect();
    for width in 1..=64 {
        for height in 1..=64 / width {
            let drawn = (0..width * height).map(|_| *cells.choose(&mut random).unwrap());
            let level = walled(&Grid::from_vec(width, drawn.collect(), '.').unwrap());
            let tilts = [(); 6].map(|()| Direction::ALL[random.random_range(0..4)]);
            let puzzle = TiltPuzzle::new(&level, KINDS, sinks).unwrap();
            assert_plays_as_a_grid(&puzzle, &level, tilts);
        }
    }
}

#[test]
fn bits_count_the_cells_row_after_row() {
    let puzzle = TiltPuzzle::new(&walled(&board("a.b/#a.")), KINDS, sinks).unwrap();
    assert_eq!(puzzle.start(), [0b010_001, 0b000_100, 0]);
    assert_eq!([(1, 2), (0, 3), (2, 0)].map(|position| puzzle.mask(position)), [0b100_000, 0, 0]);
}

#[test]
fn bits_where_no_tile_can_stand_are_dropped() {
    let puzzle = TiltPuzzle::new(&walled(&board(".#OA")), KINDS, sinks).unwrap();
    assert_eq!(puzzle.tilt([u64::MAX, 0, 0], Direction::Right), [0b0001, 0, 0]);
    assert_eq!(puzzle.to_grid([0, u64::MAX, 0]).to_string(), "b#Ob");
}

#[test]
fn a_wall_is_no_tile_whatever_it_shows() {
    let mut level = walled(&board("...a"));
    level.set_wall((0, 0), 'a');
    level.set_wall((0, 1), '.');
    let puzzle = TiltPuzzle::new(&level, KINDS, sinks).unwrap();
    assert_eq!(puzzle.tilt(puzzle.start(), Direction::Left), [0b0100, 0, 0]);
}

#[test]
fn a_level_that_cannot_be_played_is_refused() {
    let message = |text: &str, kinds| {
        TiltPuzzle::new(&walled(&board(text)), kinds, sinks).unwrap_err().to_string()
    };
    assert_eq!(
        message("a./.z", KINDS),
        "found an unknown value at (1, 1), expected an empty cell, a wall, a hole or a listed kind of tile"
    );
    for kinds in [['a', 'b', 'a'], ['a', 'b', '.']] {
        assert!(message("a", kinds).starts_with("found that kind 2 is"));
    }
    assert_eq!(message(&".".repeat(65), KINDS), "found a size of 65×1, expected at most 64 cells");
}
