//! How much memory the calls need, counted by the allocator.

use tumble::{
    Budget,
    gravity::{Direction, Grid, Reader, Spin},
};

use crate::{
    common::{
        memory::{peak, scratch},
        rng,
    },
    model::{labelled, map, walled},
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
fn running_out_of_budget_takes_no_more_memory_for_a_larger_one() {
    let grid = walled(&labelled(&mut rng(), (256, 256), 0.4, 0.17));
    let [short, long] = [500, 2000].map(|tilts| {
        scratch(|| {
            grid.spin_with_budget(SPIN, u64::MAX, Budget::steps(tilts * 256 * 256)).unwrap_err()
        })
    });
    assert_eq!(short, long);
}

#[test]
fn a_refused_size_is_never_allocated() {
    let text = "a".repeat(8193);
    assert!(peak(|| Reader::new().with_square().read(&text).unwrap_err()) < 1000);
    assert_eq!(peak(|| Grid::new(8193, 8192, 0u8).unwrap_err()), 0);
}

#[test]
fn a_game_sized_grid_tilts_in_place_without_allocating() {
    let mut grid = labelled(&mut rng(), (15, 15), 0.5, 0.1);
    let mut walled = walled(&grid);
    for direction in Direction::ALL {
        assert_eq!(
            peak(|| assert!(grid.tilt_in_place(direction) & walled.tilt_in_place(direction))),
            0
        );
    }
}
