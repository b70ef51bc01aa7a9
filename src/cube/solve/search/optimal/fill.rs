//! Fills a filter with the key of every middle up to some cost, by a depth-first walk over them.
//!
//! The walk inserts the inverse of each middle that it meets, so that twins share their work as they
//! do in a search. That is a middle too. Symmetric middles have the same key, so the walk skips
//! images under the symmetries of the rules.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;

use super::branches::Branches;
use super::counts::first_axes;
use super::kernel::Kernel;
use super::key::tied_views;
use super::middles::{Addressing, Middles};
use super::queue::{Located, Queue, Wanted};
use super::view::{Alignment, Axes};
use crate::cube::packed::Cubies;
use crate::cube::packed::spread::best::with_shuffler;
use crate::cube::packed::spread::{Plain, Spread, spread};
use crate::cube::solve::bloom::{Place, Word};
use crate::cube::solve::rules::{OperatorSet, Rules, SymmetrySet, stabilizer_if_least};
use crate::cube::solve::threads::{
    Lock, {self},
};

/// An upper bound on the memory of a worker's lists.
pub(super) const BYTES_PER_WORKER: usize = 64 << 10;

/// The middles that each worker inserts between two calls of the callback.
const ROUND: u64 = 1 << 21;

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

/// The filling of one filter. It runs in rounds, so that the caller can report progress or cancel.
pub(super) struct Fill<'a> {
    shared: Shared<'a>,
    workers: Vec<Worker>,
}

struct Shared<'a> {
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

/// Aligned so that no two threads write to one cache line.
#[repr(align(128))]
struct Worker {
    middles: Box<[Queue; 2]>,
    /// The other images of the middles whose keys tie.
    images: Box<[Queue; 2]>,
    /// Subtrees that no symmetry keeps.
    stack: Vec<Subtree>,
    /// The block whose second twins have yet to be prefetched.
    last: Box<Located>,
    /// The places that wait for each shard's lock.
    waiting: Vec<Vec<Place>>,
    /// How many of those came since the locks were last asked for.
    newly_waiting: usize,
    inserted: u64,
}

impl<'a> Fill<'a> {
    pub(super) fn new(
        middles: &'a mut Middles,
        cost: u8,
        rules: &'a Rules,
        branches: &'a Branches,
        workers: usize,
    ) -> Self {
        let addressing = middles.addressing();
        let words = middles.filter.words_mut();
        let shard_len =
            words.len().div_ceil(workers.div_ceil(WORKERS_PER_SHARD)).next_power_of_two();
        let solved = spread(Cubies::HOME);
        let subtree = |(axes, kept)| (Subtree { inverse: solved, axes, left: cost }, kept);
        let shared = Shared {
            rules,
            cheapest: rules.cheapest(),
            branches,
            addressing,
            shards: words.chunks_mut(shard_len).map(Lock::new).collect(),
            shard_bits: shard_len.trailing_zeros(),
            subtrees: Lock::new(first_axes(rules).into_iter().map(subtree).collect()),
        };
        let mut workers: Vec<_> = (0..workers).map(|_| Worker::new(shared.shards.len())).collect();
        // The empty middle.
        for axes in Axes::all() {
            let view = branches.viewpoints[axes.index()].rings(&solved);
            workers[0].middles[axes.alignment() as usize].add(view, 0);
        }
        Self { shared, workers }
    }

    pub(super) fn is_done(&self) -> bool {
        self.shared.subtrees.lock().is_empty()
    }

    /// Does one round, and says how many middles it inserted.
    pub(super) fn advance(&mut self) -> u64 {
        threads::for_each(&mut self.workers, |worker| worker.round(&self.shared));
        self.workers.iter_mut().map(|worker| core::mem::take(&mut worker.inserted)).sum()
    }
}

impl Shared<'_> {
    /// The next subtree, and whether one worker walks all of it. If not, its children go back on the
    /// list.
    fn take(&self) -> Option<(Subtree, bool)> {
        let Self { rules, branches, .. } = self;
        let mut subtrees = self.subtrees.lock();
        let (subtree, symmetries) = subtrees.pop()?;
        if subtree.left <= 4 && symmetries.is_empty() {
            return Some((subtree, true));
        }
        let image = |symmetry, operator| rules.image(operator, symmetry);
        for cost in 1..subtree.left.min(rules.max_cost() + 1) {
            for branch in branches.of(branches.fork(subtree.axes, cost)) {
                if let Some(operator) =
                    branch.operator.filter(|&operator| self.cheapest.contains(operator))
                    && let Some(symmetries) = stabilizer_if_least(symmetries, operator, image)
                {
                    let run = &branches.runs[operator.index()];
                    let inverse = run.apply_to_inverse(Plain, &subtree.inverse);
                    let left = subtree.left - cost;
                    subtrees.push((Subtree { inverse, axes: branch.own_axes, left }, symmetries));
                }
            }
        }
        Some((subtree, false))
    }
}

