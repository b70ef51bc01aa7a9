//! Tilts with walls and holes, alone and in a whole search, against the same on arrays and on
//! bitboards.

use std::hint::black_box;

use pathfinding::prelude::{bfs, bfs_reach};
use rand::{RngExt, seq::SliceRandom};
use tumble::gravity::{Direction, Grid, TiltPuzzle, WalledGrid, Way};

use crate::race::{Race, each, rng};

const EMPTY: u8 = b'.';
const WALL: u8 = b'#';
const HOLE: u8 = b'O';
/// The marbles that must fall, and those that must stay.
const GREEN: u8 = b'G';
const BLUE: u8 = b'B';
const KINDS: [u8; 2] = [GREEN, BLUE];

type Array<const N: usize> = [[u8; N]; N];

pub fn run() {
    tilts::<4>(3);
    tilts::<7>(8);
    tilts::<10>(2);
    tilts::<10>(16);
    search::<5>(4);
    search::<10>(6);
    large_search();
}

/// One puzzle, in every form.
struct Puzzle<const N: usize> {
    array: Array<N>,
    level: WalledGrid<u8>,
    /// The level without its holes, which a rule looks up in `holes`.
    grid: WalledGrid<u8>,
    holes: [[bool; N]; N],
}

impl<const N: usize> Puzzle<N> {
    /// A sixth of the cells are walls, and there is a hole for every 50 cells or part of that.
    fn random(marbles: usize, random: &mut impl RngExt) -> Self {
        let mut array = [[EMPTY; N]; N];
        let marbles = KINDS.into_iter().cycle().take(marbles);
        let fixed = [vec![WALL; N * N / 6], vec![HOLE; (N * N).div_ceil(50)]].concat();
        for (cell, value) in array.as_flattened_mut().iter_mut().zip(marbles.chain(fixed)) {
            *cell = value;
        }
        array.as_flattened_mut().shuffle(random);
        Self::new(array)
    }

    fn new(array: Array<N>) -> Self {
        let holes = array.map(|row| row.map(|cell| cell == HOLE));
        Self { array, level: walled(array), grid: walled(without_holes(array)), holes }
    }

    fn tilt(&self, grid: &mut WalledGrid<u8>, direction: Direction) -> Outcome {
        let mut has_lost = false;
        let has_moved = grid.tilt_with_in_place(
            direction,
            |step| if self.holes[step.to.0][step.to.1] { Way::Sink } else { Way::Open },
            |slide, &marble| has_lost |= slide.sank & (marble == BLUE),
        );
        Outcome { has_moved, has_lost }
    }
}

fn walled<const N: usize>(array: Array<N>) -> WalledGrid<u8> {
    Grid::from_rows(array, EMPTY).unwrap().with_walls(|&cell| cell == WALL)
}

fn sinks(&cell: &u8, _marble: &u8) -> bool {
    cell == HOLE
}

