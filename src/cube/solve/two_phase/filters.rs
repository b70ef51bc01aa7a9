//! For each phase and each cost up to its radius, a filter tells which runs may start a path that ends
//! the phase for that cost or less. `RunId::NONE` stands for the empty path.
//!
//! Each is a shifting Bloom filter, which maps a key to a set of runs. A key's hash chooses one word and
//! four places in it. A run is stored by setting the bits that lie as many places past those as the run's
//! number. So one read, and four rotations of the word, answer for all runs at once. A false positive
//! wastes a lookup, but no solution is ever lost.

use alloc::vec::Vec;

use super::batch::{Batch, Column, FULL_BATCH, Selection, column};
use super::keys::{CornerCoordinate, Keys};
use super::node::{Join, Parent, PhaseNode, Trail};
use super::rig::{Cost, Phase, Rig};
use super::run::{RunId, RunSet};
use super::sizes::FilterSizes;
use crate::cube::geometry::Symmetry;
use crate::cube::packed::Cubies;
use crate::cube::packed::spread::best::with_shuffler;
use crate::cube::packed::spread::{Shuffler, spread};
use crate::cube::solve::bloom::word_index;
use crate::cube::solve::build::{BuildError, TableBytes, allocate_zeroed};
use crate::cube::solve::threads;

/// More than a phase can ever have left.
const COSTS: usize = 64;

/// Smaller tables are filled before threads would be of much use.
const LEAST_BYTES_FOR_THREADS: u64 = 16 << 20;

/// While filling, a batch takes only this many parents that are far from the leaves. Each of their
/// children becomes a parent too, so that keeps the stack small.
const MOST_FAR_PARENTS: usize = 3;

type FilterWord = [u8; 8];

/// Where a filter is in the block, in words.
#[derive(Clone, Copy)]
struct Span {
    start: u32,
    len: u32,
}

/// The filters of every phase, and the keys into them.
pub(super) struct PhaseFilters {
    sizes: FilterSizes,
    twist_keys: Keys,
    order_keys: Keys,
    /// By phase and by cost. Past the radius, each is the block's first word, which lets every run through.
    spans: [[Span; COSTS]; 3],
    block: TableBytes,
}

impl PhaseFilters {
    /// Empty ones.
    pub(super) fn allocate(rig: &Rig, sizes: FilterSizes) -> Result<Self, BuildError> {
        let mut spans = [[Span { start: 0, len: 1 }; COSTS]; 3];
        let mut end = 1;
        for phase in Phase::ALL {
            for cost in (0..=sizes.radius(phase)).rev() {
                let len = sizes.words(rig, phase, cost);
                spans[phase as usize][usize::from(cost)] = Span { start: end, len };
                end += len;
            }
        }
        Ok(Self {
            sizes,
            twist_keys: Keys::new(rig, CornerCoordinate::Twist),
            order_keys: Keys::new(rig, CornerCoordinate::Order),
            spans,
            block: allocate_zeroed(end as usize * size_of::<FilterWord>())?,
        })
    }

    /// Full ones, as large as the memory allows.
    pub(super) fn build(rig: &Rig, memory: usize) -> Result<Self, BuildError> {
        let mut filters = Self::allocate(rig, FilterSizes::within(rig, memory))?;
        filters.fill(rig);
        Ok(filters)
    }

    fn fill(&mut self, rig: &Rig) {
        let mut unclaimed: &mut [FilterWord] = self.block.as_chunks_mut().0;
        let mut claim = |words: u32| {
            unclaimed.split_off_mut(..words as usize).expect("the block holds every filter")
        };
        claim(1).fill([u8::MAX; 8]);
        let mut jobs = Vec::new();
        for phase in Phase::ALL {
            // `Self::keys` would borrow the block too.
            let keys = if phase == Phase::One { &self.twist_keys } else { &self.order_keys };
            let spans = &self.spans[phase as usize][..=self.sizes.radius(phase).into()];
            let filters = spans.iter().rev().map(|span| claim(span.len)).collect();
            jobs.push(FillJob { phase, keys, filters });
        }
        if self.sizes.bytes(rig) <= LEAST_BYTES_FOR_THREADS {
            jobs.iter_mut().for_each(|job| Filler::new(rig, job).fill());
        } else {
            threads::for_each(&mut jobs, |job| Filler::new(rig, job).fill());
        }
    }

