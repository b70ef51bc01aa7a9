//! Tilts the occupied cells until the rest of a spin is known.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use num_traits::ToPrimitive;

use crate::budget::{Meter, OutOfBudget};
use crate::count::Steps;
use crate::gravity::spin::ROUND;
use crate::gravity::walled::WalledGrid;
use crate::gravity::walled::groups::TileGroups;
use crate::gravity::walled::occupancy::Occupancy;
use crate::gravity::walled::repeat::Repeats;
use crate::gravity::walled::survey::Survey;
use crate::permutation::cycles::least_common_multiple;

/// The rounds before the first survey. Most small boards repeat as a whole by then.
const FIRST_SURVEY: u64 = 256;

/// Whether the tiles have to be told apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tiles {
    Alike,
    Labelled,
}

/// How a spin ends, after the tilts that an [`Occupancy`] has made.
#[derive(Debug)]
pub(super) enum Plan {
    /// There are no more.
    Done,
    /// Whole laps of this many tilts follow. Each leaves the same cells occupied, as the last did.
    Laps(u64),
    /// The tiles are alike, and from here each cell repeats after this many rounds.
    Parts(Vec<u16>),
    /// The tiles differ, and from here these groups never mix.
    Groups(TileGroups),
}

pub(super) fn plan<T>(
    walled: &WalledGrid<T>,
    occupancy: &mut Occupancy,
    tiles: Tiles,
    count: Steps<'_>,
    mut meter: Meter,
) -> Result<Plan, OutOfBudget> {
    let cells = walled.walls.len() as u64;
    let (mut repeats, mut survey) = (Repeats::default(), None::<Survey>);
    let mut next_survey = Some(FIRST_SURVEY * ROUND);
    let lap = loop {
        let done = occupancy.done();
        if matches!(count, Steps::Small(count) if count == done) {
            return Ok(Plan::Done);
        }
        if done.is_multiple_of(ROUND)
            && let Some(lap) = repeats.lap(done, occupancy.pattern().words())
        {
            break lap;
        }
        if let Some(survey) = survey.take_if(|survey| survey.end() == done) {
            let last = occupancy.pattern().clone();
            match (survey.conclude(walled, occupancy), tiles) {
                (None, _) => {}
                (Some(findings), Tiles::Alike) => return Ok(Plan::Parts(findings.laps)),
                (Some(findings), Tiles::Labelled) => {
                    let together = tilts_together(&findings.laps, count).saturating_mul(cells);
                    if let Some(groups) = TileGroups::new(walled, occupancy, findings)
                        && groups.cost < together
                        && meter.spend(groups.cost).is_ok()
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
            // Surveys grow, so that any lap is found. They pause, as each costs its rounds again.
            let rounds = done / ROUND;
            survey = Some(Survey::new(occupancy, u16::try_from(rounds / 4).unwrap_or(u16::MAX)));
            next_survey = Some((rounds + rounds / 3) * ROUND);
        }
        meter.spend(cells)?;
        occupancy.tilt();
        if let Some(survey) = &mut survey {
            survey.note(occupancy);
        }
    };
    let phase = count.modulo(lap);
    while occupancy.done() % lap != phase {
        meter.spend(cells)?;
        occupancy.tilt();
    }
    Ok(Plan::Laps(lap))
}

/// The tilts until the whole board repeats or the count is reached, if its cells have these laps.
fn tilts_together(laps: &[u16], count: Steps<'_>) -> u64 {
    // Collecting would first buffer every cell.
    let mut distinct = BTreeSet::new();
    distinct.extend(laps.iter().map(|&lap| usize::from(lap)));
    let lap = (least_common_multiple(distinct.into_iter()) * ROUND).to_u64().unwrap_or(u64::MAX);
    if let Steps::Small(count) = count { lap.min(count) } else { lap }
}
