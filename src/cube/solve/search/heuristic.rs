//! What the depth-first search of IDA* asks of the tables that guide it.

use alloc::vec::Vec;
use core::ops::AddAssign;

use crate::cube::solve::rules::Operator;

pub(super) const MAX_LENGTH: usize = 60;

/// Tables that give a lower bound on the cost to a goal, together with the *starts* of one query. A
/// query has a start for each goal or each variant of the cube that it must search from.
pub(super) trait Heuristic: Send + Sync {
    /// A cube as these tables need it.
    type State: Copy + Send;
    type Scratch: Default + Send;

    /// The most nodes to expand together.
    const BATCH: usize;

    /// The batch size starts at 1, and grows by one each time this many steps are spent. A short
    /// search is then strictly depth first, and goes straight to a solution if its table is exact.
    const STEPS_PER_NODE_OF_BATCH: u64;

    /// The search is split into subtrees (*roots*): at most one for every this many steps that the
    /// previous length took.
    const STEPS_PER_ROOT: u64;

    /// Applies a root's path to one of the starts, and pushes the resulting nodes unless the tables
    /// rule them out.
    fn push_root(&self, start: usize, root: Node<()>, stack: &mut Vec<Node<Self::State>>);

    /// Pushes each child of the batch that the tables do not rule out. It may also push children
    /// that lead to solutions longer than the current length, if they take little extra work.
    fn expand(
        &self,
        batch: &[Node<Self::State>],
        stack: &mut Vec<Node<Self::State>>,
        scratch: &mut Self::Scratch,
    ) -> Work;
}

#[derive(Clone, Copy, Default)]
pub(super) struct Work {
    /// In the unit of a `Budget`.
    pub(super) steps: u64,
    /// How many entries of the tables were read.
    pub(super) reads: u64,
}

impl AddAssign for Work {
    fn add_assign(&mut self, more: Self) {
        self.steps += more.steps;
        self.reads += more.reads;
    }
}

/// A node of the search tree.
#[derive(Clone, Copy)]
pub(super) struct Node<S> {
    pub(super) state: S,
    pub(super) path: Path,
    /// The cost of the operators that are still to be chosen. At 0 the path may be a solution.
    pub(super) left: u8,
    /// The index of the root that this node descends from.
    pub(super) root: u32,
}

impl<S> Node<S> {
    #[inline]
    pub(super) const fn with<T>(&self, state: T) -> Node<T> {
        Node { state, path: self.path, left: self.left, root: self.root }
    }
}

/// The operators taken so far.
#[derive(Clone, Copy)]
pub(super) struct Path {
    operators: [Operator; MAX_LENGTH],
    len: u8,
}

impl Path {
    pub(super) fn new(first: &[Operator]) -> Self {
        let mut operators = [Operator::default(); MAX_LENGTH];
        operators[..first.len()].copy_from_slice(first);
        Self { operators, len: first.len() as u8 }
    }

    #[inline]
    pub(super) const fn push(&mut self, operator: Operator) {
        self.operators[self.len as usize] = operator;
        self.len += 1;
    }

    pub(super) fn operators(&self) -> &[Operator] {
        &self.operators[..usize::from(self.len)]
    }
}
