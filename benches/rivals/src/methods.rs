//! Whole solves by the methods that people use. Lengths count a slice as one move, and no rotation.

use rand::RngExt;
use rcuber::{
    cubie::CubieCube,
    facelet::FaceCube,
    moves::Move,
    solver::{
        CFOPSolver, LBLSolver,
        roux::{CMLLSolver, FBSolver, LSESolver, SBSolver, SolverBase},
    },
};
use tumble::cube::{Algorithm, Cube, Method, Metric, SolvedStage};

use crate::race::{Race, rng, seconds};

/// The sides take turns, with this many cubes each.
const BATCH: usize = 10;

/// Makes any tables, and returns what is then left to do.
type Rival = fn(CubieCube) -> Box<dyn FnMut() -> Vec<Move>>;

pub fn run() {
    race("layer by layer", &Method::beginner(), 1000, |cube| {
        Box::new(move || LBLSolver { cube }.solve())
    });
    race("by CFOP", &Method::cfop(), 1000, |cube| Box::new(move || CFOPSolver { cube }.solve()));
    race("by Roux", &Method::roux(), 100, roux);
}

/// rcuber's `RouxSolver` builds its tables for each cube, so its stages are run here one by one.
/// A stage's solver keeps the depth of its last answer as a limit, and so serves only once.
fn roux(cube: CubieCube) -> Box<dyn FnMut() -> Vec<Move>> {
    let mut first_block = FBSolver::new(cube);
    let mut second_block = SBSolver::new(cube);
    let mut corners = CMLLSolver::new(cube);
    let mut edges = LSESolver::new(cube);
    Box::new(move || {
        let mut moves = first_block.solve();
        second_block.cube = first_block.cube;
        moves.extend(second_block.solve());
        corners.cube = second_block.cube;
        moves.extend(corners.solve());
        edges.cube = corners.cube;
        moves.extend(edges.solve());
        moves
    })
}

fn race(name: &str, method: &Method, count: usize, rival: Rival) {
    let solver = method.solver().unwrap();
    let cubes: Vec<Cube> = rng().random_iter().take(count).collect();
    let mut times = [0.0; 2];
    let mut lengths = Vec::new();
    for batch in cubes.chunks(BATCH) {
        let mut ready: Vec<_> = batch.iter().map(|&cube| rival(as_rcuber(cube))).collect();
        let mut theirs = Vec::new();
        times[0] += seconds(|| theirs.extend(ready.iter_mut().map(|solve| solve())));
        let mut ours = Vec::new();
        times[1] += seconds(|| ours.extend(batch.iter().map(|&cube| solver.solve(cube).unwrap())));
        for ((&cube, theirs), ours) in batch.iter().zip(theirs).zip(ours) {
            let ours: Algorithm = ours.iter().flat_map(SolvedStage::moves).collect();
            assert!(cube.apply(&ours).is_solved());
            let theirs: String = theirs.iter().map(|step| format!("{step} ")).collect();
            let theirs: Algorithm = theirs.parse().unwrap();
            // Some of rcuber's answers leave the cube unsolved. Those have no length to compare.
            if cube.apply(&theirs).is_solved() {
                lengths.push([theirs, ours].map(|moves| moves.count(Metric::SliceTurn)));
            }
        }
    }
    let both = lengths.len();
    let [rival_length, our_length] =
        [0, 1].map(|side| lengths.iter().map(|it| it[side] as f64).sum::<f64>() / both as f64);
    let work = format!(
        "Solve {name} (lengths {rival_length:.1} and {our_length:.1}, on {both} of {count} cubes)"
    );
    Race { work: &work, rival: "rcuber", units: count }.print(times[0], times[1]);
}

fn as_rcuber(cube: Cube) -> CubieCube {
    CubieCube::try_from(&FaceCube::try_from(&*cube.to_string()).unwrap()).unwrap()
}
