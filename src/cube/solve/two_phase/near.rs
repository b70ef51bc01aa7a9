//! Bloom filters of the cubes, and of the corner states, that are a few turns from solved. They
//! prune where the first phase's filters cannot: a cube in the subgroup may be far from solved.

use alloc::vec;
use core::array;

use super::{
    class_filter::{filter_for, filter_size},
    tables::{TurnSet, successors, turns_where},
};
use crate::{
    Rotation,
    cube::{
        geometry::{Corner, Turn},
        packed::Cubies,
        solve::{
            bits::members,
            filter::{Filter, mix},
            near::cube_hash,
        },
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
    let places = Turn::ALL.map(|turn| filter_size(filter.size.words).place(hash_after(turn)));
    turns_where(&places, |place| place.is_set(filter.words()))
}

/// The filter of all that is within `radius` of solved by these turns.
fn ball(turns: &[Turn], radius: usize, hash: impl Fn(Cubies) -> u64) -> Filter {
    let successors = successors(turns);
    // Each entry is what a sequence reaches, and the turns that may extend it.
    let mut inner = vec![(Cubies::HOME, turns_where(turns, |_| true))];
    let mut outermost = 0..radius.min(1);
    for _ in 1..radius {
        for at in outermost.clone() {
            let (pieces, next) = inner[at];
            inner.extend(members(next).map(|turn| (pieces.turn(turns[turn]), successors[turn])));
        }
        outermost = outermost.end..inner.len();
    }
    // The longest sequences are by far the most, so they go straight into the filter.
    let longest: u32 = inner[outermost.clone()].iter().map(|(_, next)| next.count_ones()).sum();
    let mut filter = filter_for(inner.len() as u32 + longest);
    let (size, words) = (filter_size(filter.size.words), filter.words_mut());
    for &(pieces, _) in &inner {
        size.place(hash(pieces)).set(words);
    }
    for &(pieces, next) in &inner[outermost] {
        members(next).for_each(|turn| size.place(hash(pieces.turn(turns[turn]))).set(words));
    }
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
