//! What turns and symmetries do to a phase's coordinates, as tables.

use alloc::{boxed::Box, vec, vec::Vec};
use core::array;

use super::coordinates::{Coordinate, FIELD_BITS, Follower};
use crate::constant::const_array;
use crate::cube::{Face, Turn, arrangement::Arrangement, symmetry::Symmetry};

/// The most values that a follower has.
const FIELD: usize = 1 << FIELD_BITS;

/// A cube as one phase sees it: a leading coordinate and `N` followers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Point<const N: usize> {
    /// Relabelled as 16 times its symmetry class, plus a symmetry that takes it to the class's
    /// least value.
    leader: u16,
    followers: [u16; N],
}

/// A point that has been taken by a symmetry to where its leader is least.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Key {
    pub(super) class: u16,
    pub(super) followers: u32,
}

impl Key {
    /// Sorts by class first.
    pub(super) fn order(&self) -> u64 {
        u64::from(self.class) << u32::BITS | u64::from(self.followers)
    }

    pub(super) fn point<const N: usize>(self) -> Point<N> {
        let field = |at: usize| (self.followers >> (FIELD_BITS * at)) as u16 % FIELD as u16;
        Point { leader: 16 * self.class, followers: array::from_fn(field) }
    }
}

/// The 16 symmetries that keep the U–D axis, and so the goals and the turns of both phases.
pub(super) fn upright_symmetries() -> [Symmetry; 16] {
    let is_upright =
        |symmetry: &Symmetry| Face::U.before(symmetry.rotation).axis() == Face::U.axis();
    let mut upright = Symmetry::all().filter(is_upright);
    array::from_fn(|_| upright.next().expect("a third of the 48"))
}

/// The positions of the set bits, lowest first.
#[inline(always)]
pub(super) fn members(mut set: u32) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}

pub(super) struct FollowerTable<const TURNS: usize> {
    read: fn(Arrangement) -> u16,
    after_turns: Vec<[u16; TURNS]>,
    /// By symmetry and then by value. Fixed sizes spare the bounds checks.
    shares: Box<[[u32; FIELD]; 16]>,
}

impl<const TURNS: usize> FollowerTable<TURNS> {
    pub(super) fn new<C: Follower>(turns: [Turn; TURNS]) -> Self {
        let examples: Vec<Arrangement> = (0..C::COUNT as u16).map(C::example).collect();
        let mut shares = vec![[0; FIELD]; 16];
        for (shares, symmetry) in shares.iter_mut().zip(upright_symmetries()) {
            for (share, &pieces) in shares.iter_mut().zip(&examples) {
                *share = C::share(symmetry.of_pieces(pieces), symmetry);
            }
        }
        Self {
            read: C::read,
            after_turns: examples
                .iter()
                .map(|pieces| turns.map(|turn| C::read(pieces.turn(turn))))
                .collect(),
            shares: shares.try_into().expect("one row a symmetry"),
        }
    }

    #[inline(always)]
    fn share(&self, value: u16, symmetry: usize) -> u32 {
        self.shares[symmetry % 16][usize::from(value) % FIELD]
    }
}

pub(super) struct Space<const TURNS: usize, const N: usize> {
    pub(super) turns: [Turn; TURNS],
    read_leader: fn(Arrangement) -> u16,
    /// The label of each value of the leader.
    labels: Vec<u16>,
    /// By label: every symmetry that takes it to its class's least value. Nearly always just one.
    reductions: Vec<u16>,
    /// By label.
    after_turns: Vec<[u16; TURNS]>,
    followers: [FollowerTable<TURNS>; N],
}

impl<const TURNS: usize, const N: usize> Space<TURNS, N> {
    pub(super) fn new<Leader: Coordinate>(
        turns: [Turn; TURNS],
        followers: [FollowerTable<TURNS>; N],
    ) -> Self {
        let (labels, reductions) = classify::<Leader>();
        let mut after_turns = vec![[0; TURNS]; reductions.len()];
        for (&label, value) in labels.iter().zip(0..) {
            let pieces = Leader::example(value);
            for (after, turn) in after_turns[usize::from(label)].iter_mut().zip(turns) {
                *after = labels[usize::from(Leader::read(pieces.turn(turn)))];
            }
        }
        Self { turns, read_leader: Leader::read, labels, reductions, after_turns, followers }
    }

