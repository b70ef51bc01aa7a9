//! The exact distance of each outline from the goal's, which is a floor under that of its points.

use alloc::{collections::VecDeque, vec, vec::Vec};

use super::{
    space::{Point, Space},
    tables::TurnSet,
};

const UNSEEN: u8 = u8::MAX;

/// Prunes less than a filter, but stays in the cache and reaches every distance.
pub(super) struct Floors(Vec<u8>);

impl Floors {
    pub(super) fn new<const TURNS: usize, const N: usize>(
        space: &Space<TURNS, N>,
        goal: Point<N>,
    ) -> Self {
        let mut floors = vec![UNSEEN; space.outlines()];
        floors[space.outline(goal)] = 0;
        let mut queue = VecDeque::from([(goal, 0)]);
        while let Some((point, distance)) = queue.pop_front() {
            for next in (0..TURNS).map(space.neighbours(point)) {
                if floors[space.outline(next)] == UNSEEN {
                    for symmetry in space.reductions(next) {
                        floors[space.outline_under(next, symmetry)] = distance + 1;
                    }
                    queue.push_back((next, distance + 1));
                }
            }
        }
        Self(floors)
    }

    /// The turns after which the goal may be within `distance`.
    #[inline(always)]
    pub(super) fn promising<const TURNS: usize, const N: usize>(
        &self,
        space: &Space<TURNS, N>,
        point: Point<N>,
        distance: usize,
    ) -> TurnSet {
        let floor = |next| usize::from(self.0[space.outline(next)]);
        let neighbours = (0..TURNS).map(space.neighbours(point));
        neighbours.rev().fold(0, |set, next| set << 1 | TurnSet::from(floor(next) <= distance))
    }
}
