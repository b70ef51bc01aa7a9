//! Neighbours, rows, and grids turned and mirrored.

use std::iter;

use proptest::prelude::*;
use tumble::gravity::{Direction, Grid, GridError, MAX_CELLS, WalledGrid};

use crate::{
    common::config,
    model::{self, board, walled},
};

#[test]
fn neighbours_stay_inside_and_come_clockwise() {
    let grid = board("abc/def/ghi");
    let around = |position| grid.neighbours(position).map(|next| grid[next]).collect::<String>();
    assert_eq!([(1, 1), (0, 0), (2, 2), (1, 2)].map(around), ["bfhd", "bd", "fh", "cie"]);
    assert_eq!([(3, 0), (0, 3), (usize::MAX, usize::MAX)].map(around), ["", "", ""]);
}

#[test]
fn cells_skip_and_count_from_either_end() {
    let grid = board("abc/def");
    let mut cells = grid.cells();
    assert_eq!((cells.nth(1), cells.nth_back(1)), (Some(((0, 1), &'b')), Some(((1, 1), &'e'))));
    assert_eq!((cells.len(), cells.clone().count()), (2, 2));
    assert_eq!(cells.clone().last(), Some(((1, 0), &'d')));
    assert_eq!((cells.nth(usize::MAX), cells.next()), (None, None));
    assert_eq!(board("").cells().last(), None);
}

#[test]
fn the_first_position_of_a_value_is_found() {
    let grid = board("a.b/.bb");
    assert_eq!(
        ['b', '.', 'z'].map(|cell| grid.position_of(&cell)),
        [Some((0, 2)), Some((0, 1)), None]
    );
}

#[test]
fn rows_of_any_tile_go_in_and_out() {
    #[derive(Debug, PartialEq)]
    struct Unique(u8);

    let rows = || vec![vec![Unique(1), Unique(0)], vec![Unique(2), Unique(3)]];
    let grid = Grid::from_rows(rows(), Unique(0)).unwrap();
    assert_eq!(grid[(1, 0)], Unique(2));
    assert_eq!(grid.into_rows(), rows());
    assert_eq!(Grid::from_rows([[0u8; 0]; 3], 0), Grid::new(0, 0, 0));
}

#[test]
fn an_uneven_row_is_named() {
    let message =
        |rows: &[&[u8]]| Grid::from_rows(rows.iter().copied(), &0).unwrap_err().to_string();
    assert_eq!(message(&[&[1, 2], &[3, 4], &[5]]), "found 1 cell in row 2, expected 2 as in row 0");
    assert_eq!(message(&[&[1], &[2, 3, 4]]), "found 3 cells in row 1, expected 1 as in row 0");
    assert_eq!(message(&[&[], &[1]]), "found 1 cell in row 1, expected 0 as in row 0");
}

#[test]
fn rows_without_end_are_refused() {
    let too_large = |result| matches!(result, Err(GridError::TooLarge { .. }));
    assert!(too_large(Grid::from_rows([iter::repeat(())], ())));
    assert!(too_large(Grid::from_rows(iter::repeat(vec![(); MAX_CELLS / 64]), ())));
}

#[test]
fn map_converts_the_empty_value_and_keeps_the_walls() {
    let numbers = walled(&board(".1#.2")).map(|cell| cell.to_digit(10));
    assert_eq!(
        numbers.tilt(Direction::Left).as_grid().as_slice(),
        [Some(1), None, None, Some(2), None]
    );
}

#[test]
fn directions_turn_in_the_order_of_all() {
    use Direction::*;
    assert_eq!(Direction::ALL.map(Direction::turn_clockwise), [Right, Down, Left, Up]);
    assert_eq!(Direction::ALL.map(Direction::turn_counterclockwise), [Left, Up, Right, Down]);
}

proptest! {
    #![proptest_config(config(128))]

    #[test]
    fn cells_and_neighbours_match_the_model(grid: Grid, direction: Direction) {
        prop_assert!(grid.cells().eq(model::positions(&grid).map(|position| (position, &grid[position]))));
        for position in model::positions(&grid) {
            let next = model::ahead(position, direction);
            prop_assert_eq!(grid.neighbour(position, direction), grid.get(next).map(|_| next));
        }
    }

    #[test]
    fn each_cell_and_wall_goes_where_a_symmetry_takes_it(start: WalledGrid) {
        let grid = start.as_grid();
        let (width, height) = (grid.width(), grid.height());
        let images = [
            (start.turn_clockwise(), grid.turn_clockwise()),
            (start.turn_counterclockwise(), grid.turn_counterclockwise()),
            (start.mirror_left_right(), grid.mirror_left_right()),
            (start.mirror_up_down(), grid.mirror_up_down()),
        ];
        for (index, (image, plain)) in images.into_iter().enumerate() {
            prop_assert_eq!(plain.as_slice().len(), width * height);
            prop_assert_eq!(&image, &walled(&plain));
            for (row, column) in model::positions(grid) {
                let (up, back) = (height - 1 - row, width - 1 - column);
                let to = [(column, up), (back, row), (row, back), (up, column)][index];
                prop_assert_eq!(plain[to], grid[(row, column)]);
            }
        }
    }

    #[test]
    fn a_turned_grid_tilts_the_turned_way(grid: WalledGrid, direction: Direction) {
        let tilted = grid.turn_clockwise().tilt(direction.turn_clockwise());
        prop_assert_eq!(tilted, grid.tilt(direction).turn_clockwise());
    }

    #[test]
    fn clone_from_takes_any_size(mut grid: WalledGrid, source: WalledGrid) {
        let source = source.map(|&cell| if cell == ' ' { '_' } else { cell });
        grid.clone_from(&source);
        prop_assert_eq!(grid, source);
    }
}
