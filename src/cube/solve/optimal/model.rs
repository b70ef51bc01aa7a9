//! Estimates how often a filter of some size lets a random cube through, and what a search then
//! costs. The constants were fitted to filters that were built and measured in all five metrics.
//!
//! A wrong estimate costs only time. The arithmetic rounds alike on every platform, so the same
//! allowance gives the same tables everywhere.

use alloc::{vec, vec::Vec};
use core::iter;

use crate::cube::{
    solve::{
        filter::{BITS_PER_HASH, Size},
        near::sequence_counts,
        optimal::{fill::first_axes, key::Detail},
        rules::{AXES, Rules},
    },
    state::Metric,
};

/// The number of distinct keys with no detail, and how many full-detail keys each splits into.
const COARSE_KEYS: f64 = 25e6;
const KEYS_PER_COARSE_KEY: f64 = 4900.0;

/// No filter is filled from more sequences than this, as it would let most cubes through.
const MOST_SEQUENCES: u64 = 50_000_000_000;

/// No filter holds dearer middles.
const MOST_COST: u8 = 20;

/// By cost, how many sequences that cost no more must be inserted in a filter.
pub(super) struct Counts {
    /// For middles, counting each symmetry class once.
    pub(super) middles: Vec<u64>,
    /// Of whole cubes.
    pub(super) cubes: Vec<u64>,
}

impl Counts {
    pub(super) fn of(rules: &Rules) -> Self {
        let up_to = |first| {
            let add = |sum: &mut u64, count: u64| {
                *sum = sum.saturating_add(count);
                Some(*sum)
            };
            sequence_counts(rules, first, MOST_COST).into_iter().scan(0, add)
        };
        // A middle's key is needed for each possible axis of the run before it.
        let other_axes = (0..AXES).filter(|&axis| rules.about(axis).len() > 0).count() as u64 - 1;
        // The 64 allows for short middles, which have fewer images.
        let mut middles = vec![64u64; usize::from(MOST_COST) + 1];
        for (axes, symmetries) in first_axes(rules) {
            let images = 1 + symmetries.count() as u64;
            for (sum, count) in middles.iter_mut().zip(up_to(rules.about(axes.next.into()))) {
                *sum = sum.saturating_add((count / images).saturating_mul(other_axes));
            }
        }
        middles.retain(|&count| count <= MOST_SEQUENCES);
        Self { middles, cubes: up_to(rules.all()).collect() }
    }

    /// What one more unit of length multiplies the sequences by.
    fn growth(&self) -> f64 {
        self.cubes[8] as f64 / self.cubes[7] as f64
    }

    /// The least length with twice as many sequences as the moves reach cubes.
    pub(super) fn plentiful_length(&self, reached: u128) -> usize {
        let counts =
            iter::successors(Some(self.cubes[8] as f64), |count| Some(count * self.growth()));
        8 + counts.take_while(|&count| count < 2.0 * reached as f64).take(60).count()
    }
}

pub(super) struct Model {
    /// By cost, the different keys in full detail.
    pub(super) keys: Vec<f64>,
    /// The branching factor: how much one more unit of length multiplies the work.
    pub(super) growth: f64,
}

/// A filter, with the share of random cubes that it lets through.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub(super) size: Size,
    pub(super) detail: Detail,
    passes: f64,
}

impl Choice {
    fn best(choices: impl Iterator<Item = Self>) -> Self {
        choices.min_by(|one, other| one.passes.total_cmp(&other.passes)).expect("there are some")
    }
}

impl Model {
    pub(super) fn new(counts: &Counts, metric: Metric) -> Self {
        let different = match metric {
            Metric::HalfTurn => 0.72,
            Metric::QuarterTurn => 0.92,
            Metric::SliceTurn => 0.42,
            Metric::Axial => 0.45,
            Metric::AxialQuarterTurn => 0.57,
        };
        let keys = counts.middles.iter().map(|&count| count as f64 * different).collect();
        Self { keys, growth: counts.growth() }
    }

    /// The filter of so many words that lets the fewest cubes through, in one detail.
    pub(super) fn filter(&self, cost: usize, words: u32, detail: Detail) -> Choice {
        Choice::best(BITS_PER_HASH.map(|bits_per_hash| {
            let size = Size { words, bits_per_hash };
            Choice { size, detail, passes: self.passes(cost, size, detail) }
        }))
    }

    /// The same, in the detail that serves best.
    pub(super) fn filter_in_any_detail(&self, cost: usize, words: u32) -> Choice {
        let full = self.filter(cost, words, Detail::FULL);
        let partial = Choice::best((0..=10).map(|bits| self.filter(cost, words, Detail(bits))));
        // Full keys are quicker to work out, so they win unless they are clearly worse.
        if full.passes < partial.passes + 0.06 { full } else { partial }
    }

    fn passes(&self, cost: usize, size: Size, detail: Detail) -> f64 {
        // Full keys fall into classes that are equal without detail. The fit below models a mix of
        // small classes and large ones.
        let (all, room) = (self.keys[cost], (1u64 << detail.0) as f64);
        let per_key = room / (5.5 + all / COARSE_KEYS);
        let keys = all * (0.45 * per_key / (per_key + 0.35) + 0.55 * per_key / (per_key + 7.0));
        let possible = COARSE_KEYS / (1.0 / room + 1.0 / KEYS_PER_COARSE_KEY);
        let is_held = (keys / possible).min(1.0);

        // Words fill unevenly, and the fuller ones raise the false-positive rate.
        let bits = f64::from(size.bits_per_hash);
        let per_word = keys / f64::from(size.words) + (bits - 1.0) / 4.0;
        let is_set = 1.0 - decay(bits * per_word / 32.0);
        is_held
            + (1.0 - is_held)
                * BITS_PER_HASH.take(size.bits_per_hash.into()).map(|_| is_set).product::<f64>()
    }

    /// The relative time of a search with these filters. It is only for comparing sets of filters.
    pub(super) fn work(&self, filters: &[Choice]) -> f64 {
        /// Making a position takes as long as this many reads.
        const POSITION: f64 = 2.0;
        let below = |below: f64, &Choice { passes, detail, .. }: &Choice| {
            let read = if detail == Detail::FULL { 1.0 } else { 1.2 };
            // A child that passes is looked up again as its inverse, and is expanded if that passes
            // too.
            read * (1.0 + passes) + passes * passes * (POSITION + self.growth * below)
        };
        let per_child = filters.iter().fold(0.0, below) + POSITION / self.growth;
        filters.iter().fold(per_child, |work, _| work / self.growth)
    }
}

/// About e to the power of `-exponent`, which `core` does not have.
fn decay(exponent: f64) -> f64 {
    (0..10).fold((1.0 - exponent / 1024.0).max(0.0), |power, _| power * power)
}
