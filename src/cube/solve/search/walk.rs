//! The depth-first search. It takes nodes off its stack in batches, so that a space can have many
//! reads of its tables under way at once.

use alloc::vec::Vec;
use core::ops::AddAssign;

use crate::cube::{
    geometry::{Move, MoveBits},
    state::Algorithm,
};

pub(super) const MAX_LENGTH: usize = 60;
pub(super) const MAX_BATCH: usize = 64;

/// A batch grows by a node for this many steps spent. A short search is then strictly depth first,
/// and goes straight down when its table is exact.
const STEPS_PER_NODE_OF_BATCH: u64 = 256;

/// Cubes as some tables see them.
pub(super) trait Space: Send + Sync {
    type Point: Copy + Send;
    type Scratch: Default + Send;

    /// The point that a prefix reaches from one of the query's starts, with these moves next.
    /// The tables may rule out that it is solved at the cost that is left.
    fn root(&self, start: usize, prefix: &[Move], next: MoveBits, left: u8) -> Option<Self::Point>;

    /// Pushes each child of the batch that the tables do not rule out.
    fn expand(
        &self,
        batch: &[Node<Self::Point>],
        stack: &mut Vec<Node<Self::Point>>,
        scratch: &mut Self::Scratch,
    ) -> Work;
}

#[derive(Clone, Copy, Default)]
pub(super) struct Work {
    pub(super) steps: u64,
    pub(super) reads: u64,
}

impl AddAssign for Work {
    fn add_assign(&mut self, more: Self) {
        (self.steps, self.reads) = (self.steps + more.steps, self.reads + more.reads);
    }
}

#[derive(Clone, Copy)]
pub(super) struct Node<P> {
    pub(super) point: P,
    pub(super) path: Path,
    /// The cost of the moves that are still to be chosen.
    pub(super) left: u8,
    /// The place in the list of roots of the one that it descends from.
    pub(super) root: u32,
}

/// The first moves and the last moves of a solution, with a gap between them.
#[derive(Clone, Copy)]
pub(super) struct Path {
    moves: [Move; MAX_LENGTH],
    gap_start: u8,
    gap_end: u8,
}

/// Where a path grows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum End {
    Front,
    Back,
}

impl Path {
    pub(super) fn new(first: &[Move]) -> Self {
        let mut moves = [Move::ALL[0]; MAX_LENGTH];
        moves[..first.len()].copy_from_slice(first);
        Self { moves, gap_start: first.len() as u8, gap_end: MAX_LENGTH as u8 }
    }

    #[inline(always)]
    pub(super) fn push(&mut self, end: End, step: Move) {
        let at = if end == End::Front { self.gap_start } else { self.gap_end - 1 };
        self.moves[usize::from(at)] = step;
        self.gap_start += u8::from(end == End::Front);
        self.gap_end -= u8::from(end == End::Back);
    }

    pub(super) fn to_algorithm(self) -> Algorithm {
        let (first, last) = (..usize::from(self.gap_start), usize::from(self.gap_end)..);
        self.moves[first].iter().chain(&self.moves[last]).copied().collect()
    }
}

/// One thread's share of a search.
pub(super) struct Walk<S: Space> {
    pub(super) stack: Vec<Node<S::Point>>,
    batch: Vec<Node<S::Point>>,
    scratch: S::Scratch,
    steps: u64,
    /// The whole paths that the tables have let through, with their roots.
    pub(super) arrivals: Vec<(u32, Path)>,
    /// By root, the nodes visited at this length.
    pub(super) visits: Vec<u32>,
}

impl<S: Space> Walk<S> {
    pub(super) fn new() -> Self {
        Self {
            stack: Vec::with_capacity(32),
            batch: Vec::new(),
            scratch: S::Scratch::default(),
            steps: 0,
            arrivals: Vec::new(),
            visits: Vec::new(),
        }
    }

    pub(super) fn batch_len(&self) -> usize {
        (1 + self.steps / STEPS_PER_NODE_OF_BATCH).min(MAX_BATCH as u64) as usize
    }

    /// Replaces a batch from the top of the stack by its children.
    pub(super) fn step(&mut self, space: &S) -> Work {
        let rest = self.stack.len().saturating_sub(self.batch_len());
        self.batch.clear();
        self.batch.extend_from_slice(&self.stack[rest..]);
        self.stack.truncate(rest);
        for node in &self.batch {
            let visits = &mut self.visits[node.root as usize];
            *visits = visits.saturating_add(1);
            if node.left == 0 {
                self.arrivals.push((node.root, node.path));
            }
        }
        let work = space.expand(&self.batch, &mut self.stack, &mut self.scratch);
        self.steps += work.steps;
        work
    }
}
