use std::cmp::Ordering;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use tumble::{
    Arrangement, BigUint, Combination, ParseErrorKind, Permutation, PermutationError,
    UniformArrangement, UniformCombination, UniformPermutation,
};

const MAX: usize = 1 << 26;
const MAX_RANKED: usize = 1 << 20;

fn is_too_long<T>(result: Result<T, PermutationError>) -> bool {
    matches!(result, Err(PermutationError::TooLong { .. }))
}

#[test]
fn length() {
    let longest = Permutation::new((0..MAX as u32).rev().collect()).unwrap();
    assert_eq!(longest.order(), BigUint::from(2u8));
    assert!(is_too_long(longest.try_rank()));
    drop(longest);
    assert_eq!(Permutation::identity(MAX).unwrap().len(), MAX);
    assert!(is_too_long(Permutation::new((0..=MAX as u32).collect())));
    for len in [MAX + 1, usize::MAX] {
        assert!(is_too_long(Permutation::identity(len)));
        assert!(is_too_long(UniformPermutation::new(len)));
        assert!(is_too_long(Permutation::from_cycles(len, [[0, 1]])));
        let error = Permutation::from_cycle_notation(len, "()").unwrap_err();
        assert_eq!(error.kind(), ParseErrorKind::TooLarge);
    }
    assert!(is_too_long(Permutation::sorting(&[(); MAX + 1])));
    assert!(is_too_long(Permutation::from_lehmer_digits(vec![0; MAX + 1])));
}

#[test]
fn the_longest_permutation_is_made_in_every_way() {
    let exchange = Permutation::from_cycle_notation(MAX, "(0 1)").unwrap();
    assert_eq!(Permutation::from_cycles(MAX, [[0, 1]]).unwrap().cmp(&exchange), Ordering::Equal);
    let from_digits = Permutation::from_lehmer_digits(exchange.lehmer_digits()).unwrap();
    assert_eq!(from_digits.cycle_notation().to_string(), "(0 1)");
    assert_eq!(Permutation::sorting(exchange.as_slice()).unwrap().cmp(&exchange), Ordering::Equal);
}

#[test]
fn ranked_length() {
    let last = Permutation::new((0..MAX_RANKED as u32).rev().collect()).unwrap();
    let rank = last.try_rank().unwrap();
    assert_eq!(Permutation::unrank(MAX_RANKED, &rank).unwrap(), last);
    assert_eq!(Permutation::count(MAX_RANKED), Ok(rank + 1u8));
    for len in [MAX_RANKED + 1, usize::MAX] {
        assert!(is_too_long(Permutation::unrank(len, &BigUint::ZERO)));
        assert!(is_too_long(Permutation::count(len)));
    }
    assert!(is_too_long(Permutation::identity(MAX_RANKED + 1).unwrap().try_rank()));
}

#[test]
fn a_huge_rank_is_refused_without_dividing_it() {
    let huge = BigUint::from(1u8) << (1u64 << 30);
    let error = Permutation::unrank(MAX_RANKED, &huge).unwrap_err();
    assert!(matches!(error, PermutationError::RankOutOfRange { .. }));
    assert!(Arrangement::unrank(vec![0u8; MAX_RANKED], &huge).is_err());
    assert!(Combination::unrank(MAX_RANKED, MAX_RANKED / 2, &huge).is_err());
}

/// The slowest size of each method: as an arrangement, by walking and by leaping.
#[test]
fn combination_size() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(43);
    let widest = u32::MAX as usize;
    for (pool, len) in [(MAX_RANKED, MAX_RANKED / 2), (MAX_RANKED, 1 << 14), (widest, 1024)] {
        let chosen = rng.sample(UniformCombination::new(pool, len).unwrap());
        let rank = chosen.rank();
        assert!(rank < Combination::count(pool, len).unwrap());
        assert_eq!(Combination::unrank(pool, len, &rank).unwrap(), chosen);
    }
    for (pool, len) in [(MAX_RANKED + 1, 1025), (widest + 1, 0), (5, usize::MAX)] {
        assert!(is_too_long(Combination::count(pool, len)));
        assert!(is_too_long(Combination::unrank(pool, len, &BigUint::ZERO)));
        assert!(is_too_long(UniformCombination::new(pool, len)));
    }
    assert!(is_too_long(Combination::new(MAX_RANKED + 1, (0..1025).collect())));
}

#[test]
fn arrangement_length() {
    let mut items: Vec<u8> =
        Xoshiro256PlusPlus::seed_from_u64(43).random_iter().take(MAX_RANKED).collect();
    let word = Arrangement::new(items.clone()).unwrap();
    assert_eq!(Arrangement::unrank(items.clone(), &word.rank()).unwrap(), word);
    items.push(0);
    assert!(is_too_long(Arrangement::count(&items)));
    assert!(is_too_long(Arrangement::unrank(items.clone(), &BigUint::ZERO)));
    assert!(is_too_long(UniformArrangement::new(items.clone())));
    let stored = postcard::to_allocvec(&items).unwrap();
    assert!(postcard::from_bytes::<Arrangement<u8>>(&stored).is_err());
}

#[test]
fn stored_length() {
    let mut items: Vec<u32> = (0..MAX as u32).collect();
    let read =
        |items: &[u32]| postcard::from_bytes::<Permutation>(&postcard::to_allocvec(items).unwrap());
    assert_eq!(read(&items).unwrap().len(), MAX);
    items.push(MAX as u32);
    assert!(read(&items).is_err());
}
