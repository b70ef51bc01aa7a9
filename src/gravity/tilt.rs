//! One tilt: the choice of a kernel, and the two scalar kernels.
//!
//! To *settle* a grid is to tilt it in place, without asking whether anything moves. To *pack* a
//! line is to do the same to that line alone.

#[cfg(feature = "simd")]
mod vector;

use alloc::vec::Vec;
use core::hint::select_unpredictable;
use core::{array, mem};

use crate::gravity::cell_type::{FEW_CELLS, is_cheap};
use crate::gravity::direction::Direction;
use crate::gravity::grid::Grid;
#[cfg(feature = "simd")]
use crate::simd;

impl<T: Clone + Eq + 'static> Grid<T> {
    /// The grid after every tile has slid as far as it goes.
    ///
    /// Grids of `u8` and of `char` use vector instructions, and bytes are the fastest.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::gravity::{Direction, Grid};
    ///
    /// let grid: Grid = "ab c\n d e".parse()?;
    /// assert_eq!(grid.tilt(Direction::Left).to_rows(), ["abc ", "de  "]);
    /// assert_eq!(grid.tilt(Direction::Down).to_rows(), [" b c", "ad e"]);
    /// # Ok::<(), tumble::ParseError>(())
    /// ```
    #[must_use]
    pub fn tilt(&self, direction: Direction) -> Self {
        #[cfg(feature = "simd")]
        if let Some(level) = simd::level()
            && let Some(tilted) = vector::try_tilt(level, self, direction)
        {
            return tilted;
        }
        let mut tilted = self.clone();
        tilted.settle(direction);
        tilted
    }

    /// [`tilt`](Self::tilt) in place. Says whether any tile moved. On a grid of up to 256 cells it
    /// allocates nothing.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::gravity::{Direction, Grid};
    ///
    /// let mut grid: Grid = "a b".parse()?;
    /// assert!(grid.tilt_in_place(Direction::Left));
    /// assert!(!grid.tilt_in_place(Direction::Left));
    /// # Ok::<(), tumble::ParseError>(())
    /// ```
    pub fn tilt_in_place(&mut self, direction: Direction) -> bool {
        let moves = can_move(self, |_| false, direction);
        if moves {
            self.settle(direction);
        }
        moves
    }

    /// Settles the grid with the fastest kernel that takes it.
    pub(super) fn settle(&mut self, direction: Direction) {
        if self.as_slice().len() <= FEW_CELLS || !is_cheap::<T>() {
            return settle_plain(self, |_| false, direction);
        }
        #[cfg(feature = "simd")]
        if simd::level().is_some_and(|level| vector::try_settle(level, self, direction)) {
            return;
        }
        settle_by_copying(self, direction);
    }
}

/// Tilts a grid with a wall at each offset that `is_wall` picks. Says whether any tile moved.
pub(super) fn tilt_among_walls<T: Clone + Eq>(
    grid: &mut Grid<T>,
    is_wall: impl Fn(usize) -> bool + Copy,
    direction: Direction,
) -> bool {
    let moves = can_move(grid, is_wall, direction);
    if moves {
        settle_plain(grid, is_wall, direction);
    }
    moves
}

/// Whether some tile has an empty cell directly ahead of it.
fn can_move<T: Eq>(grid: &Grid<T>, is_wall: impl Fn(usize) -> bool, direction: Direction) -> bool {
    let cells = grid.as_slice();
    let empty = grid.empty();
    // Neighbours are taken in the order of memory, whatever the direction: within each row for a
    // horizontal tilt, and across the whole list of cells for a vertical one.
    let stride = if direction.is_vertical() { grid.width() } else { 1 };
    let span = if direction.is_vertical() { cells.len() } else { grid.width() };
    for start in (0..cells.len()).step_by(span.max(1)) {
        for earlier in start..start + span - stride {
            let later = earlier + stride;
            let from = if direction.is_toward_start() { later } else { earlier };
            let to = if direction.is_toward_start() { earlier } else { later };
            if cells[from] != *empty && cells[to] == *empty && !is_wall(from) && !is_wall(to) {
                return true;
            }
        }
    }
    false
}

/// The kernel for any tile, with or without walls. It never allocates.
fn settle_plain<T: Clone + Eq>(
    grid: &mut Grid<T>,
    is_wall: impl Fn(usize) -> bool,
    direction: Direction,
) {
    /// Columns that advance together, so that a tilt uses the cache lines it loads.
    const STRIP: usize = 16;

    let lines = grid.lines(direction);
    let (cells, empty) = grid.parts_mut();
    // Takes a cell to the first free offset of its line, and gives the next. No branch depends on
    // the cell: a wall moves onto itself, and an empty cell onto another.
    let mut slide = |from: usize, free: usize| {
        let is_wall = is_wall(from);
        let is_filled = cells[from] != *empty;
        let to = select_unpredictable(is_wall, from, free);
        if is_cheap::<T>() {
            cells[to] = mem::replace(&mut cells[from], empty.clone());
        } else {
            cells.swap(from, to);
        }
        select_unpredictable(is_wall | is_filled, lines.behind(to), to)
    };
    if direction.is_vertical() {
        for first in (0..lines.count()).step_by(STRIP) {
            let mut free: [_; STRIP] = array::from_fn(|line| lines.offset(first + line, 0));
            let free = &mut free[..STRIP.min(lines.count() - first)];
            for depth in 0..lines.len() {
                for (from, free) in (lines.offset(first, depth)..).zip(&mut *free) {
                    *free = slide(from, *free);
                }
            }
        }
    } else {
        for line in 0..lines.count() {
            let mut free = lines.offset(line, 0);
            for depth in 0..lines.len() {
                free = slide(lines.offset(line, depth), free);
            }
        }
    }
}

