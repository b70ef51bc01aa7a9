//! Merges of many tiles, moves of one cell, single tiles and successors, against naive twins.

use std::collections::HashSet;

use pathfinding::prelude::bfs;
use tumble::gravity::{Direction, Grid, Slide, Step, WalledGrid, Way};

use crate::{
    common::rng,
    model::{self, WALL, all_boards, board, labelled, walled},
};

type Position = (usize, usize);
/// A slide's tile, from and to, and whether it merged.
type Move = (char, Position, Position, bool);

/// The stretches between walls and edges, each from its leading end.
fn segments(grid: &Grid, direction: Direction) -> Vec<Vec<Position>> {
    let open: Vec<_> =
        model::in_tilt_order(grid, direction).into_iter().filter(|&at| grid[at] != WALL).collect();
    open.chunk_by(|&front, &back| model::ahead(back, direction) == front).map(Vec::from).collect()
}

/// Equal `a`s become a `b`, and equal `b`s vanish.
fn merger(tiles: &[char]) -> Option<char> {
    tiles.iter().all(|&tile| tile == tiles[0]).then_some(if tiles[0] == 'a' { 'b' } else { '.' })
}

/// Lifts the tiles of each segment, and puts them back one group or one tile at a time.
fn merge_slowly(grid: &Grid, direction: Direction, count: usize) -> (Grid, Vec<Move>) {
    let (mut after, mut moves) = (grid.clone(), Vec::new());
    for segment in segments(grid, direction) {
        let mut lifted: Vec<_> = segment.iter().copied().filter(|&at| grid[at] != '.').collect();
        lifted.iter().for_each(|&at| after[at] = '.');
        while !lifted.is_empty() {
            let tiles: Vec<_> = lifted.iter().map(|&at| grid[at]).collect();
            let (taken, tile) =
                tiles.get(..count).and_then(merger).map_or((1, tiles[0]), |tile| (count, tile));
            let to = *segment.iter().find(|&&at| after[at] == '.').unwrap();
            after[to] = tile;
            let group = lifted.drain(..taken).enumerate().filter(|&(_, from)| from != to);
            moves.extend(group.map(|(place, from)| (grid[from], from, to, place > 0)));
        }
    }
    (after, moves)
}

/// Finds the first cell of each segment that gives way, and moves up all that is behind it.
fn shift_slowly(grid: &Grid, direction: Direction) -> (Grid, Vec<Move>) {
    let (mut after, mut moves) = (grid.clone(), Vec::new());
    for segment in segments(grid, direction) {
        let mut cells: Vec<_> = segment.iter().map(|&at| grid[at]).collect();
        let gives_way = |pair: &[char]| pair[0] == '.' || merger(pair).is_some();
        let Some(front) = cells.windows(2).position(gives_way) else { continue };
        for depth in (front + 1..cells.len()).filter(|&depth| cells[depth] != '.') {
            let merged = depth == front + 1 && cells[front] != '.';
            moves.push((cells[depth], segment[depth], segment[depth - 1], merged));
        }
        if cells[front] != '.' {
            cells[front + 1] = merger(&cells[front..front + 2]).unwrap();
        }
        cells.remove(front);
        cells.push('.');
        segment.iter().zip(cells).for_each(|(&at, cell)| after[at] = cell);
    }
    (after, moves)
}

/// Every row of 7 cells and every board of 3×2, each turned so that `direction` runs along it.
fn small_boards() -> impl Iterator<Item = (Grid, Direction)> {
    let values = ['.', 'a', 'b', WALL];
    let boards = [all_boards(7, 1, &values), all_boards(3, 2, &values), vec![board("")]].concat();
    boards.into_iter().flat_map(|grid| {
        let upright = grid.turn_clockwise();
        let [up, right, down, left] = Direction::ALL;
        [(upright.clone(), up), (grid.clone(), right), (upright, down), (grid, left)]
    })
}

/// Makes a move on a walled grid, and on a plain one too if there is no wall.
macro_rules! assert_plays {
    ($grid:ident.$method:ident($direction:expr, $rule:expr), $expected:expr) => {{
        let (after, moves): (Grid, Vec<Move>) = $expected;
        let as_move = |slide: Slide, &tile: &char| (tile, slide.from, slide.to, slide.merged);
        let (mut with_walls, mut found) = (walled(&$grid), Vec::new());
        let changed =
            with_walls.$method($direction, $rule, |slide, tile| found.push(as_move(slide, tile)));
        let expected = (&walled(&after), &moves, !moves.is_empty());
        assert_eq!((&with_walls, &found, changed), expected, "{:?} {}", $grid, $direction);
        if !$grid.as_slice().contains(&WALL) {
            let (mut plain, mut found) = ($grid.clone(), Vec::new());
            plain.$method($direction, $rule, |slide, tile| found.push(as_move(slide, tile)));
            assert_eq!((plain, found), (after, moves));
        }
    }};
}

