//! Tilts and spins. No crate does this job, so the rivals are the textbook loops.

use std::{collections::HashMap, hint::black_box};

use rand::{RngExt, seq::IteratorRandom};
use tumble::gravity::{Direction, Grid, Reader, Spin};

use crate::race::{Race, each, rng};

/// Not a power of two, at which the textbook loop's columns would collide in the cache.
const SIDE: usize = 1000;
const CELLS: usize = SIDE * SIDE;
const TEXTBOOK: &str = "two indices and a branch";

pub fn run() {
    let mut random = rng();
    let byte = |_| if random.random() { random.random_range(b'a'..=b'z') } else { b' ' };
    let bytes = Grid::from_vec(SIDE, (0..CELLS).map(byte).collect(), b' ').unwrap();
    let chars = bytes.map(|&byte| char::from(byte));
    for direction in Direction::ALL {
        tilt("`char`s", &chars, direction);
    }
    // These do not fit in bytes, so their columns miss the vector code.
    let wide = bytes.map(|&byte| char::from_u32(0x4e00 + u32::from(byte)).unwrap());
    for direction in [Direction::Up, Direction::Left] {
        tilt("`char`s above U+00FF", &wide, direction);
    }
    for direction in Direction::ALL {
        tilt("bytes", &bytes, direction);
    }
    long_spin(&chars);
    walls();
    merges();
}

/// Tilts a square in place.
fn textbook_tilt<T: Copy + Eq>(
    cells: &mut [T],
    side: usize,
    empty: T,
    is_wall: impl Fn(T) -> bool,
    direction: Direction,
) {
    #[inline(always)]
    fn along<T: Copy + Eq>(
        cells: &mut [T],
        side: usize,
        empty: T,
        is_wall: impl Fn(T) -> bool,
        at: impl Fn(usize, usize) -> usize,
    ) {
        for line in 0..side {
            let mut write = 0;
            for read in 0..side {
                let cell = cells[at(line, read)];
                if is_wall(cell) {
                    write = read + 1;
                } else if cell != empty {
                    cells[at(line, read)] = empty;
                    cells[at(line, write)] = cell;
                    write += 1;
                }
            }
        }
    }
    let last = side - 1;
    match direction {
        Direction::Up => along(cells, side, empty, is_wall, |line, i| i * side + line),
        Direction::Right => along(cells, side, empty, is_wall, |line, i| line * side + last - i),
        Direction::Down => along(cells, side, empty, is_wall, |line, i| (last - i) * side + line),
        Direction::Left => along(cells, side, empty, is_wall, |line, i| line * side + i),
    }
}

/// A new grid from an old one, as `Grid::tilt` gives.
fn textbook_tilted<T: Copy + Eq>(grid: &Grid<T>, direction: Direction) -> Vec<T> {
    let mut cells = grid.as_slice().to_vec();
    textbook_tilt(&mut cells, grid.width(), *grid.empty(), |_| false, direction);
    cells
}

fn tilt<T: Copy + Eq + 'static>(what: &str, grid: &Grid<T>, direction: Direction) {
    assert!(grid.tilt(direction).as_slice() == textbook_tilted(grid, direction));
    let way = format!("{direction:?}").to_lowercase();
    let work = &format!("Tilt {SIDE}×{SIDE} {what} {way}, per cell");
    Race { work, rival: TEXTBOOK, units: CELLS }
        .run(|| textbook_tilted(black_box(grid), direction), || black_box(grid).tilt(direction));
}

fn long_spin(grid: &Grid) {
    const COUNT: u64 = 1_000_000_000_000_000_000;
    let spin = Spin::clockwise(Direction::Up);
    let mut expected = grid.spin(spin, COUNT - 4).into_vec();
    for direction in spin.directions() {
        textbook_tilt(&mut expected, SIDE, ' ', |_| false, direction);
    }
    assert!(grid.spin(spin, COUNT).as_slice() == expected);

    let three_tilts = || {
        let mut cells = black_box(grid).as_slice().to_vec();
        for &direction in &spin.directions()[..3] {
            textbook_tilt(&mut cells, SIDE, ' ', |_| false, direction);
        }
        cells
    };
    let work = &format!("10^18 tilts of {SIDE}×{SIDE} `char`s, per cell");
    Race { work, rival: "three textbook tilts in a row", units: CELLS }
        .run(three_tilts, || black_box(grid).spin(spin, black_box(COUNT)));
}

