//! A phase's pruning tables: for each small distance, a Bloom filter of the points within that
//! distance of the goal. A false positive wastes a little work, but never loses a solution.

use alloc::{vec, vec::Vec};

use super::{
    class_filter::ClassFilter,
    space::{Key, Point, Space},
};
use crate::cube::{
    geometry::{Move, Turn},
    packed::Cubies,
    solve::{bits::members, filter::Place},
};

/// A set of a phase's turns, by their positions in its list.
pub(super) type TurnSet = u32;

/// The set of all 18.
pub(super) const EVERY_TURN: TurnSet = (1 << Turn::ALL.len()) - 1;

/// The set of turns that pass `test`. `by_turn` has one item for each turn, in the list's order.
#[inline(always)]
pub(super) fn turns_where<T: Copy>(by_turn: &[T], test: impl Fn(T) -> bool) -> TurnSet {
    // The last turn goes in first, so that each bit is shifted to its turn's position.
    by_turn.iter().rev().fold(0, |set, &item| set << 1 | TurnSet::from(test(item)))
}

/// For each of the 18 turns, those of `turns` that may follow it.
pub(super) fn successors(turns: &[Turn]) -> [TurnSet; 18] {
    Turn::ALL.map(|last| turns_where(turns, |turn| Move::from(turn).may_follow(last.into())))
}

/// All that one phase looks up.
pub(super) struct Tables<const TURNS: usize, const N: usize> {
    pub(super) space: Space<TURNS, N>,
    pub(super) goal: Point<N>,
    /// Entry `d` holds the points within `d` turns of the goal.
    within: Vec<ClassFilter>,
    successors: [TurnSet; 18],
}

impl<const TURNS: usize, const N: usize> Tables<TURNS, N> {
    /// Builds the filters by breadth-first search, keeping one point of each symmetry class. A
    /// *ball* is all the points within some distance of the goal. The last ball is by far the
    /// largest, so it goes straight into its filter and is never stored as a list.
    pub(super) fn new(space: Space<TURNS, N>, radius: usize) -> Self {
        let goal = space.point(Cubies::HOME);
        let mut ball = vec![space.key(goal)];
        let mut at_goal = ClassFilter::new(&vec![0; space.classes()]);
        at_goal.extend(ball[0].class, [ball[0].followers].into_iter());
        let mut within = vec![at_goal];
        for distance in 1..=radius {
            within.push(filter_around(&space, &ball));
            if distance < radius {
                ball = grow(&space, &ball);
            }
        }
        Self { successors: successors(&space.turns), space, goal, within }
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
        turns: TurnSet,
        distance: usize,
    ) -> impl Iterator<Item = (Turn, Point<N>)> {
        let after = self.space.neighbours(point);
        members(self.admitted(turns, &after, distance))
            .map(move |turn| (self.space.turns[turn], after(turn)))
    }

    /// Those of `turns` for which the point `after` it may be within `distance` of the goal.
    #[inline(always)]
    pub(super) fn admitted(
        &self,
        turns: TurnSet,
        after: impl Fn(usize) -> Point<N>,
        distance: usize,
    ) -> TurnSet {
        let Some(filter) = self.within.get(distance) else { return turns };
        // The words are loaded in a tight loop of their own, so that the cache misses overlap.
        let mut places = [Place::default(); TURNS];
        for turn in members(turns) {
            places[turn] = filter.place(self.space.key(after(turn)));
        }
        turns & turns_where(&places, |place| filter.is_set(place))
    }
}

/// A point's neighbours, and then the point.
#[inline(always)]
fn around<const TURNS: usize, const N: usize>(
    space: &Space<TURNS, N>,
    centre: Key,
) -> impl Iterator<Item = Point<N>> {
    let (centre, after) = (centre.point(), space.neighbours(centre.point()));
    (0..TURNS + 1).map(move |turn| if turn < TURNS { after(turn) } else { centre })
}

/// The ball that is one turn wider, as the sorted least keys of its symmetry classes.
fn grow<const TURNS: usize, const N: usize>(space: &Space<TURNS, N>, ball: &[Key]) -> Vec<Key> {
    // Many short sorts are cheaper than one long one.
    let mut by_class = vec![Vec::new(); space.classes()];
    for &centre in ball {
        for point in around(space, centre) {
            let Key { class, followers } = space.least_key(point);
            by_class[usize::from(class)].push(followers);
        }
    }
    let mut wider = Vec::new();
    for (mut members, class) in by_class.into_iter().zip(0..) {
        members.sort_unstable();
        members.dedup();
        wider.extend(members.into_iter().map(|followers| Key { class, followers }));
    }
    wider.shrink_to_fit();
    wider
}

/// A function of its own, so that both phases share one compiled copy of the sort.
fn sort_by_class(batches: &mut [(u16, u8, u8, &[Key])]) {
    batches.sort_unstable_by_key(|&(class, ..)| class);
}

/// The filter of the ball that is one turn wider. The keys of one class share their leader, so a
/// turn takes them all into one class. Sorting the work by that class fills the filter one section
/// at a time, within the cache.
fn filter_around<const TURNS: usize, const N: usize>(
    space: &Space<TURNS, N>,
    ball: &[Key],
) -> ClassFilter {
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
    sort_by_class(&mut batches);
    let mut filter = ClassFilter::new(&insertions);
    for (class, turn, symmetry, centres) in batches {
        let (turn, symmetry) = (usize::from(turn), usize::from(symmetry));
        let points = centres.iter().map(|centre| centre.point());
        if turn < TURNS {
            let moved = points.map(|point| space.followers_after(point, turn));
            filter.extend(class, moved.map(|followers| space.packed(followers, symmetry)));
        } else {
            filter.extend(class, points.map(|point| space.image(point, symmetry).followers));
        }
    }
    filter
}
