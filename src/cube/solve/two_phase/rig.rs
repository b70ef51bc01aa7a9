//! A rig's tables: a hash table of all tails up to some cost, and Bloom filters of the middles up
//! to some cost. The `by_runs` module defines these terms.

mod layout;
mod tails;

use alloc::vec::Vec;

pub(super) use layout::Layout;

use self::tails::Tails;
use super::by_runs::{Path, Pruning, Reach, Runs};
use crate::cube::{
    packed::Cubies,
    solve::{
        build::BuildError,
        filter::Filter,
        near::{cube_hash, cubes_within},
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

    pub(super) fn fill(&mut self, runs: &Runs) {
        self.tails.fill(runs, self.layout.reach);
        let rules = runs.second_phase_rules();
        for (filter, cost) in self.middles.iter_mut().zip(0..) {
            filter.extend(cubes_within(&rules, cost).map(cube_hash));
        }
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
    fn reach(&self) -> Reach {
        self.layout.reach
    }

    fn sift(&self, cubes: &[Cubies], passed: &mut Vec<usize>) {
        self.tails.sift(cubes, passed);
    }

    fn tails(&self, _: &Runs, cube: Cubies, _: u8, tails: &mut Vec<Path>) {
        tails.extend(self.tails.of(cube));
    }

    fn may_have_middle(&self, cube: Cubies, cost: u8) -> bool {
        self.middles.get(usize::from(cost)).is_none_or(|filter| filter.may_contain(cube_hash(cube)))
    }
}
