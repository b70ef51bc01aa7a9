//! Reads and writes csTimer's logs, such as `F@0 U'@90`.

use alloc::format;
use core::fmt;
use core::ops::Range;
use core::str::FromStr;
use core::time::Duration;

use crate::cube::geometry::{Depth, Move, Turn};
use crate::cube::state::TimedLog;
use crate::text::{Source, pad, quote};
use crate::{ParseError, ParseErrorKind};

/// csTimer names a slice as the second layer of a wide move.
const SLICE_PREFIX: &str = "2-2";

/// csTimer guesses the time of a move that a smart cube failed to report, and may guess too late. A
/// time that goes further back than this is more likely the start of another solve.
const MOST_STEP_BACK: Duration = Duration::from_secs(1);

fn is_gap(character: char) -> bool {
    character.is_whitespace() || character == ','
}

/// A move as csTimer spells it: `2-2Rw` is a slice, and `Rv` a rotation.
fn parse_move(word: &str) -> Option<Move> {
    if let Some(wide) = word.strip_prefix(SLICE_PREFIX) {
        let wide: Move = wide.parse().ok()?;
        let (face, depth) = wide.layer().geometry();
        let turn = Turn::new(face, wide.amount());
        return (depth == Depth::Wide).then(|| Move::behind(turn, Depth::Slice));
    }
    if let Some((face, amount)) = word.split_once('v')
        && face.len() == 1
    {
        let turn = format!("{face}{amount}").parse().ok()?;
        return Some(Move::behind(turn, Depth::Whole));
    }
    word.parse().ok()
}

/// The move that starts at `start`, and the offset after its `@`.
fn read_move(source: Source<'_>, start: usize) -> Result<(Move, usize), ParseError> {
    let text = source.0;
    let end = source.skip(start, |next| next != '@' && !is_gap(next));
    let Some(mv) = parse_move(&text[start..end]) else {
        let span = start..end.max(start + 1);
        let found = quote(&text[span.clone()]);
        let message =
            format_args!("found {found}, expected one move and its time, such as `U'@90`");
        return Err(source.error(ParseErrorKind::Unexpected, span, message));
    };
    // csTimer pads a quarter turn with a space.
    let sign = source.skip(end, |next| next == ' ');
    if !text[sign..].starts_with('@') {
        return Err(source.unexpected(sign, "`@` and a time after each move"));
    }
    Ok((mv, sign + 1))
}

/// The time that starts at `start`, and the span of its digits.
fn read_time(source: Source<'_>, start: usize) -> Result<(Duration, Range<usize>), ParseError> {
    let end = source.skip(start, |next| next.is_ascii_digit());
    let digits = &source.0[start..end];
    if digits.is_empty() || source.0[end..].starts_with(|next| !is_gap(next)) {
        return Err(source.unexpected(end, "a whole number of milliseconds, and then a space"));
    }
    let Ok(millis) = digits.parse() else {
        let found = quote(digits);
        let message = format_args!("found {found}, expected at most {} milliseconds", u64::MAX);
        return Err(source.error(ParseErrorKind::TooLarge, start..end, message));
    };
    Ok((Duration::from_millis(millis), start..end))
}

/// Reads moves with their times, between white space or commas.
impl FromStr for TimedLog {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let source = Source(text);
        let mut log = Self::new();
        let mut at = source.skip(source.start(), is_gap);
        while at < text.len() {
            let (mv, time_start) = read_move(source, at)?;
            let (mut time, digits) = read_time(source, time_start)?;
            at = source.skip(digits.end, is_gap);
            if log.end().saturating_sub(time) <= MOST_STEP_BACK {
                time = time.max(log.end());
            }
            if let Err(error) = log.push(mv, time) {
                return Err(source.error(ParseErrorKind::Unexpected, digits, error));
            }
        }
        Ok(log)
    }
}

impl fmt::Display for TimedLog {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, |out| {
            for (at, (mv, time)) in self.iter().enumerate() {
                if at > 0 {
                    out.write_str(" ")?;
                }
                let amount = mv.amount().suffix();
                match mv.layer().geometry() {
                    (face, Depth::Wide) => write!(out, "{face}w{amount}")?,
                    (face, Depth::Slice) => write!(out, "{SLICE_PREFIX}{face}w{amount}")?,
                    _ => write!(out, "{mv}")?,
                }
                write!(out, "@{}", time.as_millis())?;
            }
            Ok(())
        })
    }
}

impl fmt::Debug for TimedLog {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "TimedLog({self})")
    }
}
