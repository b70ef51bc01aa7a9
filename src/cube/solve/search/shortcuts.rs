//! Two ways in which the optimal solver finds a length's first solution without searching it.
//!
//! A key does not depend on the runs on either side of its middle. So searching one length also
//! finds, at little cost, those solutions of the next length in which one of the two runs costs
//! more. The first shortcut keeps such a solution until its length begins. The second repeats the
//! shorter search with each guess at the last few moves, the *premoves*. That shifts the middle to another part of
//! the solution, and so finds others.
//!
//! The full search comes last in any case, so a shortcut changes only the order of solutions.

use alloc::collections::VecDeque;
use alloc::vec;
use alloc::vec::Vec;

use super::deepening::{Arrival, Deepening, Explore};
use super::heuristic::Work;
use super::optimal::{Guided, Optimal, Origin};
use super::roots::{Roots, Start};
use crate::cube::packed::Cubies;
use crate::cube::solve::rules::{Operator, Rules};
use crate::cube::state::Cube;

const MOST_GUESSED_COST: u8 = 4;

/// In the axial metrics there are more sequences of that cost than are worth listing.
const MOST_GUESSES: usize = 100_000;

pub(super) struct Shortcuts<'a> {
    tables: &'a Optimal,
    rules: &'a Rules,
    full: Deepening<'a, Guided<'a>>,
    length: usize,
    /// The query's cube, if guesses can pay.
    cube_to_guess: Option<Cube>,
    guesses: Option<Guesses<'a>>,
    /// A solution that the search of one length found for the next.
    early: Option<Arrival>,
    /// What a shortcut gave at this length. It is skipped when the full search finds it again.
    given: Option<Arrival>,
}

/// The search under each sequence of one cost, taken as the last moves of a solution.
struct Guesses<'a> {
    cost: u8,
    /// By start of the search.
    premoves: Vec<Vec<Operator>>,
    search: Deepening<'a, Guided<'a>>,
}

impl<'a> Shortcuts<'a> {
    /// `cubes` has one cube for each of the roots' starts.
    pub(super) fn new(
        tables: &'a Optimal,
        rules: &'a Rules,
        cubes: &[Cube],
        roots: Roots<'a>,
    ) -> Self {
        // With symmetries or several starts, guesses would cost more than the full search. With a
        // fixed parity, the shorter search finds nothing.
        let is_plain = matches!(&roots.starts[..],
            [only] if only.symmetries.is_empty() && only.parities == [true; 2]);
        let may_guess = is_plain && rules.max_cost() > 1 && !rules.regrips();
        let origins = cubes.iter().map(|&cube| Origin { cube, followed_by: None }).collect();
        Self {
            tables,
            rules,
            full: Deepening::new(Guided { tables, rules, origins, stretches: true }, roots),
            length: 0,
            cube_to_guess: may_guess.then(|| cubes[0]),
            guesses: None,
            early: None,
            given: None,
        }
    }

    fn guesses_of_cost(&self, cost: u8) -> Option<Guesses<'a>> {
        let Self { tables, rules, .. } = *self;
        let cube = self.cube_to_guess.filter(|_| cost <= MOST_GUESSED_COST)?;
        let premoves = sequences(rules, cost);
        let mut origins = Vec::new();
        for operators in &premoves {
            // By conjugation, a solution of `operators.then(cube)` followed by the operators solves `cube`.
            let effect = operators
                .iter()
                .fold(Cubies::HOME, |effect, &operator| rules.turn(effect, operator));
            origins
                .push(Origin { cube: Cube(effect.then(cube.0)), followed_by: Some(operators[0]) });
        }
        let starts = origins.iter().map(|_| Start::new(0, [true; 2])).collect();
        let roots = Roots::new(rules, starts, rules.all());
        let mut search = Deepening::new(Guided { tables, rules, origins, stretches: true }, roots);
        search.begin(self.length.checked_sub(1 + usize::from(cost))?);
        Some(Guesses { cost, premoves, search })
    }

    /// Searches under the guesses for one round, and keeps them unless they gave a solution.
    fn guess(&mut self, mut guesses: Guesses<'a>, most: u64) -> Work {
        let mut found = VecDeque::new();
        let work = guesses.search.advance(most, &mut found);
        for Arrival { start, mut operators } in found {
            operators.extend(&guesses.premoves[start]);
            if self.rules.cost_of(&operators) == self.length {
                self.early = Some(Arrival { start: 0, operators });
                return work;
            }
        }
        self.guesses = match guesses.search.is_done() {
            true => self.guesses_of_cost(guesses.cost + 1),
            false => Some(guesses),
        };
        work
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
        self.cube_to_guess = None;
    }

    fn begin(&mut self, length: usize) {
        self.length = length;
        self.full.begin(length);
        self.given = None;
        self.early = self.early.take().filter(|early| self.fits(early));
        let guesses_pay = self.early.is_none() && length >= self.tables.plentiful_length();
        self.guesses = if guesses_pay { self.guesses_of_cost(1) } else { None };
    }

    fn advance(&mut self, most: u64, arrivals: &mut VecDeque<Arrival>) -> Work {
        if let Some(guesses) = self.guesses.take() {
            return self.guess(guesses, most);
        }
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

/// The sequences of just this cost, or the first [`MOST_GUESSES`] of them.
fn sequences(rules: &Rules, cost: u8) -> Vec<Vec<Operator>> {
    let mut finished = Vec::new();
    let mut unfinished = vec![(Vec::new(), cost)];
    while finished.len() < MOST_GUESSES
        && let Some((operators, left)) = unfinished.pop()
    {
        let next = operators.last().map_or(rules.all(), |&last| rules.successors(last));
        for operator in next & rules.affordable(left) {
            let longer = [&operators[..], &[operator]].concat();
            match left - rules.cost(operator) {
                0 => finished.push(longer),
                left => unfinished.push((longer, left)),
            }
        }
    }
    finished
}
