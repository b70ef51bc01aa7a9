//! IDA*: a depth-first search of one length after another, in rounds of work that threads can share.

use alloc::collections::VecDeque;
use alloc::vec;
use alloc::vec::Vec;
use core::mem::take;
use core::sync::atomic::AtomicBool;
use core::sync::atomic::Ordering::Relaxed;

use super::heuristic::{Heuristic, Node, Path, Work};
use super::roots::Roots;
use crate::cube::solve::rules::Operator;
use crate::cube::solve::threads::{self, Lock};

/// The steps of one round, which takes a few milliseconds. On several threads a round is longer, to
/// outweigh the cost of starting them.
const ROUND_STEPS: u64 = 1 << 15;
const SHARED_ROUND_STEPS: u64 = 1 << 17;

/// A length is shared among threads if the one before took this many steps.
const FEWEST_SHARED_STEPS: u64 = 1 << 13;

/// On several threads, a candidate in the first `FEWEST_SHARED_STEPS` of a round does not end the
/// round unless its walk has collected this many.
const MOST_HELD_CANDIDATES: usize = 256;

/// Batches shrink to keep a stack near this size. Full ones would pile up on a very long path, since
/// the tables rule out nothing far from its end.
const STACK_BYTES: usize = 4 << 20;

/// About as many children as a node has when none is ruled out.
const CHILDREN: usize = 12;

/// A path of full length that the heuristic did not rule out, and so may be a solution.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Candidate {
    /// The index of the start that it leads from.
    pub(super) start: usize,
    pub(super) operators: Vec<Operator>,
}

/// A search that finds the candidates of one length at a time, with any [`Heuristic`].
pub(super) trait SearchByLength: Send {
    /// No solution is shorter.
    fn least_length(&self) -> usize;

    /// From now on it starts no thread, so that solutions come in one order.
    fn keep_to_one_thread(&mut self);

    /// Starts on a length that is greater than the last.
    fn begin(&mut self, length: usize);

    /// Goes on until there are candidates, or for a round, or for about `most` steps.
    fn advance(&mut self, most: u64, candidates: &mut VecDeque<Candidate>) -> Work;

    /// The share of this length's roots that have been begun.
    fn share_begun(&self) -> f64;

    /// Whether the length has been searched in full.
    fn is_done(&self) -> bool;
}

pub(super) struct Deepening<'a, H: Heuristic> {
    heuristic: H,
    roots: Roots<'a>,
    /// One for each thread.
    walks: Vec<DepthFirstWalk<H>>,
    length: usize,
    /// How many roots have been handed out at this length. It is behind a lock, since some
    /// small processors have no atomic addition.
    taken: Lock<usize>,
    /// The steps spent on the current length. `None` before the first length.
    steps: Option<u64>,
    may_share: bool,
}

impl<'a, H: Heuristic> Deepening<'a, H> {
    pub(super) fn new(heuristic: H, roots: Roots<'a>) -> Self {
        Self {
            heuristic,
            roots,
            walks: vec![DepthFirstWalk::new()],
            length: 0,
            taken: Lock::new(0),
            steps: None,
            may_share: true,
        }
    }

    pub(super) const fn heuristic_mut(&mut self) -> &mut H {
        &mut self.heuristic
    }

    /// The steps that the length before this one took. At the first length there is no such count,
    /// so it is a deliberately low estimate.
    fn previous_steps(&self) -> u64 {
        let beyond_least = self.length.saturating_sub(self.roots.least_length());
        self.steps.unwrap_or(4u64.saturating_pow(beyond_least as u32))
    }
}

impl<H: Heuristic> SearchByLength for Deepening<'_, H> {
    fn least_length(&self) -> usize {
        self.roots.least_length()
    }

    fn keep_to_one_thread(&mut self) {
        self.may_share = false;
    }

    fn begin(&mut self, length: usize) {
        self.length = length;
        // A length of the wrong parity is done at once, and tells nothing about the next.
        if !self.roots.allow_parity_of(length) {
            self.taken = Lock::new(self.roots.len());
            return;
        }
        self.taken = Lock::new(0);
        if self.steps.is_some() && self.roots.len() > 1 {
            self.roots.order_by(&|root| {
                self.walks.iter().map(|walk| walk.visits[root]).fold(0, u32::saturating_add)
            });
        }
        let steps = self.previous_steps();
        self.roots.split(steps / H::STEPS_PER_ROOT, length);
        if self.may_share && steps >= FEWEST_SHARED_STEPS {
            self.walks.resize_with(threads::count().max(self.walks.len()), DepthFirstWalk::new);
        }
        for walk in &mut self.walks {
            walk.visits.clear();
            walk.visits.resize(self.roots.len(), 0);
        }
        self.steps = Some(0);
    }

    fn advance(&mut self, most: u64, candidates: &mut VecDeque<Candidate>) -> Work {
        if self.is_done() {
            return Work::default();
        }
        let threads = self.walks.len();
        let steps = if threads == 1 { ROUND_STEPS } else { SHARED_ROUND_STEPS };
        let round = DeepeningRound {
            heuristic: &self.heuristic,
            roots: &self.roots,
            length: self.length,
            threads,
            taken: &self.taken,
            steps_each: steps.min(most.div_ceil(threads as u64)),
            is_over: AtomicBool::new(false),
        };
        threads::for_each(&mut self.walks, |walk| round.run(walk));

        let mut work = Work::default();
        for walk in &mut self.walks {
            work += take(&mut walk.unreported);
            for (root, path) in take(&mut walk.full_paths) {
                add_candidates(&self.roots, root as usize, path.operators(), candidates);
            }
        }
        if let Some(steps) = &mut self.steps {
            *steps += work.steps;
        }
        work
    }

    fn share_begun(&self) -> f64 {
        (*self.taken.lock() as f64 / self.roots.len() as f64).min(1.0)
    }

    fn is_done(&self) -> bool {
        *self.taken.lock() >= self.roots.len()
            && self.walks.iter().all(|walk| walk.stack.is_empty())
    }
}

