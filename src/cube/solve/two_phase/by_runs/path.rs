//! A short sequence of steps in one number.

use core::iter;

use super::runs::Runs;
use crate::cube::solve::rules::Step;

/// A stack of up to 21 steps, far deeper than any search can enumerate. Each step is stored as its
/// index plus one, and the top of the stack is in the lowest bits.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct PackedPath(pub(crate) u128);

impl PackedPath {
    pub(crate) const EMPTY: Self = Self(0);
    pub(crate) const BITS_PER_STEP: u32 = 6;

    #[inline]
    pub(crate) const fn with(self, step: Step) -> Self {
        Self(self.0 << Self::BITS_PER_STEP | (step.index() as u128 + 1))
    }

    /// The step that was added last, and the path before that.
    #[inline]
    pub(super) fn pop(self, runs: &Runs) -> Option<(Step, Self)> {
        let index = (self.0 as usize % (1 << Self::BITS_PER_STEP)).checked_sub(1)?;
        Some((runs.steps[index], Self(self.0 >> Self::BITS_PER_STEP)))
    }

    /// From the step that was added last to the one that was added first.
    pub(super) fn steps(mut self, runs: &Runs) -> impl Iterator<Item = Step> {
        iter::from_fn(move || {
            let (step, rest) = self.pop(runs)?;
            self = rest;
            Some(step)
        })
    }
}
