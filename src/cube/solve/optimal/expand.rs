//! Finds the children of a batch of nodes.
//!
//! All the children are looked up together: first every key, and then every word of the filter.
//! Those that pass are looked up again as their inverses, whose keys are unrelated. Only what
//! passes twice becomes a node.

use alloc::{boxed::Box, vec::Vec};
use core::slice;

use crate::cube::{
    packed::spread::{Spread, gathered},
    solve::{
        heuristic::{MAX_LENGTH, Node, Work},
        optimal::{
            branches::Branch,
            kernel::Kernel,
            lookups::{ENOUGH, Lookups},
            middles::Middles,
            tables::Optimal,
            view::Axes,
        },
        rules::Step,
    },
};

/// The near filters are consulted only for at least this many nodes. Fewer are cheaper to expand.
const CROWD: usize = 8;

#[derive(Clone, Copy)]
#[repr(C)]
pub(crate) struct Position {
    /// The cube as it is seen.
    pub(super) cube: Spread,
    pub(super) inverse: Spread,
    pub(super) axes: Axes,
    /// What the next run costs.
    pub(super) cost: u8,
}

/// What is left for the runs after the next. It falls by one from a node to each of its children.
const fn slack(node: &Node<Position>) -> u8 {
    node.left - node.state.cost
}

/// A node of the batch in the high half, and one of its branches in the low half.
type Child = u32;

const fn child(parent: usize, branch: u16) -> Child {
    (parent as u32) << 16 | branch as u32
}

const fn parent_and_branch(child: Child) -> (usize, usize) {
    (child as usize >> 16, child as u16 as usize)
}

#[derive(Default)]
pub(crate) struct Scratch {
    lookups: Box<Lookups>,
    /// The children that passed the first lookup.
    passed: Vec<Child>,
    /// The children that become nodes.
    kept: Vec<Child>,
}

impl Optimal {
    #[inline(always)]
    pub(super) fn expand(
        &self,
        kernel: impl Kernel,
        batch: &[Node<Position>],
        stack: &mut Vec<Node<Position>>,
        scratch: &mut Scratch,
    ) -> Work {
        let mut work = Work { steps: batch.len() as u64, reads: 0 };
        for nodes in batch.chunk_by(|one, next| slack(one) == slack(next)) {
            if slack(&nodes[0]) == 0 {
                self.finish(nodes, stack);
                continue;
            }
            // A child's next and last runs cost at least one each, and its middle has the rest.
            let cost = usize::from(slack(&nodes[0]).saturating_sub(2));
            scratch.kept.clear();
            if let Some(middles) = self.middles.get(cost) {
                work.reads += self.sift_forwards(kernel, nodes, middles, scratch);
                work.reads += self.sift_inverses(kernel, nodes, middles, scratch);
            } else {
                for (parent, node) in nodes.iter().enumerate() {
                    let fork = self.branches.fork(node.state.axes, node.state.cost);
                    scratch.kept.extend(fork.all.clone().map(|branch| child(parent, branch)));
                }
            }
            let first = stack.len();
            self.push_children(kernel, nodes, &scratch.kept, stack);
            if cost + 1 == self.middles.len() && self.stretches {
                self.stretch(first, stack);
            }
        }
        work
    }

    /// Lists the children whose keys the filter may hold, and counts the reads.
    #[inline(always)]
    fn sift_forwards(
        &self,
        kernel: impl Kernel,
        nodes: &[Node<Position>],
        middles: &Middles,
        Scratch { lookups, passed, .. }: &mut Scratch,
    ) -> u64 {
        let (branches, mut reads) = (&self.branches, 0);
        let near = if nodes.len() >= CROWD { self.near.len() } else { 0 };
        passed.clear();
        for (parent, node) in nodes.iter().enumerate() {
            let Position { cube, axes, cost, .. } = &node.state;
            if usize::from(node.left) < near && !self.may_be_near(gathered(cube), node.left) {
                continue;
            }
            let fork = &branches.fork(*axes, *cost).all;
            let (views, tags) = lookups.room_for(fork.len());
            branches.write_views(kernel, cube, *axes, fork, views);
            // Writing a fixed number takes a few instructions, and the rest are overwritten.
            let first = child(parent, fork.start);
            for start in (0..fork.len()).step_by(32) {
                let tags = tags[start..][..32].iter_mut();
                tags.zip(0..).for_each(|(tag, at)| *tag = first + start as u32 + at);
            }
            if lookups.is_full() {
                reads += middles.sift(kernel, lookups, passed);
            }
        }
        reads + middles.sift(kernel, lookups, passed)
    }

