//! The serde forms.

use proptest::prelude::*;
use tumble::gravity::{Board2048, Direction, Grid, MAX_CELLS, Spin, Tilts, WalledGrid};

use crate::{
    common::{assert_round_trips, assert_stored, config, memory::peak},
    model::{board, walled},
};

const GOLDEN: &str = include_str!("../data/golden/gravity.tsv");

#[test]
fn every_form_matches_the_golden_file() {
    for direction in Direction::ALL {
        let name = format!("{direction:?}");
        assert_stored(GOLDEN, &name.to_lowercase(), &direction);
        assert_stored(GOLDEN, &format!("clockwise {name}"), &Spin::clockwise(direction));
        assert_stored(
            GOLDEN,
            &format!("counterclockwise {name}"),
            &Spin::counterclockwise(direction),
        );
    }
    assert_stored(GOLDEN, "no tilts", &Tilts::new());
    assert_stored(GOLDEN, "tilts", &"LLURD".parse::<Tilts>().unwrap());
    assert_stored(GOLDEN, "no cells", &Grid::new(0, 0, ' ').unwrap());
    assert_stored(GOLDEN, "characters", &board("a./é#"));
    assert_stored(GOLDEN, "bytes", &Grid::from_vec(3, vec![2, 0, 255], 0u8).unwrap());
    assert_stored(GOLDEN, "walls", &walled(&board("a./é#")));
    let rows = [[2, 0, 0, 4], [0; 4], [0, 128, 0, 0], [0, 0, 0, 131_072]];
    assert_stored(GOLDEN, "2048", &Board2048::new(rows).unwrap());
}

#[test]
fn text_matches_the_golden_file() {
    let golden = include_str!("../data/golden/gravity-grid.txt");
    let grid = Grid::from_vec(4, "    a é  b#     ".chars().collect(), ' ').unwrap();
    assert_eq!(grid.to_string(), golden);
    assert_eq!(golden.parse(), Ok(grid));
}

#[test]
fn reading_checks_what_the_constructors_check() {
    let grid = |json| serde_json::from_str::<Grid<u8>>(json).unwrap_err().to_string();
    assert!(grid(r#"{"width":2,"empty":0,"cells":[1,2,3]}"#).contains("multiple of the width"));
    assert!(grid(r#"{"width":0,"empty":0,"cells":[1]}"#).contains("multiple of the width"));
    assert!(grid(r#"{"width":1,"cells":[1]}"#).contains("missing field `empty`"));
    assert!(grid(r#"{"width":1,"empty":0,"cells":[1],"walls":[true]}"#).contains("unknown field"));

    let walled = |json| serde_json::from_str::<WalledGrid<u8>>(json).unwrap_err().to_string();
    assert!(
        walled(r#"{"width":1,"empty":0,"cells":[1,2],"walls":[true]}"#).contains("each of 2 cells")
    );
    assert!(walled(r#"{"width":2,"empty":0,"cells":[1],"walls":[true]}"#).contains("multiple"));

    let board = |json| serde_json::from_str::<Board2048>(json).unwrap_err().to_string();
    assert!(board("[[0,0,0,0],[0,0,3,0],[0,0,0,0],[0,0,0,0]]").contains("found 3 at (1, 2)"));
    assert!(board("[[0,0,0,0]]").contains("length 4"));

    assert!(serde_json::from_str::<Tilts>(r#""UX""#).is_err());
    assert!(serde_json::from_str::<Spin>(r#""UDLR""#).is_err());
    assert!(postcard::from_bytes::<Direction>(&[4]).is_err());
    assert!(postcard::from_bytes::<Spin>(&[8]).is_err());
    assert!(postcard::from_bytes::<Tilts>(&[1, 4]).is_err());
}

#[test]
fn an_error_holds_no_raw_control() {
    for json in [r#"{"\u001b[2J":1}"#, r#"{"width":"\u001b[2J"}"#, r#"{"cells":["\u001b[2J"]}"#] {
        let plain = serde_json::from_str::<Grid>(json).unwrap_err().to_string();
        let walled = serde_json::from_str::<WalledGrid>(json).unwrap_err().to_string();
        for message in [plain, walled] {
            assert!(message.contains("[2J") && !message.contains(char::is_control), "{message:?}");
        }
    }
}

#[test]
fn one_cell_is_not_plural() {
    let error = |json| serde_json::from_str::<WalledGrid<u8>>(json).unwrap_err().to_string();
    assert!(error(r#"{"width":2,"empty":0,"cells":[1],"walls":[true]}"#).contains("found 1 cell,"));
    assert!(error(r#"{"width":1,"empty":0,"cells":[1],"walls":[]}"#).ends_with("entry for 1 cell"));
}

#[test]
fn a_length_that_is_only_claimed_is_not_allocated() {
    for claimed in [MAX_CELLS, usize::MAX] {
        let bytes = postcard::to_allocvec(&(1usize, 0u8, claimed)).unwrap();
        assert!(peak(|| postcard::from_bytes::<Grid<u8>>(&bytes).unwrap_err()) < 1000);
        assert!(peak(|| postcard::from_bytes::<Tilts>(&bytes[2..]).unwrap_err()) < 1000);
    }

    // Postcard hides a length that its input cannot hold. MessagePack passes it on.
    let claim = [&[0xdd][..], &(MAX_CELLS as u32).to_be_bytes()].concat();
    let grid = [&[0x93, 1, 0][..], &claim].concat();
    let walled = [&[0x94, 1, 0, 0x91, 7][..], &claim].concat();
    assert!(peak(|| rmp_serde::from_slice::<Grid<u8>>(&grid).unwrap_err()) < 1000);
    assert!(peak(|| rmp_serde::from_slice::<WalledGrid<u8>>(&walled).unwrap_err()) < 1000);
    // serde's own `Vec` reserves up to 1 MiB.
    assert!(peak(|| rmp_serde::from_slice::<Tilts>(&claim).unwrap_err()) < 2 << 20);
}

proptest! {
    #![proptest_config(config(64))]

    #[test]
    fn every_type_reads_back(grid: Grid, walled: WalledGrid, tilts: Tilts, spin: Spin, board: Board2048) {
        assert_round_trips(&(grid, walled, tilts, spin, board));
    }
}
