//! A method with its tables, which solves a cube stage by stage.
//!
//! A stage's *aims* are the ways in which it and all before it can be done: for the second pair,
//! the cross with any two pairs. The cube has met one aim of the stage before, and its *choices* are
//! the aims that keep that one.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use core::fmt;

use super::error::MethodError;
use super::solved_stage::SolvedStage;
use super::table::{Action, ListTable, Route, TableError};
use super::{Means, Stage};
use crate::cube::geometry::MoveSet;
use crate::cube::solve::search::{DEFAULT_BUDGET, Search, SearchError, awkwardness};
use crate::cube::stage::{Cases, Goal, Target};
use crate::cube::state::{Algorithm, HeldCube};
use crate::{Budget, Rotation};

/// The most choices of a stage, from all the aims before it together.
const MOST_CHOICES: usize = 256;

/// Until a search has spent this many steps, it goes on to look for a less awkward solution of the
/// same length.
const STEPS_TO_CHOOSE: u64 = 400;

/// Solves cubes as a person would, by a [`Method`](crate::cube::Method). Make one with
/// [`Method::solver`](crate::cube::Method::solver) and keep it; threads can share it.
///
/// # Examples
///
/// ```
/// use tumble::cube::{Cube, Method};
///
/// let solver = Method::beginner().solver()?;
/// let mut cube = Cube::SOLVED.apply(&"R U2 F' L D2 B R' U".parse()?);
/// for stage in solver.solve(cube)? {
///     println!("{stage}");
///     cube = cube.apply(stage.moves());
///     assert!(stage.goal().is_met_by(cube.at_home()));
/// }
/// assert!(cube.is_solved());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct MethodSolver {
    stages: Vec<StageSolver>,
    budget: Budget,
}

impl MethodSolver {
    pub(super) fn new(stages: &[Stage]) -> Result<Self, MethodError> {
        let nothing = [Target::from(Goal::ANY)];
        let mut solvers: Vec<StageSolver> = Vec::new();
        for stage in stages {
            let before = solvers.last().map_or(&nothing[..], |last| &last.aims);
            solvers.push(StageSolver::new(stage, before)?);
        }
        Ok(Self { stages: solvers, budget: DEFAULT_BUDGET })
    }

    /// Limits the work of each search, as [`Query::with_budget`](crate::cube::Query::with_budget)
    /// does and with the same default. The crate's own methods need far less.
    #[must_use]
    pub const fn with_budget(mut self, budget: Budget) -> Self {
        self.budget = budget;
        self
    }

    /// Solves a [`Cube`](crate::cube::Cube) or a [`HeldCube`], and gives every stage in order. The
    /// first layer is the one that is at the bottom as the cube is held. It runs on this thread, and
    /// a cube always gets the same moves in one release.
    ///
    /// # Errors
    ///
    /// If a stage's search cannot reach its goal, or runs out of budget. The crate's own methods
    /// solve every cube.
    pub fn solve(&self, cube: impl Into<HeldCube>) -> Result<Vec<SolvedStage>, MethodError> {
        self.solve_held(cube.into())
    }

    fn solve_held(&self, cube: HeldCube) -> Result<Vec<SolvedStage>, MethodError> {
        let colours = cube.grip().inverse();
        let mut handover = Handover { cube: cube.as_seen().into(), aim: 0 };
        let mut solve = Vec::with_capacity(self.stages.len());
        for stage in &self.stages {
            let (mut solved, aim) = stage.solve(handover, self.budget)?;
            handover = Handover { cube: handover.cube.apply(solved.moves()), aim };
            if colours != Rotation::IDENTITY {
                solved.restore_colours(colours);
            }
            solve.push(solved);
        }
        Ok(solve)
    }
}

impl fmt::Debug for MethodSolver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let stages: Vec<&String> = self.stages.iter().map(|stage| &stage.name).collect();
        f.debug_struct("MethodSolver").field("stages", &stages).finish_non_exhaustive()
    }
}

/// What one stage leaves for the next: the cube, and the index of the aim that it meets.
#[derive(Clone, Copy)]
struct Handover {
    cube: HeldCube,
    aim: usize,
}

