//! `Board2048`, against `Grid`'s merging.

use std::array;

use proptest::prelude::*;
use tumble::gravity::{Board2048, Direction, Grid};

use crate::common::config;

const LARGEST: u32 = 131_072;

fn tiles() -> impl Iterator<Item = u32> {
    [0].into_iter().chain((1..=17).map(|exponent| 1 << exponent))
}

/// Every row that a board can have.
fn all_rows() -> Vec<[u32; 4]> {
    let tiles: Vec<u32> = tiles().collect();
    let row = |number: usize| [1, 18, 18 * 18, 18 * 18 * 18].map(|unit| tiles[number / unit % 18]);
    (0..18 * 18 * 18 * 18).map(row).collect()
}

fn transposed(rows: [[u32; 4]; 4]) -> [[u32; 4]; 4] {
    array::from_fn(|column| rows.map(|row| row[column]))
}

/// Boards that have every row in every place.
fn boards_of_all_rows() -> impl Iterator<Item = [[u32; 4]; 4]> {
    let rows = all_rows();
    // Each step is coprime to 18.
    (0..rows.len()).map(move |index| [1, 5, 7, 11].map(|step| rows[index * step % rows.len()]))
}

fn assert_merges_as_a_grid(rows: [[u32; 4]; 4], direction: Direction) {
    let mut grid = Grid::from_vec(4, rows.as_flattened().to_vec(), 0).unwrap();
    let mut expected_score = 0;
    grid.merge_in_place(direction, |&a, &b| {
        (a == b && a < LARGEST).then_some(a + b).inspect(|sum| expected_score += sum)
    });
    let (board, score) = Board2048::new(rows).unwrap().merge(direction);
    assert_eq!(board.rows().as_flattened(), grid.as_slice(), "{rows:?} {direction}");
    assert_eq!(score, expected_score, "{rows:?} {direction}");
}

#[test]
fn every_row_merges_as_in_a_grid() {
    for rows in boards_of_all_rows() {
        assert_merges_as_a_grid(rows, Direction::Left);
        assert_merges_as_a_grid(rows, Direction::Right);
        assert_merges_as_a_grid(transposed(rows), Direction::Up);
        assert_merges_as_a_grid(transposed(rows), Direction::Down);
    }
}

#[test]
fn the_largest_tiles_are_exact() {
    let rows = [[32_768, 32_768, 2, 2], [65_536; 4], [LARGEST, 0, LARGEST, 0], [0; 4]];
    let (board, score) = Board2048::new(rows).unwrap().merge(Direction::Left);
    let pair = [LARGEST, LARGEST, 0, 0];
    assert_eq!(board.rows(), [[65_536, 4, 0, 0], pair, pair, [0; 4]]);
    assert_eq!(score, 65_536 + 4 + 2 * LARGEST);
}

#[test]
fn a_table_gives_every_line_its_own_value() {
    let mut calls = 0;
    let lines = Board2048::line_table(|line| {
        calls += 1;
        line
    });
    assert_eq!(calls, 104_976);
    for rows in boards_of_all_rows() {
        assert_eq!(lines(Board2048::new(rows).unwrap()), [rows, transposed(rows)].as_flattened());
    }
}

#[test]
fn every_set_of_empty_cells_is_listed_in_order() {
    let tiles: Vec<u32> = tiles().skip(1).collect();
    for set in 0..1 << 16 {
        let is_empty = |&offset: &usize| set >> offset & 1 == 1;
        let cell = |offset| if is_empty(&offset) { 0 } else { tiles[(set + offset) % 17] };
        let rows = array::from_fn(|row| array::from_fn(|column| cell(4 * row + column)));
        let mut cells = Board2048::new(rows).unwrap().empty_cells();
        assert_eq!(cells.clone().count(), set.count_ones() as usize);
        for offset in (0..16).filter(is_empty) {
            assert_eq!(cells.len(), (set >> offset).count_ones() as usize);
            assert_eq!(cells.next(), Some((offset / 4, offset % 4)));
        }
        assert_eq!(cells.next(), None);
    }
}

#[test]
fn every_other_number_is_refused() {
    let board = Board2048::default();
    let numbers = (0..=2 * LARGEST).chain((19..32).map(|exponent| 1 << exponent)).chain([u32::MAX]);
    assert!(numbers.filter(|&number| board.with_tile((0, 0), number).is_ok()).eq(tiles()));
    assert_eq!(
        Board2048::new([[0; 4], [0, 0, 1, 0], [0; 4], [0; 4]]).unwrap_err().to_string(),
        "found 1 at (1, 2), expected an empty cell or a power of two from 2 to 131072"
    );
}

#[test]
fn a_position_outside_is_refused() {
    for position in [(0, 4), (4, 0), (usize::MAX, usize::MAX)] {
        assert_eq!(
            Board2048::default().with_tile(position, 2).unwrap_err().to_string(),
            format!("found the position {position:?}, expected a row and a column from 0 to 3")
        );
    }
}

#[test]
fn a_grid_must_be_four_by_four_and_may_have_any_empty_value() {
    let error = Board2048::try_from(Grid::new(8, 2, 0).unwrap()).unwrap_err();
    assert_eq!(error.to_string(), "found a size of 8×2, expected 4×4");

    let mut grid = Grid::new(4, 4, 1).unwrap();
    grid[(3, 1)] = 8;
    assert_eq!(Board2048::try_from(&grid), Board2048::default().with_tile((3, 1), 8));
    for number in [0, 6] {
        grid[(0, 2)] = number;
        let message = Board2048::try_from(&grid).unwrap_err().to_string();
        assert!(message.starts_with(&format!("found {number} at (0, 2)")), "{message}");
    }
}

#[test]
fn a_board_prints_its_tiles() {
    let board = Board2048::new([[2, 0, 0, 16], [0; 4], [0; 4], [0; 4]]).unwrap();
    assert_eq!(board.to_string().lines().next(), Some(" 2  0  0 16"));
    assert_eq!(format!("{board:#}"), "2 0 0 16\n0 0 0 0\n0 0 0 0\n0 0 0 0");
    assert!(format!("{board:?}").starts_with("Board2048([[2, 0, 0, 16], [0, "));
}

proptest! {
    #![proptest_config(config(256))]

    #[test]
    fn placing_a_tile_changes_one_cell(board: Board2048, position in (0..4usize, 0..4usize), tile in 0..18usize) {
        let tile = tiles().nth(tile).unwrap();
        let mut grid = Grid::from(board);
        grid[position] = tile;
        prop_assert_eq!(Grid::from(board.with_tile(position, tile)?), grid);
    }

    #[test]
    fn boards_convert_and_compare_as_their_rows(a: Board2048, b: Board2048) {
        prop_assert_eq!(Grid::from(a), Grid::from_rows(a.rows(), 0)?);
        prop_assert_eq!(Board2048::try_from(Grid::from(a))?, a);
        prop_assert_eq!(a.cmp(&b), a.rows().cmp(&b.rows()));
    }
}
