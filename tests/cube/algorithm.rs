use proptest::{collection::vec, prelude::*, sample::select};
use tumble::{
    BigUint,
    cube::{Algorithm, Cube, HeldCube, Metric, Move},
};

use crate::{
    algorithm,
    common::{config, rows},
    model,
};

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

#[test]
fn order_vectors() {
    for [text, order] in rows(include_str!("../data/orders.tsv")) {
        assert_eq!(algorithm(&text).order().to_string(), order, "{text}");
    }
}

#[test]
fn competitions_write_wide_moves_with_a_w() {
    let all = Algorithm::from_iter(Move::ALL);
    let text = all.competition().to_string();
    assert!(
        text.contains("B' Uw Uw2 Uw' Rw Rw2 Rw' Fw")
            && !text.contains(['u', 'r', 'f', 'd', 'l', 'b'])
    );
    assert_eq!(text.parse(), Ok(all));
    assert_eq!(format!("{:>7}|", algorithm("r' M").competition()), "  Rw' M|");
}

proptest! {
    #![proptest_config(config(32))]

    #[test]
    fn the_order_is_when_the_stickers_first_come_back(moves in any_with::<Algorithm>((0..6).into())) {
        let labels: String = ('A'..).take(54).collect();
        let sources: Vec<u8> = model::apply(&labels, &moves.to_string()).into_bytes();
        let repeat = |stickers: &Vec<u8>| Some(sources.iter().map(|from| stickers[usize::from(from - b'A')]).collect());
        let repeats = std::iter::successors(Some(sources.clone()), repeat).position(|stickers| stickers == labels.as_bytes());
        prop_assert_eq!(Some(moves.order() as usize - 1), repeats);
    }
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
        let is_about_x = |step: &Move| step.to_string().starts_with(['R', 'L', 'M']);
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
