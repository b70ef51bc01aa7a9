//! Times two closures in turn and prints their medians as one row.

use std::{
    hint::black_box,
    time::{Duration, Instant},
};

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

const LEAST_ROUNDS: usize = 5;
const LEAST_TIME: Duration = Duration::from_millis(400);

/// One row of the table. The caller checks both sides' answers before it runs the race.
pub struct Race<'a> {
    pub work: &'a str,
    pub rival: &'a str,
    /// How many turns, cells or the like one call of a closure handles.
    pub units: usize,
}

impl Race<'_> {
    pub fn run<A, B>(self, mut rival: impl FnMut() -> A, mut ours: impl FnMut() -> B) {
        let (mut rival_times, mut our_times) = (Vec::new(), Vec::new());
        let start = Instant::now();
        while our_times.len() < LEAST_ROUNDS || start.elapsed() < LEAST_TIME {
            rival_times.push(seconds(&mut rival));
            our_times.push(seconds(&mut ours));
        }
        self.print(percentile(&mut rival_times, 50), percentile(&mut our_times, 50));
    }

    /// Prints the row for times, in seconds, that were taken some other way.
    pub fn print(self, rival_time: f64, our_time: f64) {
        let Self { work, rival, units } = self;
        let ratio = rival_time / our_time;
        let [theirs, ours] = [rival_time, our_time].map(|time| show(time / units as f64));
        println!("| {work} | {rival} | {theirs} | {ours} | {ratio:.2}× |");
    }
}

pub fn print_header() {
    println!("| Work | Rival | Its time | tumble | Ratio |");
    println!("|---|---|--:|--:|--:|");
}

/// A seeded generator, so that every run has the same inputs.
pub fn rng() -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(43)
}

/// Runs `work` on every input, keeping the optimiser from dropping or merging the calls.
#[inline(always)]
pub fn each<T, U>(inputs: &[T], mut work: impl FnMut(&T) -> U) {
    for input in inputs {
        black_box(work(black_box(input)));
    }
}

#[inline(never)]
pub fn seconds<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    black_box(work());
    start.elapsed().as_secs_f64()
}

pub fn percentile(times: &mut [f64], percent: usize) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() * percent / 100]
}

fn show(seconds: f64) -> String {
    let (value, unit) = match seconds {
        ..1e-6 => (seconds * 1e9, "ns"),
        ..1e-3 => (seconds * 1e6, "µs"),
        _ => (seconds * 1e3, "ms"),
    };
    let decimals = usize::from(value < 10.0) + usize::from(value < 100.0);
    format!("{value:.decimals$} {unit}")
}
