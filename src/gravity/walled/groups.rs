//! Labelled tiles in groups that never mix. Each is followed on its own, for one lap of its own.

use alloc::vec;
use alloc::vec::Vec;
use core::mem;

use num_integer::Integer;

use crate::count::Steps;
use crate::gravity::direction::Direction;
use crate::gravity::spin::{ROUND, Spin};
use crate::gravity::walled::occupancy::Occupancy;
use crate::gravity::walled::survey::Findings;
use crate::gravity::walled::trails::{Classes, Division, PHASES, Trails, Use};
use crate::gravity::walled::{WalledGrid, laps};

/// The tiles, group by group.
#[derive(Debug)]
pub(super) struct TileGroups {
    trails: Trails,
    /// Indices into the list of the tiles' places.
    tiles: Vec<u32>,
    /// Each group's number of tiles, and the rounds in its lap.
    groups: Vec<(u32, u32)>,
    /// The steps that following them is charged.
    pub(super) cost: u64,
}

impl TileGroups {
    /// Declines if a group is so large that following it would take too much memory, or if a lap is
    /// hopelessly long.
    pub(super) fn new<T>(
        walled: &WalledGrid<T>,
        occupancy: &Occupancy,
        Findings { trails, laps }: Findings,
    ) -> Option<Self> {
        let Classes { of_cell, depth_bits } = trails.divide(walled, Division::Groups);
        let mut groups = vec![(0, 1u32); depth_bits.len()];
        for (&group, lap) in of_cell.iter().zip(laps) {
            let multiple = &mut groups[group as usize].1;
            *multiple = u64::from(*multiple).lcm(&lap.into()).try_into().ok()?;
        }
        let places = occupancy.places();
        let group_of = |tile: &u32| of_cell[places[*tile as usize] as usize];
        let mut tiles: Vec<u32> = (0..places.len() as u32).collect();
        tiles.sort_unstable_by_key(group_of);
        for tile in &tiles {
            groups[group_of(tile) as usize].0 += 1;
        }
        let mut cost = 0u64;
        for (&(len, lap), bits) in groups.iter().zip(depth_bits) {
            if len as usize > of_cell.len() / 8 {
                return None;
            }
            let tile_tilts = u64::from(len) * u64::from(lap) * ROUND;
            cost = cost.checked_add(tile_tilts.checked_mul(steps_per_tile(bits))?)?;
        }
        Some(Self { trails, tiles, groups, cost })
    }

    /// Takes the tiles from `done` tilts through all the whole rounds left of `count`. Each of
    /// `origins` names the tile at the matching one of `places`, before and after.
    pub(super) fn finish<T>(
        &self,
        walled: &WalledGrid<T>,
        spin: Spin,
        (done, count): (u64, Steps<'_>),
        origins: &mut [u32],
        places: &mut [u32],
    ) {
        let is_own = vec![false; walled.walls.len()];
        let mut board = Board { walled, trails: &self.trails, is_own };
        let mut rest = self.tiles.as_slice();
        for &(len, lap) in &self.groups {
            let tiles = rest.split_off(..len as usize).expect("each tile is in one group");
            let pick = |list: &[u32]| tiles.iter().map(|&tile| list[tile as usize]).collect();
            let (starts, mut labels): (Vec<u32>, Vec<u32>) = (pick(places), pick(origins));

            let lap = u64::from(lap) * ROUND;
            let stop = laps::rounds_over(lap, done, count) * ROUND;
            let (sources, stops) = board.follow(&starts, spin, lap, stop);
            laps::repeat(&mut labels, &sources, lap, done, count);
            for ((&tile, label), stop) in tiles.iter().zip(labels).zip(stops) {
                (origins[tile as usize], places[tile as usize]) = (label, stop);
            }
        }
    }
}

/// One tilt of one tile takes about as long as tilting this many cells as bits, if its distance from
/// the wall ahead fits in `depth_bits`.
fn steps_per_tile(depth_bits: u8) -> u64 {
    32 + (2 << depth_bits)
}

/// The tiles of one group. Those of other groups matter only in cells that are always occupied.
struct Board<'a, T> {
    walled: &'a WalledGrid<T>,
    trails: &'a Trails,
    is_own: Vec<bool>,
}

impl<T> Board<'_, T> {
    /// Follows the tiles at `starts` for a lap of `lap` tilts. Gives the start from which each start
    /// gets its tile, and where each tile was after `stop` tilts.
    fn follow(&mut self, starts: &[u32], spin: Spin, lap: u64, stop: u64) -> (Vec<u32>, Vec<u32>) {
        let (mut places, mut next, mut stops) = (starts.to_vec(), Vec::new(), Vec::new());
        for done in 0..lap {
            if done == stop {
                stops.clone_from(&places);
            }
            let (direction, phase) = (spin.after(done), done as usize % PHASES);
            self.mark(&places, true);
            next.clear();
            next.extend(places.iter().map(|&place| self.slide(place as usize, direction, phase)));
            self.mark(&places, false);
            mem::swap(&mut places, &mut next);
        }
        let mut by_place: Vec<u32> = (0..starts.len() as u32).collect();
        by_place.sort_unstable_by_key(|&tile| places[tile as usize]);
        let source =
            |&start| by_place[by_place.partition_point(|&tile| places[tile as usize] < start)];
        (starts.iter().map(source).collect(), stops)
    }

    fn mark(&mut self, places: &[u32], is_own: bool) {
        for &place in places {
            self.is_own[place as usize] = is_own;
        }
    }

    /// A tile slides by as many cells as are empty between it and the wall ahead.
    #[inline]
    fn slide(&self, from: usize, direction: Direction, phase: usize) -> u32 {
        let WalledGrid { grid, walls } = self.walled;
        let ((row, column), width) = (grid.position(from), grid.width() as isize);
        let (stride, room) = match direction {
            Direction::Up => (-width, row),
            Direction::Right => (1, grid.width() - 1 - column),
            Direction::Down => (width, grid.height() - 1 - row),
            Direction::Left => (-1, column),
        };
        let after = |steps: usize| from.wrapping_add_signed(steps as isize * stride);
        let ahead = (1..room + 1).map(after).take_while(|&cell| !walls[cell]);
        let is_empty =
            |&cell: &usize| !self.is_own[cell] & (self.trails.use_of(cell, phase) != Use::Always);
        after(ahead.filter(is_empty).count()) as u32
    }
}
