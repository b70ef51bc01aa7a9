//! The core's hot paths. Each benchmark checks its answers before it is timed.

mod common;

use common::{bench_each, random};
use divan::Bencher;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use tumble::{ArrayPermutation, Permutation, UniformPermutation};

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
