//! Shortest solutions by IDA*. `docs/search.md` and `docs/optimal.md` explain the methods. Terms:
//!
//! - A target's *adjustments* are the turns of its free layers, such as the AUF after a last layer.
//! - A *start* is one cube and goal to search from. A query has several if its target has several
//!   goals or, in the optimal solver, adjustments.
//! - A *root* is a start and a few first operators. Its subtree is the unit of work for a thread.
//! - A *round* is the work between two pauses, in which the query checks its budget and reports
//!   its progress.
//! - A *candidate* is a path of full length that the heuristic did not rule out. The *judge* applies
//!   it to the real cube to see whether it is a solution.
//!
//! A [`Query`] becomes a `RunningQuery`, which takes candidates from a `Deepening` one length at a
//! time. That prunes with one of two heuristics, `pattern` or `optimal`, as `SearchTables` chose.

mod deepening;
mod early;
mod feature;
mod heuristic;
mod judge;
mod optimal;
mod pattern;
mod query;
mod reach;
mod roots;
#[cfg(feature = "large-tables")]
mod saved;
mod sheet;
mod solutions;
mod tables;

use core::fmt;
use core::ops::ControlFlow;

pub(super) use query::DEFAULT_BUDGET;
pub use query::Query;
pub(super) use sheet::awkwardness;
pub use solutions::{SearchError, SearchProgress, Solutions};

use self::tables::SearchTables;
use crate::cube::solve::build::{BuildError, BuildProgress};
use crate::cube::solve::rules::SearchOptions;
#[cfg(feature = "large-tables")]
use crate::cube::solve::saved::LoadError;
use crate::cube::stage::Target;
use crate::cube::state::HeldCube;

/// Finds the shortest ways to a goal, with any moves and in any metric.
///
/// Making one builds its tables, within the memory that the options allow. Make one for each goal
/// and keep it; threads can share it. Then ask it about cubes with [`query`](Self::query).
///
/// With [`Goal::SOLVED`](crate::cube::Goal::SOLVED) it is an optimal solver, in any
/// metric, and more memory makes it faster. For a short but not always shortest solution in a
/// fraction of a millisecond, use a [`Solver`](crate::cube::Solver).
///
/// Without optimisation it is many times slower. For quick debug builds, put `opt-level = 3` under
/// `[profile.dev.package.tumble]` in your `Cargo.toml`.
///
/// # Examples
///
/// ```
/// use tumble::cube::{Cube, Goal, Search, SearchOptions};
///
/// let search = Search::new(Goal::CROSS, SearchOptions::new())?;
/// let cube = Cube::SOLVED.apply(&"F' D2 R D2 F L' F L".parse()?);
///
/// let cross = search.query(cube).shortest()?;
/// assert_eq!(cross.len(), 3);
/// assert!(Goal::CROSS.is_met_by(cube.apply(&cross).at_home()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Search(SearchTables);

impl Search {
    /// The greatest length, in the search's metric, that is ever tried: 60.
    pub const MAX_LENGTH: usize = heuristic::MAX_LENGTH;

    /// Builds the tables for a [`Goal`](crate::cube::Goal) or a [`Target`]. With the default
    /// options that takes a second or two at most.
    ///
    /// # Errors
    ///
    /// If the options allow too little memory, or the system cannot give what they allow.
    pub fn new(target: impl Into<Target>, options: SearchOptions) -> Result<Self, BuildError> {
        Self::new_with_progress(target, options, |_| ControlFlow::Continue(()))
    }

    /// [`new`](Self::new), with a callback that is told how far the tables are and can cancel them.
    /// It is called on this thread, many times a second, once the tables are planned and allocated.
    ///
    /// # Errors
    ///
    /// As for `new`, or if the callback breaks.
    ///
    /// # Examples
    ///
    /// ```
    /// use std::ops::ControlFlow;
    ///
    /// use tumble::cube::{BuildError, Goal, Search, SearchOptions};
    ///
    /// let built = Search::new_with_progress(Goal::F2L, SearchOptions::new(), |progress| {
    ///     println!("{} of {}", progress.done, progress.total);
    ///     ControlFlow::Break(())
    /// });
    /// assert!(matches!(built, Err(BuildError::Cancelled)));
    /// ```
    pub fn new_with_progress(
        target: impl Into<Target>,
        options: SearchOptions,
        mut callback: impl FnMut(BuildProgress) -> ControlFlow<()>,
    ) -> Result<Self, BuildError> {
        SearchTables::build(target.into(), options, &mut callback).map(Self)
    }

    /// A question about a [`Cube`](crate::cube::Cube) or a [`HeldCube`]. The moves of the answer
    /// name faces by where they are in space, starting from the cube's current grip.
    pub fn query(&self, cube: impl Into<HeldCube>) -> Query<'_> {
        Query::new(&self.0, cube.into())
    }

    /// A length that no solution is shorter than, from the tables alone and in microseconds. It is
    /// the heuristic of this search, for searches of your own and for training data.
    ///
    /// It is 0 for a cube that meets the target, and [`MAX_LENGTH`](Self::MAX_LENGTH) + 1 if the
    /// tables show that none can be reached. It tends to rise with the memory, and may change between
    /// releases. One move can change it by more than that move costs.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::cube::{Cube, Goal, Search, SearchOptions};
    ///
    /// // These tables see all of the goal, so the bound is the distance.
    /// let search = Search::new(Goal::CROSS, SearchOptions::new())?;
    /// assert_eq!(search.lower_bound(Cube::SOLVED.apply(&"F' D2 R D2 F L' F L".parse()?)), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn lower_bound(&self, cube: impl Into<HeldCube>) -> usize {
        self.0.lower_bound(cube.into())
    }

    /// The bytes that the tables take, which is at most what the options allowed.
    #[must_use]
    pub fn memory(&self) -> usize {
        self.0.memory()
    }
}

