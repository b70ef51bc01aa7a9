//! The cubes that are a few operators from solved, and how many sequences lead to them.
//!
//! The optimal solver keeps these cubes in filters. Some cubes, such as those scrambled by half turns,
//! get a low bound from all its other tables but are far from solved. Without a filter of whole
//! cubes, a search would try every sequence that keeps those bounds low.

use alloc::vec;
use alloc::vec::Vec;
use core::iter;

use crate::cube::packed::Cubies;
use crate::cube::solve::bloom::mix;
use crate::cube::solve::rules::{OperatorSet, Rules};

/// The cube reached by each sequence of [`Rules::cheapest`] operators that costs at most `radius`.
/// A cube may occur more than once.
pub(super) fn cubes_within(rules: &Rules, radius: u8) -> impl Iterator<Item = Cubies> {
    let cheapest = rules.cheapest();
    // Each entry is a cube, the cost that is left, and the operators not yet tried from there.
    let mut stack = vec![(Cubies::HOME, radius, cheapest & rules.affordable(radius))];
    let others = iter::from_fn(move || {
        loop {
            let (parent, left, untried) = stack.last_mut()?;
            let Some(operator) = untried.next() else {
                stack.pop();
                continue;
            };
            let cube = rules.turn(*parent, operator);
            let left = *left - rules.cost(operator);
            if left > 0 {
                let next = cheapest & rules.successors(operator) & rules.affordable(left);
                stack.push((cube, left, next));
            }
            return Some(cube);
        }
    });
    iter::once(Cubies::HOME).chain(others)
}

/// For each cost from 0 to `most`, the number of sequences of [`Rules::cheapest`] operators that
/// have that cost and start with an operator in `first`.
pub(super) fn sequence_counts(rules: &Rules, first: OperatorSet, most: u8) -> Vec<u64> {
    let cheapest = rules.cheapest();
    // By cost and by operator: how many sequences of that cost may follow the operator.
    let mut after: Vec<Vec<u64>> = Vec::new();
    let mut counts = Vec::new();
    for cost in 0..=most {
        counts.push(count_starting_with(first & cheapest, cost, &after, rules));
        let mut by_operator = Vec::new();
        for operator in rules.all() {
            let next = rules.successors(operator) & cheapest;
            by_operator.push(count_starting_with(next, cost, &after, rules));
        }
        after.push(by_operator);
    }
    counts
}

/// The sequences of one cost that start with an operator in `first`, from the counts in `after` for
/// all lower costs.
fn count_starting_with(first: OperatorSet, cost: u8, after: &[Vec<u64>], rules: &Rules) -> u64 {
    // The empty sequence.
    let mut count = u64::from(cost == 0);
    for operator in first & rules.affordable(cost) {
        let rest = usize::from(cost - rules.cost(operator));
        count = count.saturating_add(after[rest][operator.index()]);
    }
    count
}

#[inline(always)]
pub(super) const fn cube_hash(pieces: Cubies) -> u64 {
    mix(mix(pieces.corners.0) ^ pieces.edges.0)
}
