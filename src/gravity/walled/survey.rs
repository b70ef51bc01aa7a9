//! Finds out whether the parts of a board repeat, each at its own rate, and follows labelled tiles
//! through such parts. `docs/gravity-proofs.md` defines these terms in full, and has the proofs:
//!
//! - A *phase* is a tilt's index in the round, and a *spot* is a cell just before that tilt.
//! - A *segment* is the cells of a line from one wall or edge to the next.
//! - No *part* of a board changes which cells of another part are occupied.
//! - No tile passes from one *group* to another.

use alloc::vec;
use alloc::vec::Vec;
use core::{array, mem};

use num_integer::Integer;

use crate::gravity::direction::Direction;
use crate::gravity::sequences::{ROUND, Spin};
use crate::gravity::walled::WalledGrid;
use crate::gravity::walled::bits::Bits;
use crate::gravity::walled::laps::Remaining;
use crate::gravity::walled::occupancy::Occupancy;

const PHASES: usize = ROUND as usize;

/// Where the tiles have been during some whole rounds.
pub(super) struct Survey {
    /// The tilts before it, and the occupied cells then.
    start: u64,
    first: Bits,
    rounds: u16,
    /// For each phase, the cells that were occupied in some round, and in every round.
    ever: [Bits; PHASES],
    always: [Bits; PHASES],
}

impl Survey {
    /// Starts to watch `occupancy`, which is between two rounds.
    pub(super) fn new(occupancy: &Occupancy, rounds: u16) -> Self {
        let first = occupancy.pattern().clone();
        let ever = array::from_fn(|_| first.filled(0));
        let always = array::from_fn(|_| first.filled(u64::MAX));
        Self { start: occupancy.done(), first, rounds, ever, always }
    }

    /// The tilts that are done when it is over.
    pub(super) fn end(&self) -> u64 {
        self.start + u64::from(self.rounds) * ROUND
    }

    /// To be called after each tilt.
    pub(super) fn note(&mut self, occupancy: &Occupancy) {
        let phase = (occupancy.done() % ROUND) as usize;
        self.ever[phase].combine(occupancy.pattern(), |ever, now| ever | now);
        self.always[phase].combine(occupancy.pattern(), |always, now| always & now);
    }

    /// Succeeds if every part came back to its first state, and then leaves `occupancy` at the
    /// survey's start. Otherwise it stays at the survey's end.
    pub(super) fn conclude<T>(
        self,
        walled: &WalledGrid<T>,
        occupancy: &mut Occupancy,
    ) -> Option<Findings> {
        // Most surveys that fail do so here, cheaply: some cell was never again as at first.
        if !self.first.is_subset(&self.ever[0]) || !self.always[0].is_subset(&self.first) {
            return None;
        }
        let cells = walled.as_grid().as_slice().len();
        let spots = Spots::new(cells, occupancy, self.ever, self.always);
        let parts = spots.divide(walled, Division::Parts);
        let count = parts.depth_bits.len();

        // The same rounds again, now that the parts are known.
        occupancy.rewind(self.start, &self.first);
        let mut lap_rounds = vec![1; count];
        // For each part, the last round after which it was not as at first.
        let mut last_unlike = vec![0; count];
        let mut waiting: Vec<u32> = (0..count as u32).collect();
        for round in 1..=self.rounds {
            occupancy.tilt_round();
            let mut unlike = self.first.clone();
            unlike.combine(occupancy.pattern(), |first, now| first ^ now);
            occupancy.for_each_cell(&unlike, |cell| {
                let part = parts.of_cell[cell];
                last_unlike[part as usize] = round;
            });
            // A part stops waiting in the first round after which it is as at first.
            waiting.retain(|&part| {
                lap_rounds[part as usize] = round;
                last_unlike[part as usize] == round
            });
            if waiting.is_empty() {
                occupancy.rewind(self.start, &self.first);
                let lap_rounds =
                    parts.of_cell.iter().map(|&part| lap_rounds[part as usize]).collect();
                return Some(Findings { spots, lap_rounds });
            }
        }
        None
    }
}

