//! A long spin among walls.

use alloc::vec::Vec;

use crate::{
    budget::{Budget, Meter, OutOfBudget},
    count::{Count, Steps},
    gravity::{
        laps,
        spin::{ROUND, Spin},
        walled::{WalledGrid, occupancy::Occupancy, repeat::Repeats},
    },
};

const DEFAULT_BUDGET: Budget = Budget::steps(1 << 35);

/// A spin split into `lead` tilts and then, if those are not all, whole laps of `lap` tilts that
/// each leave the same cells occupied.
#[derive(Clone, Copy, Debug)]
struct Plan {
    lead: u64,
    lap: Option<u64>,
}

impl<T: Clone + Eq + 'static> WalledGrid<T> {
    /// The grid after `count` tilts in rotating order, within a default budget.
    ///
    /// It tilts until the occupied cells repeat after whole rounds, and then raises the tiles'
    /// permutation to a power. So labelled tiles take no more rounds than identical ones, and the
    /// count hardly matters. At most 16 bytes a cell are needed beyond the two grids, or 24 if the
    /// grid is only two or three cells across.
    ///
    /// # Errors
    ///
    /// If neither the count nor a repeat is reached within the default budget. That is now
    /// 2<sup>35</sup> steps, or 34,000 rounds of a 500×500 grid, and may change between releases.
    /// [`spin_with_budget`](Self::spin_with_budget) takes another.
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
    /// cells times the count are always enough.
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
        self.spin_steps(spin, count.steps(), Meter::new(budget))
    }

    fn spin_steps(&self, spin: Spin, count: Steps<'_>, meter: Meter) -> Result<Self, OutOfBudget> {
        if self.grid.width().min(self.grid.height()) <= 1 {
            return self.spin_line(spin, count, meter);
        }
        let mut occupancy = Occupancy::new(self, spin);
        let starts = occupancy.places();
        let plan = plan(&mut occupancy, count, self.walls.len() as u64, meter)?;
        let tile = |place: u32| &self.grid.as_slice()[place as usize];
        if starts.iter().all(|&place| tile(place) == tile(starts[0])) {
            return Ok(self.with_tiles_moved(&starts, &occupancy.places()));
        }
        drop((occupancy, starts));
        Ok(self.follow_labels(spin, plan, count))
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
        for done in 0..count {
            walled.tilt_in_place(spin.after(done));
        }
        Ok(walled)
    }

    /// Runs the plan's tilts again, this time noting which tile goes where.
    fn follow_labels(&self, spin: Spin, Plan { lead, lap }: Plan, count: Steps<'_>) -> Self {
        let mut occupancy = Occupancy::new(self, spin);
        let mut walled = self.with_tiles_moved(&occupancy.follow(lead), &occupancy.places());
        if let Some(lap) = lap {
            let (origins, places) = (occupancy.follow(lap), occupancy.places());
            drop(occupancy);
            let mut sources: Vec<u32> = (0..self.walls.len() as u32).collect();
            for (place, origin) in places.into_iter().zip(origins) {
                sources[place as usize] = origin;
            }
            laps::finish(walled.grid.parts_mut().0, &sources, lap, lead, count);
        }
        walled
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

/// Tilts `occupancy` until it is what `count` tilts would make it.
fn plan(
    occupancy: &mut Occupancy,
    count: Steps<'_>,
    cells: u64,
    mut meter: Meter,
) -> Result<Plan, OutOfBudget> {
    let mut repeats = Repeats::default();
    let lap = loop {
        let done = occupancy.done();
        if matches!(count, Steps::Small(count) if count == done) {
            return Ok(Plan { lead: done, lap: None });
        }
        if done.is_multiple_of(ROUND)
            && let Some(lap) = repeats.lap(done, occupancy.pattern())
        {
            break lap;
        }
        meter.spend(cells)?;
        occupancy.tilt();
    };
    let phase = count.modulo(lap);
    while occupancy.done() % lap != phase {
        meter.spend(cells)?;
        occupancy.tilt();
    }
    Ok(Plan { lead: occupancy.done() - lap, lap: Some(lap) })
}
