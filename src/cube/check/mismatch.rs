//! The report of a failed check.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use crate::cube::geometry::{Move, Turn};
use crate::cube::state::Algorithm;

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
    pub(super) message: Box<str>,
}

impl Mismatch {
    /// A case that has not been judged yet.
    pub(super) fn on(scramble: Algorithm, stickers: String) -> Self {
        let (others, message) = (Vec::new(), Box::default());
        Self { scramble, stickers, turn: None, step: None, text: None, others, message }
    }
}

impl fmt::Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { scramble, stickers, message, .. } = self;
        match &self.text {
            Some(text) => write!(f, "on the text {text:?}: {message}")?,
            None => write!(f, "on {stickers}, from the scramble \"{scramble}\": {message}")?,
        }
        self.others.iter().try_for_each(|other| write!(f, "\n{other}"))
    }
}

/// `unwrap` and `main` print this.
impl fmt::Debug for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
