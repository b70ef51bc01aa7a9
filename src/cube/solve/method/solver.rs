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
use super::stage::{Means, Stage};
use super::step::SolvedStage;
use super::table::{Action, Failure, Table};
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
/// for step in solver.solve(cube)? {
///     println!("{step}");
///     cube = cube.apply(step.moves());
///     assert!(step.goal().is_met_by(cube.at_home()));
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

    /// One step for each stage, for a [`Cube`](crate::cube::Cube) or a [`HeldCube`]. The first layer is the one that
    /// is at the bottom as the cube is held. It runs on this thread, and a cube always gets the
    /// same steps in one release.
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
        let mut position = Position { cube: cube.as_seen().into(), aim: 0 };
        let mut steps = Vec::with_capacity(self.stages.len());
        for stage in &self.stages {
            let (mut step, aim) = match &stage.tables {
                Tables::Search(search, moves) => {
                    stage.by_search(position, search, *moves, self.budget)?
                }
                Tables::List(actions, tables) => {
                    stage.by_list(position, actions, &tables[position.aim])?
                }
            };
            position = Position { cube: position.cube.apply(step.moves()), aim };
            if colours != Rotation::IDENTITY {
                step.restore_colours(colours);
            }
            steps.push(step);
        }
        Ok(steps)
    }
}

impl fmt::Debug for MethodSolver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let stages: Vec<&String> = self.stages.iter().map(|stage| &stage.name).collect();
        f.debug_struct("MethodSolver").field("stages", &stages).finish_non_exhaustive()
    }
}

/// A cube between two stages, and the place of the aim that it meets.
#[derive(Clone, Copy)]
struct Position {
    cube: HeldCube,
    aim: usize,
}

struct StageSolver {
    name: String,
    /// The aims of the stage before.
    before: Vec<Target>,
    aims: Vec<Target>,
    /// For each aim before, the places of its choices.
    choices: Vec<Vec<usize>>,
    tables: Tables,
}

enum Tables {
    /// One search for all the aims, and its moves.
    Search(Box<Search>, MoveSet),
    /// A table for each choice.
    List(Vec<Action>, Vec<Vec<Table>>),
}

impl StageSolver {
    fn new(stage: &Stage, before: &[Target]) -> Result<Self, MethodError> {
        let name = stage.name.clone();
        let Some((goals, choices)) = choices(stage.target.goals(), before) else {
            return Err(MethodError::TooLarge { stage: name });
        };
        if goals.is_empty() {
            return Err(MethodError::Search { stage: name, cause: SearchError::Unreachable });
        }
        let aims: Vec<Target> =
            goals.iter().map(|&goal| stage.target.with_goals(vec![goal])).collect();
        let tables = match &stage.means {
            Means::Search(options) => match Search::new(stage.target.with_goals(goals), *options) {
                Ok(search) => Tables::Search(Box::new(search), options.moves()),
                Err(cause) => return Err(MethodError::Build { stage: name, cause }),
            },
            Means::Algorithms(algorithms) => {
                let actions = Action::all(algorithms);
                let mut tables = Vec::new();
                for (start, choices) in before.iter().zip(&choices) {
                    let table = |&aim: &usize| table(&name, start, &aims[aim], &actions);
                    tables.push(choices.iter().map(table).collect::<Result<_, _>>()?);
                }
                Tables::List(actions, tables)
            }
        };
        Ok(Self { name, before: before.to_vec(), aims, choices, tables })
    }

    /// The step from a position to an aim, with no moves yet.
    fn step(&self, from: Position, aim: usize) -> SolvedStage {
        let goals = [self.before[from.aim].goals()[0], self.aims[aim].goals()[0]];
        SolvedStage::new(&self.name, from.cube, goals)
    }

