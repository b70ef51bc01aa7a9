#![cfg_attr(not(test), no_main)]

use tumble::{
    Budget,
    cube::{Cube, Goal, Search, SearchOptions},
};
use tumble_fuzz::{accepted, with_checksums};

const GOLDEN: &[u8] = include_bytes!("../../data/golden/edges-oriented-2.tables");
const VERSION_ONE: &[u8] = include_bytes!("../../data/golden/edges-oriented.tables");
const GOAL: Goal = Goal::EDGES_ORIENTED;
const OPTIONS: SearchOptions = SearchOptions::new().with_memory(1 << 20);

/// The lengths of the golden file's sections, each with a checksum after it.
const SECTIONS: [usize; 5] = [32, 72, 16, 32, 2048];

tumble_fuzz::target!([GOLDEN, VERSION_ONE], |bytes: &[u8]| {
    let sealed = with_checksums(bytes, SECTIONS);
    match accepted(Search::load(GOAL, OPTIONS, bytes)) {
        // Version 1 has the same first two sections.
        Ok(_) => assert!(bytes[..120] == sealed[..120] && (bytes[8] == 1 || bytes == sealed)),
        Err(_) => assert!(!bytes.starts_with(GOLDEN) && !bytes.starts_with(VERSION_ONE)),
    }

    // A forged table may hide solutions, but it cannot give a false one, panic or hang.
    if let Ok(search) = accepted(Search::load(GOAL, OPTIONS, &sealed[..])) {
        let cube = Cube::unrank(1234).unwrap();
        if let Ok(solution) = search.query(cube).with_budget(Budget::steps(2000)).shortest() {
            assert!(GOAL.is_met_by(cube.apply(&solution).at_home()));
        }
    }
});
