//! The shape of the interface: what must compile, sizes and auto traits.

use std::{
    error::Error,
    fmt::Debug,
    hash::Hash,
    panic::{RefUnwindSafe, UnwindSafe},
};

use tumble::{
    BigUint,
    gravity::{
        Board2048, Direction, Grid, GridError, Reader, Slide, Spin, Step, Successors, TiltPuzzle,
        Tilts, WalledGrid, Way,
    },
};

#[test]
fn the_main_calls_need_no_annotations() -> Result<(), Box<dyn Error>> {
    let grid: Grid = "ab c\n d e".parse()?;
    let _: Grid = grid.tilt(Direction::Left);
    let spin = Spin::clockwise(Direction::Up);
    let later: Grid = grid.spin(spin, 10);
    assert_eq!(grid.spin(spin, BigUint::from(10u8)), later);
    let count: Option<BigUint> = grid.steps_to(&later, spin);
    assert_eq!(count.map(|count| grid.spin(spin, &count)), Some(later));
    let walled: WalledGrid = grid.with_walls(|cell| *cell == '#');
    let last: WalledGrid = walled.tilt(Direction::Up).spin(spin, 4_000_000_000)?;
    assert_eq!(last.into_grid(), grid.spin(spin, 4_000_000_000));
    Ok(())
}

#[test]
fn sizes_and_traits() {
    fn value<T: Clone + Debug + Eq + Hash + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>() {}
    fn small_value<T: Copy>() {}
    fn error<T: Error + Copy + Eq + Send + Sync + 'static>() {}
    value::<(Grid, Grid<String>, WalledGrid, Direction, Spin, Tilts, Slide, Reader)>();
    value::<(Step, Way, Board2048, TiltPuzzle<char, 2>, TiltPuzzle<u8, 3>)>();
    small_value::<(Direction, Spin, Slide, Reader, Step<String>, Way, Board2048)>();
    error::<GridError>();
    fn owned<T: Clone + Debug + Send + Sync + 'static>() {}
    owned::<Successors<WalledGrid>>();

    assert_eq!(size_of::<Option<Direction>>(), 1);
    assert_eq!(size_of::<Option<Spin>>(), 2);
    assert_eq!(size_of::<Board2048>(), 16);
    assert_eq!(size_of::<Grid>(), 6 * size_of::<usize>());
}

#[test]
fn a_sequence_of_tilts_respects_walls() {
    let walled = "a #b\n c  ".parse::<Grid>().unwrap().with_walls(|&cell| cell == '#');
    assert_eq!(walled.apply(&"RDL".parse().unwrap()).to_string(), "  #b\nac  ");
}
