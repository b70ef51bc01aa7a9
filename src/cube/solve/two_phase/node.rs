//! The nodes of the search: a cube, and the runs that led to it.

use alloc::vec::Vec;
use core::iter;

use super::rig::{Cost, MOST_COST, Rig};
use super::run::{Run, RunSet};
use crate::constant::const_for;
use crate::cube::packed::spread::Spread;
use crate::cube::solve::rules::{SymmetrySet, stabilizer_if_least};

#[derive(Clone, Copy)]
pub(super) struct Node {
    /// The premoves, then the view's cube, then the phases' runs so far.
    pub(super) cube: Spread,
    pub(super) trail: Trail,
}

/// Where a run joins a node's path.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Side {
    /// After the cube, as the next run of a phase.
    After,
    /// Before the cube and the other premoves, as the first of them. If some runs solve the premoves
    /// followed by a cube, then by conjugation those runs followed by the premoves solve the cube.
    Before,
}

/// A node, and the runs that lead to some of its children. None costs more than is left.
#[derive(Clone, Copy)]
pub(super) struct Fan {
    pub(super) node: Node,
    pub(super) runs: RunSet,
    pub(super) side: Side,
}

impl Fan {
    /// Leaves out the runs that are not worth trying.
    #[inline(always)]
    pub(super) fn new(rig: &Rig, node: Node, runs: RunSet, side: Side) -> Self {
        Self { node, runs: node.trail.worth_trying(rig, runs, side), side }
    }

    /// A fan whose only child is the node itself.
    pub(super) const fn of_itself(node: Node) -> Self {
        Self { node, runs: RunSet::of(Run::NONE), side: Side::After }
    }

    /// A fan that only asks whether a cube may be within some cost of the goal.
    pub(super) fn asking(cube: Spread, cost: Cost) -> Self {
        Self::of_itself(Node { cube, trail: Trail::start(SymmetrySet::default(), cost) })
    }

    /// `cube` is what the run makes of the node's.
    #[inline(always)]
    pub(super) fn child(&self, rig: &Rig, run: Run, cube: Spread) -> Node {
        let mut trail = self.node.trail.with(rig, run, self.side);
        if self.side == Side::Before {
            trail.path.push(Run::NONE);
            trail.first_premove = run;
            trail.premove_cost = trail.spent;
        }
        Node { cube, trail }
    }
}

/// How a node was reached.
#[derive(Clone, Copy)]
pub(super) struct Trail {
    /// The premoves from last to first, then `Run::NONE`, and then the phases' runs.
    path: Path,
    /// Those, other than the identity, that keep the start and every run so far.
    pub(super) symmetries: SymmetrySet,
    /// The first premove, or the twin that has taken its place.
    pub(super) first_premove: Run,
    /// What the premoves cost, with an entry first.
    pub(super) premove_cost: Cost,
    /// What the whole path costs.
    pub(super) spent: Cost,
    /// What the present phase may still cost.
    pub(super) left: Cost,
    /// The position of the node's view among the solve's. It fills what would be padding, which is
    /// slow to copy.
    pub(super) view: u32,
}

impl Trail {
    pub(super) const fn start(symmetries: SymmetrySet, left: Cost) -> Self {
        Self {
            path: Path([0; _]),
            symmetries,
            first_premove: Run::NONE,
            premove_cost: 0,
            spent: 0,
            left,
            view: 0,
        }
    }

    /// The phases' latest run, or `NONE` before their first.
    pub(super) const fn last(&self) -> Run {
        self.path.last()
    }

    /// A run about the same axis as the last one completes it.
    #[inline(always)]
    pub(super) fn with(mut self, rig: &Rig, run: Run, side: Side) -> Self {
        if !self.symmetries.is_empty() {
            self.symmetries = fixing(rig, self.symmetries, run, side).unwrap_or_default();
        }
        if rig[self.last()].successors.contains(run) {
            self.path.push(run);
        } else if run != Run::NONE {
            let head = self.path.pop();
            self.path.push(rig.merged(head, run));
        }
        self.spent += rig[run].cost;
        self.left -= rig[run].cost;
        self
    }

    /// Takes back the phases' latest run, if they have one.
    pub(super) fn without_last(mut self, rig: &Rig) -> Self {
        if self.last() != Run::NONE {
            let cost = rig[self.path.pop()].cost;
            self.spent -= cost;
            self.left += cost;
        }
        self
    }

    /// The runs that cost no more than is left. Of those that are images of each other under the
    /// symmetries, it keeps the least.
    #[inline(always)]
    pub(super) fn worth_trying(&self, rig: &Rig, runs: RunSet, side: Side) -> RunSet {
        let runs = runs & rig.affordable(self.left);
        if self.symmetries.is_empty() { runs } else { least_runs(rig, self.symmetries, runs, side) }
    }

    /// The runs of a solved node, in the order in which they are made.
    #[inline(always)]
    pub(super) fn solution(&self) -> Vec<Run> {
        self.path.solution(self.first_premove)
    }
}

#[cold]
fn least_runs(rig: &Rig, symmetries: SymmetrySet, runs: RunSet, side: Side) -> RunSet {
    runs.filter(|&run| fixing(rig, symmetries, run, side).is_some()).collect()
}

/// The first premove stands for all its twins, so its image is that of any of them.
#[cold]
fn fixing(rig: &Rig, symmetries: SymmetrySet, run: Run, side: Side) -> Option<SymmetrySet> {
    stabilizer_if_least(symmetries, run, |symmetry, run| match side {
        Side::After => rig.image(symmetry, run),
        Side::Before => rig[rig.image(symmetry, run)].entry,
    })
}

/// A stack of runs, with the last in the lowest bits of the first word. Under them all is `Run::NONE`.
#[derive(Clone, Copy)]
struct Path([u64; 4]);

// Every run costs something, and the stack has a `NONE` after the premoves and one before.
const _: () = assert!((MOST_COST as usize + 2) * Run::BITS as usize <= 8 * size_of::<Path>());

impl Path {
    /// Of a word, the bits that stay in it when a run is added or removed.
    const KEPT: u32 = u64::BITS - Run::BITS;

    const fn last(&self) -> Run {
        Run::in_low_bits(self.0[0])
    }

    #[inline(always)]
    const fn push(&mut self, run: Run) {
        let mut carried = run.index() as u64;
        const_for!(at in 0..self.0.len() => {
            let word = self.0[at];
            self.0[at] = word << Run::BITS | carried;
            carried = word >> Self::KEPT;
        });
    }

    #[inline(always)]
    fn pop(&mut self) -> Run {
        let last = self.last();
        let mut carried = 0;
        for word in self.0.iter_mut().rev() {
            let lowest = *word << Self::KEPT;
            *word = *word >> Run::BITS | carried;
            carried = lowest;
        }
        last
    }

    /// Removes the runs down to the next `NONE`, and that too. Gives them last first.
    fn pop_to_none(&mut self) -> Vec<Run> {
        iter::repeat_with(|| self.pop()).take_while(|&run| run != Run::NONE).collect()
    }

    fn solution(mut self, first_premove: Run) -> Vec<Run> {
        let mut runs = self.pop_to_none();
        runs.reverse();
        let mut premoves = self.pop_to_none();
        if let Some(first) = premoves.first_mut() {
            *first = first_premove;
        }
        runs.append(&mut premoves);
        runs
    }
}
