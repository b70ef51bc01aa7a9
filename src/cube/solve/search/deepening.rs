//! Searches one length after another, in rounds of work that threads can share.

use alloc::collections::VecDeque;
use alloc::vec;
use alloc::vec::Vec;
use core::mem::take;
use core::sync::atomic::AtomicBool;
use core::sync::atomic::Ordering::Relaxed;

use super::heuristic::{Heuristic, Node, Path, Work};
use super::roots::{Root, Roots};
use super::walk::Walk;
use crate::cube::solve::rules::Operator;
use crate::cube::solve::threads::{
    Lock, {self},
};

/// The budget steps of one round, which takes a few milliseconds. On several threads a round is
/// longer, to outweigh the cost of starting them.
const ROUND_STEPS: u64 = 1 << 15;
const SHARED_ROUND_STEPS: u64 = 1 << 17;

/// A length is shared among threads if the one before took this many steps.
const FEWEST_SHARED_STEPS: u64 = 1 << 13;

/// On several threads, an arrival in the first `FEWEST_SHARED_STEPS` of a round does not end the
/// round unless the walk has collected this many.
const MOST_HELD_ARRIVALS: usize = 256;

/// Operators that may be a solution from one of the query's starts.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Arrival {
    pub(super) start: usize,
    pub(super) operators: Vec<Operator>,
}

/// A search with any [`Heuristic`].
pub(super) trait Explore: Send {
    /// No solution is shorter.
    fn least_length(&self) -> usize;

    /// From now on it starts no thread, so that solutions come in one order.
    fn keep_to_one_thread(&mut self);

    /// Starts on a length that is greater than the last.
    fn begin(&mut self, length: usize);

    /// Goes on until there are arrivals, or for a round, or for about `most` steps.
    fn advance(&mut self, most: u64, arrivals: &mut VecDeque<Arrival>) -> Work;

    /// The share of this length's roots that have been begun.
    fn share_begun(&self) -> f64;

    /// Whether the length has been searched in full.
    fn is_done(&self) -> bool;
}

pub(super) struct Deepening<'a, H: Heuristic> {
    pub(super) heuristic: H,
    roots: Roots<'a>,
    walks: Vec<Walk<H>>,
    length: usize,
    /// How many roots have been handed out at this length. It is no atomic, since some small
    /// processors cannot add to one.
    taken: Lock<usize>,
    /// The budget steps spent on the current length. `None` before the first length.
    steps: Option<u64>,
    may_share: bool,
}

impl<'a, H: Heuristic> Deepening<'a, H> {
    pub(super) fn new(heuristic: H, roots: Roots<'a>) -> Self {
        let (walks, taken) = (vec![Walk::new()], Lock::new(0));
        Self { heuristic, roots, walks, length: 0, taken, steps: None, may_share: true }
    }

    /// Passes on a whole path that a walk found under a root. The least of a set of symmetric paths
    /// reports the whole set, so that each is reported once.
    fn receive(&self, root: Root, path: Path, arrivals: &mut VecDeque<Arrival>) {
        let start = root.start as usize;
        let images = self.roots.images(start, path.operators());
        if images.iter().all(|image| &image[..] > path.operators()) {
            arrivals.push_back(Arrival { start, operators: path.operators().to_vec() });
            arrivals.extend(images.into_iter().map(|operators| Arrival { start, operators }));
        }
    }
}

