//! Kociemba's two-phase algorithm. `docs/solver.md` explains the method.
//!
//! There are two searches. `phases` handles six faces in the half-turn metric, one turn at a time.
//! `by_runs` handles other faces and metrics, forbidden moves and callbacks. Terms:
//!
//! - The *subgroup* is ⟨U, D, R2, L2, F2, B2⟩. The first phase ends in it, and the second stays in
//!   it.
//! - The *slice* is the layer between U and D. An axis is *upright* when it is the U–D axis, and
//!   the 16 *upright symmetries* are those that keep that axis.
//! - A *point* is a cube's coordinates in one phase. The *leader* is the coordinate that is reduced
//!   by symmetry, and the *followers* are the others.
//! - A *key* is a point transformed by a symmetry that makes its leader least. The pruning tables
//!   are Bloom filters of keys, one for each distance up to the phase's *radius*.
//! - A *view* is the cube or its inverse, rotated so that a chosen axis is upright.
//! - An *ending* is a solution's last moves, chosen before the phases are searched. It is applied
//!   before the scrambled cube, like the pre-moves of other solvers.
//! - A *rig* is the faces that a robot can turn, with the metric that gives their costs.

mod by_runs;
mod class_filter;
mod classes;
mod coordinates;
mod direct;
mod followers;
mod near;
mod options;
mod pattern_database;
mod phase_one;
mod phase_two;
mod phases;
mod rig;
#[cfg(feature = "large-tables")]
mod saved;
#[cfg(feature = "rand_0_10")]
mod scramble;
mod solution;
mod space;
mod tables;
mod view;

use alloc::boxed::Box;
use core::{
    fmt,
    ops::{ControlFlow, Range},
};

pub use options::{RigError, SolveError, SolveOptions};
#[cfg(feature = "rand_0_10")]
pub use scramble::ScrambleKind;
pub use solution::{BoundedSolution, SolveProgress};

use self::{
    by_runs::{Callback, Pruning, Runs},
    phases::Phases,
    rig::{Layout, Rig},
};
use crate::{
    Budget,
    cube::{
        geometry::MoveSet,
        solve::rules::SearchOptions,
        state::{Algorithm, Cube, Metric},
    },
};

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
    runs: Runs,
    tables: Tables,
}

/// The memory limits for which `with_options` uses the standard tables. They fit from the lower
/// end, and below the upper end a rig's tables would give longer answers.
const STANDARD_MEMORY: Range<usize> = 16 << 20..192 << 20;

enum Tables {
    /// For six faces in the half-turn metric. Their own search finds a first answer fastest.
    Standard(Box<Phases>),
    Rig(Box<Rig>),
}

impl Solver {
    /// Builds the tables, which takes a fraction of a second and under 16 MiB.
    #[must_use]
    pub fn new() -> Self {
        let runs = Runs::new(MoveSet::FACE_TURNS, Metric::HalfTurn).expect("it has six faces");
        Self { runs, tables: Tables::Standard(Box::new(Phases::new())) }
    }

    /// A solver for a *rig*: the faces that a robot can turn, and the metric that gives their
    /// costs. The moves are every turn of five or six faces, and the metric is any but slice turns.
    ///
    /// Allow at least 512 KiB of memory; the tables never take as much as 4 GiB. More takes longer
    /// to fill, and gives shorter answers in the same time. The solver's own limit on length is:
    ///
    /// | Faces | Half turns | Quarter turns | Axial | Axial quarter turns |
    /// |---|--:|--:|--:|--:|
    /// | Six | 22 | 30 | 18 | 25 |
    /// | Five | 25 | 34 | 21 | 29 |
    ///
    /// For six faces and half turns, with at least 16 MiB and less than 192 MiB, this is the same
    /// solver as [`new`](Self::new).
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
        let runs = Runs::new(options.moves(), options.metric)?;
        let is_standard = (runs.moves, runs.metric) == (MoveSet::FACE_TURNS, Metric::HalfTurn);
        if is_standard && STANDARD_MEMORY.contains(&options.memory) {
            return Ok(Self::new());
        }
        let mut rig = Rig::allocate(Layout::within(&runs, options.memory)?)?;
        rig.fill(&runs);
        Ok(Self { runs, tables: Tables::Rig(Box::new(rig)) })
    }

    /// At most 21 face turns that solve the cube, and the fewest possible if 9 are enough. A solver
    /// for a rig keeps to [its own limit](Self::with_options), and gives the shortest if 5 are enough.
    #[must_use]
    pub fn solve(&self, cube: Cube) -> Algorithm {
        self.solve_with(cube, SolveOptions::new().with_budget(Budget::UNLIMITED))
            .expect("the search is complete, and the limit is over any cube's distance")
    }

    /// [`solve`](Self::solve) with a limit on length, a budget, or a wish for a shorter answer.
    ///
    /// With [`new`](Self::new) and no forbidden moves, the check for an answer of up to 9 turns is
    /// small and is not charged to the budget.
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
        self.search(cube, options, None)
    }

    /// Keeps searching for shorter answers until the callback breaks, the budget ends or an answer
    /// is proved shortest. Returns the shortest answer found, and the earliest if there is a tie.
    ///
    /// The callback sees each new answer once, those of equal length too. Between answers it is
    /// called often enough to keep a deadline within a millisecond, always on this thread. With the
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
        self.search(cube, options, Some(&mut callback)).map(|solution| solution.algorithm)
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

    fn usual_limit(&self) -> usize {
        match self.tables {
            Tables::Standard(_) => 21,
            Tables::Rig(_) => self.runs.usual_limit(),
        }
    }

    fn search(
        &self,
        cube: Cube,
        options: SolveOptions,
        callback: Option<Callback<'_>>,
    ) -> Result<BoundedSolution, SolveError> {
        let max_turns = options.max_turns.unwrap_or(self.usual_limit() + options.restricted_ends());
        let tables: &dyn Pruning = match &self.tables {
            Tables::Standard(phases) if callback.is_none() && options.restricted_ends() == 0 => {
                return phases.search(cube, options, max_turns);
            }
            Tables::Standard(phases) => &**phases,
            Tables::Rig(rig) => &**rig,
        };
        by_runs::search(&self.runs, tables, cube, options, max_turns, callback)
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
