//! The pruning tables. For each phase and each cost up to its radius, a filter tells which runs may
//! start a path that ends the phase for that cost or less. `Run::NONE` stands for the empty path.

use alloc::vec::Vec;

use super::batch::{Batch, Column, FULL, Origin, column, positions_where};
use super::corners::CornerTable;
use super::fill::Job;
use super::filter::{Word, runs_in, word_index};
use super::keys::{Coordinate, Keys, Label};
use super::layout::Layout;
use super::node::Fan;
use super::rig::{Phase, Rig};
use super::run::{Run, RunSet};
use crate::cube::packed::spread::Shuffler;
use crate::cube::packed::spread::best::with_shuffler;
use crate::cube::solve::build::{BuildError, TableBytes, allocate_zeroed};
use crate::cube::solve::threads;

/// More than a phase can ever have left.
const COSTS: usize = 64;

/// Smaller tables are filled before threads would be of much use.
const LEAST_BYTES_FOR_THREADS: u64 = 16 << 20;

/// Where a filter is in the block, in words.
#[derive(Clone, Copy)]
struct Span {
    start: u32,
    len: u32,
}

/// The filters of every phase, and the keys into them.
pub(super) struct Filters {
    layout: Layout,
    twist_keys: Keys,
    order_keys: Keys,
    /// By phase and by cost. Past the radius, each is the block's first word, which lets every run through.
    spans: [[Span; COSTS]; 3],
    block: TableBytes,
}

impl Filters {
    /// Empty ones.
    pub(super) fn allocate(rig: &Rig, layout: Layout) -> Result<Self, BuildError> {
        let mut spans = [[Span { start: 0, len: 1 }; COSTS]; 3];
        let mut end = 1;
        for phase in Phase::ALL {
            for cost in (0..=layout.radius(phase)).rev() {
                let len = layout.words(rig, phase, cost);
                spans[phase as usize][usize::from(cost)] = Span { start: end, len };
                end += len;
            }
        }
        Ok(Self {
            layout,
            twist_keys: Keys::new(rig, Coordinate::Twist),
            order_keys: Keys::new(rig, Coordinate::Order),
            spans,
            block: allocate_zeroed(end as usize * size_of::<Word>())?,
        })
    }

    pub(super) fn fill(&mut self, rig: &Rig) {
        let mut unclaimed: &mut [Word] = self.block.as_chunks_mut().0;
        let mut claim = |words: u32| {
            unclaimed.split_off_mut(..words as usize).expect("the block holds every filter")
        };
        claim(1).fill([u8::MAX; 8]);
        let mut jobs = Vec::new();
        for phase in Phase::ALL {
            // `Self::keys` would borrow the block too.
            let keys = if phase == Phase::One { &self.twist_keys } else { &self.order_keys };
            let spans = &self.spans[phase as usize][..=self.layout.radius(phase).into()];
            let filters = spans.iter().rev().map(|span| claim(span.len)).collect();
            jobs.push(Job { phase, keys, filters });
        }
        if self.layout.bytes(rig) <= LEAST_BYTES_FOR_THREADS {
            jobs.iter_mut().for_each(|job| job.fill(rig));
        } else {
            threads::for_each(&mut jobs, |job| job.fill(rig));
        }
    }

    #[cfg(feature = "large-tables")]
    pub(super) fn bytes_mut(&mut self) -> &mut [u8] {
        &mut self.block
    }

    const fn keys(&self, phase: Phase) -> &Keys {
        match phase {
            Phase::One => &self.twist_keys,
            Phase::Two | Phase::Direct => &self.order_keys,
        }
    }
}

/// A batch, and what the tables say of it.
pub(super) struct Lookups {
    pub(super) batch: Batch,
    /// The position of each child that may reach the goal, with the runs that may lead there.
    pub(super) passed: Vec<(usize, RunSet)>,
    labels: Column<Label>,
    hashes: Column<u64>,
    word_indices: Column<u32>,
    /// First each child's word, and then the runs that it holds for the child's key.
    words: Column<u64>,
}

impl Lookups {
    pub(super) fn new() -> Self {
        Self {
            batch: Batch::new(),
            passed: Vec::with_capacity(FULL),
            labels: column(),
            hashes: column(),
            word_indices: column(),
            words: column(),
        }
    }
}

pub(super) struct Tables {
    filters: Filters,
    corners: CornerTable,
}

impl Tables {
    /// The filters must be full.
    pub(super) fn new(rig: &Rig, filters: Filters) -> Self {
        let radius = filters.layout.radius(Phase::Two);
        Self { corners: CornerTable::new(rig, &filters.order_keys, radius), filters }
    }

