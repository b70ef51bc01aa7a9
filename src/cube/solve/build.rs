//! What all building of tables shares: its errors, its progress, and the memory that it fills.

use core::ops::ControlFlow;

/// Why a [`Search`](crate::cube::Search) has no tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BuildError {
    /// The options allow less memory than a search for this target needs.
    #[error("found an allowance of {allowed} bytes of memory, expected at least {least}")]
    #[non_exhaustive]
    TooLittleMemory {
        /// The bytes that the options allow.
        allowed: usize,
        /// The fewest that would do.
        least: usize,
    },
    /// The system refused memory that the options allow.
    #[error("the system cannot give {bytes} bytes for a table; allow less memory")]
    #[non_exhaustive]
    OutOfMemory {
        /// The size of the table that was refused.
        bytes: usize,
    },
    /// The callback cancelled the work.
    #[error("building the tables was cancelled")]
    Cancelled,
}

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

/// The memory of a large table. It is on huge pages where the system has them. A table is read at
/// random, so with small pages most reads would also miss the TLB.
#[cfg(all(feature = "large-tables", any(unix, windows)))]
pub(super) type TableBytes = memmap2::MmapMut;

#[cfg(not(all(feature = "large-tables", any(unix, windows))))]
pub(super) type TableBytes = alloc::vec::Vec<u8>;

/// Returns an error instead of aborting if the system refuses.
#[cfg(all(feature = "large-tables", any(unix, windows)))]
pub(super) fn allocate_zeroed(bytes: usize) -> Result<TableBytes, BuildError> {
    let table = TableBytes::map_anon(bytes).map_err(|_| BuildError::OutOfMemory { bytes })?;
    // If the kernel ignores the advice, only speed is lost.
    #[cfg(target_os = "linux")]
    let _ = table.advise(memmap2::Advice::HugePage);
    Ok(table)
}

/// Returns an error instead of aborting if the system refuses.
#[cfg(not(all(feature = "large-tables", any(unix, windows))))]
pub(super) fn allocate_zeroed(bytes: usize) -> Result<TableBytes, BuildError> {
    let mut table = TableBytes::new();
    table.try_reserve_exact(bytes).map_err(|_| BuildError::OutOfMemory { bytes })?;
    table.resize(bytes, 0);
    Ok(table)
}
