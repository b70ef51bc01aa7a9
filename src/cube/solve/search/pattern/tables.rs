//! The pattern databases for a whole target.

use alloc::vec::Vec;

use super::frame::Frame;
use super::guide::{Coordinates, Guide, Guided};
use super::homes::{Home, share_out};
use super::packing::best_plan;
#[cfg(feature = "large-tables")]
use super::plan::Recipe;
use super::plan::{Plan, Stock};
use super::table::{Fill, UNREACHED};
use crate::cube::solve::build::{BuildCallback, BuildError, BuildProgress, allocate_zeroed};
use crate::cube::solve::rules::{OperatorSet, Rules};
use crate::cube::solve::search::heuristic::Heuristic;
use crate::cube::solve::threads;
use crate::cube::stage::{Goal, Target};
use crate::cube::state::HeldCube;

/// An upper bound on the memory of the rules, and on the temporary memory of planning and filling.
const BASE_BYTES: usize = 96 << 10;

/// An upper bound on the memory of one goal, its homes and its entry in the index of goals.
const BYTES_PER_GOAL: usize = 1024;

type Homes = Vec<[Option<Home>; 24]>;

pub(crate) struct General {
    homes: Homes,
    guides: Vec<Guide>,
    /// The bytes that planning needs even if it makes no table.
    #[cfg_attr(not(feature = "large-tables"), expect(dead_code, reason = "only saving asks"))]
    least: usize,
}

/// The goals and frames that need tables of their own.
struct Needs {
    homes: Homes,
    frames: Vec<(Goal, Frame)>,
    least: usize,
}

impl Needs {
    fn of(target: &Target, rules: &Rules, allowed: usize) -> Result<Self, BuildError> {
        let (mut least, mut frames) =
            (BASE_BYTES + target.goals().len() * BYTES_PER_GOAL, Vec::new());
        let homes = share_out(target, rules, &mut |goal, frame| {
            least = least.saturating_add(Plan::least_bytes(&frame, target.adjustments()));
            frames.extend((least <= allowed).then_some((goal, frame)));
        });
        if least > allowed {
            return Err(BuildError::TooLittleMemory { allowed, least });
        }
        Ok(Self { homes, frames, least })
    }

    fn allocate(self, plans: Vec<Plan>) -> Result<General, BuildError> {
        let guides = self.frames.into_iter().zip(plans).map(|((_, frame), plan)| {
            let blocks = plan.shapes.iter().map(|shape| allocate_zeroed(shape.entries()));
            Ok(Guide { distances: blocks.collect::<Result<_, _>>()?, frame, plan })
        });
        Ok(General {
            homes: self.homes,
            guides: guides.collect::<Result<_, _>>()?,
            least: self.least,
        })
    }
}

impl General {
    /// Tables that are ready to be filled.
    pub(crate) fn allocate(
        target: &Target,
        rules: &Rules,
        allowed: usize,
    ) -> Result<Self, BuildError> {
        let needs = Needs::of(target, rules, allowed)?;
        let spare = allowed - needs.least;

        // Most cubes are queried in the identity grip, so all other grips share a quarter of the
        // memory.
        let in_first_grip =
            needs.homes.iter().flat_map(|grips| grips[0]).map(|home| home.place + 1).max();
        let usual = in_first_grip.unwrap_or(0) as usize;
        let others = needs.frames.len() - usual;
        let for_others = if others == 0 { 0 } else { spare / 4 };
        let plans = needs.frames.iter().enumerate().map(|(at, (goal, frame))| {
            let share = if at < usual { (spare - for_others) / usual } else { for_others / others };
            best_plan(&Stock::new(*goal, frame, target.adjustments()), share)
        });
        // Finish all planning before the tables are allocated, so that both can use the same
        // memory.
        let plans = plans.collect();
        needs.allocate(plans)
    }

    pub(crate) fn fill(&mut self, callback: BuildCallback<'_>) -> Result<(), BuildError> {
        let entries: usize = self.guides.iter().map(|guide| guide.plan.entries()).sum();
        let mut progress = BuildProgress { done: 0, total: 1 + entries as u64 };
        for Guide { frame, plan, distances } in &mut self.guides {
            let tables = plan.shapes.iter().zip(distances);
            let mut fills: Vec<Fill> =
                tables.map(|(shape, block)| Fill::new(shape, frame, block)).collect();
            let before = progress.done;
            while !fills.iter().all(Fill::is_done) {
                threads::for_each(&mut fills, Fill::advance);
                progress.done = before + fills.iter().map(|fill| fill.settled as u64).sum::<u64>();
                progress.report(callback)?;
            }
        }
        BuildProgress { done: progress.total, ..progress }.report(callback)
    }

