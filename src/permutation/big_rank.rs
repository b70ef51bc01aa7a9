//! Ranks of any size, for permutations and for arrangements of repeated items.
//!
//! All work by halves, so the cost is that of a few multiplications or divisions of the whole
//! number. Digits are in order of significance here: the one at index `i` has the radix `i + 1`.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use num_bigint::BigUint;
use num_integer::Integer;
use num_traits::{ToPrimitive, Zero};

use crate::permutation::remaining_items::RemainingItems;

/// The product of `factor(index)` over these indices.
fn product(indices: Range<usize>, factor: &impl Fn(usize) -> u32) -> BigUint {
    const LEAF_FACTORS: usize = 32;
    if indices.len() <= LEAF_FACTORS {
        return indices.map(factor).product();
    }
    let middle = indices.start + indices.len() / 2;
    product(indices.start..middle, factor) * product(middle..indices.end, factor)
}

/// The product of the `len` numbers from `top` down.
pub(super) fn falling_factorial(top: usize, len: usize) -> BigUint {
    product(0..len, &|index| (top - index) as u32)
}

pub(super) fn factorial(len: usize) -> BigUint {
    falling_factorial(len, len)
}

/// As many digits in a row as fit one machine word.
struct Word {
    digits: Range<usize>,
    /// The product of their radices.
    radix: u64,
}

impl Word {
    /// The word that starts at the digit `start`, out of `len` digits.
    fn starting_at(start: usize, len: usize) -> Self {
        let mut word = Self { digits: start..start, radix: 1 };
        while word.digits.end < len
            && let Some(wider) = word.radix.checked_mul(radix_at(word.digits.end))
        {
            word.digits.end += 1;
            word.radix = wider;
        }
        word
    }

    /// The number that this word's part of `digits` spells.
    fn join(&self, digits: &[u32]) -> u64 {
        let mut value = 0;
        for index in self.digits.clone().rev() {
            value = value * radix_at(index) + u64::from(digits[index]);
        }
        value
    }

    /// Writes this word's part of `digits`, from a value below its radix.
    fn split(&self, mut value: u64, digits: &mut [u32]) {
        for index in self.digits.clone() {
            digits[index] = (value % radix_at(index)) as u32;
            value /= radix_at(index);
        }
    }
}

const fn radix_at(index: usize) -> u64 {
    index as u64 + 1
}

/// Cuts the digits `0..len` into words, least significant first.
fn words_of(len: usize) -> Vec<Word> {
    let mut words = Vec::new();
    let mut start = 0;
    while start < len {
        let word = Word::starting_at(start, len);
        start = word.digits.end;
        words.push(word);
    }
    words
}

/// A product of radices as `odd << twos`. Shifting out the twos shortens every multiplication.
struct Product {
    odd: BigUint,
    twos: u64,
}

impl Product {
    fn of_leaf(words: &[Word]) -> Self {
        let mut product = Self { odd: BigUint::from(1u8), twos: 0 };
        for word in words {
            let twos = word.radix.trailing_zeros();
            product.odd *= word.radix >> twos;
            product.twos += u64::from(twos);
        }
        product
    }

    fn times(&self, other: &Self) -> Self {
        Self { odd: &self.odd * &other.odd, twos: self.twos + other.twos }
    }

    fn multiply(&self, value: BigUint) -> BigUint {
        (value * &self.odd) << self.twos
    }

    /// The quotient and the remainder.
    fn divide(&self, value: BigUint) -> (BigUint, BigUint) {
        let shifted = &value >> self.twos;
        let low_bits = value - (&shifted << self.twos);
        let (quotient, remainder) = shifted.div_rem(&self.odd);
        (quotient, (remainder << self.twos) + low_bits)
    }
}

/// The words split in halves, with the product of the radices of each lower half.
enum ProductTree<'a> {
    Leaf(&'a [Word]),
    Split { low: Box<Self>, high: Box<Self>, low_product: Product },
}

impl<'a> ProductTree<'a> {
    /// Nothing is multiplied or divided by the product of the top words, so it is not computed.
    fn new(words: &'a [Word], leaf_words: usize) -> Self {
        if words.len() <= leaf_words {
            return Self::Leaf(words);
        }
        let (low, high) = words.split_at(words.len() / 2);
        let (low, low_product) = Self::with_product(low, leaf_words);
        let high = Self::new(high, leaf_words);
        Self::Split { low: low.into(), high: high.into(), low_product }
    }

