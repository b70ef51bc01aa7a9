//! One pattern database: the exact distance to the goal for each class and each pair of part
//! states.

use alloc::vec::Vec;

use super::frame::{Class, Frame};
use super::orbit::State;
use super::part::Part;
use crate::cube::solve::build::TableBytes;

/// No moves take such an entry to the goal.
pub(super) const UNREACHED: u8 = u8::MAX;

/// The work between two calls of the callback, counted as entries scanned plus moves tried.
const ROUND: usize = 1 << 21;

/// Which entries a table has: by the class of the grip, and then by the state of each part.
pub(super) struct Shape {
    /// The smaller comes last, so that the rows that a move leads between stay in the cache.
    pub(super) parts: [Part; 2],
    pub(super) classes: usize,
}

impl Shape {
    pub(super) const fn entries(&self) -> usize {
        self.classes * self.parts[0].orbit.len * self.parts[1].orbit.len
    }

    #[inline(always)]
    pub(super) fn entry(&self, class: Class, [outer, inner]: [State; 2]) -> usize {
        let row = class * self.parts[0].orbit.len + usize::from(outer);
        row * self.parts[1].orbit.len + usize::from(inner)
    }
}

/// Dijkstra's algorithm outwards from the goal. It can pause after any row, which is the entries
/// that share a class and a state of the first part.
pub(super) struct Fill<'a> {
    shape: &'a Shape,
    frame: &'a Frame,
    distances: &'a mut TableBytes,
    /// How many entries have been set to [`UNREACHED`], which takes seconds in a large table.
    cleared: usize,
    depth: u8,
    row: usize,
    /// No entry is further than this yet.
    deepest: u8,
    pub(super) settled: usize,
}

impl<'a> Fill<'a> {
    pub(super) fn new(shape: &'a Shape, frame: &'a Frame, distances: &'a mut TableBytes) -> Self {
        Self { shape, frame, distances, cleared: 0, depth: 0, row: 0, deepest: 0, settled: 0 }
    }

    pub(super) const fn is_done(&self) -> bool {
        self.depth > self.deepest
    }

    pub(super) fn advance(&mut self) {
        if self.cleared < self.distances.len() { self.clear() } else { self.search() }
    }

    /// Clears some more entries, and after the last marks those of the goal.
    fn clear(&mut self) {
        let Self { shape, distances, cleared, .. } = self;
        let end = distances.len().min(cleared.saturating_add(8 * ROUND));
        distances[*cleared..end].fill(UNREACHED);
        *cleared = end;
        if end == distances.len() {
            let [outer, inner] = shape.parts.each_ref().map(|part| &part.orbit.seeds);
            let adjustments = outer.len() / shape.classes;
            for (seed, (&outer, &inner)) in outer.iter().zip(inner).enumerate() {
                distances[shape.entry(seed / adjustments, [outer, inner])] = 0;
            }
        }
    }

    fn search(&mut self) {
        let width = self.shape.parts[1].orbit.len;
        let mut frontier = Vec::with_capacity(width);
        let mut work = 0;
        while work < ROUND && !self.is_done() {
            let row = &self.distances[self.row * width..][..width];
            if row.contains(&self.depth) {
                frontier.resize(width, 0);
                let mut len = 0;
                for (state, &distance) in row.iter().enumerate() {
                    frontier[len] = state as State;
                    len += usize::from(distance == self.depth);
                }
                self.spread(&frontier[..len]);
                self.settled += len;
                work += len * self.frame.moves();
            }
            work += width;
            self.row += 1;
            if self.row * width == self.distances.len() {
                (self.row, self.depth) = (0, self.depth + 1);
            }
        }
        if self.is_done() {
            self.settled = self.distances.len();
        }
    }

    /// Relaxes the neighbours of these entries of the current row.
    fn spread(&mut self, frontier: &[State]) {
        let [outer, inner] = self.shape.parts.each_ref().map(|part| &part.orbit);
        let class = self.row / outer.len;
        let turned = outer.turned(class, (self.row % outer.len) as State);
        for (at, (effect, &turned)) in self.frame.effects[class].iter().zip(turned).enumerate() {
            let row =
                &mut self.distances[self.shape.entry(effect.class, [turned, 0])..][..inner.len];
            let turns = &inner.turns[class * inner.len * inner.moves + at..];
            let offer = self.depth + effect.cost;
            for &state in frontier {
                let distance = &mut row[usize::from(turns[usize::from(state) * inner.moves])];
                *distance = offer.min(*distance);
            }
            self.deepest = self.deepest.max(offer);
        }
    }
}