/// The kernel for tiles that are cheap to copy.
///
/// Every cell is copied to the first free cell of its line, which advances only after a tile. So no
/// branch depends on a cell.
fn settle_by_copying<T: Clone + Eq>(grid: &mut Grid<T>, direction: Direction) {
    let width = grid.width();
    let (cells, empty) = grid.parts_mut();
    let rows = cells.chunks_exact_mut(width);
    match direction {
        Direction::Left => rows.for_each(|row| pack_left(row, empty.clone())),
        Direction::Right => rows.for_each(|row| pack_right(row, empty.clone())),
        Direction::Up | Direction::Down => pack_columns(cells, width, empty.clone(), direction),
    }
}

fn pack_left<T: Clone + Eq>(row: &mut [T], empty: T) {
    let mut free = 0;
    for column in 0..row.len() {
        let cell = row[column].clone();
        let is_tile = cell != empty;
        row[free] = cell;
        free += usize::from(is_tile);
    }
    row[free..].fill(empty);
}

fn pack_right<T: Clone + Eq>(row: &mut [T], empty: T) {
    let mut taken = row.len();
    for column in (0..row.len()).rev() {
        let cell = row[column].clone();
        let is_tile = cell != empty;
        row[taken - 1] = cell;
        taken -= usize::from(is_tile);
    }
    row[..taken].fill(empty);
}

fn pack_columns<T: Clone + Eq>(cells: &mut [T], width: usize, empty: T, direction: Direction) {
    /// Columns that are tilted together. They are gathered in scratch space, because rows that lie
    /// a power of two apart would evict one another from the cache.
    const STRIP: usize = 128;

    let height = cells.len() / width;
    let row_at = |depth| if direction.is_toward_start() { depth } else { height - 1 - depth };
    let mut scratch = Vec::new();
    for left in (0..width).step_by(STRIP) {
        let strip = STRIP.min(width - left);
        scratch.clear();
        scratch.resize(strip * height, empty.clone());
        let mut free: [u32; STRIP] = array::from_fn(|column| column as u32);
        for depth in 0..height {
            let row = &cells[row_at(depth) * width + left..][..strip];
            for (cell, &free) in row.iter().zip(&free) {
                scratch[free as usize] = cell.clone();
            }
            // A loop of its own, which the compiler vectorises.
            for (cell, free) in row.iter().zip(&mut free) {
                *free += u32::from(*cell != empty) * strip as u32;
            }
        }
        for (depth, packed) in scratch.chunks_exact(strip).enumerate() {
            cells[row_at(depth) * width + left..][..strip].clone_from_slice(packed);
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::StdRng;
    use rand::{RngExt, SeedableRng};

    use super::*;

    /// Grids with sides on and around every block size, from nearly empty to nearly full.
    fn samples() -> Vec<Grid<u8>> {
        const SIDES: [usize; 12] = [1, 7, 8, 15, 16, 17, 33, 63, 64, 65, 128, 150];
        let mut random = StdRng::seed_from_u64(1);
        let mut grids = Vec::new();
        for width in SIDES {
            for height in SIDES {
                let empty = random.random();
                let density = random.random();
                let mut cells = Vec::new();
                for _ in 0..width * height {
                    cells.push(if random.random_bool(density) { random.random() } else { empty });
                }
                grids.push(Grid::from_vec(width, cells, empty).unwrap());
            }
        }
        grids
    }

    /// Runs a kernel on every sample, and gives the number of tilts that it agreed to make.
    fn check_against_plain<T: Clone + Eq>(
        cell: impl Fn(u8) -> T,
        kernel: impl Fn(&mut Grid<T>, Direction) -> bool,
    ) -> usize {
        let mut made = 0;
        for bytes in samples() {
            let grid = bytes.map(|&byte| cell(byte));
            for direction in Direction::ALL {
                let mut expected = grid.clone();
                let mut found = grid.clone();
                if kernel(&mut found, direction) {
                    settle_plain(&mut expected, |_| false, direction);
                    made += 1;
                }
                assert!(found == expected, "{}×{} {direction}", grid.width(), grid.height());
            }
        }
        made
    }

    #[test]
    fn the_copying_kernel_matches_its_plain_twin() {
        check_against_plain(u16::from, |grid, direction| {
            settle_by_copying(grid, direction);
            true
        });
    }

    #[cfg(feature = "simd")]
    #[test]
    fn the_vector_kernels_match_their_plain_twin_at_every_level() {
        // Of the twelve sides, eight hold a vector.
        let along_rows = 2 * 8 * 12;
        let along_columns = 2 * 8 * 8;
        // 16×16 is too small to be narrowed.
        let narrowed = along_columns - 2;
        let wide = |byte| char::from_u32(u32::from(byte) << 12 | 0x100).unwrap();
        for level in simd::all_levels() {
            let bytes = |grid: &mut Grid<u8>, direction| vector::try_settle(level, grid, direction);
            let chars = |grid: &mut Grid, direction| vector::try_settle(level, grid, direction);
            assert_eq!(check_against_plain(|byte| byte, bytes), along_rows + along_columns);
            assert_eq!(check_against_plain(char::from, chars), along_rows + narrowed);
            assert_eq!(check_against_plain(wide, chars), along_rows);

            let into_new = |grid: &mut Grid, direction| {
                vector::try_tilt(level, grid, direction).map(|tilted| *grid = tilted).is_some()
            };
            assert_eq!(check_against_plain(wide, into_new), along_rows);
            assert_eq!(check_against_plain(char::from, into_new), along_rows + narrowed);
        }
    }
}