    fn with_product(words: &'a [Word], leaf_words: usize) -> (Self, Product) {
        if words.len() <= leaf_words {
            return (Self::Leaf(words), Product::of_leaf(words));
        }
        let (low, high) = words.split_at(words.len() / 2);
        let (low, low_product) = Self::with_product(low, leaf_words);
        let (high, high_product) = Self::with_product(high, leaf_words);
        let product = low_product.times(&high_product);
        (Self::Split { low: low.into(), high: high.into(), low_product }, product)
    }

    /// The number that `digits` spell.
    fn join(&self, digits: &[u32]) -> BigUint {
        match self {
            Self::Leaf(words) => {
                let mut value = BigUint::ZERO;
                for word in words.iter().rev() {
                    value = value * word.radix + word.join(digits);
                }
                value
            }
            Self::Split { low, high, low_product } => {
                low_product.multiply(high.join(digits)) + low.join(digits)
            }
        }
    }

    /// Writes the digits of `value`, or gives `None` if they cannot hold it.
    fn split(&self, mut value: BigUint, digits: &mut [u32]) -> Option<()> {
        match self {
            Self::Leaf(words) => {
                for word in *words {
                    let (quotient, remainder) = value.div_rem(&word.radix.into());
                    word.split(remainder.to_u64()?, digits);
                    value = quotient;
                }
                value.is_zero().then_some(())
            }
            Self::Split { low, high, low_product } => {
                let (quotient, remainder) = low_product.divide(value);
                high.split(quotient, digits)?;
                low.split(remainder, digits)
            }
        }
    }
}

/// Below this many words, one word at a time beats halving.
const LEAF_WORDS: usize = 16;

/// The rank that has these Lehmer digits.
pub(super) fn rank_of_digits(digits: &[u32]) -> BigUint {
    let significant = digits.iter().rposition(|&digit| digit != 0).map_or(0, |last| last + 1);
    ProductTree::new(&words_of(significant), LEAF_WORDS).join(digits)
}

/// The `len` Lehmer digits of a rank, or `None` if it is `len` factorial or more.
pub(super) fn digits_of_rank(len: usize, rank: &BigUint) -> Option<Vec<u32>> {
    // Taking no more words than the rank can fill makes a small rank of many items cheap.
    let mut words = Vec::new();
    let mut start = 0;
    let mut bits_held = 0;
    while start < len && bits_held < rank.bits() {
        let word = Word::starting_at(start, len);
        start = word.digits.end;
        bits_held += u64::from(word.radix.ilog2());
        words.push(word);
    }
    // A rank that is plainly too long is refused before any long division.
    if rank.bits() > bits_held + words.len() as u64 {
        return None;
    }
    let mut digits = vec![0; len];
    ProductTree::new(&words, LEAF_WORDS).split(rank.clone(), &mut digits)?;
    Some(digits)
}

/// Items that may repeat, in sorted order, one to a *slot*. It ranks their arrangements.
///
/// Tell equal items apart, and each arrangement becomes `copies` permutations, where `copies` is
/// the product of the factorials of the items' counts. So the arrangement of rank `r` has the
/// interval from `r * copies` up to `(r + 1) * copies`, out of `len` factorial.
///
/// Each position narrows that interval. Of the `m` items left, say that `smaller` are below the one
/// placed and `equal` are equal to it. The interval is cut into `m` parts, and the item takes
/// `equal` of them after the first `smaller`. Several positions in a row do the same with larger
/// numbers, so two halves join with a few multiplications, and the positions can be halved again
/// and again.
pub(super) struct Multiset {
    /// For each slot, where its run of equal items ends.
    run_ends: Vec<u32>,
}

impl Multiset {
    pub(super) fn new<T: Ord>(sorted: &[T]) -> Self {
        let mut run_ends = Vec::new();
        for run in sorted.chunk_by(|a, b| a.cmp(b).is_eq()) {
            let end = run_ends.len() + run.len();
            run_ends.resize(end, end as u32);
        }
        Self { run_ends }
    }

    fn len(&self) -> usize {
        self.run_ends.len()
    }

    /// The items from `slot` on that are equal to the one there.
    fn equal_from(&self, slot: u32) -> u32 {
        self.run_ends[slot as usize] - slot
    }

    fn copies(&self) -> BigUint {
        product(0..self.len(), &|slot| self.equal_from(slot as u32))
    }

    /// The number of different arrangements.
    pub(super) fn count(&self) -> BigUint {
        factorial(self.len()) / self.copies()
    }

