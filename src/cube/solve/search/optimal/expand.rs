//! The optimal solver's tables as the heuristic of one query: finding the children of some nodes.
//!
//! All the children's inverses are looked up first, where twins share a key and a page. The
//! children that pass are looked up again as they are, with unrelated keys. Only what passes twice
//! becomes a node.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::branches::{Branch, Child};
use super::kernel::Kernel;
use super::lookups::{Buffers, Lookups};
use super::middles::MiddleFilter;
use super::queue::Wanted;
use super::tables::OptimalTables;
use super::view::Axes;
use crate::cube::packed::spread::best::with_shuffler;
use crate::cube::packed::spread::{Spread, gathered, spread};
use crate::cube::solve::rules::Rules;
use crate::cube::solve::search::heuristic::{Heuristic, MAX_LENGTH, Node, Work};
use crate::cube::state::Cube;

/// The near filters are read only for at least this many nodes. Fewer are cheaper to expand.
const FEWEST_FOR_NEAR_FILTERS: usize = 8;

/// A cube, with what has been chosen about the rest of its solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub(crate) struct Position {
    /// The cube as it is seen.
    cube: Spread,
    inverse: Spread,
    axes: Axes,
    /// What the next run costs.
    cost: u8,
}

/// What is left for the runs after the next. It falls by one from a node to each of its children.
const fn slack(node: &Node<Position>) -> u8 {
    node.left - node.state.cost
}

/// Which descendants of some nodes are looked up. Below, both kinds are called children.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Descendants {
    Children,
    Grandchildren,
}

#[derive(Default)]
pub(crate) struct ExpansionLists {
    buffers: Box<Buffers>,
    /// By node: whether the near filters rule it out. It is empty if they were not read.
    is_too_far: Vec<bool>,
    /// The children that passed the first lookup.
    passed: Vec<Child>,
    /// The children that become nodes.
    kept: Vec<Child>,
}

pub(crate) struct OptimalHeuristic<'a> {
    tables: &'a OptimalTables,
    rules: &'a Rules,
    /// One for each start.
    cubes: Vec<Cube>,
    /// Whether [`push_longer_copies`](Self::push_longer_copies) is used.
    seeks_longer_solution: bool,
}

impl<'a> OptimalHeuristic<'a> {
    pub(crate) fn new(tables: &'a OptimalTables, rules: &'a Rules, cubes: Vec<Cube>) -> Self {
        Self { tables, rules, cubes, seeks_longer_solution: tables.longer_solutions_are_cheap() }
    }

    /// Says whether a solution of the next length is still worth some extra work.
    pub(crate) fn want_longer_solution(&mut self, is_wanted: bool) {
        self.seeks_longer_solution = is_wanted && self.tables.longer_solutions_are_cheap();
    }

    #[inline(always)]
    pub(super) fn expand_with(
        &self,
        kernel: impl Kernel,
        batch: &[Node<Position>],
        stack: &mut Vec<Node<Position>>,
        scratch: &mut ExpansionLists,
    ) -> Work {
        let filters = self.tables.middle_filters();
        let mut work = Work { steps: batch.len() as u64, reads: 0 };
        for nodes in batch.chunk_by(|one, next| slack(one) == slack(next)) {
            if slack(&nodes[0]) == 0 {
                self.complete_paths(nodes, stack);
                continue;
            }
            // A child's next and last runs cost at least one each, and its middle has the rest.
            let mut middle_cost = usize::from(slack(&nodes[0]).saturating_sub(2));
            let mut descendants = Descendants::Children;
            if middle_cost >= filters.len() {
                // No filter holds the children's middles, but the largest may hold the grandchildren's.
                if middle_cost == filters.len() && middle_cost > 0 {
                    descendants = Descendants::Grandchildren;
                }
                work.steps += self.keep_all(nodes, descendants, &mut scratch.kept);
                self.push_children(kernel, nodes, &scratch.kept, stack);
                if descendants == Descendants::Children {
                    continue;
                }
                middle_cost -= 1;
            }
            let filter = &filters[middle_cost];
            self.read_near_filters(nodes, &mut scratch.is_too_far);
            work.reads += self.look_up_inverses(kernel, nodes, descendants, filter, scratch);
            work.reads += self.look_up_cubes(kernel, nodes, filter, scratch);
            let first_child = stack.len();
            self.push_children(kernel, nodes, &scratch.kept, stack);
            if self.seeks_longer_solution && middle_cost + 1 == filters.len() {
                self.push_longer_copies(first_child, stack);
            }
        }
        work
    }

