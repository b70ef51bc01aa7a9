//! The children of several fans, which are worked on together.
//!
//! What is known of them is kept in columns, with an item for each child. The columns are filled one
//! after another, by short loops whose turns do not wait for each other. So the processor overlaps
//! their cache misses.

use alloc::boxed::Box;
use alloc::vec;

use super::node::{Fan, Node, Side};
use super::rig::{Cost, Rig};
use super::run::Run;
use crate::cube::packed::spread::best::with_shuffler;
use crate::cube::packed::spread::{Shuffler, Spread};
use crate::cube::solve::members;

/// A batch takes no more fans once it has this many children.
pub(super) const FULL: usize = 256;
const CAPACITY: usize = FULL + Run::COUNT;

pub(super) type Column<T> = Box<[T; CAPACITY]>;

pub(super) fn column<T: Clone + Default>() -> Column<T> {
    vec![T::default(); CAPACITY].try_into().ok().expect("it has that length")
}

/// The positions of the items that pass a test. The test takes no branch, so only those items cost one.
#[inline(always)]
pub(super) fn positions_where<T>(
    items: &[T],
    test: impl Fn(&T) -> bool,
) -> impl Iterator<Item = usize> {
    items.chunks(32).enumerate().flat_map(move |(chunk, items)| {
        let passed = items.iter().rev().fold(0, |set, item| set << 1 | u32::from(test(item)));
        members(passed).map(move |at| 32 * chunk + at)
    })
}

/// Where a child comes from.
#[derive(Clone, Copy, Default)]
pub(super) struct Origin {
    /// The position of its fan.
    fan: u8,
    pub(super) run: Run,
    /// The run that its next must follow.
    pub(super) last: Run,
    /// What its phase may still cost.
    pub(super) left: Cost,
}

pub(super) struct Batch {
    len: usize,
    fans_taken: usize,
    cubes: Column<Spread>,
    origins: Column<Origin>,
}

impl Batch {
    pub(super) fn new() -> Self {
        Self { len: 0, fans_taken: 0, cubes: column(), origins: column() }
    }

    /// Replaces its children by those of the first fans, until it is full.
    pub(super) fn expand(&mut self, rig: &Rig, fans: &[Fan]) {
        with_shuffler!(shuffler => self.expand_with(shuffler, rig, fans));
    }

    #[inline(always)]
    fn expand_with(&mut self, shuffler: impl Shuffler, rig: &Rig, fans: &[Fan]) {
        let cubes = &mut *self.cubes;
        let origins = &mut *self.origins;
        let mut len = 0;
        let mut taken = 0;
        for (&Fan { node, runs, side }, fan) in fans.iter().zip(0..=u8::MAX) {
            for run in runs {
                let info = &rig[run];
                let last;
                if side == Side::After {
                    cubes[len] = shuffler.then(&node.cube, &info.pieces);
                    last = if run == Run::NONE { node.trail.last() } else { run };
                } else {
                    cubes[len] = shuffler.then(&info.pieces, &node.cube);
                    last = Run::NONE;
                }
                origins[len] = Origin { fan, run, last, left: node.trail.left - info.cost };
                len += 1;
            }
            taken += 1;
            if len >= FULL {
                break;
            }
        }
        self.len = len;
        self.fans_taken = taken;
    }

    pub(super) fn push(&mut self, cube: Spread, origin: Origin) {
        self.cubes[self.len] = cube;
        self.origins[self.len] = origin;
        self.len += 1;
    }

    pub(super) const fn clear(&mut self) {
        self.len = 0;
    }

    pub(super) const fn len(&self) -> usize {
        self.len
    }

    pub(super) const fn is_full(&self) -> bool {
        self.len >= FULL
    }

    pub(super) const fn fans_taken(&self) -> usize {
        self.fans_taken
    }

    pub(super) fn cubes(&self) -> &[Spread] {
        &self.cubes[..self.len]
    }

    pub(super) fn origins(&self) -> &[Origin] {
        &self.origins[..self.len]
    }

    /// One child as a node. `fans` are those that were expanded.
    #[inline(always)]
    pub(super) fn node(&self, rig: &Rig, fans: &[Fan], child: usize) -> Node {
        let Origin { fan, run, .. } = self.origins[child];
        fans[usize::from(fan)].child(rig, run, self.cubes[child])
    }
}
