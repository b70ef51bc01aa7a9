//! The lookups that this search needs, and their implementation on the tables of `Solver::new`.

use alloc::vec::Vec;

use super::{
    path::Path,
    runs::{MOST_ENTRIES, Runs},
};
use crate::{
    Budget, OutOfBudget,
    budget::Meter,
    cube::{
        geometry::{Move, Turn, bits_of},
        packed::Cubies,
        solve::two_phase::{phase_one, phase_two, phases::Phases},
        state::Cube,
    },
};

/// The greatest costs that the tables hold, and how far past them middles are searched.
#[derive(Clone, Copy)]
pub(crate) struct Reach {
    /// By the entry that a tail ends with.
    pub(crate) tails: [u8; MOST_ENTRIES],
    pub(crate) middles: u8,
    /// Middles are searched up to this much more than `middles`.
    pub(crate) beyond: u8,
    /// Added to `beyond` until there is an answer, since deeper middles find the first one sooner.
    pub(crate) further: u8,
}

impl Reach {
    /// The cost up to which the tables hold every tail.
    pub(super) fn of_every_tail(&self, runs: &Runs) -> u8 {
        self.tails[..runs.entries.len()].iter().copied().min().unwrap_or(0)
    }

    /// Round 0 finds every solution up to this cost, and each later round adds one. The split
    /// between prefix and tail falls between runs, so a tail may cost up to `dearest_cost - 1` less
    /// than the tables' reach.
    pub(super) fn sure_cost(&self, runs: &Runs) -> u8 {
        let first_phase = self.of_every_tail(runs) + 1 - runs.rules.dearest_cost();
        first_phase.min(self.middles + self.beyond)
    }
}

pub(crate) trait Pruning: Sync {
    fn reach(&self) -> Reach;

    /// Adds to `passed` the indices of the cubes that may have a tail or be in the subgroup.
    fn sift(&self, cubes: &[Cubies], passed: &mut Vec<usize>);

    /// Adds every tail of `cube` that costs from `least` up to the tables' reach. Each `Path` pops
    /// its first step first. False positives may be added too.
    fn tails(&self, runs: &Runs, cube: Cubies, least: u8, tails: &mut Vec<Path>);

    /// False only if every middle for this cube of the subgroup costs more.
    fn may_have_middle(&self, cube: Cubies, cost: u8) -> bool;
}

impl Pruning for Phases {
    fn reach(&self) -> Reach {
        let (tails, middles) = (phase_one::RADIUS as u8, phase_two::RADIUS as u8);
        Reach { tails: [tails; MOST_ENTRIES], middles, beyond: 1, further: 1 }
    }

    fn sift(&self, cubes: &[Cubies], passed: &mut Vec<usize>) {
        let tables = &self.one.tables;
        let passes =
            |&at: &usize| tables.may_be_within(tables.space.point(cubes[at]), phase_one::RADIUS);
        passed.extend((0..cubes.len()).filter(passes));
    }

    fn tails(&self, runs: &Runs, cube: Cubies, least: u8, tails: &mut Vec<Path>) {
        let mut add = |turns: &[Turn], _: &mut Meter| {
            let by_run = turns.chunk_by(|one, next| one.face().axis() == next.face().axis());
            tails.extend(by_run.rev().try_fold(Path::EMPTY, |tail, run| {
                Some(tail.with(runs.step_of(bits_of(run.iter().copied().map(Move::from)))?))
            }));
            Ok::<(), OutOfBudget>(())
        };
        let mut meter = Meter::new(Budget::UNLIMITED);
        for len in least.into()..=phase_one::RADIUS {
            self.one.walk(Cube(cube), &[], len, &mut meter, &mut add).expect("it is unlimited");
        }
    }

    fn may_have_middle(&self, cube: Cubies, cost: u8) -> bool {
        self.two.may_be_within(cube, cost.into())
    }
}
