//! Pattern databases for any goal and any moves. `docs/search.md` explains the method. From the
//! smallest thing to the largest:
//!
//! - A cube *at home* has been rotated so that its centres are in their solved places.
//! - A *class* is a set of grips that can share table entries.
//! - A *seed* is a class and a cube at home that is at distance 0 in it.
//! - An *atom* is one of a goal's features, with a number for each state that the moves reach: a
//!   small coordinate.
//! - A *part* is several atoms combined into one coordinate.
//! - A *table* is a pattern database, indexed by a class and two parts. Its *shape* is that index
//!   without the distances.
//! - A *plan* is the shapes for one goal, and a *table set* is a plan with its distances.

mod atom;
mod grips;
mod part;
mod plan;
mod sharing;
mod table;
mod table_set;

use alloc::vec::Vec;

use self::grips::GripClasses;
use self::plan::{Plan, Planner};
use self::sharing::Sharing;
use self::table_set::{Coordinates, PatternHeuristic, TableSet};
use super::heuristic::Heuristic;
use crate::cube::solve::build::{BuildCallback, BuildError, BuildProgress};
use crate::cube::solve::rules::{OperatorSet, Rules};
use crate::cube::stage::{Goal, Target};
use crate::cube::state::HeldCube;

/// An upper bound on the memory of the rules, and on the temporary memory of planning and filling.
const BASE_BYTES: usize = 96 << 10;

/// An upper bound on the memory of one goal, and of all that [`Sharing`] has for it.
const BYTES_PER_GOAL: usize = 1024;

/// The pattern databases for a whole target.
pub(super) struct PatternDatabases {
    sharing: Sharing,
    sets: Vec<TableSet>,
    /// The bytes that planning needs even if it makes no table.
    #[cfg_attr(not(feature = "large-tables"), expect(dead_code, reason = "only saving asks"))]
    least_bytes: usize,
}

impl PatternDatabases {
    /// Tables that are ready to be filled.
    pub(super) fn allocate(
        target: &Target,
        rules: &Rules,
        allowed: usize,
    ) -> Result<Self, BuildError> {
        let needed = NeededSets::of(target, rules, allowed)?;
        let spare = allowed - needed.least_bytes;
        // All planning ends before the tables are allocated, so that both can use the same memory.
        let mut plans = Vec::with_capacity(needed.sets.len());
        for (set, (goal, grips)) in needed.sets.iter().enumerate() {
            let planner = Planner::new(*goal, grips, target.adjustments());
            plans.push(planner.best_plan(needed.share_of(spare, set)));
        }
        Self::with_plans(needed, plans)
    }

    fn with_plans(needed: NeededSets, plans: Vec<Plan>) -> Result<Self, BuildError> {
        let mut sets = Vec::with_capacity(plans.len());
        for ((_, grips), plan) in needed.sets.into_iter().zip(plans) {
            sets.push(TableSet::allocate(grips, plan)?);
        }
        Ok(Self { sharing: needed.sharing, sets, least_bytes: needed.least_bytes })
    }

    pub(super) fn fill(&mut self, callback: BuildCallback<'_>) -> Result<(), BuildError> {
        let mut progress = BuildProgress { done: 0, total: 1 + self.entries() as u64 };
        for set in &mut self.sets {
            set.fill(&mut progress, callback)?;
        }
        progress.done = progress.total;
        progress.report(callback)
    }

    /// The entries of all the tables together. Each takes a byte.
    pub(super) fn entries(&self) -> usize {
        self.sets.iter().map(|set| set.plan().entries()).sum()
    }

    /// The bytes that it holds.
    pub(super) fn memory(&self) -> usize {
        let sets: usize = self.sets.iter().map(TableSet::bytes).sum();
        self.sharing.goal_count() * BYTES_PER_GOAL + sets
    }

    /// A cube's coordinates and lower bound for one goal, or `None` if the tables show that the
    /// goal is unreachable.
    pub(super) fn locate(&self, goal: usize, cube: HeldCube) -> Option<(Coordinates, u8)> {
        let (set, recoloured) = self.sharing.set_for(goal, cube);
        self.sets[set as usize].locate(set, recoloured)
    }

