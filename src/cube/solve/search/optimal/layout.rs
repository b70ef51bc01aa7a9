//! Which filters there are, and how they share the memory.
//!
//! A poor choice here costs only time. The arithmetic is on integers, so the same allowance gives
//! the same tables everywhere. The thresholds were chosen by the reads that this benchmark counts,
//! which do not depend on the machine. Run it before and after changing one:
//!
//! ```text
//! cargo bench --bench optimal -- --memory 1MiB,4MiB,16MiB,64MiB,310MiB --turns 20 --rule-out 14
//! ```

use alloc::vec::Vec;

use super::branches::Branches;
use super::counts::Counts;
#[cfg(feature = "large-tables")]
use super::counts::MOST_COST;
use super::fill::BYTES_PER_WORKER;
use super::format::{Format, PAGE_BITS};
use crate::cube::geometry::Symmetry;
#[cfg(feature = "large-tables")]
use crate::cube::solve::bloom::BITS_PER_HASH;
use crate::cube::solve::bloom::{Size, Word};
use crate::cube::solve::rules::Rules;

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

pub(crate) struct Layout {
    /// By cost.
    pub(super) middles: Vec<Format>,
    /// By cost.
    pub(super) near: Vec<Size>,
}

impl Layout {
    /// With less, the general tables serve better.
    pub(crate) const LEAST_MEMORY: usize = 512 << 10;

    /// The layout for an allowance of at least [`Self::LEAST_MEMORY`].
    pub(crate) fn within(rules: &Rules, memory: usize) -> Self {
        let counts = Counts::of(rules);
        let fixed = rules.bytes() + Self::branches(rules, memory).bytes() + BYTES_PER_WORKER;
        let memory = memory as u64;
        // The part held back is for more workers to fill the filters.
        let mut bytes = memory - fixed as u64 - (memory / 128).min(8 << 20);

        // Fewer moves are mostly used to find algorithms. Their cubes are nearly solved, so they need
        // full detail, and gain most from the filters of whole cubes.
        let has_every_face = rules.symmetries().len() == Symmetry::ALL.len() - 1;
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
        Self { middles: share_out(&counts.middles, bytes, has_every_face), near }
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
}

/// The least memory in which a filter of so many middles repays its filling.
const fn least_bytes(middles: u64, may_reduce: bool) -> u64 {
    // While most coarse keys have no middle, a filter prunes even with no detail.
    if may_reduce && middles <= 6 * COARSE_KEYS { middles / 48 } else { middles / 10 }
}

/// A filter for each cost, as far as the bytes go. `counts` has the middles up to each cost.
fn share_out(counts: &[u64], bytes: u64, may_reduce: bool) -> Vec<Format> {
    let fits =
        |&&middles: &&u64| middles <= MOST_MIDDLES && least_bytes(middles, may_reduce) <= bytes;
    let counts = &counts[..counts.iter().take_while(fits).count()];
    let (&most, cheaper) = counts.split_last().expect("the empty middle fits");

    // The more cubes the last filter lets through, the more the one before it matters. That gets a
    // third of the memory at most, and each before it a quarter as much as the next.
    let least = least_bytes(most, may_reduce);
    let mut share =
        (2 * u128::from(bytes) * u128::from(least) / u128::from(3 * (bytes + least))) as u64;
    // With under two bits for each middle it would prune too little, however good the last is.
    share = share.max((cheaper.last().unwrap_or(&0) / 4).min(bytes / 10));
    let mut formats = Vec::new();
    let mut left = bytes;
    for &middles in cheaper.iter().rev() {
        // Full detail is cheap in the smaller filters, and last-layer cases need it.
        let format = format_for(middles, share, may_reduce && formats.is_empty());
        left = left.saturating_sub(format.size.bytes() as u64);
        share /= 4;
        formats.push(format);
    }
    formats.reverse();
    formats.push(format_for(most, left, may_reduce));
    formats
}

/// The filter of so many middles that lets the fewest cubes through, in at most so many bytes.
fn format_for(middles: u64, bytes: u64, may_reduce: bool) -> Format {
    let enough = (middles * MOST_BITS_PER_MIDDLE / 8).div_ceil(PAGE);
    let pages = (bytes / PAGE).min(enough).clamp(1, u64::from(u32::MAX) / WORDS_PER_PAGE);
    let words = pages * WORDS_PER_PAGE;
    let bits = words * u64::from(u32::BITS);

    let tenths_per_middle = 10 * bits / middles;
    let mut detail = Format::FULL_DETAIL;
    if may_reduce && tenths_per_middle < 35 {
        // Each doubling of the bits for a coarse key buys one and a half bits of detail.
        let quarters = 4 * bits / COARSE_KEYS;
        detail = if quarters < 10 { 0 } else { (quarters.pow(3).ilog2() / 2 - 3) as u8 };
    }
    // With less detail, several middles share a key.
    let sharing = match detail {
        0 => 7,
        1 => 5,
        2..6 => 2,
        _ => 1,
    };
    let bits_per_hash = match sharing * tenths_per_middle {
        ..13 => 1,
        13..30 => 2,
        30..90 => 3,
        _ => 4,
    };
    Format { size: Size { words: words as u32, bits_per_hash }, detail }
}

#[cfg(feature = "large-tables")]
impl Layout {
    /// The number of filters of near cubes, and then three numbers for each of those and for each
    /// filter of middles: its words, its bits for each hash, and its detail.
    pub(crate) fn describe(&self) -> Vec<u64> {
        let near = self.near.iter().map(|&size| Format { size, detail: 0 });
        let mut numbers = [self.near.len() as u64].to_vec();
        for Format { size, detail } in near.chain(self.middles.iter().copied()) {
            numbers.push(size.words.into());
            numbers.extend([size.bits_per_hash, detail].map(u64::from));
        }
        numbers
    }

    /// Undoes [`describe`](Self::describe), unless the numbers are no layout.
    pub(crate) fn described_by(numbers: &[u64]) -> Option<Self> {
        let (&near_count, formats) = numbers.split_first()?;
        let formats: Vec<_> =
            formats.as_chunks().0.iter().map(read_format).collect::<Option<_>>()?;
        let (near, middles) = formats.split_at_checked(near_count.try_into().ok()?)?;
        let near: Vec<_> = near.iter().map(|format| format.size).collect();
        let is_shallow = near.len().max(middles.len()) <= usize::from(MOST_COST) + 1;
        is_shallow.then(|| Self { near, middles: middles.into() })
    }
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
