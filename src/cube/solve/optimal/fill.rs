//! Fills a filter with the key of every middle up to some cost, by a depth-first walk over them.
//!
//! Symmetric middles have the same key, so the walk visits only one of each symmetry class. It
//! fixes the last run's axis as U–D and that of the run before it as R–L, and skips images under
//! the symmetries that keep all three axes (called *mirrors* here).

use alloc::{boxed::Box, vec, vec::Vec};

use crate::cube::{
    geometry::{Face, Symmetry},
    packed::{
        Cubies,
        spread::{Plain, Shuffler, Spread, spread},
    },
    solve::{
        filter::{Place, Word},
        optimal::{
            branches::Branches,
            kernel::{Kernel, with_kernel},
            lookups::{Addressing, Lookups},
            middles::Middles,
            view::Axes,
        },
        rules::{Rules, fixing_if_least},
        threads::{self, Lock},
    },
};

/// An upper bound on the memory of a worker's lists.
pub(super) const BYTES_PER_WORKER: usize = 64 << 10;

/// The keys that each worker inserts between two calls of the callback.
const ROUND: u64 = 1 << 20;

/// The filter is locked in shards. Setting bits is a small part of the work, so this many workers
/// can share one and seldom find it locked.
const WORKERS_PER_SHARD: usize = 2;

/// The most insertions that a worker may queue while their shards are locked, over all shards.
const MOST_WAITING: usize = 1536;

/// The middles that continue the runs chosen so far with a run about `axes.next`.
struct Subtree {
    painted: Spread,
    axes: Axes,
    /// The most that their further runs may cost.
    left: u8,
    /// The mirrors that keep the runs so far.
    mirrors: Vec<Symmetry>,
}

/// The filling of one filter. It runs in rounds, so that the caller can report progress or cancel.
pub(super) struct Fill<'a> {
    shared: Shared<'a>,
    workers: Vec<Worker>,
}

struct Shared<'a> {
    rules: &'a Rules,
    branches: &'a Branches,
    addressing: Addressing,
    /// Each but the last has `1 << shard_bits` words.
    shards: Vec<Lock<&'a mut [Word]>>,
    shard_bits: u32,
    subtrees: Lock<Vec<Subtree>>,
}

/// Aligned so that no two threads write to one cache line.
#[derive(Default)]
#[repr(align(128))]
struct Worker {
    lookups: Box<Lookups>,
    /// The painted cube, the axes and the cost that is left, of subtrees that no mirror keeps.
    stack: Vec<(Spread, Axes, u8)>,
    /// The places that wait for each shard's lock.
    waiting: Vec<Vec<Place>>,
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
        let (addressing, words) = (middles.addressing(), middles.filter.words_mut());
        let shard_len =
            words.len().div_ceil(workers.div_ceil(WORKERS_PER_SHARD)).next_power_of_two();
        let shards = words.chunks_mut(shard_len).map(Lock::new).collect();

        let keeps_axes = |symmetry: &Symmetry| {
            Face::ALL.into_iter().all(|face| face.transform(*symmetry).axis() == face.axis())
        };
        let mirrors = Symmetry::all().skip(1).filter(keeps_axes).collect();
        let (cube, axes) = (spread(Cubies::HOME), Axes { next: 1, last: 0 });
        let subtrees = Lock::new(vec![Subtree {
            painted: branches.viewpoints[axes.index()].paint,
            axes,
            left: cost,
            mirrors,
        }]);

        let mut workers: Vec<Worker> = (0..workers).map(|_| Worker::default()).collect();
        let empty_middles = branches.viewpoints.map(|viewpoint| viewpoint.rings(&cube));
        workers[0].lookups.room_for(Axes::COUNT).0[..Axes::COUNT].copy_from_slice(&empty_middles);
        let shard_bits = shard_len.trailing_zeros();
        Self {
            shared: Shared { rules, branches, addressing, shards, shard_bits, subtrees },
            workers,
        }
    }

    pub(super) fn is_done(&self) -> bool {
        self.shared.subtrees.lock().is_empty()
    }

    /// Does one round, and says how many keys it inserted.
    pub(super) fn advance(&mut self) -> u64 {
        threads::for_each(&mut self.workers, |worker| worker.round(&self.shared));
        self.workers.iter_mut().map(|worker| core::mem::take(&mut worker.inserted)).sum()
    }
}