/// What holds for ever from the start of a survey.
pub(super) struct Findings {
    spots: Spots,
    lap_rounds: Vec<u16>,
}

impl Findings {
    /// For each cell, the rounds in a lap of its part.
    pub(super) fn lap_rounds(&self) -> &[u16] {
        &self.lap_rounds
    }

    pub(super) fn into_lap_rounds(self) -> Vec<u16> {
        self.lap_rounds
    }
}

/// How often a spot holds a tile.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Occupied {
    Never,
    Sometimes,
    Always,
}

/// What to divide a board into.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Division {
    Parts,
    Groups,
}

impl Division {
    /// Whether such a spot belongs to one of the classes.
    #[inline]
    fn includes(self, occupied: Occupied) -> bool {
        match occupied {
            Occupied::Never => false,
            Occupied::Sometimes => true,
            Occupied::Always => self == Self::Groups,
        }
    }
}

/// The parts or the groups of a board, numbered from 1.
struct Classes {
    /// The class of each cell between rounds, or 0 if it is in none.
    of_cell: Vec<u32>,
    /// For each class, the bits in the farthest distance of its tiles from the wall ahead.
    depth_bits: Vec<u8>,
}

/// How often each spot is [`Occupied`].
struct Spots {
    spin: Spin,
    /// For each cell, two bits for each phase: 0 for never, 1 for sometimes and 2 for always.
    codes: Vec<u8>,
}

impl Spots {
    /// Takes the cells that were ever occupied in each phase, and those that always were.
    fn new(
        cells: usize,
        occupancy: &Occupancy,
        ever: [Bits; PHASES],
        always: [Bits; PHASES],
    ) -> Self {
        let mut codes = vec![0; cells];
        for phase in 0..PHASES {
            for bits in [&ever[phase], &always[phase]] {
                occupancy.for_each_cell(bits, |cell| codes[cell] += 1 << (2 * phase));
            }
        }
        Self { spin: occupancy.spin(), codes }
    }

    #[inline]
    fn occupied(&self, cell: usize, phase: usize) -> Occupied {
        match self.codes[cell] >> (2 * phase) & 3 {
            0 => Occupied::Never,
            1 => Occupied::Sometimes,
            _ => Occupied::Always,
        }
    }

    /// Names each cell by its offset, moves the names through one round, and joins those that meet.
    fn divide<T>(&self, walled: &WalledGrid<T>, division: Division) -> Classes {
        let mut names: Vec<u32> = (0..self.codes.len() as u32).collect();
        let mut sets = DisjointSets(names.clone());
        let mut depth_bits = vec![0; names.len()];
        for (phase, direction) in self.spin.directions().into_iter().enumerate() {
            let lines = walled.as_grid().lines(direction);
            for line in 0..lines.count() {
                let mut segment = Segment::starting_at(0);
                for depth in 0..lines.len() {
                    let cell = lines.offset(line, depth);
                    if walled.walls().at(cell) {
                        segment = Segment::starting_at(depth + 1);
                        continue;
                    }
                    let occupied = self.occupied(cell, phase);
                    if occupied == Occupied::Never {
                        continue;
                    }
                    let name = names[cell];
                    if occupied == Occupied::Sometimes {
                        segment.shared_name.get_or_insert(name);
                    }
                    let next_name = segment.shared_name.unwrap_or(name);
                    if division.includes(occupied) {
                        sets.join(next_name, name);
                        let bits = (usize::BITS - (depth - segment.start).leading_zeros()) as u8;
                        depth_bits[name as usize] = bits.max(depth_bits[name as usize]);
                    }
                    names[lines.offset(line, segment.free)] = next_name;
                    segment.free += 1;
                }
            }
        }
        let is_included = |cell| division.includes(self.occupied(cell, 0));
        for (cell, name) in names.into_iter().enumerate() {
            if is_included(cell) {
                sets.join(cell as u32, name);
            }
        }
        sets.into_classes(is_included, &depth_bits)
    }
}

/// The segment that [`Spots::divide`] has reached.
struct Segment {
    /// Its first depth.
    start: usize,
    /// The next depth at which a tile can stop.
    free: usize,
    /// The name of its first spot that is only sometimes occupied, which all behind it share.
    shared_name: Option<u32>,
}

