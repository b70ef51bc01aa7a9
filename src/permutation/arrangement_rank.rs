//! Ranks of arrangements of repeated items, in subquadratic time.
//!
//! Tell equal items apart, and each arrangement becomes `copies` permutations, where `copies` is
//! the product of the factorials of the items' counts. So the arrangement of rank `r` owns the
//! numbers from `r * copies` up to `(r + 1) * copies`, out of `len` factorial.
//!
//! Each position narrows that span. Of the `m` items left, say that `smaller` are below the one
//! placed and `equal` are equal to it. The span is cut into `m` parts, and the item takes `equal`
//! of them after the first `smaller`. A run of positions does the same with larger numbers, so two
//! runs join with a few multiplications, and the positions can be halved again and again.

use alloc::vec::Vec;

use num_bigint::BigUint;
use num_integer::Integer;
use num_traits::ToPrimitive;

use crate::permutation::products::{Tree, Word, falling_factorial, product, words};
use crate::permutation::remaining_items::RemainingItems;

/// The items in sorted order, one to a slot. For each slot, where its run of equal items ends.
pub(super) struct Runs(Vec<u32>);

impl Runs {
    pub(super) fn new<T: Ord>(sorted: impl Iterator<Item = T>) -> Self {
        let (sorted, mut ends): (Vec<T>, _) = (sorted.collect(), Vec::new());
        for run in sorted.chunk_by(|a, b| a.cmp(b).is_eq()) {
            let end = ends.len() + run.len();
            ends.resize(end, end as u32);
        }
        Self(ends)
    }

    /// The items from `slot` on that are equal to the one there.
    fn equal_from(&self, slot: u32) -> u32 {
        self.0[slot as usize] - slot
    }

    fn copies(&self) -> BigUint {
        product(0..self.0.len(), &|slot| self.equal_from(slot as u32))
    }

    pub(super) fn count(&self) -> BigUint {
        falling_factorial(self.0.len(), self.0.len()) / self.copies()
    }

    /// The rank of the arrangement with these slots, in which equal items keep their order.
    pub(super) fn rank(&self, slots: &[u32]) -> BigUint {
        let mut remaining = RemainingItems::new(slots.len());
        let mut shares = slots.iter().map(|&slot| Share {
            smaller: remaining.take_item(slot).into(),
            equal: self.equal_from(slot).into(),
        });
        let words: Vec<Word> = words(slots.len()).collect();
        let (start, copies) = span(&Tree::new(&words, 1), &mut shares);
        start / copies
    }

    /// The slot at each position, or `None` if the rank is not below the count.
    pub(super) fn unrank(&self, rank: &BigUint) -> Option<Vec<u32>> {
        let len = self.0.len();
        let words: Vec<Word> = words(len).collect();
        // A rank that is plainly too long is refused before any long multiplication.
        if rank.bits() > u64::from(u64::BITS) * words.len() as u64 {
            return None;
        }
        let (mut remaining, mut slots) = (RemainingItems::new(len), Vec::with_capacity(len));
        // Kept at the last slot of each run.
        let mut left_in_run = alloc::vec![0; len];
        self.0.iter().for_each(|&end| left_in_run[end as usize - 1] += 1);
        let mut place = |part: u64| {
            let end = self.0[remaining.nth(part as u32) as usize];
            // The first of its run that is left, so that equal items keep their order.
            let slot = end - left_in_run[end as usize - 1];
            left_in_run[end as usize - 1] -= 1;
            slots.push(slot);
            Share { smaller: remaining.take_item(slot).into(), equal: (end - slot).into() }
        };
        locate(&Tree::new(&words, 1), rank * self.copies(), &mut place)?;
        Some(slots)
    }
}

/// What one position takes of the items that are left.
struct Share {
    smaller: u64,
    equal: u64,
}

/// Where the span of a run of positions starts, and its width, out of the product of their radices.
fn span(tree: &Tree<'_>, shares: &mut impl Iterator<Item = Share>) -> (BigUint, BigUint) {
    match tree {
        Tree::Leaf(word) => {
            let (mut start, mut width) = (0u64, 1u64);
            for (radix, share) in radices(word).zip(shares) {
                start = start * radix + width * share.smaller;
                width *= share.equal;
            }
            (start.into(), width.into())
        }
        Tree::Split { low, high, low_product } => {
            let (high_start, high_width) = span(high, shares);
            let (low_start, low_width) = span(low, shares);
            (low_product.multiply(high_start) + &high_width * low_start, high_width * low_width)
        }
    }
}

/// Places the items whose span holds `point`, and gives how far into the span that is, and its
/// width. Gives `None` if the point is not below the product of the radices.
fn locate(
    tree: &Tree<'_>,
    point: BigUint,
    place: &mut impl FnMut(u64) -> Share,
) -> Option<(BigUint, BigUint)> {
    match tree {
        Tree::Leaf(word) => {
            let mut width: u64 = radices(word).product();
            let mut offset = point.to_u64().filter(|&point| point < width)?;
            for radix in radices(word) {
                let part = width / radix;
                let share = place(offset / part);
                offset -= part * share.smaller;
                width = part * share.equal;
            }
            Some((offset.into(), width.into()))
        }
        Tree::Split { low, high, low_product } => {
            // The earlier positions' spans start at multiples of `low_product`.
            let (coarse, fine) = low_product.divide(point);
            let (high_offset, high_width) = locate(high, coarse, place)?;
            let (point, rest) = (low_product.multiply(high_offset) + fine).div_rem(&high_width);
            let (low_offset, low_width) = locate(low, point, place)?;
            Some((low_offset * &high_width + rest, high_width * low_width))
        }
    }
}

/// For each position of a leaf, first to last, the number of items that are left.
fn radices(leaf: &[Word]) -> impl Iterator<Item = u64> {
    leaf.iter().flat_map(|word| word.digits.clone()).rev().map(|index| index as u64 + 1)
}