    /// Lists the children in `passed` whose inverses also pass the filter, and counts the reads.
    #[inline(always)]
    fn sift_inverses(
        &self,
        kernel: impl Kernel,
        nodes: &[Node<Position>],
        middles: &Middles,
        Scratch { lookups, passed, kept }: &mut Scratch,
    ) -> u64 {
        let branches = &self.branches;
        for children in passed.chunks(ENOUGH) {
            let (views, tags) = lookups.room_for(children.len());
            tags[..children.len()].copy_from_slice(children);
            for (view, &child) in views.iter_mut().zip(children) {
                let (parent, branch) = parent_and_branch(child);
                let Branch { paint_and_undo, axes, .. } = &branches.list[branch];
                let painted = kernel.then(paint_and_undo, &nodes[parent].state.inverse);
                let hold = &branches.viewpoints[axes.reversed().index()].hold;
                *view = kernel.rings(&kernel.then(&painted, hold));
            }
            middles.sift(kernel, lookups, kept);
        }
        passed.len() as u64
    }

    #[inline(always)]
    fn push_children(
        &self,
        kernel: impl Kernel,
        nodes: &[Node<Position>],
        children: &[Child],
        stack: &mut Vec<Node<Position>>,
    ) {
        let branches = &self.branches;
        for &child in children {
            let (parent, branch) = parent_and_branch(child);
            let (parent, branch) = (&nodes[parent], &branches.list[branch]);
            stack.extend_from_slice(slice::from_ref(parent));
            let node = stack.last_mut().expect("it was just pushed");
            let Some(step) = branch.step else {
                node.state.cost = parent.state.cost + 1;
                continue;
            };
            let run = &branches.runs[step.index()];
            node.state = Position {
                cube: run.apply(kernel, &parent.state.cube),
                inverse: run.apply_to_inverse(kernel, &parent.state.inverse),
                axes: branch.own_axes,
                cost: 1,
            };
            node.left = parent.left - parent.state.cost;
            node.path.push(step);
        }
    }

    /// Pushes a copy of each node from `first` on, with the next run's cost and the total cost both
    /// one higher. A key does not depend on that run, so the copies need no new lookup. This finds
    /// some solutions of the next length cheaply.
    #[inline(never)]
    fn stretch(&self, first: usize, stack: &mut Vec<Node<Position>>) {
        for at in first..stack.len() {
            let mut node = stack[at];
            (node.state.cost, node.left) = (node.state.cost + 1, node.left + 1);
            let fits = node.path.steps().len() + usize::from(node.left) <= MAX_LENGTH;
            stack.extend((fits && node.state.cost <= self.branches.dearest_cost).then_some(node));
        }
    }

    /// Completes the path of each node whose cube is one run from solved. That run may cost what
    /// the node chose, or one more.
    #[inline(never)]
    fn finish(&self, nodes: &[Node<Position>], stack: &mut Vec<Node<Position>>) {
        let branches = &self.branches;
        let is_last =
            |node: &&Node<Position>| node.left > 0 && node.state.axes.next == node.state.axes.last;
        for node in nodes.iter().filter(is_last) {
            let Position { inverse, axes, cost, .. } = node.state;
            for cost in cost..=branches.dearest_cost.min(cost + 1) {
                // Runs that differ only in their regrip all solve it.
                let runs = branches.within(&branches.fork(axes, cost).all);
                let runs = runs.chunk_by(|one, next| one.step == next.step);
                let solves = |step: &Step| branches.runs[step.index()].turns == inverse;
                for step in runs.filter_map(|branches| branches[0].step.filter(solves)) {
                    let state = Position { cost: 0, ..node.state };
                    stack.push(Node { state, left: 0, ..*node });
                    stack.last_mut().expect("it was just pushed").path.push(step);
                }
            }
        }
    }
}
