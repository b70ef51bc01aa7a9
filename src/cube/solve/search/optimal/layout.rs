//! Which filters there are, and how they share the memory.
//!
//! A poor choice here costs only time. The arithmetic is on integers, so the same allowance gives
//! the same tables everywhere. Two benchmarks set the thresholds, by counts that do not depend on the
//! machine. The first tries every format near the one that `format_for` gives, and prints the best.
//! The second counts a search's reads, to judge the shares of the memory.
//!
//! ```text
//! cargo test --release --lib nearly_the_best -- --ignored --nocapture
//! cargo bench --bench optimal -- --memory 1MiB,4MiB,16MiB,64MiB,310MiB --turns 20 --rule-out 14
//! ```

use alloc::vec;
use alloc::vec::Vec;

use super::branches::Branches;
use super::fill::BYTES_PER_WORKER;
use super::middles::{Format, PAGE_BITS};
use super::view::Axes;
use crate::cube::geometry::Symmetry;
#[cfg(feature = "large-tables")]
use crate::cube::solve::bloom::BITS_PER_HASH;
use crate::cube::solve::bloom::{Size, Word};
use crate::cube::solve::near::sequence_counts;
use crate::cube::solve::rules::{AXES, OperatorSet, Rules};

/// No filter holds middles or cubes that cost more.
pub(super) const MOST_COST: u8 = 20;

/// Memory comes in pages, so a filter takes whole ones.
const WORDS_PER_PAGE: u64 = 1 << PAGE_BITS;
const PAGE: u64 = WORDS_PER_PAGE * size_of::<Word>() as u64;

/// The number of coarse keys: 2187 twists, 2048 flips and 495 places of the slice's edges, over 16
/// outer runs, and over 8 symmetries with crossed axes or 16 with parallel ones.
const COARSE_KEYS: u64 = 2187 * 2048 * 495 / 16 * 3 / 16;

/// No filter is filled from more middles than this, as it would let most cubes through.
const MOST_MIDDLES: u64 = 50_000_000_000;

/// More than this would hardly let fewer cubes through.
const MOST_BITS_PER_MIDDLE: u64 = 12;

const MOST_NEAR_CUBES: u64 = 10_000_000;
const NEAR_CUBES_PER_WORD: u64 = 6;

/// By cost, how many sequences that cost no more must be inserted in a filter.
pub(super) struct SequenceCounts {
    /// For middles, counting each symmetry class once.
    pub(super) middles: Vec<u64>,
    /// For whole cubes.
    pub(super) cubes: Vec<u64>,
}

impl SequenceCounts {
    pub(super) fn of(rules: &Rules) -> Self {
        // A middle's key is needed for each possible axis of the run before it.
        let other_axes = (0..AXES as u8).filter(|&axis| rules.uses(axis)).count() as u64 - 1;
        // The 64 allows for short middles, which have fewer images.
        let mut middles = vec![64u64; usize::from(MOST_COST) + 1];
        for (axes, symmetries) in Axes::distinct_crossed(rules) {
            let images = 1 + symmetries.count() as u64;
            let counts = Self::up_to_each_cost(rules, rules.about(axes.next.into()));
            for (sum, count) in middles.iter_mut().zip(counts) {
                *sum = sum.saturating_add((count / images).saturating_mul(other_axes));
            }
        }
        Self { middles, cubes: Self::up_to_each_cost(rules, rules.all()) }
    }

    /// Counts the sequences that start with an operator in `first`.
    fn up_to_each_cost(rules: &Rules, first: OperatorSet) -> Vec<u64> {
        let mut counts = sequence_counts(rules, first, MOST_COST);
        for cost in 1..counts.len() {
            counts[cost] = counts[cost].saturating_add(counts[cost - 1]);
        }
        counts
    }
}

/// Whether a filter that is short of memory may drop some of its keys' detail.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum DetailPolicy {
    Full,
    Reducible,
}

