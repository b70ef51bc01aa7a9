//! Solvers for a rig, forbidden ends, deadlines and saved solvers.

use std::{
    collections::{HashMap, HashSet},
    ops::ControlFlow::{Break, Continue},
    sync::LazyLock,
};

use rand::seq::IndexedRandom;
use tumble::{
    Budget,
    cube::{
        Algorithm, BuildError, Cube, Face, Goal, Metric, Move, MoveSet, RigError, Search,
        SearchOptions, SolveError, SolveOptions, Solver, Turn,
    },
};

use crate::{after, common::rng, model, random_cubes, solver::SOLVER};

const METRICS: [Metric; 4] =
    [Metric::HalfTurn, Metric::QuarterTurn, Metric::Axial, Metric::AxialQuarterTurn];

pub(crate) struct Rig {
    pub(crate) moves: MoveSet,
    pub(crate) metric: Metric,
    limit: usize,
    /// The documented distance within which every answer is a shortest.
    pub(crate) near: usize,
    pub(crate) solver: Solver,
    /// In the least memory.
    pub(crate) least: Solver,
}

/// Each metric on six faces and on five, with a different face missing each time.
pub(crate) static RIGS: LazyLock<Vec<Rig>> = LazyLock::new(|| {
    let five = ["D R F L B", "U R F D L", "U F D L B", "U R D L B"];
    let limits = [21, 25, 30, 34, 18, 21, 25, 29];
    let nears = [9, 9, 10, 11, 6, 7, 8, 9];
    let rig = |at: usize| {
        let metric = METRICS[at / 2];
        let moves = [MoveSet::FACE_TURNS, set(five[at / 2])][at % 2];
        let options = SearchOptions::new().with_moves(moves).with_metric(metric);
        let [solver, least] = [8 << 20, 512 << 10]
            .map(|bytes| Solver::with_options(options.with_memory(bytes)).unwrap());
        Rig { moves, metric, limit: limits[at], near: nears[at], solver, least }
    };
    (0..8).map(rig).collect()
});

fn set(text: &str) -> MoveSet {
    text.parse().unwrap()
}

pub(crate) fn axis(step: &Move) -> usize {
    step.as_turn().unwrap().face().index() % 3
}

fn runs(answer: &Algorithm) -> Vec<&[Move]> {
    answer.as_slice().chunk_by(|one, next| axis(one) == axis(next)).collect()
}

/// With several threads, which answers come and when is up to the scheduler.
fn on_one_thread<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    #[cfg(feature = "rayon")]
    return rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap().install(work);
    #[cfg(not(feature = "rayon"))]
    work()
}

fn assert_solves(cube: Cube, answer: &Algorithm) {
    assert_eq!(model::apply(&cube.to_string(), &answer.to_string()), model::SOLVED);
    assert_eq!(answer.simplify().len(), answer.len(), "{answer}");
}

impl Rig {
    pub(crate) fn options(&self) -> SearchOptions {
        SearchOptions::new().with_moves(self.moves).with_metric(self.metric)
    }

    pub(crate) fn solvers(&self) -> [&Solver; 2] {
        [&self.least, &self.solver]
    }

    pub(crate) fn length(&self, cube: Cube, answer: &Algorithm) -> usize {
        assert_solves(cube, answer);
        assert!(answer.iter().all(|step| self.moves.contains(step)), "{answer}");
        answer.count(self.metric)
    }

    /// Every run of the rig, as a cube with its cost.
    fn runs(&self) -> Vec<(Cube, usize)> {
        let pairs =
            self.moves.iter().flat_map(|one| self.moves.iter().map(move |next| [one, next]));
        let pairs =
            pairs.filter(|[one, next]| axis(one) == axis(next) && one.layer() < next.layer());
        let runs = pairs
            .map(Algorithm::from_iter)
            .chain(self.moves.iter().map(|it| [it].into_iter().collect()));
        runs.map(|run| (Cube::SOLVED.apply(&run).at_home(), run.count(self.metric))).collect()
    }

    /// The cubes within this cost, with their distances, by Dijkstra's method.
    fn ball(&self, radius: usize) -> HashMap<Cube, usize> {
        let (runs, mut distances) = (self.runs(), HashMap::new());
        let mut queues = vec![Vec::new(); radius + 1];
        queues[0].push(Cube::SOLVED);
        for distance in 0..=radius {
            for cube in std::mem::take(&mut queues[distance]) {
                if *distances.entry(cube).or_insert(distance) == distance {
                    for &(run, cost) in runs.iter().filter(|run| distance + run.1 <= radius) {
                        queues[distance + cost].push(cube.then(run));
                    }
                }
            }
        }
        distances
    }
}

