//! One question to a search, and its limits.

use alloc::vec;
use alloc::vec::Vec;
use core::fmt;
use core::ops::{Bound, ControlFlow, Range, RangeBounds};

use super::heuristic::MAX_LENGTH;
use super::judge::ForbiddenMoves;
use super::sheet;
use super::solutions::{QueryLimits, RunningQuery, SearchError, SearchProgress, Solutions};
use super::tables::SearchTables;
use crate::Budget;
use crate::cube::geometry::{Amount, Move, MoveBits, bits_of};
use crate::cube::solve::rules::share_an_axis;
use crate::cube::state::{Algorithm, HeldCube};

pub(crate) const DEFAULT_BUDGET: Budget = Budget::steps(50_000_000);

/// A question about one cube, from [`Search::query`](crate::cube::Search::query). Set its limits,
/// and then ask for [`shortest`](Self::shortest), [`all_shortest`](Self::all_shortest),
/// [`solutions`](Self::solutions) or [`algorithms`](Self::algorithms).
///
/// A *run* is a stretch of moves about one axis. In a solution no layer turns twice in a run, and
/// the order within a run does not count, so `U D` and `D U` are the same solution. A sequence is
/// not a solution if it still meets the target without some move of its last run. The turns of a
/// target's free layers are not part of a solution;
/// [`Target::matches`](crate::cube::Target::matches) gives them.
///
/// Lengths and sets of solutions are the same with any memory, threads and machine. The order
/// within one length is not. On several threads that order, and the steps spent, also vary from one
/// call to the next. For reproducible data, record only the length or use `all_shortest`.
///
/// # Examples
///
/// ```
/// use tumble::cube::{Cube, Goal, Search, SearchOptions};
///
/// let search = Search::new(Goal::EDGES_ORIENTED, SearchOptions::new())?;
/// let cube = Cube::SOLVED.apply(&"L F R2".parse()?);
/// assert_eq!(search.query(cube).all_shortest()?.len(), 2);
///
/// // The stage before ended on the R layer, so this one may not start there.
/// let query = search.query(cube).after(&"F R2".parse()?).with_lengths(..=4);
/// for solution in query.solutions() {
///     assert!(!solution?.to_string().starts_with('R'));
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
#[must_use = "a query does nothing until it is asked for solutions"]
pub struct Query<'a, F = fn(SearchProgress) -> ControlFlow<()>> {
    tables: &'a SearchTables,
    cube: HeldCube,
    limits: QueryLimits,
    callback: F,
}

impl<'a> Query<'a> {
    pub(super) fn new(tables: &'a SearchTables, cube: HeldCube) -> Self {
        let limits = QueryLimits {
            budget: DEFAULT_BUDGET,
            lengths: 0..MAX_LENGTH + 1,
            forbidden: ForbiddenMoves::default(),
        };
        Self { tables, cube, limits, callback: |_| ControlFlow::Continue(()) }
    }
}

impl<'a, F: FnMut(SearchProgress) -> ControlFlow<()>> Query<'a, F> {
    /// Limits the work. The default is 50 million steps, a few seconds, and may change between
    /// releases. A step is one move tried or, in the optimal solver, one position whose next moves
    /// are all tried together. The search stops within a few thousand steps of its budget,
    /// for each thread.
    pub const fn with_budget(mut self, budget: Budget) -> Self {
        self.limits.budget = budget;
        self
    }

    /// Asks only for solutions with these lengths, in the search's metric. None is longer than
    /// [`Search::MAX_LENGTH`](crate::cube::Search::MAX_LENGTH), 60.
    pub fn with_lengths(mut self, lengths: impl RangeBounds<usize>) -> Self {
        self.limits.lengths = within_limit(lengths.start_bound(), lengths.end_bound());
        self
    }

    /// Forbids these moves anywhere in a solution's first run, beside any that were forbidden
    /// before. A list that holds only `R` still allows `R2` and `R'`, but a
    /// [`MoveSet`](crate::cube::MoveSet) includes all three.
    pub fn without_first(mut self, moves: impl IntoIterator<Item = Move>) -> Self {
        self.limits.forbidden.first |= bits_of(moves);
        self
    }

    /// Forbids a solution to start on any layer of the last run of `previous`, so that no moves
    /// cancel or merge where the two are joined. Rotations are taken into account: after `R y`, the
    /// layer that may not turn is `F`.
    pub fn after(mut self, previous: &Algorithm) -> Self {
        self.limits.forbidden.first |= moves_that_merge_with(previous);
        self
    }

    /// Forbids these moves anywhere in a solution's last run, beside any that were forbidden before.
    pub fn without_last(mut self, moves: impl IntoIterator<Item = Move>) -> Self {
        self.limits.forbidden.last |= bits_of(moves);
        self
    }

