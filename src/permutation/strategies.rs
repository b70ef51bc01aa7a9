//! `Arbitrary` for permutations, combinations and arrangements.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use proptest::collection::{SizeRange, vec};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::permutation::any_length::Permutation;
use crate::permutation::arrangement::Arrangement;
use crate::permutation::array::ArrayPermutation;
use crate::permutation::combination::Combination;

/// Uniform. Shrinks toward the identity.
impl<const N: usize> Arbitrary for ArrayPermutation<N> {
    type Parameters = ();
    type Strategy = BoxedStrategy<Self>;

    fn arbitrary_with((): ()) -> Self::Strategy {
        (0..Self::COUNT).prop_map(|rank| Self::unrank(rank).expect("below COUNT")).boxed()
    }
}

/// The parameter is the range of lengths. Shrinks toward a short identity.
impl Arbitrary for Permutation {
    type Parameters = SizeRange;
    type Strategy = BoxedStrategy<Self>;

    fn arbitrary_with(lengths: SizeRange) -> Self::Strategy {
        let picks = vec(any::<Index>(), capped(&lengths, Self::MAX_LEN));
        picks.prop_map(|picks| permutation_of(&picks)).boxed()
    }
}

/// Each pick chooses the item for one position from those that are left.
fn permutation_of(picks: &[Index]) -> Permutation {
    let len = picks.len();
    let mut items: Vec<u32> = (0..len as u32).collect();
    for (position, pick) in picks.iter().enumerate() {
        items.swap(position, position + pick.index(len - position));
    }
    Permutation::new_unchecked(items)
}

/// The parameter is the range of the pool's size. Every number of members that the limits allow is
/// equally likely. Shrinks toward the first few items of a small pool.
impl Arbitrary for Combination {
    type Parameters = SizeRange;
    type Strategy = BoxedStrategy<Self>;

    fn arbitrary_with(pools: SizeRange) -> Self::Strategy {
        let most_picks = pools.end_incl().min(Self::max_len(pools.start()));
        let picks = vec(any::<Index>(), most_picks);
        let parts = (capped(&pools, u32::MAX as usize), any::<Index>(), picks);
        parts.prop_map(|(pool, len, picks)| combination_of(pool, len, &picks)).boxed()
    }
}

fn combination_of(pool: usize, len: Index, picks: &[Index]) -> Combination {
    let most_members = pool.min(Combination::max_len(pool));
    let len = len.index(most_members + 1);
    let mut picks = picks.iter().enumerate();
    Combination::picked(pool, len, |bound| {
        let (chosen, pick) = picks.next().expect("enough for the longest");
        // Counting on from the number chosen so far makes picks of 0 give the first items.
        let item = chosen as u64 + pick.index(bound) as u64;
        (item % bound as u64) as usize
    })
}

/// The parameter is the range of lengths. Items are drawn from up to eight values, so that they
/// repeat. Shrinks toward a few equal items.
impl<T: Arbitrary + Clone + 'static> Arbitrary for Arrangement<T> {
    type Parameters = SizeRange;
    type Strategy = BoxedStrategy<Self>;

    fn arbitrary_with(lengths: SizeRange) -> Self::Strategy {
        let picks = vec(any::<Index>(), capped(&lengths, Self::MAX_LEN));
        let values = vec(any::<T>(), 1..=8);
        (picks, values).prop_map(|(picks, values)| arrangement_of(&picks, &values)).boxed()
    }
}

fn arrangement_of<T: Clone>(picks: &[Index], values: &[T]) -> Arrangement<T> {
    let items = picks.iter().map(|pick| pick.get(values).clone()).collect();
    Arrangement::new_unchecked(items)
}

/// The sizes, with both ends brought down to `limit`.
fn capped(sizes: &SizeRange, limit: usize) -> RangeInclusive<usize> {
    sizes.start().min(limit)..=sizes.end_incl().min(limit)
}
