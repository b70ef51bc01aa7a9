//! The pruning tables: for each small distance, a filter of every point that near the goal. A
//! false claim by a filter costs the search a step, and never an answer.

use alloc::{vec, vec::Vec};

use super::{
    filter::{Filter, Place},
    space::{Key, Point, Space},
};
use crate::cube::{
    geometry::{Move, Turn},
    packed::Arrangement,
    solve::members,
};

/// A set of a phase's turns, by their positions in its list.
pub(super) type TurnSet = u32;

/// The turns that pass a test, given each turn, or something about each, in the list's order.
#[inline(always)]
pub(super) fn turns_where<T: Copy>(by_turn: &[T], test: impl Fn(T) -> bool) -> TurnSet {
    by_turn.iter().rev().fold(0, |set, &item| set << 1 | TurnSet::from(test(item)))
}

/// All that one phase looks up.
pub(super) struct Tables<const TURNS: usize, const N: usize> {
    pub(super) space: Space<TURNS, N>,
    pub(super) goal: Point<N>,
    /// Entry `d` holds the points within `d` turns of the goal.
    within: Vec<Filter>,
    /// For each of the 18 turns, those that may follow it.
    successors: [TurnSet; 18],
}

impl<const TURNS: usize, const N: usize> Tables<TURNS, N> {
    /// Searches breadth first, one point to a symmetry class. The outermost ball, by far the
    /// largest, goes straight into its filter and is never listed.
    pub(super) fn new(space: Space<TURNS, N>, radius: usize) -> Self {
        let goal = space.point(Arrangement::HOME);
        let mut ball = vec![space.key(goal)];
        let mut at_goal = Filter::new(&vec![0; space.classes()]);
        at_goal.extend(ball.iter().copied());
        let mut within = vec![at_goal];
        for distance in 1..=radius {
            within.push(filter_around(&space, &ball));
            if distance < radius {
                ball = grow(&space, &ball);
            }
        }
        let successors = Turn::ALL
            .map(|last| turns_where(&space.turns, |turn| Move::from(turn).may_follow(last.into())));
        Self { space, goal, within, successors }
    }

    pub(super) fn successors(&self, last: Turn) -> TurnSet {
        self.successors[last.index()]
    }

    /// False only if the goal is surely more than `distance` turns away.
    pub(super) fn may_be_within(&self, point: Point<N>, distance: usize) -> bool {
        self.within
            .get(distance)
            .is_none_or(|filter| filter.is_set(filter.place(self.space.key(point))))
    }

    /// Those of `turns` after which the goal may be within `distance`, with where they lead.
    #[inline(always)]
    pub(super) fn promising(
        &self,
        point: Point<N>,
        mut turns: TurnSet,
        distance: usize,
    ) -> impl Iterator<Item = (Turn, Point<N>)> {
        let after = self.space.neighbours(point);
        if let Some(filter) = self.within.get(distance) {
            // The words are loaded in a tight loop of their own, so that the cache misses overlap.
            let mut places = [Place::default(); TURNS];
            for turn in members(turns) {
                places[turn] = filter.place(self.space.key(after(turn)));
            }
            turns &= turns_where(&places, |place| filter.is_set(place));
        }
        members(turns).map(move |turn| (self.space.turns[turn], after(turn)))
    }
}

/// A point's neighbours, and then the point.
#[inline(always)]
fn around<const TURNS: usize, const N: usize>(
    space: &Space<TURNS, N>,
    centre: Key,
) -> impl Iterator<Item = Point<N>> {
    (0..TURNS).map(space.neighbours(centre.point())).chain([centre.point()])
}

/// The sorted ball that is one turn wider, by the least key of each symmetry class.
fn grow<const TURNS: usize, const N: usize>(space: &Space<TURNS, N>, ball: &[Key]) -> Vec<Key> {
    let mut wider = Vec::with_capacity(ball.len() * (TURNS + 1));
    for &centre in ball {
        around(space, centre)
            .for_each(|point| wider.extend(space.keys(point).min_by_key(Key::order)));
    }
    wider.sort_unstable_by_key(Key::order);
    wider.dedup();
    wider.shrink_to_fit();
    wider
}

/// The filter of the ball that is one turn wider. A turn takes all the points of one class into
/// one class, so the work can be ordered to fill the filter run by run, within the cache.
fn filter_around<const TURNS: usize, const N: usize>(
    space: &Space<TURNS, N>,
    ball: &[Key],
) -> Filter {
    let mut insertions = vec![0; space.classes()];
    let mut batches = Vec::new();
    for centres in ball.chunk_by(|a, b| a.class == b.class) {
        for (turn, point) in around(space, centres[0]).enumerate() {
            let class = usize::from(space.key(point).class);
            for symmetry in space.reductions(point) {
                insertions[class] += centres.len() as u32;
                batches.push((class as u16, turn as u8, symmetry as u8, centres));
            }
        }
    }
    batches.sort_unstable_by_key(|&(class, ..)| class);
    let mut filter = Filter::new(&insertions);
    for (_, turn, symmetry, centres) in batches {
        let (turn, points) = (usize::from(turn), centres.iter().map(|centre| centre.point()));
        let moved = |point| if turn < TURNS { space.neighbours(point)(turn) } else { point };
        filter.extend(points.map(|point| space.image(moved(point), symmetry.into())));
    }
    filter
}
