//! Finds out whether the parts of a board repeat, each at its own rate.
//! `docs/gravity-proofs.md` has the proof that they then do so for ever.

use alloc::vec;
use alloc::vec::Vec;
use core::array;

use crate::gravity::spin::ROUND;
use crate::gravity::walled::WalledGrid;
use crate::gravity::walled::bits::Bits;
use crate::gravity::walled::occupancy::Occupancy;
use crate::gravity::walled::trails::{Division, PHASES, Trails};

/// Where the tiles have been during some whole rounds.
#[derive(Debug)]
pub(super) struct Survey {
    /// The tilts before it, and the occupied cells then.
    start: u64,
    first: Bits,
    rounds: u16,
    /// For each phase, the cells that were occupied in some round, and in every round.
    ever: [Bits; PHASES],
    always: [Bits; PHASES],
}

/// What holds for ever from the start of a survey.
#[derive(Debug)]
pub(super) struct Findings {
    pub(super) trails: Trails,
    /// For each cell, the rounds in a lap of its part.
    pub(super) laps: Vec<u16>,
}

impl Survey {
    /// Starts to watch `occupancy`, which is between two rounds.
    pub(super) fn new(occupancy: &Occupancy, rounds: u16) -> Self {
        let first = occupancy.pattern().clone();
        let [ever, always] = [0, u64::MAX].map(|word| array::from_fn(|_| first.filled(word)));
        Self { start: occupancy.done(), first, rounds, ever, always }
    }

    /// The tilts that are done when it is over.
    pub(super) fn end(&self) -> u64 {
        self.start + u64::from(self.rounds) * ROUND
    }

    /// To be called after each tilt.
    pub(super) fn note(&mut self, occupancy: &Occupancy) {
        let phase = (occupancy.done() % ROUND) as usize;
        self.ever[phase].combine(occupancy.pattern(), |ever, now| ever | now);
        self.always[phase].combine(occupancy.pattern(), |always, now| always & now);
    }

    /// Succeeds if every part came back to its first state, and then leaves `occupancy` at the
    /// survey's start. Otherwise it stays at the survey's end.
    pub(super) fn conclude<T>(
        self,
        walled: &WalledGrid<T>,
        occupancy: &mut Occupancy,
    ) -> Option<Findings> {
        // Most surveys that fail do so here, cheaply: some cell was never again as at first.
        if !self.first.is_subset(&self.ever[0]) || !self.always[0].is_subset(&self.first) {
            return None;
        }
        let trails = Trails::new(walled.walls.len(), occupancy, self.ever, self.always);
        let parts = trails.divide(walled, Division::Parts);
        let count = parts.depth_bits.len();

        // The same rounds again, now that the parts are known.
        occupancy.rewind(self.start, &self.first);
        let (mut laps, mut last_away) = (vec![1; count], vec![0; count]);
        let mut waiting: Vec<u32> = (0..count as u32).collect();
        for round in 1..=self.rounds {
            occupancy.tilt_round();
            let mut away = self.first.clone();
            away.combine(occupancy.pattern(), |first, now| first ^ now);
            occupancy.for_each_cell(&away, |cell| last_away[parts.of_cell[cell] as usize] = round);
            waiting.retain(|&part| {
                laps[part as usize] = round;
                last_away[part as usize] == round
            });
            if waiting.is_empty() {
                occupancy.rewind(self.start, &self.first);
                let laps = parts.of_cell.iter().map(|&part| laps[part as usize]).collect();
                return Some(Findings { trails, laps });
            }
        }
        None
    }
}
