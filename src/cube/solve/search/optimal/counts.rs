//! How many middles and cubes there are of each cost.

use alloc::vec;
use alloc::vec::Vec;

use super::view::Axes;
use crate::cube::geometry::Face;
use crate::cube::solve::near::sequence_counts;
use crate::cube::solve::rules::{AXES, OperatorSet, Rules, SymmetrySet, stabilizer_if_least};

/// No filter holds dearer middles or cubes.
pub(super) const MOST_COST: u8 = 20;

/// By cost, how many sequences that cost no more must be inserted in a filter.
pub(super) struct Counts {
    /// For middles, counting each symmetry class once.
    pub(super) middles: Vec<u64>,
    /// Of whole cubes.
    pub(super) cubes: Vec<u64>,
}

impl Counts {
    pub(super) fn of(rules: &Rules) -> Self {
        // A middle's key is needed for each possible axis of the run before it.
        let other_axes = (0..AXES as u8).filter(|&axis| rules.uses(axis)).count() as u64 - 1;
        // The 64 allows for short middles, which have fewer images.
        let mut middles = vec![64u64; usize::from(MOST_COST) + 1];
        for (axes, symmetries) in first_axes(rules) {
            let images = 1 + symmetries.count() as u64;
            let counts = up_to(rules, rules.about(axes.next.into()), MOST_COST);
            for (sum, count) in middles.iter_mut().zip(counts) {
                *sum = sum.saturating_add((count / images).saturating_mul(other_axes));
            }
        }
        Self { middles, cubes: up_to(rules, rules.all(), MOST_COST) }
    }
}

/// For each cost, the sequences that cost no more and start with an operator in `first`.
fn up_to(rules: &Rules, first: OperatorSet, most: u8) -> Vec<u64> {
    let mut counts = sequence_counts(rules, first, most);
    for cost in 1..counts.len() {
        counts[cost] = counts[cost].saturating_add(counts[cost - 1]);
    }
    counts
}

/// The axes of a last run and of the run before it, one pair of each symmetric set, with the
/// symmetries that keep the pair.
pub(super) fn first_axes(rules: &Rules) -> Vec<(Axes, SymmetrySet)> {
    let image = |symmetry, pair: [u8; 2]| {
        pair.map(|axis| Face::ALL[usize::from(axis)].transform(symmetry).axis() as u8)
    };
    let symmetries = rules.symmetries();
    let mut pairs = Vec::new();
    for axes in Axes::all().filter(|axes| axes.next != axes.last) {
        let pair = [axes.last, axes.next];
        if pair.iter().all(|&axis| rules.uses(axis))
            && let Some(symmetries) = stabilizer_if_least(symmetries, pair, image)
        {
            pairs.push((axes, symmetries));
        }
    }
    pairs
}
