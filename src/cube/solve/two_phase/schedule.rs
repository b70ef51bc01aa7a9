//! The limit on length, and what each round of the search covers.
//!
//! Round `n` tries the first phases that, with their premoves, cost `n` or less. A second phase gets
//! work in proportion to what it took to find its first phase, and more in each later round. So the
//! search never stalls in one long second phase.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::options::SolveOptions;
use super::rig::{Cost, MOST_COST, Phase, Rig};
use super::sizes::FilterSizes;
use crate::cube::state::{Cube, Metric};
use crate::{ArrayPermutation, Parity};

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

/// Tables are small if the second phase's filters hold fewer paths than this. With six faces in half
/// turns, that is in under 8 MiB.
const PATHS_OF_SMALL_TABLES: u64 = 20_000_000;

#[derive(Clone, Copy)]
pub(super) struct LengthLimit {
    pub(super) usual: usize,
    /// What it may rise to, for a cube that is very slow to meet it or cannot.
    pub(super) ceiling: usize,
}

impl LengthLimit {
    /// The solver's own, for a solve with no forbidden moves.
    fn of(rig: &Rig, sizes: &FilterSizes) -> Self {
        // These leave every cube a great many solutions, so that one is soon found.
        let [six_faces, five_faces] = match rig.metric() {
            Metric::QuarterTurn => [30, 34],
            Metric::Axial => [18, 21],
            Metric::AxialQuarterTurn => [25, 29],
            Metric::HalfTurn | Metric::SliceTurn => [21, 25],
        };
        let usual = if rig.has_six_faces() { six_faces } else { five_faces };
        let Some(diameter) = proved_diameter(rig) else {
            return Self { usual, ceiling: MOST_COST.into() };
        };
        // In small tables, some symmetric cubes take most of the default budget to come within one turn
        // of the diameter.
        let is_small = rig.paths(Phase::Two, sizes.radius(Phase::Two)) < PATHS_OF_SMALL_TABLES;
        let margin = if is_small { 2 } else { 1 };
        Self { usual, ceiling: usual.max(diameter + margin) }
    }
}

/// The least length that solves every cube, where that is known.
fn proved_diameter(rig: &Rig) -> Option<usize> {
    match rig.metric() {
        Metric::HalfTurn if rig.has_six_faces() => Some(20),
        Metric::QuarterTurn if rig.has_six_faces() => Some(26),
        _ => None,
    }
}

/// What one round covers.
#[derive(Clone, Copy, Default)]
pub(super) struct Round {
    /// The most that a first phase and its premoves may cost.
    pub(super) cost: Cost,
    /// If there is one, the round tries every solution up to this length and no other, as in IDA*. It
    /// then relies on no earlier round.
    pub(super) only_up_to: Option<Cost>,
}

pub(super) struct Schedule {
    /// The first phase's radius.
    radius: Cost,
    /// The greatest cost of a second phase, by how many rounds have passed since it was first tried.
    depths: Vec<Cost>,
    first_long_round: Cost,
    near: Cost,
    limit: LengthLimit,
}

impl Schedule {
    pub(super) fn new(rig: &Rig, sizes: &FilterSizes) -> Self {
        let radius = sizes.radius(Phase::One);
        let lookups = FIRST_PHASE_POSITIONS / rig.paths(Phase::One, radius) + DESCENT;
        let mut paths = lookups * PATHS_PER_LOOKUP;
        let mut depths = Vec::new();
        for _ in 0..=MOST_COST {
            depths.push(sizes.radius(Phase::Two) + rig.cost_with_paths(Phase::Two, paths));
            paths = paths.saturating_mul(GROWTH);
        }
        Self {
            radius,
            depths,
            first_long_round: radius + rig.cost_with_paths(Phase::One, PATHS_OF_A_LONG_ROUND) + 1,
            near: rig.cost_with_paths(Phase::Direct, NEAR_SEQUENCES),
            limit: LengthLimit::of(rig, sizes),
        }
    }

    /// A cube within this cost of solved always gets a shortest answer.
    pub(super) const fn near(&self) -> Cost {
        self.near
    }

