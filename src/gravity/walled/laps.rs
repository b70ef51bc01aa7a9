//! The rest of a spin, once the occupied cells are known to repeat.

use alloc::vec::Vec;

use crate::count::Steps;
use crate::gravity::spin::ROUND;
use crate::gravity::walled::occupancy::Occupancy;
use crate::permutation::cycles::rearrange_by_power;

/// Rearranges `items` for the whole laps of `lap` tilts from `done` tilts to `count`. `sources` gives
/// the place from which each place gets its item in one lap.
pub(super) fn repeat<T>(items: &mut [T], sources: &[u32], lap: u64, done: u64, count: Steps<'_>) {
    match count {
        Steps::Small(count) => rearrange_by_power(sources, (count - done) / lap, items),
        Steps::Big(count) => rearrange_by_power(sources, (count - done) / lap, items),
    }
}

/// The whole rounds that are left after those laps.
pub(super) fn rounds_over(lap: u64, done: u64, count: Steps<'_>) -> u64 {
    (count.modulo(lap) + lap - done % lap) % lap / ROUND
}

/// Takes `cells` from `occupancy` on to `count` tilts, which must be whole laps of `lap` tilts later.
pub(super) fn finish_whole<T>(
    cells: &mut [T],
    mut occupancy: Occupancy,
    lap: u64,
    count: Steps<'_>,
) {
    let done = occupancy.done();
    let (origins, places) = (occupancy.follow(lap), occupancy.places());
    drop(occupancy);
    let mut sources: Vec<u32> = (0..cells.len() as u32).collect();
    for (place, origin) in places.into_iter().zip(origins) {
        sources[place as usize] = origin;
    }
    repeat(cells, &sources, lap, done, count);
}

/// Visits each cell that is occupied after all the whole rounds of `count`. A cell is read from
/// `occupancy` at the right point of its lap, whose rounds `laps` has.
pub(super) fn finish_parts(
    mut occupancy: Occupancy,
    laps: &[u16],
    count: Steps<'_>,
    mut visit: impl FnMut(usize),
) {
    let longest = laps.iter().copied().max().unwrap_or(1).into();
    let over = |lap: u64| rounds_over(lap * ROUND, occupancy.done(), count);
    let stops: Vec<u64> = (1..=longest).map(over).collect();
    for round in 0..longest {
        occupancy.for_each_cell(occupancy.pattern(), |cell| {
            if stops[usize::from(laps[cell]) - 1] == round {
                visit(cell);
            }
        });
        occupancy.tilt_round();
    }
}