impl<H: Heuristic> Explore for Deepening<'_, H> {
    fn least_length(&self) -> usize {
        self.roots.least_length()
    }

    fn keep_to_one_thread(&mut self) {
        self.may_share = false;
    }

    fn begin(&mut self, length: usize) {
        (self.length, self.taken) = (length, Lock::new(0));
        // A length of the wrong parity is done at once, and tells nothing about the next.
        if !self.roots.starts.iter().any(|start| start.parities[length % 2]) {
            self.taken = Lock::new(self.roots.list.len());
            return;
        }
        // At the first length there is no previous count, so use a deliberately low estimate.
        let beyond = length.saturating_sub(self.roots.least_length()) as u32;
        let steps = self.steps.unwrap_or(4u64.saturating_pow(beyond));
        if self.steps.is_some() && self.roots.list.len() > 1 {
            let visits = |root: usize| self.walks.iter().map(move |walk| walk.visits[root]);
            self.roots.order_by(&|root| visits(root).fold(0, u32::saturating_add));
        }
        self.roots.split(steps / H::STEPS_PER_ROOT, length);
        if self.may_share && steps >= FEWEST_SHARED_STEPS {
            self.walks.resize_with(threads::count().max(self.walks.len()), Walk::new);
        }
        for walk in &mut self.walks {
            walk.visits.clear();
            walk.visits.resize(self.roots.list.len(), 0);
        }
        self.steps = Some(0);
    }

    fn advance(&mut self, most: u64, arrivals: &mut VecDeque<Arrival>) -> Work {
        if self.is_done() {
            return Work::default();
        }
        let Self { heuristic, roots, walks, length, taken, .. } = self;
        let threads = walks.len();
        let steps = if threads == 1 { ROUND_STEPS } else { SHARED_ROUND_STEPS };
        let round = Round {
            heuristic,
            roots,
            length: *length,
            threads,
            taken,
            steps_each: steps.min(most.div_ceil(threads as u64)),
            is_over: AtomicBool::new(false),
        };
        threads::for_each(walks, |walk| round.join(walk));

        let mut work = Work::default();
        for at in 0..threads {
            work += take(&mut self.walks[at].unreported);
            for (root, path) in take(&mut self.walks[at].arrivals) {
                self.receive(self.roots.list[root as usize], path, arrivals);
            }
        }
        self.steps = self.steps.map(|before| before + work.steps);
        work
    }

    fn share_begun(&self) -> f64 {
        (*self.taken.lock() as f64 / self.roots.list.len() as f64).min(1.0)
    }

    fn is_done(&self) -> bool {
        *self.taken.lock() >= self.roots.list.len()
            && self.walks.iter().all(|walk| walk.stack.is_empty())
    }
}

/// What the threads share during one round. They all stop when one has spent its steps, so none
/// waits long for another.
struct Round<'a, H> {
    heuristic: &'a H,
    roots: &'a Roots<'a>,
    length: usize,
    threads: usize,
    taken: &'a Lock<usize>,
    steps_each: u64,
    is_over: AtomicBool,
}

impl<H: Heuristic> Round<'_, H> {
    fn join(&self, walk: &mut Walk<H>) {
        while !self.is_over.load(Relaxed) {
            while walk.stack.is_empty() {
                if !self.take_roots(walk) {
                    return;
                }
            }
            walk.expand_batch(self.heuristic);
            let (steps, arrivals) = (walk.unreported.steps, walk.arrivals.len());
            // Starting the threads again for each arrival would take longer than finding it.
            let may_pause = self.threads == 1 || steps >= FEWEST_SHARED_STEPS;
            if steps >= self.steps_each
                || arrivals >= if may_pause { 1 } else { MOST_HELD_ARRIVALS }
            {
                self.is_over.store(true, Relaxed);
            }
        }
    }

    /// Gives a walk some roots that nobody has had, and says whether there were any.
    fn take_roots(&self, walk: &mut Walk<H>) -> bool {
        let (list, mut taken) = (&self.roots.list, self.taken.lock());
        // Taking only a small share keeps close to the roots' order, and lets the threads finish
        // together.
        let share = list.len().saturating_sub(*taken) / (64 * self.threads);
        let count = share.clamp(1, walk.batch_len());
        let first = *taken;
        *taken += count;
        drop(taken);
        for at in (first..list.len().min(first + count)).rev() {
            let (root, start) = (&list[at], list[at].start as usize);
            if let Some(left) = (self.length as u8).checked_sub(root.cost)
                && self.roots.starts[start].parities[self.length % 2]
            {
                let path = Path::new(root.prefix());
                let node = Node { state: (), path, left, root: at as u32 };
                self.heuristic.push_root(start, node, &mut walk.stack);
            }
        }
        first < list.len()
    }
}
