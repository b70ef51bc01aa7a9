//! A long spin among walls. `docs/gravity-proofs.md` has the method and its proof.
//!
//! First only the occupied cells are tilted, until the rest of the spin is known: that is its
//! [`Plan`]. Then the tiles are put where the plan takes them.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use num_traits::ToPrimitive;

use crate::budget::{Budget, Meter, OutOfBudget};
use crate::count::{Count, CountValue};
use crate::gravity::sequences::{ROUND, Spin};
use crate::gravity::walled::WalledGrid;
use crate::gravity::walled::laps::{LapFinder, Remaining};
use crate::gravity::walled::occupancy::Occupancy;
use crate::gravity::walled::survey::{Survey, TileGroups};
use crate::permutation::cycles::least_common_multiple;

const DEFAULT_BUDGET: Budget = Budget::steps(1 << 37);

/// The rounds before the first survey. Most small boards repeat as a whole by then.
const FIRST_SURVEY: u64 = 256;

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
        let count = count.count_value();
        let enough = match count {
            CountValue::Small(count) => count.checked_mul(cells_in(self)),
            CountValue::Big(_) => None,
        };
        make_spin(self, spin, count, Meter::new(budget)).map_err(|error| error.in_spin(enough))
    }
}

/// The steps of budget that one tilt costs.
fn cells_in<T>(walled: &WalledGrid<T>) -> u64 {
    walled.as_grid().as_slice().len() as u64
}

fn make_spin<T: Clone + Eq + 'static>(
    start: &WalledGrid<T>,
    spin: Spin,
    count: CountValue<'_>,
    meter: Meter,
) -> Result<WalledGrid<T>, OutOfBudget> {
    if start.as_grid().width() <= 1 || start.as_grid().height() <= 1 {
        return spin_line(start, spin, count, meter);
    }
    let mut occupancy = Occupancy::new(start, spin);
    if let Some(tile) = common_tile(start) {
        let plan = make_plan(start, &mut occupancy, Tiles::Alike, count, meter)?;
        return Ok(place_alike(start, tile, occupancy, plan, count));
    }
    let plan = make_plan(start, &mut occupancy, Tiles::Labelled, count, meter)?;
    Ok(place_labelled(start, occupancy, plan, count))
}

/// A single row or column forgets all but the last tilt along it.
fn spin_line<T: Clone + Eq + 'static>(
    start: &WalledGrid<T>,
    spin: Spin,
    count: CountValue<'_>,
    mut meter: Meter,
) -> Result<WalledGrid<T>, OutOfBudget> {
    let count = match count {
        CountValue::Small(count) if count < ROUND => count,
        _ => ROUND + count.modulo(ROUND),
    };
    meter.spend(count * cells_in(start))?;
    let mut walled = start.clone();
    tilt_by_tilt(&mut walled, spin, count);
    Ok(walled)
}

fn tilt_by_tilt<T: Clone + Eq + 'static>(walled: &mut WalledGrid<T>, spin: Spin, count: u64) {
    for done in 0..count {
        walled.tilt_in_place(spin.after(done));
    }
}

/// The value that every tile has, or `None` if two differ. With no tiles, it is the empty value.
fn common_tile<T: Eq>(walled: &WalledGrid<T>) -> Option<&T> {
    let empty = walled.as_grid().empty();
    let cells = walled.as_grid().as_slice().iter().zip(walled.walls().as_slice());
    let mut tiles = cells.filter(|&(cell, &is_wall)| !is_wall & (cell != empty));
    let Some((first, _)) = tiles.next() else { return Some(empty) };
    tiles.all(|(tile, _)| tile == first).then_some(first)
}

/// Whether the tiles have to be told apart.
#[derive(Clone, Copy)]
enum Tiles {
    Alike,
    Labelled,
}

/// How a spin ends, after the tilts that an [`Occupancy`] has made.
enum Plan {
    /// There are no more.
    Done,
    /// Whole laps of this many tilts follow. Each leaves the same cells occupied, as the last did.
    Laps(u64),
    /// The tiles are alike, and from here each cell repeats after this many rounds.
    Parts(Vec<u16>),
    /// The tiles differ, and from here these groups never mix.
    Groups(TileGroups),
}

