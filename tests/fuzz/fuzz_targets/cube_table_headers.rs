//! The headers, layouts and checksums of saved tables. Its files are tiny and no table is built, so
//! it runs far faster than `cube_tables`.

#![cfg_attr(not(test), no_main)]

use tumble::{
    Budget,
    cube::{Cube, Goal, LoadError, Search, SearchOptions, Solver},
};
use tumble_fuzz::{MAGIC_LEN, accepted, with_checksums};

const OPTIONS: SearchOptions = SearchOptions::new().with_memory(512 << 10);

/// Where the layout starts in a search's file.
const LAYOUT_AT: usize = MAGIC_LEN + 36 + 76;

/// Less than a solver's tables take.
const SOLVER_PREFIX: usize = 256;

fn seeds() -> [Vec<u8>; 2] {
    let (mut search, mut solver) = (Vec::new(), Vec::new());
    Search::new(Goal::SOLVED, OPTIONS).unwrap().save(&mut search).unwrap();
    Solver::with_options(OPTIONS).unwrap().save(&mut solver).unwrap();
    // One filter of near cubes and two of middles, so small and full that every cube gets through.
    let layout = [88u64, 1, 1, 1024, 3, 0, 1024, 2, 4, 1024, 1, 9].map(u64::to_le_bytes);
    search.truncate(LAYOUT_AT);
    search.extend(
        [layout.as_flattened(), &[0; 4], &12_288u64.to_le_bytes(), &[255; 12_292]].concat(),
    );
    solver.truncate(SOLVER_PREFIX);
    [with_checksums(&search), solver]
}

tumble_fuzz::target!(seeds(), |bytes: &[u8]| {
    // Earlier versions build their tables afresh, so they are left to `cube_tables`.
    if matches!(bytes.get(MAGIC_LEN), Some(1 | 2)) {
        return;
    }
    let sealed = with_checksums(bytes);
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

    let error = Solver::load(OPTIONS, &sealed[..sealed.len().min(SOLVER_PREFIX)]).err();
    _ = accepted(matches!(error, Some(LoadError::Truncated)).then_some(()).ok_or(()));
});
