use proptest::prelude::*;
use rand::RngExt;
use tumble::{ArrayPermutation, Permutation, Rotation, UniformPermutation};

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
