//! A pattern database over *outlines*. A point's outline is its leader's class and its last
//! follower. The outline's exact distance from the goal is a lower bound for the point's.

use alloc::{collections::VecDeque, vec, vec::Vec};
use core::array;

use super::{
    space::{Point, Space},
    tables::{TurnSet, turns_where},
};

const UNSEEN: u8 = u8::MAX;

/// It prunes less than a Bloom filter, but fits in the cache and covers every distance.
pub(super) struct PatternDatabase(Vec<u8>);

impl PatternDatabase {
    pub(super) fn new<const TURNS: usize, const N: usize>(
        space: &Space<TURNS, N>,
        goal: Point<N>,
    ) -> Self {
        let mut distances = vec![UNSEEN; space.outlines()];
        distances[space.outline(goal)] = 0;
        let mut queue = VecDeque::from([(goal, 0)]);
        while let Some((point, distance)) = queue.pop_front() {
            for next in (0..TURNS).map(space.neighbours(point)) {
                if distances[space.outline(next)] == UNSEEN {
                    for symmetry in space.reductions(next) {
                        distances[space.outline_under(next, symmetry)] = distance + 1;
                    }
                    queue.push_back((next, distance + 1));
                }
            }
        }
        Self(distances)
    }

    /// The turns after which the goal may be within `distance`.
    #[inline(always)]
    pub(super) fn promising<const TURNS: usize, const N: usize>(
        &self,
        space: &Space<TURNS, N>,
        point: Point<N>,
        distance: usize,
    ) -> TurnSet {
        let after = space.neighbours(point);
        let turns: [usize; TURNS] = array::from_fn(|turn| turn);
        turns_where(&turns, |turn| usize::from(self.0[space.outline(after(turn))]) <= distance)
    }
}