#[test]
fn every_rig_solves_in_its_own_moves_within_its_limit() {
    let superflip = Cube::from_number(2048).unwrap();
    let hard =
        [superflip, after("R U R' U' R' F R2 U' R' U' R U R' F'"), after("U2 D2 R2 L2 F2 B2")];
    let one_turn = Face::ALL.map(|face| after(&face.to_string()));
    for rig in &*RIGS {
        for cube in random_cubes(3).into_iter().chain(hard).chain(one_turn) {
            let found = rig.solver.solve_bounded(cube, SolveOptions::new());
            let found = found.unwrap_or_else(|error| panic!("{} {cube}: {error}", rig.metric));
            assert_eq!(rig.length(cube, &found.algorithm), found.length);
            assert!(found.lower_bound <= found.length && found.length <= rig.limit);
        }
    }
}

#[test]
fn proved_lengths_agree_with_meeting_in_the_middle() {
    let mut random = rng();
    for rig in &*RIGS {
        let radius = if rig.metric == Metric::Axial { 3 } else { 4 };
        let ball = rig.ball(radius);
        let mut cubes: Vec<Cube> = ball.keys().copied().collect();
        cubes.sort_unstable();
        // Symmetric cubes are searched in their own way.
        let symmetric =
            ["U2 D2 R2 L2", "U2 D2 F2 B2 R2 L2", "R L U2 D2 R' L'", "U D'", "F B' U2 D2"]
                .map(after);
        let is_in_reach =
            |cube: &Cube| cubes.iter().any(|&half| ball.contains_key(&cube.then(half)));
        let mut product =
            || cubes.choose(&mut random).unwrap().then(*cubes.choose(&mut random).unwrap());
        for cube in [(); 8].map(|()| product()).into_iter().chain(symmetric).filter(is_in_reach) {
            let through = |(&half, cost): (&Cube, &usize)| Some(ball.get(&cube.then(half))? + cost);
            let expected = ball.iter().filter_map(through).min().unwrap();
            for solver in rig.solvers() {
                let found =
                    solver.solve_bounded(cube, SolveOptions::new().with_shortening()).unwrap();
                let length = rig.length(cube, &found.algorithm);
                assert!(found.is_proved_shortest() && length == expected, "{}", found.algorithm);
                if let Some(less) = length.checked_sub(1) {
                    let refused = solver.solve_with(cube, SolveOptions::new().with_max_turns(less));
                    assert!(matches!(refused, Err(SolveError::NoneThatShort { .. })));
                }
            }
        }
    }
}

/// 1.2.0 ran out of its default budget on this cube, in quarter turns.
#[test]
fn the_least_memory_answers_within_the_default_budget() {
    let cube = Cube::from_number(42_673_461_829_991_256_955).unwrap();
    for rig in &*RIGS {
        let answer = rig.least.solve_with(cube, SolveOptions::new()).unwrap();
        assert!(rig.length(cube, &answer) <= rig.limit);
    }
}

/// 1.2.0 took thirty times as long over this cube when it was given a callback.
#[test]
fn a_callback_does_not_change_the_first_answer() {
    let slow = Cube::from_number(15_535_172_485_101_623_296).unwrap();
    for cube in random_cubes(5).into_iter().chain([slow]) {
        let first = on_one_thread(|| {
            SOLVER.solve_until(cube, SolveOptions::new(), |it| {
                it.answer.map_or(Continue(()), |_| Break(()))
            })
        });
        assert_eq!(first, Ok(SOLVER.solve(cube)));
    }
}

#[test]
fn the_first_answer_for_a_near_cube_is_a_shortest() {
    let rigs = RIGS.iter().map(|rig| (&rig.solver, rig.moves));
    for (solver, moves) in rigs.chain([(&*SOLVER, MoveSet::FACE_TURNS)]) {
        for scramble in ["R", "R F", "D R' F", "L D R' F", "L' F D R' F"].map(crate::algorithm) {
            if scramble.iter().all(|step| moves.contains(step)) {
                let (cube, options) =
                    (Cube::SOLVED.apply(&scramble).at_home(), SolveOptions::new());
                let first = solver.solve_until(cube, options, |progress| {
                    assert_eq!(progress.length.is_some(), progress.answer.is_some());
                    progress.answer.map_or(Continue(()), |_| Break(()))
                });
                assert_eq!(first, Ok(scramble.inverse()));
                let starved = solver.solve_with(cube, options.with_budget(Budget::steps(100)));
                assert_eq!(starved, first);
            }
        }
    }
}

