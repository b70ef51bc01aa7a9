//! The tables for one goal, and the heuristic that reads them.

use alloc::vec::Vec;

use super::atom::StateNumber;
use super::grips::{GripClasses, Transition};
use super::plan::{MOST_TABLES, Plan};
use super::table::{DistanceFill, UNREACHED};
use crate::Rotation;
use crate::cube::solve::build::{
    BuildCallback, BuildError, BuildProgress, TableBytes, allocate_zeroed,
};
use crate::cube::solve::rules::{Operator, OperatorSet, Rules};
use crate::cube::solve::search::heuristic::{Heuristic, Node, Work};
use crate::cube::solve::threads;
use crate::cube::state::HeldCube;

/// A cube's coordinates in the tables of one set.
#[derive(Clone, Copy)]
pub(in crate::cube::solve::search) struct Coordinates {
    set: u32,
    grip: Rotation,
    /// By table and by part.
    states: [[StateNumber; 2]; MOST_TABLES],
}

/// The tables for one goal, in all the grips that the moves connect.
pub(super) struct TableSet {
    grips: GripClasses,
    plan: Plan,
    /// For each of the plan's shapes.
    distances: Vec<TableBytes>,
}

impl TableSet {
    /// Tables that are ready to be filled.
    pub(super) fn allocate(grips: GripClasses, plan: Plan) -> Result<Self, BuildError> {
        let mut distances = Vec::with_capacity(plan.shapes().len());
        for shape in plan.shapes() {
            distances.push(allocate_zeroed(shape.entries())?);
        }
        Ok(Self { grips, plan, distances })
    }

    /// Fills the tables side by side, and adds their entries to the progress.
    pub(super) fn fill(
        &mut self,
        progress: &mut BuildProgress,
        callback: BuildCallback<'_>,
    ) -> Result<(), BuildError> {
        let mut fills = Vec::with_capacity(self.distances.len());
        for (shape, distances) in self.plan.shapes().iter().zip(&mut self.distances) {
            fills.push(DistanceFill::new(shape, &self.grips, distances));
        }
        let before = progress.done;
        while !fills.iter().all(DistanceFill::is_done) {
            threads::for_each(&mut fills, DistanceFill::advance);
            let settled: usize = fills.iter().map(DistanceFill::settled).sum();
            progress.done = before + settled as u64;
            progress.report(callback)?;
        }
        Ok(())
    }

    pub(super) const fn plan(&self) -> &Plan {
        &self.plan
    }

    pub(super) fn bytes(&self) -> usize {
        self.grips.bytes() + self.plan.kept_bytes() + self.plan.entries()
    }

    #[cfg(feature = "large-tables")]
    pub(super) fn blocks(&self) -> impl Iterator<Item = &[u8]> {
        self.distances.iter().map(|table| &table[..])
    }

    #[cfg(feature = "large-tables")]
    pub(super) fn blocks_mut(&mut self) -> impl Iterator<Item = &mut [u8]> {
        self.distances.iter_mut().map(|table| &mut table[..])
    }

    /// A cube's coordinates and lower bound, or `None` if the tables show that the goal is
    /// unreachable. `set` is the index of this set.
    pub(super) fn locate(&self, set: u32, cube: HeldCube) -> Option<(Coordinates, u8)> {
        let grip = cube.grip();
        let states = self.plan.locate(self.grips.class(grip), cube.at_home().0)?;
        let coordinates = Coordinates { set, grip, states };
        let bound = self.bound(&coordinates);
        (bound != UNREACHED).then_some((coordinates, bound))
    }

    /// The greatest of the tables' distances.
    fn bound(&self, cube: &Coordinates) -> u8 {
        let class = self.grips.class(cube.grip);
        let tables = self.plan.shapes().iter().zip(&self.distances);
        let mut bound = 0;
        for ((shape, distances), states) in tables.zip(cube.states) {
            bound = bound.max(distances[shape.entry(class, states)]);
        }
        bound
    }

