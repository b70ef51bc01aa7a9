//! What each round of the search covers.
//!
//! Round `n` tries the first phases that, with their premoves, cost `n` or less. A second phase gets
//! work in proportion to what it took to find its first phase, and more in each later round. So the
//! search never stalls in one long second phase.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::layout::Layout;
use super::rig::{Cost, MOST_COST, Phase, Rig};

/// Twists, flips, and the slots of the slice's edges.
const FIRST_PHASE_POSITIONS: u64 = 2187 * 2048 * 495;

/// About the lookups that it takes to follow a first phase from its radius to its end.
const DESCENT: u64 = 16;

/// A second phase may have this many paths outside its radius for each lookup of the first phase. The
/// corners' table prunes most of them.
const PATHS_PER_LOOKUP: u64 = 20;

/// Each later round allows a second phase that has failed this many times the paths.
const GROWTH: u64 = 6;

/// A round is long if a view has more first phases than this outside its radius. All views then take
/// about half a millisecond.
const PATHS_OF_A_LONG_ROUND: u64 = 2000;

/// A cube is near if no more sequences than this are as short as its solution. With six faces in half
/// turns, that is 9 turns.
const NEAR_SEQUENCES: u64 = 20_000_000_000;

pub(super) struct Schedule {
    /// The first phase's.
    radius: Cost,
    /// The greatest cost of a second phase, by how many rounds have passed since it was first tried.
    depths: Vec<Cost>,
    first_long_round: Cost,
    /// A cube within this cost of solved always gets a shortest answer.
    pub(super) near: Cost,
}

impl Schedule {
    pub(super) fn new(rig: &Rig, layout: &Layout) -> Self {
        let radius = layout.radius(Phase::One);
        let lookups = FIRST_PHASE_POSITIONS / rig.paths(Phase::One, radius) + DESCENT;
        let mut paths = lookups * PATHS_PER_LOOKUP;
        let mut depths = Vec::new();
        for _ in 0..=MOST_COST {
            depths.push(layout.radius(Phase::Two) + rig.cost_with_paths(Phase::Two, paths));
            paths = paths.saturating_mul(GROWTH);
        }
        Self {
            radius,
            depths,
            first_long_round: radius + rig.cost_with_paths(Phase::One, PATHS_OF_A_LONG_ROUND) + 1,
            near: rig.cost_with_paths(Phase::Direct, NEAR_SEQUENCES),
        }
    }

    /// Whether a round is worth sharing among threads.
    pub(super) const fn is_long(&self, round: Cost) -> bool {
        round >= self.first_long_round
    }

    /// The rounds that a view of the subgroup runs behind one that is far from it. A path can leave the
    /// subgroup and return in about 5 turns, so that view is busy from round 5. A far view is as busy
    /// from round `radius + 2`.
    pub(super) const fn most_lag(&self) -> Cost {
        (self.radius + 2).saturating_sub(5)
    }

    /// The greatest cost of a round's premoves. They leave the first phase its whole radius, which is
    /// cheap to search. Past half of the round, they would repeat the work of the inverse's view.
    pub(super) fn most_premoves(&self, round: Cost) -> Cost {
        round.saturating_sub(self.radius).min(round / 2)
    }

    /// The costs of second phase that are new in this round, after a first phase and premoves that
    /// cost `spent` together. If the limit rises, those that it cut off before are not tried again. They
    /// are far above any lower bound.
    pub(super) fn second_phases(
        &self,
        round: Cost,
        spent: Cost,
        premoves: Cost,
    ) -> RangeInclusive<Cost> {
        let was_tried = spent < round && premoves <= self.most_premoves(round - 1);
        let least = if was_tried { self.depth(round - 1, spent) + 1 } else { 0 };
        least..=self.depth(round, spent)
    }

    fn depth(&self, round: Cost, spent: Cost) -> Cost {
        // The rounds within the radius take no time, so they earn only two deepenings.
        let earned = round.saturating_sub(self.radius).max(2);
        let deepenings = (round - spent).min(earned);
        // The lower bound needs every total up to `round + 1` to be tried.
        self.depths[usize::from(deepenings)].max(round + 1 - spent)
    }
}
