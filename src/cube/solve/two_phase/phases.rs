//! The search that joins the two phases. A solution is a first phase, a second phase and an ending.
//! The total length of the first phase and the ending rises until a second phase fits within the
//! length limit. Low limits are left to the direct search.

use alloc::vec::Vec;

use super::{
    direct::Direct,
    options::{SolveError, SolveOptions},
    phase_one::{self, PhaseOne},
    phase_two::{self, PhaseTwo, stays_in_subgroup},
    solution::BoundedSolution,
    view::{Images, View},
};
use crate::{
    Budget, OutOfBudget,
    budget::Meter,
    cube::{
        geometry::{Amount, Move, Symmetry, Turn},
        solve::rules::fixing_if_least,
        state::{Algorithm, Cube},
    },
};

/// A cube this near to solved always gets a shortest answer.
const NEAR: usize = 9;

/// About how much one more turn multiplies the work, in the two-phase and direct searches alike.
const GROWTH: u64 = 13;

pub(super) struct Phases {
    pub(super) one: PhaseOne,
    pub(super) two: PhaseTwo,
    direct: Direct,
}

impl Phases {
    pub(super) fn new() -> Self {
        // Those that need the most room while they are built go first.
        let (direct, two) = (Direct::new(), PhaseTwo::new());
        Self { one: PhaseOne::new(), two, direct }
    }

    /// Any solution is a first phase and a second, so with enough budget none is missed.
    pub(super) fn search(
        &self,
        cube: Cube,
        options: SolveOptions,
        max_turns: usize,
    ) -> Result<BoundedSolution, SolveError> {
        let images = Images::of(cube);
        let (near, mut unmetered) = (0..=max_turns.min(NEAR), Meter::new(Budget::UNLIMITED));
        if let Some(algorithm) = self.direct.solve(&self.one, &images, near, &mut unmetered)? {
            let length = algorithm.len();
            return Ok(BoundedSolution { algorithm, length, lower_bound: length });
        }
        let mut attempt = Attempt {
            phases: self,
            max_turns,
            keeps_shortening: options.keeps_shortening,
            ending: Vec::new(),
            best: None,
            lower_bound: NEAR + 1,
        };
        let outcome = attempt.deepen(&images, unmetered.spent(), &mut Meter::new(options.budget));
        match (attempt.best, outcome) {
            (Some(algorithm), _) => Ok(BoundedSolution {
                length: algorithm.len(),
                algorithm,
                lower_bound: attempt.lower_bound,
            }),
            (None, Err(Stop::OutOfBudget(error))) => Err(error.into()),
            (None, _) => Err(SolveError::NoneThatShort { max_turns }),
        }
    }
}

/// Why a search ended early.
pub(super) enum Stop {
    Satisfied,
    OutOfBudget(OutOfBudget),
}

impl From<OutOfBudget> for Stop {
    fn from(error: OutOfBudget) -> Self {
        Self::OutOfBudget(error)
    }
}

/// One call of the solver.
struct Attempt<'a> {
    phases: &'a Phases,
    /// The length limit. It falls as answers are found.
    max_turns: usize,
    keeps_shortening: bool,
    /// The last turns of the solution, last first. The phases solve `ending.then(cube)`. By
    /// conjugation, their turns followed by `ending` solve `cube`.
    ending: Vec<Turn>,
    best: Option<Algorithm>,
    /// No solution is shorter.
    lower_bound: usize,
}

