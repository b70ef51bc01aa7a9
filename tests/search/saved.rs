//! Tables as bytes.

use std::io::{self, Read};

use tumble::cube::{Goal, Layer, LoadError, Metric, Search};

use crate::{OPTIMAL, SMALL, after, common::memory, moves};

pub(crate) fn bytes_of(search: &Search) -> Vec<u8> {
    let mut bytes = Vec::new();
    search.save(&mut bytes).unwrap();
    bytes
}

const GOLDEN: &[u8] = include_bytes!("../data/golden/edges-oriented-3.tables");
const VERSION_TWO: &[u8] = include_bytes!("../data/golden/edges-oriented-2.tables");
const VERSION_ONE: &[u8] = include_bytes!("../data/golden/edges-oriented.tables");

fn load_golden(bytes: &[u8]) -> Result<Search, LoadError> {
    Search::load(Goal::EDGES_ORIENTED, SMALL, bytes)
}

#[test]
fn version_three_is_written_and_every_version_is_read() {
    let fresh = Search::new(Goal::EDGES_ORIENTED, SMALL).unwrap();
    assert!(bytes_of(&fresh) == GOLDEN);
    for golden in [GOLDEN, VERSION_TWO, VERSION_ONE] {
        let bytes = [golden, b"more"].concat();
        let mut rest = &bytes[..];
        let loaded = Search::load(Goal::EDGES_ORIENTED, SMALL.with_memory(3 << 20), &mut rest);
        assert!(bytes_of(&loaded.unwrap()) == GOLDEN && rest == b"more");
    }
}

fn numbers(numbers: &[u64]) -> Vec<u8> {
    numbers.iter().flat_map(|number| number.to_le_bytes()).collect()
}

fn summed(bytes: &[u8]) -> Vec<u8> {
    [bytes, &crc32fast::hash(bytes).to_le_bytes()].concat()
}

fn section(bytes: &[u8]) -> Vec<u8> {
    [numbers(&[bytes.len() as u64]), summed(bytes)].concat()
}

#[test]
fn filters_of_version_two_are_checked_and_built_afresh() {
    let options = SMALL.with_memory(512 << 10);
    let fresh = bytes_of(&Search::new(Goal::SOLVED, options).unwrap());
    let file = [
        fresh[..8].to_vec(),
        summed(&[&[2], &fresh[9..40]].concat()),
        fresh[44..120].to_vec(),
        summed(&numbers(&[1, 7])),
        summed(&numbers(&[1, 1024, 3, 32, 5000, 1, 2])),
        summed(&vec![0; 4 * 6024]),
        b"more".to_vec(),
    ];
    let mut file = file.concat();
    let mut rest = &file[..];
    assert!(bytes_of(&Search::load(Goal::SOLVED, options, &mut rest).unwrap()) == fresh);
    assert_eq!(rest, b"more");
    file[20_000] = 1;
    assert!(matches!(Search::load(Goal::SOLVED, options, &file[..]), Err(LoadError::Damaged)));
}

/// A version 1 file with the header and target of `search`, and these tables.
fn version_one(search: &Search, moves: u64, allowance: u64, tables: &[u8]) -> Vec<u8> {
    let bytes = bytes_of(search);
    let target_len = u64::from_le_bytes(bytes[32..40].try_into().unwrap()) as usize;
    let header = [
        &1u32.to_le_bytes(),
        &bytes[12..16],
        &moves.to_le_bytes(),
        &allowance.to_le_bytes(),
        &bytes[32..40],
    ]
    .concat();
    let sections = [&header[..], &bytes[44..][..target_len], tables].map(summed);
    [&bytes[..8], &sections.concat()].concat()
}

#[test]
fn any_version_one_file_is_checked_and_built_afresh() {
    let options = SMALL.with_metric(Metric::SliceTurn).with_memory(512 << 10);
    let fresh = Search::new(Goal::SOLVED, options).unwrap();
    // The smallest of its optimal tables, then distances, none at all, and a sum that looks like some.
    let ambiguous = (0..u32::MAX)
        .map(|seed| [0, 3, 6, 9, 12, 15, 18].map(|at| (seed >> at & 7) as u8))
        .find(|distances| crc32fast::hash(distances).to_le_bytes().iter().all(|&byte| byte < 16));
    for (allowance, tables) in [
        (10_322_304, vec![0xa5; 9_342_083]),
        (1 << 20, (0..5000).map(|at| [7, 255, 11][at % 3]).collect()),
        (1 << 20, ambiguous.unwrap().to_vec()),
        (110 << 10, vec![]),
    ] {
        // Slice turns brought no slices then.
        let mut file = version_one(&fresh, (1 << 18) - 1, allowance, &tables);
        let loaded = Search::load(Goal::SOLVED, options, &file[..]).unwrap();
        assert!(bytes_of(&loaded) == bytes_of(&fresh));
        file.pop();
        assert!(Search::load(Goal::SOLVED, options, &file[..]).is_err());
    }
}