    pub(super) const fn sizes(&self) -> &FilterSizes {
        &self.sizes
    }

    pub(super) const fn keys(&self, phase: Phase) -> &Keys {
        match phase {
            Phase::One => &self.twist_keys,
            Phase::Two | Phase::Direct => &self.order_keys,
        }
    }

    #[cfg(feature = "large-tables")]
    pub(super) fn bytes(&self) -> &[u8] {
        &self.block
    }

    #[cfg(feature = "large-tables")]
    pub(super) fn bytes_mut(&mut self) -> &mut [u8] {
        &mut self.block
    }

    /// For each child, the runs that the filter for what it has left holds for its key. They are runs of
    /// the image that the child's label names.
    pub(super) fn read<'a>(
        &self,
        rig: &Rig,
        phase: Phase,
        batch: &Batch,
        columns: &'a mut ReadColumns,
    ) -> &'a [RunSet] {
        with_shuffler!(shuffler => self.read_with(shuffler, rig, phase, batch, columns));
        &columns.runs[..batch.len()]
    }

    #[inline(always)]
    fn read_with(
        &self,
        shuffler: impl Shuffler,
        rig: &Rig,
        phase: Phase,
        batch: &Batch,
        columns: &mut ReadColumns,
    ) {
        let keys = self.keys(phase);
        let spans = &self.spans[phase as usize];
        let block: &[FilterWord] = self.block.as_chunks().0;
        let cubes = batch.cubes();
        let infos = batch.infos();
        let hashes = &mut columns.hashes[..cubes.len()];
        let indices = &mut columns.word_indices[..cubes.len()];
        let runs = &mut columns.runs[..cubes.len()];

        for (child, &label) in batch.labels().iter().enumerate() {
            let hash = keys.hash(shuffler, &cubes[child], label);
            let Span { start, len } = spans[usize::from(infos[child].left) % COSTS];
            let index = start + word_index(hash, len);
            shuffler.prefetch(block.as_ptr().wrapping_add(index as usize).addr());
            hashes[child] = hash;
            indices[child] = index;
        }
        for (runs, &index) in runs.iter_mut().zip(&*indices) {
            *runs = RunSet::from_bits(u64::from_le_bytes(block[index as usize]));
        }
        let allowed = rig.allowed(phase).with(RunId::NONE);
        for (runs, &hash) in runs.iter_mut().zip(&*hashes) {
            *runs = runs_in(runs.bits(), hash) & allowed;
        }
    }
}

/// Room for [`PhaseFilters::read`] to work in.
pub(super) struct ReadColumns {
    hashes: Column<u64>,
    word_indices: Column<u32>,
    /// Until its runs are worked out, each item holds the bits of the child's word.
    runs: Column<RunSet>,
}

impl ReadColumns {
    pub(super) fn new() -> Self {
        Self { hashes: column(), word_indices: column(), runs: column() }
    }
}

/// One phase's empty filters.
struct FillJob<'a> {
    phase: Phase,
    keys: &'a Keys,
    /// `filters[i]` is for the cost `radius - i`. A path with `left` to spare goes in `filters[..=left]`.
    filters: Vec<&'a mut [FilterWord]>,
}

/// Fills a phase's filters, by following every path backwards from its goal. Of paths that are images of
/// each other it follows only one.
struct Filler<'a, 'b> {
    rig: &'a Rig,
    job: &'a mut FillJob<'b>,
    /// The stack of nodes whose children are still to be stored.
    parents: Vec<Parent>,
    children: Batch,
    /// Children whose corners are symmetric are stored again under each of their other labels, once
    /// there is a batch of them.
    ties: Batch,
    columns: StoreColumns,
}

