//! Single tilts, for each kind of tile that has a kernel of its own.

use std::fmt::Debug;

use proptest::prelude::*;
use tumble::gravity::{Direction, Grid, strategies::grids};

use crate::{
    common::{config, rng},
    model::{self, all_boards, map},
};

fn assert_tilts<T: Clone + Eq + Debug + 'static>(
    start: &Grid<T>,
    direction: Direction,
    end: &Grid<T>,
) {
    assert_eq!(start.tilt(direction), *end);
    let mut grid = start.clone();
    assert_eq!(grid.tilt_in_place(direction), start != end);
    assert_eq!(grid, *end);
    assert!(!grid.tilt_in_place(direction));
}

#[test]
fn every_tiny_board_tilts_like_the_model() {
    for (width, height) in [(0, 0), (1, 1), (5, 1), (1, 5), (2, 3), (3, 2)] {
        for grid in all_boards(width, height, &['.', 'a', 'b']) {
            for direction in Direction::ALL {
                assert_tilts(&grid, direction, &model::tilt(&grid, direction));
            }
        }
    }
}

#[test]
fn one_wide_character_anywhere_survives() {
    // U+0120 ends in the byte of a space.
    let letters: Grid = ("ab c d".repeat(20) + "\n").repeat(40).parse().unwrap();
    for position in [(0, 0), (20, 77), (39, 119)] {
        let mut grid = letters.clone();
        grid[position] = '\u{120}';
        assert_tilts(&grid, Direction::Up, &model::tilt(&grid, Direction::Up));
    }
    let full = Grid::from_vec(120, letters.into_vec(), '\u{120}').unwrap();
    assert_tilts(&full, Direction::Up, &full);
}

#[test]
fn a_grid_large_enough_for_wide_strips_tilts_like_one_with_no_walls() {
    let bytes = map(&model::labelled(&mut rng(), (700, 1000), 0.5, 0.0), |cell| cell as u8);
    let grid = Grid::from_vec(700, bytes.as_slice().repeat(3), b'.').unwrap();
    for direction in [Direction::Up, Direction::Down] {
        assert!(grid.tilt(direction) == grid.with_walls(|_| false).tilt(direction).into_grid());
    }
}

proptest! {
    #![proptest_config(config(64))]

    #[test]
    fn every_kind_of_tile_tilts_like_the_model(
        grid in prop_oneof![grids(1..=70, 1..=40, 0.5), grids(1..=40, 1..=20, 0.95)],
        direction: Direction,
    ) {
        let end = model::tilt(&grid, direction);
        macro_rules! assert_tilts_as {
            ($($convert:expr),+) => {
                $(assert_tilts(&map(&grid, $convert), direction, &map(&end, $convert));)+
            };
        }
        assert_tilts_as!(
            |cell| cell,
            |cell| cell as u8,
            |cell| (cell != ' ').then_some(cell),
            |cell| char::from_u32(0x4e00 + u32::from(cell)).unwrap(),
            |cell| [u64::from(cell); 3],
            String::from
        );
    }
}
