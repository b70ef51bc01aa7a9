//! The optimal solver's tables as the heuristic of one query.

use alloc::vec::Vec;

use super::expand::{Position, Scratch};
use super::tables::Optimal;
use super::view::Axes;
use crate::cube::packed::spread::best::with_shuffler;
use crate::cube::packed::spread::spread;
use crate::cube::solve::rules::Rules;
use crate::cube::solve::search::heuristic::{Heuristic, Node, Work};
use crate::cube::state::Cube;

pub(crate) struct Guided<'a> {
    pub(crate) tables: &'a Optimal,
    pub(crate) rules: &'a Rules,
    /// One for each start.
    pub(crate) cubes: Vec<Cube>,
    /// Whether to spend some work on finding solutions of the next length.
    pub(crate) stretches: bool,
}

impl Heuristic for Guided<'_> {
    type State = Position;
    type Scratch = Scratch;

    const BATCH: usize = 256;
    const STEPS_PER_NODE_OF_BATCH: u64 = 1;
    const STEPS_PER_ROOT: u64 = 3;

    /// Pushes a node for each choice of axes. The next run's cost starts at 0, so the node's only
    /// child is itself with cost 1. That makes it pass the filters before any run is tried.
    fn push_root(&self, start: usize, root: Node<()>, stack: &mut Vec<Node<Position>>) {
        let cube = self.cubes[start];
        let operators = root.path.operators();
        let cube = operators.iter().fold(cube.0, |cube, &operator| self.rules.turn(cube, operator));
        let mut position = Position {
            cube: spread(cube),
            inverse: spread(cube.inverse()),
            axes: Axes { next: 0, last: 0 },
            cost: 0,
        };
        if root.left == 0 {
            // One node reports the path as complete.
            stack.extend(Cube(cube).is_solved().then(|| root.with(position)));
            return;
        }
        let behind = operators.last().map(|&operator| self.rules.axis(operator) as u8);
        for &axes in &self.tables.branches.outer_axes {
            if Some(axes.next) != behind {
                position.axes = axes;
                stack.push(root.with(position));
            }
        }
    }

    fn expand(
        &self,
        batch: &[Node<Position>],
        stack: &mut Vec<Node<Position>>,
        scratch: &mut Scratch,
    ) -> Work {
        with_shuffler!(kernel => self.tables.expand(kernel, batch, stack, scratch, self.stretches))
    }
}
