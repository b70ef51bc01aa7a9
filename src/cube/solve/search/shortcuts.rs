//! How the optimal solver often has a length's first solution before it searches that length.
//!
//! A key does not depend on the runs on either side of its middle. So searching one length also
//! finds, at little cost, those solutions of the next length in which one of the two runs costs
//! more. One of them is kept until its length begins. The full search follows in any case, so only
//! the order of solutions changes.

use alloc::collections::VecDeque;
use alloc::vec::Vec;

use super::deepening::{Arrival, Deepening, Explore};
use super::heuristic::Work;
use super::optimal::{Guided, Optimal};
use super::roots::Roots;
use crate::cube::solve::rules::Rules;
use crate::cube::state::Cube;

pub(super) struct Shortcuts<'a> {
    rules: &'a Rules,
    full: Deepening<'a, Guided<'a>>,
    length: usize,
    /// A solution that the search of one length found for the next.
    early: Option<Arrival>,
    /// The early solution of this length. It is skipped when the full search finds it again.
    given: Option<Arrival>,
}

impl<'a> Shortcuts<'a> {
    /// `cubes` has one cube for each of the roots' starts.
    pub(super) fn new(
        tables: &'a Optimal,
        rules: &'a Rules,
        cubes: &[Cube],
        roots: Roots<'a>,
    ) -> Self {
        let heuristic = Guided { tables, rules, cubes: Vec::from(cubes), stretches: true };
        Self { rules, full: Deepening::new(heuristic, roots), length: 0, early: None, given: None }
    }

    fn fits(&self, arrival: &Arrival) -> bool {
        self.rules.cost_of(&arrival.operators) == self.length
    }
}

impl Explore for Shortcuts<'_> {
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
        self.early = self.early.take().filter(|early| self.fits(early));
    }

    fn advance(&mut self, most: u64, arrivals: &mut VecDeque<Arrival>) -> Work {
        if self.early.as_ref().is_some_and(|early| self.fits(early)) {
            self.given = self.early.take();
            arrivals.extend(self.given.clone());
            return Work::default();
        }
        let mut found = VecDeque::new();
        self.full.heuristic.stretches = self.early.is_none();
        let work = self.full.advance(most, &mut found);
        for arrival in found {
            if self.rules.cost_of(&arrival.operators) == self.length + 1 {
                self.early.get_or_insert(arrival);
            } else if self.fits(&arrival) && self.given.as_ref() != Some(&arrival) {
                arrivals.push_back(arrival);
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
