//! A spin of any length.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use crate::count::{Count, Steps};
use crate::gravity::cheap::is_cheap;
use crate::gravity::closed::round::Round;
use crate::gravity::closed::staircase::PACKING;
use crate::gravity::grid::Grid;
use crate::gravity::narrow::{narrow, widen, widen_into};
use crate::gravity::spin::{ROUND, Spin};
use crate::permutation::cycles::rearrange;

impl<T: Clone + Eq + 'static> Grid<T> {
    /// The grid after `count` tilts in rotating order. The first is the spin's own direction, and
    /// a count of 0 changes nothing.
    ///
    /// The time is linear in the cells whatever the count, apart from dividing it by the lengths
    /// of the tiles' cycles. At most 16 bytes a cell are needed beyond the two grids.
    /// [`spin_in_place`](Self::spin_in_place) makes no second grid.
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
        match narrow(self) {
            Some(mut bytes) => {
                bytes.spin_steps(spin, count.steps());
                widen(&bytes)
            }
            None => {
                let mut grid = self.clone();
                grid.spin_steps(spin, count.steps());
                grid
            }
        }
    }

    /// [`spin`](Self::spin) in place. For a large grid it is the faster, since a new grid takes fresh
    /// memory, which the system must first clear.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::gravity::{Direction, Grid, Spin};
    ///
    /// let mut grid: Grid = "ab c\n d e".parse()?;
    /// grid.spin_in_place(Spin::clockwise(Direction::Up), 10u64.pow(18));
    /// assert_eq!(grid.to_rows(), ["ab  ", "dec "]);
    /// # Ok::<(), tumble::ParseError>(())
    /// ```
    pub fn spin_in_place(&mut self, spin: Spin, count: impl Count) {
        match narrow(self) {
            Some(mut bytes) => {
                bytes.spin_steps(spin, count.steps());
                widen_into(&bytes, self);
            }
            None => self.spin_steps(spin, count.steps()),
        }
    }

    fn spin_steps(&mut self, spin: Spin, count: Steps<'_>) {
        // The fewest tilts that pack the grid and leave whole rounds to go.
        let lead = PACKING + (count.modulo(ROUND) + PACKING) % ROUND;
        if let Steps::Small(count) = count
            && count <= lead
        {
            return self.tilt_by_tilt(spin, count);
        }
        self.tilt_by_tilt(spin, lead);
        let round = Round::new(self, spin, lead);
        let cells = self.parts_mut().0;
        if is_cheap::<T>() {
            repeat(&round, cells, lead, count);
        } else {
            let mut sources: Vec<u32> = (0..cells.len() as u32).collect();
            repeat(&round, &mut sources, lead, count);
            rearrange(&mut sources, cells);
        }
    }

    pub(super) fn tilt_by_tilt(&mut self, spin: Spin, count: u64) {
        for done in 0..count {
            self.settle(spin.after(done));
        }
    }
}

/// Takes `cells` from `done` tilts on to `count`, which must be whole rounds later.
fn repeat<T: Clone>(round: &Round, cells: &mut [T], done: u64, count: Steps<'_>) {
    // There are under √(2n) different lengths, so a long count is divided that often at most.
    let mut shifts = BTreeMap::new();
    let mut tiles = round.lay_out(cells);
    for cycle in round.cycles() {
        let tilts = cycle.len() as u64 * ROUND;
        let divide = || ((count.modulo(tilts) + tilts - done) % tilts / ROUND) as usize;
        let shift = *shifts.entry(tilts).or_insert_with(divide);
        if round.is_forward() {
            tiles[cycle].rotate_right(shift);
        } else {
            tiles[cycle].rotate_left(shift);
        }
    }
    round.put_back(&tiles, cells);
}