#[test]
fn a_cube_of_the_subgroup_does_not_hold_up_the_other_views() {
    let cube = after("R U R' U' R' F R2 U' R' U' R U R' F'");
    for rig in &*RIGS {
        let answer =
            rig.solver.solve_with(cube, SolveOptions::new().with_budget(Budget::steps(100_000)));
        assert!(rig.length(cube, &answer.unwrap()) <= rig.limit);
    }
}

/// Each budget is several times what the usual cube takes, so only lost pruning fails this.
#[test]
fn most_random_cubes_take_few_steps() {
    let usual = SolveOptions::new();
    for (solver, options, steps, least) in [
        (&*SOLVER, usual, 1200, 16),
        (&*SOLVER, usual.with_max_turns(20), 4000, 15),
        (&*SOLVER, usual.without_last([Move::ALL[0]]), 1200, 16),
        (&RIGS[0].least, usual, 30_000, 16),
        (&RIGS[3].solver, usual, 10_000, 16),
        (&RIGS[4].solver, usual, 30_000, 16),
    ] {
        let options = options.with_budget(Budget::steps(steps));
        let is_solved = |&cube: &Cube| solver.solve_with(cube, options).is_ok();
        let solved = random_cubes(20).into_iter().filter(is_solved).count();
        assert!(solved >= least, "{solved} of 20 with {options:?}");
    }
}

#[test]
fn other_rigs_are_refused_by_name() {
    let message = |options| Solver::with_options(options).unwrap_err().to_string();
    for moves in ["U R F D", "U2 R F D L B", "U R F D L B M", "U R F D Lw"].map(set) {
        assert_eq!(
            message(SearchOptions::new().with_moves(moves)),
            format!(
                "found the moves `{moves}`, expected every turn of five or six faces and no other move"
            )
        );
    }
    assert_eq!(
        message(SearchOptions::new().with_metric(Metric::SliceTurn)),
        "found the metric STM, expected HTM, QTM, ATM or AQTM"
    );
    assert!(matches!(
        Solver::with_options(SearchOptions::new().with_memory(1000)),
        Err(RigError::Build(BuildError::TooLittleMemory { least: 524_288, .. }))
    ));
}

fn assert_avoids(answer: &Algorithm, first: &[Move], last: &[Move]) {
    let runs = runs(answer);
    for (run, forbidden) in [(runs.first(), first), (runs.last(), last)] {
        assert!(run.is_none_or(|run| run.iter().all(|step| !forbidden.contains(step))), "{answer}");
    }
}

#[test]
fn forbidden_ends_are_avoided_on_every_kind_of_cube() {
    let mut random = rng();
    let neighbours = Turn::ALL.map(|turn| Cube::SOLVED.turn(turn));
    let cubes = [&neighbours[..], &random_cubes(6), &[after("R L"), after("U R2 D")]].concat();
    for solver in [&*SOLVER, &RIGS[1].solver, &RIGS[2].solver, &RIGS[7].solver] {
        for &cube in &cubes {
            // What the solver would do unasked is forbidden, and some other moves are too.
            let free = solver.solve(cube);
            let [first, last] = [free.as_slice()[0], free.as_slice()[free.len() - 1]].map(|step| {
                Move::ALL[..18].sample(&mut random, 5).copied().chain([step]).collect::<Vec<_>>()
            });
            let options =
                SolveOptions::new().without_first(first.clone()).without_last(last.clone());
            let answer = solver.solve_with(cube, options).unwrap();
            assert_solves(cube, &answer);
            assert_avoids(&answer, &first, &last);
        }
        for nothing in [SolveOptions::without_first, SolveOptions::without_last] {
            let options = nothing(SolveOptions::new(), MoveSet::FACE_TURNS);
            assert!(solver.solve_with(Cube::SOLVED, options).unwrap().is_empty());
            let refused = solver.solve_with(cubes[0], options);
            assert!(matches!(refused, Err(SolveError::NoneThatShort { .. })));
        }
    }
}

