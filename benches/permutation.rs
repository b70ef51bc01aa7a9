//! The core's hot paths. Each benchmark checks its answers before it is timed.

mod common;

use common::{bench_each, random};
use divan::{Bencher, black_box};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use tumble::{
    Arrangement, ArrayPermutation, BigUint, Combination, Permutation, UniformCombination,
    UniformPermutation,
};

fn main() {
    divan::main();
}

fn small<const N: usize>() -> (Vec<ArrayPermutation<N>>, Vec<u64>) {
    let permutations: Vec<ArrayPermutation<N>> = random(1 << 14);
    let ranks: Vec<u64> = permutations.iter().map(ArrayPermutation::rank).collect();
    assert!(
        ranks.iter().map(|&rank| ArrayPermutation::unrank(rank).unwrap()).eq(permutations.clone())
    );
    (permutations, ranks)
}

#[divan::bench(consts = [8, 12, 20])]
fn rank_small<const N: usize>(bencher: Bencher) {
    bench_each(bencher, &small::<N>().0, ArrayPermutation::rank);
}

#[divan::bench(consts = [8, 12, 20])]
fn unrank_small<const N: usize>(bencher: Bencher) {
    bench_each(bencher, &small::<N>().1, |&rank| ArrayPermutation::<N>::unrank(rank));
}

#[divan::bench(consts = [8, 12, 20])]
fn rank_run_time_length<const N: usize>(bencher: Bencher) {
    let (permutations, ranks) = small::<N>();
    let permutations: Vec<Permutation> = permutations.into_iter().map(Permutation::from).collect();
    assert!(permutations.iter().map(Permutation::rank).eq(ranks.into_iter().map(BigUint::from)));
    bench_each(bencher, &permutations, Permutation::rank);
}

#[divan::bench(consts = [8, 12, 20])]
fn unrank_run_time_length<const N: usize>(bencher: Bencher) {
    let (permutations, ranks) = small::<N>();
    let ranks: Vec<BigUint> = ranks.into_iter().map(BigUint::from).collect();
    let unrank = |rank: &BigUint| Permutation::unrank(black_box(N), rank).unwrap();
    assert!(ranks.iter().map(unrank).eq(permutations.into_iter().map(Permutation::from)));
    bench_each(bencher, &ranks, unrank);
}

fn large(len: usize) -> Permutation {
    let permutation =
        Xoshiro256PlusPlus::seed_from_u64(43).sample(UniformPermutation::new(len).unwrap());
    assert_eq!(Permutation::unrank(len, &permutation.rank()).unwrap(), permutation);
    permutation
}

#[divan::bench(args = [1000, 10_000, 100_000], sample_count = 10)]
fn rank_large(bencher: Bencher, len: usize) {
    bench_each(bencher, &[large(len)], Permutation::rank);
}

#[divan::bench(args = [1000, 10_000, 100_000], sample_count = 10)]
fn unrank_large(bencher: Bencher, len: usize) {
    bench_each(bencher, &[large(len).rank()], |rank| Permutation::unrank(len, rank));
}

#[divan::bench(sample_count = 10)]
fn power(bencher: Bencher) {
    let permutation = large(100_000);
    let exponent = permutation.order() - 1u8;
    assert_eq!(permutation.pow(&exponent), permutation.inverse());
    bench_each(bencher, &[permutation], |permutation| permutation.pow(&exponent));
}

/// Each size is `[pool, len]`.
const SIZES: [[usize; 2]; 5] = [[500, 2], [60, 20], [1_000_000, 2], [1_000_000, 100], [1000, 500]];

fn combinations([pool, len]: [usize; 2]) -> (Vec<Combination>, Vec<BigUint>) {
    let uniform = UniformCombination::new(pool, len).unwrap();
    let chosen: Vec<Combination> =
        Xoshiro256PlusPlus::seed_from_u64(43).sample_iter(uniform).take((1 << 15) / len).collect();
    let ranks: Vec<BigUint> = chosen.iter().map(Combination::rank).collect();
    assert!(
        ranks.iter().map(|rank| Combination::unrank(pool, len, rank).unwrap()).eq(chosen.clone())
    );
    (chosen, ranks)
}

#[divan::bench(args = SIZES, sample_count = 10)]
fn rank_combination(bencher: Bencher, size: [usize; 2]) {
    bench_each(bencher, &combinations(size).0, Combination::rank);
}

#[divan::bench(args = SIZES, sample_count = 10)]
fn unrank_combination(bencher: Bencher, size: [usize; 2]) {
    bench_each(bencher, &combinations(size).1, |rank| Combination::unrank(size[0], size[1], rank));
}

#[divan::bench(args = [20, 1000, 100_000], sample_count = 10)]
fn rank_and_unrank_arrangement(bencher: Bencher, len: usize) {
    let word = Arrangement::<u8>::new(random(len)).unwrap();
    let again = |word: &Arrangement<u8>| Arrangement::unrank(word.clone().into(), &word.rank());
    assert_eq!(again(&word).as_ref(), Ok(&word));
    bench_each(bencher, &[word], again);
}
