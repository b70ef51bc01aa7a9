use proptest::prelude::*;
use rand::RngExt;
use tumble::{
    ArrayPermutation, BigUint, Parity, Permutation, PermutationError, UniformPermutation,
};

use crate::common::{config, rng, rows};

fn naive_digits(items: &[u32]) -> Vec<u32> {
    (0..items.len())
        .map(|at| items[at..].iter().filter(|&&later| later < items[at]).count() as u32)
        .collect()
}

fn naive_rank(items: &[u32]) -> BigUint {
    naive_digits(items)
        .into_iter()
        .zip((1..=items.len()).rev())
        .fold(BigUint::ZERO, |rank, (digit, radix)| rank * radix + digit)
}

fn factorial(len: usize) -> BigUint {
    (1..=len).map(BigUint::from).product()
}

fn check(permutation: &Permutation) {
    let (digits, rank) = (naive_digits(permutation.as_slice()), naive_rank(permutation.as_slice()));
    assert_eq!(permutation.lehmer_digits(), digits);
    assert_eq!(permutation.parity() == Parity::Even, digits.iter().sum::<u32>() % 2 == 0);
    assert_eq!(permutation.try_rank().unwrap(), rank);
    let unrank = |rank: &BigUint| Permutation::unrank(permutation.len(), rank).ok();
    assert_eq!(unrank(&rank).as_ref(), Some(permutation));
    assert_eq!(Permutation::from_lehmer_digits(digits).as_ref(), Ok(permutation));
    assert_eq!(permutation.successor(), unrank(&(&rank + 1u8)));
    let before = (rank > BigUint::ZERO).then(|| rank - 1u8);
    assert_eq!(permutation.predecessor(), before.and_then(|rank| unrank(&rank)));
}

fn check_small<const N: usize>(rank: u64) {
    let small = ArrayPermutation::<N>::unrank(rank).unwrap();
    let large = Permutation::new(small.to_array().map(u32::from).to_vec()).unwrap();
    assert_eq!(naive_rank(large.as_slice()), rank.into());
    assert_eq!((small.rank(), small.parity()), (rank, large.parity()));
    assert_eq!(small.lehmer_digits().map(u32::from)[..], naive_digits(large.as_slice()));
    assert_eq!(ArrayPermutation::new(small.to_array()), Ok(small));
    assert_eq!(Permutation::from(small), large);
    assert_eq!(ArrayPermutation::from_lehmer_digits(small.lehmer_digits()), Ok(small));
    assert_eq!(small.successor().map(Permutation::from), large.successor());
    assert_eq!(small.predecessor().map(Permutation::from), large.predecessor());
    check(&large);
}

fn check_length<const N: usize>() {
    let count = ArrayPermutation::<N>::COUNT;
    assert_eq!(factorial(N), count.into());
    if N <= 8 {
        (0..count).for_each(check_small::<N>);
    } else {
        let mut rng = rng();
        (0..300)
            .map(|_| rng.random_range(0..count))
            .chain([0, 1, count - 1])
            .for_each(check_small::<N>);
    }
    for rank in [count, u64::MAX] {
        assert!(
            matches!(ArrayPermutation::<N>::unrank(rank), Err(PermutationError::RankOutOfRange { len, .. }) if len == N)
        );
    }
}

#[test]
fn every_short_length_matches_the_definition() {
    macro_rules! lengths {
        ($($len:literal)*) => { $(check_length::<$len>();)* };
    }
    lengths!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20);
}

#[test]
fn vectors() {
    for [len, rank, items] in rows(include_str!("../data/permutations.tsv")) {
        let items: Vec<u32> = items.split_whitespace().map(|item| item.parse().unwrap()).collect();
        let big_rank: BigUint = rank.parse().unwrap();
        assert_eq!(Permutation::unrank(len.parse().unwrap(), &big_rank).unwrap().as_slice(), items);
        assert_eq!(Permutation::new(items.clone()).unwrap().rank(), big_rank);
        macro_rules! small {
            ($($len:literal)*) => {$(if items.len() == $len {
                let small = ArrayPermutation::<$len>::unrank(rank.parse().unwrap()).unwrap();
                assert_eq!(small.to_array().map(u32::from)[..], items);
                assert_eq!(small.rank().to_string(), rank);
            })*};
        }
        small!(0 1 6 8 12 20);
    }
}

