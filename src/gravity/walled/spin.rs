//! A long spin among walls.

use crate::budget::{Budget, Meter, OutOfBudget};
use crate::count::{Count, Steps};
use crate::gravity::spin::{ROUND, Spin};
use crate::gravity::walled::occupancy::Occupancy;
use crate::gravity::walled::plan::{Plan, Tiles, plan};
use crate::gravity::walled::{WalledGrid, laps};

const DEFAULT_BUDGET: Budget = Budget::steps(1 << 37);

impl<T: Clone + Eq + 'static> WalledGrid<T> {
    /// The grid after `count` tilts in rotating order, within a default budget.
    ///
    /// It tilts until the occupied cells repeat after whole rounds, and then raises the tiles'
    /// permutation to a power, so the count hardly matters. Parts of the board that never affect
    /// one another may each repeat at their own rate.
    ///
    /// At most 16 bytes a cell are needed beyond the two grids, or 24 if the grid is only two or
    /// three cells across. A board that has not repeated within 256 rounds may need 16 more.
    ///
    /// # Errors
    ///
    /// If neither the count nor a repeat is reached within the default budget. That is now
    /// 2<sup>37</sup> steps, or 34,000 rounds of a 1000×1000 grid, and may change between releases.
    /// [`spin_with_budget`](Self::spin_with_budget) takes another, and the error names one that
    /// is sure to serve, if 64 bits hold one.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::gravity::{Direction, Grid, Spin};
    ///
    /// let walled = "ab \n # \n  c".parse::<Grid>()?.with_walls(|cell| *cell == '#');
    /// let spin = Spin::counterclockwise(Direction::Up);
    /// assert_eq!(walled.spin(spin, 4_000_000_000)?.to_string(), "  b\n # \n ac");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn spin(&self, spin: Spin, count: impl Count) -> Result<Self, OutOfBudget> {
        self.spin_with_budget(spin, count, DEFAULT_BUDGET)
    }

    /// [`spin`](Self::spin) within a budget of your own. One step is one cell in one tilt, so the
    /// cells times the count are always enough. Following groups of tiles on their own is charged
    /// too, and is only chosen if the budget covers it.
    ///
    /// # Errors
    ///
    /// If neither the count nor a repeat is reached within the budget.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::Budget;
    /// use tumble::gravity::{Direction, Grid, Spin};
    ///
    /// let walled = "ab \n # \n  c".parse::<Grid>()?.with_walls(|cell| *cell == '#');
    /// let spin = Spin::clockwise(Direction::Up);
    /// assert!(walled.spin_with_budget(spin, u64::MAX, Budget::steps(1000)).is_ok());
    /// assert!(walled.spin_with_budget(spin, u64::MAX, Budget::steps(10)).is_err());
    /// # Ok::<(), tumble::ParseError>(())
    /// ```
    pub fn spin_with_budget(
        &self,
        spin: Spin,
        count: impl Count,
        budget: Budget,
    ) -> Result<Self, OutOfBudget> {
        let count = count.steps();
        let enough = match count {
            Steps::Small(count) => count.checked_mul(self.walls.len() as u64),
            _ => None,
        };
        self.spin_steps(spin, count, Meter::new(budget)).map_err(|error| error.in_spin(enough))
    }

    fn spin_steps(&self, spin: Spin, count: Steps<'_>, meter: Meter) -> Result<Self, OutOfBudget> {
        if self.grid.width().min(self.grid.height()) <= 1 {
            return self.spin_line(spin, count, meter);
        }
        let mut occupancy = Occupancy::new(self, spin);
        let (cells, empty) = (self.grid.as_slice(), self.grid.empty());
        let is_tile = |&(cell, &is_wall): &(&T, &bool)| !is_wall & (cell != empty);
        let mut tiles = cells.iter().zip(self.walls.iter()).filter(is_tile).map(|(tile, _)| tile);
        let first = tiles.next().unwrap_or(empty);
        Ok(if tiles.all(|tile| tile == first) {
            let plan = plan(self, &mut occupancy, Tiles::Alike, count, meter)?;
            self.place_alike(first, occupancy, plan, count)
        } else {
            let plan = plan(self, &mut occupancy, Tiles::Labelled, count, meter)?;
            self.follow_labels(occupancy, plan, count)
        })
    }

    /// A single row or column forgets all but the last tilt along it.
    fn spin_line(
        &self,
        spin: Spin,
        count: Steps<'_>,
        mut meter: Meter,
    ) -> Result<Self, OutOfBudget> {
        let count = match count {
            Steps::Small(count) if count < ROUND => count,
            _ => ROUND + count.modulo(ROUND),
        };
        meter.spend(count * self.walls.len() as u64)?;
        let mut walled = self.clone();
        walled.tilt_by_tilt(spin, count);
        Ok(walled)
    }

    /// Puts a copy of `tile` in each cell that is occupied in the end.
    fn place_alike(&self, tile: &T, occupancy: Occupancy, plan: Plan, count: Steps<'_>) -> Self {
        let (mut walled, spin) = (self.clone(), occupancy.spin());
        let (cells, empty) = walled.grid.parts_mut();
        for (cell, _) in cells.iter_mut().zip(self.walls.iter()).filter(|(_, is_wall)| !**is_wall) {
            cell.clone_from(empty);
        }
        let place = |cell: usize| cells[cell].clone_from(tile);
        if let Plan::Parts(laps) = plan {
            laps::finish_parts(occupancy, &laps, count, place);
            walled.tilt_by_tilt(spin, count.modulo(ROUND));
        } else {
            occupancy.for_each_cell(occupancy.pattern(), place);
        }
        walled
    }

    /// Makes the tilts that `occupancy` made again, this time noting which tile goes where.
    fn follow_labels(&self, occupancy: Occupancy, plan: Plan, count: Steps<'_>) -> Self {
        let spin = occupancy.spin();
        let lead = occupancy.done() - if let Plan::Laps(lap) = plan { lap } else { 0 };
        drop(occupancy);
        let mut occupancy = Occupancy::new(self, spin);
        let (mut origins, mut places) = (occupancy.follow(lead), occupancy.places());
        if let Plan::Groups(groups) = &plan {
            groups.finish(self, spin, (lead, count), &mut origins, &mut places);
        }
        let mut walled = self.with_tiles_moved(&origins, &places);
        drop((origins, places));
        match plan {
            Plan::Laps(lap) => laps::finish_whole(walled.grid.parts_mut().0, occupancy, lap, count),
            Plan::Groups(_) => walled.tilt_by_tilt(spin, count.modulo(ROUND)),
            Plan::Done | Plan::Parts(_) => {}
        }
        walled
    }

    fn tilt_by_tilt(&mut self, spin: Spin, count: u64) {
        for done in 0..count {
            self.tilt_in_place(spin.after(done));
        }
    }

    /// This grid with the tile at each of `origins` taken to the matching one of `places`.
    fn with_tiles_moved(&self, origins: &[u32], places: &[u32]) -> Self {
        let mut walled = self.clone();
        let (cells, empty) = walled.grid.parts_mut();
        for &origin in origins {
            cells[origin as usize].clone_from(empty);
        }
        for (&origin, &place) in origins.iter().zip(places) {
            cells[place as usize].clone_from(&self.grid.as_slice()[origin as usize]);
        }
        walled
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::StdRng;
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::gravity::grid::Grid;
    use crate::gravity::walled::groups::TileGroups;
    use crate::gravity::walled::survey::Survey;

    const WALL: u32 = u32::MAX;

    /// Small boards repeat as a whole before their first survey, so this one makes its own: early
    /// and short, so that many fail and many only just succeed.
    #[test]
    fn whatever_a_survey_finds_holds_afterwards() {
        let mut random = StdRng::seed_from_u64(1);
        let (mut surveys, mut groupings) = (0, 0);
        for _ in 0..600 {
            let (width, height) = (random.random_range(2..28), random.random_range(2..28));
            let (walls, tiles) = (random.random_range(0.05..0.4), random.random_range(0.02..0.7));
            let cell = |label| match (random.random_bool(walls), random.random_bool(tiles)) {
                (true, _) => WALL,
                (false, is_tile) => label * u32::from(is_tile),
            };
            let grid = Grid::from_vec(width as usize, (1..=width * height).map(cell).collect(), 0);
            let start = grid.unwrap().with_walls(|&cell| cell == WALL);
            let spin = Spin::ALL[random.random_range(0..8)];
            let (lead, rounds) = (random.random_range(0..40), random.random_range(1..24));
            let survey = || {
                let mut occupancy = Occupancy::new(&start, spin);
                (0..lead).for_each(|_| occupancy.tilt_round());
                let mut survey = Survey::new(&occupancy, rounds);
                while occupancy.done() < survey.end() {
                    occupancy.tilt();
                    survey.note(&occupancy);
                }
                Some((survey.conclude(&start, &mut occupancy)?, occupancy))
            };
            let Some((findings, occupancy)) = survey() else { continue };
            surveys += 1;
            let count = lead * ROUND + random.random_range(0..500);
            let mut expected = start.clone();
            expected.tilt_by_tilt(spin, count);

            let alike = |&cell: &u32| if cell == WALL { WALL } else { cell.min(1) };
            let (plan, count) = (Plan::Parts(findings.laps), Steps::Small(count));
            assert_eq!(start.place_alike(&1, occupancy, plan, count), expected.map(alike));

            let (findings, occupancy) = survey().unwrap();
            if let Some(groups) = TileGroups::new(&start, &occupancy, findings) {
                assert_eq!(start.follow_labels(occupancy, Plan::Groups(groups), count), expected);
                groupings += 1;
            }
        }
        assert!((200..560).contains(&surveys) && groupings > 120, "{surveys} {groupings}");
    }
}
