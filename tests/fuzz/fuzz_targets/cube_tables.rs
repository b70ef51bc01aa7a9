#![cfg_attr(not(test), no_main)]

use tumble::{
    Budget,
    cube::{Cube, Goal, Search, SearchOptions},
};
use tumble_fuzz::{accepted, with_checksums};

const GOLDEN: &[u8] = include_bytes!("../../data/golden/edges-oriented-3.tables");
const VERSION_TWO: &[u8] = include_bytes!("../../data/golden/edges-oriented-2.tables");
const VERSION_ONE: &[u8] = include_bytes!("../../data/golden/edges-oriented.tables");
const GOAL: Goal = Goal::EDGES_ORIENTED;
const OPTIONS: SearchOptions = SearchOptions::new().with_memory(1 << 20);

const SEEDS: [&[u8]; 3] = [GOLDEN, VERSION_TWO, VERSION_ONE];

tumble_fuzz::target!(SEEDS, |bytes: &[u8]| {
    let sealed = with_checksums(bytes);
    match accepted(Search::load(GOAL, OPTIONS, bytes)) {
        // Every version has the same header.
        Ok(_) => assert!(bytes[..120] == sealed[..120] && (bytes[8] < 3 || bytes == sealed)),
        Err(_) => assert!(!SEEDS.iter().any(|seed| bytes.starts_with(seed))),
    }

    // A forged table may hide solutions, but it cannot give a false one, panic or hang.
    if let Ok(search) = accepted(Search::load(GOAL, OPTIONS, &sealed[..])) {
        let cube = Cube::unrank(1234).unwrap();
        if let Ok(solution) = search.query(cube).with_budget(Budget::steps(2000)).shortest() {
            assert!(GOAL.is_met_by(cube.apply(&solution).at_home()));
        }
    }
});