#[test]
fn long_permutations_match_the_definition() {
    let mut rng = rng();
    for len in (0..200).chain([255, 256, 257, 511, 513, 1000, 4097]) {
        check(&rng.sample(UniformPermutation::new(len).unwrap()));
    }
}

#[test]
fn the_last_rank_is_the_reversal_and_the_next_is_refused() {
    for len in (0..300).chain([1000, 3000]) {
        let count = factorial(len);
        assert_eq!(Permutation::count(len).as_ref(), Ok(&count));
        let last = Permutation::unrank(len, &(&count - 1u8)).unwrap();
        assert!(last.as_slice().iter().copied().eq((0..len as u32).rev()));
        for rank in [&count + 0u8, &count * 3u8, &count << 500] {
            assert!(matches!(
                Permutation::unrank(len, &rank),
                Err(PermutationError::RankOutOfRange { .. })
            ));
        }
    }
}

#[test]
fn ranks_of_every_size_come_back() {
    for bits in 0..1500u32 {
        for rank in [BigUint::from(1u8) << bits, (BigUint::from(1u8) << bits) - 1u8] {
            let permutation = Permutation::unrank(300, &rank).unwrap();
            assert_eq!(
                [permutation.rank(), naive_rank(permutation.as_slice())],
                [rank.clone(), rank]
            );
        }
    }
}

#[test]
fn a_small_rank_of_the_longest_permutation_moves_only_its_end() {
    let len = Permutation::MAX_RANKED_LEN;
    assert_eq!((len, Permutation::MAX_LEN), (1 << 20, 1 << 26));
    let permutation = Permutation::unrank(len, &BigUint::from(5u8)).unwrap();
    assert_eq!(permutation.as_slice()[len - 4..], [4, 1, 2, 3].map(|back| (len - back) as u32));
    assert_eq!(permutation.try_rank(), Ok(5u8.into()));
    let too_long = Permutation::unrank(len + 1, &BigUint::ZERO).unwrap_err();
    assert_eq!(too_long.to_string(), "found 1048577 items, expected at most 1048576");
    assert_eq!(Permutation::identity(len + 1).unwrap().try_rank(), Err(too_long));
}

#[test]
fn bad_items_are_named() {
    let message = |items: [u8; 3]| {
        let error = ArrayPermutation::new(items).unwrap_err();
        assert_eq!(Permutation::new(items.map(u32::from).to_vec()), Err(error));
        error.to_string()
    };
    assert_eq!(message([1, 0, 1]), "found item 1 again at position 2, expected each item once");
    assert_eq!(message([0, 4, 1]), "found item 4 at position 1, expected one below 3");
    let from_one = "found item 3 at position 1, expected one below 3; items start at 0, not 1";
    assert_eq!(message([2, 3, 1]), from_one);
    assert!(Permutation::new(vec![u32::MAX]).is_err());
}

#[test]
fn a_bad_digit_is_named() {
    let message = |digits: [u8; 3]| {
        let error = ArrayPermutation::from_lehmer_digits(digits).unwrap_err();
        assert_eq!(Permutation::from_lehmer_digits(digits.map(u32::from).to_vec()), Err(error));
        error.to_string()
    };
    assert_eq!(message([3, 0, 0]), "found the Lehmer digit 3 at position 0, expected at most 2");
    assert_eq!(message([0, 0, 1]), "found the Lehmer digit 1 at position 2, expected at most 0");
}

#[test]
fn one_item_is_singular() {
    let error = Permutation::identity(2).unwrap().rearrange(&mut [0]).unwrap_err();
    assert_eq!(error.to_string(), "found a slice of 1 item, expected 2");
}

proptest! {
    #![proptest_config(config(256))]

    #[test]
    fn order_is_rank_order(a: ArrayPermutation<20>, b: ArrayPermutation<20>) {
        prop_assert_eq!(a.cmp(&b), a.rank().cmp(&b.rank()));
        prop_assert_eq!(Permutation::from(a).cmp(&b.into()), a.cmp(&b));
    }
}
