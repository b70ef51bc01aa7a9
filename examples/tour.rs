//! The crate's three jobs in a page.
//!
//! ```text
//! cargo run --release --example tour
//! ```

use tumble::cube::{Cube, Goal, Search, SearchOptions, Solver};
use tumble::die::{Die, Rolls, Side};
use tumble::gravity::{Direction, Reader, Spin};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let die: Die = "1S 2B 3E 4W 5T 6N".parse()?;
    let rolls: Rolls = "NWSS".parse()?;
    let rolled = die.apply(&rolls);
    println!("The die {die}, rolled {rolls}, lies as {rolled}.");
    println!("Its bottom is {}.\n", rolled[Side::Bottom]);

    let cube = Cube::from_number(27_946_105_037_114_827_095)?;
    let solution = Solver::new().solve(cube);
    println!("Cube number {} of {}:\n{}", cube.number(), Cube::COUNT, cube.net());
    println!("It is solved by {solution}.\n");

    let cross = Search::new(Goal::CROSS, SearchOptions::new())?.query(cube).shortest()?;
    let picture = cube.apply(&cross).net().with_mask(Goal::CROSS);
    println!("Its shortest cross is {cross}, which leaves:\n{picture}\n");

    let scramble = "R U R' U' R' F R2 U' R' U' R U R' F'".parse()?;
    let optimal = Search::new(Goal::SOLVED, SearchOptions::new())?;
    let shortest = optimal.query(Cube::SOLVED.apply(&scramble)).shortest()?;
    println!("No fewer turns undo {scramble} than {shortest}.\n");

    let grid = Reader::new().with_empty('.').read("ab.cd\n.e..f\ng.h..\n..i.j")?;
    let spin = Spin::clockwise(Direction::Up);
    let later = grid.spin(spin, 10u64.pow(18));
    println!("A grid, tilted up, right, down and left, 10^18 times in all:");
    for (before, after) in grid.to_rows().iter().zip(later.to_rows()) {
        println!("{before}  →  {after}");
    }
    println!("It repeats every {} tilts.", grid.period(spin));
    Ok(())
}
