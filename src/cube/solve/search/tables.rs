//! Chooses between the two heuristics, and starts a query on them.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;
use core::fmt;

use super::deepening::{Deepening, Explore};
use super::heuristic::MAX_LENGTH;
use super::judge::Forbidden;
use super::optimal::{Layout, Optimal};
use super::pattern::General;
use super::reach;
use super::roots::{Roots, Start};
use super::shortcuts::Shortcuts;
use crate::Rotation;
use crate::cube::geometry::MoveSet;
use crate::cube::solve::build::{BuildCallback, BuildError};
use crate::cube::solve::rules::{Rules, SearchOptions};
use crate::cube::stage::{Goal, Subgroup, Target};
use crate::cube::state::{Algorithm, Cube, HeldCube};

pub(super) struct Tables {
    pub(super) target: Target,
    pub(super) options: SearchOptions,
    pub(super) rules: Rules,
    /// For each goal.
    fixes_parity: Vec<bool>,
    /// The grips that the moves reach, starting with the identity.
    grips: Vec<Rotation>,
    pub(super) kind: Kind,
}

pub(super) enum Kind {
    General(General),
    Optimal(Box<Optimal>),
}

/// If the moves reach fewer cubes than this, a key tells too few of them apart, and pattern
/// databases serve better.
const FEWEST_CUBES_FOR_FILTERS: u128 = 100_000_000_000;

/// The rules for the optimal solver's tables, if those serve this search best.
pub(super) fn optimal_rules(target: &Target, options: SearchOptions) -> Option<Rules> {
    let is_solved = matches!(target.goals(), &[goal] if Subgroup::meeting(goal).count() == 1);
    if !is_solved || Subgroup::reached_by(options.moves()).count() < FEWEST_CUBES_FOR_FILTERS {
        return None;
    }
    Rules::with_fixed_centres(options.moves(), options.metric)
}

fn grips_reached(moves: MoveSet) -> Vec<Rotation> {
    let mut grips = vec![Rotation::IDENTITY];
    let mut done = 0;
    while let Some(&grip) = grips.get(done) {
        for next in moves.iter().map(|step| grip.then(step.regrip())) {
            if !grips.contains(&next) {
                grips.push(next);
            }
        }
        done += 1;
    }
    grips
}

impl Tables {
    /// Tables that are ready to be filled.
    pub(super) fn allocate(target: Target, options: SearchOptions) -> Result<Self, BuildError> {
        let (moves, SearchOptions { metric, memory, .. }) = (options.moves(), options);
        if memory >= Layout::LEAST_MEMORY
            && let Some(rules) = optimal_rules(&target, options)
        {
            let optimal = Optimal::allocate(&Layout::within(&rules, memory), &rules)?;
            return Ok(Self::new(target, options, rules, Kind::Optimal(Box::new(optimal))));
        }
        let rules = Rules::in_space(moves, metric);
        let general = General::allocate(&target, &rules, memory)?;
        Ok(Self::new(target, options, rules, Kind::General(general)))
    }

    pub(super) fn new(target: Target, options: SearchOptions, rules: Rules, kind: Kind) -> Self {
        let goals = target.goals().iter();
        let fixes_parity = goals.map(|&goal| reach::fixes_parity(goal, options.metric)).collect();
        let grips = grips_reached(rules.moves());
        Self { target, options, rules, fixes_parity, grips, kind }
    }

    pub(super) fn fill(&mut self, callback: BuildCallback<'_>) -> Result<(), BuildError> {
        let spare = self.options.memory.saturating_sub(self.memory());
        match &mut self.kind {
            Kind::General(general) => general.fill(callback),
            Kind::Optimal(optimal) => optimal.fill(&self.rules, spare, callback),
        }
    }

    pub(super) fn memory(&self) -> usize {
        self.rules.bytes()
            + match &self.kind {
                Kind::General(general) => general.memory(),
                Kind::Optimal(optimal) => optimal.memory(),
            }
    }

    /// An allowance that would divide the steps of a long search by `factor`, if one is known.
    pub(super) fn memory_for_speedup(&self, factor: u64) -> Option<usize> {
        let Kind::Optimal(_) = self.kind else { return None };
        Layout::memory_for_speedup(self.memory(), factor)
    }