impl Worker {
    fn new(shards: usize) -> Self {
        Self {
            middles: Box::new(Queue::for_each_alignment()),
            images: Box::new(Queue::for_each_alignment()),
            stack: Vec::new(),
            last: Box::default(),
            waiting: vec![Vec::new(); shards],
            newly_waiting: 0,
            inserted: 0,
        }
    }

    fn round(&mut self, shared: &Shared<'_>) {
        with_shuffler!(kernel => {
            while self.inserted < ROUND && let Some((subtree, descends)) = shared.take() {
                self.stack.push(subtree);
                self.walk(kernel, shared, descends);
            }
            for alignment in Alignment::ALL {
                if !self.middles[alignment as usize].is_empty() {
                    self.locate_middles(kernel, shared, alignment);
                }
                if !self.images[alignment as usize].is_empty() {
                    self.locate_images(kernel, shared, alignment);
                }
            }
            self.enqueue(kernel, &Located::default(), shared);
        });
        self.set_bits(shared, 0);
    }

    /// Inserts the children of what is on the stack and, if it `descends`, all that lies below.
    #[inline(always)]
    fn walk(&mut self, kernel: impl Kernel, shared: &Shared<'_>, descends: bool) {
        let branches = shared.branches;
        while let Some(Subtree { inverse, axes, left }) = self.stack.pop() {
            for cost in 1..left.min(branches.dearest_cost) + 1 {
                let fork = branches.fork(axes, cost);
                for fan in branches.fans_of_runs(fork) {
                    let queue = &mut self.middles[fan.alignment as usize];
                    queue.add_fan(kernel, fan, &inverse, 0);
                    if queue.is_full() {
                        self.locate_middles(kernel, shared, fan.alignment);
                    }
                }
                self.inserted += fork.branches.len() as u64;
                if !descends || cost == left {
                    continue;
                }
                for branch in branches.of(fork) {
                    if let Some(operator) =
                        branch.operator.filter(|&operator| shared.cheapest.contains(operator))
                    {
                        let inverse =
                            branches.runs[operator.index()].apply_to_inverse(kernel, &inverse);
                        self.stack.push(Subtree {
                            inverse,
                            axes: branch.own_axes,
                            left: left - cost,
                        });
                    }
                }
            }
        }
    }

    #[inline(never)]
    fn locate_middles(&mut self, kernel: impl Kernel, shared: &Shared<'_>, alignment: Alignment) {
        let queue = &mut self.middles[alignment as usize];
        let views = *queue.block();
        let mut located = Located::default();
        queue.locate(kernel, &shared.addressing.format, Wanted::TwinsAndTies, &mut located);
        self.enqueue(kernel, &located, shared);
        for (&view, &ties) in views.iter().zip(&located.ties[..located.len]) {
            if ties == 0 {
                continue;
            }
            tied_views(view, alignment, ties, |image| {
                let queue = &mut self.images[alignment as usize];
                queue.add(image, 0);
                if queue.is_full() {
                    self.locate_images(kernel, shared, alignment);
                }
            });
        }
    }

    #[inline(never)]
    fn locate_images(&mut self, kernel: impl Kernel, shared: &Shared<'_>, alignment: Alignment) {
        let mut located = Located::default();
        let queue = &mut self.images[alignment as usize];
        queue.locate(kernel, &shared.addressing.format, Wanted::Twins, &mut located);
        self.enqueue(kernel, &located, shared);
    }

    /// A view without a twin has its own detail twice, so both places can always be set.
    fn enqueue(&mut self, kernel: impl Kernel, newest: &Located, shared: &Shared<'_>) {
        if self.newly_waiting >= FEWEST_WAITING {
            self.set_bits(shared, MOST_WAITING / shared.shards.len());
        }
        // As in a search, second twins are prefetched when the TLB has their pages.
        self.last.prefetch(kernel, &shared.addressing, 1);
        newest.prefetch(kernel, &shared.addressing, 0);
        let located = &core::mem::replace(&mut *self.last, *newest);
        self.newly_waiting += 2 * located.len;
        for (words, bits) in located.words.iter().zip(&located.bits) {
            let places = words[..located.len].iter().zip(bits);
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
    fn set_bits(&mut self, shared: &Shared<'_>, most_waiting: usize) {
        self.newly_waiting = 0;
        let set_all = |places: &mut Vec<Place>, words: &mut [Word]| {
            places.drain(..).for_each(|place| place.set(words));
        };
        for (shard, places) in shared.shards.iter().zip(&mut self.waiting) {
            if places.len() > most_waiting {
                set_all(places, &mut shard.lock());
            } else if let Some(mut words) = shard.try_lock() {
                set_all(places, &mut words);
            }
        }
    }
}
