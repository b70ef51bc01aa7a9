//! `Arbitrary` for permutations.

use alloc::vec::Vec;

use proptest::{
    collection::{SizeRange, vec},
    prelude::*,
    sample::Index,
};

use super::{ArrayPermutation, Permutation};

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