#[test]
fn larger_tables_keep_their_lengths_and_checksums() {
    let summary = |search: &Search| {
        let bytes = bytes_of(search);
        (bytes.len(), u32::from_le_bytes(*bytes.last_chunk().unwrap()))
    };
    let roux = Goal::ROUX_BLOCKS.up_to([Layer::M]).unwrap();
    let roux = Search::new(roux, SMALL.with_moves(moves("R r M U")).with_metric(Metric::SliceTurn));
    let domino = Search::new(Goal::DOMINO, SMALL.with_memory(2 << 20));
    assert_eq!(
        [&OPTIMAL, &roux.unwrap(), &domino.unwrap()].map(summary),
        [(3_015_152, 251_070_745), (324_551, 2_951_257_094), (1_085_875, 2_578_565_649)]
    );
}

#[test]
fn any_allowance_that_holds_the_tables_loads_them() {
    let roux = Goal::ROUX_BLOCKS.up_to([Layer::M]).unwrap();
    let cube = after("R U M' R2 U' R U2");
    for (target, options) in [
        (Goal::SOLVED.into(), SMALL.with_metric(Metric::SliceTurn)),
        (Goal::SOLVED.into(), SMALL.with_moves(moves("R U M")).with_metric(Metric::Axial)),
        (Goal::EDGES_ORIENTED.into(), SMALL.with_memory(400 << 10)),
        (Goal::FIRST_PAIR.into(), SMALL.with_memory(2 << 20)),
        (roux, SMALL.with_moves(moves("R r M U"))),
    ] {
        let fresh = Search::new(target.clone(), options).unwrap();
        let file = [bytes_of(&fresh), b"more".to_vec()].concat();
        let load = |bytes| Search::load(target.clone(), options.with_memory(bytes), &file[..]);
        let Err(LoadError::OtherMemory { bytes, .. }) = load(0) else { panic!("{fresh:?}") };
        let least = bytes as usize;
        assert!(least < 2 * fresh.memory() + (200 << 10) && load(least - 1).is_err(), "{fresh:?}");
        assert!(memory::peak(|| load(least).unwrap()) <= least, "{fresh:?}");
        for loaded in [least, 1 << 30].map(|bytes| load(bytes).unwrap()) {
            assert!(file.strip_suffix(b"more").unwrap() == bytes_of(&loaded));
            assert_eq!(loaded.query(cube).all_shortest(), fresh.query(cube).all_shortest());
        }
    }
}

#[test]
fn a_short_file_or_a_changed_bit_is_refused() {
    for golden in [GOLDEN, VERSION_TWO, VERSION_ONE] {
        // Every byte before the distances, some of those, and their checksum.
        let len = golden.len();
        for at in (0..190).chain((190..len).step_by(211)).chain(len - 4..len) {
            assert!(matches!(load_golden(&golden[..at]), Err(LoadError::Truncated)), "{at}");
            let mut damaged = golden.to_vec();
            damaged[at] ^= 1 << (at % 8);
            match load_golden(&damaged) {
                Err(LoadError::NotTables) if at < 8 => {}
                Err(LoadError::Damaged) if at >= 8 => {}
                // Version 1 has no length for its distances, so a wrong sum can look like more.
                Err(LoadError::Truncated) if golden == VERSION_ONE && at >= 120 => {}
                // So can a layout whose length has grown.
                Err(LoadError::Truncated) if golden == GOLDEN && at == 121 => {}
                other => panic!("byte {at}: {other:?}"),
            }
        }
    }
}