    /// The step that a search finds, and its aim.
    fn by_search(
        &self,
        from: Position,
        search: &Search,
        allowed: MoveSet,
        budget: Budget,
    ) -> Result<(SolvedStage, usize), MethodError> {
        let first = upright(from.cube, &self.before[from.aim]);
        let cube = from.cube.rotated(first);
        let (moves, aim) = self
            .shortest(Position { cube, ..from }, search, budget)
            .map_err(|cause| MethodError::Search { stage: self.name.clone(), cause })?;

        // Moves that shift the centres can leave the work on its side. Where the moves allow it,
        // the cube is rotated beforehand, so that the work is done where it belongs.
        let last = upright(cube.apply(&moves), &self.aims[aim]);
        let mut step = self.step(from, aim);
        if last != Rotation::IDENTITY && allowed.transform(last.into()) == allowed {
            step.push("", &first.then(last).to_algorithm());
            step.push("", &moves.transform(last.into()));
        } else {
            step.push("", &first.to_algorithm());
            step.push("", &moves);
            step.push("", &last.to_algorithm());
        }
        Ok((step, aim))
    }

    /// A shortest solution that keeps the work so far, and the aim that it meets.
    fn shortest(
        &self,
        from: Position,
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

    /// The easiest way that the tables have, and its aim.
    fn by_list(
        &self,
        from: Position,
        actions: &[Action],
        tables: &[Table],
    ) -> Result<(SolvedStage, usize), MethodError> {
        let choices = tables.iter().zip(&self.choices[from.aim]);
        let ways = choices.filter_map(|(table, &aim)| Some((table.way(from.cube)?, table, aim)));
        let Some((way, table, aim)) = ways.min_by_key(|(way, ..)| way.effort) else {
            let picture = Box::new(from.cube.net());
            return Err(MethodError::UnsolvedCase {
                stage: self.name.clone(),
                case: None,
                picture,
            });
        };
        let mut step = self.step(from, aim);
        for action in table.actions(way) {
            step.push(&actions[action].name, &actions[action].moves);
        }
        Ok((step, aim))
    }
}

/// The goals of a stage's aims, and the choices of each aim before. `None` if there are too many.
fn choices(own: &[Goal], before: &[Target]) -> Option<(Vec<Goal>, Vec<Vec<usize>>)> {
    let mut goals = Vec::new();
    let mut choices = Vec::new();
    let mut count = 0;
    for done in before {
        // A goal that asks for all that another does, and more, is never the easier one.
        let mut easiest: Vec<Goal> = Vec::new();
        for goal in own.iter().map(|&goal| done.goals()[0].and(goal)) {
            if !easiest.iter().any(|&other| goal.and(other) == goal) {
                easiest.retain(|&other| other.and(goal) != other);
                easiest.push(goal);
            }
            if count + easiest.len() > MOST_CHOICES {
                return None;
            }
        }
        count += easiest.len();
        let place = |goal: Goal| {
            goals.iter().position(|&known| known == goal).unwrap_or_else(|| {
                goals.push(goal);
                goals.len() - 1
            })
        };
        choices.push(easiest.into_iter().map(place).collect());
    }
    Some((goals, choices))
}

fn table(
    stage: &str,
    start: &Target,
    end: &Target,
    actions: &[Action],
) -> Result<Table, MethodError> {
    let too_large = || MethodError::TooLarge { stage: stage.into() };
    let cases = Cases::new(start.goals()[0], end.goals()[0]);
    let patterns = cases.patterns().map_err(|_| too_large())?;
    let unsolved = |cube: HeldCube| MethodError::UnsolvedCase {
        stage: stage.into(),
        case: cases.case_of(cube.at_home()).and_then(|case| cases.name_of(case)),
        picture: Box::new(cube.net().with_mask(end.goals()[0])),
    };
    Table::new(start, end, &patterns, actions).map_err(|failure| match failure {
        Failure::Unsolved(cube) => unsolved(cube),
        Failure::TooLarge => too_large(),
    })
}

/// The rotation after which what a cube has of a target is in its place, with the first layer at
/// the bottom. The centres are then home too, unless a free slice is off.
fn upright(cube: HeldCube, target: &Target) -> Rotation {
    let is_upright = |&rotation: &Rotation| {
        let cube = cube.rotated(rotation);
        let is_home = |ending: &Algorithm| cube.apply(ending).grip() == Rotation::IDENTITY;
        target.matches(cube).any(|(_, ending)| is_home(ending))
    };
    Rotation::ALL.into_iter().find(is_upright).unwrap_or(cube.grip().inverse())
}