pub(crate) struct Layout {
    /// By cost.
    pub(super) middles: Vec<Format>,
    /// By cost.
    pub(super) near: Vec<Size>,
}

impl Layout {
    /// With less, pattern databases serve better.
    pub(crate) const LEAST_MEMORY: usize = 512 << 10;

    /// The layout for an allowance of at least [`Self::LEAST_MEMORY`].
    pub(crate) fn within(rules: &Rules, memory: usize) -> Self {
        let counts = SequenceCounts::of(rules);
        let fixed = rules.bytes() + Self::branches(rules, memory).bytes() + BYTES_PER_WORKER;
        let memory = memory as u64;
        // The part held back is for more workers to fill the filters.
        let mut bytes = memory - fixed as u64 - (memory / 128).min(8 << 20);

        // A search with only some of the faces is mostly used to find algorithms. Its cubes are
        // nearly solved, so it needs full detail, and gains most from the filters of whole cubes.
        let has_every_face = rules.symmetries().len() == Symmetry::ALL.len() - 1;
        let detail = if has_every_face { DetailPolicy::Reducible } else { DetailPolicy::Full };
        let most_near_bytes = if has_every_face { memory / 32 } else { bytes / 4 };

        let mut near = Vec::new();
        for &cubes in counts.cubes.iter().take_while(|&&cubes| cubes <= MOST_NEAR_CUBES) {
            let words = (cubes / NEAR_CUBES_PER_WORD + 1).next_multiple_of(WORDS_PER_PAGE);
            let size = Size { words: words as u32, bits_per_hash: 3 };
            if size.bytes() as u64 > most_near_bytes.min(bytes / 2) {
                break;
            }
            bytes -= size.bytes() as u64;
            near.push(size);
        }
        Self { middles: share_out(&counts.middles, bytes, detail), near }
    }

    /// The branches that go with filters of so many bytes. Leaps take up to 600 KiB.
    pub(super) fn branches(rules: &Rules, bytes: usize) -> Branches {
        let branches = Branches::new(rules);
        if bytes >= 8 << 20 { branches.with_leaps(rules) } else { branches }
    }

    /// An allowance that would divide the steps of a long search by `factor`, for tables that now
    /// take `memory`. The steps fall a little more slowly than the memory grows.
    pub(crate) fn memory_for_speedup(memory: usize, factor: u64) -> Option<usize> {
        let enough = (4 * memory as u64).checked_mul(factor)?.checked_next_power_of_two()?;
        enough.try_into().ok().filter(|_| enough <= 16 << 30)
    }

    pub(crate) fn bytes(&self) -> usize {
        let sizes = self.middles.iter().map(|format| format.size).chain(self.near.iter().copied());
        sizes.map(Size::bytes).fold(0, usize::saturating_add)
    }

    /// The number of near filters, and then three numbers for each of those and for each filter of
    /// middles: its words, its bits for each hash, and its detail.
    #[cfg(feature = "large-tables")]
    pub(crate) fn describe(&self) -> Vec<u64> {
        let near = self.near.iter().map(|&size| Format { size, detail: 0 });
        let mut numbers = vec![self.near.len() as u64];
        for Format { size, detail } in near.chain(self.middles.iter().copied()) {
            numbers.extend([size.words.into(), size.bits_per_hash.into(), u64::from(detail)]);
        }
        numbers
    }

    /// Undoes [`describe`](Self::describe), unless the numbers are no layout.
    #[cfg(feature = "large-tables")]
    pub(crate) fn described_by(numbers: &[u64]) -> Option<Self> {
        let (&near_count, formats) = numbers.split_first()?;
        let (near, middles) =
            formats.as_chunks().0.split_at_checked(near_count.try_into().ok()?)?;
        if near.len().max(middles.len()) > usize::from(MOST_COST) + 1 {
            return None;
        }
        let mut layout = Self { middles: Vec::new(), near: Vec::new() };
        for numbers in near {
            layout.near.push(read_format(numbers)?.size);
        }
        for numbers in middles {
            layout.middles.push(read_format(numbers)?);
        }
        Some(layout)
    }
}

