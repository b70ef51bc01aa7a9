//! Arrangements of repeated items, against plain enumeration and counting.

use std::collections::BTreeMap;

use rand::RngExt;
use tumble::{Arrangement, BigUint, PermutationError, UniformPermutation};

use crate::common::rng;

/// The rank and the count, from the last position to the first.
fn naive(items: &[u32]) -> (BigUint, BigUint) {
    let (mut rank, mut count) = (BigUint::ZERO, BigUint::from(1u8));
    for at in (0..items.len()).rev() {
        let equal = items[at..].iter().filter(|&&item| item == items[at]).count();
        let smaller = items[at..].iter().filter(|&&item| item < items[at]).count();
        count = count * (items.len() - at) / equal;
        rank += &count * smaller / (items.len() - at);
    }
    (rank, count)
}

fn assert_refused(items: &[u32], rank: &BigUint) {
    let refused = Arrangement::unrank(items.to_vec(), rank);
    assert!(matches!(refused, Err(PermutationError::NoSuchArrangement { .. })), "{items:?}");
}

#[test]
fn ranks_follow_the_list_of_all_words() {
    for len in 0..=6 {
        let mut anagrams = BTreeMap::<_, Vec<_>>::new();
        for code in 0..4u32.pow(len) {
            let word: Vec<u32> = (0..len).rev().map(|at| code >> (2 * at) & 3).collect();
            let mut letters = word.clone();
            letters.sort();
            anagrams.entry(letters).or_default().push(word);
        }
        for (letters, words) in anagrams {
            assert_eq!(Arrangement::count(&letters), Ok(words.len().into()));
            assert_refused(&letters, &words.len().into());
            for (rank, word) in words.iter().enumerate() {
                assert_eq!(Arrangement::new(word.clone()).unwrap().rank(), rank.into());
                let shuffled = words[rank / 2].clone();
                assert_eq!(&Vec::from(Arrangement::unrank(shuffled, &rank.into()).unwrap()), word);
            }
        }
    }
}

#[test]
fn long_words_match_the_definition() {
    let mut rng = rng();
    for len in (1..70).chain([129, 500, 2000]) {
        for letters in [1, 2, 26, 1000] {
            let mut items: Vec<u32> = (0..len).map(|_| rng.random_range(0..letters)).collect();
            let (word, (rank, count)) = (Arrangement::new(items.clone()).unwrap(), naive(&items));
            assert_eq!((&word.rank(), &Arrangement::count(&items).unwrap()), (&rank, &count));
            items.sort_by(|a, b| b.cmp(a));
            assert_eq!(Arrangement::unrank(items.clone(), &rank).unwrap(), word);
            let last = Arrangement::unrank(word.into(), &(&count - 1u8)).unwrap();
            assert_eq!((last.as_slice(), last.len(), last.is_empty()), (&items[..], len, false));
            assert_refused(&items, &count);
            assert_refused(&items, &(count << 30_000));
        }
    }
}

#[test]
fn different_items_rank_as_a_permutation_does() {
    let permutation = rng().sample(UniformPermutation::new(300).unwrap());
    assert_eq!(Arrangement::new(permutation.clone().into()).unwrap().rank(), permutation.rank());
}

#[test]
fn items_need_only_an_order() {
    #[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
    struct Tile(u8);

    let tiles = Arrangement::unrank(vec![Tile(2), Tile(1), Tile(2)], &2u8.into()).unwrap();
    assert_eq!(tiles.as_slice(), [Tile(2), Tile(2), Tile(1)]);
}
