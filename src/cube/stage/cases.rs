//! The cases of a stage, as trainers count them.

use alloc::{collections::BTreeSet, vec, vec::Vec};

use crate::cube::{
    geometry::{Amount, Face, Turn},
    stage::{Goal, Subgroup},
    state::Cube,
};

/// The cases of the stage from one [`Goal`] to the next, as trainers count them.
///
/// Two cubes that meet the first goal are one case if the same algorithms take them to both goals,
/// given a turn of U before and another after. The turn after counts only if it takes the pieces
/// that the goals ask for to one another's slots. The cubes that need no algorithm are a case too,
/// the first.
///
/// | Stage | `start` | `end` | Other cases |
/// |---|---|---|--:|
/// | OLL | `F2L` | `OLL` | 57 |
/// | PLL | `OLL` | `SOLVED` | 21 |
/// | ZBLL | `F2L.and(EDGES_ORIENTED)` | `SOLVED` | 493 |
/// | CMLL | `ROUX_BLOCKS` | `LAST_CORNERS` | 42 |
///
/// With the feature `rand_0_10`, `UniformCase` draws the cubes of one case.
///
/// # Examples
///
/// ```
/// use tumble::cube::{Algorithm, Cases, Cube, Goal};
///
/// let pll = Cases::new(Goal::OLL, Goal::SOLVED);
/// assert_eq!(pll.list()?.len(), 1 + 21);
///
/// let t_perm: Algorithm = "R U R' U' R' F R2 U' R' U' R U R' F'".parse()?;
/// let case = pll.case_of(Cube::SOLVED.apply(&t_perm).at_home().inverse()).unwrap();
/// assert_eq!((case.count(), case.probability()), (16, 1.0 / 18.0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Cases {
    start: Goal,
    /// The start and the end together.
    end: Goal,
    started: Subgroup,
    pub(crate) finished: Subgroup,
    /// The turns of U after an algorithm that serve all of a pattern's cubes alike.
    last_turns: Vec<Cube>,
}

/// One of the [`Cases`] of a stage. Cases are ordered by their least members.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Case {
    least: Cube,
    count: u128,
    out_of: u128,
}

/// A stage with more patterns than [`Cases::MAX_PATTERNS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "found a stage with {patterns} patterns, expected at most {} to list its cases",
    Cases::MAX_PATTERNS
)]
#[non_exhaustive]
pub struct CasesError {
    patterns: u128,
}

impl Cases {
    /// The most patterns that [`list`](Self::list) goes through: 262,144. A pattern is what a cube
    /// looks like to the stage, before any turn of U. OLL has 216, the whole last layer 62,208 and
    /// the cross 190,080.
    pub const MAX_PATTERNS: usize = 1 << 18;

    /// The cases of the cubes that meet `start`, on their way to meeting `end` as well. The free
    /// turn is always of U, so give goals whose last layer is U.
    #[must_use]
    pub fn new(start: Goal, end: Goal) -> Self {
        let end = start.and(end);
        let finished = Subgroup::meeting(end);
        let generators = finished.generators();
        let keeps_end = |turn: &Cube| {
            generators.iter().all(|&member| end.is_met_by(turn.inverse().then(member).then(*turn)))
        };
        let last_turns = turns_of_u().filter(keeps_end).collect();
        Self { start, end, started: Subgroup::meeting(start), finished, last_turns }
    }

    /// The case that a cube is in, or `None` if it does not meet the start. This has no limit.
    #[must_use]
    pub fn case_of(&self, cube: Cube) -> Option<Case> {
        self.patterns_of(cube).map(|patterns| self.case_with(&patterns))
    }

    /// Every case, in order.
    ///
    /// # Errors
    ///
    /// At once, if the stage has more than [`MAX_PATTERNS`](Self::MAX_PATTERNS) patterns.
    pub fn list(&self) -> Result<Vec<Case>, CasesError> {
        let patterns = self.started.count() / self.finished.count();
        if patterns > Self::MAX_PATTERNS as u128 {
            return Err(CasesError { patterns });
        }
        let (mut left, mut cases) = (self.all_patterns(patterns as usize), Vec::new());
        while let Some(least) = left.pop_first() {
            let patterns =
                self.patterns_of(Cube::decode(least)).expect("a pattern meets the start");
            for pattern in &patterns {
                left.remove(&pattern.rank());
            }
            cases.push(self.case_with(&patterns));
        }
        Ok(cases)
    }

    /// The rank of the least cube of each of the `count` patterns.
    fn all_patterns(&self, count: usize) -> BTreeSet<u128> {
        let generators = self.started.generators();
        let (mut found, mut open) = (BTreeSet::new(), vec![Cube::SOLVED]);
        found.insert(Cube::SOLVED.rank());
        while let Some(pattern) = open.pop().filter(|_| found.len() < count) {
            let next = generators.iter().map(|&step| self.end.least_lookalike(pattern.then(step)));
            open.extend(next.filter(|next| found.insert(next.rank())));
        }
        found
    }

    /// The least cube of each pattern in this cube's case, in order.
    pub(crate) fn patterns_of(&self, cube: Cube) -> Option<Vec<Cube>> {
        if !self.start.is_met_by(cube) {
            return None;
        }
        // What is done after a solution is undone before its scramble.
        let mut patterns: Vec<Cube> = (self.last_turns.iter())
            .flat_map(|last| turns_of_u().map(move |first| last.then(cube).then(first)))
            .filter(|&turned| self.start.is_met_by(turned))
            .map(|turned| self.end.least_lookalike(turned))
            .collect();
        patterns.sort_by_cached_key(|pattern| pattern.rank());
        patterns.dedup();
        Some(patterns)
    }

    fn case_with(&self, patterns: &[Cube]) -> Case {
        let count = patterns.len() as u128 * self.finished.count();
        Case { least: patterns[0], count, out_of: self.started.count() }
    }
}

/// No turn, and the three turns of U.
fn turns_of_u() -> impl Iterator<Item = Cube> {
    let turns = Amount::ALL.map(|amount| Cube::SOLVED.turn(Turn::new(Face::U, amount)));
    [Cube::SOLVED].into_iter().chain(turns)
}

impl Case {
    /// Its member of least rank, which names the case and will never change.
    #[must_use]
    pub const fn cube(self) -> Cube {
        self.least
    }

    /// How many cubes are in it.
    #[must_use]
    pub const fn count(self) -> u128 {
        self.count
    }

    /// Its share of the cubes that meet the start. For the exact fraction, divide
    /// [`count`](Self::count) by that [`Subgroup`]'s.
    #[must_use]
    pub fn probability(self) -> f64 {
        self.count as f64 / self.out_of as f64
    }
}
