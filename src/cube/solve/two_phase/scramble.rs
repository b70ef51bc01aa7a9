//! Scrambles for competitions and for training. `docs/solver.md` gives their rules.

use alloc::vec::Vec;

use rand::{Rng, RngExt};

use super::{SolveOptions, Solver};
use crate::Budget;
use crate::cube::geometry::Amount::{Clockwise, Counterclockwise, Half};
use crate::cube::geometry::{Depth, Face, Move, MoveSet, Turn};
use crate::cube::solve::rules::share_an_axis;
use crate::cube::state::{Algorithm, Cube};

/// The form of a scramble, for [`Solver::random_scramble`] and [`Solver::scramble_as`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ScrambleKind {
    /// Face turns only: a solution backwards, as for speed solving.
    Usual,
    /// Starts and ends with `R' U' F`, and the turns next to those are about other axes.
    FewestMoves,
    /// Ends in up to two wide moves, which leave the cube in each of its 24 grips equally often.
    Blindfolded,
    /// At least 21 turns, which start and end at random and never have four in a row in common with
    /// the usual scramble. It hides an easy cube, such as a last-layer case, from whoever applies it.
    Disguised,
}

/// `R' U' F`.
const PADDING: [Turn; 3] = [
    Turn::new(Face::R, Counterclockwise),
    Turn::new(Face::U, Counterclockwise),
    Turn::new(Face::F, Clockwise),
];

/// The turns that end a blindfolded scramble, as wide moves. At most one from the first list
/// chooses the top face, and then at most one from the second chooses the front.
const REGRIPS: [&[Turn]; 2] = [
    &[
        Turn::new(Face::R, Clockwise),
        Turn::new(Face::R, Half),
        Turn::new(Face::R, Counterclockwise),
        Turn::new(Face::F, Clockwise),
        Turn::new(Face::F, Counterclockwise),
    ],
    &[
        Turn::new(Face::U, Clockwise),
        Turn::new(Face::U, Half),
        Turn::new(Face::U, Counterclockwise),
    ],
];

/// The random turns at each end of a disguised scramble.
const DISGUISE: usize = 3;
const SHORTEST_DISGUISED: usize = 21;

/// A disguised scramble never shares this many consecutive turns with the usual one, as they might
/// be recognised.
const TELLING: usize = 4;

impl Solver {
    /// A scramble by the rules of the World Cube Association: every cube that is at least two turns
    /// from solved is equally likely. A competition needs a generator that cannot be predicted, such
    /// as `rand::rng()`.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::cube::{ScrambleKind, Solver};
    ///
    /// let scramble = Solver::new().random_scramble(ScrambleKind::FewestMoves, &mut rand::rng());
    /// let text = scramble.competition().to_string();
    /// assert!(text.starts_with("R' U' F ") && text.ends_with(" R' U' F"));
    /// ```
    #[must_use]
    pub fn random_scramble<R: Rng + ?Sized>(&self, kind: ScrambleKind, rng: &mut R) -> Algorithm {
        loop {
            let cube: Cube = rng.random();
            if needs_two_turns(cube) {
                return self.scramble_as(cube, kind, rng);
            }
        }
    }

