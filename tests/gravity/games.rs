//! Slides and merges.

use proptest::prelude::*;
use tumble::gravity::{Direction, Grid, Slide, WalledGrid};

use crate::{
    common::config,
    model::{self, WALL, all_boards, board, walled},
};

/// Two equal letters make the next one.
fn promote(ahead: &char, behind: &char) -> Option<char> {
    (ahead == behind).then(|| char::from(*ahead as u8 + 1))
}

/// The rules of 2048 for one row going left, by rewriting text.
fn merged_left(row: &str) -> String {
    let merge = |run: &str| {
        let merged = run.replace('.', "").replace("bb", "c").replace("aa", "b");
        format!("{merged:.<width$}", width = run.len())
    };
    row.split(WALL).map(merge).collect::<Vec<_>>().join("#")
}

fn replay(grid: &Grid, slides: &[Slide]) -> Grid {
    let (mut grid, empty) = (grid.clone(), *grid.empty());
    for &Slide { from, to, merged, .. } in slides {
        assert!(from != to && grid[from] != empty && merged == (grid[to] != empty));
        grid[to] = if merged { promote(&grid[to], &grid[from]).unwrap() } else { grid[from] };
        grid[from] = empty;
    }
    grid
}

#[test]
fn every_short_line_merges_as_in_2048_in_every_direction() {
    for row in all_boards(6, 1, &['.', 'a', 'b', WALL]) {
        let (row, expected) = (row.to_string(), merged_left(&row.to_string()));
        for (direction, width, is_reversed) in [
            (Direction::Left, 6, false),
            (Direction::Right, 6, true),
            (Direction::Up, 1, false),
            (Direction::Down, 1, true),
        ] {
            let lay = |line: &str| {
                let cells =
                    if is_reversed { line.chars().rev().collect() } else { line.chars().collect() };
                Grid::from_vec(width, cells, '.').unwrap()
            };
            let (next, slides) = walled(&lay(&row)).tilt_merging(direction, promote);
            assert_eq!(next, walled(&lay(&expected)), "{row} {direction}");
            if !row.contains(WALL) {
                assert_eq!(lay(&row).tilt_merging(direction, promote), (lay(&expected), slides));
            }
        }
    }
}

#[test]
fn slides_come_line_by_line_from_the_leading_edge() {
    let (_, slides) = board("ab/a./../.b/c.").tilt_merging(Direction::Down, promote);
    let told: Vec<_> = slides.iter().map(|slide| (slide.from, slide.to, slide.merged)).collect();
    let first_column = [((1, 0), (3, 0), false), ((0, 0), (3, 0), true)];
    let second_column = [((3, 1), (4, 1), false), ((0, 1), (4, 1), true)];
    assert_eq!(told, [first_column, second_column].concat());
}

#[test]
fn the_rule_gets_the_tile_ahead_first() {
    let words =
        Grid::from_vec(4, ["a", "", "b", "c"].map(String::from).to_vec(), String::new()).unwrap();
    let join = |ahead: &String, behind: &String| Some(format!("{ahead}{behind}"));
    assert_eq!(words.tilt_merging(Direction::Left, join).0.as_slice(), ["ab", "c", "", ""]);
    assert_eq!(words.tilt_merging(Direction::Right, join).0.as_slice(), ["", "", "a", "cb"]);
}

#[test]
fn tiles_that_merge_into_nothing_leave_no_gap() {
    let vanish = |ahead: &char, behind: &char| (ahead == behind).then_some('.');
    assert_eq!(board("ab.ba.c").tilt_merging(Direction::Left, vanish).0, board("aac...."));
    assert_eq!(board("aaaaa").tilt_merging(Direction::Right, vanish).0, board("....a"));
}

proptest! {
    #![proptest_config(config(256))]

    #[test]
    fn slides_replay_to_the_tilted_grid(grid: Grid, walled: WalledGrid, direction: Direction) {
        for (grid, slides) in [(&grid, grid.slides(direction)), (walled.as_grid(), walled.slides(direction))] {
            prop_assert_eq!(replay(grid, &slides), model::tilt(grid, direction));
        }
    }

    #[test]
    fn merges_replay_to_the_merged_grid(grid: WalledGrid, direction: Direction) {
        let (next, slides) = grid.tilt_merging(direction, promote);
        prop_assert_eq!(&replay(grid.as_grid(), &slides), next.as_grid());
        prop_assert_eq!(slides.is_empty(), next == grid);
        prop_assert_eq!(next.tilt(direction), next);
    }
}
