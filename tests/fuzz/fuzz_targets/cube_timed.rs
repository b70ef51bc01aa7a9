#![cfg_attr(not(test), no_main)]

use tumble::cube::{Cube, Method, MoveSet, TimedLog};
use tumble_fuzz::check_text;

const SEEDS: &[&str] = &[
    "F@0 U'@90 R2@90",
    "2-2Lw'@5, Rv@10\r\nr @1200 M2@1300 y'@1300",
    "L@10 R'@4 F@180 R@400 R@410 L'@420 L'@430",
];

tumble_fuzz::target!(SEEDS, |text: &str| {
    if let Some(log) = check_text::<TimedLog>(text) {
        assert!(log.iter().map(|(_, time)| time).is_sorted());
        let split = Method::roux().split(Cube::SOLVED.apply(&log.moves().inverse()), &log);
        let parts = split.stages.iter().map(|stage| &stage.log).chain([&split.rest]);
        assert!(split.unfinished.is_none() && parts.flat_map(TimedLog::iter).eq(log.iter()));

        let sliced = log.with_slices();
        assert!(sliced.iter().map(|(_, time)| time).is_sorted());
        assert_eq!(
            Cube::SOLVED.apply(sliced.moves()).at_home(),
            Cube::SOLVED.apply(log.moves()).at_home()
        );

        let own = MoveSet::new(log.moves().iter()).unwrap_or(MoveSet::FACE_TURNS);
        let (moves, rotation) = log.moves().rewrite(own).unwrap();
        assert_eq!(
            Cube::SOLVED.apply(&moves.then(&rotation.to_algorithm())),
            Cube::SOLVED.apply(log.moves())
        );
    }
});
