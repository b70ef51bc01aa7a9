//! The depth-first walk of IDA*. It takes nodes off its stack in batches, so that a heuristic can
//! have many reads of its tables under way at once.

use alloc::vec::Vec;

use super::heuristic::{Heuristic, Node, Path, Work};

/// Batches shrink to keep a stack near this size. Full ones would pile up on a very long path, since
/// the tables rule out nothing far from its end.
const STACK_BYTES: usize = 4 << 20;

/// About as many children as a node has when none is ruled out.
const CHILDREN: usize = 12;

/// One thread's share of a search. It is aligned so that no two threads write to one cache line.
#[repr(align(128))]
pub(super) struct Walk<H: Heuristic> {
    pub(super) stack: Vec<Node<H::State>>,
    batch: Vec<Node<H::State>>,
    scratch: H::Scratch,
    steps: u64,
    /// The work of this round.
    pub(super) unreported: Work,
    /// The whole paths that the tables have let through, with their roots.
    pub(super) arrivals: Vec<(u32, Path)>,
    /// By root, the nodes visited at this length.
    pub(super) visits: Vec<u32>,
}

impl<H: Heuristic> Walk<H> {
    pub(super) fn new() -> Self {
        Self {
            stack: Vec::with_capacity(32),
            batch: Vec::new(),
            scratch: H::Scratch::default(),
            steps: 0,
            unreported: Work::default(),
            arrivals: Vec::new(),
            visits: Vec::new(),
        }
    }

    pub(super) fn batch_len(&self) -> usize {
        let wanted = (1 + self.steps / H::STEPS_PER_NODE_OF_BATCH).min(H::BATCH as u64) as usize;
        let room = (STACK_BYTES / size_of::<Node<H::State>>()).saturating_sub(self.stack.len());
        // Each level that is still to come may leave the children of one batch on the stack.
        let levels = self.stack.last().map_or(0, |node| usize::from(node.left));
        let needed_for_one = levels * CHILDREN;
        if wanted * needed_for_one <= room { wanted } else { (room / needed_for_one).max(1) }
    }

    /// Replaces a batch from the top of the stack by its children.
    pub(super) fn expand_batch(&mut self, heuristic: &H) {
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
        let work = heuristic.expand(&self.batch, &mut self.stack, &mut self.scratch);
        self.steps += work.steps;
        self.unreported += work;
    }
}
