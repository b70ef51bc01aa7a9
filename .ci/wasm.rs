//! What `.ci/targets` runs on WebAssembly, where the test harness and proptest do not build.

use std::ops::ControlFlow;

use tumble::{
    cube::{Algorithm, BuildError, Cube, Goal, HeldCube, Search, SearchOptions, Solver},
    die::{Die, Roll, Rolls},
    gravity::{Direction, Grid},
};

fn main() {
    long_runs_match_single_steps();
    searches_find_the_known_lengths();
    an_allowance_past_the_address_space_is_an_error();
}

fn after(text: &str) -> HeldCube {
    Cube::SOLVED.apply(&text.parse::<Algorithm>().unwrap())
}

/// Each is long enough for its vector kernel.
fn long_runs_match_single_steps() {
    assert_eq!(after(&"R U ".repeat(106)), after("R U"));

    let letters = "NWSSENE".repeat(1001);
    let singly = letters.chars().map(|letter| letter.to_string().parse::<Roll>().unwrap());
    let rolls: Rolls = letters.parse().unwrap();
    assert_eq!(Die::STANDARD.apply(&rolls), singly.fold(Die::STANDARD, |die, roll| die.roll(roll)));

    let [top, bottom, empty] = ["a b ", " c d", "    "].map(|cells| cells.repeat(20));
    let grid: Grid = format!("{top}\n{bottom}").parse().unwrap();
    assert_eq!(grid.tilt(Direction::Up).to_rows(), ["acbd".repeat(20), empty]);
    assert_eq!(grid.tilt(Direction::Left).to_rows()[0], format!("{:80}", "ab".repeat(20)));
}

fn searches_find_the_known_lengths() {
    let cube = after("L B D B U' L' F R2 F2 U' R' F' D' R2 B' R F2 R' F' U F2 U2 L2 F' R'");
    assert!(cube.apply(&Solver::new().solve(cube.at_home())).is_solved());

    let cross = Search::new(Goal::CROSS, SearchOptions::new()).unwrap();
    let all = cross.query(cube).all_shortest().unwrap();
    assert_eq!((all.len(), all[0].len()), (8, 6));
    assert!(all.iter().all(|solution| Goal::CROSS.is_met_by(cube.apply(solution).at_home())));

    let optimal = Search::new(Goal::SOLVED, SearchOptions::new()).unwrap();
    let cube = after("R U' R U R U R U' R' U' R2");
    let solution = optimal.query(cube).shortest().unwrap();
    assert!(solution.len() == 9 && cube.apply(&solution).is_solved());
}

fn an_allowance_past_the_address_space_is_an_error() {
    let options = SearchOptions::new().with_memory(usize::MAX);
    let built = Search::new_with_progress(Goal::SOLVED, options, |_| ControlFlow::Break(()));
    assert!(matches!(built, Err(BuildError::OutOfMemory { .. })));
}
