//! Where each stage of a method ends in a solve.

use alloc::string::String;
use alloc::vec::Vec;
use core::cmp::Reverse;
use core::time::Duration;

use super::Stage;
use crate::Rotation;
use crate::cube::geometry::{Depth, Face};
use crate::cube::state::{Algorithm, Cube, HeldCube, TimedLog};

/// A solve, split into the stages of a [`Method`](crate::cube::Method).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Split {
    /// Takes the method's goals to the colours that the person built on. So the first layer was
    /// that of `Face::D.rotate(rotation)`.
    pub rotation: Rotation,
    /// The stages that were finished, in order. One that was skipped has no moves.
    pub stages: Vec<SplitStage>,
    /// The name of the first stage that was not finished, if any.
    pub unfinished: Option<String>,
    /// The moves after the last stage that was finished.
    pub rest: TimedLog,
}

/// One stage of a [`Split`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct SplitStage {
    /// Its name in the method.
    pub name: String,
    /// The cube before its first move, rotated and recoloured so that the first layer is D. Give it
    /// to [`Cases::case_of`](crate::cube::Cases::case_of) for the case that the person faced.
    pub start: Cube,
    /// The moves that lead from `start` to the next stage's, which is what they leave
    /// [`at_home`](HeldCube::at_home). They are those of `log` with the first layer at the bottom, and
    /// may begin with a rotation.
    pub moves: Algorithm,
    /// Its moves as the solve has them, with their times from its start.
    pub log: TimedLog,
    /// The time to its first move from the last move before it, or else from the start.
    pub recognition: Duration,
    /// The time from its first move to its last.
    pub execution: Duration,
}

impl Split {
    pub(super) fn new(method: &[Stage], scrambled: HeldCube, solve: &TimedLog) -> Self {
        let (colours, ends) = best_colours(method, scrambled, solve.moves());
        let mut stages = Vec::new();
        let mut held = scrambled.recoloured(colours);
        let mut start = 0;
        let mut clock = Duration::ZERO;
        for (at, end) in ends.into_iter().enumerate() {
            let log = solve.part(start..end);
            let first = log.iter().next().map_or(clock, |(_, time)| time);
            let last = log.end().max(clock);
            let next = held.apply(log.moves());
            stages.push(SplitStage {
                name: method[at].name.clone(),
                start: held.at_home(),
                moves: upright_moves(&method[..at], held, log.moves()),
                log,
                recognition: first - clock,
                execution: last - first,
            });
            held = next;
            start = end;
            clock = last;
        }
        let unfinished = method.get(stages.len()).map(|stage| stage.name.clone());
        let rest = solve.part(start..solve.moves().len());
        Self { rotation: colours, stages, unfinished, rest }
    }
}

/// The colours in which the stages, taken together, end soonest, and the [`ends`] in those colours.
fn best_colours(
    method: &[Stage],
    scrambled: HeldCube,
    solve: &Algorithm,
) -> (Rotation, Vec<usize>) {
    // The first of equally good colours wins. They are tried in an order that follows the solve's
    // last grip, so that the same solve in other colours is split in the same way.
    let last_grip = scrambled.apply(solve).grip();
    let mut best: Option<(Rotation, Vec<usize>)> = None;
    for grip in Rotation::ALL {
        let colours = grip.then(last_grip.inverse());
        let ends = ends(method, scrambled.recoloured(colours), solve);
        if best.as_ref().is_none_or(|(_, best)| rank(&ends, solve) < rank(best, solve)) {
            best = Some((colours, ends));
        }
    }
    best.expect("there are 24 rotations")
}

/// Lowest for the stages that stay done for the most moves in all, then for the most stages, and
/// then for the earliest.
fn rank<'a>(ends: &'a [usize], solve: &Algorithm) -> (Reverse<usize>, Reverse<usize>, &'a [usize]) {
    let moves_while_done = ends.iter().map(|end| solve.len() + 1 - end).sum();
    (Reverse(moves_while_done), Reverse(ends.len()), ends)
}

/// How many moves have been made when each stage is first done.
fn ends(method: &[Stage], mut held: HeldCube, solve: &Algorithm) -> Vec<usize> {
    let mut ends = Vec::new();
    let mut moves = solve.iter();
    for made in 0.. {
        let cube = held.at_home();
        let (mut done, _) = stages_done(method, cube);
        // The last stage gets no free turns from those before it.
        if done == method.len() && method.last().is_some_and(|last| !last.target.is_met_by(cube)) {
            done -= 1;
        }
        ends.resize(done.max(ends.len()), made);
        if done == method.len() {
            break;
        }
        let Some(mv) = moves.next() else { break };
        held = held.turn(mv);
    }
    ends
}

/// How many stages are done, each after the free turns of those before it, and the grip in which
/// their pieces are in their places. That is the home grip, unless a free slice is off.
fn stages_done(method: &[Stage], mut cube: Cube) -> (usize, Rotation) {
    let mut upright = Rotation::IDENTITY;
    for (done, stage) in method.iter().enumerate() {
        let Some((_, adjustment)) = stage.target.matches(cube).next() else {
            return (done, upright);
        };
        let aligned = cube.apply(adjustment);
        cube = aligned.at_home();
        upright = upright.then(aligned.grip().inverse());
    }
    (method.len(), upright)
}

/// Moves from a held cube, as they would be made from that cube at home: a rotation that puts the
/// first layer at the bottom, and then the moves renamed to suit. If the person had it there too,
/// the moves keep their letters.
fn upright_moves(done: &[Stage], held: HeldCube, moves: &Algorithm) -> Algorithm {
    let (_, upright) = stages_done(done, held.at_home());
    let rotations = moves.iter().take_while(|mv| mv.layer().geometry().1 == Depth::Whole).count();
    let own_grip = moves.iter().take(rotations).fold(held, HeldCube::turn).grip();
    let is_upright = Face::U.rotate(upright.inverse().then(own_grip)) == Face::U;
    let grip = if is_upright { own_grip } else { upright };
    let renaming = own_grip.inverse().then(grip).into();
    let mut renamed = grip.to_algorithm();
    renamed.extend(moves.iter().skip(rotations).map(|mv| mv.transform(renaming)));
    renamed
}
