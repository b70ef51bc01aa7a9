use proptest::prelude::*;
use tumble::{ArrayPermutation, BigUint, Permutation};

use crate::common::config;

fn permutation(items: &[u32]) -> Permutation {
    Permutation::new(items.to_vec()).unwrap()
}

#[test]
fn then_means_rearranging_by_one_and_then_the_other() {
    let all = (0..24).map(|rank| ArrayPermutation::<4>::unrank(rank).unwrap());
    for (a, b) in all.clone().flat_map(|a| all.clone().map(move |b| (a, b))) {
        let (mut twice, mut once) = (*b"wxyz", *b"wxyz");
        a.rearrange(&mut twice).unwrap();
        assert_eq!(twice, a.to_array().map(|source| b"wxyz"[usize::from(source)]));
        b.rearrange(&mut twice).unwrap();
        a.then(b).rearrange(&mut once).unwrap();
        assert_eq!(once, twice);
        assert_eq!(Permutation::from(a).then(&b.into()), a.then(b).into());
        assert_eq!(a.then(a.inverse()), ArrayPermutation::default());
    }
}

#[test]
fn a_shorter_permutation_leaves_further_positions_alone() {
    let (short, long) = (permutation(&[1, 0]), permutation(&[2, 0, 1]));
    assert_eq!(short.then(&long).as_slice(), [2, 1, 0]);
    assert_eq!(long.then(&short).as_slice(), [0, 2, 1]);
    assert_eq!(Vec::from(Permutation::default().then(&short)), [1, 0]);
    assert!(Permutation::default().is_empty() && !short.is_empty());
}

#[test]
fn a_slice_of_the_wrong_length_is_left_alone() {
    let small = ArrayPermutation::new([1, 0]).unwrap();
    let mut items = [7, 8, 9];
    let error = small.rearrange(&mut items).unwrap_err();
    assert_eq!(error.to_string(), "found a slice of 3 items, expected 2");
    assert_eq!(Permutation::from(small).rearrange(&mut items), Err(error));
    assert!(small.rearrange(&mut items[..1]).is_err());
    assert_eq!(items, [7, 8, 9]);
}

#[test]
fn an_order_may_pass_64_bits() {
    let primes: Vec<u32> = (2..70).filter(|&n| (2..n).all(|d| n % d != 0)).collect();
    let mut items = Vec::new();
    for &len in &primes {
        let start = items.len() as u32;
        items.extend((0..len).map(|at| start + (at + 1) % len));
    }
    let (cycles, order) = (permutation(&items), primes.into_iter().map(BigUint::from).product());
    assert_eq!(cycles.order(), order);
    assert!(order.bits() > 64);
    assert_eq!(cycles.pow(order + 2u8), cycles.then(&cycles));
}

proptest! {
    #![proptest_config(config(256))]

    #[test]
    fn powers_and_order_match_repeated_composition(base in any_with::<Permutation>((0..16).into())) {
        let identity = Permutation::identity(base.len()).unwrap();
        let (mut power, mut exponent) = (identity.clone(), 0u64);
        while exponent == 0 || power != identity {
            prop_assert_eq!(&base.pow(exponent), &power);
            (power, exponent) = (power.then(&base), exponent + 1);
        }
        prop_assert_eq!(base.order(), exponent.into());
        prop_assert_eq!(base.pow(exponent - 1), base.inverse());
    }

    #[test]
    fn both_types_have_the_same_powers(small: ArrayPermutation<20>, exponent: u64) {
        let (large, huge) = (Permutation::from(small), BigUint::from(exponent).pow(3));
        prop_assert_eq!(large.order(), small.order().into());
        prop_assert_eq!(large.pow(exponent), small.pow(exponent).into());
        prop_assert_eq!(large.pow(&huge), small.pow(&huge).into());
    }

    #[test]
    fn sorting_is_stable(keys in proptest::array::uniform20(0..5u8)) {
        let mut expected: Vec<(u8, u32)> = keys.into_iter().zip(0..).collect();
        expected.sort();
        let sorting = Permutation::sorting(&keys)?;
        prop_assert!(expected.iter().map(|pair| &pair.1).eq(sorting.as_slice()));
        prop_assert_eq!(sorting, ArrayPermutation::sorting(&keys).into());
    }

    #[test]
    fn rearranging_the_positions_lists_the_sources(base: Permutation) {
        let mut positions: Vec<u32> = (0..base.len() as u32).collect();
        base.rearrange(&mut positions).unwrap();
        prop_assert_eq!(positions, base.as_slice());
    }
}
