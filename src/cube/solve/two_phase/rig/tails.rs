//! A hash table from a cube's first-phase state to its tails. Most cubes have none, so a Bloom
//! filter is checked first.

use alloc::vec::Vec;
use core::hint::black_box;

use crate::cube::{
    packed::Cubies,
    solve::{
        build::BuildError,
        filter::{
            Filter, Place, Size,
            memory::{self, Block},
        },
        near::cube_hash,
        rules::Step,
        two_phase::by_runs::{Depths, PackedPath, Runs, first_phase_paint},
    },
};

/// A tail in the low bits and the low bits of its hash above them, or 0 if the slot is empty.
type Slot = [u8; 8];

/// The most steps that a slot has room for.
pub(super) const MOST_STEPS: u8 = 9;
const PATH_BITS: u32 = MOST_STEPS as u32 * PackedPath::BITS_PER_STEP;

/// This many reads are made in a loop of their own, so that their cache misses overlap.
const BURST: usize = 256;

pub(super) struct Tails {
    pub(super) filter: Filter,
    /// Open addressing with linear probing.
    pub(super) slots: Block,
}

impl Tails {
    const fn filter_size(count: u32) -> Size {
        Size { words: count / 2 + 1, bits_per_hash: 4 }
    }

    /// A quarter of the slots stay empty, which keeps probe sequences short.
    const fn slot_bytes(count: u32) -> u64 {
        (count as u64 * 4 / 3 + 1) * size_of::<Slot>() as u64
    }

    pub(super) const fn bytes(count: u32) -> u64 {
        Self::filter_size(count).bytes() as u64 + Self::slot_bytes(count)
    }

    /// An empty table with room for this many tails.
    pub(super) fn allocate(count: u32) -> Result<Self, BuildError> {
        let filter = Filter::allocate(Self::filter_size(count))?;
        Ok(Self { filter, slots: memory::allocate(Self::slot_bytes(count) as usize)? })
    }

    pub(super) fn fill(&mut self, runs: &Runs, depths: Depths) {
        self.filter.extend([hash(Cubies::HOME)].into_iter());
        let mut waiting = Vec::with_capacity(BURST);
        for (entry, left) in runs.entries.iter().zip(depths.tails) {
            self.grow(runs, (Cubies::HOME, PackedPath::EMPTY), entry.step, left, &mut waiting);
        }
        self.insert(&mut waiting);
    }

    /// Prepends `step` to `tail`, which is a tail of `cube`. Adds the result, and every longer tail
    /// that ends with it and costs at most `left` more than `tail`.
    fn grow(
        &mut self,
        runs: &Runs,
        (cube, tail): (Cubies, PackedPath),
        step: Step,
        left: u8,
        waiting: &mut Vec<(u64, PackedPath)>,
    ) {
        let rules = &runs.rules;
        let (cube, tail) = (rules.turn(cube, runs.inverses[step.index()]), tail.with(step));
        waiting.push((hash(cube), tail));
        if waiting.len() == BURST {
            self.insert(waiting);
        }
        let left = left - rules.cost(step);
        for earlier in rules.successors(step) & rules.affordable(left) {
            self.grow(runs, (cube, tail), earlier, left, waiting);
        }
    }

    fn insert(&mut self, waiting: &mut Vec<(u64, PackedPath)>) {
        self.filter.extend(waiting.iter().map(|&(hash, _)| hash));
        self.warm(waiting.iter().map(|&(hash, _)| hash));
        let slots: &mut [Slot] = self.slots.as_chunks_mut().0;
        for (hash, tail) in waiting.drain(..) {
            let (before, after) = slots.split_at_mut(home(hash, slots.len()));
            let free = after.iter_mut().chain(before).find(|slot| **slot == Slot::default());
            *free.expect("the tails were counted") =
                (hash << PATH_BITS | tail.0 as u64).to_le_bytes();
        }
    }

    /// Brings the first slots of these hashes into the cache.
    fn warm(&self, hashes: impl Iterator<Item = u64>) {
        let slots: &[Slot] = self.slots.as_chunks().0;
        black_box(hashes.fold(0, |sum, hash| sum ^ slots[home(hash, slots.len())][0]));
    }

    pub(super) fn sift(&self, cubes: &[Cubies], passed: &mut Vec<usize>) {
        let (size, words) = (Self::filter_size(0), self.filter.words());
        // This makes `bits_per_hash` a constant, so the compiler unrolls the loop over the bits.
        let size = Size { words: self.filter.size.words, ..size };
        for (cubes, first) in cubes.chunks(BURST).zip((0..).step_by(BURST)) {
            let (mut places, mut kept, mut count) = ([Place::default(); BURST], [0; BURST], 0);
            for (place, &cube) in places.iter_mut().zip(cubes) {
                *place = size.place(hash(cube));
            }
            let mut found = [0; BURST];
            for (found, place) in found.iter_mut().zip(&places[..cubes.len()]) {
                *found = u32::from_le_bytes(words[place.word as usize]);
            }
            for (at, (found, place)) in found.iter().zip(&places[..cubes.len()]).enumerate() {
                kept[count] = at as u8;
                count += usize::from(found & place.bits == place.bits);
            }
            let kept = kept[..count].iter().map(|&at| usize::from(at));
            self.warm(kept.clone().map(|at| hash(cubes[at])));
            passed.extend(kept.map(|at| first + at));
        }
    }

    /// The tails of a cube. A hash collision occasionally adds a tail of another cube.
    pub(super) fn of(&self, cube: Cubies) -> impl Iterator<Item = PackedPath> {
        let (hash, slots): (_, &[Slot]) = (hash(cube), self.slots.as_chunks().0);
        let (before, after) = slots.split_at(home(hash, slots.len()));
        let full = after.iter().chain(before).map(|&slot| u64::from_le_bytes(slot));
        let tails = full.take_while(|&slot| slot != 0).map(move |slot| slot ^ hash << PATH_BITS);
        tails.filter(|tail| tail >> PATH_BITS == 0).map(|tail| PackedPath(tail.into()))
    }
}

#[inline]
const fn hash(cube: Cubies) -> u64 {
    cube_hash(first_phase_paint(cube))
}

/// The high half of a hash, as a fraction of 2^32, picks a slot with no division.
#[inline]
const fn home(hash: u64, slots: usize) -> usize {
    (((hash >> 32) * slots as u64) >> 32) as usize
}
