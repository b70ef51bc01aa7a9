//! The two-phase search for any rig. Each step is a whole run, as the `rules` module defines it.
//!
//! A solution has four parts, in this order, and any may be empty:
//!
//! - The *prefix* starts the first phase. The search enumerates prefixes.
//! - The *tail* finishes the first phase. It is looked up in the tables.
//! - The *middle* is the second phase.
//! - The *ending* is the last runs. The search enumerates endings too.
//!
//! Prefixes and endings are tried by rising total cost. Other terms:
//!
//! - An *entry* is a run of clockwise quarter turns that are outside the subgroup, such as `R` or
//!   `R L`. The search lists only tails that end with one and endings that start with one.
//! - An entry's *twins* are the runs that differ from it only by half turns, such as `R'` for `R`.
//!   Half turns are in the subgroup, so twins share their first phases.
//! - A *stance* is a rotation that makes one axis upright and puts any missing face at the back.
//! - The tables' *reach* is the greatest cost of the tails and middles that they hold.

mod board;
mod crew;
mod path;
mod pruning;
mod runs;
mod task;
mod view;
mod walk;

pub(super) use board::Callback;
pub(super) use path::Path;
pub(super) use pruning::{Pruning, Reach};
pub(super) use runs::{MOST_ENTRIES, Runs, first_phase_paint};

use self::{
    board::Board,
    task::tasks,
    view::View,
    walk::{Shared, Walk},
};
use super::{
    options::{SolveError, SolveOptions},
    solution::BoundedSolution,
};
use crate::cube::{
    solve::threads::Lock,
    state::{Algorithm, Cube},
};

/// A cube within this distance of solved gets a shortest answer, however small the tables are.
const NEAR: usize = 5;

/// Searches in rounds. Round `n` tries every prefix and ending that cost `n` or less together.
pub(super) fn search(
    runs: &Runs,
    tables: &dyn Pruning,
    cube: Cube,
    options: SolveOptions,
    max_turns: usize,
    mut callback: Option<Callback<'_>>,
) -> Result<BoundedSolution, SolveError> {
    let (views, reach) = (View::distinct(runs, cube, options), tables.reach());
    let board = Lock::new(Board::new(options, max_turns, callback.is_some()));
    let shared = Shared { runs, tables, reach, views: &views, board: &board };
    if cube.is_solved() {
        board.lock().offer(Algorithm::default(), 0);
    } else if views[0].first.len() == 0 || views[0].last.len() == 0 {
        return Err(SolveError::NoneThatShort { max_turns });
    }

    let dearest = runs.rules.dearest_cost();
    for round in 0.. {
        let sure_length = usize::from(round + reach.sure_cost(runs));
        // Early rounds are quick and are finished even after an answer is found, so that a cube
        // near to solved gets a shortest answer.
        let is_early = round <= dearest || sure_length <= NEAR;
        let Some(wanted) = board.lock().begin_round(is_early) else { break };
        // Searching one view without endings is already complete. Other views and endings only find
        // answers sooner, so they are skipped when this round covers every wanted length.
        let (views, most_ending) =
            if sure_length >= wanted { (1, 0) } else { (views.len(), round) };
        board.lock().tasks = tasks(&runs.rules, reach, round, views, most_ending).into_iter();

        let has_helpers = callback.is_some() && !is_early;
        let mut walk = Walk::new(shared, callback.as_mut().map(|callback| &mut **callback as _));
        if has_helpers {
            crew::share_tasks(shared, &mut walk)
        } else {
            walk.do_tasks()
        }
        board.lock().end_round(sure_length + 1);
    }
    if let Some(callback) = callback {
        board::report(&board, callback);
    }
    board.lock().outcome()
}
