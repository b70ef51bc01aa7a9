//! One pattern database: the exact distance to the goal for each class and each pair of part
//! states.

use alloc::vec::Vec;

use super::atom::StateNumber;
use super::grips::{GripClass, GripClasses};
use super::part::Part;

/// No moves take such an entry to the goal.
pub(super) const UNREACHED: u8 = u8::MAX;

/// The work between two calls of the callback, counted as entries scanned plus moves tried.
const WORK_PER_ROUND: usize = 1 << 21;

/// Which entries a table has: by the class of the grip, and then by the state of each part.
pub(super) struct TableShape {
    /// The outer and the inner. The inner is the smaller, so that the rows that a move leads between
    /// stay in the cache.
    parts: [Part; 2],
    class_count: usize,
}

impl TableShape {
    pub(super) const fn new(parts: [Part; 2], grips: &GripClasses) -> Self {
        Self { parts, class_count: grips.class_count() }
    }

    pub(super) const fn parts(&self) -> &[Part; 2] {
        &self.parts
    }

    /// The memory of its parts.
    pub(super) fn bytes(&self) -> usize {
        self.parts[0].bytes() + self.parts[1].bytes()
    }

    pub(super) const fn entries(&self) -> usize {
        self.class_count * self.parts[0].state_count() * self.parts[1].state_count()
    }

    #[inline(always)]
    pub(super) fn entry(&self, class: GripClass, [outer, inner]: [StateNumber; 2]) -> usize {
        let row = class * self.parts[0].state_count() + usize::from(outer);
        row * self.parts[1].state_count() + usize::from(inner)
    }

    /// For each part, its next state by effect.
    #[inline(always)]
    pub(super) fn successors(
        &self,
        class: GripClass,
        [outer, inner]: [StateNumber; 2],
    ) -> [&[StateNumber]; 2] {
        [
            self.parts[0].move_table().successors(class, outer),
            self.parts[1].move_table().successors(class, inner),
        ]
    }
}

/// Dijkstra's algorithm outwards from the goal. It can pause after any *row*, which is the entries
/// that share a class and a state of the outer part.
pub(super) struct DistanceFill<'a> {
    shape: &'a TableShape,
    grips: &'a GripClasses,
    distances: &'a mut [u8],
    /// How many entries have been set to [`UNREACHED`], which takes seconds in a large table.
    cleared: usize,
    /// The distance of the entries that are being expanded.
    depth: u8,
    /// The next row to scan for them.
    row: usize,
    /// No entry is further than this yet.
    deepest: u8,
    settled: usize,
}

impl<'a> DistanceFill<'a> {
    pub(super) fn new(
        shape: &'a TableShape,
        grips: &'a GripClasses,
        distances: &'a mut [u8],
    ) -> Self {
        Self { shape, grips, distances, cleared: 0, depth: 0, row: 0, deepest: 0, settled: 0 }
    }

    pub(super) const fn is_done(&self) -> bool {
        self.depth > self.deepest
    }

    /// How many entries are final.
    pub(super) const fn settled(&self) -> usize {
        self.settled
    }

    /// Works for one round.
    pub(super) fn advance(&mut self) {
        if self.cleared < self.distances.len() { self.clear() } else { self.scan_rows() }
    }

    /// Clears some more entries, and after the last marks the seeds.
    fn clear(&mut self) {
        let end = self.distances.len().min(self.cleared.saturating_add(8 * WORK_PER_ROUND));
        self.distances[self.cleared..end].fill(UNREACHED);
        self.cleared = end;
        if end == self.distances.len() {
            self.mark_seeds();
        }
    }

    fn mark_seeds(&mut self) {
        let outer = self.shape.parts[0].move_table().seeds();
        let inner = self.shape.parts[1].move_table().seeds();
        let per_class = outer.len() / self.shape.class_count;
        for seed in 0..outer.len() {
            self.distances[self.shape.entry(seed / per_class, [outer[seed], inner[seed]])] = 0;
        }
    }

    fn scan_rows(&mut self) {
        let width = self.shape.parts[1].state_count();
        let mut frontier = Vec::with_capacity(width);
        let mut work = 0;
        while work < WORK_PER_ROUND && !self.is_done() {
            let row = &self.distances[self.row * width..][..width];
            if row.contains(&self.depth) {
                frontier.resize(width, 0);
                let mut len = 0;
                // Each state is written, and then kept or not, so that the loop does not branch.
                for (state, &distance) in row.iter().enumerate() {
                    frontier[len] = state as StateNumber;
                    len += usize::from(distance == self.depth);
                }
                self.relax_neighbours(&frontier[..len]);
                self.settled += len;
                work += len * self.grips.operator_count();
            }
            work += width;
            self.row += 1;
            if self.row * width == self.distances.len() {
                self.row = 0;
                self.depth += 1;
            }
        }
        if self.is_done() {
            self.settled = self.distances.len();
        }
    }

    /// Lowers the distances of the neighbours of these entries of the current row. One effect takes
    /// them all to one other row.
    fn relax_neighbours(&mut self, frontier: &[StateNumber]) {
        let outer = self.shape.parts[0].move_table();
        let inner = self.shape.parts[1].move_table();
        let class = self.row / outer.state_count();
        let outer_state = (self.row % outer.state_count()) as StateNumber;
        let by_effect = self.grips.effects(class).iter().zip(outer.successors(class, outer_state));
        for (index, (effect, &next_outer)) in by_effect.enumerate() {
            let row_start = self.shape.entry(effect.class, [next_outer, 0]);
            let row = &mut self.distances[row_start..][..inner.state_count()];
            let column = inner.column(class, index);
            let offer = self.depth + effect.cost;
            for &state in frontier {
                let next_inner = column[usize::from(state) * inner.effect_count()];
                let distance = &mut row[usize::from(next_inner)];
                *distance = offer.min(*distance);
            }
            self.deepest = self.deepest.max(offer);
        }
    }
}
