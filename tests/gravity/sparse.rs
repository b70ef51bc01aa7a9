//! Walled boards whose parts repeat at different rates.

use std::collections::HashMap;

use tumble::{
    BigUint, Budget,
    gravity::{Direction, Grid, Spin},
};

use crate::{
    common::{memory::scratch, rng},
    model::{WALL, labelled, map, positions, walled},
};

const SPIN: Spin = Spin::clockwise(Direction::Left);
const ROOM: usize = 20;

fn alike(grid: &Grid) -> Grid {
    map(grid, |cell| if cell.is_ascii() { cell } else { 'O' })
}

/// The rounds after which a spin repeats, once it does.
fn lap(grid: &Grid) -> usize {
    let (mut grid, mut seen) = (walled(grid), HashMap::new());
    loop {
        let done = seen.len();
        if let Some(first) = seen.insert(grid.clone(), done) {
            return done - first;
        }
        grid = grid.apply(&SPIN.directions().into_iter().collect());
    }
}

/// Small boards whose occupied cells repeat after 5, 7, 8 and 9 rounds: together, after 2,520.
fn rooms() -> [Grid; 4] {
    let mut random = rng();
    let mut rooms = (0..5000).map(|_| labelled(&mut random, (ROOM, ROOM), 0.35, 0.15));
    [5, 7, 8, 9].map(|rounds| rooms.find(|room| lap(&alike(room)) == rounds).unwrap())
}

/// The rooms side by side, with a wall after each.
fn house(rooms: &[Grid]) -> Grid {
    let mut house = Grid::new(rooms.len() * (ROOM + 1), ROOM, '.').unwrap();
    for (row, column) in positions(&house) {
        let cell = rooms[column / (ROOM + 1)].get((row, column % (ROOM + 1)));
        house[(row, column)] = *cell.unwrap_or(&WALL);
    }
    house
}

#[test]
fn rooms_need_not_wait_for_their_common_multiple() {
    let labelled = rooms();
    for rooms in [labelled.each_ref().map(alike), labelled] {
        let start = walled(&house(&rooms));
        let budget = Budget::steps(4000 * start.as_grid().as_slice().len() as u64);
        for count in ["77778", "1000001", "4000000000", "1000000000000000000000000000003"] {
            let count: BigUint = count.parse().unwrap();
            // Alone, a room repeats as a whole before any survey.
            let alone = |room| walled(room).spin(SPIN, &count).unwrap().into_grid();
            let expected = walled(&house(&rooms.each_ref().map(alone)));
            assert_eq!(start.spin_with_budget(SPIN, &count, budget), Ok(expected));
        }
    }
}

/// A tile that cannot move is a group of its own, which makes this the worst case.
#[test]
fn groups_need_at_most_32_bytes_a_cell() {
    let mut rooms = rooms().to_vec();
    rooms.resize(100, labelled(&mut rng(), (ROOM, ROOM), 1.0, 0.0));
    let start = walled(&house(&rooms));
    let cells = start.as_grid().as_slice().len();
    let budget = Budget::steps(4000 * cells as u64);
    let bytes = scratch(|| start.spin_with_budget(SPIN, u64::MAX, budget).unwrap());
    assert!(bytes <= 32 * cells, "{bytes} for {cells}");
}

#[test]
fn open_boards_spin_like_single_tilts_past_the_first_surveys() {
    let mut random = rng();
    for (spin, tiles) in Spin::ALL.into_iter().zip([0.02, 0.05, 0.1, 0.25].into_iter().cycle()) {
        let start = labelled(&mut random, (90, 70), tiles, 0.17);
        let mut expected = walled(&start);
        for (count, direction) in (0..=2400).zip(spin.directions().into_iter().cycle()) {
            if [1279, 1280, 1281, 1303, 2398].contains(&count) {
                // The cells times the count are always enough.
                let budget = Budget::steps(count * 90 * 70);
                let spun = |grid| walled(grid).spin_with_budget(spin, count, budget).unwrap();
                assert!(spun(&start) == expected, "{spin} {count}");
                assert!(spun(&alike(&start)) == walled(&alike(expected.as_grid())));
            }
            expected.tilt_in_place(direction);
        }
    }
}

#[test]
fn a_billion_rounds_of_a_sparse_board_need_few_tilts() {
    let labelled = labelled(&mut rng(), (300, 300), 0.02 / 0.83, 0.17);
    for grid in [alike(&labelled), labelled].map(|grid| walled(&grid)) {
        let budget = Budget::steps(10_000 * 300 * 300);
        let spun = |count: u64| grid.spin_with_budget(SPIN, count, budget).unwrap();
        assert!(spun(4_000_000_000).spin(SPIN, 41).unwrap() == spun(4_000_000_041));
    }
}
