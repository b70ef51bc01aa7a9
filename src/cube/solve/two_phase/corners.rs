//! A pattern database of the corners' order, which prunes the second phase just past its radius.

use alloc::vec;
use alloc::vec::Vec;

use super::keys::Keys;
use super::rig::{Cost, Phase, Rig};
use super::run::{Run, RunSet};
use crate::cube::packed::spread::corners_of;
use crate::cube::packed::{Corners, Lanes};

/// The number of costs that it covers. Past those, nearly every run would pass.
const LEVELS: usize = 2;

pub(super) struct CornerTable {
    /// The least cost that it covers.
    least: Cost,
    /// By class and by cost, the runs that may start a solution of those corners. The subgroup's runs
    /// have the lowest numbers, so half of a `RunSet` holds them.
    runs: Vec<[u32; LEVELS]>,
}

impl CornerTable {
    /// The keys and the radius are the second phase's.
    pub(super) fn new(rig: &Rig, keys: &Keys, radius: Cost) -> Self {
        let least = radius + 1;
        let distances = distances(rig, keys);
        let mut runs = vec![[0; LEVELS]; keys.classes()];
        for (class, levels) in runs.iter_mut().enumerate() {
            let corners = keys.least_corners(class);
            for run in rig.allowed(Phase::Two) {
                let length = rig[run].cost + distances[keys.class_of(after(rig, corners, run))];
                for (within, cost) in levels.iter_mut().zip(least..) {
                    *within |= u32::from(length <= cost) << run.index();
                }
            }
        }
        for within in &mut runs[keys.class_of(Corners::HOME)] {
            *within |= 1 << Run::NONE.index();
        }
        Self { least, runs }
    }

    /// The runs that may start a second phase of at most `cost`, for a class's least corners. It has no
    /// answer for a cost that it does not cover.
    pub(super) fn runs(&self, class: usize, cost: Cost) -> Option<RunSet> {
        let level = cost.checked_sub(self.least)?;
        self.runs[class].get(usize::from(level)).map(|&runs| RunSet(runs.into()))
    }
}

/// By class, the least cost of solving its corners. This is Dijkstra's method.
fn distances(rig: &Rig, keys: &Keys) -> Vec<Cost> {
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
                let known = &mut distances[keys.class_of(after(rig, corners, run))];
                *known = (distance + rig[run].cost).min(*known);
            }
        }
        distance += 1;
    }
    distances
}

/// A run of the subgroup twists no corner.
fn after(rig: &Rig, corners: Corners, run: Run) -> Corners {
    Lanes(corners.gather(corners_of(&rig[run].pieces)))
}
