//! `Arbitrary` for permutations, combinations and arrangements.

use alloc::vec::Vec;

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
        let capped = |len: usize| len.min(Self::MAX_LEN);
        let shuffle = |picks: Vec<Index>| {
            let mut items: Vec<u32> = (0..picks.len() as u32).collect();
            for (position, pick) in picks.iter().enumerate() {
                items.swap(position, position + pick.index(picks.len() - position));
            }
            Self(items)
        };
        vec(any::<Index>(), capped(lengths.start())..=capped(lengths.end_incl()))
            .prop_map(shuffle)
            .boxed()
    }
}

/// The parameter is the range of the pool's size. Every number of members that the limits allow is
/// equally likely. Shrinks toward the first few items of a small pool.
impl Arbitrary for Combination {
    type Parameters = SizeRange;
    type Strategy = BoxedStrategy<Self>;

    fn arbitrary_with(pools: SizeRange) -> Self::Strategy {
        let capped = |pool: usize| pool.min(u32::MAX as usize);
        let most_picks = pools.end_incl().min(Self::max_len(pools.start()));
        let choose = |(pool, len, picks): (usize, Index, Vec<Index>)| {
            let len = len.index(pool.min(Self::max_len(pool)) + 1);
            // Counting on from the number chosen so far makes picks of 0 give the first items.
            let mut picks = picks.iter().enumerate();
            Self::picked(pool, len, |bound| {
                let (chosen, pick) = picks.next().expect("enough for the longest");
                ((chosen as u64 + pick.index(bound) as u64) % bound as u64) as usize
            })
        };
        let pools = capped(pools.start())..=capped(pools.end_incl());
        (pools, any::<Index>(), vec(any::<Index>(), most_picks)).prop_map(choose).boxed()
    }
}

/// The parameter is the range of lengths. Items are drawn from up to eight values, so that they
/// repeat. Shrinks toward a few equal items.
impl<T: Arbitrary + Clone + 'static> Arbitrary for Arrangement<T> {
    type Parameters = SizeRange;
    type Strategy = BoxedStrategy<Self>;

    fn arbitrary_with(lengths: SizeRange) -> Self::Strategy {
        let capped = |len: usize| len.min(Self::MAX_LEN);
        let picks = vec(any::<Index>(), capped(lengths.start())..=capped(lengths.end_incl()));
        let spell = |(picks, values): (Vec<Index>, Vec<T>)| {
            Self(picks.iter().map(|pick| pick.get(&values).clone()).collect())
        };
        (picks, vec(any::<T>(), 1..=8)).prop_map(spell).boxed()
    }
}
