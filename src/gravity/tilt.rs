//! One tilt, and the choice of the kernel that makes it.

#[cfg(feature = "simd")]
mod bytes;
pub(super) mod plain;
mod small;

use core::mem;

use super::{Direction, Grid};

/// Below this many cells, a faster kernel would not repay its scratch space.
const FEW_CELLS: usize = 256;

impl<T: Clone + Eq + 'static> Grid<T> {
    /// The grid after every tile has slid as far as it goes.
    ///
    /// Grids of `u8`, and of `char`s up to U+00FF, use vector instructions.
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
        let mut tilted = self.clone();
        tilted.settle(direction);
        tilted
    }

    /// [`tilt`](Self::tilt) in place. Says whether any tile moved.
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

    fn settle(&mut self, direction: Direction) {
        let is_small_value = size_of::<T>() <= size_of::<u64>() && !mem::needs_drop::<T>();
        if self.as_slice().len() < FEW_CELLS || !is_small_value {
            return plain::settle(self, |_| false, direction);
        }
        #[cfg(feature = "simd")]
        if bytes::try_settle(self, direction) {
            return;
        }
        small::settle(self, direction);
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use rand::{RngExt, SeedableRng, rngs::StdRng};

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
                Grid::from_vec(width, empty, cells).unwrap()
            },
        )
    }

    fn assert_matches_plain(kernel: impl Fn(&mut Grid<u8>, Direction)) {
        for grid in samples() {
            for direction in Direction::ALL {
                let (mut expected, mut found) = (grid.clone(), grid.clone());
                plain::settle(&mut expected, |_| false, direction);
                kernel(&mut found, direction);
                assert!(found == expected, "{}×{} {direction}", grid.width(), grid.height());
            }
        }
    }

    #[test]
    fn the_kernel_for_small_values_matches_its_plain_twin() {
        assert_matches_plain(small::settle);
    }

    #[cfg(feature = "simd")]
    #[test]
    fn the_vector_kernel_matches_its_plain_twin_at_every_level() {
        for level in crate::simd::all_levels() {
            assert_matches_plain(|grid, direction| {
                let width = grid.width();
                if bytes::suits(grid, direction) {
                    let (cells, &empty) = grid.parts_mut();
                    bytes::settle(level, cells, width, empty, direction);
                } else {
                    grid.settle(direction);
                }
            });
        }
    }
}