    /// Lists every child of each node that will not leap. Returns how many children the others have,
    /// which count as steps although they are never made.
    #[inline(never)]
    fn keep_all(
        &self,
        nodes: &[Node<Position>],
        descendants: Descendants,
        kept: &mut Vec<Child>,
    ) -> u64 {
        let branches = self.tables.branches();
        let mut skipped = 0;
        kept.clear();
        for (parent, node) in nodes.iter().enumerate() {
            let Position { axes, cost, .. } = node.state;
            let children = branches.children(parent, axes, cost);
            if descendants == Descendants::Grandchildren && branches.leaps(axes, cost).is_some() {
                skipped += children.len() as u64;
            } else {
                kept.extend(children);
            }
        }
        skipped
    }

    /// Notes which nodes are too far from solved for the cost that they have left. This is a loop of
    /// its own so that its cache misses overlap.
    #[inline(never)]
    fn read_near_filters(&self, nodes: &[Node<Position>], is_too_far: &mut Vec<bool>) {
        is_too_far.clear();
        if nodes.len() < FEWEST_FOR_NEAR_FILTERS || !self.tables.has_near_filter(slack(&nodes[0])) {
            return;
        }
        for node in nodes {
            is_too_far.push(!self.tables.may_be_within(gathered(&node.state.cube), node.left));
        }
    }

    /// Lists the children whose inverses the filter may hold, and counts the reads.
    #[inline(always)]
    fn look_up_inverses(
        &self,
        kernel: impl Kernel,
        nodes: &[Node<Position>],
        descendants: Descendants,
        filter: &MiddleFilter,
        scratch: &mut ExpansionLists,
    ) -> u64 {
        let ExpansionLists { buffers, is_too_far, passed, .. } = scratch;
        let branches = self.tables.branches();
        let mut lookups = Lookups::new(buffers, filter, Wanted::Twins, passed);
        for (parent, node) in nodes.iter().enumerate() {
            if is_too_far.get(parent) == Some(&true) {
                continue;
            }
            let Position { axes, cost, .. } = node.state;
            let fans = match descendants {
                Descendants::Children => branches.fans(axes, cost),
                Descendants::Grandchildren => branches.leaps(axes, cost).unwrap_or_default(),
            };
            for fan in fans {
                lookups.add_fan(kernel, fan, &node.state.inverse, parent);
            }
        }
        lookups.finish(kernel)
    }

