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

/// Each run has two choices for the following axis. In slice turns an axis has 16 runs of the
/// highest cost. Otherwise it has at most 15 of one cost, plus the child that raises the cost.
pub(super) const MOST_BRANCHES: usize = 32;

#[derive(Clone, Copy)]
pub(super) struct Branch {
    /// The paint for the reversed axes, and then the run's inverse. Followed by the parent's
    /// inverse, it gives the child's inverse, painted.
    pub(super) paint_and_undo: Spread,
    /// `None` for the child that only raises the cost.
    pub(super) step: Option<Step>,
    pub(super) axes: Axes,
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
    /// By step: what it does, and what its inverse does.
    pub(super) runs: Vec<[Spread; 2]>,
}

impl Branches {
    pub(super) fn new(rules: &Rules) -> Self {
        let mut all_axes = Axes::all();
        let viewpoints = [(); Axes::COUNT].map(|()| Viewpoint::of(all_axes.next().expect("nine")));
        let effects = rules.all().map(|step| rules.turn(Cubies::HOME, step));
        let runs: Vec<_> = effects.map(|run| [run, run.inverse()].map(spread)).collect();
        let run_of =
            |step: Option<Step>| step.map_or([spread(Cubies::HOME); 2], |step| runs[step.index()]);
        let branch = |step: Option<Step>, axes: Axes| {
            let [_, undo] = run_of(step);
            Branch {
                paint_and_undo: Plain.then(&viewpoints[axes.reversed().index()].paint, &undo),
                step,
                axes,
            }
        };

        let (mut list, mut forks, cheapest) = (Vec::new(), Vec::new(), rules.cheapest());
        for cost in 0..=rules.dearest_cost() {
            for axes in Axes::all() {
                let start = list.len() as u16;
                let [middle, _] = [true, false].map(|is_cheapest| {
                    let fits = |&step: &Step| {
                        (rules.axis(step), rules.cost(step)) == (axes.next.into(), cost)
                            && cheapest.contains(step) == is_cheapest
                    };
                    for step in rules.all().filter(fits) {
                        let others = (0..AXES as u8).filter(|&next| next != axes.next);
                        list.extend(others.map(|next| branch(Some(step), Axes { next, ..axes })));
                    }
                    list.len() as u16
                });
                list.extend((cost < rules.dearest_cost()).then(|| branch(None, axes)));
                assert!(list.len() - usize::from(start) <= MOST_BRANCHES);
                forks.push(Fork { all: start..list.len() as u16, cheapest: start..middle });
            }
        }
        list.shrink_to_fit();

        let halves = [0, 1].map(|half| {
            let run_and_hold = |&Branch { step, axes, .. }: &Branch| {
                Plain.then(&run_of(step)[0], &viewpoints[axes.index()].hold).as_chunks().0[half]
            };
            list.iter().map(run_and_hold).chain([[0; 16]; VIEWS_AT_ONCE]).collect()
        });
        Self { viewpoints, dearest_cost: rules.dearest_cost(), list, halves, forks, runs }
    }

    #[inline(always)]
    pub(super) fn fork(&self, axes: Axes, cost: u8) -> &Fork {
        &self.forks[usize::from(cost) * Axes::COUNT + axes.index()]
    }

    #[inline(always)]
    pub(super) fn within(&self, places: &Range<u16>) -> &[Branch] {
        &self.list[usize::from(places.start)..usize::from(places.end)]
    }

    /// The views of some children of a painted cube. It may write a few more than were asked for.
    #[inline(always)]
    pub(super) fn write_views(
        &self,
        kernel: impl Kernel,
        painted: &Spread,
        places: &Range<u16>,
        views: &mut [Rings],
    ) {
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
