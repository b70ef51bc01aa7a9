//! The precomputed byte shuffles that take a position to each of its children.
//!
//! A position fixes the axes of its next and last runs, and the cost of the next run. Each child
//! makes a run of that cost and chooses the axis of the run after it. One extra child makes no run,
//! and raises the next run's cost by one instead. Either way the child has one less to spend on its
//! middle than its parent, so all the children are looked up in the same filter.
//!
//! The inverses of the children differ only in their paint. Two of them are *twins* if their paints
//! differ only in detail, as those of `R` and `R'` do.
//!
//! Far from the end of a solution there is no filter, and every child is kept. A *leap* goes from
//! there straight to a position's grandchildren, which saves making its children.

use alloc::vec::Vec;
use core::ops::Range;

use super::kernel::{Halves, VIEWS_AT_ONCE};
use super::view::{Alignment, Axes, Viewpoint, coarse_paint, paint_of_twins};
use crate::cube::packed::Cubies;
use crate::cube::packed::spread::{Plain, Shuffler, Spread, spread};
use crate::cube::solve::rules::{AXES, Operator, OperatorSet, Rules};

/// The low half of a *tag* is twice the index of a branch, plus this if the next branch is its twin.
pub(super) const HAS_TWIN: u32 = 1;
pub(super) const TO_TWIN: u32 = 2;

#[derive(Clone, Copy)]
pub(super) struct Branch {
    /// The run, or both runs of a leap, and then the hold for `axes`.
    pub(super) run_and_hold: Spread,
    /// In a leap, the branch that comes before this one.
    pub(super) earlier: Option<u16>,
    /// `None` for the child that only raises the cost.
    pub(super) operator: Option<Operator>,
    /// The child's axes, in its parent's grip.
    pub(super) axes: Axes,
    /// The same in the child's own grip.
    pub(super) own_axes: Axes,
}

/// The `earlier` branch and the `operator` of a branch that is to be made.
type Way = (Option<u16>, Option<Operator>);

/// Some branches with the same axes. Their views fill one vector, with two twins in each.
#[repr(C, align(32))]
pub(super) struct Fan {
    /// The paint for the reversed axes, and then the run's inverse.
    pub(super) paints: Halves,
    /// The hold for the reversed axes.
    pub(super) hold: Spread,
    pub(super) tags: [u32; VIEWS_AT_ONCE],
    pub(super) len: u8,
    pub(super) alignment: Alignment,
}

/// What every position with given axes and cost leads to.
pub(super) struct Fork {
    pub(super) operators: OperatorSet,
    pub(super) branches: Range<u16>,
    fans: Range<u16>,
    /// Where the fan that raises the cost starts. It is the last, if there is one.
    raising_fan: u16,
}

/// What an operator does to the cube as it is seen.
pub(super) struct Run {
    /// Its turns, with the centres fixed.
    pub(super) turns: Spread,
    /// Its turns and then its regrip, and the inverse of that.
    forwards: Spread,
    backwards: Spread,
    regrip: Spread,
    ungrip: Spread,
}

impl Run {
    fn of(operator: Operator, rules: &Rules) -> Self {
        let turns = rules.turn(Cubies::HOME, operator);
        let regrip = Cubies::of_rotation(rules.regrip(operator));
        Self {
            turns: spread(turns),
            forwards: spread(turns.then(regrip)),
            backwards: spread(turns.then(regrip).inverse()),
            regrip: spread(regrip),
            ungrip: spread(regrip.inverse()),
        }
    }

    /// A cube after this run.
    #[inline(always)]
    pub(super) fn apply(&self, kernel: impl Shuffler, cube: &Spread) -> Spread {
        kernel.then(&self.ungrip, &kernel.then(cube, &self.forwards))
    }

    /// The inverse of a cube after this run, from its inverse before.
    #[inline(always)]
    pub(super) fn apply_to_inverse(&self, kernel: impl Shuffler, inverse: &Spread) -> Spread {
        kernel.then(&kernel.then(&self.backwards, inverse), &self.regrip)
    }
}

pub(super) struct Branches {
    pub(super) viewpoints: [Viewpoint; Axes::COUNT],
    pub(super) dearest_cost: u8,
    pub(super) list: Vec<Branch>,
    fans: Vec<Fan>,
    /// By cost and by axes.
    forks: Vec<Fork>,
    /// By axes: the fans of the leaps from a position whose next run costs 1. It may be empty.
    leaps: Vec<Range<u16>>,
    /// By operator.
    pub(super) runs: Vec<Run>,
    /// The axes that a solution's first and last runs can have.
    pub(super) outer_axes: Vec<Axes>,
}

impl Branches {
    pub(super) fn new(rules: &Rules) -> Self {
        // Regrips can bring any of the cube's axes to one that has moves.
        let is_possible =
            |axes: &Axes| rules.uses(axes.next) && (rules.regrips() || rules.uses(axes.last));
        let mut all_axes = Axes::all();
        let mut branches = Self {
            viewpoints: [(); Axes::COUNT].map(|()| Viewpoint::of(all_axes.next().expect("nine"))),
            dearest_cost: rules.max_cost(),
            list: Vec::new(),
            fans: Vec::new(),
            forks: Vec::new(),
            leaps: Vec::new(),
            runs: rules.all().map(|operator| Run::of(operator, rules)).collect(),
            outer_axes: Axes::all().filter(is_possible).collect(),
        };
        for cost in 0..=rules.max_cost() {
            Axes::all().for_each(|axes| branches.add_fork(rules, axes, cost));
        }
        branches.shrunk()
    }

