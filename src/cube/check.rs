//! Checks a cube of your own against this one, through closures over sticker strings.
//!
//! The strings are 54 of the letters URFDLB, in that order of faces. The cases are the same on
//! every run, and a failure is shrunk to the shortest that can be found. A panic in your closure
//! counts as a failure.
//!
//! # Examples
//!
//! ```
//! use tumble::cube::check;
//!
//! // This validator only counts colours.
//! let is_legal = |stickers: &str| "URFDLB".chars().all(|face| stickers.matches(face).count() == 9);
//!
//! let mismatch = check::validation(is_legal).unwrap_err();
//! assert!(mismatch.scramble.is_empty());
//! assert!(is_legal(&mismatch.stickers));
//! ```

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use proptest::{
    collection::vec,
    prelude::*,
    test_runner::{Config, RngSeed, TestError, TestRunner},
};

use crate::cube::{
    geometry::{Face, Turn},
    open::Stickers,
    state::{Algorithm, Cube},
    strategies::{
        Law,
        damage::{self, Picks},
    },
};

const CASES: u32 = 4096;
const LONGEST_SCRAMBLE: usize = 40;

/// A case on which your cube and this one disagree.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("on {stickers}, from the scramble \"{scramble}\": {message}")]
#[non_exhaustive]
pub struct Mismatch {
    /// The turns that made the cube, from solved.
    pub scramble: Algorithm,
    /// What your closure was given: that cube, after any damage.
    pub stickers: String,
    /// The turn that it was asked to make, if any.
    pub turn: Option<Turn>,
    message: String,
}

/// Checks a closure that gives the stickers after one face turn.
///
/// # Errors
///
/// With the shortest case found on which it gives other stickers than this crate does.
pub fn turning(turn: impl Fn(&str, Turn) -> String) -> Result<(), Mismatch> {
    let pose = |cube: Cube, &step: &Turn| (cube.stickers(), Some(step));
    run(any::<Turn>(), pose, |cube, step| {
        let (expected, found) = (cube.turn(step).to_string(), turn(&cube.to_string(), step));
        (found != expected).then(|| format!("after {step} found {found:?}, expected {expected:?}"))
    })
}

/// Checks a closure that says whether stickers are a legal cube. It is given legal cubes, cubes
/// that break each [`Law`], and cubes with one sticker misread or two exchanged.
///
/// # Errors
///
/// With the shortest case found on which it gives another verdict than this crate does.
pub fn validation(is_legal: impl Fn(&str) -> bool) -> Result<(), Mismatch> {
    let damaged = |cube: Cube, &(kind, picks): &(usize, Picks)| match kind {
        0 => cube.stickers(),
        1 => damage::misread(cube, picks),
        2 => damage::exchange(cube, picks),
        _ => Law::ALL[kind - 3].break_stickers(cube, picks),
    };
    let cases = (0..3 + Law::ALL.len(), any::<Picks>());
    run(
        cases,
        |cube, case| (damaged(cube, case), None),
        |cube, case| {
            let stickers = damaged(cube, &case);
            match (stickers.to_cube(), is_legal(&stickers.to_string())) {
                (Ok(_), false) => Some("a legal cube was refused".into()),
                (Err(error), true) => Some(format!("it was accepted, but is {error}")),
                _ => None,
            }
        },
    )
}

/// A case is a scrambled cube and some `details`. `pose` says what the user's closure is given,
/// and `judge` what is wrong with its answer.
fn run<D: Strategy>(
    details: D,
    pose: impl Fn(Cube, &D::Value) -> (Stickers<Face>, Option<Turn>),
    judge: impl Fn(Cube, D::Value) -> Option<String>,
) -> Result<(), Mismatch> {
    let scrambled = |turns: &[Turn]| turns.iter().copied().fold(Cube::SOLVED, Cube::turn);
    // Short scrambles go first, since shrinking cannot always get back to them.
    for longest in [0, 1, 2, LONGEST_SCRAMBLE] {
        let config = Config {
            cases: CASES,
            rng_seed: RngSeed::Fixed(0),
            failure_persistence: None,
            ..Config::default()
        };
        let outcome = TestRunner::new(config).run(
            &(vec(any::<Turn>(), 0..=longest), &details),
            |(scramble, details): (Vec<Turn>, _)| {
                judge(scrambled(&scramble), details)
                    .map_or(Ok(()), |message| Err(TestCaseError::fail(message)))
            },
        );
        if let Err(TestError::Fail(reason, (scramble, details))) = outcome {
            let (stickers, turn) = pose(scrambled(&scramble), &details);
            let (scramble, stickers) = (Algorithm::from_iter(scramble), stickers.to_string());
            return Err(Mismatch { scramble, stickers, turn, message: reason.message().into() });
        }
    }
    Ok(())
}