#[test]
fn a_refusal_names_its_cause() {
    // This rig does not turn U.
    let solver = &RIGS[1].solver;
    let refusal = |options| solver.solve_with(after("R F"), options).unwrap_err().to_string();
    let short = SolveOptions::new().with_max_turns(1);
    let none = "the cube has no solution";
    assert_eq!(refusal(short), format!("{none} of 1 turns or fewer"));
    assert_eq!(refusal(short.without_first(set("U"))), refusal(short));
    assert_eq!(
        refusal(short.with_max_turns(2).without_last(set("R"))),
        format!("{none} of 2 turns or fewer without a forbidden move")
    );
    assert_eq!(
        refusal(short.without_first(set("R")).without_last(set("R"))),
        format!("{none} of 1 turns or fewer without a forbidden move")
    );
    assert_eq!(
        refusal(SolveOptions::new().without_first(set("D R F L B"))),
        format!("{none}, since every first move is forbidden")
    );
    assert_eq!(
        refusal(SolveOptions::new().without_last(MoveSet::FACE_TURNS)),
        format!("{none}, since every last move is forbidden")
    );
}

#[test]
fn the_limit_is_as_documented_and_one_more_for_each_restricted_end() {
    let rigs = RIGS.iter().map(|rig| (&rig.solver, rig.limit));
    for (solver, limit) in rigs.chain([(&*SOLVER, 21)]) {
        // With no first move allowed, the refusal names the limit at once.
        let one_end = SolveOptions::new().without_first(MoveSet::FACE_TURNS);
        for (options, ends) in [(one_end, 1), (one_end.without_last(set("R")), 2)] {
            let refused = solver.solve_with(after("R"), options.with_budget(Budget::steps(0)));
            let Err(SolveError::NoneThatShort { max_turns, .. }) = refused else {
                panic!("{refused:?}")
            };
            assert_eq!(max_turns, limit + ends);
        }
    }
}

#[test]
fn a_move_that_is_forbidden_twice_stays_forbidden() {
    for without in [SolveOptions::without_first, SolveOptions::without_last] {
        let twice = without(without(SolveOptions::new(), set("R U")), set("R F"));
        assert_eq!(twice, without(SolveOptions::default(), set("R U F")));
    }
}

#[test]
fn one_allowed_turn_at_each_end_is_enough() {
    let all_but = |kept: &str| {
        MoveSet::FACE_TURNS.iter().filter(|step| step.to_string() != kept).collect::<Vec<_>>()
    };
    let (first, last) = (all_but("F2"), all_but("R'"));
    let options = SolveOptions::new().without_first(first.clone()).without_last(last.clone());
    for cube in random_cubes(3).into_iter().chain([after("U")]) {
        let answer = SOLVER.solve_with(cube, options).unwrap();
        assert_solves(cube, &answer);
        assert_avoids(&answer, &first, &last);
    }
}

#[test]
fn the_shortest_with_forbidden_ends_is_as_long_as_a_querys() {
    let search = Search::new(Goal::SOLVED, SearchOptions::new().with_memory(1 << 20)).unwrap();
    for (scramble, first, last) in
        [("R", "R", ""), ("U2", "", "U"), ("R2 U2 R2 U2 R2 U2", "R", "F"), ("F R U", "U", "F")]
    {
        let moves =
            |text: &str| if text.is_empty() { Vec::new() } else { set(text).iter().collect() };
        let cube = after(scramble);
        let query = search.query(cube).without_first(moves(first)).without_last(moves(last));
        let expected = query.shortest().unwrap().len();
        let options = SolveOptions::new().without_first(moves(first)).without_last(moves(last));
        for solver in [&*SOLVER, &RIGS[0].solver] {
            let found = solver.solve_bounded(cube, options.with_shortening()).unwrap();
            assert_eq!((found.length, found.is_proved_shortest()), (expected, true), "{scramble}");
        }
    }
}

/// What one `solve_until` showed its callback. It checks all that holds on any number of threads.
struct Shown {
    ties: usize,
    steps: u64,
    most_steps_between_calls: u64,
}

