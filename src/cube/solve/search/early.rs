//! How the optimal solver often has a length's first solution before it searches that length.
//!
//! A key does not depend on the runs on either side of its middle. So searching one length also
//! finds, at little cost, those solutions of the next length in which one of the two runs costs
//! more. One of them is kept until its length begins. The full search follows in any case, so only
//! the order of solutions changes.

use alloc::collections::VecDeque;

use super::deepening::{Candidate, Deepening, SearchByLength};
use super::heuristic::Work;
use super::optimal::{OptimalHeuristic, OptimalTables};
use super::roots::Roots;
use crate::cube::solve::rules::Rules;
use crate::cube::state::Cube;

/// The optimal solver's IDA*, which gives a length's early solution before all others.
pub(super) struct WithEarlySolutions<'a> {
    rules: &'a Rules,
    full: Deepening<'a, OptimalHeuristic<'a>>,
    length: usize,
    /// A solution that the search of one length found for the next.
    early: Option<Candidate>,
    /// The early solution of this length. It is skipped when the full search finds it again.
    given: Option<Candidate>,
}

impl<'a> WithEarlySolutions<'a> {
    /// `cubes` has one cube for each of the roots' starts.
    pub(super) fn new(
        tables: &'a OptimalTables,
        rules: &'a Rules,
        cubes: &[Cube],
        roots: Roots<'a>,
    ) -> Self {
        let heuristic = OptimalHeuristic::new(tables, rules, cubes.to_vec());
        Self { rules, full: Deepening::new(heuristic, roots), length: 0, early: None, given: None }
    }

    fn has_early_solution_of_this_length(&self) -> bool {
        self.early.as_ref().is_some_and(|early| self.rules.cost_of(&early.operators) == self.length)
    }
}

impl SearchByLength for WithEarlySolutions<'_> {
    fn least_length(&self) -> usize {
        self.full.least_length()
    }

    fn keep_to_one_thread(&mut self) {
        self.full.keep_to_one_thread();
    }

    fn begin(&mut self, length: usize) {
        self.length = length;
        self.full.begin(length);
        self.given = None;
        if !self.has_early_solution_of_this_length() {
            self.early = None;
        }
    }

    fn advance(&mut self, most: u64, candidates: &mut VecDeque<Candidate>) -> Work {
        if self.has_early_solution_of_this_length() {
            self.given = self.early.take();
            candidates.extend(self.given.clone());
            return Work::default();
        }
        let mut found = VecDeque::new();
        self.full.heuristic_mut().want_longer_solution(self.early.is_none());
        let work = self.full.advance(most, &mut found);
        for candidate in found {
            let cost = self.rules.cost_of(&candidate.operators);
            if cost == self.length + 1 {
                self.early.get_or_insert(candidate);
            } else if cost == self.length && self.given.as_ref() != Some(&candidate) {
                candidates.push_back(candidate);
            }
        }
        work
    }

    fn share_begun(&self) -> f64 {
        self.full.share_begun()
    }

    fn is_done(&self) -> bool {
        self.full.is_done()
    }
}