    pub(super) const fn order_keys(&self) -> &Keys {
        &self.filters.order_keys
    }

    pub(super) const fn layout(&self) -> &Layout {
        &self.filters.layout
    }

    #[cfg(feature = "large-tables")]
    pub(super) fn bytes(&self) -> &[u8] {
        &self.filters.block
    }

    /// Looks up the children of the first fans, up to a batch of them.
    pub(super) fn look_up(&self, rig: &Rig, phase: Phase, fans: &[Fan], lookups: &mut Lookups) {
        let keys = self.filters.keys(phase);
        lookups.batch.expand(rig, fans);
        keys.label(lookups.batch.cubes(), &mut *lookups.labels);
        with_shuffler!(shuffler => self.read(shuffler, rig, phase, lookups));

        let Lookups { batch, passed, labels, words, .. } = lookups;
        let radius = self.layout().radius(phase);
        passed.clear();
        for child in positions_where(&words[..batch.len()], |&runs| runs != 0) {
            let Origin { last, left, .. } = batch.origins()[child];
            let label = labels[child];
            let images = match phase {
                _ if left <= radius => Some(RunSet(words[child])),
                Phase::Two => self.corners.runs(keys.class(label), left),
                Phase::One | Phase::Direct => None,
            };
            let mut runs = rig[last].successors.with(Run::NONE);
            if left == radius {
                runs = runs | rig[last].completions;
            }
            if let Some(images) = images {
                runs = runs & keys.originals(label, images);
            }
            if !runs.is_empty() {
                passed.push((child, runs));
            }
        }
    }

    #[inline(always)]
    fn read(&self, shuffler: impl Shuffler, rig: &Rig, phase: Phase, lookups: &mut Lookups) {
        let keys = self.filters.keys(phase);
        let spans = &self.filters.spans[phase as usize];
        let block: &[Word] = self.filters.block.as_chunks().0;
        let cubes = lookups.batch.cubes();
        let origins = lookups.batch.origins();
        let hashes = &mut lookups.hashes[..cubes.len()];
        let indices = &mut lookups.word_indices[..cubes.len()];
        let words = &mut lookups.words[..cubes.len()];

        for (child, &label) in lookups.labels[..cubes.len()].iter().enumerate() {
            let hash = keys.hash(shuffler, &cubes[child], label);
            let Span { start, len } = spans[usize::from(origins[child].left) % COSTS];
            let index = start + word_index(hash, len);
            shuffler.prefetch(block.as_ptr().wrapping_add(index as usize).addr());
            hashes[child] = hash;
            indices[child] = index;
        }
        for (word, &index) in words.iter_mut().zip(&*indices) {
            *word = u64::from_le_bytes(block[index as usize]);
        }
        let allowed = rig.allowed(phase).with(Run::NONE);
        for (word, &hash) in words.iter_mut().zip(&*hashes) {
            *word = (runs_in(*word, hash) & allowed).0;
        }
    }
}

/// Random walks away from the goal reach every image of a path, and the cubes whose corners tie.
#[test]
fn the_tables_name_the_way_back_along_any_walk() {
    use rand::SeedableRng;
    use rand::rngs::StdRng;
    use rand::seq::IteratorRandom;

    use crate::cube::packed::spread::best::product;
    use crate::cube::state::Metric::{Axial, AxialQuarterTurn, HalfTurn, QuarterTurn};

    let random = &mut StdRng::seed_from_u64(1);
    let lookups = &mut Lookups::new();
    for metric in [HalfTurn, QuarterTurn, Axial, AxialQuarterTurn] {
        for faces in ["U R F D L B", "U R F D L"] {
            let rig = &Rig::new(faces.parse().unwrap(), metric).unwrap();
            let mut filters = Filters::allocate(rig, Layout::within(rig, 1 << 20)).unwrap();
            filters.fill(rig);
            let tables = Tables::new(rig, filters);
            for phase in Phase::ALL.repeat(300) {
                let mut cube = rig[Run::NONE].pieces;
                let mut choices =
                    if phase == Phase::One { rig.entries } else { rig.allowed(phase) };
                let mut cost = 0;
                while cost < tables.layout().radius(phase) + 3 {
                    let run = choices.choose(random).unwrap();
                    cube = product(&cube, &rig[run].pieces);
                    cost += rig[run].cost;
                    choices = rig[run].successors & rig.allowed(phase);
                    let fans = [cost, cost + 1].map(|cost| Fan::asking(cube, cost));
                    tables.look_up(rig, phase, &fans, lookups);
                    let named = lookups.passed.iter().filter(|it| it.1.contains(rig[run].inverse));
                    assert_eq!(named.count(), 2, "{phase:?} of {faces} in {metric}");
                }
            }
        }
    }
}
