//! Many laps of a run that moves the tiles in the same way each lap.

use alloc::collections::BTreeMap;

use num_bigint::BigUint;

use crate::{Count, count::Steps, permutation::cycles::Cycles};

/// Takes `cells` from `done` tilts on to `count`, which must be a whole number of laps later.
/// `sources` gives the cell from which each cell gets its tile in one lap of `lap` tilts.
pub(super) fn finish<T>(cells: &mut [T], sources: &[u32], lap: u64, done: u64, count: Steps<'_>) {
    let laps = match count {
        Steps::Small(count) => BigUint::from((count - done) / lap),
        Steps::Big(count) => (count - done) / lap,
    };
    // A long count is divided once for each different length of cycle.
    let mut shifts = BTreeMap::new();
    let mut cycles = Cycles::new(sources);
    while let Some(cycle) = cycles.next_cycle() {
        if let [_, _, ..] = cycle {
            let len = cycle.len() as u64;
            let shift = *shifts.entry(len).or_insert_with(|| remainder(&laps, len));
            // Three reversals make a rotation, with no tile cloned or held aside.
            let (passed, ahead) = cycle.split_at(shift as usize);
            for places in [passed, ahead, cycle] {
                reverse(cells, places);
            }
        }
    }
}

pub(super) fn remainder(count: impl Count, modulus: u64) -> u64 {
    count.steps().modulo(modulus)
}

fn reverse<T>(cells: &mut [T], places: &[u32]) {
    let (front, back) = places.split_at(places.len() / 2);
    for (&first, &last) in front.iter().zip(back.iter().rev()) {
        cells.swap(first as usize, last as usize);
    }
}