    pub(super) fn lower_bound(&self, cube: HeldCube) -> usize {
        let least = match &self.kind {
            Kind::General(general) => (0..self.target.goals().len())
                .filter_map(|goal| {
                    let (_, bound) = general.locate(goal, cube)?;
                    Some(Start::new(bound, self.parities(goal, cube)).least_length())
                })
                .min(),
            Kind::Optimal(optimal) => self
                .cubes_to_solve(cube)
                .into_iter()
                .map(|start| self.optimal_start(optimal, start).least_length())
                .min(),
        };
        least.unwrap_or(MAX_LENGTH + 1)
    }

    /// A search from each start that the tables do not rule out, and the goal that each leads to.
    pub(super) fn start(
        &self,
        cube: HeldCube,
        forbidden: Forbidden,
    ) -> (Box<dyn Explore + '_>, Vec<&Goal>) {
        let (rules, goals) = (&self.rules, self.target.goals());
        let first = rules.avoiding(forbidden.first);
        match &self.kind {
            Kind::General(general) => {
                let (mut aims, mut starts, mut points) = (Vec::new(), Vec::new(), Vec::new());
                for (at, goal) in goals.iter().enumerate() {
                    if let Some((point, bound)) = general.locate(at, cube) {
                        aims.push(goal);
                        starts.push(Start::new(bound, self.parities(at, cube)));
                        points.push(point);
                    }
                }
                let heuristic = general.heuristic(rules, points, first);
                (Box::new(Deepening::new(heuristic, Roots::new(rules, starts, first))), aims)
            }
            Kind::Optimal(tables) => {
                let cubes = self.cubes_to_solve(cube);
                let start = |&cube: &Cube| {
                    let mut start = self.optimal_start(tables, cube);
                    // A forbidden first move may be the one that represents its allowed images.
                    if forbidden.first == 0 {
                        let keeps_rules = |&symmetry: &_| rules.symmetries().contains(symmetry);
                        start.symmetries = cube.symmetries().filter(keeps_rules).collect();
                    }
                    start
                };
                let roots = Roots::new(rules, cubes.iter().map(start).collect(), first);
                let aims = cubes.iter().map(|_| &goals[0]).collect();
                (Box::new(Shortcuts::new(tables, rules, &cubes, roots)), aims)
            }
        }
    }

    /// Whether an even length, and whether an odd one, can take the cube to this goal.
    fn parities(&self, goal: usize, cube: HeldCube) -> [bool; 2] {
        let home = HeldCube::new(cube.at_home(), Rotation::IDENTITY);
        let ended =
            self.target.adjustments().iter().map(|adjustment| home.apply(adjustment).at_home());
        if self.fixes_parity[goal] { reach::parities(ended) } else { [true; 2] }
    }

    fn optimal_start(&self, optimal: &Optimal, cube: Cube) -> Start {
        let parities =
            if self.fixes_parity[0] { reach::parities([cube].into_iter()) } else { [true; 2] };
        Start::new(optimal.lower_bound(cube), parities)
    }

    /// The starts for the optimal solver, one for each adjustment. By conjugation, a solution of
    /// `adjustment.then(cube)` leaves `cube` one adjustment from solved. Slices and wide moves bring other
    /// centres to a free layer, so each adjustment is tried in each grip that the moves reach.
    fn cubes_to_solve(&self, cube: HeldCube) -> Vec<Cube> {
        let in_each_grip = |adjustment: &Algorithm| {
            let effect = Cube::SOLVED.apply(adjustment).at_home();
            let grips = if effect.is_solved() { &self.grips[..1] } else { &self.grips };
            grips.iter().map(move |&grip| effect.transform(grip.into()).then(cube.as_seen()))
        };
        let mut cubes = Vec::new();
        for start in self.target.adjustments().iter().flat_map(in_each_grip) {
            if !cubes.contains(&start) {
                cubes.push(start);
            }
        }
        cubes
    }
}

impl fmt::Debug for Tables {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut search = f.debug_struct("Search");
        search.field("target", &self.target).field("options", &self.options).finish_non_exhaustive()
    }
}
