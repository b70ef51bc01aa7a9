//! The optimal solver's tables as the heuristic of one query.

use alloc::vec::Vec;

use crate::cube::{
    packed::{
        Cubies,
        spread::{Plain, Shuffler, spread},
    },
    solve::{
        heuristic::{Heuristic, Node, Work},
        optimal::{
            expand::{Position, Scratch},
            kernel::with_kernel,
            tables::Optimal,
            view::Axes,
        },
        rules::{Rules, Step},
    },
    state::Cube,
};

pub(crate) struct Guided<'a> {
    pub(crate) tables: &'a Optimal,
    pub(crate) rules: &'a Rules,
    pub(crate) starts: Vec<Cube>,
}

impl Guided<'_> {
    fn after(&self, cube: Cubies, steps: &[Step]) -> Cubies {
        steps.iter().fold(cube, |cube, &step| self.rules.turn(cube, step))
    }

    /// A node for each choice of axes that `is_open` allows. The next run's cost starts at 0, so
    /// the node's only child is itself with cost 1. That makes it pass the filters before any run
    /// is tried.
    fn nodes(
        &self,
        cube: Cubies,
        root: Node<()>,
        is_open: impl Fn(&Axes) -> bool,
    ) -> impl Iterator<Item = Node<Position>> {
        let (viewpoints, inverse) = (&self.tables.branches.viewpoints, spread(cube.inverse()));
        let painted = [0, 1, 2].map(|last| {
            Plain.then(&viewpoints[Axes { next: 0, last }.index()].paint, &spread(cube))
        });
        Axes::all().filter(is_open).map(move |axes| {
            root.with(Position { painted: painted[usize::from(axes.last)], inverse, axes, cost: 0 })
        })
    }
}

impl Heuristic for Guided<'_> {
    type State = Position;
    type Scratch = Scratch;

    const BATCH: usize = 256;
    const STEPS_PER_NODE_OF_BATCH: u64 = 1;
    const STEPS_PER_ROOT: u64 = 3;

    fn push_root(&self, start: usize, root: Node<()>, stack: &mut Vec<Node<Position>>) {
        let cube = self.after(self.starts[start].0, root.path.steps());
        let behind = root.path.steps().last().map(|&step| self.rules.axis(step));
        // With no cost left, push one node if the cube is solved, to report the path as complete.
        let count = if root.left > 0 { Axes::COUNT } else { Cube(cube).is_solved().into() };
        stack.extend(self.nodes(cube, root, |axes| Some(axes.next.into()) != behind).take(count));
    }

    /// Searching length `n - 1` also finds, through `stretch` and `finish`, the solutions of length
    /// `n` that have a run of cost 2 or more next to the middle. Each cost of ending shifts the
    /// middle to another part of the solution, and so finds different ones.
    fn is_plentiful(&self, length: usize) -> bool {
        length >= self.tables.plentiful_length && self.rules.dearest_cost() > 1
    }

    fn push_ending(&self, start: usize, root: Node<()>, stack: &mut Vec<Node<Position>>) {
        // By conjugation, a solution of `ending.then(cube)` followed by the ending solves `cube`.
        let cube = self.after(Cubies::HOME, root.path.steps()).then(self.starts[start].0);
        let ahead = root.path.steps().first().map(|&step| self.rules.axis(step));
        stack.extend(self.nodes(cube, root, |axes| Some(axes.last.into()) != ahead));
    }

    fn expand(
        &self,
        batch: &[Node<Position>],
        stack: &mut Vec<Node<Position>>,
        scratch: &mut Scratch,
    ) -> Work {
        with_kernel!(kernel => self.tables.expand(kernel, batch, stack, scratch))
    }
}
