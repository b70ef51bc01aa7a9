//! The checks of a user's turns and moves.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use alloc::{format, vec};

use crate::cube::check::run::{Choices, Failure, Mismatch, Report, scrambles};
use crate::cube::geometry::{Move, Sticker, Turn};
use crate::cube::state::{Algorithm, Cube};

/// Checks a closure that gives the stickers after one face turn.
///
/// # Errors
///
/// For each face that it turns otherwise than this crate does, with the shortest case found.
pub fn turning(turn: impl Fn(&str, Turn) -> String) -> Result<(), Mismatch> {
    check_moves(&Turn::ALL.map(Move::from), &|stickers, mv| turn(stickers, Turn::ALL[mv.index()]))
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
    check_moves(&Move::ALL, &step)
}

fn check_moves(moves: &[Move], make: &dyn Fn(&str, Move) -> String) -> Result<(), Mismatch> {
    let mut choices = Choices::default();
    let mut report = Report::default();
    for scramble in scrambles(moves) {
        let tried = match scramble.len() {
            0 | 1 => moves.to_vec(),
            _ => vec![choices.one_of(moves), choices.one_of(moves)],
        };
        for mv in tried {
            report.try_case(&scramble, &|scramble| pose(scramble, mv), &|case| {
                judge(case, mv, &make(&case.stickers, mv))
            });
        }
    }
    report.into_result()
}

fn pose(scramble: Algorithm, mv: Move) -> Mismatch {
    let stickers = Cube::SOLVED.apply(&scramble).to_string();
    let mut case = Mismatch::on(scramble, stickers);
    case.turn = mv.as_turn();
    case.step = Some(mv);
    case
}

fn judge(case: &Mismatch, mv: Move, found: &str) -> Option<Failure> {
    let expected = Cube::SOLVED.apply(&case.scramble).turn(mv).to_string();
    if found == expected {
        return None;
    }
    let kind = format!("the layer {} moves wrongly", char::from(mv.layer().letter()));
    let differences = differences(found, &expected);
    let details = format!("after {mv} found {found:?}, expected {expected:?}; {differences}");
    Some(Failure::new(kind, details))
}

/// Names the stickers on which an answer is wrong.
fn differences(found: &str, expected: &str) -> String {
    let len = found.chars().count();
    if len != Sticker::ALL.len() {
        return format!("that is {len} stickers, not 54");
    }
    let mut wrong = Vec::new();
    for (sticker, (found, expected)) in Sticker::ALL.iter().zip(found.chars().zip(expected.chars()))
    {
        if found != expected {
            wrong.push(format!("{sticker} ({})", sticker.name()));
        }
    }
    format!("they differ at {}", wrong.join(", "))
}
