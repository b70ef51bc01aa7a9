//! The precomputed byte shuffles that take a position to each of its children.
//!
//! A position fixes the axes of its next and last runs, and the cost of the next run. Each child
//! makes a run of that cost and chooses the axis of the run after it. One extra child makes no run,
//! and raises the next run's cost by one instead. Either way the child has one less to spend on its
//! middle than its parent, so all the children are looked up in the same filter.

use alloc::vec::Vec;
use core::ops::Range;

use crate::cube::{
    packed::{
        Cubies,
        spread::{Plain, Shuffler, Spread, spread},
    },
    solve::{
        optimal::{
            kernel::{Kernel, VIEWS_AT_ONCE},
            view::{Axes, Rings, Viewpoint},
        },
        rules::{AXES, Rules, Step},
    },
};

/// An axis has at most 64 runs of one cost, and each has two choices for the following axis. One
/// more child raises the cost.
pub(super) const MOST_BRANCHES: usize = 129;

#[derive(Clone, Copy)]
pub(super) struct Branch {
    /// The paint for the reversed axes, and then the run's inverse. Followed by the parent's
    /// inverse, it gives the child's inverse, painted.
    pub(super) paint_and_undo: Spread,
    /// `None` for the child that only raises the cost.
    pub(super) step: Option<Step>,
    /// The child's axes, in its parent's grip.
    pub(super) axes: Axes,
    /// The same in the child's own grip.
    pub(super) own_axes: Axes,
}

/// What a step does to the cube as it is seen.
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
    fn of(step: Step, rules: &Rules) -> Self {
        let turns = rules.turn(Cubies::HOME, step);
        let regrip = Cubies::of_rotation(rules.regrip(step));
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

/// The branches of every position with given axes and cost, as ranges of `Branches::list`.
#[derive(Clone)]
pub(super) struct Fork {
    pub(super) all: Range<u16>,
    /// Those whose run can be part of a shortest solution.
    pub(super) cheapest: Range<u16>,
}

pub(super) struct Branches {
    pub(super) viewpoints: [Viewpoint; Axes::COUNT],
    pub(super) dearest_cost: u8,
    pub(super) list: Vec<Branch>,
    /// By branch: its run and then the hold of its viewpoint, for the edges and for the corners.
    halves: [Vec<[u8; 16]>; 2],
    /// By cost and by axes.
    forks: Vec<Fork>,
    /// By step.
    pub(super) runs: Vec<Run>,
    /// The axes that a solution's first and last runs can have.
    pub(super) outer_axes: Vec<Axes>,
}

impl Branches {
    pub(super) fn new(rules: &Rules) -> Self {
        let mut all_axes = Axes::all();
        let viewpoints = [(); Axes::COUNT].map(|()| Viewpoint::of(all_axes.next().expect("nine")));
        let runs: Vec<_> = rules.all().map(|step| Run::of(step, rules)).collect();
        let turns_of =
            |step: Option<Step>| step.map_or(Cubies::HOME, |step| rules.turn(Cubies::HOME, step));
        let branch = |step: Option<Step>, axes: Axes| {
            let paint = &viewpoints[axes.reversed().index()].paint;
            Branch {
                paint_and_undo: Plain.then(paint, &spread(turns_of(step).inverse())),
                step,
                axes,
                own_axes: step.map_or(axes, |step| axes.rotate(rules.regrip(step))),
            }
        };
        let is_used = |axis: u8| rules.about(axis.into()).len() > 0;

        let (mut list, mut forks, cheapest) = (Vec::new(), Vec::new(), rules.cheapest());
        for cost in 0..=rules.dearest_cost() {
            for axes in Axes::all() {
                let start = list.len() as u16;
                let mut steps = rules.about(axes.next.into());
                let [middle, _] = [true, false].map(|is_cheapest| {
                    let fits = |&step: &Step| {
                        rules.cost(step) == cost && cheapest.contains(step) == is_cheapest
                    };
                    for step in steps.filter(fits) {
                        let others = (0..AXES as u8).filter(|&next| next != axes.next);
                        let others = others.map(|next| branch(Some(step), Axes { next, ..axes }));
                        list.extend(others.filter(|branch| is_used(branch.own_axes.next)));
                    }
                    list.len() as u16
                });
                list.extend(steps.any(|step| rules.cost(step) > cost).then(|| branch(None, axes)));
                forks.push(Fork { all: start..list.len() as u16, cheapest: start..middle });
            }
        }
        list.shrink_to_fit();

        let halves = [0, 1].map(|half| {
            let run_and_hold = |&Branch { step, axes, .. }: &Branch| {
                Plain.then(&spread(turns_of(step)), &viewpoints[axes.index()].hold).as_chunks().0
                    [half]
            };
            list.iter().map(run_and_hold).chain([[0; 16]; VIEWS_AT_ONCE]).collect()
        });
        // Regrips can bring any of the cube's axes to one that has moves.
        let is_possible =
            |axes: &Axes| is_used(axes.next) && (rules.regrips() || is_used(axes.last));
        let outer_axes = Axes::all().filter(is_possible).collect();
        let dearest_cost = rules.dearest_cost();
        Self { viewpoints, dearest_cost, list, halves, forks, runs, outer_axes }
    }

    #[inline(always)]
    pub(super) fn fork(&self, axes: Axes, cost: u8) -> &Fork {
        &self.forks[usize::from(cost) * Axes::COUNT + axes.index()]
    }

    #[inline(always)]
    pub(super) fn within(&self, places: &Range<u16>) -> &[Branch] {
        &self.list[usize::from(places.start)..usize::from(places.end)]
    }

    /// The views of some children of a cube. It may write a few more than were asked for.
    #[inline(always)]
    pub(super) fn write_views(
        &self,
        kernel: impl Kernel,
        cube: &Spread,
        axes: Axes,
        places: &Range<u16>,
        views: &mut [Rings],
    ) {
        let painted = &kernel.then(&self.viewpoints[axes.index()].paint, cube);
        let (start, len) =
            (usize::from(places.start), places.len().next_multiple_of(VIEWS_AT_ONCE));
        let edges = self.halves[0][start..][..len].as_chunks().0;
        let corners = self.halves[1][start..][..len].as_chunks().0;
        for ((views, edges), corners) in
            views[..len].as_chunks_mut().0.iter_mut().zip(edges).zip(corners)
        {
            *views = kernel.views(painted, edges, corners);
        }
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.viewpoints)
            + size_of_val(&self.list[..])
            + 2 * size_of_val(&self.halves[0][..])
            + size_of_val(&self.forks[..])
            + size_of_val(&self.runs[..])
    }
}
