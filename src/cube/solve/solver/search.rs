//! Joins the two phases. A solution is a first phase, a second, and an ending that was chosen
//! beforehand; the first phase and the ending grow until the shortest second phase fits.

use alloc::vec::Vec;

use super::{
    options::{SolveError, SolveOptions},
    phase_one::{self, PhaseOne},
    phase_two::{self, PhaseTwo, stays_in_subgroup},
    view::{View, fixing_if_least},
};
use crate::{
    OutOfBudget,
    budget::Meter,
    cube::{
        geometry::{Amount, Move, Symmetry, Turn},
        state::{Algorithm, Cube},
    },
};

pub(super) struct Phases {
    one: PhaseOne,
    two: PhaseTwo,
}

impl Phases {
    pub(super) fn new() -> Self {
        // The second needs more room while it is built, so it goes first.
        let two = PhaseTwo::new();
        Self { one: PhaseOne::new(), two }
    }

    /// Any solution is a first phase and a second, so with enough budget none is missed.
    pub(super) fn search(
        &self,
        views: &[View],
        options: SolveOptions,
    ) -> Result<Algorithm, SolveError> {
        let mut search = Search { phases: self, options, ending: Vec::new(), best: None };
        let outcome = search.deepen(views, &mut Meter::new(options.budget));
        search.best.ok_or(match outcome {
            Err(Stop::OutOfBudget(error)) => error.into(),
            _ => SolveError::NoneThatShort { max_turns: options.max_turns },
        })
    }
}

enum Stop {
    Satisfied,
    OutOfBudget(OutOfBudget),
}

impl From<OutOfBudget> for Stop {
    fn from(error: OutOfBudget) -> Self {
        Self::OutOfBudget(error)
    }
}

struct Search<'a> {
    phases: &'a Phases,
    /// Its `max_turns` falls as answers are found.
    options: SolveOptions,
    /// The last turns of the solution, last first. If `ending` then `cube` is solved by some
    /// turns, `cube` is solved by those turns then `ending`.
    ending: Vec<Turn>,
    best: Option<Algorithm>,
}

impl Search<'_> {
    fn deepen(&mut self, views: &[View], meter: &mut Meter) -> Result<(), Stop> {
        let mut len = 0;
        while len <= self.options.max_turns {
            for view in views {
                self.try_endings(view, view.cube, &view.symmetries, len, meter)?;
            }
            len += 1;
        }
        Ok(())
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
        // A first phase inside the tables' radius is too rare to be worth looking for.
        if left > phase_one::RADIUS {
            let may_precede =
                |&turn: &Turn| first.is_none_or(|first| Move::from(first).may_follow(turn.into()));
            // The last turn that an ending has room for must be one that opens it.
            let is_useful = |&turn: &Turn| left - 1 > phase_one::RADIUS || opens_ending(turn);
            for turn in Turn::ALL.into_iter().filter(may_precede).filter(is_useful) {
                if let Some(fixing) = fixing_if_least(symmetries, turn) {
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
        // R and R' differ by a turn of the subgroup, so they share their first phases. They tend to
        // fail together, so the second is tried only where that is cheap.
        // Two turns past the filters' radius, a second phase still costs only a few lookups.
        let is_cheap =
            self.options.max_turns <= path.len() + self.ending.len() + phase_two::RADIUS + 2;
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

    /// `merging` is a turn that goes before the ending and merges with its first.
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
        if let Some(middle) = self.phases.two.solve(cube, self.options.max_turns - spent, meter)? {
            let turns = path.iter().chain(&middle).chain(&merging).chain(self.ending.iter().rev());
            let found = self.best.insert(view.translate(turns.copied())).len();
            // Every shorter first phase has been tried, so nothing beats an answer this short.
            if !self.options.keeps_shortening || found <= spent {
                return Err(Stop::Satisfied);
            }
            self.options.max_turns = found - 1;
        }
        Ok(())
    }
}

/// A turn of the subgroup would belong to the second phase, and `finish` tries R' along with R.
fn opens_ending(turn: Turn) -> bool {
    !stays_in_subgroup(turn) && turn.amount() == Amount::Clockwise
}
