//! Finding a lap, and skipping whole laps.
//!
//! A *lap* is some whole rounds of a spin, after which the same cells are occupied as before. Every
//! later lap then moves the tiles by the same permutation.

use alloc::collections::VecDeque;
use alloc::vec::Vec;

use crate::count::CountValue;
use crate::gravity::sequences::ROUND;
use crate::permutation::cycles::rearrange_by_power;

/// The patterns kept, at one bit a cell each.
const CHECKPOINTS: usize = 16;

/// Notices when the occupied cells repeat, in bounded memory.
///
/// It keeps recent checkpoints, each a quarter further from the start than the last. Their spacing
/// grows without bound, so any repeat is noticed in the end, and most on their first or second lap.
#[derive(Default)]
pub(super) struct LapFinder {
    /// The tilts that were done at each, and the pattern then.
    checkpoints: VecDeque<(u64, Vec<u64>)>,
}

impl LapFinder {
    /// Takes the pattern after `done` tilts, and gives the tilts since it was last kept, if it was.
    pub(super) fn lap_ending_at(&mut self, done: u64, pattern: &[u64]) -> Option<u64> {
        if let Some((earlier, _)) = self.checkpoints.iter().find(|(_, kept)| kept == pattern) {
            return Some(done - earlier);
        }
        if self.checkpoints.back().is_none_or(|(last, _)| done - last > last / 4) {
            if self.checkpoints.len() == CHECKPOINTS {
                self.checkpoints.pop_front();
            }
            self.checkpoints.push_back((done, pattern.to_vec()));
        }
        None
    }
}

/// The tilts of a spin that are still to be made.
#[derive(Clone, Copy)]
pub(super) struct Remaining<'a> {
    done: u64,
    count: CountValue<'a>,
}

impl<'a> Remaining<'a> {
    /// What is left of `count` tilts when `done` have been made.
    pub(super) fn new(done: u64, count: CountValue<'a>) -> Self {
        Self { done, count }
    }

    /// Rearranges `items` as all the whole laps do. `sources` gives the index from which each index
    /// gets its item in one lap.
    pub(super) fn make_laps<T>(self, lap_tilts: u64, sources: &[u32], items: &mut [T]) {
        match self.count {
            CountValue::Small(count) => {
                rearrange_by_power(sources, (count - self.done) / lap_tilts, items)
            }
            CountValue::Big(count) => {
                rearrange_by_power(sources, (count - self.done) / lap_tilts, items)
            }
        }
    }

    /// The whole rounds that are left after those laps.
    pub(super) fn rounds_after_laps(self, lap_tilts: u64) -> u64 {
        let tilts = (self.count.modulo(lap_tilts) + lap_tilts - self.done % lap_tilts) % lap_tilts;
        tilts / ROUND
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_exact_lap_is_found_soon_and_with_few_checkpoints() {
        for lead_in in [0, 1, 2, 7, 100, 5000] {
            for lap in [1, 2, 3, 50, 999, 20_000] {
                let pattern = |done: u64| {
                    done.checked_sub(lead_in).map_or(done, |looped| lead_in + looped % lap)
                };
                let mut finder = LapFinder::default();
                let mut steps = 0..=(lead_in + lap) * 5 / 4 + 1;
                let found = steps.find_map(|done| finder.lap_ending_at(done, &[pattern(done)]));
                assert_eq!(found, Some(lap), "after a lead-in of {lead_in}");
                assert!(finder.checkpoints.len() <= CHECKPOINTS);
            }
        }
    }
}