    #[inline]
    fn turn(&self, cube: &Coordinates, operator: Operator) -> Coordinates {
        let Transition { effect, grip } = self.grips.transitions(cube.grip)[operator.index()];
        let class = self.grips.class(cube.grip);
        let mut states = cube.states;
        for (states, shape) in states.iter_mut().zip(self.plan.shapes()) {
            for (state, part) in states.iter_mut().zip(shape.parts()) {
                *state = part.move_table().successors(class, *state)[usize::from(effect)];
            }
        }
        Coordinates { grip, states, ..*cube }
    }

    /// Those of `operators` that no table rules out. `left` is the cost that remains before the
    /// operator.
    #[inline]
    fn prune(
        &self,
        cube: &Coordinates,
        left: u8,
        mut operators: OperatorSet,
        rules: &Rules,
        work: &mut Work,
    ) -> OperatorSet {
        let class = self.grips.class(cube.grip);
        let transitions = self.grips.transitions(cube.grip);
        let tables = self.plan.shapes().iter().zip(&self.distances);
        for ((shape, distances), states) in tables.zip(cube.states) {
            let [outer, inner] = shape.successors(class, states);
            work.reads += operators.len() as u64;
            operators = operators.keeping(|operator| {
                let Transition { effect, grip } = transitions[operator.index()];
                let turned = [outer[usize::from(effect)], inner[usize::from(effect)]];
                let distance = distances[shape.entry(self.grips.class(grip), turned)];
                distance <= left - rules.cost(operator)
            });
        }
        operators
    }
}

/// A target's table sets as the heuristic of one query.
pub(super) struct PatternHeuristic<'a> {
    sets: &'a [TableSet],
    rules: &'a Rules,
    starts: Vec<Coordinates>,
    /// The operators that may come first.
    first: OperatorSet,
}

impl<'a> PatternHeuristic<'a> {
    pub(super) const fn new(
        sets: &'a [TableSet],
        rules: &'a Rules,
        starts: Vec<Coordinates>,
        first: OperatorSet,
    ) -> Self {
        Self { sets, rules, starts, first }
    }

    #[inline]
    const fn set_of(&self, cube: &Coordinates) -> &TableSet {
        &self.sets[cube.set as usize]
    }
}

impl Heuristic for PatternHeuristic<'_> {
    type State = Coordinates;
    /// For each node of a batch, the operators that were not pruned.
    type Scratch = Vec<OperatorSet>;

    const BATCH: usize = 64;
    const STEPS_PER_NODE_OF_BATCH: u64 = 256;
    /// Setting up a root costs about 12 steps, and each length takes about 12 times the steps of
    /// the one before.
    const STEPS_PER_ROOT: u64 = 4;

    fn push_root(&self, start: usize, root: Node<()>, stack: &mut Vec<Node<Coordinates>>) {
        let mut cube = self.starts[start];
        let set = self.set_of(&cube);
        for &operator in root.path.operators() {
            cube = set.turn(&cube, operator);
        }
        if set.bound(&cube) <= root.left {
            stack.push(root.with(cube));
        }
    }

    fn expand(
        &self,
        batch: &[Node<Coordinates>],
        stack: &mut Vec<Node<Coordinates>>,
        kept: &mut Vec<OperatorSet>,
    ) -> Work {
        let rules = self.rules;
        let mut work = Work::default();
        // The whole batch is pruned first, so that its cache misses overlap.
        kept.clear();
        kept.extend(batch.iter().map(|node| {
            let last = node.path.operators().last();
            let next = last.map_or(self.first, |&last| rules.successors(last));
            let operators = next & rules.affordable(node.left);
            work.steps += 1 + operators.len() as u64;
            self.set_of(&node.state).prune(&node.state, node.left, operators, rules, &mut work)
        }));
        for (node, &operators) in batch.iter().zip(kept.iter()) {
            for operator in operators {
                let state = self.set_of(&node.state).turn(&node.state, operator);
                stack.push(Node { state, left: node.left - rules.cost(operator), ..*node });
                stack.last_mut().expect("it was just pushed").path.push(operator);
            }
        }
        work
    }
}
