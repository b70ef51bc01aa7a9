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
//! - The tables' *depths* are the greatest costs of the tails and middles that they hold.

mod board;
mod crew;
mod path;
mod pruning;
mod runs;
mod task;
mod view;
mod walk;

pub(super) use board::Callback;
pub(super) use path::PackedPath;
pub(super) use pruning::{Depths, Pruning};
pub(super) use runs::{MOST_ENTRIES, Runs, first_phase_paint};

use self::{
    board::{Board, Wanted},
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

pub(super) fn search(
    runs: &Runs,
    tables: &dyn Pruning,
    cube: Cube,
    options: SolveOptions,
    max_turns: usize,
    mut callback: Option<Callback<'_>>,
) -> Result<BoundedSolution, SolveError> {
    let (views, depths) = (View::distinct(runs, cube, options), tables.depths());
    let near = NEAR.max(depths.sure_cost(runs).into()).min(max_turns);
    let board = Lock::new(Board::new(options.budget, near));
    if cube.is_solved() {
        board.lock().offer(Algorithm::default(), 0);
    } else if views[0].first.len() == 0 || views[0].last.len() == 0 {
        return Err(SolveError::NoneThatShort { max_turns });
    }

    // The first answer of a full search can be long even for a cube that is one turn from solved.
    // So a quick search for the shortest of the short answers comes first.
    let shared = Shared { runs, tables, depths, views: &views, board: &board };
    search_rounds(Shared { views: &views[..1], ..shared }, &mut callback);
    let wanted = match callback {
        Some(_) => Wanted::Every,
        None if options.keeps_shortening => Wanted::Shortest,
        None => Wanted::First,
    };
    board.lock().widen(max_turns, wanted);
    search_rounds(shared, &mut callback);
    board.lock().outcome()
}

/// Round `n` tries every prefix and ending that cost `n` or less together.
fn search_rounds(shared: Shared<'_>, callback: &mut Option<Callback<'_>>) {
    let Shared { runs, depths, views, board, .. } = shared;
    for round in 0.. {
        let sure_length = usize::from(round + depths.sure_cost(runs));
        let Some(wanted) = board.lock().wanted_length() else { break };
        // Searching one view without endings is already complete. Other views and endings only find
        // answers sooner, so they are skipped when this round covers every wanted length.
        let (views, most_ending) =
            if sure_length >= wanted { (1, 0) } else { (views.len(), round) };
        board.lock().tasks = tasks(runs, depths, round, views, most_ending).into_iter();

        // The first rounds take less time than starting threads would.
        let has_helpers = callback.is_some() && round > runs.rules.dearest_cost();
        let mut walk = Walk::new(shared, callback.as_mut().map(|callback| &mut **callback as _));
        if has_helpers {
            crew::share_tasks(shared, &mut walk)
        } else {
            walk.do_tasks()
        }
        board.lock().rule_out(sure_length);
    }
    if let Some(callback) = callback {
        board::report(board, *callback);
    }
}
