//! Finds the children of a batch of nodes.
//!
//! All the children's inverses are looked up first, where twins share a key and a cache line. The
//! children that pass are looked up again as they are, with unrelated keys. Only what passes twice
//! becomes a node.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::slice;

use super::branches::{Branch, TO_TWIN};
use super::kernel::Kernel;
use super::lookups::{Buffers, Lookups};
use super::middles::Middles;
use super::queue::Wanted;
use super::tables::Optimal;
use super::view::Axes;
use crate::cube::packed::spread::{Spread, gathered};
use crate::cube::solve::rules::Operator;
use crate::cube::solve::search::heuristic::{MAX_LENGTH, Node, Work};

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

/// A tag with a node of the batch in its high half, and one of that node's branches in its low half.
type Child = u32;

const fn child(parent: usize, branch: u16) -> Child {
    (parent as u32) << 16 | (branch as u32 * TO_TWIN)
}

const fn parent_and_branch(child: Child) -> (usize, usize) {
    (child as usize >> 16, (child as u16 / TO_TWIN as u16) as usize)
}

/// Which descendants of some nodes are looked up. Below, both kinds are called children.
#[derive(Clone, Copy)]
enum Reach {
    Children,
    Grandchildren,
}

#[derive(Default)]
pub(crate) struct Scratch {
    buffers: Box<Buffers>,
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
        stretches: bool,
    ) -> Work {
        let mut work = Work { steps: batch.len() as u64, reads: 0 };
        for nodes in batch.chunk_by(|one, next| slack(one) == slack(next)) {
            if slack(&nodes[0]) == 0 {
                self.finish(nodes, stack);
                continue;
            }
            // A child's next and last runs cost at least one each, and its middle has the rest.
            let mut cost = usize::from(slack(&nodes[0]).saturating_sub(2));
            let mut reach = Reach::Children;
            if cost >= self.middles.len() {
                let may_leap = cost == self.middles.len() && cost > 0;
                work.steps += self.keep_all(nodes, may_leap, &mut scratch.kept);
                self.push_children(kernel, nodes, &scratch.kept, stack);
                if !may_leap {
                    continue;
                }
                cost -= 1;
                reach = Reach::Grandchildren;
            }
            let middles = &self.middles[cost];
            work.reads += self.sift_inverses(kernel, nodes, reach, middles, scratch);
            work.reads += self.sift_forwards(kernel, nodes, middles, scratch);
            let first = stack.len();
            self.push_children(kernel, nodes, &scratch.kept, stack);
            if cost + 1 == self.middles.len() && stretches && self.stretching_pays {
                self.stretch(first, stack);
            }
        }
        work
    }

    /// Lists every child of each node that will not leap. Returns how many children the others have.
    #[inline(never)]
    fn keep_all(&self, nodes: &[Node<Position>], may_leap: bool, kept: &mut Vec<Child>) -> u64 {
        let mut skipped = 0;
        kept.clear();
        for (parent, node) in nodes.iter().enumerate() {
            let Position { axes, cost, .. } = node.state;
            let branches = self.branches.fork(axes, cost).branches.clone();
            if may_leap && self.branches.leaps(axes, cost).is_some() {
                skipped += branches.len() as u64;
            } else {
                kept.extend(branches.map(|branch| child(parent, branch)));
            }
        }
        skipped
    }

    /// Lists the children whose inverses the filter may hold, and counts the reads.
    #[inline(always)]
    fn sift_inverses(
        &self,
        kernel: impl Kernel,
        nodes: &[Node<Position>],
        reach: Reach,
        middles: &Middles,
        Scratch { buffers, passed, .. }: &mut Scratch,
    ) -> u64 {
        let near = if nodes.len() >= CROWD { self.near.len() } else { 0 };
        let mut lookups = Lookups::new(buffers, middles, Wanted::Twins, passed);
        for (parent, node) in nodes.iter().enumerate() {
            let Position { cube, inverse, axes, cost } = &node.state;
            if usize::from(node.left) < near && !self.may_be_near(gathered(cube), node.left) {
                continue;
            }
            let fans = match reach {
                Reach::Children => self.branches.fans(self.branches.fork(*axes, *cost)),
                Reach::Grandchildren => self.branches.leaps(*axes, *cost).unwrap_or_default(),
            };
            for fan in fans {
                lookups.add_fan(kernel, fan, inverse, child(parent, 0));
            }
        }
        lookups.finish(kernel)
    }

    /// Lists the children in `passed` that also pass as they are, and counts the reads.
    #[inline(always)]
    fn sift_forwards(
        &self,
        kernel: impl Kernel,
        nodes: &[Node<Position>],
        middles: &Middles,
        Scratch { buffers, passed, kept }: &mut Scratch,
    ) -> u64 {
        let mut lookups = Lookups::new(buffers, middles, Wanted::FirstTwin, kept);
        for &child in &*passed {
            let (parent, branch) = parent_and_branch(child);
            let Branch { run_and_hold, axes, .. } = &self.branches.list[branch];
            let paint = &self.branches.viewpoints[axes.index()].paint;
            let painted = kernel.then(paint, &nodes[parent].state.cube);
            let view = kernel.rings(&kernel.then(&painted, run_and_hold));
            lookups.add(kernel, view, axes.alignment(), child);
        }
        lookups.finish(kernel)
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
            if let Some(earlier) = branch.earlier {
                self.follow(kernel, &branches.list[usize::from(earlier)], node);
            }
            self.follow(kernel, branch, node);
        }
    }

    /// Makes a node into one of its children.
    #[inline(always)]
    fn follow(&self, kernel: impl Kernel, branch: &Branch, node: &mut Node<Position>) {
        let Some(operator) = branch.operator else {
            node.state.cost += 1;
            return;
        };
        let run = &self.branches.runs[operator.index()];
        node.left -= node.state.cost;
        node.path.push(operator);
        node.state = Position {
            cube: run.apply(kernel, &node.state.cube),
            inverse: run.apply_to_inverse(kernel, &node.state.inverse),
            axes: branch.own_axes,
            cost: 1,
        };
    }

    /// Pushes a copy of each node from `first` on, with the next run's cost and the total cost both
    /// one higher. A key does not depend on that run, so the copies need no new lookup. This finds
    /// some solutions of the next length cheaply.
    #[inline(never)]
    fn stretch(&self, first: usize, stack: &mut Vec<Node<Position>>) {
        for at in first..stack.len() {
            let mut node = stack[at];
            (node.state.cost, node.left) = (node.state.cost + 1, node.left + 1);
            let fits = node.path.operators().len() + usize::from(node.left) <= MAX_LENGTH;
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
                let solves = |operator: &Operator| branches.runs[operator.index()].turns == inverse;
                for operator in branches.fork(axes, cost).operators.filter(solves) {
                    let state = Position { cost: 0, ..node.state };
                    stack.push(Node { state, left: 0, ..*node });
                    stack.last_mut().expect("it was just pushed").path.push(operator);
                }
            }
        }
    }
}
