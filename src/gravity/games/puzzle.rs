//! Tilt puzzles on bitboards.

use core::array;

use crate::gravity::direction::Direction;
use crate::gravity::error::GridError;
use crate::gravity::games::successors::Successors;
use crate::gravity::grid::Grid;
use crate::gravity::walled::WalledGrid;

/// A tilt puzzle with walls, holes and a few kinds of tile, made ready for a search.
///
/// The puzzle keeps all that never moves. A *board* is then only an array of masks, one for each
/// kind of tile, with a bit for each cell: 16 bytes for two kinds. It is `Copy`, `Eq` and `Hash`,
/// and no tilt allocates. The cell at `(row, column)` is bit `row * width + column`.
///
/// A level has at most 64 cells. For more cells or other rules, use [`WalledGrid::tilt_with`].
///
/// # Examples
///
/// Red must fall into the hole, and blue must not:
///
/// ```
/// use pathfinding::prelude::bfs;
/// use tumble::gravity::{Reader, TiltPuzzle};
///
/// let level = Reader::new().with_empty('.').read("R.#\n..O\n.B#")?.with_walls(|cell| *cell == '#');
/// let puzzle = TiltPuzzle::new(&level, ['R', 'B'], |cell, _| *cell == 'O')?;
///
/// let moves = |&board: &[u64; 2]| puzzle.successors(board).filter(|&[_, blue]| blue != 0);
/// let boards = bfs(&puzzle.start(), moves, |&[red, _]| red == 0).expect("a solution");
/// assert_eq!(boards.len() - 1, 3);
/// assert_eq!(puzzle.to_grid(boards[3]).to_string(), "..#\n..O\n.B#");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[doc(alias = "bitboard")]
pub struct TiltPuzzle<T, const KINDS: usize> {
    /// The level with its tiles taken off.
    bare: WalledGrid<T>,
    kinds: [T; KINDS],
    start: [u64; KINDS],
    /// For each kind, the cells in which it can stand: neither walls nor holes that take it.
    floors: [u64; KINDS],
    /// For each direction, the cells from which a step meets neither a wall nor the edge.
    exits: [u64; 4],
}

