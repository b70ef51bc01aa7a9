//! The cases of a stage, as trainers count them.

use alloc::collections::BTreeSet;
use alloc::string::{String, ToString};
use alloc::vec;
use alloc::vec::Vec;

use crate::Rotation;
use crate::cube::geometry::{Amount, Face, Layer, Turn};
use crate::cube::stage::sheets::Sheet;
use crate::cube::stage::{Goal, Subgroup, Target, TargetError};
use crate::cube::state::{Algorithm, Cube, HeldCube};
use crate::text::Source;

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
/// The cases of OLL and PLL have their usual [names](Self::name_of), and [`auf`](Self::auf) fits an
/// algorithm to a cube. With the feature `rand_0_10`, `UniformCase` draws the cubes of one case.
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
    /// The start, up to a turn of the free layers.
    start_target: Target,
    /// The start and the end together.
    end: Goal,
    /// The cubes that meet `start`.
    started: Subgroup,
    /// The cubes that meet `end`.
    finished: Subgroup,
    /// The turns of U after an algorithm that serve all of a pattern's cubes alike.
    last_turns: Vec<Cube>,
    sheet: Option<Sheet>,
}

/// One of the [`Cases`] of a stage. Cases are ordered by their least members.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Case {
    least: Cube,
    count: u128,
    out_of: u128,
}

