//! The checks of a user's turns and moves.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use alloc::{format, vec};

use crate::cube::check::mismatch::Mismatch;
use crate::cube::check::run::{Choices, Failure, run, scrambles};
use crate::cube::geometry::{Move, Sticker, Turn};
use crate::cube::state::Cube;

/// Checks a closure that gives the stickers after one face turn.
///
/// # Errors
///
/// For each face that it turns otherwise than this crate does, with the shortest case found.
pub fn turning(turn: impl Fn(&str, Turn) -> String) -> Result<(), Mismatch> {
    check_moves(&Turn::ALL.map(Move::from), |stickers, step| {
        turn(stickers, Turn::ALL[step.index()])
    })
}

/// Checks a closure that gives the stickers after a move of any kind: a face turn, a wide move, a
/// slice or a rotation.
///
/// The stickers are those of a [`HeldCube`](crate::cube::HeldCube), in and out: the centres travel,
/// and a move's letter names a place in space. So after `y` the string starts `UUUUUUUUUBBB`.
///
/// # Errors
///
/// For each layer that it moves otherwise than this crate does, with the shortest case found.
pub fn moving(step: impl Fn(&str, Move) -> String) -> Result<(), Mismatch> {
    check_moves(&Move::ALL, step)
}

fn check_moves(moves: &[Move], make: impl Fn(&str, Move) -> String) -> Result<(), Mismatch> {
    let mut choices = Choices::default();
    let cases = scrambles(moves).flat_map(|scramble| {
        let steps = match scramble.len() {
            0 | 1 => moves.to_vec(),
            _ => vec![choices.one_of(moves), choices.one_of(moves)],
        };
        steps.into_iter().map(move |step| (scramble.clone(), step))
    });
    let pose = |scramble, &step: &Move| {
        let stickers = Cube::SOLVED.apply(&scramble).to_string();
        Mismatch { turn: step.as_turn(), step: Some(step), ..Mismatch::on(scramble, stickers) }
    };
    run(cases, pose, |case, &step| {
        let expected = Cube::SOLVED.apply(&case.scramble).turn(step).to_string();
        let found = make(&case.stickers, step);
        (found != expected).then(|| Failure {
            kind: format!("the layer {} moves wrongly", char::from(step.layer().letter())),
            details: format!(
                "after {step} found {found:?}, expected {expected:?}; {}",
                differences(&found, &expected)
            ),
        })
    })
}

/// Names the stickers on which an answer is wrong.
fn differences(found: &str, expected: &str) -> String {
    let len = found.chars().count();
    if len != Sticker::ALL.len() {
        return format!("that is {len} stickers, not 54");
    }
    let pairs = Sticker::ALL.into_iter().zip(found.chars().zip(expected.chars()));
    let wrong: Vec<String> = (pairs.filter(|(_, (found, expected))| found != expected))
        .map(|(sticker, _)| format!("{sticker} ({})", sticker.name()))
        .collect();
    format!("they differ at {}", wrong.join(", "))
}
