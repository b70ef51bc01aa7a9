//! A rig's tables: a hash table of all tails up to some cost, and Bloom filters of the middles up
//! to some cost. The `by_runs` module defines these terms.

mod layout;
mod tails;

use alloc::{vec, vec::Vec};
use core::ops::{ControlFlow, RangeInclusive};

pub(super) use layout::Layout;

use self::tails::Tails;
use super::by_runs::{Depths, PackedPath, Pruning, Runs};
use crate::cube::{
    packed::Cubies,
    solve::{
        build::BuildError,
        filter::Filter,
        near::{cube_hash, cubes_within},
        threads,
    },
};

pub(super) struct Rig {
    pub(super) layout: Layout,
    tails: Tails,
    /// Entry `c` holds the cubes that a middle of cost `c` or less solves.
    middles: Vec<Filter>,
}

impl Rig {
    /// Empty tables.
    pub(super) fn allocate(layout: Layout) -> Result<Self, BuildError> {
        let middles = layout.middles.iter().copied().map(Filter::allocate);
        let middles = middles.collect::<Result<_, _>>()?;
        Ok(Self { tails: Tails::allocate(layout.tails)?, middles, layout })
    }

    /// Each table is filled by one thread, so that its bytes are the same every time.
    pub(super) fn fill(&mut self, runs: &Runs) {
        enum Table<'a> {
            Tails(&'a mut Tails),
            Middles(&'a mut Filter, u8),
        }

        let (depths, rules) = (self.layout.depths, runs.second_phase_rules());
        // The largest go first.
        let mut tables = vec![Table::Tails(&mut self.tails)];
        for (cost, filter) in self.middles.iter_mut().enumerate().rev() {
            tables.push(Table::Middles(filter, cost as u8));
        }
        threads::for_each(&mut tables, |table| match table {
            Table::Tails(tails) => tails.fill(runs, depths),
            Table::Middles(filter, cost) => {
                filter.extend(cubes_within(&rules, *cost).map(cube_hash));
            }
        });
    }

    #[cfg(feature = "large-tables")]
    pub(super) fn blocks(&self) -> Vec<&[u8]> {
        let filters = self.middles.iter().chain([&self.tails.filter]);
        filters.map(|filter| &filter.block[..]).chain([&self.tails.slots[..]]).collect()
    }

    #[cfg(feature = "large-tables")]
    pub(super) fn blocks_mut(&mut self) -> Vec<&mut [u8]> {
        let filters = self.middles.iter_mut().chain([&mut self.tails.filter]);
        filters.map(|filter| &mut filter.block[..]).chain([&mut self.tails.slots[..]]).collect()
    }
}

impl Pruning for Rig {
    fn depths(&self) -> Depths {
        self.layout.depths
    }

    fn sift(&self, cubes: &[Cubies], passed: &mut Vec<usize>) {
        self.tails.sift(cubes, passed);
    }

    fn visit_tails(
        &self,
        _: &Runs,
        cube: Cubies,
        _: RangeInclusive<usize>,
        visit: &mut dyn FnMut(PackedPath) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        self.tails.of(cube).try_for_each(visit)
    }

    fn may_have_middle(&self, cube: Cubies, cost: u8) -> bool {
        self.middles.get(usize::from(cost)).is_none_or(|filter| filter.may_contain(cube_hash(cube)))
    }
}
