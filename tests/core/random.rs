use proptest::prelude::*;
use rand::RngExt;
use tumble::{
    Arrangement, ArrayPermutation, Combination, Permutation, Rotation, UniformArrangement,
    UniformCombination, UniformPermutation,
};

use crate::common::{is_uniform, rng, samples, shrunk};

#[test]
fn generators_give_every_value_equally_often() {
    assert!(is_uniform(rng().random_iter::<Rotation>().take(24_000), 24));
    assert!(is_uniform(rng().random_iter::<ArrayPermutation<5>>().take(60_000), 120));
    assert!(is_uniform(rng().sample_iter(UniformPermutation::new(5).unwrap()).take(60_000), 120));
    assert!(rng().sample(UniformPermutation::new(0).unwrap()).is_empty());
}

/// 2^64 is 7.6 times 20!, so a remainder would favour the low ranks by a seventh.
#[test]
fn long_ranks_have_no_modulo_bias() {
    let tenth = |rank: u64| rank / (ArrayPermutation::<20>::COUNT / 10);
    let ours = rng().random_iter::<ArrayPermutation<20>>().map(|permutation| permutation.rank());
    assert!(is_uniform(ours.map(tenth).take(100_000), 10));
    let biased = rng().random_iter::<u64>().map(|bits| bits % ArrayPermutation::<20>::COUNT);
    assert!(!is_uniform(biased.map(tenth).take(100_000), 10));
}

#[test]
fn strategies_spread_evenly_and_shrink_to_the_identity() {
    assert!(is_uniform(samples(any::<Rotation>(), 2400), 24));
    assert!(is_uniform(samples(any::<ArrayPermutation<4>>(), 2400), 24));
    assert!(is_uniform(samples(any_with::<Permutation>(4.into()), 2400), 24));
    assert_eq!(shrunk(any::<Rotation>(), |_| true), Rotation::IDENTITY);
    assert_eq!(shrunk(any::<ArrayPermutation<20>>(), |_| true), ArrayPermutation::IDENTITY);
    assert_eq!(shrunk(any::<Permutation>(), |items| items.len() > 2).as_slice(), [0, 1, 2]);
}

#[test]
fn combinations_and_arrangements_are_uniform() {
    assert!(is_uniform(rng().sample_iter(UniformCombination::new(8, 3).unwrap()).take(28_000), 56));
    let anagrams = UniformArrangement::new(b"banana".to_vec()).unwrap();
    assert!(is_uniform(rng().sample_iter(anagrams).take(30_000), 60));
}

#[test]
fn combinations_of_every_size_are_drawn_and_shrink_to_the_first() {
    let drawn = samples(any_with::<Combination>(5.into()), 6000);
    assert!(is_uniform(drawn.iter().map(Combination::len), 6));
    assert!(is_uniform(drawn.iter().filter(|chosen| chosen.len() == 2), 10));
    let least = shrunk(any_with::<Combination>(30.into()), |chosen| chosen.len() > 2);
    assert_eq!(least.as_slice(), [0, 1, 2]);
}

#[test]
fn drawn_arrangements_have_repeats_and_shrink_to_equal_items() {
    let drawn = samples(any_with::<Arrangement<u64>>(9.into()), 100);
    assert!(drawn.iter().all(|word| word.len() == 9));
    let counts = drawn.iter().map(|word| Arrangement::count(word.as_slice()).unwrap());
    assert!((1000u32.into()..362_880u32.into()).contains(&counts.max().unwrap()));
    assert_eq!(shrunk(any::<Arrangement<u8>>(), |word| word.len() > 2).as_slice(), [0, 0, 0]);
}