#[test]
fn merges_of_many_match_their_twin() {
    fn rule<const N: usize>(tiles: [&char; N]) -> Option<char> {
        merger(&tiles.map(|&tile| tile))
    }
    for (grid, direction) in small_boards() {
        assert_plays!(
            grid.merge_many_in_place(direction, rule::<2>),
            merge_slowly(&grid, direction, 2)
        );
        assert_plays!(
            grid.merge_many_in_place(direction, rule::<3>),
            merge_slowly(&grid, direction, 3)
        );
        assert_plays!(
            grid.merge_many_in_place(direction, rule::<4>),
            merge_slowly(&grid, direction, 4)
        );

        let (mut pairs, mut slides) = (walled(&grid), Vec::new());
        pairs.merge_many_in_place(direction, rule::<2>, |slide, _| slides.push(slide));
        assert_eq!((pairs, slides), walled(&grid).tilt_merging(direction, |a, b| rule([a, b])));
    }
}

#[test]
fn the_243_game() {
    let left = |row: [u32; 4]| {
        let mut grid = Grid::from_rows([row], 0).unwrap();
        let triple = |[a, b, c]: [&u32; 3]| (a == b && b == c).then(|| a + b + c);
        grid.merge_many_in_place(Direction::Left, triple, |_, _| {});
        grid.into_vec()
    };
    assert_eq!(left([3, 3, 3, 0]), [9, 0, 0, 0]);
    assert_eq!(left([3, 3, 9, 0]), [3, 3, 9, 0]);
    assert_eq!(left([9, 3, 3, 3]), [9, 9, 0, 0]);
}

#[test]
fn shifts_match_their_twin() {
    for (grid, direction) in small_boards() {
        let rule = |&ahead: &char, &behind: &char| merger(&[ahead, behind]);
        assert_plays!(grid.shift_in_place(direction, rule), shift_slowly(&grid, direction));
    }
}

#[test]
fn a_tile_slides_alone_as_it_would_among_walls() {
    let rule = |step: Step| match (step.to.0 * 3 + step.to.1) % 7 {
        0 => Way::Sink,
        1 => Way::Blocked,
        _ => Way::Open,
    };
    let mut random = rng();
    for _ in 0..100 {
        let grid = labelled(&mut random, (7, 6), 0.2, 0.1);
        for (start, direction) in
            model::positions(&grid).flat_map(|at| Direction::ALL.map(|way| (at, way)))
        {
            let (tile, mut expected, mut at, mut sank) = (grid[start], grid.clone(), start, false);
            while tile != '.' && tile != WALL && !sank {
                let to = model::ahead(at, direction);
                if grid.get(to) != Some(&'.') || (to.0 * 3 + to.1) % 7 == 1 {
                    break;
                }
                sank = (to.0 * 3 + to.1).is_multiple_of(7);
                (expected[at], expected[to], at) = ('.', if sank { '.' } else { tile }, to);
            }
            let mut found = walled(&grid);
            let slide = found.slide_in_place(start, direction, rule);
            let slide = slide.map(|slide| (slide.from, slide.to, slide.sank));
            assert_eq!(
                (found, slide),
                (walled(&expected), (at != start).then_some((start, at, sank)))
            );
        }
        assert_eq!(grid.clone().slide_in_place((6, 0), Direction::Up, rule), None);
    }
    let mut plain: Grid = "a  b".parse().unwrap();
    let slide = plain.slide_in_place((0, 3), Direction::Left, |_| Way::Open);
    assert_eq!((slide.map(|slide| slide.to), plain.to_string()), (Some((0, 1)), "ab  ".into()));
}

#[test]
fn successors_are_the_tilts_that_move() {
    for grid in all_boards(3, 2, &['.', 'a', 'b', WALL]) {
        let tilted = Direction::ALL.map(|direction| model::tilt(&grid, direction));
        let expected: Vec<_> = tilted.into_iter().filter(|after| *after != grid).collect();
        assert!(walled(&grid).successors().eq(expected.iter().map(walled)));
        assert!(grid.as_slice().contains(&WALL) || grid.successors().eq(expected));
    }
}

#[test]
fn a_refused_move_leaves_no_trace_in_the_next() {
    let grid = board("a../...");
    let play =
        |next: &mut Grid, direction| next.tilt_in_place(direction) && direction != Direction::Right;
    assert!(grid.successors_by(play).eq([board(".../a..")]));
}

#[test]
fn a_search_finds_routes_as_short_as_the_closed_form() {
    let start = board("ab./.c./d..");
    let mut lengths = HashSet::new();
    for tilts in ["", "R", "LDR", "URDLUR", "ULDRULDRU"] {
        let target = start.apply(&tilts.parse().unwrap());
        let boards = bfs(&start, Grid::successors, |grid| *grid == target).unwrap();
        assert_eq!(start.route_to(&target).unwrap().1, (boards.len() - 1).into());
        let among_no_walls =
            bfs(&walled(&start), WalledGrid::successors, |grid| *grid.as_grid() == target);
        assert_eq!(among_no_walls.unwrap().len(), boards.len());
        lengths.insert(boards.len());
    }
    assert!(lengths.len() >= 4);
}
