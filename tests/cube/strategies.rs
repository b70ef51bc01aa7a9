use std::collections::HashSet;

use proptest::prelude::*;
use tumble::cube::{
    Algorithm, Cube, FaultKind, HeldCube, IllegalCube, Move, Pieces, Stickers, Turn,
    strategies::{
        Law, algorithm_texts, cubes_within, face_turns, misread_stickers, pieces_breaking,
        stickers_breaking,
    },
};

use crate::{
    common::{is_uniform, samples, shrunk},
    model,
};

#[test]
fn cubes_spread_over_all_66_bits() {
    let cubes = samples(any::<Cube>(), 20_000);
    assert!(is_uniform(cubes.iter().map(|cube| cube.rank() / (Cube::COUNT / 100)), 100));
    for bit in (0..54).step_by(6) {
        assert!(is_uniform(cubes.iter().map(|cube| cube.rank() >> bit & 63), 64), "{bit}");
    }
    assert!(is_uniform(samples(any::<HeldCube>(), 2400).into_iter().map(HeldCube::grip), 24));
    assert!(is_uniform(samples(any::<Algorithm>(), 200).into_iter().flatten(), Move::ALL.len()));
    assert!(is_uniform(samples(face_turns(10), 200).into_iter().flatten(), Turn::ALL.len()));
}

#[test]
fn open_forms_are_legal() {
    for (pieces, stickers) in samples(any::<(Pieces, Stickers)>(), 100) {
        assert!(pieces.to_cube().is_ok() && model::is_legal(&stickers.to_string()));
    }
}

#[test]
fn cubes_within_two_turns_are_all_262() {
    assert_eq!(HashSet::<Cube>::from_iter(samples(cubes_within(2), 20_000)).len(), 1 + 18 + 243);
    assert!(HashSet::<Cube>::from_iter(samples(cubes_within(usize::MAX), 50)).len() > 40);
}

#[test]
fn exactly_the_chosen_law_is_broken() {
    use FaultKind::*;
    let expected = [
        (NoSuchPiece, None),
        (RepeatedPiece, None),
        (Twist, Some(0)),
        (Flip, Some(1)),
        (Parity, Some(2)),
    ];
    assert_eq!(Law::ALL.len(), expected.len());
    for (&law, (kind, invariant)) in Law::ALL.iter().zip(expected) {
        let is_only_kind =
            |error: IllegalCube| error.faults().iter().all(|fault| fault.kind() == kind);
        for (pieces, stickers) in samples((pieces_breaking(law), stickers_breaking(law)), 500) {
            assert!(pieces.to_cube().is_err_and(is_only_kind), "{law:?} {pieces:?}");
            assert!(stickers.to_cube().is_err_and(is_only_kind), "{law:?} {stickers}");
            let broken = |sums: [usize; 3]| (0..3).filter(|&at| sums[at] != 0).collect::<Vec<_>>();
            assert_eq!(
                model::invariants(&stickers.to_string()).map(broken),
                invariant.map(|at| vec![at])
            );
        }
    }
}

#[test]
fn texts_use_every_kind_of_spelling() {
    let all: String = samples(algorithm_texts(), 500).into_iter().map(|(text, _)| text).collect();
    for form in [
        "Rw", "’", "²", "Ri", "X", "m", "[", ":", ")*2", "//", "/*", "\r\n", "\u{a0}", "\u{feff}",
        "(20f)", "RU",
    ] {
        assert!(all.contains(form), "{form}");
    }
}

#[test]
fn values_shrink_toward_solved_and_empty() {
    assert_eq!(shrunk(any::<HeldCube>(), |_| true), HeldCube::default());
    assert_eq!(shrunk(any::<Cube>(), |cube| cube.pieces().flips != [0; 12]).rank(), 1);
    assert_eq!(shrunk(cubes_within(20), |cube| !cube.is_solved()), Cube::SOLVED.turn(Turn::ALL[0]));
    assert_eq!(shrunk(any::<Algorithm>(), |moves| moves.len() > 1).to_string(), "U U");
    assert_eq!(shrunk(algorithm_texts(), |_| true), (String::new(), Algorithm::new()));
    assert_eq!(
        shrunk(misread_stickers(), |_| true).0.to_string(),
        model::SOLVED.replacen('U', "R", 1)
    );
    assert_eq!(
        shrunk(pieces_breaking(Law::Twist), |_| true),
        Pieces { twists: [1, 0, 0, 0, 0, 0, 0, 0], ..Pieces::default() }
    );
}
