//! How a list of algorithms solves each pattern of a stage.
//!
//! An *action* is an algorithm, a turn of U or a rotation about U. A table is filled backwards from
//! the goal, a layer at a time, where layer `n` is what `n` algorithms solve. So a case gets as few
//! algorithms as it can, and then the least effort.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use crate::Rotation;
use crate::cube::geometry::{Amount, Depth, Layer, Move};
use crate::cube::stage::{Goal, Look, Target};
use crate::cube::state::{Algorithm, Cube, HeldCube};

/// The places of the turns of U among the actions. The rotations follow, and then the algorithms.
const TURNS: Range<usize> = 0..3;
const ROTATIONS: Range<usize> = 3..6;

/// The most algorithms that filling one table may try, which take a few seconds. A table that is
/// whole by then is kept, though some of its ways may not have the least effort.
const MOST_TRIES: usize = 1 << 24;

/// The most states of a table in which an earlier stage is undone.
const MOST_DETOURS: usize = 1 << 16;

pub(super) struct Action {
    pub(super) name: String,
    pub(super) moves: Algorithm,
    inverse: Algorithm,
    effort: u32,
}

impl Action {
    /// Every action that a list of algorithms allows.
    pub(super) fn all(algorithms: &[(String, Algorithm)]) -> Vec<Self> {
        let mut actions = Vec::new();
        for layer in [Layer::U, Layer::Y] {
            let alone = |amount| Self::new("", [Move::new(layer, amount)].into_iter().collect());
            actions.extend(Amount::ALL.map(alone));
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
        // People would rather turn U once than the whole cube, and the whole cube than U twice.
        let effort = |step: Move| if step.layer().geometry().1 == Depth::Whole { 3 } else { 2 };
        let effort = moves.iter().map(effort).sum();
        Self { name: name.into(), inverse: moves.inverse(), moves, effort }
    }
}

/// The first action on the way from a state to the goal.
#[derive(Clone, Copy)]
pub(super) struct Way {
    /// Of the whole way.
    algorithms: u32,
    pub(super) effort: u32,
    /// The action and the state that it leads to, or `None` at the goal.
    next: Option<(u32, u32)>,
}

pub(super) enum Failure {
    Unsolved(HeldCube),
    TooLarge,
}

pub(super) struct Table {
    goal: Goal,
    /// A number for each state, which is a grip and what the goal can see of the cube.
    states: BTreeMap<(Look, Rotation), u32>,
    ways: Vec<Option<Way>>,
}

impl Table {
    /// The table for the stage from `start` to `end`, which have one goal each. `patterns` are the
    /// cubes that meet the first, as far as the second can tell them apart.
    pub(super) fn new(
        start: &Target,
        end: &Target,
        patterns: &[Cube],
        actions: &[Action],
    ) -> Result<Self, Failure> {
        let table = Self { goal: end.goals()[0], states: BTreeMap::new(), ways: Vec::new() };
        let mut fill = Fill { table, cubes: Vec::new(), actions, tries: 0, most_states: 0 };
        for &pattern in patterns {
            for cube in as_held(pattern, start) {
                fill.add(cube);
            }
        }
        let starts = fill.cubes.len();
        for cube in as_held(Cube::SOLVED, end) {
            let state = fill.add(cube);
            fill.table.ways[state] = Some(Way { algorithms: 0, effort: 0, next: None });
        }
        if !fill.solve(starts, &[TURNS, ROTATIONS]) {
            if fill.tries > MOST_TRIES {
                return Err(Failure::TooLarge);
            }
            // Some algorithms, such as `R' D' R D` for a twisted corner, undo earlier stages until
            // they have been repeated. The cube is never rotated between those.
            fill.most_states = fill.cubes.len() + MOST_DETOURS;
            fill.solve(starts, &[TURNS]);
        }
        match fill.table.ways[..starts].iter().position(Option::is_none) {
            Some(unsolved) => Err(Failure::Unsolved(fill.cubes[unsolved])),
            None => Ok(fill.table),
        }
    }

    fn key(&self, cube: HeldCube) -> (Look, Rotation) {
        (self.goal.look(cube.at_home()), cube.grip())
    }

    pub(super) fn way(&self, cube: HeldCube) -> Option<Way> {
        self.ways[*self.states.get(&self.key(cube))? as usize]
    }

    /// The places of a way's actions, first to last.
    pub(super) fn actions(&self, mut way: Way) -> impl Iterator<Item = usize> {
        core::iter::from_fn(move || {
            let (action, state) = way.next?;
            way = self.ways[state as usize].expect("a way leads through solved states");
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

struct Fill<'a> {
    table: Table,
    /// A cube in each state.
    cubes: Vec<HeldCube>,
    actions: &'a [Action],
    tries: usize,
    /// An action may lead from a state that is not yet known only while there are fewer than this.
    most_states: usize,
}

impl Fill<'_> {
    /// The number of a cube's state, which may be new.
    fn add(&mut self, cube: HeldCube) -> usize {
        let key = self.table.key(cube);
        let state = *self.table.states.entry(key).or_insert(self.cubes.len() as u32) as usize;
        if state == self.cubes.len() {
            self.cubes.push(cube);
            self.table.ways.push(None);
        }
        state
    }

    /// Adds layers to the solved states until the first `starts` states are all among them, and
    /// says whether they are. The `setups` are the actions that may come between algorithms.
    fn solve(&mut self, starts: usize, setups: &[Range<usize>]) -> bool {
        let is_solved = |&state: &usize| self.table.ways[state].is_some();
        let mut layer: Vec<usize> = (0..self.cubes.len()).filter(is_solved).collect();
        while !layer.is_empty() {
            for actions in setups {
                let more = self.step_back(&layer, actions.clone());
                layer.extend(more);
            }
            if self.table.ways[..starts].iter().all(Option::is_some) {
                return true;
            }
            layer = self.step_back(&layer, ROTATIONS.end..self.actions.len());
        }
        false
    }

    /// Offers a way to each state from which one of these actions leads into the layer. Returns
    /// those that had none.
    fn step_back(&mut self, layer: &[usize], actions: Range<usize>) -> Vec<usize> {
        let mut solved = Vec::new();
        let is_algorithm = actions.start >= ROTATIONS.end;
        for &next in layer {
            if is_algorithm {
                self.tries = self.tries.saturating_add(actions.len());
                if self.tries > MOST_TRIES {
                    break;
                }
            }
            let rest = self.table.ways[next].expect("a layer is solved");
            for at in actions.clone() {
                let action = &self.actions[at];
                let Some(state) = self.find(self.cubes[next].apply(&action.inverse)) else {
                    continue;
                };
                let way = Way {
                    algorithms: rest.algorithms + u32::from(is_algorithm),
                    effort: rest.effort.saturating_add(action.effort),
                    next: Some((at as u32, next as u32)),
                };
                match self.table.ways[state] {
                    None => solved.push(state),
                    Some(old) if (old.algorithms, old.effort) > (way.algorithms, way.effort) => {}
                    Some(_) => continue,
                }
                self.table.ways[state] = Some(way);
            }
        }
        solved
    }

    fn find(&mut self, cube: HeldCube) -> Option<usize> {
        if self.cubes.len() < self.most_states {
            return Some(self.add(cube));
        }
        self.table.states.get(&self.table.key(cube)).map(|&state| state as usize)
    }
}