    pub(super) fn limit(&self, options: SolveOptions) -> LengthLimit {
        if let Some(max_turns) = options.max_turns() {
            return LengthLimit { usual: max_turns, ceiling: max_turns };
        }
        match options.restricted_ends() {
            0 => self.limit,
            // No diameter is proved for forbidden moves.
            ends => LengthLimit { usual: self.limit.usual + ends, ceiling: MOST_COST.into() },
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

    /// The greatest cost of second phase that has been tried by the end of a round.
    fn depth(&self, round: Cost, spent: Cost) -> Cost {
        // A second phase goes deeper once in each round. The rounds within the radius take almost no
        // time, so only those past it count, or two if there are fewer.
        let counted_rounds = round.saturating_sub(self.radius).max(2);
        // A cube of the subgroup is likeliest to be solved with an empty first phase, so that gets one more.
        let deepenings = (round - spent).min(counted_rounds) + Cost::from(spent == 0);
        // The lower bound needs every total up to `round + 1` to be tried.
        self.depths[usize::from(deepenings)].max(round + 1 - spent)
    }
}

/// The lengths that a cube's solutions can have. Each quarter turn changes the parity of the corners. So
/// in the quarter-turn metric they have only every other length, and the rest need no search.
#[derive(Clone, Copy)]
pub(super) enum Lengths {
    Any,
    Even,
    Odd,
}

impl Lengths {
    pub(super) fn of(cube: Cube, metric: Metric) -> Self {
        if metric != Metric::QuarterTurn {
            return Self::Any;
        }
        match ArrayPermutation::new_unchecked(cube.0.corners.pieces()).parity() {
            Parity::Even => Self::Even,
            Parity::Odd => Self::Odd,
        }
    }

    const fn contain(self, length: Cost) -> bool {
        match self {
            Self::Any => true,
            Self::Even => length.is_multiple_of(2),
            Self::Odd => !length.is_multiple_of(2),
        }
    }

    /// The greatest that is at most `length`, or 0 if there is none.
    pub(super) const fn round_down(self, length: Cost) -> Cost {
        if self.contain(length) { length } else { length.saturating_sub(1) }
    }

    /// The least that is at least `length`.
    pub(super) const fn round_up(self, length: Cost) -> Cost {
        if self.contain(length) { length } else { length + 1 }
    }
}

#[test]
fn a_proved_limit_may_rise_only_from_21_and_in_under_8_mib() {
    let ceiling = |faces: &str, metric: Metric, memory: usize| {
        let rig = &Rig::new(faces.parse().unwrap(), metric).unwrap();
        LengthLimit::of(rig, &FilterSizes::within(rig, memory)).ceiling
    };
    for (memory, in_half_turns) in [(512 << 10, 22), (4 << 20, 22), (8 << 20, 21), (1 << 30, 21)] {
        assert_eq!(ceiling("U R F D L B", Metric::HalfTurn, memory), in_half_turns);
        assert_eq!(ceiling("U R F D L B", Metric::QuarterTurn, memory), 30);
        assert_eq!(ceiling("U R F D L B", Metric::Axial, memory), 40);
        assert_eq!(ceiling("U R F D L", Metric::HalfTurn, memory), 40);
        assert_eq!(ceiling("U R F D L", Metric::QuarterTurn, memory), 40);
    }
}

#[test]
fn the_rounds_try_each_cost_of_second_phase_once_and_in_time_for_the_bound() {
    for metric in [Metric::HalfTurn, Metric::QuarterTurn, Metric::Axial] {
        let rig = &Rig::new("U R F D L B".parse().unwrap(), metric).unwrap();
        for memory in [512 << 10, 16 << 20] {
            let schedule = Schedule::new(rig, &FilterSizes::within(rig, memory));
            for spent in 0..MOST_COST {
                for premoves in 0..=spent {
                    let mut untried = 0;
                    for round in spent..=MOST_COST {
                        if premoves > schedule.most_premoves(round) {
                            continue;
                        }
                        let costs = schedule.second_phases(round, spent, premoves);
                        assert_eq!(*costs.start(), untried, "{round} {spent} {premoves}");
                        untried = costs.end() + 1;
                        assert!(spent + untried > round + 1);
                    }
                }
            }
        }
    }
}
