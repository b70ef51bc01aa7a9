//! Fills a filter with the key of every middle up to some cost, by a depth-first walk over them.
//!
//! The walk inserts the inverse of each middle that it meets, so that twins share their work as they
//! do in a search. That is a middle too. Symmetric middles have the same key, so the walk skips
//! images under the symmetries of the rules.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;
use core::mem;

use super::branches::{Branch, Branches, Child};
use super::kernel::Kernel;
use super::key::other_tied_views;
use super::middles::{Addressing, MiddleFilter};
use super::queue::{Located, Queue, Wanted};
use super::view::{Alignment, Axes};
use crate::cube::packed::Cubies;
use crate::cube::packed::spread::best::with_shuffler;
use crate::cube::packed::spread::{Plain, Shuffler, Spread, spread};
use crate::cube::solve::bloom::{Place, Word};
use crate::cube::solve::members;
use crate::cube::solve::rules::{Operator, OperatorSet, Rules, SymmetrySet, stabilizer_if_least};
use crate::cube::solve::threads::{self, Lock};

/// An upper bound on the memory of a worker's lists.
pub(super) const BYTES_PER_WORKER: usize = 64 << 10;

/// The middles that each worker inserts between two calls of the callback.
const MIDDLES_PER_ROUND: u64 = 1 << 21;

/// One worker walks all of a subtree that has no more than this left.
const MOST_UNSHARED_COST: u8 = 4;

/// The filter is locked in shards. Setting bits is a small part of the work, so this many workers
/// can share one and seldom find it locked.
const WORKERS_PER_SHARD: usize = 2;

/// A worker collects this many places before it asks for a lock, and their words arrive meanwhile.
const FEWEST_WAITING: usize = 256;

/// The most places that may wait while their shards are locked, over all shards.
const MOST_WAITING: usize = 1024;

/// The middles that continue the runs chosen so far with a run about `axes.next`.
#[derive(Clone, Copy)]
struct Subtree {
    /// The inverse of the runs so far.
    inverse: Spread,
    axes: Axes,
    /// The most that their further runs may cost.
    left: u8,
}

/// How much of a subtree one worker inserts.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Extent {
    Whole,
    /// Only the middles with one more run. The subtrees below those are on the shared list.
    NextRun,
}

/// The filling of one filter. It runs in rounds, so that the caller can report progress or cancel.
pub(super) struct Fill<'a> {
    shared: SharedFill<'a>,
    workers: Vec<Worker>,
}

impl<'a> Fill<'a> {
    pub(super) fn new(
        filter: &'a mut MiddleFilter,
        cost: u8,
        rules: &'a Rules,
        branches: &'a Branches,
        worker_count: usize,
    ) -> Self {
        let solved = spread(Cubies::HOME);
        let mut subtrees = Vec::new();
        for (axes, symmetries) in Axes::distinct_crossed(rules) {
            subtrees.push((Subtree { inverse: solved, axes, left: cost }, symmetries));
        }

        let addressing = filter.addressing();
        let words = filter.words_mut();
        let shard_count = worker_count.div_ceil(WORKERS_PER_SHARD);
        let shard_len = words.len().div_ceil(shard_count).next_power_of_two();
        let shared = SharedFill {
            rules,
            cheapest: rules.cheapest(),
            branches,
            addressing,
            shards: words.chunks_mut(shard_len).map(Lock::new).collect(),
            shard_bits: shard_len.trailing_zeros(),
            subtrees: Lock::new(subtrees),
        };

        let mut workers = Vec::new();
        workers.resize_with(worker_count, || Worker::new(shared.shards.len()));
        // The empty middle.
        for axes in Axes::ALL {
            let view = branches.viewpoint(axes).rings(&solved);
            workers[0].middles[axes.alignment() as usize].add(view, Child::default());
        }
        Self { shared, workers }
    }

    pub(super) fn is_done(&self) -> bool {
        self.shared.subtrees.lock().is_empty()
    }

    /// Does one round, and says how many middles it inserted.
    pub(super) fn advance(&mut self) -> u64 {
        threads::for_each(&mut self.workers, |worker| worker.round(&self.shared));
        self.workers.iter_mut().map(|worker| mem::take(&mut worker.inserted)).sum()
    }
}

