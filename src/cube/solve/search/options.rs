//! What shapes a search's tables.

use crate::cube::{geometry::MoveSet, state::Metric};

/// The moves, the metric and the memory of a [`Search`](crate::cube::Search). Everything else is
/// chosen for each [`Query`](crate::cube::Query).
///
/// # Examples
///
/// ```
/// use tumble::cube::{Metric, SearchOptions};
///
/// let options = SearchOptions::new()
///     .with_moves("M U".parse()?)
///     .with_metric(Metric::SliceTurn)
///     .with_memory(64 << 20);
/// # Ok::<(), tumble::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use = "options do nothing until they are passed to a search"]
pub struct SearchOptions {
    pub(super) moves: MoveSet,
    pub(super) metric: Metric,
    pub(super) memory: usize,
}

impl SearchOptions {
    /// All face turns, the half-turn metric and 16 MiB.
    pub const fn new() -> Self {
        Self { moves: MoveSet::FACE_TURNS, metric: Metric::HalfTurn, memory: 16 << 20 }
    }

    /// Solutions use these moves and no others.
    pub const fn with_moves(self, moves: MoveSet) -> Self {
        Self { moves, ..self }
    }

    /// Lengths are counted in this metric, as [`Algorithm::count`](crate::cube::Algorithm::count)
    /// counts them.
    pub const fn with_metric(self, metric: Metric) -> Self {
        Self { metric, ..self }
    }

    /// The most bytes that the tables may take, also while they are built. More memory takes
    /// longer to fill and makes long searches faster. It never changes a length or a set of
    /// solutions. A hard goal will use most of what is allowed, up to 20.5 GiB for the solved cube.
    pub const fn with_memory(self, bytes: usize) -> Self {
        Self { memory: bytes, ..self }
    }
}

impl Default for SearchOptions {
    fn default() -> Self {
        Self::new()
    }
}
