use proptest::{collection::vec, prelude::*, sample::select};
use tumble::{
    BigUint,
    cube::{Algorithm, Cube, HeldCube, Metric},
};

use crate::{algorithm, common::config};

#[test]
fn metrics() {
    for (text, counts) in [
        ("", [0, 0, 0]),
        ("R U2 r' f2", [4, 6, 4]),
        ("M", [2, 2, 1]),
        ("E2", [2, 4, 1]),
        ("x y2", [0, 0, 0]),
        ("R R'", [2, 2, 2]),
    ] {
        let count = |metric| algorithm(text).count(metric);
        assert_eq!(
            [Metric::HalfTurn, Metric::QuarterTurn, Metric::SliceTurn].map(count),
            counts,
            "{text}"
        );
    }
}

#[test]
fn cancelling() {
    for (text, expected) in [
        ("R R", "R2"),
        ("R U U' R'", ""),
        ("R L R", "R2 L"),
        ("U R L R' L' U", "U2"),
        ("R M x R'", "M x"),
        ("R U R'", "R U R'"),
        ("R y R'", "R y R'"),
    ] {
        assert_eq!(algorithm(text).simplify().to_string(), expected);
    }
}

#[test]
fn repeating() {
    let pair = algorithm("R U");
    assert_eq!(pair.repeat(3), Ok(algorithm("R U R U R U")));
    assert_eq!(pair.repeat(0), Ok(Algorithm::new()));
    assert_eq!(pair.repeat(1 << 23).map(|moves| moves.len()), Ok(1 << 24));
    let huge = BigUint::from(1u8) << 64;
    assert!(
        pair.repeat((1 << 23) + 1).is_err()
            && pair.repeat(1 << 63).is_err()
            && pair.repeat(&huge).is_err()
    );
    assert_eq!(Algorithm::new().repeat(huge), Ok(Algorithm::new()));
}

proptest! {
    #![proptest_config(config(256))]

    #[test]
    fn inverses_undo_and_then_concatenates(held: HeldCube, a: Algorithm, b: Algorithm) {
        prop_assert_eq!(held.apply(&a).apply(&a.inverse()), held);
        prop_assert_eq!(held.apply(&a.then(&b)), held.apply(&a).apply(&b));
        prop_assert_eq!(a.then(&b), a.iter().chain(b).collect::<Algorithm>());
    }

    #[test]
    fn simplifying_keeps_the_effect_and_leaves_nothing_to_merge(words in vec(select(&["R", "R'", "L2", "M", "U", "U'", "D", "y"][..]), 0..40)) {
        let (moves, start) = (algorithm(&words.join(" ")), HeldCube::default());
        let simple = moves.simplify();
        prop_assert_eq!(start.apply(&simple), start.apply(&moves));
        prop_assert!(moves.then(&moves.inverse()).simplify().is_empty());
        let is_about_x = |step: &tumble::cube::Move| step.to_string().starts_with(['R', 'L', 'M']);
        for run in simple.as_slice().chunk_by(|a, b| is_about_x(a) == is_about_x(b)) {
            prop_assert!((0..run.len()).all(|at| run[..at].iter().all(|step| step.layer() != run[at].layer())));
        }
    }

    #[test]
    fn face_turns_and_a_grip_do_the_same(cube: Cube, moves: Algorithm) {
        let (turns, grip) = moves.to_turns();
        prop_assert_eq!(turns.len(), moves.count(Metric::HalfTurn));
        prop_assert_eq!(HeldCube::new(turns.into_iter().fold(cube, Cube::turn), grip), cube.apply(&moves));
    }
}
