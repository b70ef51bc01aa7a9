//! Fills a filter with the key of every middle up to some cost, by a depth-first walk over them.
//!
//! Symmetric middles have the same key, so the walk skips images under the symmetries of the rules.

use alloc::{boxed::Box, vec::Vec};

use crate::cube::{
    geometry::{Face, Symmetry},
    packed::{
        Cubies,
        spread::{Plain, Spread, spread},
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
        rules::{Rules, SymmetrySet, fixing_if_least},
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
    cube: Spread,
    axes: Axes,
    /// The most that their further runs may cost.
    left: u8,
    /// The symmetries that keep the runs so far.
    symmetries: SymmetrySet,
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
    /// The cube, the axes and the cost that is left, of subtrees that no symmetry keeps.
    stack: Vec<(Spread, Axes, u8)>,
    /// The places that wait for each shard's lock.
    waiting: Vec<Vec<Place>>,
    inserted: u64,
}

/// The axes of a last run and of the run before it, one pair of each symmetric set, with the
/// symmetries that keep the pair.
pub(super) fn first_axes(rules: &Rules) -> Vec<(Axes, SymmetrySet)> {
    let image = |symmetry, pair: [u8; 2]| {
        pair.map(|axis| Face::ALL[usize::from(axis)].transform(symmetry).axis() as u8)
    };
    let mut pairs = Vec::new();
    for axes in Axes::all().filter(|axes| axes.next != axes.last) {
        let pair = [axes.last, axes.next];
        if pair.iter().all(|&axis| rules.about(axis.into()).len() > 0)
            && let Some(symmetries) =
                fixing_if_least(rules.symmetries().iter().copied().collect(), pair, image)
        {
            pairs.push((axes, symmetries));
        }
    }
    pairs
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

        let cube = spread(Cubies::HOME);
        let subtree = |(axes, symmetries)| Subtree { cube, axes, left: cost, symmetries };
        let subtrees = Lock::new(first_axes(rules).into_iter().map(subtree).collect());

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
        subtree.left <= 3 && subtree.symmetries.is_empty()
    }

    /// The next subtree. If it is not small, its children go back on the list.
    fn take(&self) -> Option<Subtree> {
        let (Self { rules, branches, .. }, mut subtrees) = (self, self.subtrees.lock());
        let subtree = subtrees.pop()?;
        let most = if self.is_small(&subtree) { 0 } else { subtree.left.saturating_sub(1) };
        for cost in 1..=most.min(rules.dearest_cost()) {
            for branch in branches.within(&branches.fork(subtree.axes, cost).cheapest) {
                let image = |symmetry: Symmetry, step| rules.image(step, symmetry);
                if let Some(step) = branch.step
                    && let Some(symmetries) = fixing_if_least(subtree.symmetries, step, image)
                {
                    let cube = branches.runs[step.index()].apply(Plain, &subtree.cube);
                    let left = subtree.left - cost;
                    subtrees.push(Subtree { cube, axes: branch.own_axes, left, symmetries });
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
                self.stack.push((subtree.cube, subtree.axes, subtree.left));
                self.walk(kernel, shared, shared.is_small(&subtree));
            }
            self.insert(kernel, shared, 0);
        });
    }

    /// Inserts the children of what is on the stack and, if it `descends`, all that lies below.
    #[inline(always)]
    fn walk(&mut self, kernel: impl Kernel, shared: &Shared<'_>, descends: bool) {
        let branches = shared.branches;
        while let Some((cube, axes, left)) = self.stack.pop() {
            for cost in 1..left.min(shared.rules.dearest_cost()) + 1 {
                let fork = &branches.fork(axes, cost).cheapest;
                branches.write_views(
                    kernel,
                    &cube,
                    axes,
                    fork,
                    self.lookups.room_for(fork.len()).0,
                );
                self.inserted += fork.len() as u64;
                if self.lookups.is_full() {
                    self.insert(kernel, shared, MOST_WAITING / shared.shards.len());
                }
                if descends && cost < left {
                    for branch in branches.within(fork) {
                        let run = &branches.runs[branch.step.unwrap_or_default().index()];
                        self.stack.push((run.apply(kernel, &cube), branch.own_axes, left - cost));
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