#[test]
fn tables_for_another_search_are_refused_by_name_before_any_large_allocation() {
    let huge = SMALL.with_memory(1 << 30);
    let refusal = |target: tumble::cube::Target, options| {
        let mut message = String::new();
        let peak = memory::peak(|| {
            message = Search::load(target, options, GOLDEN).unwrap_err().to_string()
        });
        assert!(peak < 100 << 10);
        message
    };
    let goal = || Goal::EDGES_ORIENTED.into();
    assert_eq!(refusal(Goal::SOLVED.into(), huge), "the tables were made for another goal");
    assert_eq!(
        refusal(Goal::EDGES_ORIENTED.up_to([Layer::F]).unwrap(), huge),
        "the tables were made for another goal"
    );
    assert_eq!(
        refusal(goal(), huge.with_moves(moves("R U F"))),
        "the tables were made for other moves"
    );
    assert_eq!(
        refusal(goal(), huge.with_metric(Metric::QuarterTurn)),
        "the tables were made for another metric"
    );
    let message = refusal(goal(), SMALL.with_memory(1000));
    assert!(message.starts_with("the tables need more memory; allow "), "{message}");
}

#[test]
fn a_later_version_and_a_failing_reader_are_named() {
    let mut later = GOLDEN.to_vec();
    later[8] = 4;
    let sum = crc32fast::hash(&later[8..40]);
    later[40..44].copy_from_slice(&sum.to_le_bytes());
    let error = load_golden(&later).unwrap_err();
    assert_eq!(error.to_string(), "found tables of format version 4, expected at most version 3");

    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("no disk"))
        }
    }
    let error = Search::load(Goal::EDGES_ORIENTED, SMALL, GOLDEN[..500].chain(Broken)).unwrap_err();
    assert_eq!(error.to_string(), "the tables cannot be read: no disk");
}

#[test]
fn a_forged_layout_is_refused_although_its_checksums_are_right() {
    let options = SMALL.with_memory(512 << 10);
    let real = bytes_of(&Search::new(Goal::SOLVED, options).unwrap());
    // The header and the target are real, and the filters let every cube through.
    let load = |kind: u64, near: u64, filters: &[[u64; 3]]| {
        let layout = [&[kind, near], filters.as_flattened()].concat();
        let words: u64 = filters.iter().map(|[words, ..]| words).sum();
        let sections = [section(&numbers(&layout)), section(&vec![255; 4 * words as usize])];
        Search::load(Goal::SOLVED, options, &[&real[..120], &sections.concat()].concat()[..])
    };
    for filters in [&[[1024, 1, 0], [1500, 6, 32]][..], &[[1024, 3, 32]; 22]] {
        let solution = load(1, 1, filters).unwrap().query(after("R U2")).shortest();
        assert_eq!(solution.unwrap().to_string(), "U2 R'");
    }
    for (kind, near, filters) in [
        (1, 0, &[[1023, 3, 32]][..]),
        (1, 0, &[[1024, 0, 32]]),
        (1, 0, &[[1024, 7, 32]]),
        (1, 0, &[[1024, 3, 33]]),
        (1, 0, &[[1 << 18, 3, 32]]),
        (1, 0, &[[1024, 3, 32]; 22]),
        (1, 2, &[[1024, 3, 32]]),
        (2, 0, &[[1024, 3, 32]]),
    ] {
        let loaded = load(kind, near, filters);
        assert!(matches!(loaded, Err(LoadError::Damaged)), "{kind} {near} {filters:?}: {loaded:?}");
    }
    let endless = [&real[..120], &numbers(&[1 << 23])].concat();
    assert!(matches!(Search::load(Goal::SOLVED, options, &endless[..]), Err(LoadError::Damaged)));
}

#[test]
fn version_one_held_distances_for_any_other_goal_or_moves_in_any_memory() {
    let distances: Vec<u8> = (0..5000).map(|at| [7, 255, 11][at % 3]).collect();
    let options = SMALL.with_memory(200 << 10);
    for (goal, set, bits) in
        [(Goal::CROSS, "U R F D L B", (1 << 18) - 1), (Goal::SOLVED, "U R", (1 << 6) - 1)]
    {
        let options = options.with_moves(moves(set));
        let fresh = Search::new(goal, options).unwrap();
        let load = |allowance, tables: &[u8]| {
            Search::load(goal, options, &version_one(&fresh, bits, allowance, tables)[..])
        };
        // The default allowance, and one that the distances just fit in.
        for allowance in [16 << 20, 5000] {
            assert!(bytes_of(&load(allowance, &distances).unwrap()) == bytes_of(&fresh));
        }
        assert!(matches!(load(4999, &distances), Err(LoadError::Damaged)));
        assert!(matches!(load(16 << 20, &[7, 100, 7]), Err(LoadError::Damaged)));
    }
}