struct SharedFill<'a> {
    rules: &'a Rules,
    cheapest: OperatorSet,
    branches: &'a Branches,
    addressing: Addressing,
    /// Each but the last has `1 << shard_bits` words.
    shards: Vec<Lock<&'a mut [Word]>>,
    shard_bits: u32,
    /// Each with the symmetries that keep its runs so far.
    subtrees: Lock<Vec<(Subtree, SymmetrySet)>>,
}

impl SharedFill<'_> {
    /// Takes a subtree off the list. One that is large or symmetric is first split, and its parts
    /// go on the list.
    fn take_subtree(&self) -> Option<(Subtree, Extent)> {
        let mut subtrees = self.subtrees.lock();
        let (subtree, symmetries) = subtrees.pop()?;
        if subtree.left <= MOST_UNSHARED_COST && symmetries.is_empty() {
            return Some((subtree, Extent::Whole));
        }
        let image = |symmetry, operator| self.rules.image(operator, symmetry);
        for cost in 1..subtree.left.min(self.rules.max_cost() + 1) {
            for branch in self.branches.of(subtree.axes, cost) {
                if let Some(operator) = self.cheapest_operator(branch)
                    && let Some(symmetries) = stabilizer_if_least(symmetries, operator, image)
                {
                    subtrees.push((self.below(Plain, &subtree, branch, operator), symmetries));
                }
            }
        }
        Some((subtree, Extent::NextRun))
    }

    /// A branch's run, unless it has none or a cheaper one does the same.
    #[inline(always)]
    fn cheapest_operator(&self, branch: &Branch) -> Option<Operator> {
        branch.operator.filter(|&operator| self.cheapest.contains(operator))
    }

    /// The subtree that a branch leads to.
    #[inline(always)]
    fn below(
        &self,
        kernel: impl Shuffler,
        subtree: &Subtree,
        branch: &Branch,
        operator: Operator,
    ) -> Subtree {
        Subtree {
            inverse: self.branches.effect(operator).apply_to_inverse(kernel, &subtree.inverse),
            axes: branch.own_axes,
            left: subtree.left - self.rules.cost(operator),
        }
    }
}

/// Aligned so that no two threads write to one cache line.
#[repr(align(128))]
struct Worker {
    /// By alignment, the views that wait to be located.
    middles: Box<[Queue; 2]>,
    /// The other images of the middles whose keys tie.
    tied_views: Box<[Queue; 2]>,
    /// Subtrees that no symmetry keeps.
    stack: Vec<Subtree>,
    /// The last two blocks. The older one's second twins have yet to be prefetched.
    newest: Box<Located>,
    older: Box<Located>,
    /// The places that wait for each shard's lock.
    waiting: Vec<Vec<Place>>,
    /// How many of those came since the locks were last asked for.
    newly_waiting: usize,
    inserted: u64,
}

impl Worker {
    fn new(shards: usize) -> Self {
        Self {
            middles: Box::new(Queue::for_each_alignment()),
            tied_views: Box::new(Queue::for_each_alignment()),
            stack: Vec::new(),
            newest: Box::default(),
            older: Box::default(),
            waiting: vec![Vec::new(); shards],
            newly_waiting: 0,
            inserted: 0,
        }
    }

    fn round(&mut self, shared: &SharedFill<'_>) {
        with_shuffler!(kernel => {
            while self.inserted < MIDDLES_PER_ROUND
                && let Some((subtree, extent)) = shared.take_subtree()
            {
                self.stack.push(subtree);
                self.walk(kernel, shared, extent);
            }
            self.empty_queues(kernel, shared);
        });
        self.add_waiting_places(shared);
        self.set_bits(shared, 0);
    }

    #[inline(always)]
    fn walk(&mut self, kernel: impl Kernel, shared: &SharedFill<'_>, extent: Extent) {
        let max_cost = shared.rules.max_cost();
        while let Some(subtree) = self.stack.pop() {
            for cost in 1..subtree.left.min(max_cost) + 1 {
                for fan in shared.branches.fans_of_runs(subtree.axes, cost) {
                    let queue = &mut self.middles[fan.alignment as usize];
                    queue.add_fan(kernel, fan, &subtree.inverse, 0);
                    if queue.is_full() {
                        self.locate_middles(kernel, shared, fan.alignment);
                    }
                }
                let branches = shared.branches.of(subtree.axes, cost);
                self.inserted += branches.len() as u64;
                if extent == Extent::NextRun || cost == subtree.left {
                    continue;
                }
                for branch in branches {
                    if let Some(operator) = shared.cheapest_operator(branch) {
                        self.stack.push(shared.below(kernel, &subtree, branch, operator));
                    }
                }
            }
        }
    }

