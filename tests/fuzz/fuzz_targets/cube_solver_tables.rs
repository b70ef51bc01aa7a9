//! A solver's saved tables. Even the smallest are too long for an input, so an input is the start of
//! the file, and zeros fill the rest.
//!
//! Nothing is solved: no budget limits the check for a near answer, and forged filters can make that
//! very long.

#![cfg_attr(not(test), no_main)]

use tumble::cube::{SearchOptions, Solver};
use tumble_fuzz::{MAGIC_LEN, accepted, with_checksums};

const MEMORY: usize = 512 << 10;
const OPTIONS: SearchOptions = SearchOptions::new().with_memory(MEMORY);

/// The header, the layout and the first words of the tables.
const SEED_LEN: usize = 128;

fn bytes_of(solver: &Solver) -> Vec<u8> {
    let mut file = Vec::new();
    solver.save(&mut file).unwrap();
    file
}

fn seed() -> Vec<u8> {
    bytes_of(&Solver::with_options(OPTIONS).unwrap())[..SEED_LEN].to_vec()
}

tumble_fuzz::target!([seed()], |bytes: &[u8]| {
    let file = with_checksums(&[bytes, &vec![0; MEMORY]].concat());
    let mut rest = &file[..];
    let Ok(solver) = accepted(Solver::load(OPTIONS, &mut rest)) else { return };
    // Earlier versions build their tables afresh.
    if file[MAGIC_LEN] >= 3 {
        assert!(bytes_of(&solver) == file[..file.len() - rest.len()]);
    }
});
