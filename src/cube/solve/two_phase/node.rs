//! The nodes of the search: a cube, and the runs that led to it.

use alloc::vec::Vec;

use super::rig::{Cost, MOST_COST, Rig};
use super::run::{RunId, RunSet};
use crate::constant::const_for;
use crate::cube::packed::spread::Spread;
use crate::cube::solve::rules::{SymmetrySet, stabilizer_if_least};

#[derive(Clone, Copy)]
pub(super) struct PhaseNode {
    /// The premoves, then the view's cube, then the phases' runs so far.
    pub(super) cube: Spread,
    pub(super) trail: Trail,
}

/// Where a run joins a node's path.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Join {
    /// After the cube, as the next run of a phase.
    After,
    /// Before the cube and the other premoves, as the first of them. If some runs solve the premoves
    /// followed by a cube, then by conjugation those runs followed by the premoves solve the cube.
    Before,
}

/// A node, and the runs that lead to some of its children. None costs more than is left.
#[derive(Clone, Copy)]
pub(super) struct Parent {
    pub(super) node: PhaseNode,
    pub(super) runs: RunSet,
    pub(super) join: Join,
}

impl Parent {
    /// Leaves out the runs that are not worth trying.
    #[inline(always)]
    pub(super) fn new(rig: &Rig, node: PhaseNode, runs: RunSet, join: Join) -> Self {
        Self { node, runs: node.trail.worth_trying(rig, runs, join), join }
    }

    /// A parent whose only child is the node itself.
    pub(super) const fn of_itself(node: PhaseNode) -> Self {
        Self { node, runs: RunSet::of(RunId::NONE), join: Join::After }
    }

    /// A parent whose lookup only asks whether a cube may be within some cost of the goal.
    pub(super) fn probe(cube: Spread, cost: Cost) -> Self {
        Self::of_itself(PhaseNode { cube, trail: Trail::start(SymmetrySet::default(), cost, 0) })
    }

    /// Puts it on a stack, unless it has no children.
    #[inline(always)]
    pub(super) fn push_to(self, stack: &mut Vec<Self>) {
        if !self.runs.is_empty() {
            stack.push(self);
        }
    }

    /// The child that a run leads to. `cube` is the node's cube with the run joined to it.
    #[inline(always)]
    pub(super) fn child(&self, rig: &Rig, run: RunId, cube: Spread) -> PhaseNode {
        let mut trail = self.node.trail.with(rig, run, self.join);
        if self.join == Join::Before {
            trail.path.push(RunId::NONE);
            trail.first_premove = run;
            trail.premove_cost = trail.spent;
        }
        PhaseNode { cube, trail }
    }
}

/// How a node was reached.
#[derive(Clone, Copy)]
pub(super) struct Trail {
    /// The premoves from last to first, then `RunId::NONE`, and then the phases' runs.
    path: RunStack,
    /// The symmetries, other than the identity, that keep the start and every run so far.
    symmetries: SymmetrySet,
    /// The first premove, or the twin that has taken its place.
    first_premove: RunId,
    /// What the premoves cost when the first is an entry.
    premove_cost: Cost,
    /// What the whole path costs.
    spent: Cost,
    /// What the present phase may still cost.
    left: Cost,
    /// The index of the node's view among the solve's. It fills what would be padding, which is
    /// slow to copy.
    view: u32,
}

impl Trail {
    pub(super) const fn start(symmetries: SymmetrySet, left: Cost, view: usize) -> Self {
        Self {
            path: RunStack([0; _]),
            symmetries,
            first_premove: RunId::NONE,
            premove_cost: 0,
            spent: 0,
            left,
            view: view as u32,
        }
    }

    pub(super) const fn is_symmetric(&self) -> bool {
        !self.symmetries.is_empty()
    }

    pub(super) const fn first_premove(&self) -> RunId {
        self.first_premove
    }

    pub(super) const fn premove_cost(&self) -> Cost {
        self.premove_cost
    }

    pub(super) const fn spent(&self) -> Cost {
        self.spent
    }

    pub(super) const fn left(&self) -> Cost {
        self.left
    }

    pub(super) const fn view(&self) -> usize {
        self.view as usize
    }

    pub(super) const fn set_left(&mut self, left: Cost) {
        self.left = left;
    }

    pub(super) fn forget_symmetries(&mut self) {
        self.symmetries = SymmetrySet::default();
    }

