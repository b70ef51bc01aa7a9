#![cfg_attr(not(test), no_main)]

use tumble::{
    ParseErrorKind,
    cube::{Algorithm, Cube, Face, LimitedAlgorithm, Metric, Move, MoveSet, Niss, Notation, Turn},
};
use tumble_fuzz::{accepted, check_text};

/// Below the default limit, so that whatever is within this is read by `parse` too.
const MOST_MOVES: usize = 10_000;

const SEEDS: &[&str] = &[
    "R",
    "U2",
    "M'",
    "<R, U2, Fw>",
    "htm",
    "Axial-Quarter turn",
    "x [R, U]2 (r U’)3 // a comment\r\n[F: D2]",
    "D' R: [U2, L F L']\n[y'] ↑2Rw U+D (R U) * 3 (10)",
    "RUr'F [u'] [U/M'] (10 STM)\n[S: U'/M] (RU)2 (15 HTM, 11 ETM)",
    "U/M' (7 HTM)\nR, U",
    "F: R, U\n(D: M, U2)'",
    "R * (U F) 3/3 pair\n^(y [R, D]) L (6-1/8)",
    "R U2 R' U' RU R' U'\n([LR: U2] U)2",
    "F2 B2 U2 (6q*, 3f*)",
    "Rs2 Fs' U2s",
    "R U x3 (R U) x2 F2L (UB)",
];

tumble_fuzz::target!(SEEDS, |text: &str| {
    check_text::<Face>(text);
    check_text::<Move>(text);
    check_text::<Turn>(text);
    check_text::<MoveSet>(text);
    check_text::<Metric>(text);
    check_text::<LimitedAlgorithm<8>>(text);
    let read = |notation: Notation| {
        let moves = notation.with_max_moves(MOST_MOVES).parse(text);
        moves.inspect_err(|error| {
            assert!(text.get(error.span()).is_some());
            assert!(!error.to_string().contains(char::is_control));
        })
    };
    if let Ok(moves) = accepted(read(Notation::STANDARD)) {
        assert_eq!(check_text::<Algorithm>(text).as_ref(), Some(&moves));
        assert_eq!(moves.competition().to_string().parse().as_ref(), Ok(&moves));
        assert_eq!(Cube::SOLVED.apply(&moves), Cube::SOLVED.apply(&moves.simplify()));
        if let Some(fewer) = moves.len().checked_sub(1) {
            let error = Notation::STANDARD.with_max_moves(fewer).parse(text).unwrap_err();
            assert_eq!(error.kind(), ParseErrorKind::TooLarge);
        }
    }
    if let Ok(moves) = accepted(read(Notation::BLINDFOLDED)) {
        assert!(moves.len() <= MOST_MOVES);
        assert!(text.contains([',', ':', '/']) || text.parse() == Ok(moves));
    }
    if let Ok(solution) = accepted(read(Notation::FEWEST_MOVES)) {
        let niss = check_text::<Niss>(text).unwrap();
        assert!(niss.reached_from(Cube::SOLVED.apply(&solution.inverse())).is_solved());
    }
});