impl Segment {
    #[inline]
    fn starting_at(depth: usize) -> Self {
        Self { start: depth, free: depth, shared_name: None }
    }
}

/// Disjoint sets of cells. Each cell points to an earlier one of its set, and the first to itself.
struct DisjointSets(Vec<u32>);

impl DisjointSets {
    fn first(&mut self, mut cell: u32) -> u32 {
        while self.0[cell as usize] != cell {
            // Halving the path keeps later searches short.
            self.0[cell as usize] = self.0[self.0[cell as usize] as usize];
            cell = self.0[cell as usize];
        }
        cell
    }

    fn join(&mut self, cell: u32, other: u32) {
        let first = self.first(cell);
        let other_first = self.first(other);
        self.0[first.max(other_first) as usize] = first.min(other_first);
    }

    /// Numbers the sets. A class gets the most `cell_bits` that any of its cells has.
    fn into_classes(self, is_included: impl Fn(usize) -> bool, cell_bits: &[u8]) -> Classes {
        let mut of_cell = self.0;
        let mut depth_bits = vec![0];
        for cell in 0..of_cell.len() {
            let earlier = of_cell[cell] as usize;
            let class = if !is_included(cell) {
                0
            } else if earlier < cell {
                of_cell[earlier] as usize
            } else {
                depth_bits.push(0);
                depth_bits.len() - 1
            };
            of_cell[cell] = class as u32;
            depth_bits[class] = cell_bits[cell].max(depth_bits[class]);
        }
        Classes { of_cell, depth_bits }
    }
}

/// Labelled tiles in groups that never mix. Each group is followed on its own, for its own lap.
pub(super) struct TileGroups {
    spots: Spots,
    /// The tiles, group after group, as indices into [`Occupancy::tile_offsets`].
    tiles: Vec<u32>,
    groups: Vec<Group>,
    cost: u64,
}

#[derive(Clone, Copy)]
struct Group {
    /// The number of tiles.
    len: u32,
    lap_rounds: u32,
}

impl TileGroups {
    /// Declines if a group is so large that following it would take too much memory, or if a lap is
    /// hopelessly long.
    pub(super) fn new<T>(
        walled: &WalledGrid<T>,
        occupancy: &Occupancy,
        Findings { spots, lap_rounds }: Findings,
    ) -> Option<Self> {
        let Classes { of_cell, depth_bits } = spots.divide(walled, Division::Groups);
        let mut groups = vec![Group { len: 0, lap_rounds: 1 }; depth_bits.len()];
        for (&group, rounds) in of_cell.iter().zip(lap_rounds) {
            let group = &mut groups[group as usize];
            let multiple = u64::from(group.lap_rounds).lcm(&rounds.into());
            group.lap_rounds = multiple.try_into().ok()?;
        }
        let offsets = occupancy.tile_offsets();
        let group_of = |tile: &u32| of_cell[offsets[*tile as usize] as usize];
        let mut tiles: Vec<u32> = (0..offsets.len() as u32).collect();
        tiles.sort_unstable_by_key(group_of);
        for tile in &tiles {
            groups[group_of(tile) as usize].len += 1;
        }
        let mut cost = 0u64;
        for (group, bits) in groups.iter().zip(depth_bits) {
            if group.len as usize > of_cell.len() / 8 {
                return None;
            }
            let tile_tilts = u64::from(group.len) * u64::from(group.lap_rounds) * ROUND;
            cost = cost.checked_add(tile_tilts.checked_mul(steps_per_tile(bits))?)?;
        }
        Some(Self { spots, tiles, groups, cost })
    }

    /// The steps of budget that following the groups is charged.
    pub(super) fn cost(&self) -> u64 {
        self.cost
    }

