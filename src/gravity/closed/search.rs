//! The tilts that turn one grid into another.

use alloc::vec::Vec;

use num_bigint::BigUint;

use crate::gravity::closed::congruence::Congruences;
use crate::gravity::closed::necklace::Necklace;
use crate::gravity::closed::round::Round;
use crate::gravity::closed::staircase::PACKING;
use crate::gravity::grid::Grid;
use crate::gravity::narrow::narrow;
use crate::gravity::spin::{ROUND, Spin};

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
        self.shortest(target, &[spin]).map(|(_, count)| count)
    }

    /// The first of `spins` that gives `target` with the least count.
    fn shortest(&self, target: &Self, spins: &[Spin]) -> Option<(Spin, BigUint)> {
        match narrow(self).and_then(|start| Some((start, narrow(target)?))) {
            Some((start, target)) => start.shortest_from(&target, spins),
            None => self.clone().shortest_from(target, spins),
        }
    }

    /// Every spin works in the same buffers, since a large new one is slow to fill.
    fn shortest_from(mut self, target: &Self, spins: &[Spin]) -> Option<(Spin, BigUint)> {
        let start = (spins.len() > 1).then(|| self.clone());
        let mut tiles = [Vec::new(), Vec::new()];
        let routes = spins.iter().enumerate().filter_map(|(index, &spin)| {
            if let Some(start) = start.as_ref().filter(|_| index > 0) {
                self.clone_from(start);
            }
            Some((spin, self.least_count(target, spin, &mut tiles)?))
        });
        routes.min_by(|(_, count), (_, other)| count.cmp(other))
    }

    /// Leaves this grid tilted.
    fn least_count(
        &mut self,
        target: &Self,
        spin: Spin,
        tiles: &mut [Vec<T>; 2],
    ) -> Option<BigUint> {
        let mut least: Option<BigUint> = None;
        // Every later grid is a whole number of rounds after one of the last four of these.
        for done in 0..PACKING + ROUND {
            if let Some(before) = done.checked_sub(1) {
                self.settle(spin.after(before));
            }
            if self == target {
                return Some(done.into());
            }
            if done >= PACKING && self.has_outline_of(target) {
                let count =
                    self.rounds_to(target, spin, done, tiles).map(|rounds| rounds * ROUND + done);
                least = least.into_iter().chain(count).min();
            }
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
        self.shortest(target, &Spin::ALL)
    }

    /// Whether two grids differ only in which tile is where.
    fn has_outline_of(&self, other: &Self) -> bool {
        let empty = self.empty();
        let mut pairs = self.as_slice().iter().zip(other.as_slice());
        (self.width(), self.height(), empty) == (other.width(), other.height(), other.empty())
            && pairs.all(|(ours, theirs)| (ours == empty) == (theirs == empty))
    }

    /// The fewest rounds from this staircase, which `done` tilts made, to one of the same outline.
    fn rounds_to(
        &self,
        target: &Self,
        spin: Spin,
        done: u64,
        [ours, theirs]: &mut [Vec<T>; 2],
    ) -> Option<BigUint> {
        let round = Round::new(self, spin, done);
        round.lay_out_into(self.as_slice(), ours);
        round.lay_out_into(target.as_slice(), theirs);
        if ours[round.moving()..] != theirs[round.moving()..] {
            return None;
        }
        // A shift to the right is one to the left from the other side.
        let (from, to) = if round.is_forward() { (theirs, ours) } else { (ours, theirs) };
        let mut rounds = Congruences::default();
        for cycle in round.cycles() {
            let wanted = Necklace::new(&to[cycle.clone()]);
            rounds.require(wanted.shift_from(&from[cycle])?, wanted.period())?;
        }
        rounds.least_solution()
    }
}
