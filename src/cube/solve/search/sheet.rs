//! The algorithms of one case, as a sheet lists them.
//!
//! A turn of U is free before an algorithm and after it, so one case has up to 16 *variants*. Each
//! has a search of its own, and they all go from one length to the next together.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use super::solutions::{ProgressCallback, QueryLimits, RunningQuery, SearchError};
use super::tables::SearchTables;
use crate::cube::geometry::{Amount, Layer, Move, MoveBits, bits_of, moves_in};
use crate::cube::solve::rules::share_an_axis;
use crate::cube::stage::{Goal, Subgroup, free_last_turns, turns_of_u};
use crate::cube::state::{Algorithm, Cube, HeldCube};

pub(super) fn algorithms(
    tables: &SearchTables,
    cube: HeldCube,
    mut limits: QueryLimits,
    extra: usize,
    callback: ProgressCallback<'_>,
) -> Result<Vec<Algorithm>, SearchError> {
    let goals = tables.target().goals();
    let last_turns = last_turns_free_for_all(goals);
    limits.forbidden.first |= moves_of_u();
    // Shorter lengths than were asked for are searched too. Otherwise a short algorithm with a free
    // turn added would pass for a new, longer one.
    let least_asked = core::mem::take(&mut limits.lengths.start);
    let mut searches = Vec::new();
    for variant in variants(cube, goals, &last_turns) {
        searches.push(RunningQuery::new(tables, variant, limits.clone()));
    }

    let mut sheet = Vec::new();
    let mut seen = BTreeSet::new();
    let mut longest = usize::MAX;
    for length in limits.lengths {
        let mut found = all_of_length(&mut searches, length, callback)?;
        found.sort_by_cached_key(|moves| (moves.len(), awkwardness(moves), moves.clone()));
        found.retain(|moves| seen.insert(canonical_form(moves, &last_turns)));
        if length >= least_asked {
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

/// The turns of U, and the lack of one, that every goal allows after an algorithm.
fn last_turns_free_for_all(goals: &[Goal]) -> Vec<Cube> {
    let mut last_turns: Vec<Cube> = turns_of_u().collect();
    for &goal in goals {
        let free = free_last_turns(goal, &Subgroup::meeting(goal));
        last_turns.retain(|turn| free.contains(turn));
    }
    last_turns
}

/// The cubes that differ from this one by the free turns, as far as the goals can tell them apart.
fn variants(cube: HeldCube, goals: &[Goal], last_turns: &[Cube]) -> Vec<HeldCube> {
    let mut variants = Vec::new();
    for last in last_turns {
        // A turn that is left to do after the solution is, on the cube, one made before the scramble.
        let mut variant = HeldCube::new(last.then(cube.at_home()), cube.grip());
        for _ in 0..4 {
            if !variants.iter().any(|&known| look_alike(known, variant, goals)) {
                variants.push(variant);
            }
            variant = variant.turn(Move::new(Layer::U, Amount::Clockwise));
        }
    }
    variants
}

fn look_alike(one: HeldCube, other: HeldCube, goals: &[Goal]) -> bool {
    let difference = one.at_home().then(other.at_home().inverse());
    goals.iter().all(|goal| goal.is_met_by(difference))
}

/// Every search's solutions of one length. A search that can have none at any length is dropped.
fn all_of_length(
    searches: &mut Vec<RunningQuery<'_>>,
    length: usize,
    callback: ProgressCallback<'_>,
) -> Result<Vec<Algorithm>, SearchError> {
    let mut found = Vec::new();
    for at in (0..searches.len()).rev() {
        match searches[at].all_up_to(length, callback) {
            Ok(more) => found.extend(more),
            Err(SearchError::Unreachable) if searches.len() > 1 => drop(searches.remove(at)),
            Err(error) => return Err(error),
        }
    }
    Ok(found)
}

/// What all spellings of an algorithm share: its turns with the centres fixed, in one order within
/// each run, and without the free turns.
fn canonical_form(moves: &Algorithm, last_turns: &[Cube]) -> Vec<Move> {
    let turns = Algorithm::from_iter(moves.to_turns().0).simplify();
    let runs = turns.as_slice().chunk_by(share_an_axis);
    let mut runs: Vec<MoveBits> = runs.map(|run| bits_of(run.iter().copied())).collect();
    if let Some(first) = runs.first_mut() {
        *first &= !moves_of_u();
    }
    if let Some(last) = runs.last_mut() {
        for mv in moves_in(*last) {
            if last_turns.contains(&HeldCube::default().turn(mv).at_home()) {
                *last &= !mv.bit();
            }
        }
    }
    runs.into_iter().flat_map(moves_in).collect()
}

fn moves_of_u() -> MoveBits {
    bits_of(Amount::ALL.map(|amount| Move::new(Layer::U, amount)))
}

/// Of algorithms that are equally long, the one with least of this suits a right hand best.
pub(crate) fn awkwardness(moves: &Algorithm) -> usize {
    let mut awkwardness = 0;
    for mv in moves.iter() {
        awkwardness += match mv.layer() {
            Layer::U | Layer::R => 0,
            Layer::Rw | Layer::M | Layer::L | Layer::F | Layer::D => 2,
            _ => 4,
        };
        awkwardness += usize::from(mv.amount() == Amount::Half);
    }
    awkwardness
}
