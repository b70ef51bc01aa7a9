//! Reads and writes csTimer's logs, such as `F@0 U'@90`.

use alloc::format;
use core::fmt;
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

fn read_move(word: &str) -> Option<Move> {
    if let Some(wide) = word.strip_prefix(SLICE_PREFIX) {
        let wide: Move = wide.parse().ok()?;
        let (face, depth) = wide.layer().geometry();
        (depth == Depth::Wide).then(|| Move::behind(Turn::new(face, wide.amount()), Depth::Slice))
    } else if let Some((face, amount)) = word.split_once('v').filter(|(face, _)| face.len() == 1) {
        Some(Move::behind(format!("{face}{amount}").parse().ok()?, Depth::Whole))
    } else {
        word.parse().ok()
    }
}

/// Reads moves with their times, between white space or commas.
impl FromStr for TimedLog {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let (source, mut log) = (Source(text), Self::new());
        let mut at = source.skip(source.start(), is_gap);
        while at < text.len() {
            let end = source.skip(at, |next| next != '@' && !is_gap(next));
            let Some(step) = read_move(&text[at..end]) else {
                let span = at..end.max(at + 1);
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
            let digits = sign + 1..source.skip(sign + 1, |next| next.is_ascii_digit());
            at = source.skip(digits.end, is_gap);
            if digits.is_empty() || (at == digits.end && at < text.len()) {
                return Err(source
                    .unexpected(digits.end, "a whole number of milliseconds, and then a space"));
            }
            let Ok(millis) = text[digits.clone()].parse() else {
                let found = quote(&text[digits.clone()]);
                let message =
                    format_args!("found {found}, expected at most {} milliseconds", u64::MAX);
                return Err(source.error(ParseErrorKind::TooLarge, digits, message));
            };
            let time = Duration::from_millis(millis);
            let is_guess = log.end().saturating_sub(time) <= MOST_STEP_BACK;
            log.push(step, if is_guess { time.max(log.end()) } else { time })
                .map_err(|error| source.error(ParseErrorKind::Unexpected, digits, error))?;
        }
        Ok(log)
    }
}

impl fmt::Display for TimedLog {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, |out| {
            self.iter().enumerate().try_for_each(|(at, (step, time))| {
                out.write_str(if at == 0 { "" } else { " " })?;
                let amount = step.amount().suffix();
                match step.layer().geometry() {
                    (face, Depth::Wide) => write!(out, "{face}w{amount}"),
                    (face, Depth::Slice) => write!(out, "{SLICE_PREFIX}{face}w{amount}"),
                    _ => write!(out, "{step}"),
                }?;
                write!(out, "@{}", time.as_millis())
            })
        })
    }
}

impl fmt::Debug for TimedLog {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "TimedLog({self})")
    }
}
