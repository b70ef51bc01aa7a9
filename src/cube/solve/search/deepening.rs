//! Searches one length after another, in rounds of work that threads can share.

use alloc::{vec, vec::Vec};
use core::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::{
    roots::Roots,
    threads,
    walk::{Node, Path, Space, Walk, Work},
};
use crate::cube::state::Algorithm;

/// A round takes about a millisecond on one thread. Shared, it is long enough to hide the time
/// that waking the others takes.
const ROUND_STEPS: u64 = 1 << 16;
const SHARED_ROUND_STEPS: u64 = 1 << 19;

/// A length is shared among threads if the one before took this many steps.
const FEWEST_SHARED_STEPS: u64 = 1 << 14;

/// A root costs about as much as a dozen steps, and the next length will take a dozen times more.
const STEPS_PER_ROOT: u64 = 4;

/// A search in any [`Space`].
pub(super) trait Explore: Send {
    /// No solution is shorter.
    fn least_length(&self) -> usize;

    /// Starts on a length that is greater than the last.
    fn begin(&mut self, length: usize);

    /// Goes on until there are arrivals, or for a round, or for about `most` steps. An arrival is
    /// a start and a sequence that may be a solution from there.
    fn advance(&mut self, most: u64, arrivals: &mut Vec<(usize, Algorithm)>) -> Work;

    /// Whether the length has been searched in full.
    fn is_done(&self) -> bool;
}

pub(super) struct Deepening<'a, S: Space> {
    space: S,
    roots: Roots<'a>,
    walks: Vec<Walk<S>>,
    length: usize,
    /// How many roots have been handed out at this length.
    taken: AtomicUsize,
    /// The steps at this length, once there has been one.
    steps: Option<u64>,
}

impl<'a, S: Space> Deepening<'a, S> {
    pub(super) fn new(space: S, roots: Roots<'a>) -> Self {
        let (walks, taken) = (vec![Walk::new()], AtomicUsize::new(0));
        Self { space, roots, walks, length: 0, taken, steps: None }
    }
}

impl<S: Space> Explore for Deepening<'_, S> {
    fn least_length(&self) -> usize {
        self.roots.least_length()
    }

    fn begin(&mut self, length: usize) {
        // With no shorter length to go by, a guess that errs on the small side.
        let steps = self.steps.unwrap_or(1 << length.saturating_sub(self.roots.least_length()));
        if self.steps.is_some() && steps > 0 && self.roots.list.len() > 1 {
            let visits = |root: usize| self.walks.iter().map(move |walk| walk.visits[root]);
            self.roots.order_by(|root| visits(root).fold(0, u32::saturating_add));
        }
        self.roots.split(steps / STEPS_PER_ROOT, length);
        if steps >= FEWEST_SHARED_STEPS {
            self.walks.resize_with(threads::count().max(self.walks.len()), Walk::new);
        }
        for walk in &mut self.walks {
            walk.visits.clear();
            walk.visits.resize(self.roots.list.len(), 0);
        }
        (self.length, self.taken, self.steps) = (length, AtomicUsize::new(0), Some(0));
    }

    fn advance(&mut self, most: u64, arrivals: &mut Vec<(usize, Algorithm)>) -> Work {
        let Self { space, roots, walks, length, taken, .. } = self;
        let threads = walks.len();
        let steps = if threads == 1 { ROUND_STEPS } else { SHARED_ROUND_STEPS * threads as u64 };
        let round = Round {
            space,
            roots,
            length: *length,
            threads,
            taken,
            most: steps.min(most).min(u32::MAX as u64 / 2) as usize,
            steps: AtomicUsize::new(0),
            reads: AtomicUsize::new(0),
            arrivals: AtomicUsize::new(0),
        };
        threads::for_each(walks, |walk| round.join(walk));
        for (root, path) in walks.iter_mut().flat_map(|walk| walk.arrivals.drain(..)) {
            arrivals.push((roots.list[root as usize].start as usize, path.to_algorithm()));
        }
        let [steps, reads] = [round.steps, round.reads].map(|count| count.into_inner() as u64);
        self.steps = self.steps.map(|before| before + steps);
        Work { steps, reads }
    }

    fn is_done(&self) -> bool {
        self.taken.load(Relaxed) >= self.roots.list.len()
            && self.walks.iter().all(|walk| walk.stack.is_empty())
    }
}

/// What the threads share during one round. They all stop when its steps are spent, so none waits
/// long for another.
struct Round<'a, S> {
    space: &'a S,
    roots: &'a Roots<'a>,
    length: usize,
    threads: usize,
    taken: &'a AtomicUsize,
    most: usize,
    steps: AtomicUsize,
    reads: AtomicUsize,
    arrivals: AtomicUsize,
}

impl<S: Space> Round<'_, S> {
    fn join(&self, walk: &mut Walk<S>) {
        while self.steps.load(Relaxed) < self.most && self.arrivals.load(Relaxed) == 0 {
            while walk.stack.is_empty() {
                if !self.take_roots(walk) {
                    return;
                }
            }
            let work = walk.step(self.space);
            self.steps.fetch_add(work.steps as usize, Relaxed);
            self.reads.fetch_add(work.reads as usize, Relaxed);
            self.arrivals.fetch_add(walk.arrivals.len(), Relaxed);
        }
    }

    /// Gives a walk some roots that nobody has had, and says whether there were any.
    fn take_roots(&self, walk: &mut Walk<S>) -> bool {
        let list = &self.roots.list;
        // A small share of what is left keeps to the roots' order, and lets threads end together.
        let share = list.len().saturating_sub(self.taken.load(Relaxed)) / (64 * self.threads);
        let count = share.clamp(1, walk.batch_len());
        let first = self.taken.fetch_add(count, Relaxed);
        for at in (first..list.len().min(first + count)).rev() {
            let (root, prefix) = (&list[at], list[at].prefix());
            let may_fit = self.roots.starts[root.start as usize].parities[self.length % 2];
            if let Some(left) = (self.length as u8).checked_sub(root.cost)
                && may_fit
                && let Some(point) =
                    self.space.root(root.start as usize, prefix, self.roots.next(root), left)
            {
                walk.stack.push(Node { point, path: Path::new(prefix), left, root: at as u32 });
            }
        }
        first < list.len()
    }
}