    /// Adds leaps, unless some operator regrips.
    pub(super) fn with_leaps(mut self, rules: &Rules) -> Self {
        if !rules.regrips() {
            Axes::all().for_each(|axes| self.add_leaps(rules, axes));
        }
        self.shrunk()
    }

    fn shrunk(mut self) -> Self {
        self.list.shrink_to_fit();
        self.fans.shrink_to_fit();
        self.forks.shrink_to_fit();
        self
    }

    fn add_fork(&mut self, rules: &Rules, axes: Axes, cost: u8) {
        let first_branch = self.list.len() as u16;
        let first_fan = self.fans.len() as u16;
        let mut on_axis = rules.about(axes.next.into());
        let operators = on_axis.keeping(|operator| rules.cost(operator) == cost);
        for next in (0..AXES as u8).filter(|&next| next != axes.next) {
            let axes = Axes { next, ..axes };
            let has_moves =
                |&operator: &Operator| rules.uses(axes.rotate(rules.regrip(operator)).next);
            let ways = operators.filter(has_moves).map(|operator| (None, Some(operator)));
            self.add_fans(rules, axes, ways.collect());
        }
        let raising_fan = self.fans.len() as u16;
        if on_axis.any(|operator| rules.cost(operator) > cost) {
            self.add_fans(rules, axes, [(None, None)].into());
        }
        let branches = first_branch..self.list.len() as u16;
        let fans = first_fan..self.fans.len() as u16;
        self.forks.push(Fork { operators, branches, fans, raising_fan });
    }

    fn add_leaps(&mut self, rules: &Rules, axes: Axes) {
        let mut ways: [Vec<Way>; AXES] = Default::default();
        for first in self.fork(axes, 1).branches.clone() {
            let Branch { operator, axes, .. } = self.list[usize::from(first)];
            let cost = if operator.is_some() { 1 } else { 2 };
            for second in self.of(self.fork(axes, cost)) {
                ways[usize::from(second.axes.next)].push((Some(first), second.operator));
            }
        }
        let first_fan = self.fans.len() as u16;
        for (ways, next) in ways.into_iter().zip(0..) {
            self.add_fans(rules, Axes { next, ..axes }, ways);
        }
        self.leaps.push(first_fan..self.fans.len() as u16);
    }

    /// Adds a branch to `axes` for each way, with twins side by side.
    fn add_fans(&mut self, rules: &Rules, axes: Axes, ways: Vec<Way>) {
        let Viewpoint { paint, hold } = self.viewpoints[axes.reversed().index()];
        let mut unpaired = Vec::new();
        for (earlier, operator) in ways {
            let earlier_operator =
                earlier.and_then(|branch| self.list[usize::from(branch)].operator);
            let operators = earlier_operator.into_iter().chain(operator);
            let turns = operators.fold(Cubies::HOME, |cube, operator| rules.turn(cube, operator));
            let run_and_hold = Plain.then(&spread(turns), &self.viewpoints[axes.index()].hold);
            let own_axes = operator.map_or(axes, |operator| axes.rotate(rules.regrip(operator)));
            let branch = Branch { run_and_hold, earlier, operator, axes, own_axes };
            unpaired.push((Plain.then(&paint, &spread(turns.inverse())), branch));
        }
        // Twins become neighbours, and so do the pairs that share a page of the filter.
        unpaired.sort_by_key(|(paint, _)| coarse_paint(paint));

        let classes = unpaired.chunk_by(|one, next| coarse_paint(&one.0) == coarse_paint(&next.0));
        let pairs: Vec<_> = classes.flat_map(|class| class.chunks(2)).collect();
        for pairs in pairs.chunks(VIEWS_AT_ONCE) {
            let len = pairs.len() as u8;
            let paints = Halves::default();
            let mut fan = Fan { paints, hold, tags: [0; _], len, alignment: axes.alignment() };
            for (at, &pair) in pairs.iter().enumerate() {
                let has_twin = if pair.len() == 2 { HAS_TWIN } else { 0 };
                fan.tags[at] = self.list.len() as u32 * TO_TWIN + has_twin;
                self.list.extend(pair.iter().map(|&(_, branch)| branch));
                let shared = paint_of_twins(&pair[0].0, &pair[pair.len() - 1].0);
                for (paints, half) in fan.paints.iter_mut().zip(shared.as_chunks().0) {
                    paints[at] = *half;
                }
            }
            self.fans.push(fan);
        }
    }

    #[inline(always)]
    pub(super) fn fork(&self, axes: Axes, cost: u8) -> &Fork {
        &self.forks[usize::from(cost) * Axes::COUNT + axes.index()]
    }

    #[inline(always)]
    pub(super) fn of(&self, fork: &Fork) -> &[Branch] {
        &self.list[usize::from(fork.branches.start)..usize::from(fork.branches.end)]
    }

    #[inline(always)]
    pub(super) fn fans(&self, fork: &Fork) -> &[Fan] {
        &self.fans[usize::from(fork.fans.start)..usize::from(fork.fans.end)]
    }

    /// The fans of the children that make a run.
    #[inline(always)]
    pub(super) fn fans_of_runs(&self, fork: &Fork) -> &[Fan] {
        &self.fans[usize::from(fork.fans.start)..usize::from(fork.raising_fan)]
    }

    /// The fans of the grandchildren of a position, if it can leap.
    #[inline(always)]
    pub(super) fn leaps(&self, axes: Axes, cost: u8) -> Option<&[Fan]> {
        let fans = self.leaps.get(axes.index()).filter(|_| cost == 1)?;
        Some(&self.fans[usize::from(fans.start)..usize::from(fans.end)])
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.viewpoints)
            + size_of_val(&self.list[..])
            + size_of_val(&self.fans[..])
            + size_of_val(&self.forks[..])
            + size_of_val(&self.runs[..])
    }
}