#[cfg(feature = "large-tables")]
impl Search {
    /// The version of the format that [`save`](Self::save) writes. Put it in a file's name, so that
    /// releases with different formats can share a folder.
    pub const FORMAT_VERSION: u32 = crate::cube::solve::saved::VERSION;

    /// Writes the tables, as the same bytes on every platform. It needs no buffered writer.
    ///
    /// # Errors
    ///
    /// If the writer fails.
    pub fn save(&self, mut writer: impl std::io::Write) -> std::io::Result<()> {
        saved::save(&self.0, &mut writer)
    }

    /// Reads the tables that [`save`](Self::save) wrote for this target, these moves and this
    /// metric, in about the time that reading takes. Any allowance that can hold them will do. It
    /// reads no byte past their end.
    ///
    /// Tables of an earlier format version are checked, and then built afresh as by
    /// [`new`](Self::new). Save them again to make the next load quick.
    ///
    /// A checksum guards against damage, but not against a forgery, so load only files that you
    /// trust.
    ///
    /// # Errors
    ///
    /// If the reader fails, or the data is short, damaged or for another search. The error says
    /// which. Nothing large is allocated until the header has been checked.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::cube::{Goal, LoadError, Search, SearchOptions};
    ///
    /// let mut file = Vec::new();
    /// Search::new(Goal::CROSS, SearchOptions::new())?.save(&mut file)?;
    ///
    /// let search = Search::load(Goal::CROSS, SearchOptions::new(), &file[..])?;
    /// let refused = Search::load(Goal::F2L, SearchOptions::new(), &file[..]);
    /// assert!(matches!(refused, Err(LoadError::OtherTarget { .. })));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn load(
        target: impl Into<Target>,
        options: SearchOptions,
        mut reader: impl std::io::Read,
    ) -> Result<Self, LoadError> {
        saved::load(target.into(), options, &mut reader).map(Self)
    }
}

impl fmt::Debug for Search {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search")
            .field("target", self.0.target())
            .field("options", &self.0.options())
            .finish_non_exhaustive()
    }
}

/// Real layouts take up to 19 GiB. These copy the bits and the detail of each one's last three
/// filters, and hold the three cheapest costs of middle in them.
#[cfg(feature = "large-tables")]
#[test]
fn every_kind_of_layout_lists_the_same_solutions() {
    use alloc::collections::BTreeSet;
    use alloc::vec::Vec;

    use crate::cube::solve::rules::Rules;
    use crate::cube::solve::search::optimal::Layout;
    use crate::cube::stage::Goal;
    use crate::cube::state::{Algorithm, Cube, Metric};

    // With large filters, a solution is found early if a run of two turns is next to its middle.
    let solutions: [Algorithm; 4] = ["R U F' L D B", "R U D F' L B", "R L U F' D B", "R F' U D"]
        .map(|text| text.parse().unwrap());
    let allowances =
        (17..usize::BITS.min(35) - 2).flat_map(|bits| [4, 5, 6, 7].map(|it| it << bits));
    for metric in Metric::ALL {
        let options = SearchOptions::new().with_metric(metric).with_memory(Layout::LEAST_MEMORY);
        let rules = || Rules::with_fixed_centres(options.moves(), metric).unwrap();
        let list = |search: &Search| {
            solutions.each_ref().map(|known| {
                let query = search.query(Cube::SOLVED.apply(&known.inverse()));
                let found = query.with_lengths(..=known.count(metric)).solutions();
                let mut found: Vec<_> = found.map(Result::unwrap).collect();
                found.sort();
                assert!(found.contains(known) && found.is_sorted_by(|one, next| one < next));
                found
            })
        };
        let expected = list(&Search::new(Goal::SOLVED, options).unwrap());

        let shrunk = |memory: usize| -> [u64; 9] {
            let numbers = Layout::within(&rules(), memory).describe();
            let last: [u64; 9] = *numbers.last_chunk().unwrap();
            core::array::from_fn(|at| if at % 3 == 0 { 2048 } else { last[at] })
        };
        let kinds: BTreeSet<_> = allowances.clone().map(shrunk).collect();
        for middles in kinds {
            for near in [&[0][..], &[4, 1024, 3, 0, 1024, 3, 0, 1024, 3, 0, 1024, 3, 0]] {
                let layout = Layout::described_by(&[near, &middles].concat()).unwrap();
                let mut tables =
                    SearchTables::allocate_optimal(Goal::SOLVED.into(), options, rules(), &layout)
                        .unwrap();
                tables.fill(&mut |_| ControlFlow::Continue(())).unwrap();
                assert_eq!(list(&Search(tables)), expected, "{metric}: {near:?} {middles:?}");
            }
        }
    }
}
