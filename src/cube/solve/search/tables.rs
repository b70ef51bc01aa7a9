//! Chooses between the two heuristics, and starts a query on them.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;

use super::deepening::{Deepening, SearchByLength};
use super::early::WithEarlySolutions;
use super::heuristic::MAX_LENGTH;
use super::optimal::{Layout, OptimalTables};
use super::pattern::PatternDatabases;
use super::reach::{Parities, fixes_parity};
use super::roots::{Roots, Start};
use crate::Rotation;
use crate::cube::geometry::{MoveBits, MoveSet};
use crate::cube::solve::build::{BuildCallback, BuildError};
use crate::cube::solve::rules::{Rules, SearchOptions};
use crate::cube::stage::{Subgroup, Target};
use crate::cube::state::{Cube, HeldCube};

/// If the moves reach fewer cubes than this, a key tells too few of them apart, and pattern
/// databases serve better.
const FEWEST_CUBES_FOR_FILTERS: u128 = 100_000_000_000;

pub(super) struct SearchTables {
    target: Target,
    options: SearchOptions,
    rules: Rules,
    /// For each goal.
    fixes_parity: Vec<bool>,
    /// The grips that the moves reach, starting with the identity.
    grips: Vec<Rotation>,
    kind: TableKind,
}

enum TableKind {
    Pattern(PatternDatabases),
    Optimal(Box<OptimalTables>),
}

impl SearchTables {
    pub(super) fn build(
        target: Target,
        options: SearchOptions,
        callback: BuildCallback<'_>,
    ) -> Result<Self, BuildError> {
        let mut tables = Self::allocate(target, options)?;
        tables.fill(callback)?;
        Ok(tables)
    }

    fn allocate(target: Target, options: SearchOptions) -> Result<Self, BuildError> {
        if options.memory >= Layout::LEAST_MEMORY
            && let Some(rules) = optimal_rules(&target, options)
        {
            let layout = Layout::within(&rules, options.memory);
            return Self::allocate_optimal(target, options, rules, &layout);
        }
        let rules = Rules::in_space(options.moves(), options.metric);
        let databases = PatternDatabases::allocate(&target, &rules, options.memory)?;
        Ok(Self::new(target, options, rules, TableKind::Pattern(databases)))
    }

    /// The optimal solver's tables, ready to be filled.
    pub(super) fn allocate_optimal(
        target: Target,
        options: SearchOptions,
        rules: Rules,
        layout: &Layout,
    ) -> Result<Self, BuildError> {
        let optimal = Box::new(OptimalTables::allocate(layout, &rules)?);
        Ok(Self::new(target, options, rules, TableKind::Optimal(optimal)))
    }

    fn new(target: Target, options: SearchOptions, rules: Rules, kind: TableKind) -> Self {
        let goals = target.goals().iter();
        let fixes_parity = goals.map(|&goal| fixes_parity(goal, options.metric)).collect();
        let grips = grips_reached(rules.moves());
        Self { target, options, rules, fixes_parity, grips, kind }
    }

    pub(super) fn fill(&mut self, callback: BuildCallback<'_>) -> Result<(), BuildError> {
        let spare = self.options.memory.saturating_sub(self.memory());
        match &mut self.kind {
            TableKind::Pattern(databases) => databases.fill(callback),
            TableKind::Optimal(optimal) => optimal.fill(&self.rules, spare, callback),
        }
    }

    pub(super) const fn target(&self) -> &Target {
        &self.target
    }

    pub(super) const fn options(&self) -> SearchOptions {
        self.options
    }

    pub(super) const fn rules(&self) -> &Rules {
        &self.rules
    }

    pub(super) fn memory(&self) -> usize {
        let tables = match &self.kind {
            TableKind::Pattern(databases) => databases.memory(),
            TableKind::Optimal(optimal) => optimal.memory(),
        };
        self.rules.bytes() + tables
    }

    /// An allowance that would divide the steps of a long search by `factor`, if one is known.
    pub(super) fn memory_for_speedup(&self, factor: u64) -> Option<usize> {
        let TableKind::Optimal(_) = self.kind else { return None };
        Layout::memory_for_speedup(self.memory(), factor)
    }

