//! Helpers for every test binary.

#![allow(dead_code, reason = "each test binary uses only some of these")]

pub(crate) mod memory;
pub(crate) mod wrappers;

use std::{collections::HashMap, fmt::Debug, hash::Hash};

use proptest::{
    prelude::*,
    strategy::ValueTree,
    test_runner::{Config, RngSeed, TestError, TestRunner},
};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use serde::{Serialize, de::DeserializeOwned};

/// The rows of a tab-separated file, without its header and with `\n`, `\r` and `\t` unescaped.
pub(crate) fn rows<const N: usize>(tsv: &str) -> Vec<[String; N]> {
    let unescape =
        |field: &str| field.replace("\\n", "\n").replace("\\r", "\r").replace("\\t", "\t");
    let row = |line: &str| line.split('\t').map(unescape).collect::<Vec<_>>().try_into().unwrap();
    let rows: Vec<_> = tsv.lines().skip(1).map(row).collect();
    assert!(!rows.is_empty());
    rows
}

/// A seeded proptest configuration.
pub(crate) fn config(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(43), failure_persistence: None, ..Config::default() }
}

/// A seeded generator.
pub(crate) fn rng() -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(43)
}

/// Seeded values of a strategy.
pub(crate) fn samples<S: Strategy>(strategy: S, count: usize) -> Vec<S::Value> {
    let mut runner = TestRunner::new(config(1));
    (0..count).map(|_| strategy.new_tree(&mut runner).unwrap().current()).collect()
}

/// The value that a strategy shrinks to when a test fails on everything that `fails` picks.
pub(crate) fn shrunk<S: Strategy>(strategy: S, fails: impl Fn(&S::Value) -> bool) -> S::Value {
    let mut runner = TestRunner::new(Config { max_shrink_iters: 100_000, ..config(1000) });
    match runner
        .run(&strategy, |value| if fails(&value) { Err(TestCaseError::fail("")) } else { Ok(()) })
    {
        Err(TestError::Fail(_, value)) => value,
        other => panic!("nothing failed: {other:?}"),
    }
}

/// Whether values spread evenly over `classes` classes: chi-squared is within five standard
/// deviations of its mean.
pub(crate) fn is_uniform<T: Eq + Hash>(
    values: impl IntoIterator<Item = T>,
    classes: usize,
) -> bool {
    let mut counts = HashMap::new();
    for value in values {
        *counts.entry(value).or_insert(0.0) += 1.0;
    }
    let expected = counts.values().sum::<f64>() / classes as f64;
    assert!(expected >= 20.0, "too few values to tell");
    let chi_squared: f64 = counts.values().map(|count| (count - expected).powi(2) / expected).sum();
    let freedom = classes as f64 - 1.0;
    counts.len() == classes && chi_squared < freedom + 5.0 * (2.0 * freedom).sqrt()
}

/// Checks a value against the row called `name` of a golden file with the columns `name`, `json`
/// and `postcard` (in hex), both ways.
pub(crate) fn assert_stored<T>(golden: &str, name: &str, value: &T)
where
    T: Serialize + DeserializeOwned + PartialEq + Debug,
{
    let json = serde_json::to_string(value).unwrap();
    let bytes = postcard::to_allocvec(value).unwrap();
    let hex: String = bytes.iter().map(|byte| format!("{byte:02x}")).collect();
    let row = format!("{name}\t{json}\t{hex}");
    assert!(golden.lines().any(|line| line == row), "not in the golden file:\n{row}");
    assert_eq!(&serde_json::from_str::<T>(&json).unwrap(), value);
    assert_eq!(&postcard::from_bytes::<T>(&bytes).unwrap(), value);
}

/// Checks that a value reads back from both serde forms.
pub(crate) fn assert_round_trips<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) {
    assert_eq!(&serde_json::from_str::<T>(&serde_json::to_string(value).unwrap()).unwrap(), value);
    assert_eq!(&postcard::from_bytes::<T>(&postcard::to_allocvec(value).unwrap()).unwrap(), value);
}
