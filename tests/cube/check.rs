use tumble::cube::{Cube, Turn, check};

use crate::model;

fn turn(stickers: &str, turn: Turn) -> String {
    model::apply(stickers, &turn.to_string())
}

#[test]
fn a_right_cube_passes() {
    assert_eq!(check::turning(turn), Ok(()));
    assert_eq!(check::validation(model::is_legal), Ok(()));
}

#[test]
fn a_turn_that_goes_the_wrong_way_is_caught_on_the_solved_cube() {
    let wrong = |stickers: &str, step: Turn| {
        turn(stickers, if step.to_string() == "B'" { step.inverse() } else { step })
    };
    let mismatch = check::turning(wrong).unwrap_err();
    assert_eq!((mismatch.stickers.as_str(), mismatch.turn), (model::SOLVED, Some(Turn::ALL[17])));
    assert!(mismatch.scramble.is_empty() && mismatch.to_string().contains("after B' found"));
}

#[test]
fn a_turn_that_forgets_its_own_face_is_caught_after_one_other() {
    let wrong = |stickers: &str, step: Turn| {
        let turned = turn(stickers, step);
        if step.to_string() == "U" { format!("{}{}", &stickers[..9], &turned[9..]) } else { turned }
    };
    let mismatch = check::turning(wrong).unwrap_err();
    assert_eq!(mismatch.scramble.len(), 1);
    assert_eq!(Cube::SOLVED.apply(&mismatch.scramble).to_string(), mismatch.stickers);
}

#[test]
fn a_validator_that_misses_mirrored_corners_is_caught() {
    // Like many, it sees that a corner's sticker is U or D, and never which.
    let is_legal = |stickers: &str| {
        let corner_stickers = (0..54).filter(|at| [0, 2, 6, 8].contains(&(at % 9)));
        let having =
            |colour| corner_stickers.clone().filter(move |&at| stickers.as_bytes()[at] == colour);
        let exchanged = |(up, down)| {
            let mut bytes = stickers.as_bytes().to_vec();
            bytes.swap(up, down);
            model::is_legal(str::from_utf8(&bytes).unwrap())
        };
        model::is_legal(stickers)
            || having(b'U').flat_map(|up| having(b'D').map(move |down| (up, down))).any(exchanged)
    };
    let mismatch = check::validation(is_legal).unwrap_err();
    assert!(mismatch.scramble.is_empty() && mismatch.turn.is_none());
    assert!(
        mismatch
            .to_string()
            .contains("it was accepted, but is not a legal cube: no piece looks like"),
        "{mismatch}"
    );
    assert_eq!(
        mismatch.stickers.chars().zip(model::SOLVED.chars()).filter(|(a, b)| a != b).count(),
        2
    );
}

#[test]
fn a_validator_that_is_too_strict_or_panics_is_caught() {
    let mismatch = check::validation(|stickers| stickers == model::SOLVED).unwrap_err();
    assert_eq!(mismatch.scramble.to_string(), "U");
    let mismatch = check::validation(|_| panic!("out of bounds")).unwrap_err();
    assert!(mismatch.stickers == model::SOLVED && mismatch.to_string().contains("out of bounds"));
}
