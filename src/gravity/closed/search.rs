//! The tilts that turn one grid into another.

use num_bigint::BigUint;

use crate::{
    gravity::{
        closed::{
            congruence::Congruences,
            necklace::Necklace,
            staircase::{self, PACKING},
        },
        grid::Grid,
        spin::{ROUND, Spin},
    },
    permutation::cycles::Cycles,
};

impl<T: Clone + Eq + 'static> Grid<T> {
    /// The least count for which [`spin`](Self::spin) gives `target`, if there is one.
    ///
    /// The time is linear in the cells, apart from arithmetic on the count.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::BigUint;
    /// use tumble::gravity::{Direction, Grid, Spin};
    ///
    /// let grid: Grid = "ab\nc".parse()?;
    /// let spin = Spin::clockwise(Direction::Up);
    /// assert_eq!(grid.steps_to(&grid.spin(spin, 1_000_006), spin), Some(BigUint::from(10u8)));
    /// assert_eq!(grid.steps_to(&"ba\nc".parse()?, spin), None);
    /// # Ok::<(), tumble::ParseError>(())
    /// ```
    #[must_use]
    pub fn steps_to(&self, target: &Self, spin: Spin) -> Option<BigUint> {
        let mut grid = self.clone();
        let mut least: Option<BigUint> = None;
        // Every later grid is a whole number of rounds after one of the last four of these.
        for done in 0..PACKING + ROUND {
            if grid == *target {
                return Some(done.into());
            }
            if done >= PACKING && grid.has_outline_of(target) {
                let count = grid.rounds_to(target, spin, done).map(|rounds| rounds * ROUND + done);
                least = least.into_iter().chain(count).min();
            }
            grid.settle(spin.after(done));
        }
        least
    }

    /// A shortest way to turn this grid into `target` by any tilts at all, if there is one.
    ///
    /// A shortest sequence always goes in rotating order, so the answer is a spin and a count, to
    /// be replayed with [`spin`](Self::spin). Of equally short ones it is the first in
    /// [`Spin::ALL`]. The time is that of [`steps_to`](Self::steps_to) for each of the eight.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::gravity::Grid;
    ///
    /// let grid: Grid = " r  \nrgyb\n b  \n yr ".parse()?;
    /// let target = grid.apply(&"LDDRLRU".parse()?);
    /// let (spin, count) = grid.route_to(&target).expect("tilts led there");
    /// assert_eq!(format!("{count} tilts of {spin}"), "4 tilts of LDRU");
    /// assert_eq!(grid.spin(spin, count), target);
    ///
    /// assert_eq!("d e".parse::<Grid>()?.route_to(&" ed".parse()?), None);
    /// # Ok::<(), tumble::ParseError>(())
    /// ```
    #[must_use]
    pub fn route_to(&self, target: &Self) -> Option<(Spin, BigUint)> {
        let routes =
            Spin::ALL.into_iter().filter_map(|spin| Some((spin, self.steps_to(target, spin)?)));
        routes.min_by(|(_, count), (_, other)| count.cmp(other))
    }

    /// Whether two grids differ only in which tile is where.
    fn has_outline_of(&self, other: &Self) -> bool {
        let empty = self.empty();
        let mut pairs = self.as_slice().iter().zip(other.as_slice());
        (self.width(), self.height(), empty) == (other.width(), other.height(), other.empty())
            && pairs.all(|(ours, theirs)| (ours == empty) == (theirs == empty))
    }

    /// The fewest rounds from this staircase, which `done` tilts made, to one of the same outline.
    fn rounds_to(&self, target: &Self, spin: Spin, done: u64) -> Option<BigUint> {
        let sources = staircase::round(self, spin, done);
        let mut rounds = Congruences::default();
        let mut cycles = Cycles::new(&sources);
        while let Some(cycle) = cycles.next_cycle() {
            if target.as_slice()[cycle[0] as usize] != *target.empty() {
                let wanted = Necklace::new(target.as_slice(), cycle);
                rounds.require(wanted.shift_from(self.as_slice())?, wanted.period())?;
            }
        }
        rounds.least_solution()
    }
}