    /// Takes the tiles through all the whole rounds that remain. Each of `origins` names the tile
    /// at the matching one of `offsets`, before and after.
    pub(super) fn finish<T>(
        &self,
        walled: &WalledGrid<T>,
        remaining: Remaining<'_>,
        origins: &mut [u32],
        offsets: &mut [u32],
    ) {
        let is_in_group = vec![false; walled.as_grid().as_slice().len()];
        let mut follower = GroupFollower { walled, spots: &self.spots, is_in_group };
        let mut rest = self.tiles.as_slice();
        for group in &self.groups {
            let tiles = rest.split_off(..group.len as usize).expect("each tile is in one group");
            let starts = pick(offsets, tiles);
            let mut labels = pick(origins, tiles);

            let lap_tilts = u64::from(group.lap_rounds) * ROUND;
            let stop = remaining.rounds_after_laps(lap_tilts) * ROUND;
            let (sources, stops) = follower.follow(&starts, lap_tilts, stop);
            remaining.make_laps(lap_tilts, &sources, &mut labels);
            for (index, &tile) in tiles.iter().enumerate() {
                origins[tile as usize] = labels[index];
                offsets[tile as usize] = stops[index];
            }
        }
    }
}

fn pick(list: &[u32], indices: &[u32]) -> Vec<u32> {
    indices.iter().map(|&index| list[index as usize]).collect()
}

/// One tilt of one tile takes about as long as tilting this many cells as bits, if its distance
/// from the wall ahead fits in `depth_bits`.
fn steps_per_tile(depth_bits: u8) -> u64 {
    32 + (2 << depth_bits)
}

/// Tilts the tiles of one group. Those of other groups matter only where they are always present.
struct GroupFollower<'a, T> {
    walled: &'a WalledGrid<T>,
    spots: &'a Spots,
    /// Whether each cell holds one of the group's tiles.
    is_in_group: Vec<bool>,
}

impl<T> GroupFollower<'_, T> {
    /// Follows the tiles at the offsets `starts` for one lap. Gives the index of the start from
    /// which each start gets its tile, and the offset of each tile after `stop` tilts.
    fn follow(&mut self, starts: &[u32], lap_tilts: u64, stop: u64) -> (Vec<u32>, Vec<u32>) {
        let mut offsets = starts.to_vec();
        let mut next = Vec::new();
        let mut stops = Vec::new();
        for done in 0..lap_tilts {
            if done == stop {
                stops.clone_from(&offsets);
            }
            let direction = self.spots.spin.after(done);
            let phase = done as usize % PHASES;
            self.mark(&offsets, true);
            next.clear();
            next.extend(
                offsets.iter().map(|&offset| self.slide(offset as usize, direction, phase)),
            );
            self.mark(&offsets, false);
            mem::swap(&mut offsets, &mut next);
        }
        let mut by_offset: Vec<u32> = (0..starts.len() as u32).collect();
        by_offset.sort_unstable_by_key(|&tile| offsets[tile as usize]);
        let mut sources = Vec::with_capacity(starts.len());
        for &start in starts {
            let rank = by_offset.partition_point(|&tile| offsets[tile as usize] < start);
            sources.push(by_offset[rank]);
        }
        (sources, stops)
    }

    fn mark(&mut self, offsets: &[u32], is_in_group: bool) {
        for &offset in offsets {
            self.is_in_group[offset as usize] = is_in_group;
        }
    }

    /// A tile slides by as many cells as are empty between it and the wall ahead.
    #[inline]
    fn slide(&self, from: usize, direction: Direction, phase: usize) -> u32 {
        let grid = self.walled.as_grid();
        let (row, column) = grid.position(from);
        let width = grid.width() as isize;
        let (stride, to_edge) = match direction {
            Direction::Up => (-width, row),
            Direction::Right => (1, grid.width() - 1 - column),
            Direction::Down => (width, grid.height() - 1 - row),
            Direction::Left => (-1, column),
        };
        let mut gaps = 0;
        let mut cell = from;
        for _ in 0..to_edge {
            cell = cell.wrapping_add_signed(stride);
            if self.walled.walls().at(cell) {
                break;
            }
            let has_other_tile = self.spots.occupied(cell, phase) == Occupied::Always;
            gaps += isize::from(!self.is_in_group[cell] & !has_other_tile);
        }
        from.wrapping_add_signed(gaps * stride) as u32
    }
}
