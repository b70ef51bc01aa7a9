//! Fills the table by breadth-first search, within the table itself.
//!
//! At each depth a code is 1 for the entries found at the last depth, 0 for those before, 2 for
//! those found now and 3 for the rest. So two depths past the base, the codes are the final ones.

mod graph;
mod task;

use alloc::{vec, vec::Vec};

use self::{
    graph::Graph,
    task::{Share, Task},
};
use crate::cube::{
    geometry::Turn,
    packed::{Arrangement, spread::Planes},
    solve::search::{
        errors::BuildError,
        optimal::{layout::ENTRIES_PER_BYTE, rows::ROWS, table::Table},
        progress::{BuildCallback, BuildProgress},
        threads,
    },
};

/// Enough that threads seldom wait for the last task of a round.
const TASKS_PER_THREAD: usize = 16;

/// What a thread rewrites between two calls of the callback.
const SWEEP_BYTES: usize = 1 << 24;

/// Each depth takes about this many times as long as the one before.
const GROWTH: u64 = 3;

/// Counts one for each of these turns, and uses at most `spare` bytes to keep more threads busy.
pub(super) fn fill(
    table: &mut Table,
    turns: Vec<Turn>,
    spare: usize,
    callback: BuildCallback<'_>,
) -> Result<(), BuildError> {
    let graph = Graph::new(&table.index, turns);
    let (layout, last_depth) = (table.index.layout, table.base + 2);
    let shares = Share::all(&graph, layout);
    let wanted = if threads::count() == 1 { 1 } else { TASKS_PER_THREAD * threads::count() };
    let task_count = wanted.min(1 + spare / Task::most_bytes(&graph, layout));
    let weight = |depth: u8| GROWTH.pow(depth.into());
    let total = (1..=last_depth).map(weight).sum::<u64>() * shares.clone().count() as u64;
    let mut fill = Fill {
        tasks: (0..task_count).map(|_| Task::new(&graph, layout)).collect::<Result<_, _>>()?,
        table,
        frontier: vec![false; ROWS],
        progress: BuildProgress { done: 0, total },
        callback,
    };

    fill.start()?;
    for depth in 1..=last_depth {
        let found = fill.deepen(&graph, shares.clone(), depth, weight(depth))?;
        if depth < last_depth {
            let before = core::mem::take(&mut fill.frontier);
            fill.sweep(|row| found[row] || before[row], age)?;
        }
        fill.frontier = found;
    }
    Ok(())
}

/// Takes each code of 1 or 2 down by one.
const fn age(codes: u8) -> u8 {
    let high_bits = codes >> 1 & 0b0101_0101;
    high_bits | (high_bits & codes) << 1
}

struct Fill<'a, 'b> {
    table: &'a mut Table,
    tasks: Vec<Task>,
    /// The rows that have a code of 1.
    frontier: Vec<bool>,
    progress: BuildProgress,
    callback: BuildCallback<'b>,
}

impl Fill<'_, '_> {
    fn start(&mut self) -> Result<(), BuildError> {
        self.sweep(|_| true, |_| u8::MAX)?;
        let home = self.table.index.entry(Planes::of(Arrangement::HOME));
        let per_byte = ENTRIES_PER_BYTE as u64;
        self.table.codes[(home / per_byte) as usize] ^= 0b10 << (home % per_byte * 2);
        let row = self.table.index.row_of(home);
        self.table.floors.fill(self.table.base + 3);
        (self.table.floors[row], self.frontier[row]) = (0, true);
        Ok(())
    }

    /// Finds the entries of one depth, and gives the rows that have any. Tasks only read the table,
    /// and their rows are copied in between rounds.
    fn deepen(
        &mut self,
        graph: &Graph,
        mut shares: impl Iterator<Item = Share>,
        depth: u8,
        weight: u64,
    ) -> Result<Vec<bool>, BuildError> {
        let mut found = vec![false; ROWS];
        loop {
            let mut round: Vec<(&mut Task, Share)> =
                self.tasks.iter_mut().zip(&mut shares).collect();
            if round.is_empty() {
                return Ok(found);
            }
            threads::for_each(&mut round, |(task, share)| {
                task.run(self.table, graph, &self.frontier, share);
            });
            for (row, codes) in round.iter().flat_map(|(task, _)| task.changed_rows()) {
                self.table.codes[row * codes.len()..][..codes.len()].copy_from_slice(codes);
                self.table.floors[row] = self.table.floors[row].min(depth);
                found[row] = true;
            }
            self.progress.done += weight * round.len() as u64;
            self.progress.report(self.callback)?;
        }
    }

    /// Rewrites each byte of some rows.
    fn sweep(
        &mut self,
        is_swept: impl Fn(usize) -> bool + Sync,
        rewrite: impl Fn(u8) -> u8 + Sync,
    ) -> Result<(), BuildError> {
        let row_bytes = self.table.index.layout.row_bytes();
        let rows_each = (SWEEP_BYTES / row_bytes).min(ROWS / 16);
        let stretches = self.table.codes.chunks_mut(rows_each * row_bytes);
        let mut stretches: Vec<(usize, &mut [u8])> =
            (0..).step_by(rows_each).zip(stretches).collect();
        for round in stretches.chunks_mut(threads::count()) {
            threads::for_each(round, |(first_row, stretch)| {
                for (row, codes) in (*first_row..).zip(stretch.chunks_mut(row_bytes)) {
                    if is_swept(row) {
                        codes.iter_mut().for_each(|byte| *byte = rewrite(*byte));
                    }
                }
            });
            self.progress.report(self.callback)?;
        }
        Ok(())
    }
}