impl<'a, 'b> Filler<'a, 'b> {
    fn new(rig: &'a Rig, job: &'a mut FillJob<'b>) -> Self {
        Self {
            rig,
            job,
            parents: Vec::new(),
            children: Batch::new(),
            ties: Batch::new(),
            columns: StoreColumns::new(),
        }
    }

    fn fill(mut self) {
        self.start_at_goal();
        while !self.parents.is_empty() {
            self.store_next_batch();
        }
        self.columns.store(&self.ties, self.job);
    }

    /// Stores the goal and its children, and makes those the first parents.
    fn start_at_goal(&mut self) {
        let rig = self.rig;
        let radius = self.job.filters.len() as Cost - 1;
        let symmetries = rig.symmetries().filter(|&it| it != Symmetry::IDENTITY).collect();
        let trail = Trail::start(symmetries, radius, 0);
        // Twins lead from the subgroup to one position, so all are stored but only the entry is followed.
        let (followed, join) = match self.job.phase {
            Phase::One => (rig.entries(), Join::Before),
            phase => (rig.allowed(phase), Join::After),
        };
        let goal = Parent {
            node: PhaseNode { cube: spread(Cubies::HOME), trail },
            runs: rig.with_twins(followed).with(RunId::NONE) & rig.affordable(radius),
            join: Join::After,
        };
        self.children.expand(rig, self.job.keys, &[goal]);
        self.columns.store(&self.children, self.job);
        self.store_ties();
        for run in trail.worth_trying(rig, followed, join) {
            let node = PhaseNode { cube: rig[run].pieces, trail: trail.with(rig, run, join) };
            Self::follow(rig, self.job.phase, node, &mut self.parents);
        }
    }

    /// Stores the children of the parents at the top of the stack, and puts them in their place.
    fn store_next_batch(&mut self) {
        let start = self.start_of_next_batch();
        let end = self.parents.len();
        self.children.expand(self.rig, self.job.keys, &self.parents[start..]);
        debug_assert_eq!(self.children.parents_taken(), end - start);
        let inner = self.columns.store(&self.children, self.job);
        for child in inner.indices() {
            let node = self.children.node(self.rig, &self.parents[start..], child);
            Self::follow(self.rig, self.job.phase, node, &mut self.parents);
        }
        self.parents.drain(start..end);
        self.store_ties();
    }

    /// The parents from here to the top of the stack have no more children than fill a batch.
    fn start_of_next_batch(&self) -> usize {
        let mut children = 0;
        let mut far_parents = 0;
        for (at, parent) in self.parents.iter().enumerate().rev() {
            children += parent.runs.bits().count_ones() as usize;
            far_parents += usize::from(parent.node.trail.left() > 2);
            if children > FULL_BATCH || far_parents > MOST_FAR_PARENTS {
                return at + 1;
            }
        }
        0
    }

    #[inline(always)]
    fn follow(rig: &Rig, phase: Phase, node: PhaseNode, parents: &mut Vec<Parent>) {
        let runs = rig[node.trail.last()].successors & rig.allowed(phase);
        Parent::new(rig, node, runs, Join::After).push_to(parents);
    }

    fn store_ties(&mut self) {
        let keys = self.job.keys;
        let labels = self.children.labels();
        for child in Selection::of(labels, |&label| keys.has_ties(label)).indices() {
            for label in keys.ties(labels[child]) {
                self.ties.push_copy(&self.children, child, label);
            }
            if self.ties.is_full() {
                self.columns.store(&self.ties, self.job);
                self.ties.clear();
            }
        }
    }
}

/// What is worked out for each child of a batch, in order to store it.
struct StoreColumns {
    hashes: Column<u64>,
    /// In the largest filter.
    word_indices: Column<u32>,
    ways_back: Column<RunId>,
    bits: Column<u64>,
}

impl StoreColumns {
    fn new() -> Self {
        Self { hashes: column(), word_indices: column(), ways_back: column(), bits: column() }
    }

