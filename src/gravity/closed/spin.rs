//! A spin of any length.

use crate::{
    count::{Count, Steps},
    gravity::{
        closed::staircase::{self, PACKING},
        grid::Grid,
        laps,
        spin::{ROUND, Spin},
    },
};

impl<T: Clone + Eq + 'static> Grid<T> {
    /// The grid after `count` tilts in rotating order. The first is the spin's own direction, and
    /// a count of 0 changes nothing.
    ///
    /// The time is linear in the cells whatever the count, apart from dividing it by the lengths
    /// of the tiles' cycles. At most 16 bytes a cell are needed beyond the two grids.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::BigUint;
    /// use tumble::gravity::{Direction, Grid, Spin};
    ///
    /// let grid: Grid = "ab c\n d e".parse()?;
    /// let spin = Spin::clockwise(Direction::Up);
    /// assert_eq!(grid.spin(spin, 2), grid.tilt(Direction::Up).tilt(Direction::Right));
    ///
    /// let googol = BigUint::from(10u8).pow(100);
    /// assert_eq!(grid.spin(spin, googol).to_rows(), ["ab  ", "dec "]);
    /// # Ok::<(), tumble::ParseError>(())
    /// ```
    #[must_use]
    pub fn spin(&self, spin: Spin, count: impl Count) -> Self {
        self.spin_steps(spin, count.steps())
    }

    fn spin_steps(&self, spin: Spin, count: Steps<'_>) -> Self {
        // The fewest tilts that pack the grid and leave whole rounds to go.
        let lead = PACKING + (count.modulo(ROUND) + PACKING) % ROUND;
        match count {
            Steps::Small(count) if count <= lead => self.tilt_by_tilt(spin, count),
            _ => {
                let mut grid = self.tilt_by_tilt(spin, lead);
                let sources = staircase::round(&grid, spin, lead);
                laps::finish(grid.parts_mut().0, &sources, ROUND, lead, count);
                grid
            }
        }
    }

    pub(super) fn tilt_by_tilt(&self, spin: Spin, count: u64) -> Self {
        let mut grid = self.clone();
        for done in 0..count {
            grid.settle(spin.after(done));
        }
        grid
    }
}
