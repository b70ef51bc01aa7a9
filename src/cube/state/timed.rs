//! Moves with the times at which they were made.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;
use core::time::Duration;

use crate::Rotation;
use crate::cube::geometry::{Depth, Move, Turn};
use crate::cube::state::Algorithm;

/// Two turns make a slice if they are at most this many milliseconds apart. In real logs most slices
/// are within 10. Past 100 there are both slow slices and quick separate turns.
const SLICE_MILLIS: u64 = 60;

/// Moves with their times, as a smart cube or a virtual one reports them.
///
/// The text is csTimer's: each move, an `@`, and the milliseconds from the start. Times may tie, but
/// never go back: one that is up to a second before the last is read as equal to it, since csTimer guesses
/// some times. A move may have any spelling that [`Move`] reads, or one of these:
///
/// | Written | Meaning |
/// |---|---|
/// | `2-2Lw` `2-2Rw'` `2-2Uw2` | The slice behind that face, so `M`, `M` and `E2` |
/// | `Rv` `Dv'` | A rotation that follows that face, so `x` and `y` |
///
/// `Display` writes `Rw`, `2-2Lw` and `x`, which csTimer reads back. To find the stages of a solve
/// and their times, use [`Method::split`](crate::cube::Method::split).
///
/// # Examples
///
/// ```
/// use std::time::Duration;
/// use tumble::cube::TimedLog;
///
/// let mut log: TimedLog = "F@0 U'@90 2-2Lw'@250".parse()?;
/// assert_eq!(log.moves().to_string(), "F U' M'");
///
/// log.push("r2".parse()?, Duration::from_millis(400))?;
/// assert_eq!(log.to_string(), "F@0 U'@90 2-2Lw'@250 Rw2@400");
/// assert_eq!(log.end().as_millis(), 400);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct TimedLog {
    moves: Algorithm,
    /// One for each move.
    millis: Vec<u64>,
}

/// A move that is earlier than the last of a [`TimedLog`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("found a move at {found} ms, expected none before the last, at {last} ms")]
#[non_exhaustive]
pub struct TimeOrderError {
    found: u64,
    last: u64,
}

impl TimedLog {
    /// The log with no moves.
    #[must_use]
    pub const fn new() -> Self {
        Self { moves: Algorithm::new(), millis: Vec::new() }
    }

    /// Adds a move at the end. Its time is rounded down to a `u64` of milliseconds.
    ///
    /// # Errors
    ///
    /// If that is before the time of the last move. The log stays as it was.
    pub fn push(&mut self, step: Move, time: Duration) -> Result<(), TimeOrderError> {
        let found = u64::try_from(time.as_millis()).unwrap_or(u64::MAX);
        if let Some(&last) = self.millis.last()
            && found < last
        {
            return Err(TimeOrderError { found, last });
        }
        self.moves.push(step);
        self.millis.push(found);
        Ok(())
    }

    /// The moves without their times.
    #[must_use]
    pub const fn moves(&self) -> &Algorithm {
        &self.moves
    }

    /// Each move with its time, first to last.
    pub fn iter(
        &self,
    ) -> impl DoubleEndedIterator<Item = (Move, Duration)> + ExactSizeIterator + Clone {
        self.moves.iter().zip(self.millis.iter().copied().map(Duration::from_millis))
    }

    /// The time of the last move, or zero if there is none.
    #[must_use]
    pub fn end(&self) -> Duration {
        Duration::from_millis(self.millis.last().copied().unwrap_or(0))
    }

    /// The same solve with the slices that a smart cube reports as two face turns, such as `M` for
    /// `R@500 L'@503`. Two turns make a slice if they are within 60 ms, and it has the time of the
    /// first. A slice moves the centres, so the later moves are renamed, and the cube may end in
    /// another grip.
    ///
    /// A smart cube cannot tell `r` from `L`, and sees no rotation. So those stay as they are, and the
    /// letters after one are not those that the person would write.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::cube::TimedLog;
    ///
    /// let log: TimedLog = "L@0 R'@4 F@180 L'@410 R@413 U'@600 R@900 L'@5000".parse()?;
    /// assert_eq!(log.with_slices().moves().to_string(), "M' U M U' R L'");
    /// # Ok::<(), tumble::ParseError>(())
    /// ```
    #[must_use]
    pub fn with_slices(&self) -> Self {
        let mut joined = Self::new();
        let mut is_taken = vec![false; self.millis.len()];
        let mut renaming = Rotation::IDENTITY;
        for (at, mv) in self.moves.iter().enumerate() {
            if is_taken[at] {
                continue;
            }
            let mut mv = mv.transform(renaming.into());
            if let Some(turn) = mv.as_turn()
                && let Some(other) = self.other_half(at, &is_taken)
            {
                is_taken[other] = true;
                mv = Move::behind(turn.inverse(), Depth::Slice);
                renaming = renaming.then(mv.regrip());
            }
            joined.moves.push(mv);
            joined.millis.push(self.millis[at]);
        }
        joined
    }

    /// The index of the first later move that makes a slice with this one and is not taken. It need
    /// not be the next, since `M2` may come as `R R L' L'`.
    fn other_half(&self, at: usize, is_taken: &[bool]) -> Option<usize> {
        let moves = self.moves.as_slice();
        let (face, _) = moves[at].layer().geometry();
        let wanted = Move::from(Turn::new(face.opposite(), moves[at].amount().inverse()));
        for other in (at + 1..moves.len()).take(3) {
            let delay = self.millis[other] - self.millis[at];
            if moves[other].layer().axis() != face.axis() || delay > SLICE_MILLIS {
                break;
            }
            if moves[other] == wanted && !is_taken[other] {
                return Some(other);
            }
        }
        None
    }

    /// The moves with these indices, and their times.
    pub(crate) fn part(&self, moves: Range<usize>) -> Self {
        let millis = self.millis[moves.clone()].to_vec();
        Self { moves: Algorithm(self.moves.as_slice()[moves].to_vec()), millis }
    }
}

/// The moves, all at time zero.
impl From<Algorithm> for TimedLog {
    fn from(moves: Algorithm) -> Self {
        Self { millis: vec![0; moves.len()], moves }
    }
}
