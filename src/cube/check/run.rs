//! Runs cases, smallest first, and reports one for each kind of failure.
//!
//! proptest's runner is not used: it stops at one failure, and takes its settings from the
//! environment.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::cell::{Cell, RefCell};
use core::fmt;
use core::panic::AssertUnwindSafe;
use std::sync::Once;
use std::{panic, thread};

use crate::cube::geometry::{Move, Turn};
use crate::cube::state::Algorithm;
use crate::cube::strategies::damage::Pick;

const RANDOM_SCRAMBLES: usize = 4096;
const LONGEST_SCRAMBLE: usize = 40;

/// A case on which your cube and this one disagree, and one more for each other kind of failure.
///
/// `Display` and `Debug` write them all, one to a line.
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct Mismatch {
    /// The moves that made the cube, from solved. For [`notation`](super::notation), what the text
    /// means, if anything.
    pub scramble: Algorithm,
    /// That cube, after any damage. It is what your closure was given, unless that was a `text`.
    pub stickers: String,
    /// The face turn that it was asked to make, if any.
    pub turn: Option<Turn>,
    /// The move of any kind that it was asked to make, if any.
    pub step: Option<Move>,
    /// The notation that it was asked to read, if any.
    pub text: Option<String>,
    /// The other kinds of failure, which have no `others` of their own.
    pub others: Vec<Mismatch>,
    /// Boxed to keep the whole under the size at which clippy warns those who return it.
    message: Box<str>,
}

impl Mismatch {
    /// A case that has not been judged yet.
    pub(super) fn on(scramble: Algorithm, stickers: String) -> Self {
        Self {
            scramble,
            stickers,
            turn: None,
            step: None,
            text: None,
            others: Vec::new(),
            message: Box::default(),
        }
    }
}

impl fmt::Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { scramble, stickers, message, .. } = self;
        match &self.text {
            Some(text) => write!(f, "on the text {text:?}: {message}")?,
            None => write!(f, "on {stickers}, from the scramble \"{scramble}\": {message}")?,
        }
        for other in &self.others {
            write!(f, "\n{other}")?;
        }
        Ok(())
    }
}

/// `unwrap` and `main` print this.
impl fmt::Debug for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// What is wrong with an answer.
pub(super) struct Failure {
    /// Failures with the same words here are reported once.
    kind: String,
    details: String,
}

impl Failure {
    pub(super) const fn new(kind: String, details: String) -> Self {
        Self { kind, details }
    }
}

/// A fixed stream of choices: the high half of Knuth's 64-bit linear congruential generator.
#[derive(Default)]
pub(super) struct Choices(u64);

impl Choices {
    pub(super) fn pick(&mut self) -> Pick {
        const MULTIPLIER: u64 = 6_364_136_223_846_793_005;
        const INCREMENT: u64 = 1_442_695_040_888_963_407;
        self.0 = self.0.wrapping_mul(MULTIPLIER).wrapping_add(INCREMENT);
        Pick::new((self.0 >> u32::BITS) as u32)
    }

    pub(super) fn one_of<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.pick().index(items.len())]
    }
}

/// Every scramble of up to two of these moves, and then random ones that grow longer.
pub(super) fn scrambles(moves: &[Move]) -> Vec<Algorithm> {
    let mut scrambles = Vec::from([Algorithm::new()]);
    for &mv in moves {
        scrambles.push(Algorithm::from_iter([mv]));
    }
    for &first in moves {
        for &second in moves {
            scrambles.push(Algorithm::from_iter([first, second]));
        }
    }
    let mut choices = Choices::default();
    for index in 0..RANDOM_SCRAMBLES {
        let len = 3 + index * (LONGEST_SCRAMBLE - 2) / RANDOM_SCRAMBLES;
        scrambles.push((0..len).map(|_| choices.one_of(moves)).collect());
    }
    scrambles
}

/// The failures of one check so far, one of each kind.
#[derive(Default)]
pub(super) struct Report {
    kinds: Vec<String>,
    mismatches: Vec<Mismatch>,
}

/// Makes a scramble into a case.
type Pose<'a> = &'a dyn Fn(Algorithm) -> Mismatch;

/// Puts a case to the user's closure, and says what is wrong with the answer.
type Judge<'a> = &'a dyn Fn(&Mismatch) -> Option<Failure>;

impl Report {
    /// Tries one case. If it fails in a new way, drops one move after another from its scramble for
    /// as long as it still does, and keeps what is left.
    pub(super) fn try_case(&mut self, scramble: &Algorithm, pose: Pose<'_>, judge: Judge<'_>) {
        let Some((mut mismatch, kind)) = attempt(scramble, pose, judge) else { return };
        if self.kinds.contains(&kind) {
            return;
        }
        let mut scramble = scramble.clone();
        let mut dropped = 0;
        while dropped < scramble.len() {
            let mut shorter = scramble.clone();
            shorter.0.remove(dropped);
            match attempt(&shorter, pose, judge) {
                Some((smaller, its_kind)) if its_kind == kind => {
                    mismatch = smaller;
                    scramble = shorter;
                    dropped = 0;
                }
                _ => dropped += 1,
            }
        }
        self.kinds.push(kind);
        self.mismatches.push(mismatch);
    }

    pub(super) fn into_result(mut self) -> Result<(), Mismatch> {
        if self.mismatches.is_empty() {
            return Ok(());
        }
        let first = self.mismatches.remove(0);
        Err(Mismatch { others: self.mismatches, ..first })
    }
}

/// The case with its message, and its kind of failure, if it fails.
fn attempt(scramble: &Algorithm, pose: Pose<'_>, judge: Judge<'_>) -> Option<(Mismatch, String)> {
    let mut case = pose(scramble.clone());
    let Failure { kind, details } = judge_catching_panics(&case, judge)?;
    case.message = format!("{kind}: {details}").into();
    Some((case, kind))
}

std::thread_local! {
    static IS_CATCHING: Cell<bool> = const { Cell::new(false) };
    /// Where the last panic that was caught began. Unknown if the user has replaced the hook since
    /// it was wrapped.
    static LOCATION: RefCell<Option<String>> = const { RefCell::new(None) };
}

/// A panic of the user's closure is a failure, and is kept off the terminal.
fn judge_catching_panics(case: &Mismatch, judge: Judge<'_>) -> Option<Failure> {
    static WRAPPED: Once = Once::new();
    // The hook cannot be changed while this thread unwinds.
    if !thread::panicking() {
        WRAPPED.call_once(wrap_hook);
    }
    let was_catching = IS_CATCHING.replace(true);
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| judge(case)));
    IS_CATCHING.set(was_catching);
    let payload = match outcome {
        Ok(failure) => return failure,
        Err(payload) => payload,
    };
    let kind = match LOCATION.take() {
        Some(location) => format!("panicked at {location}"),
        None => "panicked".into(),
    };
    let message = match payload.downcast_ref::<&str>() {
        Some(&literal) => literal,
        None => payload.downcast_ref::<String>().map_or("", String::as_str),
    };
    Some(Failure { kind, details: format!("{message:?}") })
}

/// Where panics abort nothing is caught, so their message must be printed.
fn wrap_hook() {
    let previous = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if cfg!(panic = "unwind") && IS_CATCHING.get() {
            LOCATION.set(info.location().map(ToString::to_string));
        } else {
            previous(info);
        }
    }));
}
