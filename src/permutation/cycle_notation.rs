//! Permutations as text: `(0 3 2)(4 5)`.

use alloc::vec::Vec;
use alloc::{format, vec};
use core::fmt;
use core::ops::Range;

use crate::permutation::cycles::Cycles;
use crate::permutation::error::{PermutationError, hint};
use crate::text::ParseErrorKind::{Ambiguous, Repeated, TooLarge};
use crate::text::{ParseError, Source, pad, quote};

/// Displays the cycles of some sources, without the fixed points.
pub(super) struct CycleNotation<S>(pub(super) S);

impl<S: AsRef<[u32]>> fmt::Display for CycleNotation<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, |out| {
            let (mut cycles, mut is_identity) = (Cycles::new(self.0.as_ref()), true);
            while let Some(cycle) = cycles.next_cycle() {
                if let [first, rest @ ..] = cycle
                    && !rest.is_empty()
                {
                    write!(out, "({first}")?;
                    rest.iter().try_for_each(|position| write!(out, " {position}"))?;
                    out.write_char(')')?;
                    is_identity = false;
                }
            }
            if is_identity { out.write_str("()") } else { Ok(()) }
        })
    }
}

/// Reads the sources of a permutation of `len` items, where `len` may be at most `limit`.
pub(super) fn read(text: &str, len: usize, limit: usize) -> Result<Vec<u32>, ParseError> {
    let source = Source(text);
    PermutationError::check_limit(len, limit)
        .map_err(|error| source.error(TooLarge, 0..0, error))?;
    let skip_gap = |at| source.skip(at, |next| next == ',' || next.is_whitespace());
    let (mut sources, mut seen): (Vec<u32>, _) = ((0..len as u32).collect(), vec![false; len]);
    let mut at = skip_gap(source.start());
    // The first item that could be a cycle with no spaces, and whether any cycle has two items.
    let (mut run_together, mut has_spaces) = (None, false);
    loop {
        if !text[at..].starts_with('(') {
            return Err(source.unexpected(at, "a cycle, such as `(0 2 1)` or `()`"));
        }
        at = skip_gap(at + 1);
        let mut previous = None;
        while !text[at..].starts_with(')') {
            let (item, end) = read_item(source, at, &mut seen)?;
            has_spaces |= previous.is_some();
            if run_together.is_none() && could_be_a_cycle(&text.as_bytes()[at..end]) {
                run_together = Some(at..end);
            }
            // The cycle so far is closed, and this exchange splices the item in before its start.
            sources.swap(previous.replace(item).unwrap_or(item), item);
            at = skip_gap(end);
        }
        at = skip_gap(at + 1);
        if at == text.len() {
            break;
        }
    }
    match run_together {
        Some(span) if !has_spaces && seen.contains(&false) => {
            Err(refuse_run_together(source, span))
        }
        _ => Ok(sources),
    }
}

/// Whether these are two digits or more, all different.
fn could_be_a_cycle(digits: &[u8]) -> bool {
    digits.len() > 1 && (1..digits.len()).all(|at| !digits[..at].contains(&digits[at]))
}

#[cold]
fn refuse_run_together(source: Source<'_>, span: Range<usize>) -> ParseError {
    let digits = &source.0[span.clone()];
    let spaced = digits.matches(|_| true).collect::<Vec<_>>().join(" ");
    let message = format_args!(
        "found `({digits})`, which could be the cycle `({spaced})` or the fixed point {digits}; \
         put spaces between the items of a cycle, and write the identity as `()`"
    );
    source.error(Ambiguous, span, message)
}

/// Gives the item that starts at `start`, and where it ends.
fn read_item(
    source: Source<'_>,
    start: usize,
    seen: &mut [bool],
) -> Result<(usize, usize), ParseError> {
    const RUN_TOGETHER: &str = "put spaces between the items of a cycle";
    let end = source.skip(start, |next| next.is_ascii_digit());
    let digits = &source.0[start..end];
    let refuse = |kind, expected: &str| {
        source.error(kind, start..end, format_args!("found {}{expected}", quote(digits)))
    };
    if digits.is_empty() {
        return Err(source.unexpected(start, "an item or `)`"));
    }
    if digits.len() > 1 && digits.starts_with('0') {
        return Err(refuse(
            Ambiguous,
            &format!(", which may be one item or several; {RUN_TOGETHER}"),
        ));
    }
    let (item, len) = (digits.parse().unwrap_or(u32::MAX), seen.len());
    match PermutationError::check_item(0, item, seen) {
        Ok(()) => Ok((item as usize, end)),
        Err(PermutationError::Repeated { .. }) => Err(refuse(
            Repeated,
            " again, expected each item once; join cycles that share an item with `then`",
        )),
        Err(_) if digits.len() > 1 && len < 10 => {
            Err(refuse(TooLarge, &format!(", expected an item below {len}; {RUN_TOGETHER}")))
        }
        Err(_) => {
            Err(refuse(TooLarge, &format!(", expected an item below {len}{}", hint(item, len))))
        }
    }
}
