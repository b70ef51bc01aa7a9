//! All the filters of the optimal solver.

use alloc::vec::Vec;
use core::ops::Range;

use super::branches::Branches;
use super::fill::{BYTES_PER_WORKER, Fill};
use super::layout::{Layout, SequenceCounts};
use super::middles::{Format, MiddleFilter};
use super::view::Axes;
use crate::cube::packed::Cubies;
use crate::cube::packed::spread::{Spread, spread};
use crate::cube::solve::bloom::BloomFilter;
use crate::cube::solve::build::{BuildCallback, BuildError, BuildProgress};
use crate::cube::solve::near::{cube_hash, cubes_within};
use crate::cube::solve::rules::Rules;
use crate::cube::solve::threads;
use crate::cube::state::Cube;

/// The cubes that go into a near filter between two calls of the callback.
const CUBES_PER_REPORT: usize = 1 << 18;

/// A filter of fewer middles is filled on one thread.
const FEWEST_SHARED_MIDDLES: u64 = 1 << 18;

pub(crate) struct OptimalTables {
    branches: Branches,
    /// By cost.
    middles: Vec<MiddleFilter>,
    /// By cost: the whole cubes that are within it of solved.
    near: Vec<BloomFilter>,
}

impl OptimalTables {
    /// Tables that are ready to be filled, or to be read into.
    pub(crate) fn allocate(layout: &Layout, rules: &Rules) -> Result<Self, BuildError> {
        let mut middles = Vec::new();
        for &format in &layout.middles {
            middles.push(MiddleFilter::allocate(format)?);
        }
        let mut near = Vec::new();
        for &size in &layout.near {
            near.push(BloomFilter::allocate(size)?);
        }
        Ok(Self { branches: Layout::branches(rules, layout.bytes()), middles, near })
    }

    /// Filling may use up to `spare` more bytes while it runs.
    pub(crate) fn fill(
        &mut self,
        rules: &Rules,
        spare: usize,
        callback: BuildCallback<'_>,
    ) -> Result<(), BuildError> {
        let counts = SequenceCounts::of(rules);
        let middle_count: u64 = counts.middles[..self.middles.len()].iter().sum();
        let cube_count: u64 = counts.cubes[..self.near.len()].iter().sum();
        let total = middle_count + cube_count;
        let mut done = 0;
        let mut report = |more: u64| {
            // The count of middles is an estimate.
            done = u64::min(done + more, total - 1);
            BuildProgress { done, total }.report(callback)
        };
        report(0)?;

        for (filter, cost) in self.near.iter_mut().zip(0..) {
            let mut hashes = cubes_within(rules, cost).map(cube_hash).peekable();
            while hashes.peek().is_some() {
                let mut count = 0;
                filter.extend(hashes.by_ref().take(CUBES_PER_REPORT).inspect(|_| count += 1));
                report(count)?;
            }
        }
        for (filter, cost) in self.middles.iter_mut().zip(0..) {
            let mut workers = 1;
            if counts.middles[usize::from(cost)] > FEWEST_SHARED_MIDDLES {
                workers = threads::count().min(spare / BYTES_PER_WORKER).max(1);
            }
            let mut fill = Fill::new(filter, cost, rules, &self.branches, workers);
            while !fill.is_done() {
                report(fill.advance())?;
            }
        }
        BuildProgress { done: total, total }.report(callback)
    }

    pub(crate) fn layout(&self) -> Layout {
        Layout {
            middles: self.middles.iter().map(MiddleFilter::format).collect(),
            near: self.near.iter().map(BloomFilter::size).collect(),
        }
    }

    /// The bytes that it holds.
    pub(crate) fn memory(&self) -> usize {
        self.layout().bytes() + self.branches.bytes()
    }

    #[inline(always)]
    pub(super) const fn branches(&self) -> &Branches {
        &self.branches
    }

    /// By cost.
    #[inline(always)]
    pub(super) fn middle_filters(&self) -> &[MiddleFilter] {
        &self.middles
    }

    /// Whether looking for a solution of the next length adds little work. It does if the largest
    /// filter has few false positives.
    pub(super) fn longer_solutions_are_cheap(&self) -> bool {
        let largest = self.middles.last().map(MiddleFilter::format);
        largest.is_some_and(|it| it.size.bits_per_hash > 2 && it.detail == Format::FULL_DETAIL)
    }

    pub(super) fn has_near_filter(&self, cost: u8) -> bool {
        usize::from(cost) < self.near.len()
    }

    /// False only if solving the cube costs more than `cost`.
    #[inline]
    pub(super) fn may_be_within(&self, cube: Cubies, cost: u8) -> bool {
        self.near.get(usize::from(cost)).is_none_or(|filter| filter.may_contain(cube_hash(cube)))
    }

    /// No solution is shorter.
    pub(crate) fn lower_bound(&self, cube: Cube) -> u8 {
        let rejecting = (0..self.near.len() as u8).rfind(|&cost| !self.may_be_within(cube.0, cost));
        let by_whole_cubes = rejecting.map_or(0, |cost| cost + 1);

        let pieces = spread(cube.0);
        let inverse = spread(cube.0.inverse());
        // Any axes may be a solution's, so the bound is the least over all of them.
        let mut least = self.middles.len() as u8 + 2;
        for &axes in self.branches.outer_axes() {
            // If the filter for some cost rejects the cube, the middle costs one more, and the two
            // outer runs add 2. A filter is read only if that bound would be above `by_whole_cubes`
            // and no more than `least`.
            let costs = by_whole_cubes.saturating_sub(2)..least.saturating_sub(2);
            if costs.is_empty() {
                break;
            }
            let rejecting = self.greatest_rejecting(&pieces, &inverse, axes, costs);
            least = rejecting.map_or(by_whole_cubes, |cost| cost + 3);
        }
        least.max(by_whole_cubes)
    }

    /// The greatest of the costs whose filter rejects a cube or its inverse.
    fn greatest_rejecting(
        &self,
        cube: &Spread,
        inverse: &Spread,
        axes: Axes,
        mut costs: Range<u8>,
    ) -> Option<u8> {
        let views = [
            self.branches.viewpoint(axes).rings(cube),
            self.branches.viewpoint(axes.reversed()).rings(inverse),
        ];
        costs.rfind(|&cost| {
            let filter = &self.middles[usize::from(cost)];
            !views.iter().all(|&view| filter.may_contain(view, axes.alignment()))
        })
    }

    /// The bytes of each filter, in the order in which they are saved.
    #[cfg(feature = "large-tables")]
    pub(crate) fn blocks(&self) -> impl Iterator<Item = &[u8]> {
        let near = self.near.iter().map(BloomFilter::words);
        near.chain(self.middles.iter().map(MiddleFilter::words)).map(<[_]>::as_flattened)
    }

    #[cfg(feature = "large-tables")]
    pub(crate) fn blocks_mut(&mut self) -> impl Iterator<Item = &mut [u8]> {
        let near = self.near.iter_mut().map(BloomFilter::words_mut);
        let middles = self.middles.iter_mut().map(MiddleFilter::words_mut);
        near.chain(middles).map(<[_]>::as_flattened_mut)
    }

    #[cfg(test)]
    pub(super) fn with_branches(self, branches: Branches) -> Self {
        Self { branches, ..self }
    }
}