struct StageSolver {
    name: String,
    /// The aims of the stage before.
    before: Vec<Target>,
    aims: Vec<Target>,
    /// For each aim before, the indices of its choices.
    choices: Vec<Vec<usize>>,
    tables: StageTables,
}

/// What is built from a stage's [`Means`].
enum StageTables {
    /// One search serves all the aims.
    Search { search: Box<Search>, moves: MoveSet },
    /// For each aim before, there is a table for each of its choices.
    List { actions: Vec<Action>, tables: Vec<Vec<ListTable>> },
}

impl StageSolver {
    fn new(stage: &Stage, before: &[Target]) -> Result<Self, MethodError> {
        let name = stage.name.clone();
        let Some((goals, choices)) = goals_and_choices(stage.target.goals(), before) else {
            return Err(MethodError::TooLarge { stage: name });
        };
        if goals.is_empty() {
            return Err(MethodError::Search { stage: name, cause: SearchError::Unreachable });
        }
        let aims: Vec<Target> =
            goals.iter().map(|&goal| stage.target.with_goals(vec![goal])).collect();
        let tables = match &stage.means {
            Means::Search(options) => match Search::new(stage.target.with_goals(goals), *options) {
                Ok(search) => {
                    StageTables::Search { search: Box::new(search), moves: options.moves() }
                }
                Err(cause) => return Err(MethodError::Build { stage: name, cause }),
            },
            Means::Algorithms(algorithms) => {
                let actions = Action::all(algorithms);
                let mut tables = Vec::new();
                for (start, choices) in before.iter().zip(&choices) {
                    let mut from_start = Vec::new();
                    for &aim in choices {
                        from_start.push(build_table(&name, start, &aims[aim], &actions)?);
                    }
                    tables.push(from_start);
                }
                StageTables::List { actions, tables }
            }
        };
        Ok(Self { name, before: before.to_vec(), aims, choices, tables })
    }

    /// The solved stage, and the aim that it meets.
    fn solve(&self, from: Handover, budget: Budget) -> Result<(SolvedStage, usize), MethodError> {
        match &self.tables {
            StageTables::Search { search, moves } => self.by_search(from, search, *moves, budget),
            StageTables::List { actions, tables } => self.by_list(from, actions, &tables[from.aim]),
        }
    }

    /// The stage that leads to an aim, with no moves yet.
    fn begin(&self, from: Handover, aim: usize) -> SolvedStage {
        let goal_before = self.before[from.aim].goals()[0];
        let goal = self.aims[aim].goals()[0];
        SolvedStage::new(&self.name, from.cube, goal_before, goal)
    }

    fn by_search(
        &self,
        from: Handover,
        search: &Search,
        allowed: MoveSet,
        budget: Budget,
    ) -> Result<(SolvedStage, usize), MethodError> {
        let first = upright(from.cube, &self.before[from.aim]);
        let cube = from.cube.rotated(first);
        let (moves, aim) = self
            .shortest(Handover { cube, ..from }, search, budget)
            .map_err(|cause| MethodError::Search { stage: self.name.clone(), cause })?;

        // Slices and wide moves can leave the first layer away from the bottom, so that a rotation
        // must follow. If the rotated moves are allowed too, that rotation is made first instead.
        let last = upright(cube.apply(&moves), &self.aims[aim]);
        let mut solved = self.begin(from, aim);
        if last != Rotation::IDENTITY && allowed.transform(last.into()) == allowed {
            solved.push("", &first.then(last).to_algorithm());
            solved.push("", &moves.transform(last.into()));
        } else {
            solved.push("", &first.to_algorithm());
            solved.push("", &moves);
            solved.push("", &last.to_algorithm());
        }
        Ok((solved, aim))
    }

    /// A shortest solution that keeps what the earlier stages solved, and the aim that it meets.
    fn shortest(
        &self,
        from: Handover,
        search: &Search,
        budget: Budget,
    ) -> Result<(Algorithm, usize), SearchError> {
        let mut solutions = search.query(from.cube).with_budget(budget).solutions();
        solutions.keep_to_one_thread();
        let mut best = None;
        while let Some(moves) = solutions.next().transpose()? {
            let end = from.cube.apply(&moves);
            let mut choices = self.choices[from.aim].iter().copied();
            let Some(aim) = choices.find(|&aim| self.aims[aim].is_met_by(end)) else { continue };
            solutions.end_with_this_length();
            let found = (awkwardness(&moves), moves, aim);
            if best.as_ref().is_none_or(|best| found < *best) {
                best = Some(found);
            }
            if solutions.progress().steps > STEPS_TO_CHOOSE {
                break;
            }
        }
        let (_, moves, aim) = best.ok_or(SearchError::NoneFits)?;
        Ok((moves, aim))
    }

