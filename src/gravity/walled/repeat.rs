//! Notices when the occupied cells repeat, in bounded memory.

use alloc::collections::VecDeque;
use alloc::vec::Vec;

/// The patterns kept, at one bit a cell each.
const CHECKPOINTS: usize = 16;

/// Recent checkpoints, each a quarter further from the start than the last. Their spacing grows
/// without bound, so any repeat is noticed in the end, and most on their first or second lap.
#[derive(Debug, Default)]
pub(super) struct Repeats {
    checkpoints: VecDeque<(u64, Vec<u64>)>,
}

impl Repeats {
    /// Takes the pattern after `done` tilts, and gives the tilts since it was last kept, if it was.
    pub(super) fn lap(&mut self, done: u64, pattern: &[u64]) -> Option<u64> {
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
                let mut repeats = Repeats::default();
                let mut steps = 0..=(lead_in + lap) * 5 / 4 + 1;
                let found = steps.find_map(|done| repeats.lap(done, &[pattern(done)]));
                assert_eq!(found, Some(lap), "after a lead-in of {lead_in}");
                assert!(repeats.checkpoints.len() <= CHECKPOINTS);
            }
        }
    }
}