    /// Lists the children in `passed` that also pass as they are, and counts the reads.
    #[inline(always)]
    fn look_up_cubes(
        &self,
        kernel: impl Kernel,
        nodes: &[Node<Position>],
        filter: &MiddleFilter,
        scratch: &mut ExpansionLists,
    ) -> u64 {
        let ExpansionLists { buffers, passed, kept, .. } = scratch;
        let branches = self.tables.branches();
        let mut lookups = Lookups::new(buffers, filter, Wanted::FirstTwin, kept);
        for &child in &*passed {
            let Branch { run_and_hold, axes, .. } = branches.branch_to(child);
            let cube = &nodes[child.parent()].state.cube;
            let painted = kernel.then(&branches.viewpoint(*axes).paint, cube);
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
        let branches = self.tables.branches();
        for &child in children {
            let parent = &nodes[child.parent()];
            let branch = branches.branch_to(child);
            // The cubes stay in registers until the end. Reading them back from the copy is slow.
            let mut position = parent.state;
            let node = stack.push_mut(*parent);
            if let Some(earlier) = branches.earlier_than(branch) {
                position = self.follow(kernel, earlier, position, node);
            }
            node.state = self.follow(kernel, branch, position, node);
        }
    }

    /// The position that a branch leads to. Its run, if any, is added to the node's path.
    #[inline(always)]
    fn follow(
        &self,
        kernel: impl Kernel,
        branch: &Branch,
        position: Position,
        node: &mut Node<Position>,
    ) -> Position {
        let Some(operator) = branch.operator else {
            return Position { cost: position.cost + 1, ..position };
        };
        node.left -= position.cost;
        node.path.push(operator);
        let effect = self.tables.branches().effect(operator);
        Position {
            cube: effect.apply(kernel, &position.cube),
            inverse: effect.apply_to_inverse(kernel, &position.inverse),
            axes: branch.own_axes,
            cost: 1,
        }
    }

    /// Pushes a copy of each node from `first` on, with the next run's cost and the total cost both
    /// one higher. A key does not depend on that run, so the copies need no new lookup. This finds
    /// some solutions of the next length cheaply.
    #[inline(never)]
    fn push_longer_copies(&self, first: usize, stack: &mut Vec<Node<Position>>) {
        let max_cost = self.rules.max_cost();
        for at in first..stack.len() {
            let mut node = stack[at];
            node.state.cost += 1;
            node.left += 1;
            let length = node.path.operators().len() + usize::from(node.left);
            if node.state.cost <= max_cost && length <= MAX_LENGTH {
                stack.push(node);
            }
        }
    }

    /// Completes the path of each node whose cube is one run from solved. That run may cost what
    /// the node chose, or one more.
    #[inline(never)]
    fn complete_paths(&self, nodes: &[Node<Position>], stack: &mut Vec<Node<Position>>) {
        let branches = self.tables.branches();
        for node in nodes {
            let Position { inverse, axes, cost, .. } = node.state;
            if node.left == 0 || axes.next != axes.last {
                continue;
            }
            let runs = branches.operators(axes, cost).chain(branches.operators(axes, cost + 1));
            for operator in runs {
                if *branches.effect(operator).turns() == inverse {
                    let state = Position { cost: 0, ..node.state };
                    stack.push_mut(Node { state, left: 0, ..*node }).path.push(operator);
                }
            }
        }
    }
}

impl Heuristic for OptimalHeuristic<'_> {
    type State = Position;
    type Scratch = ExpansionLists;

    const BATCH: usize = 256;
    const STEPS_PER_NODE_OF_BATCH: u64 = 1;
    const STEPS_PER_ROOT: u64 = 3;

    /// Pushes a node for each choice of axes. The next run's cost starts at 0, so the node's only
    /// child is itself with cost 1. That makes it pass the filters before any run is tried.
    fn push_root(&self, start: usize, root: Node<()>, stack: &mut Vec<Node<Position>>) {
        let operators = root.path.operators();
        let mut cube = self.cubes[start].0;
        for &operator in operators {
            cube = self.rules.turn(cube, operator);
        }
        let mut position = Position {
            cube: spread(cube),
            inverse: spread(cube.inverse()),
            axes: Axes { next: 0, last: 0 },
            cost: 0,
        };
        if root.left == 0 {
            // One node reports the path as complete.
            if Cube(cube).is_solved() {
                stack.push(root.with(position));
            }
            return;
        }
        let previous_axis = operators.last().map(|&operator| self.rules.axis(operator) as u8);
        for &axes in self.tables.branches().outer_axes() {
            if Some(axes.next) != previous_axis {
                position.axes = axes;
                stack.push(root.with(position));
            }
        }
    }

    fn expand(
        &self,
        batch: &[Node<Position>],
        stack: &mut Vec<Node<Position>>,
        scratch: &mut ExpansionLists,
    ) -> Work {
        with_shuffler!(kernel => self.expand_with(kernel, batch, stack, scratch))
    }
}
