//! The headers, layouts and checksums of saved tables. Its files are tiny and no table is built, so
//! it runs far faster than `cube_tables`.

#![cfg_attr(not(test), no_main)]

use tumble::{
    Budget,
    cube::{Cube, Goal, LoadError, Search, SearchOptions, Solver},
};
use tumble_fuzz::{MAGIC_LEN, accepted, with_checksums};

const OPTIONS: SearchOptions = SearchOptions::new().with_memory(512 << 10);

/// The lengths of the sections that come before a search's layout, and before a solver's tables.
const SEARCH_SECTIONS: [usize; 3] = [32, 72, 16];
const SOLVER_SECTIONS: [usize; 2] = [32, 56];

/// Where a search's file says how many numbers its layout has.
const LAYOUT_LEN_AT: usize = MAGIC_LEN + 36 + 76 + 8;

fn seeds() -> [Vec<u8>; 2] {
    let (mut search, mut solver) = (Vec::new(), Vec::new());
    Search::new(Goal::SOLVED, OPTIONS).unwrap().save(&mut search).unwrap();
    Solver::with_options(OPTIONS).unwrap().save(&mut solver).unwrap();
    // One filter of near cubes and two of middles, each a single word that lets every cube through.
    let layout = [10u64, 1, 1, 3, 0, 1, 2, 4, 1, 1, 9].map(u64::to_le_bytes);
    search.truncate(LAYOUT_LEN_AT);
    search.extend(
        [&layout[0][..], &[0; 4], layout[1..].as_flattened(), &[0; 4], &[255; 16]].concat(),
    );
    solver.truncate(120);
    [sealed_for_search(&search), solver]
}

tumble_fuzz::target!(seeds(), |bytes: &[u8]| {
    // Version 1 builds its tables afresh, so it is left to `cube_tables`.
    if bytes.get(MAGIC_LEN) == Some(&1) {
        return;
    }
    let sealed = sealed_for_search(bytes);
    if sealed != bytes {
        let mut rest = bytes;
        let loaded = Search::load(Goal::SOLVED, OPTIONS, &mut rest);
        assert!(loaded.is_err() || !rest.is_empty(), "a wrong checksum was accepted");
    }
    // A forged table may hide solutions, but it cannot give a false one, panic or hang.
    if let Ok(search) = accepted(Search::load(Goal::SOLVED, OPTIONS, &sealed[..])) {
        let cube = Cube::SOLVED.apply(&"R U2".parse().unwrap()).at_home();
        let solution = search.query(cube).with_budget(Budget::steps(100)).shortest();
        assert!(solution.ok().is_none_or(|solution| cube.apply(&solution).is_solved()));
    }

    // Even a file that holds no tables has a checksum for them, and this one lacks it.
    let header = with_checksums(&bytes[..bytes.len().min(104)], SOLVER_SECTIONS);
    let error = Solver::load(OPTIONS, &header[..]).unwrap_err();
    _ = accepted(matches!(error, LoadError::Truncated).then_some(()).ok_or(()));
});

fn sealed_for_search(bytes: &[u8]) -> Vec<u8> {
    let layout = 8 * usize::from(bytes.get(LAYOUT_LEN_AT).copied().unwrap_or(0));
    let tables = bytes.len().saturating_sub(LAYOUT_LEN_AT + 12 + layout + 8);
    with_checksums(bytes, SEARCH_SECTIONS.into_iter().chain([layout, tables]))
}