/// The turns of the last layer before and after an algorithm, which cubers call "adjusting the U
/// face". See [`Cases::auf`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Auf {
    /// The turn to make first, if any.
    pub before: Option<Turn>,
    /// The turn to make last, if any.
    pub after: Option<Turn>,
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
        let last_turns = free_last_turns(end, &finished);
        let started = Subgroup::meeting(start);
        let sheet = Sheet::of(&started, &finished);
        Self { start, start_target: start.into(), end, started, finished, last_turns, sheet }
    }

    /// The same cases, in which a cube also counts while these layers are off, as the M slice is in
    /// a Roux solve. A cube that does not meet the start is in the case that it has once they are
    /// turned back, and an algorithm may leave them off. The list and its odds stay the same.
    ///
    /// # Errors
    ///
    /// If that makes more than [`Target::MAX_FREE_LAYERS`].
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::cube::{Cases, Cube, Goal, Layer};
    ///
    /// let cmll = Cases::new(Goal::ROUX_BLOCKS, Goal::LAST_CORNERS).up_to([Layer::M])?;
    /// let case = |moves| cmll.case_of(Cube::SOLVED.apply(&moves).at_home()).unwrap();
    /// assert_eq!(case("r U2 R' U' R U' R'".parse()?), case("R U2 R' U' R U' R'".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn up_to(self, layers: impl IntoIterator<Item = Layer>) -> Result<Self, TargetError> {
        Ok(Self { start_target: self.start_target.up_to(layers)?, ..self })
    }

    /// The case that a cube is in, or `None` if it does not meet the start. This has no limit.
    #[must_use]
    pub fn case_of(&self, cube: Cube) -> Option<Case> {
        self.patterns_of(cube).map(|patterns| self.case_with(&patterns))
    }

    /// Every case, in order. The time is in proportion to the stage's patterns, and about a second
    /// at the limit.
    ///
    /// # Errors
    ///
    /// At once, if the stage has more than [`MAX_PATTERNS`](Self::MAX_PATTERNS) patterns.
    pub fn list(&self) -> Result<Vec<Case>, CasesError> {
        let (patterns, mut unlisted) = self.all_patterns()?;
        let mut cases = Vec::new();
        for pattern in patterns {
            if !unlisted.contains(&key(pattern)) {
                continue;
            }
            let mut in_case = self.turned(pattern);
            in_case.retain_mut(|cube| {
                *cube = self.finished.representative(*cube);
                unlisted.remove(&key(*cube))
            });
            cases.push(self.case_with(&self.least_of_each(in_case)));
        }
        cases.sort_by_cached_key(|case| case.least.rank());
        Ok(cases)
    }

    /// The cases that need an algorithm, with their names, in the order of those. A stage that has
    /// no [usual names](Self::name_of) has its cases numbered from 1, as they come in
    /// [`list`](Self::list). [`named`](Self::named) knows only the usual names.
    ///
    /// # Errors
    ///
    /// As for `list`.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::cube::{Cases, Goal};
    ///
    /// let pll = Cases::new(Goal::OLL, Goal::SOLVED).list_by_name()?;
    /// assert!(pll.iter().map(|(name, _)| name).take(4).eq(["Aa", "Ab", "E", "F"]));
    /// # Ok::<(), tumble::cube::CasesError>(())
    /// ```
    pub fn list_by_name(&self) -> Result<Vec<(String, Case)>, CasesError> {
        let mut named = Vec::new();
        if let Some(sheet) = self.sheet {
            for &(name, picture) in sheet.entries() {
                let case = self.case_of(sheet.cube(picture)).expect("a picture meets the start");
                named.push((name.into(), case));
            }
        } else {
            for (number, case) in self.list()?.into_iter().enumerate().skip(1) {
                named.push((number.to_string(), case));
            }
        }
        Ok(named)
    }

    /// The name that sheets give to a case: its number for OLL, from `"1"` to `"57"`, and its
    /// letters for PLL, such as `"Ua"`. Other stages have no names that sheets agree on, and nor has
    /// the case that needs no algorithm.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::cube::{Cases, Cube, Goal};
    ///
    /// let oll = Cases::new(Goal::F2L, Goal::OLL);
    /// let sune = oll.case_of(Cube::SOLVED.apply(&"R U2 R' U' R U' R'".parse()?).at_home()).unwrap();
    /// assert_eq!((oll.name_of(sune), oll.named("27")), (Some("27"), Some(sune)));
    /// # Ok::<(), tumble::ParseError>(())
    /// ```
    #[must_use]
    pub fn name_of(&self, case: Case) -> Option<&'static str> {
        let sheet = self.sheet?;
        let patterns = self.patterns_of(case.least)?;
        if self.case_with(&patterns) != case {
            // It is a case of another stage.
            return None;
        }
        for &(name, picture) in sheet.entries() {
            if patterns.contains(&self.end.least_lookalike(sheet.cube(picture))) {
                return Some(name);
            }
        }
        None
    }

    /// The case that has this [name](Self::name_of), alone or as people write it: `"27"`,
    /// `"OLL 27"`, `"T"`, `"T perm"` or `"PLL T"`. Letter case, spaces and hyphens do not count. Six
    /// cases of OLL also go by `"Sune"`, `"Antisune"`, `"Pi"`, `"Headlights"`, `"Chameleon"` and
    /// `"Bowtie"`.
    #[must_use]
    pub fn named(&self, name: &str) -> Option<Case> {
        let sheet = self.sheet?;
        let picture = sheet.picture_of(Source(name).word())?;
        self.case_of(sheet.cube(picture))
    }

    /// The fewest turns of U before and after an algorithm with which it takes a
    /// [`Cube`] or a [`HeldCube`] to both goals, or `None` if no turns do.
    ///
    /// A last layer on top may have any colour. The algorithm may end in another grip. Each turn is of the
    /// last layer, named for where that is at the time, so after a lone `x` it is a turn of B.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::cube::{Cases, Cube, Goal};
    ///
    /// let pll = Cases::new(Goal::OLL, Goal::SOLVED);
    /// let cube = Cube::SOLVED.apply(&"U2 M2 U' M U2 M' U' M2 U".parse()?);
    ///
    /// let auf = pll.auf(cube, &"M2 U M U2 M' U M2".parse()?).unwrap();
    /// assert_eq!((auf.before, auf.after), (Some("U'".parse()?), Some("U2".parse()?)));
    /// assert_eq!(pll.auf(cube, &"M2 U M2 U2 M2 U M2".parse()?), None);
    /// # Ok::<(), tumble::ParseError>(())
    /// ```
    #[must_use]
    pub fn auf(&self, cube: impl Into<HeldCube>, algorithm: &Algorithm) -> Option<Auf> {
        self.auf_of_held(cube.into(), algorithm)
    }

    fn auf_of_held(&self, held: HeldCube, algorithm: &Algorithm) -> Option<Auf> {
        let held = self.with_last_layer_on_top(held)?;
        let mut best: Option<Auf> = None;
        for (before, turned) in self.last_layer_turns(held) {
            let ends = self.last_layer_turns(turned.apply(algorithm));
            let Some(&(after, _)) = ends.iter().find(|(_, end)| self.is_finished(*end)) else {
                continue;
            };
            let auf = Auf { before, after };
            if best.is_none_or(|best| auf.turns() < best.turns()) {
                best = Some(auf);
            }
        }
        best
    }

    /// The cube in the colours that put its last layer on top, or else in its own. `None` if it
    /// meets the start in neither.
    fn with_last_layer_on_top(&self, held: HeldCube) -> Option<HeldCube> {
        for rotation in Rotation::ALL {
            let recoloured = held.recoloured(rotation);
            if self.adjusted(recoloured).is_some_and(|start| start.grip() == Rotation::IDENTITY) {
                return Some(recoloured);
            }
        }
        self.adjusted(held).is_some().then_some(held)
    }

    /// No turn, and then each turn of the last layer, with the cube that it leaves.
    fn last_layer_turns(&self, held: HeldCube) -> [(Option<Turn>, HeldCube); 4] {
        let grip = self.adjusted(held).unwrap_or(held).grip();
        let face = Face::U.rotate(grip);
        let amounts =
            [None, Some(Amount::Clockwise), Some(Amount::Counterclockwise), Some(Amount::Half)];
        amounts.map(|amount| {
            let Some(amount) = amount else { return (None, held) };
            let turn = Turn::new(face, amount);
            (Some(turn), held.turn(turn))
        })
    }

    /// The cubes that meet both goals.
    #[cfg(feature = "rand_0_10")]
    pub(crate) const fn finished(&self) -> &Subgroup {
        &self.finished
    }

    /// One cube of each pattern.
    pub(crate) fn patterns(&self) -> Result<Vec<Cube>, CasesError> {
        self.all_patterns().map(|(patterns, _)| patterns)
    }

    /// The representative of each pattern, and the set of their keys.
    fn all_patterns(&self) -> Result<(Vec<Cube>, BTreeSet<Key>), CasesError> {
        let count = self.started.count() / self.finished.count();
        if count > Self::MAX_PATTERNS as u128 {
            return Err(CasesError { patterns: count });
        }
        // Two or three well-mixed members nearly always reach every pattern. So a factor is tried only
        // once those before it find nothing new, and the generators are there to make sure.
        let mut factors = Vec::new();
        for prime in [97, 101, 103, 107, 109, 113] {
            factors.push(self.started.member(u128::MAX / prime % self.started.count()));
        }
        factors.extend(self.started.generators());
        // For each factor, how many of the patterns have been multiplied by it.
        let mut tried = vec![0; factors.len()];
        let mut patterns = vec![Cube::SOLVED];
        let mut keys = BTreeSet::new();
        keys.insert(key(Cube::SOLVED));
        while patterns.len() < count as usize
            && let Some(at) = tried.iter().position(|&done| done < patterns.len())
        {
            let next = self.finished.representative(patterns[tried[at]].then(factors[at]));
            tried[at] += 1;
            if keys.insert(key(next)) {
                patterns.push(next);
            }
        }
        Ok((patterns, keys))
    }

    /// The cube after the first adjustment that brings it to the start, if any does.
    fn adjusted(&self, held: HeldCube) -> Option<HeldCube> {
        let (_, adjustment) = self.start_target.matches(held).next()?;
        Some(held.apply(adjustment))
    }

    /// Whether the cube meets both goals, up to a turn of the free layers.
    fn is_finished(&self, held: HeldCube) -> bool {
        let mut matches = self.start_target.matches(held);
        matches.any(|(_, adjustment)| self.end.is_met_by(held.apply(adjustment).at_home()))
    }

    /// The least cube of each pattern in this cube's case, in order.
    pub(crate) fn patterns_of(&self, cube: Cube) -> Option<Vec<Cube>> {
        let cube =
            if self.start.is_met_by(cube) { cube } else { self.adjusted(cube.into())?.at_home() };
        Some(self.least_of_each(self.turned(cube)))
    }

    /// The cubes that meet the start and differ from this one by a turn of U before and after.
    fn turned(&self, cube: Cube) -> Vec<Cube> {
        let mut cubes = Vec::with_capacity(4 * self.last_turns.len());
        for last in &self.last_turns {
            // What is done after a solution is undone before its scramble.
            let scrambled = last.then(cube);
            for first in turns_of_u() {
                let turned = scrambled.then(first);
                if self.start.is_met_by(turned) {
                    cubes.push(turned);
                }
            }
        }
        cubes
    }

    /// The least cube of each of these cubes' patterns, in order.
    fn least_of_each(&self, mut cubes: Vec<Cube>) -> Vec<Cube> {
        for cube in &mut cubes {
            *cube = self.end.least_lookalike(*cube);
        }
        cubes.sort_by_cached_key(|cube| cube.rank());
        cubes.dedup();
        cubes
    }

    fn case_with(&self, patterns: &[Cube]) -> Case {
        let count = patterns.len() as u128 * self.finished.count();
        Case { least: patterns[0], count, out_of: self.started.count() }
    }
}

/// A cube in a form that is quicker to order than its rank.
type Key = u128;

const fn key(cube: Cube) -> Key {
    (cube.0.edges.0 as u128) << 64 | cube.0.corners.0 as u128
}

/// Those of [`turns_of_u`] that take the pieces which a goal asks for to one another's slots.
/// `members` are the cubes that meet it.
pub(crate) fn free_last_turns(goal: Goal, members: &Subgroup) -> Vec<Cube> {
    let generators = members.generators();
    let mut free = Vec::new();
    for turn in turns_of_u() {
        let back = turn.inverse();
        if generators.iter().all(|&member| goal.is_met_by(back.then(member).then(turn))) {
            free.push(turn);
        }
    }
    free
}

/// No turn, and the three turns of U.
pub(crate) fn turns_of_u() -> impl Iterator<Item = Cube> {
    let turns = Amount::ALL.map(|amount| Cube::SOLVED.turn(Turn::new(Face::U, amount)));
    [Cube::SOLVED].into_iter().chain(turns)
}

impl Case {
    /// Its member of least rank, which will never change.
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

impl Auf {
    fn turns(self) -> usize {
        usize::from(self.before.is_some()) + usize::from(self.after.is_some())
    }
}