/// The least memory in which a filter of so many middles repays its filling.
const fn least_bytes(middles: u64, detail: DetailPolicy) -> u64 {
    match detail {
        DetailPolicy::Full => middles / 4,
        // While most coarse keys have no middle, a filter prunes even with no detail.
        DetailPolicy::Reducible if middles <= 6 * COARSE_KEYS => middles / 48,
        DetailPolicy::Reducible => middles / 10,
    }
}

/// A filter for each cost, as far as the bytes go. `counts` has the middles up to each cost.
fn share_out(counts: &[u64], bytes: u64, detail: DetailPolicy) -> Vec<Format> {
    let filter_count =
        counts.partition_point(|&it| it <= MOST_MIDDLES && least_bytes(it, detail) <= bytes);
    let (&most, cheaper) = counts[..filter_count].split_last().expect("the empty middle fits");

    // The more cubes the last filter lets through, the more the one before it matters. That gets a
    // third of the memory at most, and each before it a quarter as much as the next.
    let least = least_bytes(most, detail);
    let mut share =
        (2 * u128::from(bytes) * u128::from(least) / u128::from(3 * (bytes + least))) as u64;
    // With under two bits for each middle it would prune too little, however good the last is.
    share = share.max((cheaper.last().unwrap_or(&0) / 4).min(bytes / 10));
    let mut formats = Vec::new();
    let mut left = bytes;
    for &middles in cheaper.iter().rev() {
        // Full detail is cheap in the smaller filters, and last-layer cases need it.
        let own_detail = if formats.is_empty() { detail } else { DetailPolicy::Full };
        let format = format_for(middles, share, own_detail);
        left = left.saturating_sub(format.size.bytes() as u64);
        share /= 4;
        formats.push(format);
    }
    formats.reverse();
    formats.push(format_for(most, left, detail));
    formats
}

/// The filter of so many middles that lets the fewest cubes through, in at most so many bytes.
pub(super) fn format_for(middles: u64, bytes: u64, allowed: DetailPolicy) -> Format {
    let enough = (middles * MOST_BITS_PER_MIDDLE / 8).div_ceil(PAGE);
    let pages = (bytes / PAGE).min(enough).clamp(1, u64::from(u32::MAX) / WORDS_PER_PAGE);
    let words = pages * WORDS_PER_PAGE;
    let bits = words * u64::from(u32::BITS);

    let tenth_bits_per_middle = 10 * bits / middles;
    let mut detail = Format::FULL_DETAIL;
    if allowed == DetailPolicy::Reducible && tenth_bits_per_middle < 35 {
        // Each doubling of the bits for a coarse key buys one and a half bits of detail.
        let quarter_bits_per_key = 4 * bits / COARSE_KEYS;
        detail = match quarter_bits_per_key {
            ..10 => 0,
            quarters => (quarters.pow(3).ilog2() / 2 - 3) as u8,
        };
    }
    // With less detail, several middles share a key.
    let sharing = match detail {
        0 => 7,
        1 => 5,
        2..6 => 2,
        _ => 1,
    };
    let bits_per_hash = match sharing * tenth_bits_per_middle {
        ..13 => 1,
        13..30 => 2,
        30..90 => 3,
        _ => 4,
    };
    Format { size: Size { words: words as u32, bits_per_hash }, detail }
}

#[cfg(feature = "large-tables")]
fn read_format(&[words, bits_per_hash, detail]: &[u64; 3]) -> Option<Format> {
    let size =
        Size { words: words.try_into().ok()?, bits_per_hash: bits_per_hash.try_into().ok()? };
    let format = Format { size, detail: detail.try_into().ok()? };
    let is_valid = BITS_PER_HASH.contains(&size.bits_per_hash)
        && format.detail <= Format::FULL_DETAIL
        && words >= WORDS_PER_PAGE;
    is_valid.then_some(format)
}
