//! Deals the cubes of one stage, and scrambles them so that their cases stay hidden.

use rand::RngExt;
use rand::rngs::StdRng;
use tumble::cube::{
    Algorithm, Case, Cases, Cube, Goal, Metric, MoveSet, ScrambleKind, Search, SearchError,
    SearchOptions, Solver, Subgroup, UniformCase,
};

use crate::Outcome;
use crate::output::wrong_flags;

/// A disguised scramble in few layers has at least this many moves, twice as many as the Sune.
const SHORTEST_DISGUISED: usize = 14;

/// Moves that reach very few cubes may have no disguise for one. This many are tried.
const MOST_DISGUISES: usize = 100;

/// If the search gives up on this many halves of one scramble, the set is too hard.
const MOST_HARD_HALVES: usize = 4;

/// If this many cubes in a row are out of reach, all are taken to be.
const MOST_DRAWS: usize = 1 << 22;

pub(super) struct Practice {
    start: Goal,
    cases: Cases,
    /// The cubes that meet `start`.
    members: Subgroup,
    /// The cubes that the moves reach.
    reached: Subgroup,
    only_case: Option<UniformCase>,
    scrambler: Scrambler,
}

enum Scrambler {
    /// For five or six faces.
    Solver(Box<Solver>),
    Search(Box<Search>),
}

impl Practice {
    pub(super) fn new(
        start: Goal,
        cases: Cases,
        only_case: Option<Case>,
        moves: Option<MoveSet>,
    ) -> Outcome<Self> {
        Ok(Self {
            start,
            members: Subgroup::meeting(start),
            reached: Subgroup::reached_by(moves.unwrap_or(MoveSet::FACE_TURNS)),
            only_case: only_case.and_then(|case| UniformCase::new(&cases, case.cube())),
            cases,
            scrambler: Scrambler::new(moves)?,
        })
    }

    pub(super) fn scramble(&self, rng: &mut StdRng) -> Outcome<Algorithm> {
        let cube = self.draw(self.only_case.as_ref(), rng)?;
        match &self.scrambler {
            Scrambler::Solver(solver) => Ok(solver.scramble_as(cube, ScrambleKind::Disguised, rng)),
            Scrambler::Search(search) => self.scramble_in_halves(search, cube, rng),
        }
    }

    /// Throwing back the cubes that are not wanted keeps the others equally likely.
    fn draw(&self, case: Option<&UniformCase>, rng: &mut StdRng) -> Outcome<Cube> {
        let fewer =
            if self.reached.count() < self.members.count() { &self.reached } else { &self.members };
        for _ in 0..MOST_DRAWS {
            let cube = match case {
                Some(case) => rng.sample(case),
                None => rng.sample(fewer),
            };
            if self.start.is_met_by(cube) && self.reached.contains(cube) {
                return Ok(cube);
            }
        }
        Err(wrong_flags("found no such cube that these --moves reach"))
    }

    /// The shortest scramble is the case's algorithm backwards. So this one goes to a random cube of
    /// the set first. Neither half tells anything of the case, and each is as easy to find as the
    /// shortest scramble would be.
    fn scramble_in_halves(
        &self,
        search: &Search,
        cube: Cube,
        rng: &mut StdRng,
    ) -> Outcome<Algorithm> {
        let case = self.cases.case_of(cube);
        let mut longest: Option<Algorithm> = None;
        let mut hard_halves = 0;
        for tries_left in (0..MOST_DISGUISES).rev() {
            let halfway = self.draw(None, rng)?;
            let halves = [halfway, halfway.inverse().then(cube)];
            if tries_left > 0 && halves.into_iter().any(|half| self.cases.case_of(half) == case) {
                continue;
            }
            match scramble_through(search, halfway, cube) {
                Ok(scramble) if scramble.len() >= SHORTEST_DISGUISED => return Ok(scramble),
                Ok(short) => {
                    if longest.as_ref().is_none_or(|longest| short.len() >= longest.len()) {
                        longest = Some(short);
                    }
                }
                Err(SearchError::OutOfBudget { .. }) => hard_halves += 1,
                Err(error) => return Err(error.into()),
            }
            if hard_halves == MOST_HARD_HALVES {
                break;
            }
        }
        let too_hard =
            "this set is too hard to scramble in these --moves; give fewer layers, or five faces";
        longest.ok_or_else(|| wrong_flags(too_hard))
    }
}

impl Scrambler {
    fn new(moves: Option<MoveSet>) -> Outcome<Self> {
        let Some(moves) = moves else { return Ok(Self::Solver(Box::new(Solver::new()))) };
        let options = SearchOptions::new().with_moves(moves);
        if let Ok(solver) = Solver::with_options(options) {
            return Ok(Self::Solver(Box::new(solver)));
        }
        let search = Search::new(Goal::SOLVED, options.with_metric(Metric::SliceTurn))?;
        Ok(Self::Search(Box::new(search)))
    }
}

/// What solves a cube's inverse reaches the cube.
fn scramble_through(search: &Search, halfway: Cube, cube: Cube) -> Result<Algorithm, SearchError> {
    let first = search.query(halfway.inverse()).shortest()?;
    let second = search.query(cube.inverse().apply(&first)).shortest()?;
    Ok(first.then(&second).simplify())
}