/// Tilts the occupied cells until the rest of the spin is known.
fn make_plan<T>(
    walled: &WalledGrid<T>,
    occupancy: &mut Occupancy,
    tiles: Tiles,
    count: CountValue<'_>,
    mut meter: Meter,
) -> Result<Plan, OutOfBudget> {
    let cells = cells_in(walled);
    let mut finder = LapFinder::default();
    let mut survey: Option<Survey> = None;
    let mut next_survey = Some(FIRST_SURVEY * ROUND);
    let lap_tilts = loop {
        let done = occupancy.done();
        if matches!(count, CountValue::Small(count) if count == done) {
            return Ok(Plan::Done);
        }
        if done.is_multiple_of(ROUND)
            && let Some(lap_tilts) = finder.lap_ending_at(done, occupancy.pattern().words())
        {
            break lap_tilts;
        }
        if let Some(survey) = survey.take_if(|survey| survey.end() == done) {
            let last = occupancy.pattern().clone();
            match (survey.conclude(walled, occupancy), tiles) {
                (None, _) => {}
                (Some(findings), Tiles::Alike) => {
                    return Ok(Plan::Parts(findings.into_lap_rounds()));
                }
                (Some(findings), Tiles::Labelled) => {
                    let tilts = tilts_as_a_whole(findings.lap_rounds(), count);
                    if let Some(groups) = TileGroups::new(walled, occupancy, findings)
                        && groups.cost() < tilts.saturating_mul(cells)
                        && meter.spend(groups.cost()).is_ok()
                    {
                        return Ok(Plan::Groups(groups));
                    }
                    // Another survey would find the same.
                    next_survey = None;
                    occupancy.rewind(done, &last);
                }
            }
        }
        if next_survey == Some(done) {
            // Surveys grow, so that any lap is found. There is a pause between them, since to
            // conclude one costs its rounds again.
            let rounds = done / ROUND;
            let survey_rounds = u16::try_from(rounds / 4).unwrap_or(u16::MAX);
            survey = Some(Survey::new(occupancy, survey_rounds));
            next_survey = Some((rounds + rounds / 3) * ROUND);
        }
        meter.spend(cells)?;
        occupancy.tilt();
        if let Some(survey) = &mut survey {
            survey.note(occupancy);
        }
    };
    // Go on to where only whole laps remain.
    let tilts_into_lap = count.modulo(lap_tilts);
    while occupancy.done() % lap_tilts != tilts_into_lap {
        meter.spend(cells)?;
        occupancy.tilt();
    }
    Ok(Plan::Laps(lap_tilts))
}

/// The tilts until the whole board repeats or the count is reached, if its cells have these laps.
fn tilts_as_a_whole(lap_rounds: &[u16], count: CountValue<'_>) -> u64 {
    // Collecting would first buffer every cell.
    let mut distinct = BTreeSet::new();
    distinct.extend(lap_rounds.iter().map(|&rounds| usize::from(rounds)));
    let rounds = least_common_multiple(distinct.into_iter());
    let tilts = (rounds * ROUND).to_u64().unwrap_or(u64::MAX);
    match count {
        CountValue::Small(count) => tilts.min(count),
        CountValue::Big(_) => tilts,
    }
}

/// Puts a copy of `tile` in each cell that is occupied in the end.
fn place_alike<T: Clone + Eq + 'static>(
    start: &WalledGrid<T>,
    tile: &T,
    occupancy: Occupancy,
    plan: Plan,
    count: CountValue<'_>,
) -> WalledGrid<T> {
    let spin = occupancy.spin();
    let mut walled = start.clone();
    let (grid, walls) = walled.parts_mut();
    let (cells, empty) = grid.parts_mut();
    for (cell, &is_wall) in cells.iter_mut().zip(walls.as_slice()) {
        if !is_wall {
            cell.clone_from(empty);
        }
    }
    let put_tile = |offset: usize| cells[offset].clone_from(tile);
    if let Plan::Parts(lap_rounds) = plan {
        finish_parts(occupancy, &lap_rounds, count, put_tile);
        tilt_by_tilt(&mut walled, spin, count.modulo(ROUND));
    } else {
        occupancy.for_each_cell(occupancy.pattern(), put_tile);
    }
    walled
}

/// Visits each cell that is occupied after all the whole rounds of `count`. A cell is read from
/// `occupancy` at the right point of its own lap.
fn finish_parts(
    mut occupancy: Occupancy,
    lap_rounds: &[u16],
    count: CountValue<'_>,
    mut visit: impl FnMut(usize),
) {
    let longest = lap_rounds.iter().copied().max().unwrap_or(1).into();
    let remaining = Remaining::new(occupancy.done(), count);
    // For each length of lap from 1, the round at which to read.
    let mut last_rounds = Vec::new();
    for rounds in 1..=longest {
        last_rounds.push(remaining.rounds_after_laps(rounds * ROUND));
    }
    for round in 0..longest {
        occupancy.for_each_cell(occupancy.pattern(), |cell| {
            if last_rounds[usize::from(lap_rounds[cell]) - 1] == round {
                visit(cell);
            }
        });
        occupancy.tilt_round();
    }
}

/// Makes the tilts that `occupancy` made again, this time noting which tile goes where.
fn place_labelled<T: Clone + Eq + 'static>(
    start: &WalledGrid<T>,
    occupancy: Occupancy,
    plan: Plan,
    count: CountValue<'_>,
) -> WalledGrid<T> {
    let spin = occupancy.spin();
    // The last lap is left to `finish_laps`, which learns the permutation from it.
    let done = match plan {
        Plan::Laps(lap_tilts) => occupancy.done() - lap_tilts,
        _ => occupancy.done(),
    };
    // Each early drop keeps the memory within what `spin` promises.
    drop(occupancy);
    let mut occupancy = Occupancy::new(start, spin);
    let mut origins = occupancy.follow(done);
    let mut offsets = occupancy.tile_offsets();
    if let Plan::Groups(groups) = &plan {
        groups.finish(start, Remaining::new(done, count), &mut origins, &mut offsets);
    }
    let mut walled = with_tiles_moved(start, &origins, &offsets);
    drop(origins);
    drop(offsets);
    match plan {
        Plan::Laps(lap_tilts) => finish_laps(&mut walled, occupancy, lap_tilts, count),
        Plan::Groups(_) => tilt_by_tilt(&mut walled, spin, count.modulo(ROUND)),
        Plan::Done | Plan::Parts(_) => {}
    }
    walled
}

