//! A phase's coordinates together: its points, their neighbours and their keys.

use alloc::{vec, vec::Vec};
use core::array;

use super::{
    classes::classify,
    coordinates::{Coordinate, FIELD_BITS},
    followers::{FIELD, FollowerTable},
};
use crate::{
    constant::const_array,
    cube::{geometry::Turn, packed::Cubies, solve::bits::members},
};

/// A cube as one phase sees it: a leading coordinate and `N` followers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Point<const N: usize> {
    /// Relabelled as 16 times its symmetry class, plus a symmetry that takes it to the class's
    /// least value.
    leader: u16,
    followers: [u16; N],
}

/// A point transformed by a symmetry that makes its leader least, with the followers packed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Key {
    pub(super) class: u16,
    pub(super) followers: u32,
}

impl Key {
    pub(super) fn point<const N: usize>(self) -> Point<N> {
        let field = |at: usize| (self.followers >> (FIELD_BITS * at)) as u16 % FIELD as u16;
        Point { leader: 16 * self.class, followers: array::from_fn(field) }
    }
}

pub(super) struct Space<const TURNS: usize, const N: usize> {
    pub(super) turns: [Turn; TURNS],
    read_leader: fn(Cubies) -> u16,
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

    pub(super) fn point(&self, pieces: Cubies) -> Point<N> {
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

    /// The followers of one of a point's [`Self::neighbours`].
    #[inline(always)]
    pub(super) fn followers_after(&self, point: Point<N>, turn: usize) -> [u16; N] {
        array::from_fn(|at| self.followers[at].after_turns[usize::from(point.followers[at])][turn])
    }

    /// The key under the symmetry in the leader's label, which is one of [`Self::reductions`].
    #[inline(always)]
    pub(super) fn key(&self, point: Point<N>) -> Key {
        self.image(point, usize::from(point.leader % 16))
    }

    /// Points have the same least key exactly when they are symmetric.
    #[inline(always)]
    pub(super) fn least_key(&self, point: Point<N>) -> Key {
        let mut least = Key { class: point.leader / 16, followers: u32::MAX };
        for symmetry in self.reductions(point) {
            least.followers = least.followers.min(self.image(point, symmetry).followers);
        }
        least
    }

    /// The symmetries that make a point's leader least.
    #[inline(always)]
    pub(super) fn reductions(&self, point: Point<N>) -> impl Iterator<Item = usize> {
        members(self.reductions[usize::from(point.leader)].into())
    }

    /// The key under one of a point's [`Self::reductions`].
    #[inline(always)]
    pub(super) fn image(&self, point: Point<N>, symmetry: usize) -> Key {
        Key { class: point.leader / 16, followers: self.packed(point.followers, symmetry) }
    }

    /// The images of the followers, as a key holds them.
    #[inline(always)]
    pub(super) fn packed(&self, followers: [u16; N], symmetry: usize) -> u32 {
        (0..N).fold(0, |packed, at| packed ^ self.followers[at].share(followers[at], symmetry))
    }

    pub(super) fn outlines(&self) -> usize {
        self.classes() * self.followers[N - 1].after_turns.len()
    }

    /// The index of a point's *outline*: the leader's class and the last follower of its key.
    #[inline(always)]
    pub(super) fn outline(&self, point: Point<N>) -> usize {
        self.outline_under(point, usize::from(point.leader % 16))
    }

    /// The outline under one of a point's [`Self::reductions`].
    #[inline(always)]
    pub(super) fn outline_under(&self, point: Point<N>, symmetry: usize) -> usize {
        let last = &self.followers[N - 1];
        // The last follower has the top field of a key, and no other has a share in it.
        let value = last.share(point.followers[N - 1], symmetry) as usize >> (FIELD_BITS * (N - 1));
        usize::from(point.leader / 16) * last.after_turns.len() + value
    }
}
