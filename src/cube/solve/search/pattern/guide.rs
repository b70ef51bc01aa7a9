//! The tables for one goal and one frame, and the heuristic that reads them.

use alloc::vec::Vec;

use super::frame::{Frame, Outcome};
use super::orbit::State;
use super::plan::{MOST_TABLES, Plan};
use crate::Rotation;
use crate::cube::solve::build::TableBytes;
use crate::cube::solve::rules::{Operator, OperatorSet, Rules};
use crate::cube::solve::search::heuristic::{Heuristic, Node, Work};

pub(super) struct Guide {
    pub(super) frame: Frame,
    pub(super) plan: Plan,
    /// For each of the plan's shapes.
    pub(super) distances: Vec<TableBytes>,
}

/// A cube's coordinates in one guide's tables.
#[derive(Clone, Copy)]
pub(crate) struct Coordinates {
    pub(super) guide: u32,
    pub(super) grip: Rotation,
    pub(super) states: [[State; 2]; MOST_TABLES],
}

impl Guide {
    pub(super) fn bound(&self, point: &Coordinates) -> u8 {
        let class = self.frame.class(point.grip);
        let tables = self.plan.shapes.iter().zip(&self.distances).zip(point.states);
        tables
            .map(|((shape, distances), states)| distances[shape.entry(class, states)])
            .fold(0, u8::max)
    }

    #[inline]
    fn turn(&self, point: &Coordinates, operator: Operator) -> Coordinates {
        let Outcome { effect, grip } = self.frame.outcomes(point.grip)[operator.index()];
        let (class, mut states) = (self.frame.class(point.grip), point.states);
        for (states, shape) in states.iter_mut().zip(&self.plan.shapes) {
            for (state, part) in states.iter_mut().zip(&shape.parts) {
                *state = part.orbit.turned(class, *state)[usize::from(effect)];
            }
        }
        Coordinates { grip, states, ..*point }
    }

    /// Those of `operators` that no table rules out. `left` is the cost that remains before the operator.
    #[inline]
    fn sift(
        &self,
        point: &Coordinates,
        left: u8,
        mut operators: OperatorSet,
        rules: &Rules,
        work: &mut Work,
    ) -> OperatorSet {
        let frame = &self.frame;
        let (class, outcomes) = (frame.class(point.grip), frame.outcomes(point.grip));
        for ((shape, distances), states) in
            self.plan.shapes.iter().zip(&self.distances).zip(point.states)
        {
            let [outer, inner] = [0, 1].map(|at| shape.parts[at].orbit.turned(class, states[at]));
            work.reads += operators.len() as u64;
            operators = operators.keeping(|operator| {
                let Outcome { effect, grip } = outcomes[operator.index()];
                let turned = [outer[usize::from(effect)], inner[usize::from(effect)]];
                distances[shape.entry(frame.class(grip), turned)] <= left - rules.cost(operator)
            });
        }
        operators
    }
}

/// The guides, with a query's starts.
pub(super) struct Guided<'a> {
    pub(super) guides: &'a [Guide],
    pub(super) rules: &'a Rules,
    pub(super) starts: Vec<Coordinates>,
    /// The operators that may come first.
    pub(super) first: OperatorSet,
}

impl Heuristic for Guided<'_> {
    type State = Coordinates;
    type Scratch = Vec<OperatorSet>;

    const BATCH: usize = 64;
    const STEPS_PER_NODE_OF_BATCH: u64 = 256;
    /// Setting up a root costs about 12 budget steps, and each length takes about 12 times the
    /// steps of the one before.
    const STEPS_PER_ROOT: u64 = 4;

    fn push_root(&self, start: usize, root: Node<()>, stack: &mut Vec<Node<Coordinates>>) {
        let guide = &self.guides[self.starts[start].guide as usize];
        let operators = root.path.operators().iter();
        let point =
            operators.fold(self.starts[start], |point, &operator| guide.turn(&point, operator));
        stack.extend((guide.bound(&point) <= root.left).then(|| root.with(point)));
    }

    fn expand(
        &self,
        batch: &[Node<Coordinates>],
        stack: &mut Vec<Node<Coordinates>>,
        kept: &mut Vec<OperatorSet>,
    ) -> Work {
        let (rules, mut work) = (self.rules, Work::default());
        let guide = |node: &Node<Coordinates>| &self.guides[node.state.guide as usize];
        kept.clear();
        kept.extend(batch.iter().map(|node| {
            let next =
                node.path.operators().last().map_or(self.first, |&last| rules.successors(last));
            let operators = next & rules.affordable(node.left);
            work.steps += 1 + operators.len() as u64;
            guide(node).sift(&node.state, node.left, operators, rules, &mut work)
        }));
        for (node, &operators) in batch.iter().zip(kept.iter()) {
            for operator in operators {
                let state = guide(node).turn(&node.state, operator);
                stack.push(Node { state, left: node.left - rules.cost(operator), ..*node });
                stack.last_mut().expect("it was just pushed").path.push(operator);
            }
        }
        work
    }
}
