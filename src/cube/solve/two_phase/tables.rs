//! The pruning tables: the filters of each phase, and a table of the corners for the second.

use alloc::vec;
use alloc::vec::Vec;

use super::batch::{Batch, ChildInfo, FULL_BATCH, Selection};
use super::filters::{PhaseFilters, ReadColumns};
use super::keys::Keys;
use super::node::Parent;
use super::rig::{Cost, Phase, Rig};
use super::run::{RunId, RunSet};
use crate::cube::packed::spread::corners_of;
use crate::cube::packed::{Corners, Lanes};

/// The number of costs that the corners' table covers. Past those, nearly every run would pass.
const CORNER_COSTS: usize = 2;

pub(super) struct PruningTables {
    filters: PhaseFilters,
    corners: CornerTable,
}

impl PruningTables {
    /// The filters must be full.
    pub(super) fn new(rig: &Rig, filters: PhaseFilters) -> Self {
        let radius = filters.sizes().radius(Phase::Two);
        Self { corners: CornerTable::new(rig, filters.keys(Phase::Two), radius), filters }
    }

    pub(super) const fn filters(&self) -> &PhaseFilters {
        &self.filters
    }

    pub(super) const fn radius(&self, phase: Phase) -> Cost {
        self.filters.sizes().radius(phase)
    }

    /// Looks up the children of the first parents, up to a batch of them.
    pub(super) fn look_up(
        &self,
        rig: &Rig,
        phase: Phase,
        parents: &[Parent],
        lookups: &mut LookupBatch,
    ) {
        let LookupBatch { batch, columns, passed } = lookups;
        let keys = self.filters.keys(phase);
        batch.expand(rig, keys, parents);
        let filtered = self.filters.read(rig, phase, batch, columns);

        let radius = self.radius(phase);
        passed.clear();
        for child in Selection::of(filtered, |runs| !runs.is_empty()).indices() {
            let ChildInfo { last, left, .. } = batch.infos()[child];
            let label = batch.labels()[child];
            // What a table says of the child's image, if any table covers what it has left.
            let images = match phase {
                _ if left <= radius => Some(filtered[child]),
                Phase::Two => self.corners.runs(keys.class(label), left),
                Phase::One | Phase::Direct => None,
            };
            let mut runs = rig[last].successors.with(RunId::NONE);
            // A run that lands exactly on the radius may be only a head.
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
}

/// A batch, and what the tables say of it.
pub(super) struct LookupBatch {
    batch: Batch,
    columns: ReadColumns,
    passed: Vec<(usize, RunSet)>,
}

impl LookupBatch {
    pub(super) fn new() -> Self {
        Self {
            batch: Batch::new(),
            columns: ReadColumns::new(),
            passed: Vec::with_capacity(FULL_BATCH),
        }
    }

    pub(super) const fn batch(&self) -> &Batch {
        &self.batch
    }

    /// The index of each child that may reach the goal, with the runs that may lead there.
    pub(super) fn passed(&self) -> &[(usize, RunSet)] {
        &self.passed
    }
}

/// A pattern database of the corners' order, which prunes the second phase just past its radius.
struct CornerTable {
    /// The least cost that it covers.
    least: Cost,
    /// By class and by cost, the runs that may start a solution of those corners. The subgroup's runs
    /// have the lowest numbers, so half of a `RunSet` holds them.
    runs: Vec<[u32; CORNER_COSTS]>,
}

impl CornerTable {
    /// The keys and the radius are the second phase's.
    fn new(rig: &Rig, keys: &Keys, radius: Cost) -> Self {
        let least = radius + 1;
        let distances = corner_distances(rig, keys);
        let mut runs = vec![[0; CORNER_COSTS]; keys.classes()];
        for (class, levels) in runs.iter_mut().enumerate() {
            let corners = keys.least_corners(class);
            for run in rig.allowed(Phase::Two) {
                let length =
                    rig[run].cost + distances[keys.class_of(corners_after(rig, corners, run))];
                for (within, cost) in levels.iter_mut().zip(least..) {
                    *within |= u32::from(length <= cost) << run.index();
                }
            }
        }
        for within in &mut runs[keys.class_of(Corners::HOME)] {
            *within |= 1 << RunId::NONE.index();
        }
        Self { least, runs }
    }

    /// The runs that may start a second phase of at most `cost`, for a class's least corners. It has no
    /// answer for a cost that it does not cover.
    fn runs(&self, class: usize, cost: Cost) -> Option<RunSet> {
        let level = cost.checked_sub(self.least)?;
        self.runs[class].get(usize::from(level)).map(|&runs| RunSet::from_bits(runs.into()))
    }
}

/// By class, the least cost of solving its corners. This is Dijkstra's method.
fn corner_distances(rig: &Rig, keys: &Keys) -> Vec<Cost> {
    let mut distances = vec![Cost::MAX; keys.classes()];
    distances[keys.class_of(Corners::HOME)] = 0;
    let mut unsettled = distances.len();
    let mut distance = 0;
    while unsettled > 0 {
        for class in 0..distances.len() {
            if distances[class] != distance {
                continue;
            }
            unsettled -= 1;
            let corners = keys.least_corners(class);
            for run in rig.allowed(Phase::Two) {
                let known = &mut distances[keys.class_of(corners_after(rig, corners, run))];
                *known = (distance + rig[run].cost).min(*known);
            }
        }
        distance += 1;
    }
    distances
}

/// A run of the subgroup twists no corner.
fn corners_after(rig: &Rig, corners: Corners, run: RunId) -> Corners {
    Lanes(corners.gather(corners_of(&rig[run].pieces)))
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
    let lookups = &mut LookupBatch::new();
    for metric in [HalfTurn, QuarterTurn, Axial, AxialQuarterTurn] {
        for faces in ["U R F D L B", "U R F D L"] {
            let rig = &Rig::new(faces.parse().unwrap(), metric).unwrap();
            let tables = PruningTables::new(rig, PhaseFilters::build(rig, 1 << 20).unwrap());
            for phase in Phase::ALL.repeat(300) {
                let mut cube = rig[RunId::NONE].pieces;
                let mut choices =
                    if phase == Phase::One { rig.entries() } else { rig.allowed(phase) };
                let mut cost = 0;
                while cost < tables.radius(phase) + 3 {
                    let run = choices.choose(random).unwrap();
                    cube = product(&cube, &rig[run].pieces);
                    cost += rig[run].cost;
                    choices = rig[run].successors & rig.allowed(phase);
                    let parents = [cost, cost + 1].map(|cost| Parent::probe(cube, cost));
                    tables.look_up(rig, phase, &parents, lookups);
                    let named = lookups.passed.iter().filter(|it| it.1.contains(rig[run].inverse));
                    assert_eq!(named.count(), 2, "{phase:?} of {faces} in {metric}");
                }
            }
        }
    }
}