    pub(super) fn lower_bound(&self, cube: HeldCube) -> usize {
        let least = match &self.kind {
            TableKind::Pattern(databases) => (0..self.target.goals().len())
                .filter_map(|goal| {
                    let (_, bound) = databases.locate(goal, cube)?;
                    Some(Start::new(bound, self.parities(goal, cube)).least_length())
                })
                .min(),
            TableKind::Optimal(optimal) => self
                .cubes_to_solve(cube)
                .into_iter()
                .map(|start| self.optimal_start(optimal, start).least_length())
                .min(),
        };
        least.unwrap_or(MAX_LENGTH + 1)
    }

    /// A search from each start that the tables do not rule out, and for each start the index of
    /// the goal that it leads to.
    pub(super) fn search_from(
        &self,
        cube: HeldCube,
        forbidden_first: MoveBits,
    ) -> (Box<dyn SearchByLength + '_>, Vec<usize>) {
        match &self.kind {
            TableKind::Pattern(databases) => self.pattern_search(databases, cube, forbidden_first),
            TableKind::Optimal(optimal) => self.optimal_search(optimal, cube, forbidden_first),
        }
    }

    fn pattern_search<'a>(
        &'a self,
        databases: &'a PatternDatabases,
        cube: HeldCube,
        forbidden_first: MoveBits,
    ) -> (Box<dyn SearchByLength + 'a>, Vec<usize>) {
        let mut goals = Vec::new();
        let mut starts = Vec::new();
        let mut coordinates = Vec::new();
        for goal in 0..self.target.goals().len() {
            if let Some((located, bound)) = databases.locate(goal, cube) {
                goals.push(goal);
                starts.push(Start::new(bound, self.parities(goal, cube)));
                coordinates.push(located);
            }
        }
        let first = self.rules.avoiding(forbidden_first);
        let heuristic = databases.heuristic(&self.rules, coordinates, first);
        let roots = Roots::new(&self.rules, starts, first);
        (Box::new(Deepening::new(heuristic, roots)), goals)
    }

    fn optimal_search<'a>(
        &'a self,
        optimal: &'a OptimalTables,
        cube: HeldCube,
        forbidden_first: MoveBits,
    ) -> (Box<dyn SearchByLength + 'a>, Vec<usize>) {
        let cubes = self.cubes_to_solve(cube);
        let mut starts = Vec::with_capacity(cubes.len());
        for &cube in &cubes {
            let mut start = self.optimal_start(optimal, cube);
            // Only the least of each set of symmetric first moves is searched. If that one were
            // forbidden, the allowed ones would be lost with it.
            if forbidden_first == 0 {
                let of_rules = self.rules.symmetries();
                let of_both = cube.symmetries().filter(|&symmetry| of_rules.contains(symmetry));
                start = start.with_symmetries(of_both.collect());
            }
            starts.push(start);
        }
        let roots = Roots::new(&self.rules, starts, self.rules.avoiding(forbidden_first));
        (
            Box::new(WithEarlySolutions::new(optimal, &self.rules, &cubes, roots)),
            vec![0; cubes.len()],
        )
    }

    /// The parities of the lengths that can take the cube to this goal.
    fn parities(&self, goal: usize, cube: HeldCube) -> Parities {
        if !self.fixes_parity[goal] {
            return Parities::ANY;
        }
        let home = HeldCube::new(cube.at_home(), Rotation::IDENTITY);
        let mut parities = Parities::NONE;
        for adjustment in self.target.adjustments() {
            parities = parities.and_that_of(home.apply(adjustment).at_home());
        }
        parities
    }

    fn optimal_start(&self, optimal: &OptimalTables, cube: Cube) -> Start {
        let parities =
            if self.fixes_parity[0] { Parities::NONE.and_that_of(cube) } else { Parities::ANY };
        Start::new(optimal.lower_bound(cube), parities)
    }

    /// The starts for the optimal solver, one for each adjustment. By conjugation, a solution of
    /// `adjustment.then(cube)` leaves `cube` one adjustment from solved. Slices and wide moves bring
    /// other centres to a free layer, so each adjustment is tried in each grip that the moves reach.
    fn cubes_to_solve(&self, cube: HeldCube) -> Vec<Cube> {
        let mut cubes = Vec::new();
        for adjustment in self.target.adjustments() {
            let effect = Cube::SOLVED.apply(adjustment).at_home();
            let grips = if effect.is_solved() { &self.grips[..1] } else { &self.grips };
            for &grip in grips {
                let start = effect.transform(grip.into()).then(cube.as_seen());
                if !cubes.contains(&start) {
                    cubes.push(start);
                }
            }
        }
        cubes
    }
}

