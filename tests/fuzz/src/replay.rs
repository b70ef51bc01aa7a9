//! Runs a target's body without a fuzzer, on the same inputs every time.

use std::{cell::RefCell, collections::BTreeMap, panic::Location};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

const DAMAGED_COPIES: usize = 50;

thread_local! {
    /// For each reader in the body, by its place in the source: has it accepted anything?
    static READERS: RefCell<BTreeMap<&'static Location<'static>, bool>> = RefCell::default();
}

/// Passes on a reader's result, and notes whether the assertions behind it are reached.
#[track_caller]
pub fn accepted<T, E>(result: Result<T, E>) -> Result<T, E> {
    let reader = Location::caller();
    READERS.with_borrow_mut(|readers| *readers.entry(reader).or_default() |= result.is_ok());
    result
}

/// Runs `body` on the seeds, which between them must satisfy every reader, and on damaged copies.
pub fn replay(seeds: impl IntoIterator<Item: AsRef<[u8]>>, body: fn(&[u8])) {
    let seeds: Vec<Vec<u8>> = seeds.into_iter().map(|seed| seed.as_ref().to_vec()).collect();
    seeds.iter().for_each(|seed| body(seed));
    let readers = READERS.take();
    assert!(!readers.is_empty(), "the body passes no result through `accepted`");
    for (reader, has_accepted) in readers {
        assert!(has_accepted, "no seed is accepted at {reader}");
    }

    let mut random = Xoshiro256PlusPlus::seed_from_u64(43);
    for seed in seeds.iter().filter(|seed| !seed.is_empty()) {
        (0..DAMAGED_COPIES).for_each(|_| body(&damaged(seed.clone(), &mut random)));
    }
}

fn damaged(mut bytes: Vec<u8>, random: &mut Xoshiro256PlusPlus) -> Vec<u8> {
    let [at, other] = [(); 2].map(|()| random.random_range(..bytes.len()));
    match random.random_range(0..5) {
        0 => bytes.truncate(at),
        1 => bytes.swap(at, other),
        2 => bytes.insert(at, bytes[other]),
        3 => bytes[at] = random.random(),
        _ => _ = bytes.remove(at),
    }
    bytes
}

#[test]
#[should_panic = "no seed is accepted at src/replay.rs"]
fn a_reader_that_refuses_every_seed_fails_the_replay() {
    replay(["7", "word"], |bytes| {
        let text = String::from_utf8_lossy(bytes);
        _ = accepted(text.parse::<u8>());
        _ = accepted(text.parse::<bool>());
    });
}
