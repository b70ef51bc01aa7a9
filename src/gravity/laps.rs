//! Many laps of a run that moves the tiles in the same way each lap.

use crate::{count::Steps, permutation::cycles::rearrange_by_power};

/// Takes `cells` from `done` tilts on to `count`, which must be a whole number of laps later.
/// `sources` gives the cell from which each cell gets its tile in one lap of `lap` tilts.
pub(super) fn finish<T>(cells: &mut [T], sources: &[u32], lap: u64, done: u64, count: Steps<'_>) {
    match count {
        Steps::Small(count) => rearrange_by_power(sources, (count - done) / lap, cells),
        Steps::Big(count) => rearrange_by_power(sources, (count - done) / lap, cells),
    }
}