    /// Stores the way back from each child, in every filter that it belongs in. Returns the children
    /// that are not leaves, since they have some cost to spare.
    fn store(&mut self, batch: &Batch, job: &mut FillJob<'_>) -> Selection {
        let infos = batch.infos();
        let inner = Selection::of(infos, |info| info.left > 0);
        with_shuffler!(shuffler => self.work_out_bits(shuffler, batch, &inner, job));
        let hashes = &self.hashes[..infos.len()];
        let bits = &self.bits[..infos.len()];

        let (largest, smaller) = job.filters.split_first_mut().expect("a cost of 0 has a filter");
        for (&index, &bits) in self.word_indices.iter().zip(bits) {
            set(&mut largest[index as usize], bits);
        }
        for child in inner.indices() {
            for filter in &mut smaller[..infos[child].left.into()] {
                let index = word_index(hashes[child], filter.len() as u32);
                set(&mut filter[index as usize], bits[child]);
            }
        }
        inner
    }

    #[inline(always)]
    fn work_out_bits(
        &mut self,
        shuffler: impl Shuffler,
        batch: &Batch,
        inner: &Selection,
        job: &FillJob<'_>,
    ) {
        let keys = job.keys;
        let largest = &*job.filters[0];
        let second = &*job.filters[1];
        let cubes = batch.cubes();
        let infos = batch.infos();
        let hashes = &mut *self.hashes;
        let indices = &mut *self.word_indices;
        let bits = &mut *self.bits;
        let ways_back = &mut *self.ways_back;
        for (child, &label) in batch.labels().iter().enumerate() {
            let hash = keys.hash(shuffler, &cubes[child], label);
            let index = word_index(hash, largest.len() as u32);
            shuffler.prefetch(largest.as_ptr().wrapping_add(index as usize).addr());
            hashes[child] = hash;
            indices[child] = index;
            ways_back[child] = keys.way_back(label, infos[child].run);
        }
        // The next largest filter misses the cache too.
        for child in inner.indices() {
            let index = word_index(hashes[child], second.len() as u32);
            shuffler.prefetch(second.as_ptr().wrapping_add(index as usize).addr());
        }
        for child in 0..cubes.len() {
            bits[child] = bits_for(ways_back[child], hashes[child]);
        }
    }
}

#[inline(always)]
fn set(word: &mut FilterWord, bits: u64) {
    *word = (u64::from_le_bytes(*word) | bits).to_le_bytes();
}

/// The bits that store a run in the key's word.
#[inline(always)]
fn bits_for(run: RunId, hash: u64) -> u64 {
    let mut bits = 0;
    for place in places(hash) {
        bits |= 1 << (place.wrapping_add(run.index() as u64) % 64);
    }
    bits
}

/// The runs that the key's word may hold for it.
#[inline(always)]
fn runs_in(word: u64, hash: u64) -> RunSet {
    let mut runs = u64::MAX;
    for place in places(hash) {
        runs &= word.rotate_right(place as u32);
    }
    RunSet::from_bits(runs)
}

/// A key's four places in its word. Only the lowest six bits of each are used.
#[inline(always)]
const fn places(hash: u64) -> [u64; 4] {
    [hash, hash >> 8, hash >> 16, hash >> 24]
}

#[test]
fn a_word_keeps_every_run_and_claims_few_others() {
    use crate::cube::solve::bloom::mix;

    let mut claimed = 0;
    for word in 0..1000 {
        let stored = [0, 1, 2, 3].map(|at| mix(mix(4 * word + at + 1)));
        let run = |hash: u64| RunId::in_low_bits(hash >> 40);
        let bits = stored.iter().fold(0, |bits, &hash| bits | bits_for(run(hash), hash));
        assert!(stored.iter().all(|&hash| runs_in(bits, hash).contains(run(hash))));
        claimed += runs_in(bits, mix(stored[0])).count();
    }
    // With a quarter of the bits set, about one run in 256 has all four of its own.
    assert!((100..400).contains(&claimed), "{claimed} of 64,000");
}
