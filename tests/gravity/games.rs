//! Slides and merges.

use proptest::prelude::*;
use rand::RngExt;
use tumble::gravity::{Direction, Grid, Slide, WalledGrid};

use crate::{
    common::{config, rng},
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

#[test]
fn the_rule_keeps_the_score_even_if_tiles_vanish() {
    for side in [3, 4] {
        let (mut grid, mut score) = (Grid::new(side, side, 0).unwrap(), 0);
        (grid[(0, 0)], grid[(0, 1)], grid[(0, 2)]) = (1, 1, 7);
        grid.merge_in_place(Direction::Left, |a, b| {
            (a == b).then_some(0).inspect(|_| score += a + b)
        });
        assert_eq!((&grid.as_slice()[..3], score), (&[7, 0, 0][..], 2));
    }
}

/// Tilts, merges neighbours where they stand, and tilts again.
fn merged_slowly(
    grid: &Grid,
    direction: Direction,
    mut rule: impl FnMut(&char, &char) -> Option<char>,
) -> Grid {
    let mut grid = model::tilt(grid, direction);
    for behind in model::in_tilt_order(&grid, direction) {
        let ahead = model::ahead(behind, direction);
        if [ahead, behind].iter().all(|&cell| grid.get(cell).is_some_and(char::is_ascii_lowercase))
            && let Some(tile) = rule(&grid[ahead], &grid[behind])
        {
            (grid[ahead], grid[behind]) = (tile, '.');
        }
    }
    model::tilt(&grid, direction)
}

#[test]
fn random_merges_ask_and_end_as_in_the_model() {
    let mut random = rng();
    for case in 0..4000 {
        // 2048's own board has a kernel of its own.
        let mut side = || if case % 2 == 0 { 4 } else { random.random_range(1..9) };
        let (width, height, kinds) = (side(), side(), if case % 4 < 2 { 5 } else { 6 });
        let cell = |_| ['.', '.', 'a', 'b', 'c', WALL][random.random_range(0..kinds)];
        let start = Grid::from_vec(width, (0..width * height).map(cell).collect(), '.').unwrap();
        let direction = Direction::ALL[random.random_range(0..4)];
        let outcomes = [None, None, Some('.'), Some('a'), Some('b')];
        let table = [(); 9].map(|()| outcomes[random.random_range(0..5)]);
        let rule = |asked: &mut Vec<_>, ahead: &char, behind: &char| {
            asked.push((*ahead, *behind));
            table[(*ahead as usize - 97) * 3 + *behind as usize - 97]
        };

        let [mut expected_pairs, mut pairs] = [Vec::new(), Vec::new()];
        let expected = merged_slowly(&start, direction, |a, b| rule(&mut expected_pairs, a, b));
        let (mut plain, mut walls) = (start.clone(), walled(&start));
        let (has_changed, found) = if kinds == 5 {
            (plain.merge_in_place(direction, |a, b| rule(&mut pairs, a, b)), &plain)
        } else {
            (walls.merge_in_place(direction, |a, b| rule(&mut pairs, a, b)), walls.as_grid())
        };
        assert_eq!((found, has_changed), (&expected, expected != start), "{start:?} {direction}");
        assert_eq!(pairs, expected_pairs);
        let listed = walled(&start).tilt_merging(direction, |a, b| rule(&mut pairs, a, b));
        assert_eq!((listed.0, listed.1.is_empty()), (walled(&expected), !has_changed));
    }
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