impl Attempt<'_> {
    /// `near_steps` is what it took the direct search to rule out [`NEAR`] turns.
    fn deepen(&mut self, images: &Images, near_steps: u64, meter: &mut Meter) -> Result<(), Stop> {
        let views = View::distinct(images);
        let mut len = 0;
        // The two-phase search finds solutions quickly but rules them out slowly. So the direct
        // search takes over once the next two-phase length would cost more than searching directly
        // up to the limit.
        while self.lower_bound <= self.max_turns
            && near_steps + meter.spent() < self.direct_steps(near_steps) / GROWTH
        {
            for view in &views {
                self.try_endings(view, view.cube, &view.symmetries, len, meter)?;
            }
            len += 1;
            self.lower_bound = self.lower_bound.max(len);
        }
        while self.lower_bound <= self.max_turns {
            let Phases { one, direct, .. } = self.phases;
            let lengths = self.lower_bound..=self.lower_bound;
            if let Some(shortest) = direct.solve(one, images, lengths, meter)? {
                self.best = Some(shortest);
                break;
            }
            self.lower_bound += 1;
        }
        Ok(())
    }

    /// An estimate of the budget steps that the direct search needs to reach `max_turns`.
    fn direct_steps(&self, near_steps: u64) -> u64 {
        let further = u32::try_from(self.max_turns - NEAR).unwrap_or(u32::MAX);
        near_steps.saturating_mul(GROWTH.saturating_pow(further))
    }

    /// Spends `left` turns on a first phase for `cube`, or some of them on a longer ending.
    fn try_endings(
        &mut self,
        view: &View,
        cube: Cube,
        symmetries: &[Symmetry],
        left: usize,
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        let first = self.ending.last().copied();
        if first.is_none_or(opens_ending) {
            meter.spend(1)?;
            let phase_one = &self.phases.one;
            let mut finish =
                |path: &[Turn], meter: &mut Meter| self.finish(view, cube, path, meter);
            phase_one.walk(cube, symmetries, left, meter, &mut finish)?;
        }
        // A first phase shorter than the filters' radius is too rare to be worth looking for, so
        // the ending grows only while it leaves at least that many turns.
        if left > phase_one::RADIUS {
            let may_precede =
                |&turn: &Turn| first.is_none_or(|first| Move::from(first).may_follow(turn.into()));
            // An ending grows at its front, so if no more turns will fit, this one must be a valid
            // first turn.
            let is_useful = |&turn: &Turn| left - 1 > phase_one::RADIUS || opens_ending(turn);
            for turn in Turn::ALL.into_iter().filter(may_precede).filter(is_useful) {
                if let Some(fixing) = fixing_if_least(symmetries, turn, Symmetry::of_turn) {
                    self.ending.push(turn);
                    self.try_endings(
                        view,
                        Cube::SOLVED.turn(turn).then(cube),
                        &fixing,
                        left - 1,
                        meter,
                    )?;
                    self.ending.pop();
                }
            }
        }
        Ok(())
    }

    fn finish(
        &mut self,
        view: &View,
        cube: Cube,
        path: &[Turn],
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        let cube = path.iter().copied().fold(cube, Cube::turn);
        self.try_second_phase(view, cube, path, None, meter)?;
        // An ending that starts with R' has the same first phases as one that starts with R,
        // because R2 is in the subgroup. Their second phases tend to fail together, so R' is tried
        // only when that takes a few lookups: when the limit is at most two turns past the filters'
        // radius.
        let is_cheap = self.max_turns <= path.len() + self.ending.len() + phase_two::RADIUS + 2;
        if let Some(first) = self.ending.last().filter(|_| is_cheap) {
            let half = Turn::new(first.face(), Amount::Half);
            self.try_second_phase(
                view,
                Cube::SOLVED.turn(half).then(cube),
                path,
                Some(half),
                meter,
            )?;
        }
        Ok(())
    }

    /// `merging` is a half turn that goes before the ending, and turns its first R into R'.
    fn try_second_phase(
        &mut self,
        view: &View,
        cube: Cube,
        path: &[Turn],
        merging: Option<Turn>,
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        meter.spend(1)?;
        let spent = path.len() + self.ending.len();
        while let Some(middle) = self.phases.two.solve(cube, self.max_turns - spent, meter)? {
            let turns = path.iter().chain(&middle).chain(&merging).chain(self.ending.iter().rev());
            let found = self.best.insert(view.translate(turns.copied())).len();
            if !self.keeps_shortening || found <= self.lower_bound {
                return Err(Stop::Satisfied);
            }
            self.max_turns = found - 1;
        }
        Ok(())
    }
}

/// Whether an ending may start with this turn. A turn of the subgroup would belong to the second
/// phase, and counterclockwise turns are left out because `finish` tries R' along with R.
fn opens_ending(turn: Turn) -> bool {
    !stays_in_subgroup(turn) && turn.amount() == Amount::Clockwise
}
