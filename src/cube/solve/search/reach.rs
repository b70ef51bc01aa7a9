//! Proofs, without searching, that a target is out of reach, or out of reach at some lengths.

use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;

use super::pattern::Watched;
use crate::ArrayPermutation;
use crate::cube::geometry::{Move, MoveBits, MoveSet, moves_in};
use crate::cube::stage::{Goal, Reach, Subgroup, Target};
use crate::cube::state::{Cube, HeldCube, Metric};

/// Whether some sequence of the moves takes the cube to the target.
///
/// On the cube at home, any sequence has the effect of a round trip, which returns to the starting
/// grip, and then of one of a few tails: a fixed path to the final grip, and an adjustment. So the
/// question is whether a round trip makes the cube look like the inverse of a tail.
pub(super) fn can_reach(cube: HeldCube, target: &Target, moves: MoveSet) -> bool {
    let Reach { round_trips, ways } = Reach::new(cube.grip(), moves);
    let mut aims = Vec::new();
    for way in ways {
        aims.extend(
            target.adjustments().iter().map(|adjustment| way.apply(adjustment).at_home().inverse()),
        );
    }
    let cube = cube.at_home();
    // A cube that can be solved can meet any goal, and that is much quicker to test.
    let is_solvable = aims.iter().any(|&aim| round_trips.contains(cube.inverse().then(aim)));
    let mut goals = target.goals().iter();
    goals.any(|&goal| is_solvable || can_look_alike(cube, aims.clone(), goal, round_trips.clone()))
}

/// Whether a member of the group takes one of `aims` to a cube that the goal cannot tell from
/// `cube`.
///
/// The goal's features are matched one at a time, each by the members that keep those before it.
/// Any two members that match a feature differ by one that keeps it, so no choice is ever undone.
fn can_look_alike(cube: Cube, mut aims: Vec<Cube>, goal: Goal, mut group: Subgroup) -> bool {
    for feature in Watched::all_of(goal) {
        let generators = group.generators();
        let paths = paths_from(feature.moved(cube.0), &generators);
        aims.retain_mut(|aim| {
            let path = paths.get(&feature.moved(aim.0));
            path.map(|path| *aim = aim.then(path.inverse())).is_some()
        });
        if aims.is_empty() {
            return false;
        }
        if paths.len() > 1 {
            // By Schreier's lemma, the ways out to a state and back from the next one generate the
            // members that keep the feature.
            let loops = paths.iter().flat_map(|(state, &out)| {
                let back = |step: Cube| paths[&state.moved(step.0)].inverse();
                generators.iter().map(move |&step| out.then(step).then(back(step)))
            });
            group = Subgroup::with_count(group.count() / paths.len() as u128, loops);
        }
    }
    true
}

/// Each state that the generators bring a feature to, with a product of them that does.
fn paths_from(start: Watched, generators: &[Cube]) -> BTreeMap<Watched, Cube> {
    let mut paths = BTreeMap::from([(start, Cube::SOLVED)]);
    let mut open = vec![(start, Cube::SOLVED)];
    while let Some((state, path)) = open.pop() {
        for &step in generators {
            let next = state.moved(step.0);
            paths.entry(next).or_insert_with(|| {
                open.push((next, path.then(step)));
                path.then(step)
            });
        }
    }
    paths
}

/// False only if none of the moves in `last` affects any goal. A solution must need its last moves,
/// so it could not end with one of them.
pub(super) fn may_end_with(
    last: MoveBits,
    cube: HeldCube,
    target: &Target,
    moves: MoveSet,
) -> bool {
    // With free layers or moving centres, whether a move affects a goal depends on the moves around
    // it, so this test does not apply.
    let is_plain =
        target.adjustments().len() == 1 && moves.iter().all(|step| step.as_turn().is_some());
    let changes_nothing = |step: Move| {
        let moved = HeldCube::new(Cube::SOLVED, cube.grip()).turn(step).at_home();
        is_plain && target.goals().iter().all(|goal| goal.is_met_by(moved))
    };
    !moves_in(last).all(changes_nothing)
}

/// Whether all solutions of one cube have lengths of the same parity. Each quarter turn changes the
/// parity of the corner permutation, so this holds in the quarter-turn metric if the goal allows
/// only even permutations.
pub(super) fn fixes_parity(goal: Goal, metric: Metric) -> bool {
    metric == Metric::QuarterTurn && !Subgroup::meeting(goal).generators().into_iter().any(is_odd)
}

/// Whether an even length, and whether an odd one, can take one of these cubes to a goal that
/// [`fixes_parity`].
pub(super) fn parities(cubes: impl Iterator<Item = Cube> + Clone) -> [bool; 2] {
    [false, true].map(|odd| cubes.clone().any(|cube| is_odd(cube) == odd))
}

fn is_odd(cube: Cube) -> bool {
    ArrayPermutation::new_unchecked(cube.0.corners.pieces()).parity() == crate::Parity::Odd
}
