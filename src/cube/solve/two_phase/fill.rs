//! Fills a phase's filters, by walking every path backwards from its goal. Of paths that are images of
//! each other it walks only one.

use alloc::vec::Vec;

use super::batch::{Batch, Column, column, positions_where};
use super::filter::{Word, bits_for, word_index};
use super::keys::{Keys, Label};
use super::node::{Fan, Node, Side, Trail};
use super::rig::{Cost, Phase, Rig};
use super::run::Run;
use crate::cube::packed::Cubies;
use crate::cube::packed::spread::best::with_shuffler;
use crate::cube::packed::spread::{Shuffler, spread};

/// Far from the leaves, a batch takes only this many fans. Each of its children becomes a fan too, so
/// that keeps the stack small.
const FEW_FANS: usize = 3;

/// One phase's empty filters.
pub(super) struct Job<'a> {
    pub(super) phase: Phase,
    pub(super) keys: &'a Keys,
    /// `filters[i]` is for the cost `radius - i`, so a path with `left` to spare goes in `filters[..=left]`.
    pub(super) filters: Vec<&'a mut [Word]>,
}

impl Job<'_> {
    pub(super) fn fill(&mut self, rig: &Rig) {
        let radius = self.filters.len() as Cost - 1;
        let symmetries = rig.symmetries[1..].iter().copied().collect();
        let goal = Node { cube: spread(Cubies::HOME), trail: Trail::start(symmetries, radius) };
        // Twins lead from the subgroup to one position, so all are stored but only the entry is followed.
        let (followed, side) = match self.phase {
            Phase::One => (rig.entries, Side::Before),
            Phase::Two | Phase::Direct => (rig.allowed(self.phase), Side::After),
        };
        let stored = rig.with_twins(followed).with(Run::NONE) & rig.affordable(radius);

        let mut filler = Filler::new(rig, self);
        filler.children.batch.expand(rig, &[Fan { node: goal, runs: stored, side: Side::After }]);
        filler.store_children();
        for run in goal.trail.worth_trying(rig, followed, side) {
            filler.follow(Node { cube: rig[run].pieces, trail: goal.trail.with(rig, run, side) });
        }
        filler.store_all(0);
        filler.ties.store(filler.job);
    }
}

struct Filler<'a, 'b> {
    rig: &'a Rig,
    job: &'a mut Job<'b>,
    /// The walk's stack. The children of a batch lie above it.
    fans: Vec<Fan>,
    children: Labelled,
    /// Children that are to be stored again, under another of their labels.
    ties: Labelled,
}

impl<'a, 'b> Filler<'a, 'b> {
    fn new(rig: &'a Rig, job: &'a mut Job<'b>) -> Self {
        Self { rig, job, fans: Vec::new(), children: Labelled::new(), ties: Labelled::new() }
    }

    #[inline(always)]
    fn follow(&mut self, node: Node) {
        let runs = self.rig[node.trail.last()].successors & self.rig.allowed(self.job.phase);
        self.fans.push(Fan::new(self.rig, node, runs, Side::After));
    }

    /// Stores all that is below the fans from `start`, and removes them.
    fn store_all(&mut self, start: usize) {
        let end = self.fans.len();
        let mut next = start;
        while next < end {
            let is_far = |fan: &Fan| fan.node.trail.left > 2;
            let far = self.fans[next..].iter().position(is_far);
            let most = far.map_or(end, |far| end.min(next + far + FEW_FANS));
            self.children.batch.expand(self.rig, &self.fans[next..most]);
            self.store_children();
            for child in 0..self.children.batch.len() {
                if self.children.batch.origins()[child].left > 0 {
                    self.follow(self.children.batch.node(self.rig, &self.fans[next..], child));
                }
            }
            next += self.children.batch.fans_taken();
            self.store_all(end);
        }
        self.fans.truncate(start);
    }

    fn store_children(&mut self) {
        let keys = self.job.keys;
        keys.label(self.children.batch.cubes(), &mut *self.children.labels);
        self.children.store(self.job);

        let Labelled { batch, labels, .. } = &self.children;
        for child in positions_where(&labels[..batch.len()], |&label| keys.has_ties(label)) {
            for label in keys.ties(labels[child]) {
                self.ties.labels[self.ties.batch.len()] = label;
                self.ties.batch.push(batch.cubes()[child], batch.origins()[child]);
            }
            if self.ties.batch.is_full() {
                self.ties.store(self.job);
                self.ties.batch.clear();
            }
        }
    }
}

/// A batch with its labels.
struct Labelled {
    batch: Batch,
    labels: Column<Label>,
    hashes: Column<u64>,
    ways_back: Column<Run>,
    bits: Column<u64>,
}

impl Labelled {
    fn new() -> Self {
        Self {
            batch: Batch::new(),
            labels: column(),
            hashes: column(),
            ways_back: column(),
            bits: column(),
        }
    }

    /// Stores the way back from each child, in every filter that it belongs in.
    fn store(&mut self, job: &mut Job<'_>) {
        with_shuffler!(shuffler => self.work_out_bits(shuffler, job));
        let origins = self.batch.origins();
        let largest = &mut *job.filters[0];
        for (&hash, &bits) in self.hashes[..origins.len()].iter().zip(&*self.bits) {
            set(largest, hash, bits);
        }
        for child in positions_where(origins, |origin| origin.left > 0) {
            for filter in &mut job.filters[1..=origins[child].left.into()] {
                set(filter, self.hashes[child], self.bits[child]);
            }
        }
    }

    #[inline(always)]
    fn work_out_bits(&mut self, shuffler: impl Shuffler, job: &Job<'_>) {
        let keys = job.keys;
        let largest = &*job.filters[0];
        let cubes = self.batch.cubes();
        let origins = self.batch.origins();
        let hashes = &mut *self.hashes;
        let bits = &mut *self.bits;
        let ways_back = &mut *self.ways_back;
        for (child, &label) in self.labels[..cubes.len()].iter().enumerate() {
            let hash = keys.hash(shuffler, &cubes[child], label);
            let word = word_index(hash, largest.len() as u32) as usize;
            shuffler.prefetch(largest.as_ptr().wrapping_add(word).addr());
            hashes[child] = hash;
            ways_back[child] = keys.way_back(label, origins[child].run);
        }
        for child in 0..cubes.len() {
            bits[child] = bits_for(ways_back[child], hashes[child]);
        }
    }
}

#[inline(always)]
fn set(filter: &mut [Word], hash: u64, bits: u64) {
    let word = &mut filter[word_index(hash, filter.len() as u32) as usize];
    *word = (u64::from_le_bytes(*word) | bits).to_le_bytes();
}
