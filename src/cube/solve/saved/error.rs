//! How loading can fail.

use std::io;

use crate::cube::solve::build::BuildError;

/// The format version that is written.
pub(crate) const VERSION: u32 = 3;

/// Why [`Search::load`](crate::cube::Search::load) or [`Solver::load`](crate::cube::Solver::load)
/// has no tables.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum LoadError {
    /// The reader failed.
    #[error("the tables cannot be read: {0}")]
    Io(io::Error),
    /// The data does not start as saved tables do.
    #[error("found other data, expected saved tables")]
    NotTables,
    /// A later release wrote the tables.
    #[error("found tables of format version {found}, expected at most version {VERSION}")]
    #[non_exhaustive]
    OtherVersion {
        /// The version in the header.
        found: u32,
    },
    /// A search was given a solver's tables, or a solver a search's.
    #[error("the tables are a search's and not a solver's, or the reverse")]
    #[non_exhaustive]
    OtherKind,
    /// The tables were made for another goal or other free layers.
    #[error("the tables were made for another goal")]
    #[non_exhaustive]
    OtherTarget,
    /// The tables were made for other moves.
    #[error("the tables were made for other moves")]
    #[non_exhaustive]
    OtherMoves,
    /// The tables were made for another metric.
    #[error("the tables were made for another metric")]
    #[non_exhaustive]
    OtherMetric,
    /// The tables need more memory than the options allow.
    #[error("the tables need more memory; allow {bytes} bytes to load them")]
    #[non_exhaustive]
    OtherMemory {
        /// The least allowance that loads them.
        bytes: u64,
    },
    /// The data ends before the tables do.
    #[error("the tables are cut short")]
    Truncated,
    /// A checksum is wrong.
    #[error("the tables are damaged: their checksum is wrong")]
    Damaged,
    /// There is no memory to read the tables into.
    #[error(transparent)]
    Build(#[from] BuildError),
}

impl From<io::Error> for LoadError {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::UnexpectedEof { Self::Truncated } else { Self::Io(error) }
    }
}