fn watch(solver: &Solver, metric: Metric, cube: Cube) -> Shown {
    let mut answers = Vec::new();
    let mut shown = Shown { ties: 0, steps: 0, most_steps_between_calls: 0 };
    let options = SolveOptions::new().with_budget(Budget::steps(20_000));
    let best = solver.solve_until(cube, options, |progress| {
        shown.most_steps_between_calls =
            (progress.steps - shown.steps).max(shown.most_steps_between_calls);
        shown.steps = progress.steps;
        answers.extend(progress.answer.cloned());
        assert_eq!(progress.length, answers.last().map(|it: &Algorithm| it.count(metric)));
        Continue(())
    });
    answers.iter().for_each(|answer| assert_solves(cube, answer));
    let lengths: Vec<_> = answers.iter().map(|answer| answer.count(metric)).collect();
    assert!(lengths.is_sorted_by(|one, next| one >= next));
    assert_eq!(answers.iter().collect::<HashSet<_>>().len(), answers.len());
    assert_eq!(best.ok().as_ref(), answers.iter().min_by_key(|it| it.count(metric)));
    shown.ties = lengths.windows(2).filter(|pair| pair[0] == pair[1]).count();
    shown
}

#[test]
fn the_callback_sees_each_answer_once_and_equal_lengths_too() {
    let mut ties = 0;
    let rigs = RIGS.iter().map(|rig| (&rig.solver, rig.metric));
    for (solver, metric) in rigs.chain([(&*SOLVER, Metric::HalfTurn)]) {
        for cube in random_cubes(3) {
            watch(solver, metric, cube);
            let alone = on_one_thread(|| watch(solver, metric, cube));
            assert!(alone.steps > 19_000 && alone.most_steps_between_calls <= 128);
            ties += alone.ties;
        }
    }
    assert!(ties > 8, "{ties}");
}

#[cfg(feature = "rayon")]
#[test]
fn threads_prove_the_same_length() {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(4).build().unwrap();
    for scramble in ["R U2 F' L D B2 R' U F2 D' L", "R U R' U' R' F R2 U' R' U' R U R' F'"] {
        let options = SolveOptions::new().with_max_turns(11);
        let answer =
            pool.install(|| SOLVER.solve_until(after(scramble), options, |_| Continue(())));
        assert_eq!(answer.unwrap().len(), 11);
    }
}

#[test]
fn a_break_a_proof_or_the_budget_ends_a_solve() {
    let (cube, options) = (random_cubes(1)[0], SolveOptions::new());
    for solver in [&*SOLVER, &RIGS[3].solver] {
        let mut calls = 0;
        let stopped = solver.solve_until(cube, options, |_| {
            calls += 1;
            Break(())
        });
        assert_eq!((stopped, calls), (Err(SolveError::Cancelled), 1));

        let first =
            solver.solve_until(cube, options, |it| it.answer.map_or(Continue(()), |_| Break(())));
        assert_solves(cube, &first.unwrap());

        let starved =
            solver.solve_until(cube, options.with_budget(Budget::steps(3)), |_| Continue(()));
        assert!(matches!(starved, Err(SolveError::OutOfBudget(_))));

        for (scramble, expected) in [("", ""), ("R U F'", "F U' R'")] {
            let mut last = None;
            let best =
                solver.solve_until(after(scramble), options.with_budget(Budget::UNLIMITED), |it| {
                    last = it.answer.cloned().or(last.take());
                    Continue(())
                });
            assert_eq!([best.unwrap(), last.unwrap()].map(|it| it.to_string()), [expected; 2]);
        }
    }
}

#[cfg(feature = "large-tables")]
mod saved {
    use tumble::cube::LoadError;

    use super::*;
    use crate::common::memory::peak;

    fn options() -> SearchOptions {
        let options = SearchOptions::new().with_moves(set("D R F L B"));
        options.with_metric(Metric::QuarterTurn).with_memory(1 << 20)
    }

    fn bytes_of(solver: &Solver) -> Vec<u8> {
        let mut file = Vec::new();
        solver.save(&mut file).unwrap();
        file
    }

    #[test]
    fn a_loaded_solver_answers_as_the_saved_one_did() {
        let small = Solver::with_options(options()).unwrap();
        for (solver, options) in [(&small, options()), (&*SOLVER, SearchOptions::new())] {
            let file = [bytes_of(solver), b"rest".into()].concat();
            let mut reader = &file[..];
            let loaded = Solver::load(options.with_memory(64 << 20), &mut reader).unwrap();
            assert_eq!(reader, b"rest");
            for cube in random_cubes(2) {
                assert_eq!(loaded.solve(cube), solver.solve(cube));
            }
        }
    }

