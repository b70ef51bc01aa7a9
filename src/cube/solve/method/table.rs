//! How a list of algorithms solves each pattern of a stage.
//!
//! An *action* is an algorithm, a turn of U or a rotation about U, and a *route* is the actions that
//! take a state to the goal. A table is filled backwards from the goal, breadth first: level `n` is
//! the states that `n` algorithms solve. So a case gets as few algorithms as it can, and then the
//! least effort.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use crate::Rotation;
use crate::cube::geometry::{Amount, Depth, Layer, Move};
use crate::cube::stage::{Goal, Look, Target};
use crate::cube::state::{Algorithm, Cube, HeldCube};

/// The indices of the turns of U among the actions. The rotations follow, and then the algorithms.
const TURNS: Range<usize> = 0..3;
const ROTATIONS: Range<usize> = 3..6;

/// The most algorithms that filling one table may try, which take a few seconds. A table that solves
/// every pattern by then is kept, though some of its routes may not have the least effort.
const MOST_TRIES: usize = 1 << 24;

/// The most *detours* in one table: states in which an earlier stage is undone for a while.
const MOST_DETOURS: usize = 1 << 16;

pub(super) struct Action {
    name: String,
    moves: Algorithm,
    inverse: Algorithm,
    effort: u32,
}

impl Action {
    /// Every action that a list of algorithms allows.
    pub(super) fn all(algorithms: &[(String, Algorithm)]) -> Vec<Self> {
        let mut actions = Vec::new();
        for layer in [Layer::U, Layer::Y] {
            for amount in Amount::ALL {
                actions.push(Self::new("", [Move::new(layer, amount)].into_iter().collect()));
            }
        }
        for (name, moves) in algorithms {
            actions.push(Self::new(name, moves.clone()));
            // Sheets leave out the rotation that brings the last layer back to the top.
            let back = Cube::SOLVED.apply(moves).grip().inverse().to_algorithm();
            if !back.is_empty() {
                actions.push(Self::new(name, moves.then(&back)));
            }
        }
        actions
    }

    fn new(name: &str, moves: Algorithm) -> Self {
        let mut effort = 0;
        for mv in moves.iter() {
            // People would rather turn U once than the whole cube, and the whole cube than U twice.
            let is_rotation = mv.layer().geometry().1 == Depth::Whole;
            effort += if is_rotation { 3 } else { 2 };
        }
        Self { name: name.into(), inverse: moves.inverse(), moves, effort }
    }

    /// It is empty unless the action is a named algorithm.
    pub(super) fn name(&self) -> &str {
        &self.name
    }

    pub(super) fn moves(&self) -> &Algorithm {
        &self.moves
    }
}

/// What a state's route costs in all, and how it starts.
#[derive(Clone, Copy)]
pub(super) struct Route {
    algorithms: u32,
    effort: u32,
    /// The index of the first action and the state that it leads to, or `None` at the goal.
    next: Option<(u32, u32)>,
}

impl Route {
    pub(super) fn effort(self) -> u32 {
        self.effort
    }

    fn is_better_than(self, other: Self) -> bool {
        (self.algorithms, self.effort) < (other.algorithms, other.effort)
    }
}

pub(super) enum TableError {
    Unsolved(HeldCube),
    TooLarge,
}

pub(super) struct ListTable {
    goal: Goal,
    /// A number for each state, which is a grip and what the goal can see of the cube.
    states: BTreeMap<(Look, Rotation), u32>,
    routes: Vec<Option<Route>>,
}

impl ListTable {
    /// The table for the stage from `start` to `end`, which have one goal each. `patterns` are the
    /// cubes that meet the first, as far as the second can tell them apart.
    pub(super) fn new(
        start: &Target,
        end: &Target,
        patterns: &[Cube],
        actions: &[Action],
    ) -> Result<Self, TableError> {
        let table = Self { goal: end.goals()[0], states: BTreeMap::new(), routes: Vec::new() };
        let mut builder =
            TableBuilder { table, cubes: Vec::new(), actions, tries: 0, most_states: 0 };
        for &pattern in patterns {
            for cube in as_held(pattern, start) {
                builder.add(cube);
            }
        }
        let starts = builder.cubes.len();
        for cube in as_held(Cube::SOLVED, end) {
            let state = builder.add(cube);
            builder.table.routes[state] = Some(Route { algorithms: 0, effort: 0, next: None });
        }
        if !builder.solve(starts, &[TURNS, ROTATIONS]) {
            if builder.tries > MOST_TRIES {
                return Err(TableError::TooLarge);
            }
            // Some algorithms, such as `R' D' R D` for a twisted corner, undo earlier stages until
            // they have been repeated. The cube is never rotated between those.
            builder.most_states = builder.cubes.len() + MOST_DETOURS;
            builder.solve(starts, &[TURNS]);
        }
        match builder.table.routes[..starts].iter().position(Option::is_none) {
            Some(unsolved) => Err(TableError::Unsolved(builder.cubes[unsolved])),
            None => Ok(builder.table),
        }
    }