    /// The rank of the arrangement with these slots, in which equal items keep their order.
    pub(super) fn rank(&self, slots: &[u32]) -> BigUint {
        let mut remaining = RemainingItems::new(slots.len());
        let mut shares = slots.iter().map(|&slot| Share {
            smaller: remaining.take_item(slot).into(),
            equal: self.equal_from(slot).into(),
        });
        let words = words_of(slots.len());
        let (start, copies) = interval(&ProductTree::new(&words, 1), &mut shares);
        start / copies
    }

    /// The slot at each position, or `None` if the rank is not below the count.
    pub(super) fn unrank(&self, rank: &BigUint) -> Option<Vec<u32>> {
        let words = words_of(self.len());
        // A rank that is plainly too long is refused before any long multiplication.
        if rank.bits() > u64::from(u64::BITS) * words.len() as u64 {
            return None;
        }
        let mut placer = Placer::new(&self.run_ends);
        placer.locate(&ProductTree::new(&words, 1), rank * self.copies())?;
        Some(placer.slots)
    }
}

/// What one position takes of the items that are left.
struct Share {
    smaller: u64,
    equal: u64,
}

/// Where the interval of a tree's positions starts, and its width, out of the product of their
/// radices.
fn interval(
    tree: &ProductTree<'_>,
    shares: &mut impl Iterator<Item = Share>,
) -> (BigUint, BigUint) {
    match tree {
        ProductTree::Leaf(words) => {
            let mut start = 0u64;
            let mut width = 1u64;
            for (radix, share) in radices(words).zip(shares) {
                start = start * radix + width * share.smaller;
                width *= share.equal;
            }
            (start.into(), width.into())
        }
        ProductTree::Split { low, high, low_product } => {
            let (high_start, high_width) = interval(high, shares);
            let (low_start, low_width) = interval(low, shares);
            let start = low_product.multiply(high_start) + &high_width * low_start;
            (start, high_width * low_width)
        }
    }
}

/// Fills the positions of an arrangement, first to last.
struct Placer<'a> {
    run_ends: &'a [u32],
    remaining: RemainingItems,
    /// How many items of each run are left, kept at the run's last slot.
    left_in_run: Vec<u32>,
    /// The slot at each position so far.
    slots: Vec<u32>,
}

impl<'a> Placer<'a> {
    fn new(run_ends: &'a [u32]) -> Self {
        let len = run_ends.len();
        let mut left_in_run = vec![0; len];
        for &end in run_ends {
            left_in_run[end as usize - 1] += 1;
        }
        let remaining = RemainingItems::new(len);
        Self { run_ends, remaining, left_in_run, slots: Vec::with_capacity(len) }
    }

    /// Fills the next position with the item whose share holds `part`.
    #[inline]
    fn place(&mut self, part: u64) -> Share {
        let end = self.run_ends[self.remaining.nth(part as u32) as usize];
        let left = &mut self.left_in_run[end as usize - 1];
        // The first of its run that is left, so that equal items keep their order.
        let slot = end - *left;
        *left -= 1;
        self.slots.push(slot);
        Share { smaller: self.remaining.take_item(slot).into(), equal: (end - slot).into() }
    }

    /// Places the items whose interval holds `point`, and gives how far into the interval that is,
    /// and its width. Gives `None` if the point is not below the product of the radices.
    fn locate(&mut self, tree: &ProductTree<'_>, point: BigUint) -> Option<(BigUint, BigUint)> {
        match tree {
            ProductTree::Leaf(words) => {
                let mut width: u64 = radices(words).product();
                let mut offset = point.to_u64().filter(|&point| point < width)?;
                for radix in radices(words) {
                    let part_width = width / radix;
                    let share = self.place(offset / part_width);
                    offset -= part_width * share.smaller;
                    width = part_width * share.equal;
                }
                Some((offset.into(), width.into()))
            }
            ProductTree::Split { low, high, low_product } => {
                // The earlier positions' intervals start at multiples of `low_product`.
                let (coarse, fine) = low_product.divide(point);
                let (high_offset, high_width) = self.locate(high, coarse)?;
                let within_high = low_product.multiply(high_offset) + fine;
                let (low_point, rest) = within_high.div_rem(&high_width);
                let (low_offset, low_width) = self.locate(low, low_point)?;
                let offset = low_offset * &high_width + rest;
                Some((offset, high_width * low_width))
            }
        }
    }
}

/// For each position of a leaf, first to last, the number of items that are left.
fn radices(leaf: &[Word]) -> impl Iterator<Item = u64> {
    leaf.iter().flat_map(|word| word.digits.clone()).rev().map(radix_at)
}
