//! The two-phase solver, on each kind of cube. Every answer is checked before it is timed.

mod common;

use std::{
    ops::ControlFlow,
    sync::LazyLock,
    time::{Duration, Instant},
};

use common::{bench_each, random};
use divan::Bencher;
use tumble::{
    Budget,
    cube::{
        Algorithm, Cube, Goal, Metric, SearchOptions, SolveError, SolveOptions, Solver, Subgroup,
        Turn,
    },
};

static SOLVER: LazyLock<Solver> = LazyLock::new(Solver::new);

const CUBES: usize = 1000;

fn main() {
    divan::main();
}

fn bench_solve(bencher: Bencher, cubes: &[Cube], most_turns: usize) {
    for &cube in cubes {
        let solution = SOLVER.solve(cube);
        assert!(solution.len() <= most_turns && cube.apply(&solution).is_solved());
    }
    bench_each(bencher, cubes, |&cube| SOLVER.solve(cube));
}

fn random_members(goal: Goal) -> Vec<Cube> {
    let group = Subgroup::meeting(goal);
    let ranks = random::<u128, Vec<_>>(CUBES);
    ranks.iter().map(|rank| group.unrank(rank % group.count()).unwrap()).collect()
}

#[divan::bench(sample_count = 10)]
fn new() -> Solver {
    Solver::new()
}

#[divan::bench(sample_count = 5)]
fn random_cubes(bencher: Bencher) {
    bench_solve(bencher, &random::<Cube, Vec<_>>(CUBES), 21);
}

#[divan::bench(sample_count = 5, args = [8, 9])]
fn turns_away(bencher: Bencher, len: usize) {
    let turns = random::<u32, Vec<_>>(100 * CUBES).into_iter();
    let turns = turns.map(|bits| Turn::ALL[bits as usize % 18]).collect::<Algorithm>().simplify();
    let cube = |turns: &[_]| Cube::SOLVED.apply(&turns.iter().copied().collect()).at_home();
    bench_solve(
        bencher,
        &turns.as_slice().chunks(len).map(cube).take(CUBES).collect::<Vec<_>>(),
        len,
    );
}

#[divan::bench(sample_count = 5)]
fn second_phase_subgroup(bencher: Bencher) {
    bench_solve(bencher, &random_members(Goal::DOMINO), 21);
}

#[divan::bench(sample_count = 5)]
fn half_turn_subgroup(bencher: Bencher) {
    bench_solve(bencher, &random_members(Goal::HALF_TURNS), 21);
}

#[divan::bench(sample_count = 5)]
fn permuted_last_layers(bencher: Bencher) {
    bench_solve(bencher, &Subgroup::meeting(Goal::OLL).iter().collect::<Vec<_>>(), 21);
}

#[divan::bench]
fn t_permutation_refused_at_10(bencher: Bencher) {
    let turns = "R U R' U' R' F R2 U' R' U' R U R' F'".parse().unwrap();
    let cube = Cube::SOLVED.apply(&turns).at_home();
    let solve = || SOLVER.solve_with(cube, SolveOptions::new().with_max_turns(10));
    assert!(matches!(solve(), Err(SolveError::NoneThatShort { .. })));
    bencher.bench_local(solve);
}

/// The superflip, another symmetric cube, and the slowest that is known.
#[divan::bench(sample_count = 3, args = [
    "UBULURUFURURFRBRDRFUFLFRFDFDFDLDRDBDLULBLFLDLBUBRBLBDB",
    "UFURULUBULULBRFLDLBUBRFLBDBDBDRDLDFDRURFLBRDRFUFLBRFDF",
    "LFRRULLBRFDBBRFFUBUDURFLDUDLBRRDLLFRBDFFLBBUFUDULBRDUD",
])]
fn symmetric(bencher: Bencher, stickers: &str) {
    bench_solve(bencher, &[stickers.parse().unwrap()], 21);
}

#[divan::bench(sample_count = 1, sample_size = 1)]
fn whole_default_budget(bencher: Bencher) {
    let (solver, cube) = (&*SOLVER, random::<Cube, Vec<_>>(1)[0]);
    bencher.bench_local(|| {
        let found = solver.solve_bounded(cube, SolveOptions::new().with_shortening()).unwrap();
        assert!(cube.apply(&found.algorithm).is_solved() && !found.is_proved_shortest());
    });
}

fn solver_in(kibibytes: usize) -> Solver {
    Solver::with_options(SearchOptions::new().with_memory(kibibytes << 10)).unwrap()
}

const SIZES_IN_KIB: [usize; 5] = [512, 1 << 10, 4 << 10, 16 << 10, 128 << 10];

#[divan::bench(sample_count = 3, args = SIZES_IN_KIB)]
fn build(kibibytes: usize) -> Solver {
    solver_in(kibibytes)
}

/// The time is for all the cubes, and the rate is of cubes.
#[divan::bench(ignore, sample_count = 1, sample_size = 1, consts = [21, 20, 19], args = SIZES_IN_KIB)]
fn within<const TURNS: usize>(bencher: Bencher, kibibytes: usize) {
    let solver = solver_in(kibibytes);
    let cubes: Vec<Cube> = random::<Cube, _>(if TURNS < 20 { 100 } else { CUBES });
    let options = SolveOptions::new().with_max_turns(TURNS).with_budget(Budget::UNLIMITED);
    bencher.counter(cubes.len()).bench_local(|| {
        for &cube in &cubes {
            let solution = solver.solve_with(cube, options).unwrap();
            assert!(solution.len() <= TURNS && cube.apply(&solution).is_solved());
        }
    });
}

/// The time is that of building the tables. It also prints the mean time to a first answer, and the
/// mean length after 100 ms, for 200 cubes. That takes 20 s a rig.
#[divan::bench(ignore, sample_count = 1, sample_size = 1, consts = [512, 16384, 262144], args = [
    "HTM 6", "HTM 5", "QTM 6", "QTM 5", "ATM 6", "ATM 5", "AQTM 6", "AQTM 5",
])]
fn rig<const KIB: usize>(bencher: Bencher, rig: &str) {
    let (metric, faces) = rig.split_once(' ').unwrap();
    let metric: Metric = metric.parse().unwrap();
    let moves = if faces == "5" { "U R F D L" } else { "U R F D L B" }.parse().unwrap();
    let options = SearchOptions::new().with_moves(moves).with_metric(metric).with_memory(KIB << 10);
    bencher.bench_local(|| Solver::with_options(options).unwrap());

    let (solver, cubes) = (Solver::with_options(options).unwrap(), random::<Cube, Vec<_>>(200));
    let mut waited = Duration::ZERO;
    let mut lengths = 0;
    for &cube in &cubes {
        let start = Instant::now();
        let mut first = None;
        let answer = solver.solve_until(cube, SolveOptions::new(), |progress| {
            first = first.or(progress.answer.map(|_| start.elapsed()));
            let is_done = first.is_some() && start.elapsed().as_millis() >= 100;
            if is_done { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        let answer = answer.unwrap();
        assert!(cube.apply(&answer).is_solved());
        waited += first.unwrap();
        lengths += answer.count(metric);
    }
    let first = waited / cubes.len() as u32;
    let length = lengths as f64 / cubes.len() as f64;
    eprintln!("{rig} in {KIB} KiB: first answer in {first:.2?}, mean length {length:.2}");
}
