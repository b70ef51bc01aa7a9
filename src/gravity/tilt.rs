//! One tilt, and the choice of the kernel that makes it.

mod copying;
pub(super) mod plain;
#[cfg(feature = "simd")]
mod vector;

use crate::gravity::cheap::{FEW_CELLS, is_cheap};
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
        if let Some(tilted) =
            simd::level().and_then(|level| vector::try_tilt(level, self, direction))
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
        let moves = plain::has_room(self, |_| false, direction);
        if moves {
            self.settle(direction);
        }
        moves
    }

    pub(super) fn settle(&mut self, direction: Direction) {
        if self.as_slice().len() <= FEW_CELLS || !is_cheap::<T>() {
            return plain::settle(self, |_| false, direction);
        }
        #[cfg(feature = "simd")]
        if simd::level().is_some_and(|level| vector::try_settle(level, self, direction)) {
            return;
        }
        copying::settle(self, direction);
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use rand::rngs::StdRng;
    use rand::{RngExt, SeedableRng};

    use super::*;

    /// Grids with sides on and around every block size, from nearly empty to nearly full.
    fn samples() -> impl Iterator<Item = Grid<u8>> {
        const SIDES: [usize; 12] = [1, 7, 8, 15, 16, 17, 33, 63, 64, 65, 128, 150];
        let mut random = StdRng::seed_from_u64(1);
        SIDES.into_iter().flat_map(|width| SIDES.map(|height| (width, height))).map(
            move |(width, height)| {
                let (empty, density) = (random.random(), random.random());
                let cell = |_| if random.random_bool(density) { random.random() } else { empty };
                let cells: Vec<u8> = (0..width * height).map(cell).collect();
                Grid::from_vec(width, cells, empty).unwrap()
            },
        )
    }

    /// Runs a kernel on every sample, and gives the number of tilts that it agreed to make.
    fn check_against_plain<T: Clone + Eq>(
        cell: impl Fn(u8) -> T,
        kernel: impl Fn(&mut Grid<T>, Direction) -> bool,
    ) -> usize {
        let mut made = 0;
        for bytes in samples() {
            let cells = bytes.as_slice().iter().map(|&byte| cell(byte)).collect();
            let grid = Grid::from_vec(bytes.width(), cells, cell(*bytes.empty())).unwrap();
            for direction in Direction::ALL {
                let (mut expected, mut found) = (grid.clone(), grid.clone());
                if kernel(&mut found, direction) {
                    plain::settle(&mut expected, |_| false, direction);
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
            copying::settle(grid, direction);
            true
        });
    }

    #[cfg(feature = "simd")]
    #[test]
    fn the_vector_kernels_match_their_plain_twin_at_every_level() {
        // Of the twelve sides, eight hold a vector.
        let (along_rows, along_columns) = (2 * 8 * 12, 2 * 8 * 8);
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