    /// Other bytes need another version of the format.
    #[test]
    fn the_bytes_are_pinned() {
        let file = bytes_of(&Solver::with_options(options()).unwrap());
        assert_eq!((file.len(), &file[file.len() - 4..]), (736_508, &[154, 54, 31, 108][..]));
        // The checksums of the header and of the layout.
        assert_eq!(
            [&file[40..44], &file[84..88]].concat(),
            [124, 192, 171, 215, 245, 144, 197, 216]
        );
    }

    /// The filters are mapped, so the allocator sees all but them, and the file holds only them.
    #[test]
    fn tables_keep_to_their_allowance_while_they_are_built() {
        for rig in &*RIGS {
            let other = peak(|| Solver::with_options(rig.options().with_memory(512 << 10)));
            assert!(other + bytes_of(&rig.least).len() <= 512 << 10, "{other} in {}", rig.metric);
            assert!((2 << 20..8 << 20).contains(&bytes_of(&rig.solver).len()));
        }
    }

    #[test]
    fn files_of_version_2_still_open() {
        let rig =
            SearchOptions::new().with_moves(set("U R F D L")).with_metric(Metric::QuarterTurn);
        for (file, options) in [
            (&include_bytes!("../data/golden/solver-2.tables")[..], SearchOptions::new()),
            (include_bytes!("../data/golden/rig-2.tables"), rig.with_memory(330 << 10)),
        ] {
            let longer = [file, b"rest"].concat();
            let mut reader = &longer[..];
            let loaded = Solver::load(options, &mut reader).unwrap();
            assert_eq!(reader, b"rest");
            assert_eq!(loaded.solve(after("R U' F2")).to_string(), "F2 U R'");
            let cut = Solver::load(options, &file[..file.len() - 1]);
            assert!(matches!(cut, Err(LoadError::Truncated)));
        }
    }

    #[test]
    fn sizes_that_disagree_are_refused_although_their_checksums_are_right() {
        let file = bytes_of(&RIGS[0].least);
        // The header with its memory, and the layout with each of its numbers.
        for (summed, numbers) in [(8..40, &[24][..]), (52..84, &[52, 60, 68, 76])] {
            let load = |at: usize, more: u8| {
                let mut forged = file.clone();
                forged[at] += more;
                let sum = crc32fast::hash(&forged[summed.clone()]);
                forged[summed.end..][..4].copy_from_slice(&sum.to_le_bytes());
                Solver::load(RIGS[0].options(), &forged[..])
            };
            for &at in numbers {
                assert!(load(at, 0).is_ok());
                assert!(matches!(load(at, 1), Err(LoadError::Damaged)), "{at}");
            }
        }
    }

    #[test]
    fn other_and_damaged_files_are_refused() {
        let file = bytes_of(&Solver::with_options(options()).unwrap());
        let error = |options, file: &[u8]| Solver::load(options, file).unwrap_err();
        let other = options().with_metric(Metric::Axial);
        assert!(matches!(error(other, &file), LoadError::OtherMetric { .. }));
        let other = options().with_moves(set("U R F L B"));
        assert!(matches!(error(other, &file), LoadError::OtherMoves { .. }));
        let LoadError::OtherMemory { bytes, .. } = error(options().with_memory(1000), &file) else {
            panic!("it needs more memory");
        };
        assert!(Solver::load(options().with_memory(bytes as usize), &file[..]).is_ok());
        assert!(matches!(error(options(), b"R U R' U' and more"), LoadError::NotTables));
        for at in (8..120).chain([file.len() / 2, file.len() - 1]) {
            assert!(matches!(error(options(), &file[..at]), LoadError::Truncated));
            let mut damaged = file.clone();
            damaged[at] ^= 1;
            assert!(matches!(error(options(), &damaged), LoadError::Damaged), "{at}");
        }

        let mut of_search = Vec::new();
        Search::new(Goal::CROSS, options()).unwrap().save(&mut of_search).unwrap();
        assert!(matches!(error(options(), &of_search), LoadError::OtherKind { .. }));
        let refused = Search::load(Goal::CROSS, options(), &file[..]);
        assert!(matches!(refused, Err(LoadError::OtherKind { .. })));
    }
}
