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
//! - The *direct search* goes straight to solved by any runs. It is counted as a third phase.
//! - A phase's *radius* is the greatest cost that its filters cover.
//! - A *view* is the cube or its inverse, rotated so that a chosen axis is upright.
//! - A *round* tries every first phase up to some cost, in each view.
//! - A *lookup* reads the tables for one cube, and a *step* of the budget is 16 of those.
//!
//! To follow a solve, read `rounds`, then `searcher`, and then `tables`.

mod batch;
mod filters;
mod keys;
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
mod searcher;
mod sizes;
mod state;
mod tables;
mod view;

use core::fmt;
use core::ops::ControlFlow;
#[cfg(feature = "large-tables")]
use std::io::{self, Read, Write};

pub use options::{BoundedSolution, RigError, SolveError, SolveOptions, SolveProgress};
#[cfg(feature = "rand_0_10")]
use rand::{Rng, RngExt};
#[cfg(feature = "rand_0_10")]
pub use scramble::ScrambleKind;

use self::filters::PhaseFilters;
use self::rig::Rig;
use self::schedule::Schedule;
use self::sizes::LEAST_MEMORY;
use self::tables::PruningTables;
use crate::Budget;
use crate::cube::solve::build::BuildError;
use crate::cube::solve::rules::SearchOptions;
#[cfg(feature = "large-tables")]
use crate::cube::solve::saved::LoadError;
use crate::cube::state::{Algorithm, Cube};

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
    tables: PruningTables,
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
        let filters = PhaseFilters::build(&rig, options.memory)?;
        Ok(Self::with_filters(rig, filters))
    }

    fn with_filters(rig: Rig, filters: PhaseFilters) -> Self {
        let schedule = Schedule::new(&rig, filters.sizes());
        let tables = PruningTables::new(&rig, filters);
        Self { rig, tables, schedule }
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
        rounds::solve(&self.rig, &self.tables, &self.schedule, cube, options, None)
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
        let Self { rig, tables, schedule } = self;
        let solution = rounds::solve(rig, tables, schedule, cube, options, Some(&mut callback))?;
        Ok(solution.algorithm)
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

    /// A scramble by the rules of the World Cube Association: every cube that is at least two turns
    /// from solved is equally likely. A competition needs a generator that cannot be predicted, such
    /// as `rand::rng()`.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::cube::{ScrambleKind, Solver};
    ///
    /// let scramble = Solver::new().random_scramble(ScrambleKind::FewestMoves, &mut rand::rng());
    /// let text = scramble.competition().to_string();
    /// assert!(text.starts_with("R' U' F ") && text.ends_with(" R' U' F"));
    /// ```
    #[cfg(feature = "rand_0_10")]
    #[must_use]
    pub fn random_scramble<R: Rng + ?Sized>(&self, kind: ScrambleKind, rng: &mut R) -> Algorithm {
        loop {
            let cube: Cube = rng.random();
            if scramble::needs_two_turns(cube) {
                return self.scramble_as(cube, kind, rng);
            }
        }
    }

    /// A scramble of this kind that takes the solved cube to `cube`, in some grip. That includes
    /// any moves that the kind prescribes, such as `R' U' F`. The rest use only the solver's faces.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::cube::{Cube, ScrambleKind, Solver};
    ///
    /// let sune = Cube::SOLVED.apply(&"R U2 R' U' R U' R'".parse()?).at_home();
    /// let scramble = Solver::new().scramble_as(sune, ScrambleKind::Disguised, &mut rand::rng());
    /// assert!(scramble.len() > 20 && Cube::SOLVED.apply(&scramble).at_home() == sune);
    /// # Ok::<(), tumble::ParseError>(())
    /// ```
    #[cfg(feature = "rand_0_10")]
    #[must_use]
    pub fn scramble_as<R: Rng + ?Sized>(
        &self,
        cube: Cube,
        kind: ScrambleKind,
        rng: &mut R,
    ) -> Algorithm {
        scramble::of_kind(self, cube, kind, &mut |count| {
            rng.sample(rand::distr::Uniform::new(0, count).expect("there is something to draw"))
        })
    }

    /// Writes the tables, as the same bytes on every platform. It needs no buffered writer.
    ///
    /// # Errors
    ///
    /// If the writer fails.
    #[cfg(feature = "large-tables")]
    pub fn save(&self, mut writer: impl Write) -> io::Result<()> {
        saved::save(&self.rig, self.tables.filters(), &mut writer)
    }

    /// Reads the tables that [`save`](Self::save) wrote for these moves and this metric. Any
    /// allowance that can hold them will do. It reads no byte past their end. For a file of an earlier
    /// release it builds the tables afresh, within the allowance.
    ///
    /// A checksum guards against damage, but not against a forgery, so load only files that you
    /// trust.
    ///
    /// # Errors
    ///
    /// If the reader fails, or the data is short, damaged, a search's or for another rig. The error
    /// says which. Nothing large is allocated until the header has been checked.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::cube::{LoadError, Metric, SearchOptions, Solver};
    ///
    /// let rig = SearchOptions::new().with_metric(Metric::Axial).with_memory(1 << 20);
    /// let mut file = Vec::new();
    /// Solver::with_options(rig)?.save(&mut file)?;
    ///
    /// let solver = Solver::load(rig, &file[..])?;
    /// let refused = Solver::load(SearchOptions::new(), &file[..]);
    /// assert!(matches!(refused, Err(LoadError::OtherMetric { .. })));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[cfg(feature = "large-tables")]
    pub fn load(options: SearchOptions, mut reader: impl Read) -> Result<Self, LoadError> {
        let (rig, filters) = saved::load(options, &mut reader)?;
        Ok(Self::with_filters(rig, filters))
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