    fn key(&self, cube: HeldCube) -> (Look, Rotation) {
        (self.goal.look(cube.at_home()), cube.grip())
    }

    pub(super) fn route(&self, cube: HeldCube) -> Option<Route> {
        let state = *self.states.get(&self.key(cube))?;
        self.routes[state as usize]
    }

    /// The indices of a route's actions, first to last.
    pub(super) fn actions(&self, mut route: Route) -> impl Iterator<Item = usize> {
        core::iter::from_fn(move || {
            let (action, state) = route.next?;
            route = self.routes[state as usize].expect("a route leads through solved states");
            Some(action as usize)
        })
    }
}

/// Each way in which a cube may be in the hands: with the target's free layers off, and with any
/// side in front.
fn as_held(cube: Cube, target: &Target) -> impl Iterator<Item = HeldCube> {
    target.adjustments().iter().flat_map(move |adjustment| {
        let off = cube.apply(&adjustment.inverse());
        (0..4_u64).map(move |quarters| off.rotated(Rotation::Y.pow(quarters)))
    })
}

struct TableBuilder<'a> {
    table: ListTable,
    /// A cube in each state.
    cubes: Vec<HeldCube>,
    actions: &'a [Action],
    /// How many times an algorithm has been tried on a state.
    tries: usize,
    /// An action may lead from a state that is not yet known only while there are fewer than this.
    most_states: usize,
}

impl TableBuilder<'_> {
    /// The number of a cube's state, which may be new.
    fn add(&mut self, cube: HeldCube) -> usize {
        let key = self.table.key(cube);
        let state = *self.table.states.entry(key).or_insert(self.cubes.len() as u32) as usize;
        if state == self.cubes.len() {
            self.cubes.push(cube);
            self.table.routes.push(None);
        }
        state
    }

    /// Adds levels to the solved states until the first `starts` states are all among them, and
    /// says whether they are. The `setups` are the actions that may come between algorithms.
    fn solve(&mut self, starts: usize, setups: &[Range<usize>]) -> bool {
        let mut level: Vec<usize> = (0..self.cubes.len()).collect();
        level.retain(|&state| self.table.routes[state].is_some());
        while !level.is_empty() {
            for actions in setups {
                let more = self.extend_back(&level, actions.clone());
                level.extend(more);
            }
            if self.table.routes[..starts].iter().all(Option::is_some) {
                return true;
            }
            level = self.extend_back(&level, ROTATIONS.end..self.actions.len());
        }
        false
    }

    /// Offers a route to each state from which one of these actions leads into the level. Returns
    /// those that had none.
    fn extend_back(&mut self, level: &[usize], actions: Range<usize>) -> Vec<usize> {
        let mut solved = Vec::new();
        let is_algorithm = actions.start >= ROTATIONS.end;
        for &next in level {
            if is_algorithm {
                self.tries = self.tries.saturating_add(actions.len());
                if self.tries > MOST_TRIES {
                    break;
                }
            }
            let rest = self.table.routes[next].expect("a level is solved");
            for index in actions.clone() {
                let action = &self.actions[index];
                let Some(state) = self.find(self.cubes[next].apply(&action.inverse)) else {
                    continue;
                };
                let route = Route {
                    algorithms: rest.algorithms + u32::from(is_algorithm),
                    effort: rest.effort.saturating_add(action.effort),
                    next: Some((index as u32, next as u32)),
                };
                match self.table.routes[state] {
                    None => solved.push(state),
                    Some(old) if route.is_better_than(old) => {}
                    Some(_) => continue,
                }
                self.table.routes[state] = Some(route);
            }
        }
        solved
    }

    /// The number of a cube's state. A new one is added only while `most_states` allows.
    fn find(&mut self, cube: HeldCube) -> Option<usize> {
        if self.cubes.len() < self.most_states {
            return Some(self.add(cube));
        }
        self.table.states.get(&self.table.key(cube)).map(|&state| state as usize)
    }
}
