//! The caller's thread pool changes no answer.

use tumble::cube::{Goal, Search, SearchOptions};

use crate::{SMALL, after};

#[test]
fn any_number_of_threads_gives_the_same_tables_and_solutions() {
    let [alone, shared] = [1, 3].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| {
            [(Goal::SOLVED, SearchOptions::new(), 14), (Goal::FIRST_PAIR, SMALL, 10)].map(
                |(goal, options, most)| {
                    let search = Search::new(goal, options).unwrap();
                    let cube = after("R F' U2 L D B' R2 U F D' L2 B U' R").at_home();
                    let mut solutions = search.query(cube).with_lengths(..=most).solutions();
                    let mut all: Vec<_> = solutions.by_ref().map(Result::unwrap).collect();
                    all.sort();
                    assert!(
                        !all.is_empty() && solutions.progress().steps > 1 << 17,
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