/// Passes on a full path that was found under a root. The least of a set of symmetric paths stands
/// for the whole set, so that each is passed on once.
fn add_candidates(
    roots: &Roots<'_>,
    root: usize,
    path: &[Operator],
    candidates: &mut VecDeque<Candidate>,
) {
    let start = roots.start_of(root);
    let images = roots.images(start, path);
    if images.iter().any(|image| image.as_slice() < path) {
        return;
    }
    candidates.push_back(Candidate { start, operators: path.to_vec() });
    for operators in images {
        candidates.push_back(Candidate { start, operators });
    }
}

/// What the threads share during one round. They all stop when one has spent its steps, so none
/// waits long for another.
struct DeepeningRound<'a, H> {
    heuristic: &'a H,
    roots: &'a Roots<'a>,
    length: usize,
    threads: usize,
    taken: &'a Lock<usize>,
    steps_each: u64,
    is_over: AtomicBool,
}

impl<H: Heuristic> DeepeningRound<'_, H> {
    /// One thread's part in the round.
    fn run(&self, walk: &mut DepthFirstWalk<H>) {
        while !self.is_over.load(Relaxed) {
            while walk.stack.is_empty() {
                if !self.take_roots(walk) {
                    return;
                }
            }
            walk.expand_batch(self.heuristic);
            let steps = walk.unreported.steps;
            // Starting the threads again for each candidate would take longer than finding it.
            let may_pause = self.threads == 1 || steps >= FEWEST_SHARED_STEPS;
            let enough_paths = if may_pause { 1 } else { MOST_HELD_CANDIDATES };
            if steps >= self.steps_each || walk.full_paths.len() >= enough_paths {
                self.is_over.store(true, Relaxed);
            }
        }
    }

    /// Gives a walk some roots that nobody has had, and says whether there were any.
    fn take_roots(&self, walk: &mut DepthFirstWalk<H>) -> bool {
        let total = self.roots.len();
        let mut taken = self.taken.lock();
        let first = *taken;
        // Taking only a small share keeps close to the roots' order, and lets the threads finish
        // together.
        let share = total.saturating_sub(first) / (64 * self.threads);
        let count = share.clamp(1, walk.batch_len());
        *taken += count;
        drop(taken);
        // In reverse, so that the first root ends on top of the stack.
        for root in (first..total.min(first + count)).rev() {
            if let Some(node) = self.roots.node(root, self.length) {
                self.heuristic.push_root(self.roots.start_of(root), node, &mut walk.stack);
            }
        }
        first < total
    }
}

/// One thread's depth-first search. It takes nodes off its stack in batches, so that a heuristic can
/// have many reads of its tables under way at once. It is aligned so that no two threads write to
/// one cache line.
#[repr(align(128))]
struct DepthFirstWalk<H: Heuristic> {
    stack: Vec<Node<H::State>>,
    batch: Vec<Node<H::State>>,
    scratch: H::Scratch,
    /// The steps spent at all lengths together.
    steps: u64,
    /// The work of this round.
    unreported: Work,
    /// The paths of full length that this round has found, each with its root.
    full_paths: Vec<(u32, Path)>,
    /// By root, the nodes visited at this length.
    visits: Vec<u32>,
}

impl<H: Heuristic> DepthFirstWalk<H> {
    fn new() -> Self {
        Self {
            stack: Vec::with_capacity(32),
            batch: Vec::new(),
            scratch: H::Scratch::default(),
            steps: 0,
            unreported: Work::default(),
            full_paths: Vec::new(),
            visits: Vec::new(),
        }
    }

    /// How many nodes to expand together.
    fn batch_len(&self) -> usize {
        let wanted = (1 + self.steps / H::STEPS_PER_NODE_OF_BATCH).min(H::BATCH as u64) as usize;
        let room = (STACK_BYTES / size_of::<Node<H::State>>()).saturating_sub(self.stack.len());
        // Each level that is still to come may leave the children of one batch on the stack.
        let levels = self.stack.last().map_or(0, |node| usize::from(node.left));
        let needed_for_one = levels * CHILDREN;
        if wanted * needed_for_one <= room { wanted } else { (room / needed_for_one).max(1) }
    }

    /// Replaces a batch from the top of the stack by its children.
    fn expand_batch(&mut self, heuristic: &H) {
        let rest = self.stack.len().saturating_sub(self.batch_len());
        self.batch.clear();
        self.batch.extend_from_slice(&self.stack[rest..]);
        self.stack.truncate(rest);
        for node in &self.batch {
            let visits = &mut self.visits[node.root as usize];
            *visits = visits.saturating_add(1);
            if node.left == 0 {
                self.full_paths.push((node.root, node.path));
            }
        }
        let work = heuristic.expand(&self.batch, &mut self.stack, &mut self.scratch);
        self.steps += work.steps;
        self.unreported += work;
    }
}