    /// Tells a callback how far the search is, and lets it cancel. It is called on the thread that
    /// asks for solutions, at each new length and then every few milliseconds.
    ///
    /// # Examples
    ///
    /// ```
    /// use std::{ops::ControlFlow, time::Instant};
    ///
    /// use tumble::cube::{Cube, Goal, Search, SearchError, SearchOptions};
    ///
    /// let search = Search::new(Goal::SOLVED, SearchOptions::new().with_memory(1 << 20))?;
    /// let start = Instant::now();
    /// let query = search.query(Cube::from_number(123_456_789_123_456_789)?).with_progress(|_| {
    ///     if start.elapsed().as_millis() < 50 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    /// });
    /// if let Err(SearchError::Cancelled { lower_bound, .. }) = query.shortest() {
    ///     println!("it takes at least {lower_bound} turns");
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_progress<G>(self, callback: G) -> Query<'a, G>
    where
        G: FnMut(SearchProgress) -> ControlFlow<()>,
    {
        Query { tables: self.tables, cube: self.cube, limits: self.limits, callback }
    }

    /// One of the shortest solutions.
    ///
    /// # Errors
    ///
    /// If there is none, or the search ends before it has one.
    pub fn shortest(self) -> Result<Algorithm, SearchError> {
        self.solutions().next().unwrap_or(Err(SearchError::NoneFits))
    }

    /// Every shortest solution, once each and sorted. There is at least one.
    ///
    /// # Errors
    ///
    /// If there is none, or the search ends before it has them all. To keep those that it had
    /// found by then, use [`solutions`](Self::solutions).
    pub fn all_shortest(self) -> Result<Vec<Algorithm>, SearchError> {
        let mut solutions = self.solutions();
        let first = solutions.next().ok_or(SearchError::NoneFits)??;
        solutions.end_with_this_length();
        let mut all = vec![first];
        for solution in solutions {
            all.push(solution?);
        }
        all.sort_unstable();
        Ok(all)
    }

    /// The algorithms for this cube's case, as a sheet lists them: the shortest, and those up to
    /// `extra` longer. There is at least one.
    ///
    /// A turn of U before an algorithm is free, and so is one after it, as for
    /// [`Cases`](crate::cube::Cases). Neither is written; [`Cases::auf`](crate::cube::Cases::auf) finds
    /// them. An algorithm comes once, in its shortest spelling, so `r` and not also `R M'`. They are in
    /// order of length, and then those with most of `R` and `U` come first.
    ///
    /// With the free turns there are up to 16 searches. Each has the whole budget, and reports its
    /// own progress.
    ///
    /// # Errors
    ///
    /// If there is none, or a search ends before it has them all.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::cube::{Cases, Goal, Search, SearchOptions};
    ///
    /// let options = SearchOptions::new().with_moves("R U".parse()?).with_memory(1 << 20);
    /// let search = Search::new(Goal::OLL, options)?;
    /// let sune = Cases::new(Goal::F2L, Goal::OLL).named("Sune").unwrap();
    /// assert_eq!(search.query(sune.cube()).algorithms(0)?[0].to_string(), "R U R' U R U2 R'");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn algorithms(mut self, extra: usize) -> Result<Vec<Algorithm>, SearchError> {
        sheet::algorithms(self.tables, self.cube, self.limits, extra, &mut self.callback)
    }

    /// Every solution, once each and by rising length. It searches only when asked for the next,
    /// and is empty if none fits the query.
    pub fn solutions(self) -> Solutions<'a, F> {
        Solutions::new(RunningQuery::new(self.tables, self.cube, self.limits), self.callback)
    }
}

/// Every move of each layer in the last run, named as in the grip that the algorithm ends in.
fn moves_that_merge_with(previous: &Algorithm) -> MoveBits {
    let (moves, rotation) = previous.without_rotations();
    let last_run = moves.as_slice().chunk_by(share_an_axis).next_back().unwrap_or_default();
    let mut merging = 0;
    for mv in last_run {
        let layer = mv.transform(rotation.into()).layer();
        merging |= bits_of(Amount::ALL.map(|amount| Move::new(layer, amount)));
    }
    merging
}

/// The range between two bounds, without the lengths beyond [`MAX_LENGTH`].
fn within_limit(start: Bound<&usize>, end: Bound<&usize>) -> Range<usize> {
    let start = match start {
        Bound::Included(&length) => length,
        Bound::Excluded(&length) => length.saturating_add(1),
        Bound::Unbounded => 0,
    };
    let end = match end {
        Bound::Included(&length) => length.saturating_add(1),
        Bound::Excluded(&length) => length,
        Bound::Unbounded => usize::MAX,
    };
    start..end.min(MAX_LENGTH + 1)
}

impl<F> fmt::Debug for Query<'_, F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let QueryLimits { budget, lengths, .. } = &self.limits;
        f.debug_struct("Query")
            .field("cube", &self.cube)
            .field("budget", budget)
            .field("lengths", lengths)
            .finish_non_exhaustive()
    }
}
