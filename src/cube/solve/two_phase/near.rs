//! Bloom filters of the cubes, and of the corner states, that are a few turns from solved. They
//! prune where the first phase's filters cannot: a cube in the subgroup may be far from solved.

use core::array;

use super::{
    class_filter::filter_for,
    tables::{TurnSet, turns_where},
};
use crate::{
    Rotation,
    cube::{
        geometry::{Corner, Move, MoveSet, Turn},
        packed::Cubies,
        solve::{
            filter::{Filter, mix},
            near::{cube_hash, cubes_within, sequence_counts},
            rules::Rules,
        },
        state::Metric,
    },
};

pub(super) const RADIUS: usize = 5;
const CORNER_RADIUS: usize = 7;

/// U, R and F, the first nine turns, leave this corner where it is.
const ANCHOR: usize = Corner::DBL.index();

pub(super) struct Near {
    /// Entry `d` holds the cubes within `d` turns.
    cubes: [Filter; RADIUS + 1],
    /// For each distance above `RADIUS`, the corner states within that distance of solved as a
    /// 2×2×2 cube. A 2×2×2 has no centres, so a state is recoloured to put `ANCHOR` at home before
    /// lookup.
    corners: [Filter; CORNER_RADIUS - RADIUS],
    /// The recolouring that puts `ANCHOR` at home, indexed by the piece and twist in its slot.
    recolourings: [Cubies; 64],
}

impl Near {
    pub(super) fn new() -> Self {
        let mut recolourings = [Cubies::HOME; 64];
        for pieces in Rotation::ALL.map(Cubies::of_rotation) {
            recolourings[usize::from(pieces.corners.code(ANCHOR))] = pieces.inverse();
        }
        Self {
            cubes: array::from_fn(|distance| ball(&Turn::ALL, distance, cube_hash)),
            corners: array::from_fn(|at| ball(&Turn::ALL[..9], RADIUS + 1 + at, corner_hash)),
            recolourings,
        }
    }

    /// The turns after which the cube may be within `distance` of solved, or `None` if there is no
    /// filter for that distance.
    pub(super) fn promising(&self, pieces: Cubies, distance: usize) -> Option<TurnSet> {
        if let Some(filter) = self.cubes.get(distance) {
            return Some(admitted(filter, |turn| cube_hash(pieces.turn(turn))));
        }
        Some(admitted(self.corners.get(distance - self.cubes.len())?, |turn| {
            let turned = pieces.turn(turn);
            corner_hash(self.recolourings[usize::from(turned.corners.code(ANCHOR))].then(turned))
        }))
    }
}

#[inline(always)]
fn admitted(filter: &Filter, hash_after: impl Fn(Turn) -> u64) -> TurnSet {
    // All addresses are computed before any word is read, so that the cache misses overlap.
    let places = Turn::ALL.map(|turn| filter.size.place(hash_after(turn)));
    turns_where(&places, |place| place.is_set(filter.words()))
}

/// The filter of all that is within `radius` of solved by these turns.
fn ball(turns: &[Turn], radius: usize, hash: impl Fn(Cubies) -> u64) -> Filter {
    let moves = MoveSet::new(turns.iter().copied().map(Move::from)).expect("none is a rotation");
    let (rules, radius) = (Rules::in_space(moves, Metric::HalfTurn), radius as u8);
    let count: u64 = sequence_counts(&rules, rules.all(), radius).iter().sum();
    let mut filter = filter_for(count as u32);
    filter.extend(cubes_within(&rules, radius).map(hash));
    filter
}

#[inline(always)]
const fn corner_hash(pieces: Cubies) -> u64 {
    mix(mix(pieces.corners.0))
}

#[test]
fn filters_admit_every_step_back_along_a_walk_and_few_others() {
    use rand::{SeedableRng, rngs::StdRng, seq::IndexedRandom};

    let (near, mut random) = (Near::new(), StdRng::seed_from_u64(1));
    let mut admitted_from_afar = [0; CORNER_RADIUS + 1];
    for _ in 0..2000 {
        let mut pieces = Cubies::HOME;
        for (distance, &turn) in Turn::ALL.choose_iter(&mut random).unwrap().take(40).enumerate() {
            pieces = pieces.turn(turn);
            let back = turns_where(&Turn::ALL, |back| back == turn.inverse());
            assert!(near.promising(pieces, distance).is_none_or(|turns| turns & back == back));
        }
        for (distance, admitted) in admitted_from_afar.iter_mut().enumerate() {
            *admitted += near.promising(pieces, distance).unwrap().count_ones();
        }
    }
    assert!(admitted_from_afar.iter().all(|&turns| turns < 2 * 2000), "{admitted_from_afar:?}");
}