#[cfg(feature = "large-tables")]
impl SearchTables {
    /// The first number of a saved layout, which names the kind of tables.
    const PATTERN: u64 = 0;
    const OPTIMAL: u64 = 1;

    /// The layout: numbers that fix the kind of the tables and their sizes.
    pub(super) fn describe(&self) -> Vec<u64> {
        let (kind, mut numbers) = match &self.kind {
            TableKind::Pattern(databases) => (Self::PATTERN, databases.describe()),
            TableKind::Optimal(optimal) => (Self::OPTIMAL, optimal.layout().describe()),
        };
        numbers.insert(0, kind);
        numbers
    }

    /// Empty tables as [`describe`](Self::describe) gave them, or `None` if the numbers describe
    /// none that fit.
    pub(super) fn allocate_as(
        numbers: &[u64],
        target: Target,
        options: SearchOptions,
    ) -> Result<Option<Self>, BuildError> {
        if let [Self::PATTERN, layout @ ..] = numbers {
            let rules = Rules::in_space(options.moves(), options.metric);
            let databases = PatternDatabases::allocate_as(layout, &target, &rules, options.memory)?;
            let Some(databases) = databases else { return Ok(None) };
            return Ok(Some(Self::new(target, options, rules, TableKind::Pattern(databases))));
        }
        if let [Self::OPTIMAL, layout @ ..] = numbers
            && let Some(rules) = optimal_rules(&target, options)
            && let Some(layout) = Layout::described_by(layout)
            && layout.bytes() <= options.memory
        {
            return Self::allocate_optimal(target, options, rules, &layout).map(Some);
        }
        Ok(None)
    }

    /// The least allowance in which [`allocate_as`](Self::allocate_as) is sure to make these tables.
    pub(super) fn least_allowance(&self) -> usize {
        match &self.kind {
            TableKind::Pattern(databases) => databases.least_allowance(),
            TableKind::Optimal(_) => self.memory(),
        }
    }

    pub(super) fn blocks(&self) -> Vec<&[u8]> {
        match &self.kind {
            TableKind::Pattern(databases) => databases.blocks(),
            TableKind::Optimal(optimal) => optimal.blocks().collect(),
        }
    }

    pub(super) fn blocks_mut(&mut self) -> Vec<&mut [u8]> {
        match &mut self.kind {
            TableKind::Pattern(databases) => databases.blocks_mut(),
            TableKind::Optimal(optimal) => optimal.blocks_mut().collect(),
        }
    }
}

/// The rules for the optimal solver's tables, if those serve this search best.
fn optimal_rules(target: &Target, options: SearchOptions) -> Option<Rules> {
    let serves_best = is_solved_cube(target)
        && Subgroup::reached_by(options.moves()).count() >= FEWEST_CUBES_FOR_FILTERS;
    if serves_best { Rules::with_fixed_centres(options.moves(), options.metric) } else { None }
}

/// Whether the target's one goal is met by the solved cube alone. It may have free layers.
pub(super) fn is_solved_cube(target: &Target) -> bool {
    matches!(target.goals(), &[goal] if Subgroup::meeting(goal).count() == 1)
}

fn grips_reached(moves: MoveSet) -> Vec<Rotation> {
    let mut grips = vec![Rotation::IDENTITY];
    let mut done = 0;
    while let Some(&grip) = grips.get(done) {
        for mv in moves.iter() {
            let next = grip.then(mv.regrip());
            if !grips.contains(&next) {
                grips.push(next);
            }
        }
        done += 1;
    }
    grips
}
