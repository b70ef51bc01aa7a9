//! Which filters there are, and how they share the memory.

use alloc::vec::Vec;

#[cfg(feature = "large-tables")]
use crate::cube::solve::filter::BITS_PER_HASH;
use crate::cube::{
    geometry::Symmetry,
    solve::{
        filter::{Size, Word},
        optimal::{
            key::Detail,
            model::{Choice, Counts, Model},
        },
        rules::Rules,
    },
    state::Metric,
};

/// Memory comes in pages, so a filter takes whole ones.
const PAGE: usize = 4096;
const WORDS_PER_PAGE: u32 = (PAGE / size_of::<Word>()) as u32;

/// An upper bound on the memory of the rules, the branches and one worker that fills a filter.
fn fixed_bytes(rules: &Rules) -> usize {
    (115 + rules.all().len()) << 10
}

/// More than this would hardly let fewer cubes through.
const MOST_BITS_PER_KEY: f64 = 16.0;

/// One more filter takes about 12 times as long to fill, so it must speed up the search by at least
/// this factor.
const LEAST_GAIN: f64 = 1.2;

const MOST_NEAR_CUBES: u64 = 10_000_000;
const NEAR_CUBES_PER_WORD: u64 = 6;

pub(crate) struct Layout {
    /// By cost.
    pub(super) middles: Vec<(Size, Detail)>,
    /// By cost.
    pub(super) near: Vec<Size>,
}

impl Layout {
    /// With less, the general tables serve better.
    pub(crate) const LEAST_MEMORY: usize = 512 << 10;

    /// The layout that searches fastest within an allowance of at least [`Self::LEAST_MEMORY`].
    pub(crate) fn within(rules: &Rules, metric: Metric, memory: usize) -> Self {
        let counts = Counts::of(rules);
        // The part held back is for the workers that fill the filters.
        let pages = (memory - fixed_bytes(rules) - (memory / 128).min(8 << 20)) / PAGE;
        // Fewer moves are mostly used to find algorithms. Their cubes are nearly solved, so they need
        // full detail, and gain most from the filters of whole cubes.
        let has_every_face = rules.symmetries().len() == Symmetry::ALL.len() - 1;
        let most_near_bytes = if has_every_face { memory / 32 } else { pages * PAGE / 4 };

        let size = |&cubes: &u64| Size {
            words: ((cubes / NEAR_CUBES_PER_WORD) as u32 + 1).next_multiple_of(WORDS_PER_PAGE),
            bits_per_hash: 3,
        };
        let affordable =
            counts.cubes.iter().take_while(|&&cubes| cubes <= MOST_NEAR_CUBES).map(size);
        let near: Vec<Size> =
            affordable.take_while(|size| size.bytes() <= most_near_bytes).collect();
        let pages = pages - near.iter().map(|size| size.bytes() / PAGE).sum::<usize>();

        let model = Model::new(&counts, metric);
        let (mut best, mut least_work) = (Vec::new(), f64::INFINITY);
        for dearest in 0..model.keys.len() {
            let plans = (4..16)
                .map(|sixteenths| share_out(&model, dearest, pages, sixteenths, has_every_face));
            let costed = plans.map(|plan| (model.work(&plan), plan));
            let (work, plan) =
                costed.min_by(|one, other| one.0.total_cmp(&other.0)).expect("twelve");
            if work * LEAST_GAIN > least_work {
                break;
            }
            (best, least_work) = (plan, work);
        }
        let middles = best.iter().map(|choice| (choice.size, choice.detail)).collect();
        Self { middles, near }
    }

    /// An allowance that would divide the steps of a long search by `factor`, for tables that now
    /// take `memory`. The steps fall a little more slowly than the memory grows.
    pub(crate) fn memory_for_speedup(memory: usize, factor: u64) -> Option<usize> {
        let enough = (4 * memory as u64).checked_mul(factor)?.checked_next_power_of_two()?;
        enough.try_into().ok().filter(|_| enough <= 16 << 30)
    }

    pub(crate) fn bytes(&self) -> usize {
        let sizes = self.middles.iter().map(|&(size, _)| size).chain(self.near.iter().copied());
        sizes.map(Size::bytes).fold(0, usize::saturating_add)
    }
}

/// Chooses a filter for each cost up to `dearest`. The filter for `dearest` gets `sixteenths`/16 of
/// the pages, and each cheaper one gets three quarters of what is left.
fn share_out(
    model: &Model,
    dearest: usize,
    mut pages: usize,
    sixteenths: usize,
    may_reduce: bool,
) -> Vec<Choice> {
    let mut filters = Vec::new();
    for cost in (0..=dearest).rev() {
        let share = pages.saturating_sub(cost) * if cost == dearest { sixteenths } else { 12 } / 16;
        let enough = (model.keys[cost] * MOST_BITS_PER_KEY / (8 * PAGE) as f64) as usize + 1;
        let taken = share.min(enough).clamp(1, (u32::MAX / WORDS_PER_PAGE) as usize);
        pages = pages.saturating_sub(taken);
        let words = taken as u32 * WORDS_PER_PAGE;
        // Full detail is cheap in the smaller filters, and last-layer cases need it.
        filters.push(match dearest - cost {
            0 | 1 if may_reduce => model.filter_in_any_detail(cost, words),
            _ => model.filter(cost, words, Detail::FULL),
        });
    }
    filters.reverse();
    filters
}

#[cfg(feature = "large-tables")]
impl Layout {
    /// The number of filters of near cubes, and then three numbers for each of those and for each
    /// filter of middles: its words, its bits for each hash, and its detail.
    pub(crate) fn describe(&self) -> Vec<u64> {
        let near = self.near.iter().map(|&size| (size, Detail::FULL));
        let numbers = near.chain(self.middles.iter().copied()).flat_map(|(size, detail)| {
            [size.words.into(), size.bits_per_hash.into(), detail.0.into()]
        });
        [self.near.len() as u64].into_iter().chain(numbers).collect()
    }

    /// Undoes [`describe`](Self::describe), unless the numbers are no layout.
    pub(crate) fn described_by(numbers: &[u64]) -> Option<Self> {
        let filter = |&[words, bits_per_hash, detail]: &[u64; 3]| {
            let (words, bits_per_hash) = (words.try_into().ok()?, bits_per_hash.try_into().ok()?);
            let is_valid = words > 0
                && BITS_PER_HASH.contains(&bits_per_hash)
                && detail <= Detail::FULL.0.into();
            is_valid.then_some((Size { words, bits_per_hash }, Detail(detail as u8)))
        };
        let (&near_count, filters) = numbers.split_first()?;
        let filters: Vec<_> = filters.as_chunks().0.iter().map(filter).collect::<Option<_>>()?;
        let (near, middles) = filters.split_at_checked(near_count.try_into().ok()?)?;
        let layout =
            Self { near: near.iter().map(|&(size, _)| size).collect(), middles: middles.into() };
        (filters.len() <= 42).then_some(layout)
    }
}