/// Tilts, hashes the board, and skips ahead at the first repeat.
fn textbook_rounds(grid: &Grid<u8>, spin: Spin, rounds: u64) -> Vec<u8> {
    let (mut cells, mut seen) = (grid.as_slice().to_vec(), HashMap::new());
    for round in 0..rounds {
        if let Some(first) = seen.insert(cells.clone(), round) {
            let wanted = first + (rounds - first) % (round - first);
            return seen
                .into_iter()
                .find(|&(_, round)| round == wanted)
                .map_or(cells, |(board, _)| board);
        }
        for direction in spin.directions() {
            textbook_tilt(&mut cells, grid.width(), b'.', |cell| cell == b'#', direction);
        }
    }
    cells
}

fn walls() {
    const ROUNDS: u64 = 1_000_000_000;
    let read = |text| Reader::new().with_empty('.').read_ascii(text).unwrap();
    let grid = read(include_str!("../../../tests/data/walls-100.txt"));
    let expected = read(include_str!("../../../tests/data/walls-100-after.txt"));
    let spin = Spin::counterclockwise(Direction::Up);
    let theirs = || textbook_rounds(black_box(&grid), spin, ROUNDS);
    let ours = || black_box(&grid).with_walls(|&cell| cell == b'#').spin(spin, 4 * ROUNDS).unwrap();
    assert!(theirs() == expected.as_slice() && *ours().as_grid() == expected);
    let work = "10^9 rounds of 100×100 with walls";
    Race { work, rival: "tilt, hash the board, find the repeat", units: 1 }.run(theirs, ours);
}

type Board = [[u32; 4]; 4];

/// A move of 2048 in place, compiled for each direction. Says whether anything changed.
fn textbook_merge(board: &mut Board, direction: Direction) -> bool {
    #[inline(always)]
    fn along(board: &mut Board, at: impl Fn(usize, usize) -> (usize, usize)) -> bool {
        let mut changed = false;
        for line in 0..4 {
            let (mut merged, mut len, mut ahead) = ([0; 4], 0, 0);
            for (row, column) in (0..4).map(|i| at(line, i)) {
                let tile = board[row][column];
                if tile == 0 {
                    continue;
                }
                if tile == ahead {
                    (merged[len - 1], ahead) = (2 * tile, 0);
                } else {
                    (merged[len], ahead) = (tile, tile);
                    len += 1;
                }
            }
            for (i, tile) in merged.into_iter().enumerate() {
                let (row, column) = at(line, i);
                changed |= board[row][column] != tile;
                board[row][column] = tile;
            }
        }
        changed
    }
    match direction {
        Direction::Up => along(board, |line, i| (i, line)),
        Direction::Right => along(board, |line, i| (line, 3 - i)),
        Direction::Down => along(board, |line, i| (3 - i, line)),
        Direction::Left => along(board, |line, i| (line, i)),
    }
}

/// The positions of random games, one game after another.
fn positions(count: usize) -> Vec<Board> {
    let (mut random, mut board, mut boards) = (rng(), Board::default(), Vec::new());
    while boards.len() < count {
        let free = board.as_flattened_mut().iter_mut().filter(|cell| **cell == 0);
        *free.choose(&mut random).unwrap() = if random.random_ratio(1, 10) { 4 } else { 2 };
        boards.push(board);
        let after = |direction| {
            let mut next = board;
            textbook_merge(&mut next, direction).then_some(next)
        };
        board =
            Direction::ALL.into_iter().filter_map(after).choose(&mut random).unwrap_or_default();
    }
    boards
}

/// As a search does it: each of the four moves on a copy of the position.
fn merges() {
    let boards = positions(20_000);
    let grids: Vec<_> = boards.iter().map(|&board| Grid::from_rows(board, 0).unwrap()).collect();
    let double = |a: &u32, b: &u32| (a == b).then(|| a + b);
    for (&board, grid) in boards.iter().zip(&grids) {
        for direction in Direction::ALL {
            let (mut board, mut grid) = (board, grid.clone());
            let changed = textbook_merge(&mut board, direction);
            assert_eq!(grid.merge_in_place(direction, double), changed);
            assert_eq!(grid.as_slice(), board.as_flattened());
        }
    }
    let theirs = || {
        each(&boards, |board| {
            for direction in Direction::ALL {
                let mut next = *board;
                black_box((textbook_merge(&mut next, direction), &next));
            }
        });
    };
    let mut next = grids[0].clone();
    let ours = || {
        each(&grids, |grid| {
            for direction in Direction::ALL {
                next.clone_from(grid);
                black_box((next.merge_in_place(direction, double), &next));
            }
        });
    };
    let work = "A 2048 move on a copy of a 4×4 board";
    Race { work, rival: "a loop on arrays", units: 4 * boards.len() }.run(theirs, ours);
}