    /// The bytes that it holds.
    pub(crate) fn memory(&self) -> usize {
        let bytes =
            |guide: &Guide| guide.frame.bytes() + guide.plan.kept_bytes() + guide.plan.entries();
        self.homes.len() * BYTES_PER_GOAL + self.guides.iter().map(bytes).sum::<usize>()
    }

    /// A cube's coordinates and lower bound for one goal, or `None` if the tables show that the
    /// goal is unreachable.
    pub(crate) fn locate(&self, goal: usize, cube: HeldCube) -> Option<(Coordinates, u8)> {
        let home = self.homes[goal][cube.grip().index()].expect("every goal and grip has a home");
        let (guide, cube) = (&self.guides[home.place as usize], home.recoloured(cube));
        let states = guide.plan.locate(guide.frame.class(cube.grip()), cube.at_home().0)?;
        let point = Coordinates { guide: home.place, grip: cube.grip(), states };
        Some((point, guide.bound(&point))).filter(|&(_, bound)| bound != UNREACHED)
    }

    pub(crate) fn heuristic<'a>(
        &'a self,
        rules: &'a Rules,
        starts: Vec<Coordinates>,
        first: OperatorSet,
    ) -> impl Heuristic + 'a {
        Guided { guides: &self.guides, rules, starts, first }
    }
}

#[cfg(feature = "large-tables")]
impl General {
    /// For each plan: its number of tables, and for each of their parts its number of atoms and
    /// then those atoms.
    pub(crate) fn describe(&self) -> Vec<u64> {
        let mut numbers = Vec::new();
        for recipe in self.guides.iter().map(|guide| guide.plan.recipe()) {
            numbers.push(recipe.len());
            for part in recipe.into_iter().flatten() {
                numbers.push(part.len());
                numbers.extend(part);
            }
        }
        numbers.into_iter().map(|number| number as u64).collect()
    }

    /// Empty tables as [`describe`](Self::describe) gave them, or `None` if the numbers describe
    /// none that fit.
    pub(crate) fn allocate_as(
        numbers: &[u64],
        target: &Target,
        rules: &Rules,
        allowed: usize,
    ) -> Result<Option<Self>, BuildError> {
        let needs = Needs::of(target, rules, allowed)?;
        let mut numbers = numbers.iter().map(|&number| number as usize);
        let (mut left, mut entries) = (allowed - needs.least, 0usize);
        let plans = needs.frames.iter().map(|(goal, frame)| {
            let tables = numbers.next()?;
            let mut part = || {
                let atoms = numbers.next()?;
                (0..atoms).map(|_| numbers.next()).collect::<Option<Vec<usize>>>()
            };
            let recipe: Recipe =
                (0..tables).map(|_| Some([part()?, part()?])).collect::<Option<_>>()?;
            let plan =
                Plan::following(&Stock::new(*goal, frame, target.adjustments()), &recipe, left)?;
            left = left.checked_sub(plan.kept_bytes())?;
            entries = entries.saturating_add(plan.entries());
            Some(plan)
        });
        let plans = plans.collect::<Option<Vec<Plan>>>();
        plans.filter(|_| entries <= left).map(|plans| needs.allocate(plans)).transpose()
    }

    /// The least allowance in which [`allocate_as`](Self::allocate_as) is sure to make these tables.
    pub(crate) fn least_allowance(&self) -> usize {
        let plans = || self.guides.iter().map(|guide| &guide.plan);
        let scratch = plans().map(|plan| plan.scratch_bytes).max().unwrap_or(0);
        let entries: usize = plans().map(Plan::entries).sum();
        self.least + plans().map(Plan::kept_bytes).sum::<usize>() + entries.max(scratch)
    }

    pub(crate) fn blocks(&self) -> impl Iterator<Item = &[u8]> {
        self.guides.iter().flat_map(|guide| &guide.distances).map(|block| &block[..])
    }

    pub(crate) fn blocks_mut(&mut self) -> impl Iterator<Item = &mut [u8]> {
        self.guides.iter_mut().flat_map(|guide| &mut guide.distances).map(|block| &mut block[..])
    }
}
