//! Tables as bytes.

use std::io::{self, Read};

use tumble::cube::{Goal, Layer, LoadError, Metric, Search, SearchOptions};

use crate::{OPTIMAL, SMALL, after, common::memory, moves};

pub(crate) fn bytes_of(search: &Search) -> Vec<u8> {
    let mut bytes = Vec::new();
    search.save(&mut bytes).unwrap();
    bytes
}

const GOLDEN: &[u8] = include_bytes!("../data/golden/edges-oriented.tables");

fn load_golden(bytes: &[u8]) -> Result<Search, LoadError> {
    Search::load(Goal::EDGES_ORIENTED, SMALL, bytes)
}

#[test]
fn version_one_is_written_and_read() {
    let fresh = Search::new(Goal::EDGES_ORIENTED, SMALL).unwrap();
    assert!(bytes_of(&fresh) == GOLDEN);
    let cube = after("L' U' B D2 R");
    assert_eq!(
        load_golden(GOLDEN).unwrap().query(cube).all_shortest(),
        fresh.query(cube).all_shortest()
    );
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
        [(9_342_207, 1_388_525_211), (312_647, 165_289_808), (7041, 2_766_565_375)]
    );
}

#[test]
fn a_loaded_table_answers_as_a_fresh_one_and_nothing_after_it_is_read() {
    let bytes = [bytes_of(&OPTIMAL), b"more".to_vec()].concat();
    let mut rest = &bytes[..];
    // Any allowance that picks the same table will do.
    let loaded = Search::load(Goal::SOLVED, SearchOptions::new().with_memory(10 << 20), &mut rest);
    assert_eq!(rest, b"more");
    let cube = after("R U R' U' R' F R2 U' R' U' R U R' F'");
    assert_eq!(loaded.unwrap().query(cube).all_shortest(), OPTIMAL.query(cube).all_shortest());
}

#[test]
fn a_short_file_or_a_changed_bit_is_refused() {
    // Every byte before the distances, some of those, and their checksum.
    for at in (0..130).chain((130..GOLDEN.len()).step_by(211)).chain(GOLDEN.len() - 4..GOLDEN.len())
    {
        assert!(matches!(load_golden(&GOLDEN[..at]), Err(LoadError::Truncated)), "{at}");
        let mut damaged = GOLDEN.to_vec();
        damaged[at] ^= 1 << (at % 8);
        match load_golden(&damaged) {
            Err(LoadError::NotTables) if at < 8 => {}
            Err(LoadError::Damaged) if at >= 8 => {}
            other => panic!("byte {at}: {other:?}"),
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
    assert_eq!(
        refusal(goal(), huge),
        "the tables were made for another size; allow 1048576 bytes of memory to load them"
    );
}

#[test]
fn a_later_version_and_a_failing_reader_are_named() {
    let mut later = GOLDEN.to_vec();
    later[8] = 2;
    let sum = crc32fast::hash(&later[8..40]);
    later[40..44].copy_from_slice(&sum.to_le_bytes());
    let error = load_golden(&later).unwrap_err();
    assert_eq!(error.to_string(), "found tables of format version 2, expected version 1");

    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("no disk"))
        }
    }
    let error = Search::load(Goal::EDGES_ORIENTED, SMALL, GOLDEN[..500].chain(Broken)).unwrap_err();
    assert_eq!(error.to_string(), "the tables cannot be read: no disk");
}
