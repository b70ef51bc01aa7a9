//! Kociemba's two-phase algorithm. `docs/solver.md` explains the method.
//!
//! A solution is a first phase, a second phase and some premoves, and any may be empty. Terms:
//!
//! - A *rig* is the faces that a robot can turn, with the metric that gives their costs.
//! - A *run* is one or two turns about one axis, such as `R` or `U D'`. The search takes a run at a time.
//! - The *subgroup* is ⟨U, D, R2, L2, F2, B2⟩. The first phase ends in it, and the second stays in
//!   it. The *slice* is the layer between U and D, and an axis is *upright* when it is the U–D axis.
//! - *Premoves* are a solution's last runs. They are chosen first, and applied before the cube.
//! - An *entry* is a run of clockwise quarter turns that leave the subgroup, such as `R` or `R L`. Its
//!   *twins* are the runs that differ from it only by half turns, such as `R'` and `R L2` for `R`.
//!   Half turns are in the subgroup, so if one twin ends a first phase then all do.
//! - A *head* is the first part of a run, and the rest is its *completion*: `R` and `L` for `R L`.
//! - A phase's *radius* is the greatest cost that its filters cover.
//! - A *view* is the cube or its inverse, rotated so that a chosen axis is upright.

mod batch;
mod board;
mod corners;
mod fill;
mod filter;
mod keys;
mod layout;
mod lengths;
mod node;
mod options;
mod rig;
mod rounds;
mod run;
#[cfg(feature = "large-tables")]
mod saved;
mod schedule;
#[cfg(feature = "rand_0_10")]
mod scramble;
mod solution;
mod tables;
mod view;
mod walk;

use core::fmt;
use core::ops::ControlFlow;

pub use options::{RigError, SolveError, SolveOptions};
#[cfg(feature = "rand_0_10")]
pub use scramble::ScrambleKind;
pub use solution::{BoundedSolution, SolveProgress};

use self::board::Limit;
use self::layout::{LEAST_MEMORY, Layout};
use self::rig::{MOST_COST, Phase, Rig};
use self::schedule::Schedule;
use self::tables::{Filters, Tables};
use crate::Budget;
use crate::cube::solve::build::BuildError;
use crate::cube::solve::rules::SearchOptions;
use crate::cube::state::{Algorithm, Cube, Metric};

/// Finds the face turns that solve a cube, typically in well under a millisecond.
///
/// Making one builds its tables in memory, so make one and keep it; threads can share it. It uses
/// no file or clock. Only [`solve_until`](Self::solve_until) searches on threads, and any other call
/// gives the same answer on every machine. Which of the many solutions that is may change between
/// releases.
///
/// [`new`](Self::new) turns six faces and counts half turns.
/// [`with_options`](Self::with_options) makes a solver for a robot's own faces and costs.
///
/// Without optimisation it is many times slower. For quick debug builds, put `opt-level = 3` under
/// `[profile.dev.package.tumble]` in your `Cargo.toml`.
///
/// # Examples
///
/// ```
/// use tumble::cube::{Cube, Solver};
///
/// let solver = Solver::new();
/// let cube = Cube::from_number(27_946_105_037_114_827_095)?;
/// let solution = solver.solve(cube);
/// assert!(solution.len() <= 21 && cube.apply(&solution).is_solved());
/// assert_eq!(Cube::SOLVED.apply(&solver.scramble(cube)).at_home(), cube);
///
/// // A cube in your hands is solved as it is seen.
/// let held = Cube::SOLVED.apply(&"x y R U".parse()?);
/// assert_eq!(solver.solve(held.as_seen()).to_string(), "U' R'");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solver {
    rig: Rig,
    tables: Tables,
    schedule: Schedule,
}

impl Solver {
    /// Builds the tables, which takes a fraction of a second and under 16 MiB. To solve only a few
    /// cubes, 1 MiB or less is quicker in all: see [`with_options`](Self::with_options).
    #[must_use]
    pub fn new() -> Self {
        Self::with_options(SearchOptions::new()).expect("the system has a few mebibytes to spare")
    }

