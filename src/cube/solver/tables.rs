//! The pruning tables: for each small distance, a Bloom filter of every point that near the goal.

use alloc::{vec, vec::Vec};

use super::space::{GOAL, Key, Point, Space, members, point_of_key};
use crate::cube::Turn;

/// A set that may claim a key that it was not given, about once in a hundred, but never denies
/// one that it was. A false claim costs the search a step and never an answer.
struct Filter(Vec<u64>);

impl Filter {
    /// A word holds about this many insertions, of which many are repeats.
    const INSERTIONS_PER_WORD: usize = 6;

    fn new(insertions: usize) -> Self {
        Self(vec![0; insertions / Self::INSERTIONS_PER_WORD + 64])
    }

    /// A key's four bits share one word, so that a lookup misses the cache once at most.
    #[inline(always)]
    fn locate(&self, key: Key) -> (usize, u64) {
        let mixed = key.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let hash = (mixed ^ mixed >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93);
        let word = ((hash >> 32) * self.0.len() as u64) >> 32;
        (
            word as usize,
            [8, 14, 20, 26].into_iter().fold(0, |bits, shift| bits | 1 << (hash >> shift & 63)),
        )
    }

    #[inline(always)]
    fn insert(&mut self, key: Key) {
        let (word, bits) = self.locate(key);
        self.0[word] |= bits;
    }

    #[inline(always)]
    fn may_contain(&self, key: Key) -> bool {
        let (word, bits) = self.locate(key);
        self.0[word] & bits == bits
    }
}

/// A set of a phase's turns, by their positions in its list.
pub(super) type TurnSet = u32;

/// All that one phase looks up.
pub(super) struct Tables<const TURNS: usize> {
    pub(super) space: Space<TURNS>,
    /// Entry `d` holds the points within `d` turns of the goal.
    within: Vec<Filter>,
    /// For each face, the turns that may follow a turn of it: none of the same face, and of two
    /// opposite faces, which commute, only one order.
    successors: [TurnSet; 6],
}

impl<const TURNS: usize> Tables<TURNS> {
    pub(super) const ALL_TURNS: TurnSet = (1 << TURNS) - 1;

    /// Searches breadth first, one point to a symmetry class. The outermost ball, by far the
    /// largest, goes straight into its filter and is never listed.
    pub(super) fn new(space: Space<TURNS>, radius: usize) -> Self {
        let mut ball = vec![space.key(GOAL)];
        let mut within = vec![Filter::new(1)];
        within[0].insert(ball[0]);
        for distance in 1..=radius {
            let mut filter = Filter::new(ball.len() * TURNS);
            let mut next_ball =
                Vec::with_capacity(if distance < radius { ball.len() * (TURNS + 1) } else { 0 });
            for centre in ball.into_iter().map(point_of_key) {
                for point in (0..TURNS).map(space.neighbours(centre)).chain([centre]) {
                    let least = space.keys(point).inspect(|&key| filter.insert(key)).min();
                    if distance < radius {
                        next_ball.extend(least);
                    }
                }
            }
            next_ball.sort_unstable();
            next_ball.dedup();
            next_ball.shrink_to_fit();
            ball = next_ball;
            within.push(filter);
        }
        let successors = crate::cube::Face::ALL.map(|last| {
            turns_where(&space, |turn| turn.face().axis() != last.axis() || turn.face() > last)
        });
        Self { space, within, successors }
    }

    pub(super) fn radius(&self) -> usize {
        self.within.len() - 1
    }

    pub(super) fn successors(&self, last: Turn) -> TurnSet {
        self.successors[last.face().index()]
    }

    /// False only if the goal is surely more than `distance` turns away.
    pub(super) fn may_be_within(&self, point: Point, distance: usize) -> bool {
        self.within.get(distance).is_none_or(|filter| filter.may_contain(self.space.key(point)))
    }

    /// Those of `turns` after which the goal may be within `distance`, with where they lead. All
    /// are looked up before any is branched on, so that their cache misses overlap.
    #[inline(always)]
    pub(super) fn promising(
        &self,
        point: Point,
        turns: TurnSet,
        distance: usize,
    ) -> impl Iterator<Item = (Turn, Point)> {
        let after = self.space.neighbours(point);
        let kept = self.within.get(distance).map_or(turns, |filter| {
            members(turns).fold(0, |kept, turn| {
                kept | TurnSet::from(filter.may_contain(self.space.key(after(turn)))) << turn
            })
        });
        members(kept).map(move |turn| (self.space.turns[turn], after(turn)))
    }
}

pub(super) fn turns_where<const TURNS: usize>(
    space: &Space<TURNS>,
    test: impl Fn(Turn) -> bool,
) -> TurnSet {
    space.turns.into_iter().rev().fold(0, |set, turn| set << 1 | TurnSet::from(test(turn)))
}