fn without_holes<const N: usize>(array: Array<N>) -> Array<N> {
    array.map(|row| row.map(|cell| if cell == HOLE { EMPTY } else { cell }))
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Outcome {
    has_moved: bool,
    /// Whether a blue marble fell.
    has_lost: bool,
}

impl Outcome {
    fn leads_on(self) -> bool {
        self.has_moved && !self.has_lost
    }
}

/// One pass over each line, compiled for the size and for each direction. It knows that holes stay
/// open, so no marble has to be stepped along.
fn textbook_tilt<const N: usize>(array: &mut Array<N>, direction: Direction) -> Outcome {
    #[inline(always)]
    fn along<const N: usize>(cells: &mut [u8], at: impl Fn(usize, usize) -> usize) -> Outcome {
        let mut outcome = Outcome::default();
        for line in 0..N {
            let (mut write, mut is_hole_ahead) = (0, false);
            for read in 0..N {
                match cells[at(line, read)] {
                    EMPTY => {}
                    WALL => (write, is_hole_ahead) = (read + 1, false),
                    HOLE => is_hole_ahead = true,
                    marble => {
                        cells[at(line, read)] = EMPTY;
                        outcome.has_moved |= write != read;
                        if is_hole_ahead {
                            outcome.has_lost |= marble == BLUE;
                        } else {
                            cells[at(line, write)] = marble;
                            write += 1;
                        }
                    }
                }
            }
        }
        outcome
    }
    let cells = array.as_flattened_mut();
    match direction {
        Direction::Up => along::<N>(cells, |line, i| i * N + line),
        Direction::Right => along::<N>(cells, |line, i| line * N + N - 1 - i),
        Direction::Down => along::<N>(cells, |line, i| (N - 1 - i) * N + line),
        Direction::Left => along::<N>(cells, |line, i| line * N + i),
    }
}

fn puzzles<const N: usize>(marbles: usize, count: usize) -> Vec<Puzzle<N>> {
    let mut random = rng();
    (0..count).map(|_| Puzzle::random(marbles, &mut random)).collect()
}

/// As a search does it: each of the four tilts on a copy of the board.
fn tilts<const N: usize>(marbles: usize) {
    let puzzles = puzzles::<N>(marbles, 20_000);
    for puzzle in &puzzles {
        for direction in Direction::ALL {
            let (mut array, mut grid) = (puzzle.array, puzzle.grid.clone());
            assert_eq!(puzzle.tilt(&mut grid, direction), textbook_tilt(&mut array, direction));
            assert_eq!(grid.as_grid().as_slice(), without_holes(array).as_flattened());
        }
    }
    let theirs = || {
        each(&puzzles, |puzzle| {
            for direction in Direction::ALL {
                let mut next = puzzle.array;
                black_box((textbook_tilt(&mut next, direction), &next));
            }
        });
    };
    let mut next = puzzles[0].grid.clone();
    let ours = || {
        each(&puzzles, |puzzle| {
            for direction in Direction::ALL {
                next.clone_from(&puzzle.grid);
                black_box((puzzle.tilt(&mut next, direction), &next));
            }
        });
    };
    let work = &format!("Tilt a copy of {N}×{N} with walls, holes and {marbles} marbles");
    Race { work, rival: "a loop on arrays", units: 4 * puzzles.len() }.run(theirs, ours);
}

fn array_successors<const N: usize>(&array: &Array<N>) -> impl Iterator<Item = Array<N>> + use<N> {
    Direction::ALL.into_iter().filter_map(move |direction| {
        let mut next = array;
        textbook_tilt(&mut next, direction).leads_on().then_some(next)
    })
}

fn has_no_green(cells: &[u8]) -> bool {
    !cells.contains(&GREEN)
}

/// The number of boards on a shortest way to drop every green marble and no blue one.
fn fewest_tilts(level: &WalledGrid<u8>) -> Option<usize> {
    let puzzle = TiltPuzzle::new(level, KINDS, sinks).unwrap();
    let blues = puzzle.start()[1].count_ones();
    let successors =
        |&board: &[u64; 2]| puzzle.successors(board).filter(|[_, blue]| blue.count_ones() == blues);
    bfs(&puzzle.start(), successors, |&[green, _]| green == 0).map(|boards| boards.len())
}

/// Many small searches by `pathfinding`'s `bfs`. `on_masks` includes making its `TiltPuzzle`.
fn search<const N: usize>(marbles: usize) {
    let puzzles = puzzles::<N>(marbles, 200);
    let theirs = |puzzle: &Puzzle<N>| {
        let is_solved = |array: &Array<N>| has_no_green(array.as_flattened());
        bfs(&puzzle.array, array_successors, is_solved).map(|boards| boards.len())
    };
    let on_grids = |puzzle: &Puzzle<N>| {
        let play = |grid: &mut WalledGrid<u8>, direction| puzzle.tilt(grid, direction).leads_on();
        let is_solved = |grid: &WalledGrid<u8>| has_no_green(grid.as_grid().as_slice());
        bfs(&puzzle.grid, |grid| grid.successors_by(play), is_solved).map(|boards| boards.len())
    };
    assert!(puzzles.iter().all(|puzzle| on_grids(puzzle) == theirs(puzzle)));
    assert!(puzzles.iter().filter_map(theirs).count() >= 20);

    let rival = "the same search on arrays";
    let work = &format!("The fewest tilts for {marbles} marbles on {N}×{N}");
    if N * N <= 64 {
        let on_masks = |puzzle: &Puzzle<N>| fewest_tilts(&puzzle.level);
        assert!(puzzles.iter().all(|puzzle| on_masks(puzzle) == theirs(puzzle)));
        Race { work, rival, units: puzzles.len() }
            .run(|| each(&puzzles, theirs), || each(&puzzles, on_masks));
    }
    Race { work: &format!("{work}, on `WalledGrid`s"), rival, units: puzzles.len() }
        .run(|| each(&puzzles, theirs), || each(&puzzles, on_grids));
}

/// The rival for 8×8: a mask for each colour, with constant shifts.
struct Bitboards {
    walls: u64,
    holes: u64,
}

impl Bitboards {
    const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;
    const LAST_COLUMN: u64 = Self::FIRST_COLUMN << 7;

    fn mask(array: &Array<8>, value: u8) -> u64 {
        array.as_flattened().iter().rfold(0, |mask, &cell| mask << 1 | u64::from(cell == value))
    }

    fn successors(&self, board: [u64; 2]) -> impl Iterator<Item = [u64; 2]> + use<> {
        let up = self.tilt(board, |bits| bits >> 8, |bits| bits << 8);
        let right = self.tilt(board, |bits| bits << 1, |bits| bits >> 1 & !Self::LAST_COLUMN);
        let down = self.tilt(board, |bits| bits << 8, |bits| bits >> 8);
        let left = self.tilt(board, |bits| bits >> 1, |bits| bits << 1 & !Self::FIRST_COLUMN);
        [up, right, down, left].into_iter().flatten().filter(move |&next| next != board)
    }

    /// Steps every marble that has room at once, until none has. It stops as soon as a blue one falls.
    #[inline(always)]
    fn tilt(
        &self,
        [mut green, mut blue]: [u64; 2],
        forward: impl Fn(u64) -> u64,
        back: impl Fn(u64) -> u64,
    ) -> Option<[u64; 2]> {
        loop {
            let has_room = back(!(self.walls | green | blue));
            if (green | blue) & has_room == 0 {
                return Some([green, blue]);
            }
            green = (green & !has_room | forward(green & has_room)) & !self.holes;
            blue = blue & !has_room | forward(blue & has_room);
            if blue & self.holes != 0 {
                return None;
            }
        }
    }
}

/// Visits every board that a level can reach with no blue marble lost.
fn large_search() {
    const LEVEL: Array<8> = [
        *b"#.......",
        *b"B.G##...",
        *b".#......",
        *b"...GB...",
        *b".B.G..##",
        *b"..G..#..",
        *b".O..B#..",
        *b".#.....#",
    ];
    const BOARDS: usize = 223_273;

    let array = black_box(LEVEL);
    let on_arrays = || bfs_reach(array, array_successors).count();
    let on_bitboards = || {
        let walls = Bitboards::mask(&array, WALL);
        let holes = Bitboards::mask(&array, HOLE);
        let level = Bitboards { walls, holes };
        let start = KINDS.map(|kind| Bitboards::mask(&array, kind));
        bfs_reach(start, |&board| level.successors(board)).count()
    };
    let ours = || {
        let puzzle = TiltPuzzle::new(&walled(array), KINDS, sinks).unwrap();
        let blues = puzzle.start()[1].count_ones();
        let successors = |&board: &[u64; 2]| {
            puzzle.successors(board).filter(|[_, blue]| blue.count_ones() == blues)
        };
        bfs_reach(puzzle.start(), successors).count()
    };
    assert_eq!([on_arrays(), on_bitboards(), ours()], [BOARDS; 3]);
    let work = &format!("A search of {BOARDS} boards of 8×8, per board");
    Race { work, rival: "the same search on arrays", units: BOARDS }.run(on_arrays, ours);
    Race { work, rival: "the same search on bitboards", units: BOARDS }.run(on_bitboards, ours);
}
