//! The algorithms of one case, as a sheet lists them.
//!
//! The free turns of U make up to 16 cubes of one. Each has a search of its own, and they all go
//! from one length to the next together.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use super::errors::SearchError;
use super::solutions::{Callback, Limits, Solutions};
use super::tables::Tables;
use crate::cube::geometry::{Amount, Layer, Move, MoveBits, bits_of, moves_in};
use crate::cube::solve::rules::share_an_axis;
use crate::cube::stage::{Goal, Subgroup, free_last_turns, turns_of_u};
use crate::cube::state::{Algorithm, Cube, HeldCube};

pub(super) fn algorithms(
    tables: &Tables,
    cube: HeldCube,
    mut limits: Limits,
    extra: usize,
    callback: Callback<'_>,
) -> Result<Vec<Algorithm>, SearchError> {
    let goals = tables.target.goals();
    let mut last_turns: Vec<Cube> = turns_of_u().collect();
    for &goal in goals {
        let free = free_last_turns(goal, &Subgroup::meeting(goal));
        last_turns.retain(|turn| free.contains(turn));
    }
    limits.forbidden.first |= moves_of_u();
    // A shorter algorithm than was asked for must be known, or it could come back with a free turn.
    let shortest = core::mem::take(&mut limits.lengths.start);
    let mut searches = Vec::new();
    for start in starts(cube, goals, &last_turns) {
        searches.push(Solutions::new(tables, start, limits.clone(), ()));
    }

    let mut sheet = Vec::new();
    let mut seen = BTreeSet::new();
    let mut longest = usize::MAX;
    for length in limits.lengths {
        let mut found = all_of_length(&mut searches, length, callback)?;
        found.sort_by_cached_key(|moves| (moves.len(), awkwardness(moves), moves.clone()));
        found.retain(|moves| seen.insert(essence(moves, &last_turns)));
        if length >= shortest {
            sheet.extend(found);
        }
        if !sheet.is_empty() {
            longest = longest.min(length.saturating_add(extra));
        }
        if length == longest {
            break;
        }
    }
    if sheet.is_empty() { Err(SearchError::NoneFits) } else { Ok(sheet) }
}

/// The cubes that differ from this one by the free turns, as far as the goals can tell them apart.
fn starts(cube: HeldCube, goals: &[Goal], last_turns: &[Cube]) -> Vec<HeldCube> {
    let mut starts: Vec<HeldCube> = Vec::new();
    for last in last_turns {
        // What is done after a solution is undone before its scramble.
        let mut start = HeldCube::new(last.then(cube.at_home()), cube.grip());
        for _ in 0..4 {
            let is_alike = |known: &HeldCube| {
                let difference = known.at_home().then(start.at_home().inverse());
                goals.iter().all(|goal| goal.is_met_by(difference))
            };
            if !starts.iter().any(is_alike) {
                starts.push(start);
            }
            start = start.turn(Move::new(Layer::U, Amount::Clockwise));
        }
    }
    starts
}

/// Every search's solutions of one length. A search that can have none at any length is dropped.
fn all_of_length(
    searches: &mut Vec<Solutions<'_, ()>>,
    length: usize,
    callback: Callback<'_>,
) -> Result<Vec<Algorithm>, SearchError> {
    let mut found = Vec::new();
    for at in (0..searches.len()).rev() {
        match searches[at].up_to(length, callback) {
            Ok(more) => found.extend(more),
            Err(SearchError::Unreachable) if searches.len() > 1 => drop(searches.remove(at)),
            Err(error) => return Err(error),
        }
    }
    Ok(found)
}

/// What all spellings of an algorithm share: its turns with the centres fixed, in one order within
/// each run, and without the free turns.
fn essence(moves: &Algorithm, last_turns: &[Cube]) -> Vec<Move> {
    let turns = Algorithm::from_iter(moves.to_turns().0).simplify();
    let runs = turns.as_slice().chunk_by(share_an_axis);
    let mut runs: Vec<MoveBits> = runs.map(|run| bits_of(run.iter().copied())).collect();
    if let Some(first) = runs.first_mut() {
        *first &= !moves_of_u();
    }
    if let Some(last) = runs.last_mut() {
        let is_free = |&step: &Move| last_turns.contains(&HeldCube::default().turn(step).at_home());
        *last &= !bits_of(moves_in(*last).filter(is_free));
    }
    runs.into_iter().flat_map(moves_in).collect()
}

fn moves_of_u() -> MoveBits {
    bits_of(Amount::ALL.map(|amount| Move::new(Layer::U, amount)))
}

/// Of algorithms that are equally long, the one with least of this suits a right hand best.
pub(crate) fn awkwardness(moves: &Algorithm) -> usize {
    let of_move = |step: Move| {
        let of_layer = match step.layer() {
            Layer::U | Layer::R => 0,
            Layer::Rw | Layer::M | Layer::L | Layer::F | Layer::D => 2,
            _ => 4,
        };
        of_layer + usize::from(step.amount() == Amount::Half)
    };
    moves.iter().map(of_move).sum()
}
