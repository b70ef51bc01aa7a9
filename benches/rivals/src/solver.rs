//! Solving. Each cube is solved by both sides in turn, from its sticker string to text.

use rand::RngExt;
use tumble::{
    Budget,
    cube::{Algorithm, Cube, SearchOptions, SolveOptions, Solver},
};

use crate::race::{Race, percentile, rng, seconds};

const CUBES: usize = 1000;
const RIVAL: &str = "min2phase `solve`";

/// Symmetric cubes are the slow ones for both sides.
const SYMMETRIC: [(&str, &str); 2] = [
    ("Solve the superflip", "UBULURUFURURFRBRDRFUFLFRFDFDFDLDRDBDLULBLFLDLBUBRBLBDB"),
    ("Solve another symmetric cube", "UFURULUBULULBRFLDLBUBRFLBDBDBDRDLDFDRURFLBRDRFUFLBRFDF"),
];

/// What the command allows for a lone cube.
const LONE_MEMORY: usize = 704 << 10;

pub fn run() {
    let cubes: Vec<Cube> = rng().random_iter().take(CUBES).collect();
    let rival_start = seconds(|| min2phase::solve(&Cube::SOLVED.to_string(), 21));
    let mut solver = None;
    let our_start = seconds(|| solver = Some(Solver::new()));
    let solver = solver.unwrap();
    race_cold_starts(rival_start, &cubes[..100]);
    race("", &solver, &cubes, 21);
    race("", &solver, &cubes, 20);
    race(" in 4 MiB", &solver_in(4 << 20), &cubes, 21);
    for (work, stickers) in SYMMETRIC {
        let (cube, stickers): (Cube, String) = (stickers.parse().unwrap(), stickers.into());
        let (mut theirs, mut ours) = (String::new(), Algorithm::default());
        let rival_time = seconds(|| theirs = min2phase::solve(&stickers, 21));
        let our_time = seconds(|| ours = solver.solve(cube));
        assert!(
            [theirs.parse().unwrap(), ours].iter().all(|answer| cube.apply(answer).is_solved())
        );
        Race { work, rival: RIVAL, units: 1 }.print(rival_time, our_time);
    }
    Race { work: "Solver start-up", rival: "min2phase", units: 1 }.print(rival_start, our_start);
}

fn solver_in(bytes: usize) -> Solver {
    Solver::with_options(SearchOptions::new().with_memory(bytes)).unwrap()
}

/// The rival can start only once in a process, so that time is added to each of its solves.
fn race_cold_starts(rival_start: f64, cubes: &[Cube]) {
    let mut rival_time = 0.0;
    let mut our_time = 0.0;
    for &cube in cubes {
        let text = cube.to_string();
        let mut ours = Algorithm::default();
        rival_time += rival_start + seconds(|| min2phase::solve(&text, 21));
        our_time += seconds(|| ours = solver_in(LONE_MEMORY).solve(text.parse().unwrap()));
        assert!(cube.apply(&ours).is_solved() && ours.len() <= 21);
    }
    Race { work: "One cube from a cold start, in 704 KiB", rival: RIVAL, units: cubes.len() }
        .print(rival_time, our_time);
}

fn race(size: &str, solver: &Solver, cubes: &[Cube], max_turns: u8) {
    let options =
        SolveOptions::new().with_max_turns(max_turns.into()).with_budget(Budget::UNLIMITED);
    let sides: [&dyn Fn(&String) -> String; 2] =
        [&|text| min2phase::solve(text, max_turns), &|text| {
            solver.solve_with(text.parse().unwrap(), options).unwrap().to_string()
        }];
    let (mut times, mut turns) = ([vec![], vec![]], [0, 0]);
    for cube in cubes {
        let text = cube.to_string();
        for (side, solve) in sides.iter().enumerate() {
            let mut answer = String::new();
            times[side].push(seconds(|| answer = solve(&text)));
            let answer: Algorithm = answer.parse().unwrap();
            assert!(cube.apply(&answer).is_solved() && answer.len() <= max_turns.into());
            turns[side] += answer.len();
        }
    }
    let [rival_length, our_length] = turns.map(|turns| turns as f64 / CUBES as f64);
    let work = format!(
        "Solve in ≤ {max_turns} turns{size}, mean (lengths {rival_length:.2} and {our_length:.2})"
    );
    Race { work: &work, rival: RIVAL, units: CUBES }
        .print(times[0].iter().sum(), times[1].iter().sum());
    let [rival_tail, our_tail] = times.map(|mut times| percentile(&mut times, 99));
    let work = format!("Solve in ≤ {max_turns} turns{size}, 99th percentile");
    Race { work: &work, rival: RIVAL, units: 1 }.print(rival_tail, our_tail);
}
