//! Filters of the whole cubes that are a few turns from solved. They prune where the first phase's
//! cannot: a cube may be in that phase's goal along all three axes, and still be far from solved.

use core::array;

use super::{
    filter::{Filter, SCRAMBLER},
    space::Key,
    tables::{EVERY_TURN, TurnSet, successors, turns_where},
};
use crate::cube::{geometry::Turn, solve::members, state::Cube};

pub(super) const RADIUS: usize = 5;

/// Entry `d` holds the cubes within `d` turns.
pub(super) struct NearCubes([Filter; RADIUS + 1]);

impl NearCubes {
    pub(super) fn new() -> Self {
        let successors = successors(&Turn::ALL);
        Self(array::from_fn(|distance| {
            // A little more than there are: 1, 19, 262, 3,502, 46,741 and 621,649.
            let mut filter = Filter::new(&[2 * 13u32.pow(distance as u32)]);
            filter.extend([key(Cube::SOLVED)].into_iter());
            if distance > 0 {
                fill(&mut filter, &successors, Cube::SOLVED, EVERY_TURN, distance);
            }
            filter
        }))
    }

    /// The turns after which the cube may be within `distance`, which is at most [`RADIUS`].
    pub(super) fn promising(&self, cube: Cube, distance: usize) -> TurnSet {
        let filter = &self.0[distance];
        turns_where(&Turn::ALL, |turn| filter.is_set(filter.place(key(cube.turn(turn)))))
    }
}

/// Adds all that is from one to `left` turns beyond `cube`.
fn fill(filter: &mut Filter, successors: &[TurnSet; 18], cube: Cube, turns: TurnSet, left: usize) {
    let after = |turn: usize| cube.turn(Turn::ALL[turn]);
    filter.extend(members(turns).map(after).map(key));
    if left > 1 {
        for turn in members(turns) {
            fill(filter, successors, after(turn), successors[turn], left - 1);
        }
    }
}

#[inline(always)]
fn key(Cube(pieces): Cube) -> Key {
    // A product's high half depends on every bit of the word, so each word passes through one.
    let mix = |word: u64| word.wrapping_mul(SCRAMBLER).rotate_left(32);
    Key { class: 0, followers: mix(mix(pieces.corners.0) ^ pieces.edges.0) as u32 }
}
