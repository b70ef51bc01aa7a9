//! The compact boards, against the grids that they are made from.

#![cfg_attr(not(test), no_main)]

use tumble::gravity::{Board2048, Direction, Grid, Reader, Step, TiltPuzzle, WalledGrid, Way};
use tumble_fuzz::accepted;

const SEEDS: &[&str] = &[
    "a.#\n..O\n.b#",
    "a.A.b..a\n.#....#.\nb..O...a\n..a..b..\n#......#\n.b.A..a.\n........\naa.#..bb",
    "2 2 0 4\n0 8 8 8\n65536 0 0 65536\n131072 131072 2 0",
];

tumble_fuzz::target!(SEEDS, |text: &str| {
    if let Some(grid) = read_numbers(text) {
        check_board(&grid);
    }
    if let Ok(grid) = Reader::new().with_empty('.').with_max_cells(128).read(text) {
        check_puzzle(&grid.with_walls(|&cell| cell == '#'));
    }
});

fn read_numbers(text: &str) -> Option<Grid<u32>> {
    let mut rows: Vec<Vec<u32>> = Vec::new();
    for line in text.lines() {
        rows.push(line.split(' ').flat_map(str::parse).collect());
    }
    Grid::from_rows(rows, 0).ok()
}

fn check_board(grid: &Grid<u32>) {
    const LARGEST: u32 = 131_072;

    let Ok(board) = accepted(Board2048::try_from(grid)) else { return };
    assert_eq!(&Grid::from(board), grid);
    assert_eq!(Board2048::new(board.rows()), Ok(board));
    for direction in Direction::ALL {
        let mut merged = grid.clone();
        let mut score = 0;
        merged.merge_in_place(direction, |&ahead, &behind| {
            (ahead == behind && ahead < LARGEST).then(|| 2 * ahead).inspect(|tile| score += tile)
        });
        assert_eq!(board.merge(direction), (merged.try_into().unwrap(), score));
    }
}

/// `O` takes every tile, and `A` only `a`.
fn sinks(cell: &char, kind: &char) -> bool {
    *cell == 'O' || (*cell, *kind) == ('A', 'a')
}

fn without_holes(level: &WalledGrid) -> WalledGrid {
    level.map(|&cell| if cell.is_uppercase() { '.' } else { cell })
}

fn check_puzzle(level: &WalledGrid) {
    let Ok(puzzle) = accepted(TiltPuzzle::new(level, ['a', 'b'], sinks)) else { return };
    let rule = |step: Step| if sinks(&level[step.to], step.tile) { Way::Sink } else { Way::Open };
    let mut board = puzzle.start();
    let mut grid = without_holes(level);
    assert_eq!(&puzzle.to_grid(board), level);
    for direction in Direction::ALL {
        board = puzzle.tilt(board, direction);
        grid.tilt_with_in_place(direction, rule, |_, _| {});
        assert_eq!(without_holes(&puzzle.to_grid(board)), grid);
    }
}
