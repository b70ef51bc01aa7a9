//! The children of several nodes, which are worked on together.
//!
//! What is known of them is kept in columns, with an item for each child. The columns are filled one
//! after another, by short loops whose iterations do not wait for each other. So the processor
//! overlaps their cache misses.

use alloc::boxed::Box;
use alloc::vec;

use super::keys::{Keys, Label};
use super::node::{Join, Parent, PhaseNode};
use super::rig::{Cost, Rig};
use super::run::RunId;
use crate::cube::packed::spread::best::with_shuffler;
use crate::cube::packed::spread::{Shuffler, Spread};

/// A batch takes no more parents once it has this many children.
pub(super) const FULL_BATCH: usize = 256;
const CAPACITY: usize = FULL_BATCH + RunId::COUNT;

pub(super) type Column<T> = Box<[T; CAPACITY]>;

pub(super) fn column<T: Clone + Default>() -> Column<T> {
    vec![T::default(); CAPACITY].try_into().ok().expect("it has that length")
}

/// Some of a batch's children.
pub(super) struct Selection {
    indices: [u16; CAPACITY],
    len: usize,
}

impl Selection {
    /// Those whose items in a column pass a test. It does not branch on the result, which the processor
    /// could not predict.
    #[inline(always)]
    pub(super) fn of<T>(items: &[T], test: impl Fn(&T) -> bool) -> Self {
        let mut indices = [0; _];
        let mut len = 0;
        for (item, index) in items.iter().zip(0..) {
            indices[len] = index;
            len += usize::from(test(item));
        }
        Self { indices, len }
    }

    #[inline(always)]
    pub(super) fn indices(&self) -> impl Iterator<Item = usize> {
        self.indices[..self.len].iter().map(|&index| index.into())
    }
}

/// How a child was made.
#[derive(Clone, Copy, Default)]
pub(super) struct ChildInfo {
    /// The index of its parent.
    parent: u8,
    pub(super) run: RunId,
    /// The phases' latest run, which decides what may come next. It is `NONE` before their first.
    pub(super) last: RunId,
    /// What its phase may still cost.
    pub(super) left: Cost,
}

pub(super) struct Batch {
    len: usize,
    parents_taken: usize,
    cubes: Column<Spread>,
    labels: Column<Label>,
    infos: Column<ChildInfo>,
}

impl Batch {
    pub(super) fn new() -> Self {
        Self { len: 0, parents_taken: 0, cubes: column(), labels: column(), infos: column() }
    }

    /// Replaces its children by those of the first parents, until it is full.
    pub(super) fn expand(&mut self, rig: &Rig, keys: &Keys, parents: &[Parent]) {
        with_shuffler!(shuffler => self.expand_with(shuffler, rig, parents));
        keys.label(&self.cubes[..self.len], &mut *self.labels);
    }

    #[inline(always)]
    fn expand_with(&mut self, shuffler: impl Shuffler, rig: &Rig, parents: &[Parent]) {
        let cubes = &mut *self.cubes;
        let infos = &mut *self.infos;
        let mut len = 0;
        let mut taken = 0;
        for (&Parent { node, runs, join }, parent) in parents.iter().zip(0..=u8::MAX) {
            for run in runs {
                let info = &rig[run];
                let last;
                if join == Join::After {
                    cubes[len] = shuffler.then(&node.cube, &info.pieces);
                    last = if run == RunId::NONE { node.trail.last() } else { run };
                } else {
                    cubes[len] = shuffler.then(&info.pieces, &node.cube);
                    last = RunId::NONE;
                }
                infos[len] = ChildInfo { parent, run, last, left: node.trail.left() - info.cost };
                len += 1;
            }
            taken += 1;
            if len >= FULL_BATCH {
                break;
            }
        }
        self.len = len;
        self.parents_taken = taken;
    }

    /// Adds a child of another batch, under a new label.
    pub(super) fn push_copy(&mut self, other: &Self, child: usize, label: Label) {
        let len = self.len;
        self.cubes[len] = other.cubes[child];
        self.labels[len] = label;
        self.infos[len] = other.infos[child];
        self.len = len + 1;
    }

    pub(super) const fn clear(&mut self) {
        self.len = 0;
    }

    pub(super) const fn len(&self) -> usize {
        self.len
    }

    pub(super) const fn is_full(&self) -> bool {
        self.len >= FULL_BATCH
    }

    pub(super) const fn parents_taken(&self) -> usize {
        self.parents_taken
    }

    pub(super) fn cubes(&self) -> &[Spread] {
        &self.cubes[..self.len]
    }

    pub(super) fn labels(&self) -> &[Label] {
        &self.labels[..self.len]
    }

    pub(super) fn infos(&self) -> &[ChildInfo] {
        &self.infos[..self.len]
    }

    /// One child as a node. `parents` are those that were expanded.
    #[inline(always)]
    pub(super) fn node(&self, rig: &Rig, parents: &[Parent], child: usize) -> PhaseNode {
        let ChildInfo { parent, run, .. } = self.infos[child];
        parents[usize::from(parent)].child(rig, run, self.cubes[child])
    }
}