    pub(super) fn classes(&self) -> usize {
        self.reductions.len() / 16
    }

    pub(super) fn point(&self, pieces: Arrangement) -> Point<N> {
        Point {
            leader: self.labels[usize::from((self.read_leader)(pieces))],
            followers: array::from_fn(|at| (self.followers[at].read)(pieces)),
        }
    }

    /// The point after each of `turns`, by its position there.
    #[inline(always)]
    pub(super) fn neighbours(&self, point: Point<N>) -> impl Fn(usize) -> Point<N> {
        let leaders = &self.after_turns[usize::from(point.leader)];
        let rows = const_array!([leaders; N], |at| &self.followers[at].after_turns
            [usize::from(point.followers[at])]);
        move |turn| Point {
            leader: leaders[turn],
            followers: const_array!([0; N], |at| rows[at][turn]),
        }
    }

    /// One of [`Self::keys`].
    #[inline(always)]
    pub(super) fn key(&self, point: Point<N>) -> Key {
        self.image(point, usize::from(point.leader % 16))
    }

    /// Points have the same keys exactly when they are symmetric.
    #[inline(always)]
    pub(super) fn keys(&self, point: Point<N>) -> impl Iterator<Item = Key> {
        self.reductions(point).map(move |symmetry| self.image(point, symmetry))
    }

    /// The symmetries that make a point's leader least.
    #[inline(always)]
    pub(super) fn reductions(&self, point: Point<N>) -> impl Iterator<Item = usize> {
        members(self.reductions[usize::from(point.leader)].into())
    }

    /// The key under one of a point's [`Self::reductions`].
    #[inline(always)]
    pub(super) fn image(&self, point: Point<N>, symmetry: usize) -> Key {
        let share = |at: usize| self.followers[at].share(point.followers[at], symmetry);
        Key { class: point.leader / 16, followers: (0..N).fold(0, |packed, at| packed ^ share(at)) }
    }

    pub(super) fn outlines(&self) -> usize {
        self.classes() * self.followers[N - 1].after_turns.len()
    }

    /// Numbers what a point's key says of its leader and its last follower alone.
    #[inline(always)]
    pub(super) fn outline(&self, point: Point<N>) -> usize {
        self.outline_under(point, usize::from(point.leader % 16))
    }

    /// The outline under one of a point's [`Self::reductions`].
    #[inline(always)]
    pub(super) fn outline_under(&self, point: Point<N>, symmetry: usize) -> usize {
        let last = &self.followers[N - 1];
        let value = last.share(point.followers[N - 1], symmetry) as usize >> (FIELD_BITS * (N - 1));
        usize::from(point.leader / 16) * last.after_turns.len() + value
    }
}

/// The `labels` and `reductions` of a leader. Values are met in order, so the first of each class
/// is its least.
fn classify<C: Coordinate>() -> (Vec<u16>, Vec<u16>) {
    let symmetries = upright_symmetries();
    let inverses = symmetries.map(|symmetry| {
        let undoes = |other: &Symmetry| {
            Turn::ALL.into_iter().all(|turn| other.of_turn(symmetry.of_turn(turn)) == turn)
        };
        symmetries.into_iter().find(undoes).expect("they form a group")
    });
    let (mut labels, mut reductions) = (vec![None; C::COUNT], Vec::new());
    for least in 0..C::COUNT {
        if labels[least].is_none() {
            let (pieces, first_label) = (C::example(least as u16), reductions.len());
            reductions.extend([0; 16]);
            for (symmetry, inverse) in inverses.into_iter().enumerate() {
                let value = C::read(inverse.of_pieces(pieces));
                let label =
                    *labels[usize::from(value)].get_or_insert((first_label + symmetry) as u16);
                reductions[usize::from(label)] |= 1 << symmetry;
            }
        }
    }
    (labels.into_iter().flatten().collect(), reductions)
}
