//! A slow model that shares no code with the crate, and boards to try it on.

use rand::RngExt;
use tumble::gravity::{Direction, Grid, Reader, Spin, WalledGrid};

pub(crate) const WALL: char = '#';

/// The next position in a direction, which may be far outside any grid.
pub(crate) fn ahead((row, column): (usize, usize), direction: Direction) -> (usize, usize) {
    match direction {
        Direction::Up => (row.wrapping_sub(1), column),
        Direction::Right => (row, column + 1),
        Direction::Down => (row + 1, column),
        Direction::Left => (row, column.wrapping_sub(1)),
    }
}

/// The positions line by line, and within a line from its leading edge.
pub(crate) fn in_tilt_order(grid: &Grid, direction: Direction) -> Vec<(usize, usize)> {
    let mut positions: Vec<_> = positions(grid).collect();
    positions.sort_by_key(|&(row, column)| match direction {
        Direction::Up => (column, row),
        Direction::Right => (row, usize::MAX - column),
        Direction::Down => (column, usize::MAX - row),
        Direction::Left => (row, column),
    });
    positions
}

/// Moves tiles one cell at a time until none can move.
pub(crate) fn tilt(grid: &Grid, direction: Direction) -> Grid {
    let (empty, mut grid) = (*grid.empty(), grid.clone());
    let mut is_settled = false;
    while !is_settled {
        is_settled = true;
        for from in positions(&grid) {
            let to = ahead(from, direction);
            if grid[from] != empty && grid[from] != WALL && grid.get(to) == Some(&empty) {
                (grid[to], grid[from]) = (grid[from], empty);
                is_settled = false;
            }
        }
    }
    grid
}

/// The grid after 0, 1, 2 and so on tilts of a spin.
pub(crate) fn history(grid: &Grid, spin: Spin) -> impl Iterator<Item = Grid> + use<> {
    let mut directions = spin.directions().into_iter().cycle();
    std::iter::successors(Some(grid.clone()), move |grid| Some(tilt(grid, directions.next()?)))
}

pub(crate) fn positions<T>(grid: &Grid<T>) -> impl Iterator<Item = (usize, usize)> + use<T> {
    let width = grid.width();
    (0..grid.height()).flat_map(move |row| (0..width).map(move |column| (row, column)))
}

/// A grid from text in which `/` ends a row and `.` is empty.
pub(crate) fn board(text: &str) -> Grid {
    Reader::new().with_empty('.').read_rows(text.split('/')).unwrap()
}

pub(crate) fn walled(grid: &Grid) -> WalledGrid {
    grid.with_walls(|&cell| cell == WALL)
}

/// Every grid of this size whose cells are among `values`. The first of them is empty.
pub(crate) fn all_boards(width: usize, height: usize, values: &[char]) -> Vec<Grid> {
    let cells = (width * height) as u32;
    let board = |number: usize| {
        let cell = |place| values[number / values.len().pow(place) % values.len()];
        Grid::from_vec(width, (0..cells).map(cell).collect(), values[0]).unwrap()
    };
    (0..values.len().pow(cells)).map(board).collect()
}

/// A grid in which no two tiles are alike.
pub(crate) fn labelled(
    random: &mut impl RngExt,
    size: (usize, usize),
    tiles: f64,
    walls: f64,
) -> Grid {
    let cell = |label| match (random.random_bool(walls), random.random_bool(tiles)) {
        (true, _) => WALL,
        (false, true) => label,
        (false, false) => '.',
    };
    Grid::from_vec(size.0, ('\u{10000}'..).take(size.0 * size.1).map(cell).collect(), '.').unwrap()
}

pub(crate) fn map<T>(grid: &Grid, convert: impl Fn(char) -> T) -> Grid<T> {
    let cells = grid.as_slice().iter().map(|&cell| convert(cell)).collect();
    Grid::from_vec(grid.width(), cells, convert(*grid.empty())).unwrap()
}
