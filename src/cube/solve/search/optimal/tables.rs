//! All the filters of the optimal solver.

use alloc::vec::Vec;

use super::branches::Branches;
use super::counts::Counts;
use super::fill::{BYTES_PER_WORKER, Fill};
use super::format::Format;
use super::layout::Layout;
use super::middles::Middles;
use super::view::Axes;
use crate::cube::packed::Cubies;
use crate::cube::packed::spread::spread;
use crate::cube::solve::bloom::BloomFilter;
use crate::cube::solve::build::{BuildCallback, BuildError, BuildProgress};
use crate::cube::solve::near::{cube_hash, cubes_within};
use crate::cube::solve::rules::Rules;
use crate::cube::solve::threads;
use crate::cube::state::Cube;

/// The cubes that go into a filter of near ones between two calls of the callback.
const ROUND: usize = 1 << 18;

pub(crate) struct Optimal {
    pub(super) branches: Branches,
    /// By cost.
    pub(super) middles: Vec<Middles>,
    /// By cost: the whole cubes that are within it of solved.
    pub(super) near: Vec<BloomFilter>,
    /// Whether to use `stretch`. It is cheap only if the largest filter has few false positives.
    pub(super) stretching_pays: bool,
}

impl Optimal {
    /// Tables that are ready to be filled, or to be read into.
    pub(crate) fn allocate(layout: &Layout, rules: &Rules) -> Result<Self, BuildError> {
        let middles = layout.middles.iter().copied().map(Middles::allocate);
        Ok(Self {
            middles: middles.collect::<Result<_, _>>()?,
            near: layout
                .near
                .iter()
                .copied()
                .map(BloomFilter::allocate)
                .collect::<Result<_, _>>()?,
            branches: Layout::branches(rules, layout.bytes()),
            stretching_pays: layout.middles.last().is_some_and(|format| {
                format.size.bits_per_hash > 2 && format.detail == Format::FULL_DETAIL
            }),
        })
    }

    /// Filling may use up to `spare` more bytes while it runs.
    pub(crate) fn fill(
        &mut self,
        rules: &Rules,
        spare: usize,
        callback: BuildCallback<'_>,
    ) -> Result<(), BuildError> {
        let Counts { middles: keys, cubes } = Counts::of(rules);
        let total = keys[..self.middles.len()].iter().chain(&cubes[..self.near.len()]).sum();
        let mut done = 0;
        let mut report = |more: u64| {
            // The count of keys is an estimate.
            done = u64::min(done + more, total - 1);
            BuildProgress { done, total }.report(callback)
        };
        report(0)?;
        for (filter, cost) in self.near.iter_mut().zip(0..) {
            let mut hashes = cubes_within(rules, cost).map(cube_hash).peekable();
            while hashes.peek().is_some() {
                let mut count = 0;
                filter.extend(hashes.by_ref().take(ROUND).inspect(|_| count += 1));
                report(count)?;
            }
        }
        for (middles, cost) in self.middles.iter_mut().zip(0..) {
            let is_long = keys[usize::from(cost)] > ROUND as u64;
            let workers = if is_long { threads::count().min(spare / BYTES_PER_WORKER) } else { 1 };
            let mut fill = Fill::new(middles, cost, rules, &self.branches, workers.max(1));
            while !fill.is_done() {
                report(fill.advance())?;
            }
        }
        BuildProgress { done: total, total }.report(callback)
    }

    pub(crate) fn layout(&self) -> Layout {
        Layout {
            middles: self.middles.iter().map(|kept| kept.format).collect(),
            near: self.near.iter().map(BloomFilter::size).collect(),
        }
    }

    /// The bytes that it holds.
    pub(crate) fn memory(&self) -> usize {
        self.layout().bytes() + self.branches.bytes()
    }

    /// False only if solving the cube costs more than `cost`, which must have a near filter.
    #[inline]
    pub(super) fn may_be_near(&self, cube: Cubies, cost: u8) -> bool {
        self.near[usize::from(cost)].may_contain(cube_hash(cube))
    }

    /// No solution is shorter.
    pub(crate) fn lower_bound(&self, cube: Cube) -> u8 {
        let denied = (0..self.near.len() as u8).rfind(|&cost| !self.may_be_near(cube.0, cost));
        let by_whole_cubes = denied.map_or(0, |cost| cost + 1);
        let (forwards, backwards) = (spread(cube.0), spread(cube.0.inverse()));
        let by_axes = |least: u8, axes: Axes| {
            // If the filter for cost `c` rejects the cube, the middle costs at least `c + 1` and
            // the two outer runs add 2. Only filters that could give a bound between
            // `by_whole_cubes` and `least` are read.
            let costs = by_whole_cubes.saturating_sub(2)..least.saturating_sub(2);
            if costs.is_empty() {
                return least;
            }
            let viewpoints = &self.branches.viewpoints;
            let views = [
                viewpoints[axes.index()].rings(&forwards),
                viewpoints[axes.reversed().index()].rings(&backwards),
            ];
            let denies = |&cost: &u8| {
                let middles = &self.middles[usize::from(cost)];
                !views.iter().all(|&view| middles.may_contain(view, axes.alignment()))
            };
            costs.rev().find(denies).map_or(by_whole_cubes, |cost| cost + 3)
        };
        self.branches
            .outer_axes
            .iter()
            .copied()
            .fold(self.middles.len() as u8 + 2, by_axes)
            .max(by_whole_cubes)
    }
}

#[cfg(feature = "large-tables")]
impl Optimal {
    pub(crate) fn blocks(&self) -> impl Iterator<Item = &[u8]> {
        let filters = self.near.iter().chain(self.middles.iter().map(|kept| &kept.filter));
        filters.map(|filter| filter.words().as_flattened())
    }

    pub(crate) fn blocks_mut(&mut self) -> impl Iterator<Item = &mut [u8]> {
        let middles = self.middles.iter_mut().map(|kept| &mut kept.filter);
        self.near.iter_mut().chain(middles).map(|filter| filter.words_mut().as_flattened_mut())
    }
}
