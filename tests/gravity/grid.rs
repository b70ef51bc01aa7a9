//! Making grids and reaching their cells.

use std::{
    collections::HashSet,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
};

use tumble::gravity::{Direction, Grid, GridError, MAX_CELLS, Spin};

use crate::model::board;

#[test]
fn cells_go_in_and_out_without_a_copy() {
    let cells = vec![1, 0, 2, 3, 4, 0];
    let address = cells.as_ptr();
    let mut grid = Grid::from_vec(3, cells, 0).unwrap();
    assert_eq!((grid.width(), grid.height(), *grid.empty()), (3, 2, 0));
    assert!(grid.rows().eq([[1, 0, 2], [3, 4, 0]]));
    grid.tilt_in_place(Direction::Left);
    let cells = grid.into_vec();
    assert_eq!((cells.as_ptr(), cells.as_slice()), (address, &[1, 2, 0, 3, 4, 0][..]));
}

#[test]
fn positions_are_row_then_column() {
    let mut grid = board("abc/def");
    assert_eq!((grid[(0, 2)], grid.get((1, 0))), ('c', Some(&'d')));
    grid[(1, 2)] = 'x';
    *grid.get_mut((0, 1)).unwrap() = 'y';
    assert_eq!(grid, board("ayc/dex"));
    for outside in [(0, 3), (2, 0), (usize::MAX, usize::MAX)] {
        assert_eq!(grid.get(outside), None);
        assert_eq!(grid.get_mut(outside), None);
    }
}

#[test]
#[should_panic = "(0, 3) is outside 2 rows and 3 columns"]
fn an_index_past_a_row_does_not_wrap_into_the_next() {
    let _ = board("abc/def")[(0, 3)];
}

#[test]
#[should_panic = "(1, 1) is outside 1 row and 1 column"]
fn one_row_is_not_plural() {
    let _ = board("a")[(1, 1)];
}

#[test]
fn a_grid_without_cells_is_zero_by_zero() {
    let none = Grid::new(0, 0, ' ').unwrap();
    for (width, height) in [(0, 5), (5, 0), (usize::MAX, 0), (0, usize::MAX)] {
        assert_eq!(Grid::new(width, height, ' '), Ok(none.clone()));
    }
    assert_eq!(Grid::from_vec(7, vec![], ' '), Ok(none.clone()));
    assert_eq!((none.width(), none.height(), none.rows().len()), (0, 0, 0));
    assert_eq!(none.spin(Spin::ALL[0], u64::MAX), none);
}

#[test]
fn cells_must_fill_whole_rows() {
    for width in [0, 2, 4] {
        let error = Grid::from_vec(width, vec![1, 2, 3], 0).unwrap_err();
        assert!(matches!(error, GridError::Ragged { cells: 3, .. }));
        assert_eq!(
            error.to_string(),
            format!("found 3 cells, expected a multiple of the width, {width}")
        );
    }
}

#[test]
fn the_cell_limit_is_exact() {
    assert_eq!(MAX_CELLS, 1 << 26);
    assert_eq!(Grid::from_vec(1, vec![(); MAX_CELLS], ()).unwrap().height(), MAX_CELLS);
    let error = Grid::from_vec(1, vec![(); MAX_CELLS + 1], ()).unwrap_err();
    assert_eq!(error.to_string(), "found a size of 1×67108865, expected at most 67108864 cells");
    for (width, height) in [(8193, 8192), (usize::MAX, 2), (1 << (usize::BITS - 1), 2)] {
        assert!(matches!(Grid::new(width, height, 0u64), Err(GridError::TooLarge { .. })));
    }
}

#[test]
fn the_shape_and_the_empty_value_count_for_equality() {
    let grids = [(2, 0), (2, 0), (4, 0), (2, 1)];
    let distinct =
        grids.map(|(width, empty)| Grid::from_vec(width, vec![0, 1, 2, 3], empty).unwrap());
    assert_eq!(HashSet::from(distinct).len(), 3);
}

#[test]
fn grids_are_ordered_by_width_then_height_then_cells() {
    let grids = ["", "z/z/z", "zz", "a./zz", "aa/.."].map(board);
    assert!(grids.is_sorted_by(|earlier, later| earlier < later));
    assert!(grids[1].with_walls(|_| false) < grids[1].with_walls(|_| true));
    assert!(grids[1].with_walls(|_| true) < grids[2].with_walls(|_| false));
}

#[test]
fn debug_keeps_each_row_on_a_line() {
    let grid = Grid::from_vec(2, vec![1, 0, 2, 3], 0).unwrap();
    assert_eq!(format!("{grid:?}"), "Grid { empty: 0, rows: [[1, 0], [2, 3]] }");
    assert!(format!("{grid:#?}").contains("        [1, 0],\n        [2, 3],\n"));
}

#[test]
fn boards_with_different_cells_have_different_hashes() {
    let hasher = BuildHasherDefault::<DefaultHasher>::default();
    let grids = ["a#", "#a", "a ", "b#"].map(|text| text.parse::<Grid>().unwrap());
    assert_eq!(HashSet::from(grids.each_ref().map(|grid| hasher.hash_one(grid))).len(), 4);
    let boards = grids.map(|grid| hasher.hash_one(crate::model::walled(&grid)));
    assert_eq!(HashSet::from(boards).len(), 4);
}
