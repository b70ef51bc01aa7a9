//! The cells that tiles pass through, and how they hang together. `docs/gravity-proofs.md` says
//! what a segment, a part and a group are.

use alloc::vec;
use alloc::vec::Vec;

use crate::gravity::lines::Lines;
use crate::gravity::spin::{ROUND, Spin};
use crate::gravity::walled::WalledGrid;
use crate::gravity::walled::bits::Bits;
use crate::gravity::walled::occupancy::Occupancy;

/// The places that a tilt can have in a round.
pub(super) const PHASES: usize = ROUND as usize;

/// How often a cell holds a tile before the tilts of one phase.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Use {
    Never,
    Sometimes,
    Always,
}

/// The [`Use`] of each cell in each phase, in two bits each.
#[derive(Debug)]
pub(super) struct Trails {
    spin: Spin,
    uses: Vec<u8>,
}

/// What to divide a board into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Division {
    /// No part changes which cells of another are occupied.
    Parts,
    /// No tile passes from one group to another.
    Groups,
}

/// The parts or the groups of a board, numbered from 1.
#[derive(Debug)]
pub(super) struct Classes {
    /// The class of each cell between rounds, or 0 if it is in none.
    pub(super) of_cell: Vec<u32>,
    /// For each class, the bits in the farthest distance of its tiles from the wall ahead.
    pub(super) depth_bits: Vec<u8>,
}

impl Trails {
    /// Takes the cells that were ever occupied in each phase, and those that always were.
    pub(super) fn new(
        cells: usize,
        occupancy: &Occupancy,
        ever: [Bits; PHASES],
        always: [Bits; PHASES],
    ) -> Self {
        let mut uses = vec![0; cells];
        for (phase, bits) in ever.iter().enumerate().chain(always.iter().enumerate()) {
            occupancy.for_each_cell(bits, |cell| uses[cell] += 1 << (2 * phase));
        }
        Self { spin: occupancy.spin(), uses }
    }

    #[inline]
    pub(super) fn use_of(&self, cell: usize, phase: usize) -> Use {
        match self.uses[cell] >> (2 * phase) & 3 {
            0 => Use::Never,
            1 => Use::Sometimes,
            _ => Use::Always,
        }
    }

    /// Names each cell after itself, carries the names through one round, and joins those that meet.
    pub(super) fn divide<T>(&self, walled: &WalledGrid<T>, division: Division) -> Classes {
        let counts = |cell, phase| match self.use_of(cell, phase) {
            Use::Never => false,
            Use::Sometimes => true,
            Use::Always => division == Division::Groups,
        };
        let mut names: Vec<u32> = (0..self.uses.len() as u32).collect();
        let (mut forest, mut depth_bits) = (Forest(names.clone()), vec![0; names.len()]);
        for (phase, direction) in self.spin.directions().into_iter().enumerate() {
            let lines = Lines::new(&walled.grid, direction);
            for line in 0..lines.count {
                // The segment's first depth, the next that a tile can stop at, and the name that
                // is shared from the segment's first cell that is only sometimes occupied.
                let (mut start, mut free, mut shared) = (0, 0, None);
                for depth in 0..lines.len {
                    let cell = lines.offset(line, depth);
                    if walled.walls[cell] {
                        (start, free, shared) = (depth + 1, depth + 1, None);
                    } else if self.use_of(cell, phase) != Use::Never {
                        let name = names[cell];
                        if self.use_of(cell, phase) == Use::Sometimes {
                            shared.get_or_insert(name);
                        }
                        if counts(cell, phase) {
                            forest.join(shared.unwrap_or(name), name);
                            let bits = (usize::BITS - (depth - start).leading_zeros()) as u8;
                            depth_bits[name as usize] = bits.max(depth_bits[name as usize]);
                        }
                        names[lines.offset(line, free)] = shared.unwrap_or(name);
                        free += 1;
                    }
                }
            }
        }
        for (cell, name) in names.into_iter().enumerate() {
            if counts(cell, 0) {
                forest.join(cell as u32, name);
            }
        }
        forest.into_classes(|cell| counts(cell, 0), &depth_bits)
    }
}

/// Disjoint sets of cells. Each cell points to an earlier one of its set, and the first to itself.
struct Forest(Vec<u32>);

impl Forest {
    fn first(&mut self, mut cell: u32) -> u32 {
        while self.0[cell as usize] != cell {
            // Halving the path keeps later searches short.
            self.0[cell as usize] = self.0[self.0[cell as usize] as usize];
            cell = self.0[cell as usize];
        }
        cell
    }

    fn join(&mut self, cell: u32, other: u32) {
        let (cell, other) = (self.first(cell), self.first(other));
        self.0[cell.max(other) as usize] = cell.min(other);
    }

    fn into_classes(self, counts: impl Fn(usize) -> bool, cell_bits: &[u8]) -> Classes {
        let (mut of_cell, mut depth_bits) = (self.0, vec![0]);
        for cell in 0..of_cell.len() {
            let earlier = of_cell[cell] as usize;
            let class = if !counts(cell) {
                0
            } else if earlier < cell {
                of_cell[earlier] as usize
            } else {
                depth_bits.push(0);
                depth_bits.len() - 1
            };
            of_cell[cell] = class as u32;
            depth_bits[class] = cell_bits[cell].max(depth_bits[class]);
        }
        Classes { of_cell, depth_bits }
    }
}
