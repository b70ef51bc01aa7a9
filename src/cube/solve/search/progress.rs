//! What long work tells its caller.

use core::ops::ControlFlow;

use super::errors::BuildError;

/// How far [`Search::new_with_progress`](crate::cube::Search::new_with_progress) has come. Only
/// the ratio has a meaning, and it is a rough one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BuildProgress {
    /// The work so far. It never falls, and ends at `total`.
    pub done: u64,
    /// The whole of the work, the same in every call.
    pub total: u64,
}

pub(super) type BuildCallback<'a> = &'a mut dyn FnMut(BuildProgress) -> ControlFlow<()>;

impl BuildProgress {
    pub(super) fn report(self, callback: BuildCallback<'_>) -> Result<(), BuildError> {
        callback(self).continue_value().ok_or(BuildError::Cancelled)
    }
}

/// How far a [`Query`](crate::cube::Query) has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct SearchProgress {
    /// The length that is being searched. Every shorter one that was asked for is done.
    pub length: usize,
    /// The steps spent, as a budget counts them.
    pub steps: u64,
    /// The entries read from the tables, for comparing sizes and machines. What counts as a read may
    /// change between releases.
    pub reads: u64,
}
