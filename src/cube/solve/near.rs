//! The cubes that are a few operators from solved.
//!
//! Some cubes, such as those scrambled by half turns, get a low bound from every other table but
//! are far from solved. Without a filter of whole cubes, a search would try every sequence that
//! keeps those bounds low.

use alloc::vec;
use alloc::vec::Vec;
use core::iter;

use crate::cube::packed::Cubies;
use crate::cube::solve::bloom::mix;
use crate::cube::solve::rules::{OperatorSet, Rules};

/// The cube reached by each sequence of `Rules::cheapest` operators that costs at most `radius`. A cube
/// may occur more than once.
pub(super) fn cubes_within(rules: &Rules, radius: u8) -> impl Iterator<Item = Cubies> {
    let cheapest = rules.cheapest();
    // Each entry is a cube, the cost that is left, and the operators not yet tried from there.
    let mut stack: Vec<(Cubies, u8, OperatorSet)> =
        vec![(Cubies::HOME, radius, cheapest & rules.affordable(radius))];
    iter::once(Cubies::HOME).chain(iter::from_fn(move || {
        loop {
            let (cube, left, untried) = stack.last_mut()?;
            let Some(operator) = untried.next() else {
                stack.pop();
                continue;
            };
            let (cube, left) = (rules.turn(*cube, operator), *left - rules.cost(operator));
            if left > 0 {
                stack.push((
                    cube,
                    left,
                    cheapest & rules.successors(operator) & rules.affordable(left),
                ));
            }
            return Some(cube);
        }
    }))
}

/// For each cost from 0 to `most`, the number of sequences of `Rules::cheapest` operators that have
/// that cost and start with an operator in `first`.
pub(super) fn sequence_counts(rules: &Rules, first: OperatorSet, most: u8) -> Vec<u64> {
    let cheapest = rules.cheapest();
    // By cost and by operator: the sequences of that cost that may follow the operator.
    let mut after: Vec<Vec<u64>> = Vec::new();
    let mut counts = Vec::new();
    for cost in 0..=most {
        let starting_with = |operators: OperatorSet| {
            let operators = operators & cheapest & rules.affordable(cost);
            let rests = operators
                .map(|operator| after[usize::from(cost - rules.cost(operator))][operator.index()]);
            rests.fold(u64::from(cost == 0), u64::saturating_add)
        };
        counts.push(starting_with(first));
        after.push(rules.all().map(|operator| starting_with(rules.successors(operator))).collect());
    }
    counts
}

#[inline(always)]
pub(super) const fn cube_hash(pieces: Cubies) -> u64 {
    mix(mix(pieces.corners.0) ^ pieces.edges.0)
}
