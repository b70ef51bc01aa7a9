//! What shapes a search's tables.

use crate::cube::geometry::{Amount, Layer, Move, MoveSet};
use crate::cube::state::Metric;

/// The moves, the metric and the memory of a [`Search`](crate::cube::Search), or of a
/// [`Solver`](crate::cube::Solver::with_options). Everything else is chosen for each cube.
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
    pub(crate) given_moves: Option<MoveSet>,
    pub(crate) metric: Metric,
    pub(crate) memory: usize,
}

impl SearchOptions {
    /// All face turns, the half-turn metric and 16 MiB.
    pub const fn new() -> Self {
        Self { given_moves: None, metric: Metric::HalfTurn, memory: 16 << 20 }
    }

    /// Solutions use these moves and no others. Without this call the moves are the 18 face turns,
    /// and in [`Metric::SliceTurn`] also `M`, `E` and `S`.
    pub const fn with_moves(self, moves: MoveSet) -> Self {
        Self { given_moves: Some(moves), ..self }
    }

    /// Lengths are counted in this metric, as [`Algorithm::count`](crate::cube::Algorithm::count)
    /// counts them.
    pub const fn with_metric(self, metric: Metric) -> Self {
        Self { metric, ..self }
    }

    /// The most bytes that the tables may take, also while they are built. More memory takes
    /// longer to fill and makes long searches faster. It never changes a search's lengths or sets
    /// of solutions. A hard goal will use most of what is allowed, up to 19 GiB for the solved cube
    /// with the default moves.
    pub const fn with_memory(self, bytes: usize) -> Self {
        Self { memory: bytes, ..self }
    }

    /// The moves that were given, or else those of the metric.
    pub(crate) fn moves(self) -> MoveSet {
        self.given_moves.unwrap_or_else(|| self.usual_moves())
    }

    /// The face turns, and the slices if the metric counts each as one move.
    pub(crate) fn usual_moves(self) -> MoveSet {
        if self.metric != Metric::SliceTurn {
            return MoveSet::FACE_TURNS;
        }
        let slices =
            [Layer::M, Layer::E, Layer::S].map(|slice| Move::new(slice, Amount::Clockwise));
        MoveSet::new(MoveSet::FACE_TURNS.iter().chain(slices)).expect("none is a rotation")
    }
}

impl Default for SearchOptions {
    fn default() -> Self {
        Self::new()
    }
}
