//! Seeded inputs, and a loop over them.

use divan::{Bencher, black_box, counter::ItemsCount};
use rand::{
    RngExt, SeedableRng,
    distr::{Distribution, StandardUniform},
    rngs::Xoshiro256PlusPlus,
};

pub(crate) fn random<T, C: FromIterator<T>>(count: usize) -> C
where
    StandardUniform: Distribution<T>,
{
    Xoshiro256PlusPlus::seed_from_u64(43).random_iter().take(count).collect()
}

pub(crate) fn bench_each<T, U>(bencher: Bencher, inputs: &[T], work: impl Fn(&T) -> U) {
    bencher.counter(ItemsCount::new(inputs.len())).bench_local(|| {
        for input in inputs {
            black_box(work(black_box(input)));
        }
    });
}