impl<T: Clone + Eq, const KINDS: usize> TiltPuzzle<T, KINDS> {
    /// The puzzle of a level with up to 64 cells. `kinds` are the values of its tiles, in the order
    /// of a board's masks.
    ///
    /// `sinks` gets the value of any other cell that is neither empty nor a wall, and a kind. It
    /// says whether that cell is a hole into which that kind falls. Holes stay open, and other kinds
    /// slide over them. With no holes, pass `|_, _| false`.
    ///
    /// # Errors
    ///
    /// If the level is too large, if a cell is none of these things, or if a kind is listed twice or
    /// is the empty value.
    ///
    /// # Examples
    ///
    /// Each marble has a hole of its own:
    ///
    /// ```
    /// use tumble::gravity::{Direction, Grid, TiltPuzzle};
    ///
    /// let level = " a AB".parse::<Grid>()?.with_walls(|_| false);
    /// let puzzle = TiltPuzzle::new(&level, ['A', 'B'], |cell, kind| *cell == kind.to_ascii_lowercase())?;
    /// let board = puzzle.tilt(puzzle.start(), Direction::Left);
    /// assert_eq!(puzzle.to_grid(board).to_string(), "Ba   ");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(
        level: &WalledGrid<T>,
        kinds: [T; KINDS],
        mut sinks: impl FnMut(&T, &T) -> bool,
    ) -> Result<Self, GridError> {
        let grid = level.as_grid();
        check(grid, &kinds)?;
        let mut bare = level.clone();
        let mut start = [0; KINDS];
        let mut holes = [0_u64; KINDS];
        let mut open = 0;
        for (offset, cell) in grid.as_slice().iter().enumerate() {
            if level.walls().at(offset) {
                continue;
            }
            let bit = 1 << offset;
            open |= bit;
            if cell == grid.empty() {
                continue;
            }
            let position = grid.position(offset);
            if let Some(kind) = kinds.iter().position(|kind| kind == cell) {
                start[kind] |= bit;
                bare[position].clone_from(grid.empty());
                continue;
            }
            let takes = kinds.each_ref().map(|kind| sinks(cell, kind));
            if !takes.contains(&true) {
                return Err(GridError::UnknownCell { position });
            }
            for kind in (0..KINDS).filter(|&kind| takes[kind]) {
                holes[kind] |= bit;
            }
        }
        let floors = holes.map(|holes| open & !holes);
        let mut puzzle = Self { bare, kinds, start, floors, exits: [0; 4] };
        puzzle.exits = Direction::ALL.map(|direction| puzzle.find_exits(open, direction));
        Ok(puzzle)
    }

    /// The `open` cells whose neighbour in this direction is open too.
    fn find_exits(&self, open: u64, direction: Direction) -> u64 {
        let lines = self.bare.as_grid().lines(direction);
        let mut exits = open & self.step(open, direction.opposite());
        for line in 0..lines.count() {
            exits &= !self.mask(lines.position(line, 0));
        }
        exits
    }

    /// The board that the level shows. Levels of one width number their cells alike, so the start
    /// of one puzzle can be the goal of another.
    #[must_use]
    pub const fn start(&self) -> [u64; KINDS] {
        self.start
    }

    /// The board after every tile has slid as far as it can, or has fallen into a hole.
    ///
    /// It drops any bit that is outside the level, on a wall, or on a hole that takes its kind.
    #[inline]
    #[must_use]
    pub fn tilt(&self, board: [u64; KINDS], direction: Direction) -> [u64; KINDS] {
        let mut board = array::from_fn(|kind| board[kind] & self.floors[kind]);
        // Every tile that has room takes one step, until none has.
        loop {
            let taken = board.iter().fold(0, |taken, &tiles| taken | tiles);
            let blocked = self.step(taken, direction.opposite());
            let moving = taken & self.exits[direction.index()] & !blocked;
            if moving == 0 {
                return board;
            }
            for (tiles, &floor) in board.iter_mut().zip(&self.floors) {
                let movers = *tiles & moving;
                *tiles = (*tiles ^ movers) | (self.step(movers, direction) & floor);
            }
        }
    }

    /// The board after each [`tilt`](Self::tilt) that changes it, clockwise from up.
    #[inline]
    pub fn successors(&self, board: [u64; KINDS]) -> Successors<[u64; KINDS]> {
        // Written out, so that each tilt is compiled for its direction.
        let [up, right, down, left] = Direction::ALL;
        let boards = [
            self.tilt(board, up),
            self.tilt(board, right),
            self.tilt(board, down),
            self.tilt(board, left),
        ];
        Successors::new(boards.map(|next| (next != board).then_some(next)))
    }

    /// The mask of the one cell at `(row, column)`, for a goal to test. It is 0 outside the level.
    #[must_use]
    pub fn mask(&self, position: (usize, usize)) -> u64 {
        self.bare.as_grid().offset(position).map_or(0, |offset| 1 << offset)
    }

    /// The level with this board's tiles on it. A tile hides a hole that does not take it.
    ///
    /// It drops the bits that [`tilt`](Self::tilt) drops. Where masks overlap, the last kind shows.
    #[must_use]
    pub fn to_grid(&self, board: [u64; KINDS]) -> WalledGrid<T> {
        let mut level = self.bare.clone();
        let (grid, _) = level.parts_mut();
        for (offset, cell) in grid.cells_mut().iter_mut().enumerate() {
            for (kind, tile) in self.kinds.iter().enumerate() {
                if (board[kind] & self.floors[kind]) >> offset & 1 == 1 {
                    cell.clone_from(tile);
                }
            }
        }
        level
    }

    /// Moves each bit one cell. A bit at the edge lands anywhere, so `exits` must mask it.
    #[inline]
    fn step(&self, cells: u64, direction: Direction) -> u64 {
        let stride = if direction.is_vertical() { self.bare.as_grid().width() as u32 } else { 1 };
        if direction.is_toward_start() {
            cells.rotate_right(stride)
        } else {
            cells.rotate_left(stride)
        }
    }
}

fn check<T: Eq>(grid: &Grid<T>, kinds: &[T]) -> Result<(), GridError> {
    let max_cells = u64::BITS as usize;
    if grid.as_slice().len() > max_cells {
        let width = grid.width();
        let height = grid.height();
        return Err(GridError::TooLarge { width, height, max_cells });
    }
    for (index, kind) in kinds.iter().enumerate() {
        if kind == grid.empty() || kinds[..index].contains(kind) {
            return Err(GridError::RepeatedKind { index });
        }
    }
    Ok(())
}
