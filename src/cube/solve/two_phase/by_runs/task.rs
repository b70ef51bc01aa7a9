//! Splits a round into tasks, which threads take one at a time.

use alloc::vec::Vec;
use core::iter;

use super::{pruning::Depths, runs::Runs};
use crate::cube::solve::rules::StepSet;

/// The prefixes and endings of one view that have these costs.
#[derive(Clone, Copy, Default)]
pub(super) struct Task {
    pub(super) view: usize,
    pub(super) prefix: u8,
    pub(super) ending: u8,
    pub(super) most_middle: u8,
    /// The round must miss no solution up to this length.
    pub(super) sure_length: u8,
    /// The choices for the ending's last step or, with no ending, for the prefix's first.
    pub(super) roots: StepSet,
}

/// The tasks of a round, cheapest first. At equal cost, those with an ending come first: each
/// lookup then also serves the twins of the ending's first step.
pub(super) fn tasks(
    runs: &Runs,
    depths: Depths,
    round: u8,
    views: usize,
    most_ending: u8,
) -> Vec<Task> {
    let (rules, sure_length) = (&runs.rules, round + depths.sure_cost(runs));
    let mut tasks = Vec::new();
    for cost in 0..=round {
        let most_middle = depths.middles + depths.extra + (round - cost);
        for ending in (0..=cost.min(most_ending)).rev() {
            for view in 0..views {
                let task = Task {
                    view,
                    prefix: cost - ending,
                    ending,
                    most_middle,
                    sure_length,
                    roots: rules.all(),
                };
                if cost <= 1 {
                    tasks.push(task);
                } else {
                    let roots = rules.affordable(if ending > 0 { ending } else { cost });
                    tasks.extend(
                        roots.map(|root| Task { roots: iter::once(root).collect(), ..task }),
                    );
                }
            }
        }
    }
    tasks
}
