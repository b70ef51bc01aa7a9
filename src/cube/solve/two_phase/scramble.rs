//! Scrambles for competitions and for training. `docs/solver.md` gives their rules.

use alloc::vec::Vec;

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
const DISGUISING_TURNS: usize = 3;
const SHORTEST_DISGUISED: usize = 21;

/// A disguised scramble never shares this many consecutive turns with the usual one, as they might
/// be recognised.
const RECOGNISABLE: usize = 4;

/// `draw_below` draws a number that is less than its argument.
pub(super) fn of_kind(
    solver: &Solver,
    cube: Cube,
    kind: ScrambleKind,
    draw_below: &mut dyn FnMut(usize) -> usize,
) -> Algorithm {
    match kind {
        ScrambleKind::Usual => solver.scramble(cube),
        ScrambleKind::FewestMoves => {
            let padding = PADDING.map(Move::from);
            with_ends(solver, &padding, cube, &padding)
        }
        ScrambleKind::Blindfolded => with_ends(solver, &[], cube, &random_regrip(draw_below)),
        ScrambleKind::Disguised => disguised(solver, cube, draw_below),
    }
}

fn random_regrip(draw_below: &mut dyn FnMut(usize) -> usize) -> Vec<Move> {
    let mut regrip = Vec::new();
    for turns in REGRIPS {
        // One more choice than there are turns stands for no turn.
        if let Some(&turn) = turns.get(draw_below(turns.len() + 1)) {
            regrip.push(Move::behind(turn, Depth::Wide));
        }
    }
    regrip
}

fn disguised(solver: &Solver, cube: Cube, draw_below: &mut dyn FnMut(usize) -> usize) -> Algorithm {
    let usual = solver.scramble(cube);
    loop {
        let start = random_turns(solver.rig.moves(), draw_below);
        let mut end = random_turns(solver.rig.moves(), draw_below);
        end.reverse();
        let scramble = with_ends(solver, &start, cube, &end);
        if scramble.len() >= SHORTEST_DISGUISED && !look_alike(&scramble, &usual) {
            return scramble;
        }
    }
}

fn look_alike(one: &Algorithm, other: &Algorithm) -> bool {
    let mut stretches = one.as_slice().windows(RECOGNISABLE);
    stretches.any(|stretch| other.as_slice().windows(RECOGNISABLE).any(|it| it == stretch))
}

/// A scramble of `cube` with this start and end. The turns next to them are about other axes.
fn with_ends(solver: &Solver, start: &[Move], cube: Cube, end: &[Move]) -> Algorithm {
    // Solving the inverse of a cube scrambles it.
    let inverse = effect(end).then(cube.inverse()).then(effect(start));
    let options = SolveOptions::new()
        .without_first(moves_about_axis_of(start.last()))
        .without_last(moves_about_axis_of(end.first()));
    // Forbidden moves would raise the limit, which nearly no cube needs.
    let usual_limit = solver.schedule.limit(SolveOptions::new()).usual;
    let middle = solver
        .solve_with(inverse, options.with_max_turns(usual_limit))
        .or_else(|_| solver.solve_with(inverse, options.with_budget(Budget::UNLIMITED)))
        .expect("the limit rises until there is a solution");
    Algorithm([start, middle.as_slice(), end].concat())
}

fn effect(moves: &[Move]) -> Cube {
    Cube::SOLVED.apply(&Algorithm(moves.into())).at_home()
}

fn moves_about_axis_of(neighbour: Option<&Move>) -> Vec<Move> {
    let Some(neighbour) = neighbour else { return Vec::new() };
    Move::ALL.into_iter().filter(|it| share_an_axis(it, neighbour)).collect()
}

pub(super) fn needs_two_turns(cube: Cube) -> bool {
    !cube.is_solved() && Turn::ALL.into_iter().all(|turn| !cube.turn(turn).is_solved())
}

/// Each is about another axis than the one before.
fn random_turns(moves: MoveSet, draw_below: &mut dyn FnMut(usize) -> usize) -> Vec<Move> {
    let mut turns: Vec<Move> = Vec::new();
    for _ in 0..DISGUISING_TURNS {
        let same_axis = moves_about_axis_of(turns.last());
        let choices: Vec<Move> = moves.iter().filter(|it| !same_axis.contains(it)).collect();
        turns.push(choices[draw_below(choices.len())]);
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
