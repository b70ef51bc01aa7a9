//! The caller's thread pool changes no answer.

use std::{
    ops::ControlFlow::Continue,
    process::Command,
    sync::{LazyLock, mpsc},
    thread,
    time::Duration,
};

use rayon::prelude::*;
use tumble::{
    Budget,
    cube::{Cube, Goal, Search, SolveOptions, Solver},
};

use crate::{SMALL, after};

#[test]
fn any_number_of_threads_gives_the_same_tables_and_solutions() {
    let [alone, shared] = [1, 3].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| {
            [(Goal::SOLVED, SMALL.with_memory(3 << 20), 14), (Goal::FIRST_PAIR, SMALL, 10)].map(
                |(goal, options, most)| {
                    let search = Search::new(goal, options).unwrap();
                    let cube = after("R F' U2 L D B' R2 U F D' L2 B U' R").at_home();
                    let mut solutions = search.query(cube).with_lengths(..=most).solutions();
                    let mut all: Vec<_> = solutions.by_ref().map(Result::unwrap).collect();
                    all.sort();
                    assert!(
                        !all.is_empty() && solutions.progress().steps > 1 << 16,
                        "too short to share"
                    );
                    #[cfg(feature = "large-tables")]
                    let all = (all, crate::saved::bytes_of(&search));
                    all
                },
            )
        })
    });
    assert!(alone == shared);
}

/// The tables are mapped, so the allocator sees all but them, and the file holds only them.
#[cfg(all(feature = "large-tables", any(unix, windows)))]
#[test]
fn a_large_pool_builds_within_the_allowance() {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(48).build().unwrap();
    let mut search = None;
    let build = || search = Search::new(Goal::SOLVED, SMALL).ok();
    let other = pool.install(|| crate::common::memory::peak(build));
    let tables = crate::saved::bytes_of(&search.unwrap()).len();
    assert!(other + tables <= 1 << 20, "{other} and {tables}");
}

#[test]
fn jobs_of_a_pool_can_wait_for_the_tables_that_one_of_them_builds() {
    static SEARCHES: LazyLock<[Search; 2]> = LazyLock::new(|| {
        [Goal::SOLVED, Goal::F2L].map(|goal| Search::new(goal, SMALL.with_memory(2 << 20)).unwrap())
    });
    let (done, is_done) = mpsc::channel();
    thread::spawn(move || {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(4).build().unwrap();
        let job = |at: usize| SEARCHES[at % 2].query(after("R F' D")).shortest().unwrap().len();
        done.send(pool.install(|| (0..64).into_par_iter().with_max_len(1).map(job).sum::<usize>()))
    });
    // The time only turns a hang into a failure.
    assert_eq!(is_done.recv_timeout(Duration::from_secs(300)), Ok(3 * 64));
}

#[test]
fn a_search_ends_while_every_thread_of_the_pool_is_held_up() {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(2).build().unwrap();
    let (release, held) = mpsc::channel::<()>();
    pool.spawn(move || held.recv().unwrap_or(()));
    let search = pool.install(|| Search::new(Goal::SOLVED, SMALL.with_memory(2 << 20)).unwrap());
    let mut steps = vec![0];
    let query = search.query(after("R F' U2 L D B' R2 U F D' L2 B U'")).with_progress(|progress| {
        steps.push(progress.steps);
        std::ops::ControlFlow::Continue(())
    });
    assert_eq!(pool.install(|| query.all_shortest()).unwrap()[0].len(), 13);
    assert!(steps.windows(2).all(|pair| pair[1] - pair[0] < 400_000), "{steps:?}");
    drop(release);
}

#[test]
fn a_search_works_where_no_thread_can_start() {
    const NAME: &str = "threads::a_search_works_where_no_thread_can_start";
    if std::env::var_os("RUST_MIN_STACK").is_some() {
        let search = Search::new(Goal::SOLVED, SMALL).unwrap();
        let cube = after("R F' U2 L D B' R2 U F D' L2 B U'");
        return assert_eq!(search.query(cube).shortest().unwrap().len(), 13);
    }
    // No system gives a thread a stack of this size, and the harness then runs the test without one.
    let output = Command::new(std::env::current_exe().unwrap())
        .args([NAME, "--exact", "--test-threads=1"])
        .env("RUST_MIN_STACK", (isize::MAX as usize / 2).to_string())
        .output()
        .unwrap();
    assert!(String::from_utf8_lossy(&output.stdout).contains("1 passed"), "{output:?}");
}

#[test]
fn a_solve_in_a_private_pool_leaves_the_global_one_unstarted() {
    const NAME: &str = "threads::a_solve_in_a_private_pool_leaves_the_global_one_unstarted";
    if std::env::var_os("IS_ALONE").is_some() {
        let cube = Cube::from_number(27_946_105_037_114_827_095).unwrap();
        let options = SolveOptions::new().with_budget(Budget::steps(100_000));
        let pool = rayon::ThreadPoolBuilder::new().num_threads(4).build().unwrap();
        let answer = pool.install(|| Solver::new().solve_until(cube, options, |_| Continue(())));
        assert!(cube.apply(&answer.unwrap()).is_solved());
        return rayon::ThreadPoolBuilder::new().build_global().unwrap();
    }
    let mut alone = Command::new(std::env::current_exe().unwrap());
    let output = alone.args([NAME, "--exact"]).env("IS_ALONE", "1").output().unwrap();
    assert!(String::from_utf8_lossy(&output.stdout).contains("1 passed"), "{output:?}");
}
