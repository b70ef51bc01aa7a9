//! A run's number, and sets of those.

use core::ops::{BitAnd, BitOr, Not};

/// The number of a run in its [`Rig`](super::rig::Rig).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct RunId(u8);

impl RunId {
    pub(super) const BITS: u32 = 6;
    pub(super) const COUNT: usize = 1 << Self::BITS;

    /// The run of no moves. It costs nothing, and any other run may follow it.
    pub(super) const NONE: Self = Self(0);

    /// The run whose number is the lowest bits of a word.
    pub(super) const fn in_low_bits(word: u64) -> Self {
        Self((word % Self::COUNT as u64) as u8)
    }

    /// The remainder changes nothing, and spares a bounds check.
    pub(super) const fn index(self) -> usize {
        self.0 as usize % Self::COUNT
    }
}

/// A set of runs, with a bit for each. It is iterated in order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct RunSet(u64);

impl RunSet {
    pub(super) const EMPTY: Self = Self(0);
    pub(super) const ANY: Self = Self(u64::MAX);

    pub(super) const fn from_bits(bits: u64) -> Self {
        Self(bits)
    }

    pub(super) const fn bits(self) -> u64 {
        self.0
    }

    pub(super) const fn of(run: RunId) -> Self {
        Self::EMPTY.with(run)
    }

    pub(super) const fn with(self, run: RunId) -> Self {
        Self(self.0 | 1 << run.index())
    }

    pub(super) const fn contains(self, run: RunId) -> bool {
        self.0 >> run.index() & 1 == 1
    }

    pub(super) const fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl Iterator for RunSet {
    type Item = RunId;

    fn next(&mut self) -> Option<RunId> {
        if self.is_empty() {
            return None;
        }
        let lowest = RunId(self.0.trailing_zeros() as u8);
        // Subtracting one flips the lowest set bit and the zeros under it, so this clears it.
        self.0 &= self.0 - 1;
        Some(lowest)
    }
}

impl FromIterator<RunId> for RunSet {
    fn from_iter<I: IntoIterator<Item = RunId>>(runs: I) -> Self {
        runs.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl BitAnd for RunSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for RunSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Not for RunSet {
    type Output = Self;

    fn not(self) -> Self {
        Self(!self.0)
    }
}