    /// For a query with these starts, and these operators allowed first.
    pub(super) fn heuristic<'a>(
        &'a self,
        rules: &'a Rules,
        starts: Vec<Coordinates>,
        first: OperatorSet,
    ) -> impl Heuristic + 'a {
        PatternHeuristic::new(&self.sets, rules, starts, first)
    }
}

#[cfg(feature = "large-tables")]
impl PatternDatabases {
    /// The numbers of each plan, one after another.
    pub(super) fn describe(&self) -> Vec<u64> {
        let mut numbers = Vec::new();
        for set in &self.sets {
            set.plan().describe(&mut numbers);
        }
        numbers
    }

    /// Empty tables as [`describe`](Self::describe) gave them, or `None` if the numbers describe
    /// none that fit.
    pub(super) fn allocate_as(
        numbers: &[u64],
        target: &Target,
        rules: &Rules,
        allowed: usize,
    ) -> Result<Option<Self>, BuildError> {
        let needed = NeededSets::of(target, rules, allowed)?;
        let spare = allowed - needed.least_bytes;
        match needed.plans_described_by(numbers, target, spare) {
            Some(plans) => Self::with_plans(needed, plans).map(Some),
            None => Ok(None),
        }
    }

    /// The least allowance in which [`allocate_as`](Self::allocate_as) is sure to make these tables.
    pub(super) fn least_allowance(&self) -> usize {
        let mut kept = self.least_bytes;
        let mut scratch = 0;
        for set in &self.sets {
            kept += set.plan().kept_bytes();
            scratch = scratch.max(set.plan().scratch_bytes());
        }
        kept + self.entries().max(scratch)
    }

    pub(super) fn blocks(&self) -> Vec<&[u8]> {
        self.sets.iter().flat_map(TableSet::blocks).collect()
    }

    pub(super) fn blocks_mut(&mut self) -> Vec<&mut [u8]> {
        self.sets.iter_mut().flat_map(TableSet::blocks_mut).collect()
    }
}

/// The table sets that a target needs, before they are planned.
struct NeededSets {
    sharing: Sharing,
    sets: Vec<(Goal, GripClasses)>,
    /// How many of the first sets serve the identity grip.
    in_identity_grip: usize,
    /// The bytes that planning needs even if it makes no table.
    least_bytes: usize,
}

impl NeededSets {
    fn of(target: &Target, rules: &Rules, allowed: usize) -> Result<Self, BuildError> {
        let mut least = BASE_BYTES + target.goals().len() * BYTES_PER_GOAL;
        let mut sets = Vec::new();
        let sharing = Sharing::new(target, rules, &mut |goal, grips| {
            least = least.saturating_add(Planner::least_bytes(&grips, target.adjustments()));
            // Past the allowance the sets are only counted, so that the error can name the least.
            if least <= allowed {
                sets.push((goal, grips));
            }
        });
        if least > allowed {
            return Err(BuildError::TooLittleMemory { allowed, least });
        }
        let in_identity_grip = sharing.sets_in_identity_grip();
        Ok(Self { sharing, sets, in_identity_grip, least_bytes: least })
    }

    /// The bytes for one set. Most cubes are queried in the identity grip, so the sets for all other
    /// grips share a quarter of the memory.
    const fn share_of(&self, spare: usize, set: usize) -> usize {
        let others = self.sets.len() - self.in_identity_grip;
        let for_others = if others == 0 { 0 } else { spare / 4 };
        if set < self.in_identity_grip {
            (spare - for_others) / self.in_identity_grip
        } else {
            for_others / others
        }
    }

    /// `None` if the numbers are invalid, or the plans and their tables need more than `left` bytes.
    #[cfg(feature = "large-tables")]
    fn plans_described_by(
        &self,
        mut numbers: &[u64],
        target: &Target,
        mut left: usize,
    ) -> Option<Vec<Plan>> {
        let mut plans = Vec::with_capacity(self.sets.len());
        let mut entries: usize = 0;
        for (goal, grips) in &self.sets {
            let planner = Planner::new(*goal, grips, target.adjustments());
            let plan = planner.plan_described_by(&mut numbers, left)?;
            left = left.checked_sub(plan.kept_bytes())?;
            entries = entries.saturating_add(plan.entries());
            plans.push(plan);
        }
        (entries <= left).then_some(plans)
    }
}
