//! The lookups that this search needs, and their implementation on the tables of `Solver::new`.

use alloc::vec::Vec;
use core::ops::{
    ControlFlow::{self, Break, Continue},
    RangeInclusive,
};

use super::{
    path::PackedPath,
    runs::{MOST_ENTRIES, Runs},
};
use crate::{
    Budget,
    budget::Meter,
    cube::{
        geometry::{Move, Turn, bits_of},
        packed::Cubies,
        solve::two_phase::{
            phase_one, phase_two,
            phases::{Phases, Stop},
        },
        state::Cube,
    },
};

/// The greatest costs that the tables hold, and how far past them middles are searched.
#[derive(Clone, Copy)]
pub(crate) struct Depths {
    /// By the entry that a tail ends with.
    pub(crate) tails: [u8; MOST_ENTRIES],
    pub(crate) middles: u8,
    /// Middles are searched up to this much more than `middles`.
    pub(crate) extra: u8,
    /// Added to `extra` until there is an answer, since deeper middles find the first one sooner.
    pub(crate) extra_until_answer: u8,
}

impl Depths {
    /// The cost up to which the tables hold every tail.
    pub(super) fn of_every_tail(&self, runs: &Runs) -> u8 {
        self.tails[..runs.entries.len()].iter().copied().min().unwrap_or(0)
    }

    /// Round 0 finds every solution up to this cost, and each later round adds one. The split
    /// between prefix and tail falls between runs, so a tail may cost up to `dearest_cost - 1` less
    /// than the tables' depth.
    pub(super) fn sure_cost(&self, runs: &Runs) -> u8 {
        let first_phase = self.of_every_tail(runs) + 1 - runs.rules.dearest_cost();
        first_phase.min(self.middles + self.extra)
    }
}

pub(crate) trait Pruning: Sync {
    fn depths(&self) -> Depths;

    /// Adds to `passed` the indices of the cubes that may have a tail or be in the subgroup.
    fn sift(&self, cubes: &[Cubies], passed: &mut Vec<usize>);

    /// Visits every tail of `cube` whose cost is among `costs` and within the tables' depth. Each
    /// pops its steps in the order that they are made. It may visit other paths too.
    fn visit_tails(
        &self,
        runs: &Runs,
        cube: Cubies,
        costs: RangeInclusive<usize>,
        visit: &mut dyn FnMut(PackedPath) -> ControlFlow<()>,
    ) -> ControlFlow<()>;

    /// False only if every middle for this cube of the subgroup costs more.
    fn may_have_middle(&self, cube: Cubies, cost: u8) -> bool;
}

impl Pruning for Phases {
    fn depths(&self) -> Depths {
        let (tails, middles) = (phase_one::RADIUS as u8, phase_two::RADIUS as u8);
        Depths { tails: [tails; MOST_ENTRIES], middles, extra: 1, extra_until_answer: 1 }
    }

    fn sift(&self, cubes: &[Cubies], passed: &mut Vec<usize>) {
        let tables = &self.one.tables;
        let passes =
            |&at: &usize| tables.may_be_within(tables.space.point(cubes[at]), phase_one::RADIUS);
        passed.extend((0..cubes.len()).filter(passes));
    }

    fn visit_tails(
        &self,
        runs: &Runs,
        cube: Cubies,
        costs: RangeInclusive<usize>,
        visit: &mut dyn FnMut(PackedPath) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let mut arrive = |turns: &[Turn], _: &mut Meter| {
            let by_run = turns.chunk_by(|one, next| one.face().axis() == next.face().axis());
            let tail = by_run.rev().try_fold(PackedPath::EMPTY, |tail, run| {
                Some(tail.with(runs.step_of(bits_of(run.iter().copied().map(Move::from)))?))
            });
            tail.map_or(Continue(()), &mut *visit).continue_value().ok_or(Stop::Satisfied)
        };
        let mut meter = Meter::new(Budget::UNLIMITED);
        for len in costs.take_while(|&len| len <= phase_one::RADIUS) {
            if self.one.walk(Cube(cube), &[], len, &mut meter, &mut arrive).is_err() {
                return Break(());
            }
        }
        Continue(())
    }

    fn may_have_middle(&self, cube: Cubies, cost: u8) -> bool {
        self.two.may_be_within(cube, cost.into())
    }
}