    /// Takes the choice whose route has the least effort.
    fn by_list(
        &self,
        from: Handover,
        actions: &[Action],
        tables: &[ListTable],
    ) -> Result<(SolvedStage, usize), MethodError> {
        let mut easiest: Option<(Route, &ListTable, usize)> = None;
        for (table, &aim) in tables.iter().zip(&self.choices[from.aim]) {
            let Some(route) = table.route(from.cube) else { continue };
            if easiest.is_none_or(|(least, ..)| route.effort() < least.effort()) {
                easiest = Some((route, table, aim));
            }
        }
        let Some((route, table, aim)) = easiest else {
            let picture = Box::new(from.cube.net());
            return Err(MethodError::UnsolvedCase {
                stage: self.name.clone(),
                case: None,
                picture,
            });
        };
        let mut solved = self.begin(from, aim);
        for index in table.actions(route) {
            solved.push(actions[index].name(), actions[index].moves());
        }
        Ok((solved, aim))
    }
}

/// The goals of a stage's aims, and the choices of each aim before. `None` if there are too many.
fn goals_and_choices(own: &[Goal], before: &[Target]) -> Option<(Vec<Goal>, Vec<Vec<usize>>)> {
    let mut goals = Vec::new();
    let mut choices = Vec::new();
    let mut count = 0;
    for done in before {
        let easiest = easiest_goals(own, done.goals()[0], MOST_CHOICES - count)?;
        count += easiest.len();
        let mut indices = Vec::new();
        for goal in easiest {
            let index = goals.iter().position(|&known| known == goal).unwrap_or(goals.len());
            if index == goals.len() {
                goals.push(goal);
            }
            indices.push(index);
        }
        choices.push(indices);
    }
    Some((goals, choices))
}

/// Each of a stage's `own` goals joined with what is `done`, less those that ask for all that
/// another does and more. `None` as soon as there are over `most`.
fn easiest_goals(own: &[Goal], done: Goal, most: usize) -> Option<Vec<Goal>> {
    let mut easiest: Vec<Goal> = Vec::new();
    for &goal in own {
        let goal = done.and(goal);
        if !easiest.iter().any(|&other| includes(goal, other)) {
            easiest.retain(|&other| !includes(other, goal));
            easiest.push(goal);
        }
        if easiest.len() > most {
            return None;
        }
    }
    Some(easiest)
}

/// Whether `goal` asks for all that `other` does.
fn includes(goal: Goal, other: Goal) -> bool {
    goal.and(other) == goal
}

fn build_table(
    stage: &str,
    start: &Target,
    end: &Target,
    actions: &[Action],
) -> Result<ListTable, MethodError> {
    let goal = end.goals()[0];
    let cases = Cases::new(start.goals()[0], goal);
    let Ok(patterns) = cases.patterns() else {
        return Err(MethodError::TooLarge { stage: stage.into() });
    };
    match ListTable::new(start, end, &patterns, actions) {
        Ok(table) => Ok(table),
        Err(TableError::TooLarge) => Err(MethodError::TooLarge { stage: stage.into() }),
        Err(TableError::Unsolved(cube)) => Err(MethodError::UnsolvedCase {
            stage: stage.into(),
            case: cases.case_of(cube.at_home()).and_then(|case| cases.name_of(case)),
            picture: Box::new(cube.net().with_mask(goal)),
        }),
    }
}

/// The rotation that puts the pieces which meet the target in their places, with the first layer at
/// the bottom. The centres are then home too, unless a free slice is off.
fn upright(cube: HeldCube, target: &Target) -> Rotation {
    for rotation in Rotation::ALL {
        let rotated = cube.rotated(rotation);
        for (_, adjustment) in target.matches(rotated) {
            if rotated.apply(adjustment).grip() == Rotation::IDENTITY {
                return rotation;
            }
        }
    }
    cube.grip().inverse()
}