/// The grid with the tile at each of `origins` taken to the matching one of `offsets`.
fn with_tiles_moved<T: Clone>(
    start: &WalledGrid<T>,
    origins: &[u32],
    offsets: &[u32],
) -> WalledGrid<T> {
    let mut walled = start.clone();
    let (grid, _) = walled.parts_mut();
    let (cells, empty) = grid.parts_mut();
    for &origin in origins {
        cells[origin as usize].clone_from(empty);
    }
    for (&origin, &offset) in origins.iter().zip(offsets) {
        cells[offset as usize].clone_from(&start.as_grid().as_slice()[origin as usize]);
    }
    walled
}

/// Takes `walled` from where `occupancy` is on to `count` tilts, which must be whole laps later.
fn finish_laps<T>(
    walled: &mut WalledGrid<T>,
    mut occupancy: Occupancy,
    lap_tilts: u64,
    count: CountValue<'_>,
) {
    let remaining = Remaining::new(occupancy.done(), count);
    let origins = occupancy.follow(lap_tilts);
    let offsets = occupancy.tile_offsets();
    drop(occupancy);
    let mut sources: Vec<u32> = (0..cells_in(walled) as u32).collect();
    for (offset, origin) in offsets.into_iter().zip(origins) {
        sources[offset as usize] = origin;
    }
    let (grid, _) = walled.parts_mut();
    remaining.make_laps(lap_tilts, &sources, grid.cells_mut());
}

#[cfg(test)]
mod tests {
    use rand::rngs::StdRng;
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::gravity::grid::Grid;
    use crate::gravity::walled::survey::Findings;

    const WALL: u32 = u32::MAX;

    /// Each tile has a label of its own.
    fn random_board(random: &mut StdRng) -> WalledGrid<u32> {
        let width = random.random_range(2..28);
        let height = random.random_range(2..28);
        let wall_density = random.random_range(0.05..0.4);
        let density = random.random_range(0.02..0.7);
        let mut cells = Vec::new();
        for label in 1..=width * height {
            let is_wall = random.random_bool(wall_density);
            let is_tile = random.random_bool(density);
            cells.push(if is_wall { WALL } else { label * u32::from(is_tile) });
        }
        Grid::from_vec(width as usize, cells, 0).unwrap().with_walls(|&cell| cell == WALL)
    }

    /// Makes `lead` rounds, and surveys the next `rounds`.
    fn survey(
        start: &WalledGrid<u32>,
        spin: Spin,
        lead: u64,
        rounds: u16,
    ) -> Option<(Findings, Occupancy)> {
        let mut occupancy = Occupancy::new(start, spin);
        for _ in 0..lead {
            occupancy.tilt_round();
        }
        let mut survey = Survey::new(&occupancy, rounds);
        while occupancy.done() < survey.end() {
            occupancy.tilt();
            survey.note(&occupancy);
        }
        let findings = survey.conclude(start, &mut occupancy)?;
        Some((findings, occupancy))
    }

    /// Small boards repeat as a whole before their first survey, so this one makes its own: early
    /// and short, so that many fail and many only just succeed.
    #[test]
    fn whatever_a_survey_finds_holds_afterwards() {
        let mut random = StdRng::seed_from_u64(1);
        let mut surveys = 0;
        let mut groupings = 0;
        for _ in 0..600 {
            let start = random_board(&mut random);
            let spin = Spin::ALL[random.random_range(0..8)];
            let lead = random.random_range(0..40);
            let rounds = random.random_range(1..24);
            let Some((findings, occupancy)) = survey(&start, spin, lead, rounds) else { continue };
            surveys += 1;
            let count = lead * ROUND + random.random_range(0..500);
            let mut expected = start.clone();
            tilt_by_tilt(&mut expected, spin, count);
            let count = CountValue::Small(count);

            let alike = expected.map(|&cell| if cell == WALL { WALL } else { cell.min(1) });
            let plan = Plan::Parts(findings.into_lap_rounds());
            assert_eq!(place_alike(&start, &1, occupancy, plan, count), alike);

            let (findings, occupancy) = survey(&start, spin, lead, rounds).unwrap();
            if let Some(groups) = TileGroups::new(&start, &occupancy, findings) {
                assert_eq!(
                    place_labelled(&start, occupancy, Plan::Groups(groups), count),
                    expected
                );
                groupings += 1;
            }
        }
        assert!((200..560).contains(&surveys) && groupings > 120, "{surveys} {groupings}");
    }
}
