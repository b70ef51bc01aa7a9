//! How much memory the calls need, counted by the allocator.

use pathfinding::prelude::bfs;
use tumble::{
    Budget,
    gravity::{Board2048, Direction, Grid, Reader, Spin, TiltPuzzle, Way},
};

use crate::{
    common::{
        memory::{peak, scratch},
        rng,
    },
    model::{board, labelled, map, positions, walled},
};

const SPIN: Spin = Spin::clockwise(Direction::Up);

#[test]
fn a_spin_needs_at_most_16_bytes_a_cell() {
    for size in [(130, 130), (16_900, 1), (1, 16_900), (2, 8450), (4225, 4)] {
        for density in [0.5, 0.99] {
            let grid = labelled(&mut rng(), size, density, 0.0);
            let (numbers, large) = (map(&grid, u64::from), map(&grid, |cell| [cell; 16]));
            for bytes in [
                scratch(|| grid.spin(SPIN, u64::MAX)),
                scratch(|| numbers.spin(SPIN, u64::MAX)),
                scratch(|| large.spin(SPIN, u64::MAX)),
            ] {
                assert!((1..=16 * 16_900).contains(&bytes), "{bytes} for {size:?}");
            }
        }
    }
}

#[test]
fn a_walled_spin_needs_at_most_16_bytes_a_cell_or_24_on_a_narrow_grid() {
    for size in [(130, 130), (16_900, 1), (1, 16_900), (2, 8450), (8450, 2), (3, 5633), (4225, 4)] {
        for (tiles, walls) in [(0.3, 0.1), (0.99, 0.0), (0.99, 0.01)] {
            let grid = walled(&labelled(&mut rng(), size, tiles, walls));
            let bytes = scratch(|| grid.spin(SPIN, u64::MAX).unwrap());
            let most = if matches!(size.0.min(size.1), 2 | 3) { 24 } else { 16 };
            assert!(bytes <= most * 16_900, "{bytes} for {size:?}");
        }
    }
}

#[test]
fn running_out_of_budget_keeps_no_history() {
    let grid = walled(&labelled(&mut rng(), (256, 256), 0.4, 0.17));
    // One bit a cell for each round would be over 90 bytes.
    let budget = Budget::steps(3000 * 256 * 256);
    let bytes = scratch(|| grid.spin_with_budget(SPIN, u64::MAX, budget).unwrap_err());
    assert!(bytes <= 16 * 256 * 256, "{bytes}");
}

#[test]
fn a_refused_size_is_never_allocated() {
    let text = "a".repeat(8193);
    assert!(peak(|| Reader::new().with_square().read(&text).unwrap_err()) < 1000);
    assert_eq!(peak(|| Grid::new(8193, 8192, 0u8).unwrap_err()), 0);
}

#[test]
fn a_game_sized_grid_is_copied_tilted_and_merged_without_allocating() {
    for size in [(4, 4), (5, 5), (16, 16), (256, 1), (1, 256)] {
        let start = labelled(&mut rng(), size, 0.5, 0.1);
        let (mut grid, walled_start) = (start.clone(), walled(&start));
        let (mut walled, mut moves) = (walled_start.clone(), 0);
        for direction in Direction::ALL {
            let play = || {
                grid.clone_from(&start);
                walled.clone_from(&walled_start);
                let moved = grid.tilt_in_place(direction) & walled.tilt_in_place(direction);
                let merged = grid.merge_in_place(direction, |a, _| Some(*a))
                    & walled.merge_in_place(direction, |a, _| Some(*a));
                moves += usize::from(moved & merged);
            };
            assert_eq!(peak(play), 0, "{size:?} {direction}");
        }
        assert!(moves >= 2, "{size:?}");
    }
}

#[test]
fn moves_under_a_rule_allocate_nothing() {
    for size in [(4, 4), (10, 10), (40, 40)] {
        let start = walled(&labelled(&mut rng(), size, 0.5, 0.1));
        let (mut grid, mut moves) = (start.clone(), [0; 4]);
        let play = || {
            for direction in Direction::ALL {
                grid.clone_from(&start);
                for position in positions(start.as_grid()) {
                    moves[0] += grid
                        .slide_in_place(position, direction.opposite(), |_| Way::Open)
                        .iter()
                        .len();
                }
                grid.shift_in_place(direction, |a, _| Some(*a), |_, _| moves[1] += 1);
                grid.merge_many_in_place(
                    direction,
                    |[a, _]: [&char; 2]| Some(*a),
                    |_, _| moves[2] += 1,
                );
                grid.tilt_with_in_place(direction.opposite(), |_| Way::Sink, |_, _| moves[3] += 1);
            }
        };
        assert_eq!(peak(play), 0, "{size:?}");
        assert!(!moves.contains(&0), "{moves:?}");
    }
}

#[test]
fn compact_boards_move_without_allocating() {
    let game = Board2048::new([[2, 2, 0, 4], [0; 4], [0; 4], [0; 4]]).unwrap();
    assert_eq!(peak(|| game.merge(Direction::Left).0.empty_cells().count()), 0);
    let puzzle = TiltPuzzle::new(&walled(&board("a.#/..b")), ['a', 'b'], |_, _| false).unwrap();
    assert_eq!(peak(|| puzzle.successors(puzzle.start()).count()), 0);
}

#[test]
fn a_search_of_a_puzzle_takes_half_the_memory_of_one_on_arrays() {
    let level = board("#......./a.b##.../.#....../...ba.../......##/.....#../.....#../.#.....#");
    let puzzle = TiltPuzzle::new(&walled(&level), ['a', 'b'], |_, _| false).unwrap();
    let on_masks = peak(|| bfs(&puzzle.start(), |&board| puzzle.successors(board), |_| false));

    let start: [u8; 64] = std::array::from_fn(|offset| level.as_slice()[offset] as u8);
    let successors = |cells: &[u8; 64]| {
        let grid = Grid::from_vec(8, cells.to_vec(), b'.').unwrap();
        let grids = grid.with_walls(|&cell| cell == b'#').successors();
        grids.map(|grid| <[u8; 64]>::try_from(grid.as_grid().as_slice()).unwrap())
    };
    let on_arrays = peak(|| bfs(&start, successors, |_| false));
    assert!(on_masks > 10_000 && 2 * on_masks <= on_arrays, "{on_masks} and {on_arrays}");
}

#[test]
fn rows_are_refused_before_they_are_copied() {
    let (reader, long) = (Reader::new().with_size(3, 3), "a".repeat(1 << 20));
    assert!(peak(|| reader.read_rows([&long]).unwrap_err()) < 1000);
    assert!(peak(|| reader.read_rows(["abc", &long]).unwrap_err()) < 1000);
    assert!(peak(|| reader.read_rows(std::iter::repeat("abc")).unwrap_err()) < 1000);
}