    /// A solver for a *rig*: the faces that a robot can turn, and the metric that gives their
    /// costs. The moves are every turn of five or six faces, and the metric is any but slice turns.
    ///
    /// Allow at least 512 KiB of memory; the tables never take as much as 512 MiB. More takes longer
    /// to fill, and gives answers sooner and shorter ones in the same time. With the default options
    /// this is the same solver as [`new`](Self::new).
    ///
    /// Each rig has its own limit on length. A cube within its *near* length of solved always gets a
    /// shortest answer.
    ///
    /// | Limit; near | Half turns | Quarter turns | Axial | Axial quarter turns |
    /// |---|--:|--:|--:|--:|
    /// | Six faces | 21; 9 | 30; 10 | 18; 6 | 25; 8 |
    /// | Five faces | 25; 9 | 34; 11 | 21; 7 | 29; 9 |
    ///
    /// Only 21 and 30 are proved to be enough for every cube. The others rise for a cube that is very
    /// slow to meet them, and in under 8 MiB so may 21, to 22.
    ///
    /// # Errors
    ///
    /// For other moves, for slice turns, or if there is too little memory.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::cube::{Cube, Metric, SearchOptions, Solver};
    ///
    /// let rig = SearchOptions::new().with_moves("D R F L B".parse()?);
    /// let solver = Solver::with_options(rig.with_metric(Metric::QuarterTurn))?;
    /// let cube = Cube::from_number(27_946_105_037_114_827_095)?;
    /// let solution = solver.solve(cube);
    /// assert!(cube.apply(&solution).is_solved() && !solution.to_string().contains('U'));
    /// assert!(solution.count(Metric::QuarterTurn) <= 34);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_options(options: SearchOptions) -> Result<Self, RigError> {
        let rig = Rig::new(options.moves(), options.metric)?;
        if options.memory < LEAST_MEMORY {
            let allowed = options.memory;
            return Err(BuildError::TooLittleMemory { allowed, least: LEAST_MEMORY }.into());
        }
        Ok(Self::build(rig, options.memory)?)
    }

    fn build(rig: Rig, memory: usize) -> Result<Self, BuildError> {
        let mut filters = Filters::allocate(&rig, Layout::within(&rig, memory))?;
        filters.fill(&rig);
        Ok(Self::with_filters(rig, filters))
    }

    fn with_filters(rig: Rig, filters: Filters) -> Self {
        let tables = Tables::new(&rig, filters);
        Self { schedule: Schedule::new(&rig, tables.layout()), rig, tables }
    }

    /// At most 21 face turns that solve the cube, and the fewest possible if 9 are enough. A solver
    /// for a rig has [its own two lengths](Self::with_options).
    #[must_use]
    pub fn solve(&self, cube: Cube) -> Algorithm {
        self.solve_with(cube, SolveOptions::new().with_budget(Budget::UNLIMITED))
            .expect("the search is complete, and the limit is over any cube's distance")
    }

    /// [`solve`](Self::solve) with a limit on length, a budget, or a wish for a shorter answer.
    ///
    /// The check for a near answer, which for [`new`](Self::new) is one of up to 9 turns, is small and
    /// is not charged to the budget.
    ///
    /// # Errors
    ///
    /// If the budget ends before there is any answer, or the cube has none that is short enough.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::cube::{Cube, SolveError, SolveOptions, Solver};
    ///
    /// let solver = Solver::new();
    /// let cube = Cube::SOLVED.apply(&"R U F D L".parse()?).as_seen();
    /// let within = |turns| solver.solve_with(cube, SolveOptions::new().with_max_turns(turns));
    /// assert_eq!(within(5)?.len(), 5);
    /// assert!(matches!(within(4), Err(SolveError::NoneThatShort { .. })));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solve_with(&self, cube: Cube, options: SolveOptions) -> Result<Algorithm, SolveError> {
        self.solve_bounded(cube, options).map(|solution| solution.algorithm)
    }

    /// [`solve_with`](Self::solve_with), which also tells how short a solution could still be, and
    /// so whether this one is proved shortest.
    ///
    /// # Errors
    ///
    /// As for `solve_with`.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::{Budget, cube::{Cube, SolveOptions, Solver}};
    ///
    /// let solver = Solver::new();
    /// let options = SolveOptions::new().with_shortening().with_budget(Budget::steps(100_000));
    ///
    /// let t_permutation = "R U R' U' R' F R2 U' R' U' R U R' F'".parse()?;
    /// let found = solver.solve_bounded(Cube::SOLVED.apply(&t_permutation).as_seen(), options)?;
    /// assert!(found.algorithm.len() == 11 && found.is_proved_shortest());
    ///
    /// let found = solver.solve_bounded(Cube::from_number(27_946_105_037_114_827_095)?, options)?;
    /// assert!(found.lower_bound < found.algorithm.len() && !found.is_proved_shortest());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solve_bounded(
        &self,
        cube: Cube,
        options: SolveOptions,
    ) -> Result<BoundedSolution, SolveError> {
        rounds::solve(self, cube, options, None)
    }

    /// Keeps searching for shorter answers until the callback breaks, the budget ends or an answer
    /// is proved shortest. Returns the shortest answer found, and the earliest if there is a tie.
    ///
    /// The callback sees each new answer once, those of equal length too. Between answers it is
    /// called every few tens of microseconds of work, always on this thread. With the
    /// feature `rayon` the search runs on as many threads as the current pool has.
    ///
    /// # Errors
    ///
    /// As for [`solve_with`](Self::solve_with), or if the callback breaks before the first answer.
    ///
    /// # Examples
    ///
    /// ```
    /// use std::{ops::ControlFlow, time::Instant};
    ///
    /// use tumble::cube::{Cube, SolveOptions, Solver};
    ///
    /// let (solver, cube) = (Solver::new(), Cube::from_number(27_946_105_037_114_827_095)?);
    /// let start = Instant::now();
    /// let best = solver.solve_until(cube, SolveOptions::new(), |progress| {
    ///     let is_done = progress.length.is_some() && start.elapsed().as_millis() >= 20;
    ///     if is_done { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    /// })?;
    /// assert!(cube.apply(&best).is_solved());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solve_until(
        &self,
        cube: Cube,
        options: SolveOptions,
        mut callback: impl FnMut(SolveProgress<'_>) -> ControlFlow<()>,
    ) -> Result<Algorithm, SolveError> {
        rounds::solve(self, cube, options, Some(&mut callback)).map(|solution| solution.algorithm)
    }

    /// Face turns that take `from` to `to`, as short as [`solve`](Self::solve)'s. To choose options,
    /// call [`solve_with`](Self::solve_with) on `to.inverse().then(from)`.
    #[must_use]
    pub fn solve_between(&self, from: Cube, to: Cube) -> Algorithm {
        self.solve(to.inverse().then(from))
    }

    /// Face turns that take the solved cube to this one, as short as [`solve`](Self::solve)'s. For
    /// a uniformly random cube, that is a fair scramble.
    #[must_use]
    pub fn scramble(&self, cube: Cube) -> Algorithm {
        self.solve(cube).inverse()
    }

    /// A limit on length that leaves every cube a great many solutions, so that one is soon found.
    fn usual_limit(&self) -> usize {
        let [six_faces, five_faces] = match self.rig.metric {
            Metric::QuarterTurn => [30, 34],
            Metric::Axial => [18, 21],
            Metric::AxialQuarterTurn => [25, 29],
            Metric::HalfTurn | Metric::SliceTurn => [21, 25],
        };
        if self.rig.has_six_faces() { six_faces } else { five_faces }
    }

    fn limit(&self, options: SolveOptions) -> Limit {
        if let Some(max_turns) = options.max_turns {
            return Limit { usual: max_turns, ceiling: max_turns };
        }
        let usual = self.usual_limit() + options.restricted_ends();
        // 20 half turns solve any cube, and so do 26 quarter turns. No other rig has such a proof.
        let is_proved = self.rig.has_six_faces() && options.restricted_ends() == 0;
        // In small tables, some symmetric cubes take most of the default budget to reach 21 turns.
        let is_small = self.tables.layout().radius(Phase::Two) < 9;
        let ceiling = match self.rig.metric {
            Metric::HalfTurn if is_proved => usual + usize::from(is_small),
            Metric::QuarterTurn if is_proved => usual,
            _ => MOST_COST.into(),
        };
        Limit { usual, ceiling }
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").finish_non_exhaustive()
    }
}
