//! Joins the two phases: ever longer first phases, each finished by the shortest second.

use core::ops::ControlFlow;

use super::{SolveError, SolveOptions, Solver, phase_one::Visitor, view::View};
use crate::{
    OutOfBudget,
    budget::Meter,
    cube::{Algorithm, Cube, Turn},
};

struct Search<'a> {
    solver: &'a Solver,
    options: SolveOptions,
    meter: Meter,
    best: Option<Algorithm>,
}

enum Stop {
    Satisfied,
    OutOfBudget(OutOfBudget),
}

/// Any solution is a first phase and a second, so with enough budget none is missed.
pub(super) fn run(
    solver: &Solver,
    views: &[View],
    options: SolveOptions,
) -> Result<Algorithm, SolveError> {
    let mut search = Search { solver, options, meter: Meter::new(options.budget), best: None };
    let outcome = search.deepen(views);
    search.best.ok_or(match outcome {
        ControlFlow::Break(Stop::OutOfBudget(error)) => error.into(),
        _ => SolveError::NoneThatShort { max_turns: options.max_turns },
    })
}

impl Search<'_> {
    fn deepen(&mut self, views: &[View]) -> ControlFlow<Stop> {
        let mut len = 0;
        while len <= self.options.max_turns {
            for view in views {
                self.solver.phase_one.walk(view, len, self)?;
            }
            len += 1;
        }
        ControlFlow::Continue(())
    }
}

fn within_budget<T>(result: Result<T, OutOfBudget>) -> ControlFlow<Stop, T> {
    result.map_or_else(|error| ControlFlow::Break(Stop::OutOfBudget(error)), ControlFlow::Continue)
}

impl Visitor for Search<'_> {
    type Stop = Stop;

    #[inline]
    fn step(&mut self) -> ControlFlow<Stop> {
        within_budget(self.meter.spend(1))
    }

    fn arrive(&mut self, view: &View, path: &[Turn]) -> ControlFlow<Stop> {
        self.step()?;
        let cube = path.iter().copied().fold(view.cube, Cube::turn);
        let most = self.options.max_turns - path.len();
        if let Some(rest) = within_budget(self.solver.phase_two.solve(cube, most, &mut self.meter))?
        {
            let found = self.best.insert(view.translate(&[path, &rest].concat())).len();
            // Every shorter first phase has been tried, so nothing beats an answer this short.
            if !self.options.keeps_shortening || found <= path.len() {
                return ControlFlow::Break(Stop::Satisfied);
            }
            self.options.max_turns = found - 1;
        }
        ControlFlow::Continue(())
    }
}