    fn empty_queues(&mut self, kernel: impl Kernel, shared: &SharedFill<'_>) {
        for alignment in Alignment::ALL {
            if !self.middles[alignment as usize].is_empty() {
                self.locate_middles(kernel, shared, alignment);
            }
            if !self.tied_views[alignment as usize].is_empty() {
                self.locate_tied_views(kernel, shared, alignment);
            }
        }
    }

    #[inline(never)]
    fn locate_middles(
        &mut self,
        kernel: impl Kernel,
        shared: &SharedFill<'_>,
        alignment: Alignment,
    ) {
        let queue = &mut self.middles[alignment as usize];
        let format = &shared.addressing.format;
        // With little detail a tied key keeps none, so all its images have one place.
        if format.has_little_detail() {
            queue.locate(kernel, format, Wanted::Twins, &mut self.newest);
            return self.accept_newest(kernel, shared);
        }
        let views = *queue.block();
        queue.locate(kernel, format, Wanted::TwinsAndTies, &mut self.newest);
        let Located { ties, len, .. } = *self.newest;
        self.accept_newest(kernel, shared);

        // Listing the tied views first saves a branch for each view, which would be hard to predict.
        let mut tied = 0;
        for (at, &ties) in ties.iter().enumerate() {
            tied |= u32::from(ties != 0) << at;
        }
        for at in members(tied & ((1 << len) - 1)) {
            other_tied_views(views[at], alignment, ties[at], |image| {
                let queue = &mut self.tied_views[alignment as usize];
                queue.add(image, Child::default());
                if queue.is_full() {
                    self.locate_tied_views(kernel, shared, alignment);
                }
            });
        }
    }

    #[inline(never)]
    fn locate_tied_views(
        &mut self,
        kernel: impl Kernel,
        shared: &SharedFill<'_>,
        alignment: Alignment,
    ) {
        let queue = &mut self.tied_views[alignment as usize];
        queue.locate(kernel, &shared.addressing.format, Wanted::Twins, &mut self.newest);
        self.accept_newest(kernel, shared);
    }

    /// Starts to fetch the newest block's words, and makes room for another.
    fn accept_newest(&mut self, kernel: impl Kernel, shared: &SharedFill<'_>) {
        if self.newly_waiting >= FEWEST_WAITING {
            self.set_bits(shared, MOST_WAITING / shared.shards.len());
        }
        // As in a search, second twins are prefetched when the TLB has their pages.
        self.older.prefetch(kernel, &shared.addressing, 1);
        self.newest.prefetch(kernel, &shared.addressing, 0);
        self.add_waiting_places(shared);
        mem::swap(&mut self.older, &mut self.newest);
    }

    /// Empties the older block. A view without a twin has its own detail twice, so both of its
    /// places can always be set.
    fn add_waiting_places(&mut self, shared: &SharedFill<'_>) {
        let len = mem::take(&mut self.older.len);
        self.newly_waiting += 2 * len;
        for (words, bits) in self.older.words.iter().zip(&self.older.bits) {
            let places = words[..len].iter().zip(bits);
            if let [only] = &mut self.waiting[..] {
                only.extend(places.map(|(&word, &bits)| Place { word, bits }));
                continue;
            }
            for (&word, &bits) in places {
                let shard = word >> shared.shard_bits;
                let word = word - (shard << shared.shard_bits);
                self.waiting[shard as usize].push(Place { word, bits });
            }
        }
    }

    /// If another worker has locked a shard, up to `most_waiting` of its places go on waiting. With
    /// more, this waits for the lock.
    fn set_bits(&mut self, shared: &SharedFill<'_>, most_waiting: usize) {
        self.newly_waiting = 0;
        for (shard, places) in shared.shards.iter().zip(&mut self.waiting) {
            if places.len() > most_waiting {
                set_all(places, &mut shard.lock());
            } else if let Some(mut words) = shard.try_lock() {
                set_all(places, &mut words);
            }
        }
    }
}

fn set_all(places: &mut Vec<Place>, words: &mut [Word]) {
    for place in places.drain(..) {
        place.set(words);
    }
}