    /// Puts one of its twins in place of the first premove, which must be an entry or `NONE`.
    pub(super) fn replace_first_premove(&mut self, rig: &Rig, twin: RunId) {
        self.spent += rig[twin].cost - rig[self.first_premove].cost;
        self.first_premove = twin;
    }

    /// The phases' latest run, or `NONE` before their first.
    pub(super) const fn last(&self) -> RunId {
        self.path.last()
    }

    /// The trail after one more run. If that is about the same axis as the last, the two are merged.
    #[inline(always)]
    pub(super) fn with(mut self, rig: &Rig, run: RunId, join: Join) -> Self {
        if !self.symmetries.is_empty() {
            self.symmetries = stabilizer(rig, self.symmetries, run, join).unwrap_or_default();
        }
        if rig[self.last()].successors.contains(run) {
            self.path.push(run);
        } else if run != RunId::NONE {
            let head = self.path.pop();
            self.path.push(rig.merged(head, run));
        }
        self.spent += rig[run].cost;
        self.left -= rig[run].cost;
        self
    }

    /// Takes back the phases' latest run, if they have one.
    pub(super) fn without_last(mut self, rig: &Rig) -> Self {
        if self.last() != RunId::NONE {
            let cost = rig[self.path.pop()].cost;
            self.spent -= cost;
            self.left += cost;
        }
        self
    }

    /// The runs that cost no more than is left. Of those that are images of each other under the
    /// symmetries, it keeps the least.
    #[inline(always)]
    pub(super) fn worth_trying(&self, rig: &Rig, runs: RunSet, join: Join) -> RunSet {
        let runs = runs & rig.affordable(self.left);
        if self.symmetries.is_empty() { runs } else { least_runs(rig, self.symmetries, runs, join) }
    }

    /// The runs of a solved node, in the order in which they are made.
    pub(super) fn solution(&self) -> Vec<RunId> {
        self.path.solution(self.first_premove)
    }
}

#[cold]
fn least_runs(rig: &Rig, symmetries: SymmetrySet, runs: RunSet, join: Join) -> RunSet {
    runs.filter(|&run| stabilizer(rig, symmetries, run, join).is_some()).collect()
}

/// The symmetries that keep a run, or `None` if it has a lesser image. The first premove stands for all
/// its twins, so its image is that of any of them.
#[cold]
fn stabilizer(rig: &Rig, symmetries: SymmetrySet, run: RunId, join: Join) -> Option<SymmetrySet> {
    stabilizer_if_least(symmetries, run, |symmetry, run| match join {
        Join::After => rig.image(symmetry, run),
        Join::Before => rig[rig.image(symmetry, run)].entry,
    })
}

/// A stack of runs, with the last in the lowest bits of the first word. Under them all is `RunId::NONE`.
#[derive(Clone, Copy)]
struct RunStack([u64; 4]);

// Every run costs something, and the stack has a `NONE` after the premoves and one before.
const _: () = assert!((MOST_COST as usize + 2) * RunId::BITS as usize <= 8 * size_of::<RunStack>());

impl RunStack {
    /// Of a word, the bits that stay in it when a run is added or removed.
    const KEPT: u32 = u64::BITS - RunId::BITS;

    const fn last(&self) -> RunId {
        RunId::in_low_bits(self.0[0])
    }

    #[inline(always)]
    const fn push(&mut self, run: RunId) {
        let mut carried = run.index() as u64;
        const_for!(at in 0..self.0.len() => {
            let word = self.0[at];
            self.0[at] = word << RunId::BITS | carried;
            carried = word >> Self::KEPT;
        });
    }

    #[inline(always)]
    fn pop(&mut self) -> RunId {
        let last = self.last();
        let mut carried = 0;
        for word in self.0.iter_mut().rev() {
            let lowest = *word << Self::KEPT;
            *word = *word >> RunId::BITS | carried;
            carried = lowest;
        }
        last
    }

    /// Removes the runs down to the next `NONE`, and that too. Gives them last first.
    fn pop_to_none(&mut self) -> Vec<RunId> {
        let mut runs = Vec::new();
        while self.last() != RunId::NONE {
            runs.push(self.pop());
        }
        self.pop();
        runs
    }

    fn solution(mut self, first_premove: RunId) -> Vec<RunId> {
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
