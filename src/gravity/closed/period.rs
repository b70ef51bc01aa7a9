//! When a spin starts to repeat, and how often.

use num_bigint::BigUint;

use crate::gravity::closed::necklace::Necklace;
use crate::gravity::closed::round::Round;
use crate::gravity::closed::staircase::PACKING;
use crate::gravity::grid::Grid;
use crate::gravity::narrow::narrow;
use crate::gravity::spin::{ROUND, Spin};
use crate::permutation::cycles::least_common_multiple;

impl<T: Clone + Eq + 'static> Grid<T> {
    /// The least number of tilts after which a spin shows the same grids again, once its
    /// [`lead_in`](Self::lead_in) is over.
    ///
    /// Only grids are compared, not whose turn it is to tilt, and equal tiles are alike. So the
    /// period is 1 for a full or an empty grid, and a multiple of 4 for any other.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::BigUint;
    /// use tumble::gravity::{Direction, Grid, Spin};
    ///
    /// let spin = Spin::clockwise(Direction::Up);
    /// assert_eq!("ab\nc".parse::<Grid>()?.period(spin), BigUint::from(12u8));
    /// assert_eq!("aa\na".parse::<Grid>()?.period(spin), BigUint::from(4u8));
    /// # Ok::<(), tumble::ParseError>(())
    /// ```
    #[must_use]
    pub fn period(&self, spin: Spin) -> BigUint {
        if self.as_slice().iter().all(|cell| cell == self.empty())
            || !self.as_slice().contains(self.empty())
        {
            return BigUint::from(1u8);
        }
        match narrow(self) {
            Some(bytes) => bytes.period_in_rounds(spin) * ROUND,
            None => self.clone().period_in_rounds(spin) * ROUND,
        }
    }

    fn period_in_rounds(mut self, spin: Spin) -> BigUint {
        self.tilt_by_tilt(spin, PACKING);
        let round = Round::new(&self, spin, PACKING);
        let tiles = round.lay_out(self.as_slice());
        least_common_multiple(round.cycles().map(|cycle| Necklace::new(&tiles[cycle]).period()))
    }

    /// The least count from which a spin is periodic: 0, 1 or 2. From there on, each grid is the
    /// same as the one a [`period`](Self::period) later.
    ///
    /// A grid of the lead-in may still come again, at another point of the period.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::gravity::{Direction, Grid, Spin};
    ///
    /// let grid: Grid = "ab c\n d e".parse()?;
    /// let spin = Spin::clockwise(Direction::Up);
    /// let (lead_in, period) = (grid.lead_in(spin), grid.period(spin));
    /// assert_eq!(grid.spin(spin, period + lead_in), grid.spin(spin, lead_in));
    ///
    /// // This start is back after 13 tilts, but not after the period of 12.
    /// let grid: Grid = "ab\nc".parse()?;
    /// assert_eq!(grid.lead_in(spin), 1);
    /// assert!(grid.spin(spin, 13) == grid && grid.spin(spin, 12) != grid);
    /// # Ok::<(), tumble::ParseError>(())
    /// ```
    #[must_use]
    pub fn lead_in(&self, spin: Spin) -> u64 {
        // On a staircase a tilt is undone by its opposite, so the loop can be walked backward.
        let [first, second, ..] = spin.directions();
        let after_one = self.tilt(first);
        let one_before_packed = after_one.tilt(second).tilt(second.opposite());
        if one_before_packed != after_one {
            2
        } else if after_one.tilt(first.opposite()) != *self {
            1
        } else {
            0
        }
    }
}