    /// A scramble of this kind that takes the solved cube to `cube`, in some grip. That includes
    /// any moves that the kind prescribes, such as `R' U' F`. The rest use only the solver's faces.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::cube::{Cube, ScrambleKind, Solver};
    ///
    /// let sune = Cube::SOLVED.apply(&"R U2 R' U' R U' R'".parse()?).at_home();
    /// let scramble = Solver::new().scramble_as(sune, ScrambleKind::Disguised, &mut rand::rng());
    /// assert!(scramble.len() > 20 && Cube::SOLVED.apply(&scramble).at_home() == sune);
    /// # Ok::<(), tumble::ParseError>(())
    /// ```
    #[must_use]
    pub fn scramble_as<R: Rng + ?Sized>(
        &self,
        cube: Cube,
        kind: ScrambleKind,
        rng: &mut R,
    ) -> Algorithm {
        let below = &mut |count: usize| {
            rng.sample(rand::distr::Uniform::new(0, count).expect("there is something to draw"))
        };
        match kind {
            ScrambleKind::Usual => self.scramble(cube),
            ScrambleKind::FewestMoves => {
                let padding = PADDING.map(Move::from);
                self.scramble_between(&padding, cube, &padding)
            }
            ScrambleKind::Blindfolded => {
                let turns = REGRIPS.iter().filter_map(|turns| turns.get(below(turns.len() + 1)));
                let regrip: Vec<_> = turns.map(|&turn| Move::behind(turn, Depth::Wide)).collect();
                self.scramble_between(&[], cube, &regrip)
            }
            ScrambleKind::Disguised => self.disguise(cube, below),
        }
    }

    fn disguise(&self, cube: Cube, below: &mut dyn FnMut(usize) -> usize) -> Algorithm {
        let usual = self.scramble(cube);
        let is_telling = |turns: &[Move]| usual.as_slice().windows(TELLING).any(|it| it == turns);
        loop {
            let [start, mut end] = [(); 2].map(|()| random_turns(self.rig.moves, below));
            end.reverse();
            let scramble = self.scramble_between(&start, cube, &end);
            let turns = scramble.as_slice();
            if turns.len() >= SHORTEST_DISGUISED && !turns.windows(TELLING).any(is_telling) {
                return scramble;
            }
        }
    }

    /// A scramble of `cube` with this start and end. The turns next to them are about other axes.
    fn scramble_between(&self, start: &[Move], cube: Cube, end: &[Move]) -> Algorithm {
        let effect = |moves: &[Move]| Cube::SOLVED.apply(&Algorithm(moves.into())).at_home();
        let about = |step: Option<Move>| {
            Move::ALL
                .into_iter()
                .filter(move |it| step.is_some_and(|step| share_an_axis(it, &step)))
        };
        // Solving the inverse of a cube scrambles it.
        let inverse = effect(end).then(cube.inverse()).then(effect(start));
        let options = SolveOptions::new()
            .without_first(about(start.last().copied()))
            .without_last(about(end.first().copied()));
        // Forbidden moves would raise the limit, which nearly no cube needs.
        let middle = self
            .solve_with(inverse, options.with_max_turns(self.usual_limit()))
            .or_else(|_| self.solve_with(inverse, options.with_budget(Budget::UNLIMITED)))
            .expect("the limit rises until there is a solution");
        Algorithm([start, middle.as_slice(), end].concat())
    }
}

fn needs_two_turns(cube: Cube) -> bool {
    !cube.is_solved() && Turn::ALL.into_iter().all(|turn| !cube.turn(turn).is_solved())
}

/// Each is about another axis than the one before.
fn random_turns(moves: MoveSet, below: &mut dyn FnMut(usize) -> usize) -> Vec<Move> {
    let mut turns: Vec<Move> = Vec::new();
    for _ in 0..DISGUISE {
        let may_follow = |step: &Move| turns.last().is_none_or(|last| !share_an_axis(last, step));
        let choices: Vec<Move> = moves.iter().filter(may_follow).collect();
        turns.push(choices[below(choices.len())]);
    }
    turns
}

#[test]
fn only_the_solved_cube_and_its_18_neighbours_are_drawn_again() {
    let neighbours = Turn::ALL.map(|turn| Cube::SOLVED.turn(turn));
    assert!(!needs_two_turns(Cube::SOLVED) && !neighbours.into_iter().any(needs_two_turns));
    for (one, next) in Turn::ALL.into_iter().flat_map(|one| Turn::ALL.map(|next| (one, next))) {
        let cube = Cube::SOLVED.turn(one).turn(next);
        assert_eq!(needs_two_turns(cube), one.face() != next.face());
    }
}