impl Shared<'_> {
    /// A subtree is walked whole by one worker if it is this shallow.
    const fn is_small(&self, subtree: &Subtree) -> bool {
        subtree.left <= 3 && subtree.mirrors.is_empty()
    }

    /// The next subtree. If it is not small, its children go back on the list.
    fn take(&self) -> Option<Subtree> {
        let (Self { rules, branches, .. }, mut subtrees) = (self, self.subtrees.lock());
        let subtree = subtrees.pop()?;
        let most = if self.is_small(&subtree) { 0 } else { subtree.left.saturating_sub(1) };
        for cost in 1..=most.min(rules.dearest_cost()) {
            for branch in branches.within(&branches.fork(subtree.axes, cost).cheapest) {
                let image = |mirror: Symmetry, step| rules.image(step, mirror);
                if let Some(step) = branch.step
                    && let Some(mirrors) = fixing_if_least(&subtree.mirrors, step, image)
                {
                    let painted = Plain.then(&subtree.painted, &branches.runs[step.index()][0]);
                    let left = subtree.left - cost;
                    subtrees.push(Subtree { painted, axes: branch.axes, left, mirrors });
                }
            }
        }
        Some(subtree)
    }
}

impl Worker {
    fn round(&mut self, shared: &Shared<'_>) {
        with_kernel!(kernel => {
            while self.inserted < ROUND && let Some(subtree) = shared.take() {
                self.stack.push((subtree.painted, subtree.axes, subtree.left));
                self.walk(kernel, shared, shared.is_small(&subtree));
            }
            self.insert(kernel, shared, 0);
        });
    }

    /// Inserts the children of what is on the stack and, if it `descends`, all that lies below.
    #[inline(always)]
    fn walk(&mut self, kernel: impl Kernel, shared: &Shared<'_>, descends: bool) {
        let branches = shared.branches;
        while let Some((painted, axes, left)) = self.stack.pop() {
            for cost in 1..left.min(shared.rules.dearest_cost()) + 1 {
                let fork = &branches.fork(axes, cost).cheapest;
                branches.write_views(kernel, &painted, fork, self.lookups.room_for(fork.len()).0);
                self.inserted += fork.len() as u64;
                if self.lookups.is_full() {
                    self.insert(kernel, shared, MOST_WAITING / shared.shards.len());
                }
                if descends && cost < left {
                    for branch in branches.within(fork) {
                        let [run, _] = &branches.runs[branch.step.unwrap_or_default().index()];
                        self.stack.push((kernel.then(&painted, run), branch.axes, left - cost));
                    }
                }
            }
        }
    }

    /// Inserts the pending keys. If another worker has locked a shard, up to `most_waiting` of its
    /// keys stay queued; with more, this waits for the lock.
    #[inline(never)]
    fn insert(&mut self, kernel: impl Kernel, shared: &Shared<'_>, most_waiting: usize) {
        let places = self.lookups.places(kernel, shared.addressing);
        self.waiting.resize(shared.shards.len(), Vec::new());
        if let [waiting] = &mut self.waiting[..] {
            waiting.extend(places);
        } else {
            for Place { word, bits } in places {
                let shard = word >> shared.shard_bits;
                let word = word - (shard << shared.shard_bits);
                self.waiting[shard as usize].push(Place { word, bits });
            }
        }
        for (shard, places) in shared.shards.iter().zip(&mut self.waiting) {
            let set_all = |places: &mut Vec<Place>, words: &mut [Word]| {
                places.drain(..).for_each(|place| place.set(words));
            };
            if places.len() > most_waiting {
                set_all(places, &mut shard.lock());
            } else if let Some(mut words) = shard.try_lock() {
                set_all(places, &mut words);
            }
        }
    }
}
