//! Permutations as text: a list of items, `[2, 0, 1]`, or cycles, `(0 3 2)(4 5)`.

use alloc::vec::Vec;
use alloc::{format, vec};
use core::fmt;
use core::ops::Range;

use crate::permutation::MAX_LEN;
use crate::permutation::cycles::Cycles;
use crate::permutation::error::{Items, PermutationError, hint};
use crate::text::ParseErrorKind::{self, Ambiguous, Missing, Repeated, TooLarge, Unexpected};
use crate::text::{ParseError, Source, is_separator, pad, quote};

pub(super) fn write_list(items: &[u32], f: &mut fmt::Formatter<'_>) -> fmt::Result {
    pad(f, |out| {
        out.write_char('[')?;
        let mut gap = "";
        for item in items {
            write!(out, "{gap}{item}")?;
            gap = ", ";
        }
        out.write_char(']')
    })
}

/// Reads the items of a permutation from their list.
pub(super) fn read_list(text: &str, expected_len: Option<usize>) -> Result<Vec<u32>, ParseError> {
    let source = Source(text);
    let list = between_brackets(source)?;
    let words = list.split(is_separator).filter(|word| !word.is_empty());
    let len = words.clone().count();
    if let Err(error) = PermutationError::check_limit(len, MAX_LEN) {
        return Err(source.error(TooLarge, source.span_of(list), error));
    }

    let mut seen = vec![false; len];
    let mut items = Vec::with_capacity(len);
    for word in words {
        if let Some(at) = word.find(|next: char| !next.is_ascii_digit()) {
            return Err(source.unexpected(source.offset_of(word) + at, "an item in digits"));
        }
        let Ok(item) = word.parse() else {
            let message = format_args!("found {}, expected an item below {len}", quote(word));
            return Err(source.error(TooLarge, source.span_of(word), message));
        };
        if let Err(error) = PermutationError::check_item(items.len(), item, &mut seen) {
            let kind = if (item as usize) < len { Repeated } else { TooLarge };
            return Err(source.error(kind, source.span_of(word), error));
        }
        items.push(item);
    }

    if let Some(expected) = expected_len
        && len != expected
    {
        let kind = if len < expected { Missing } else { Unexpected };
        let message = format_args!("found {}, expected {expected}", Items(len));
        return Err(source.error(kind, source.span_of(list), message));
    }
    Ok(items)
}

/// The text without its square brackets, if it has any.
fn between_brackets(source: Source<'_>) -> Result<&str, ParseError> {
    let text = source.word();
    let start = source.offset_of(text);
    if text.is_empty() {
        return Err(source.refuse_word("a list of items, such as `[2, 0, 1]`"));
    }
    if text.starts_with('(') {
        let message = "found `(`, which could start a cycle or a list of items; \
                       write a list in square brackets";
        return Err(source.error(Ambiguous, source.char_span(start), message));
    }
    let Some(opened) = text.strip_prefix('[') else { return Ok(text) };
    opened.strip_suffix(']').ok_or_else(|| source.unexpected(start + text.len(), "`]`"))
}

/// Displays the cycles of the permutation with these items, without the fixed points.
pub(super) struct CycleNotation<S>(pub(super) S);

impl<S: AsRef<[u32]>> fmt::Display for CycleNotation<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, |out| write_cycles(self.0.as_ref(), out))
    }
}

fn write_cycles(items: &[u32], out: &mut dyn fmt::Write) -> fmt::Result {
    let mut cycles = Cycles::new(items);
    let mut is_identity = true;
    while let Some(cycle) = cycles.next_cycle() {
        if cycle.len() == 1 {
            continue;
        }
        write!(out, "({}", cycle[0])?;
        for position in &cycle[1..] {
            write!(out, " {position}")?;
        }
        out.write_char(')')?;
        is_identity = false;
    }
    if is_identity { out.write_str("()") } else { Ok(()) }
}

/// Reads the items of a permutation of this length from its cycles.
pub(super) fn read_cycles(text: &str, len: usize) -> Result<Vec<u32>, ParseError> {
    let source = Source(text);
    if let Err(error) = PermutationError::check_limit(len, MAX_LEN) {
        return Err(source.error(TooLarge, 0..0, error));
    }
    let mut reader = CycleReader::new(source, len);
    // There must be a first cycle, even for the identity.
    reader.read_cycle()?;
    while reader.at < text.len() {
        reader.read_cycle()?;
    }
    reader.finish()
}

struct CycleReader<'a> {
    source: Source<'a>,
    /// The offset of the next bracket or item.
    at: usize,
    /// The permutation so far.
    items: Vec<u32>,
    seen: Vec<bool>,
    /// The first item that could be a cycle written with no spaces, as in `(12)`.
    run_together: Option<Range<usize>>,
    /// Whether any cycle has two items, which shows that the writer puts spaces between them.
    has_spaces: bool,
}

impl<'a> CycleReader<'a> {
    fn new(source: Source<'a>, len: usize) -> Self {
        Self {
            source,
            at: source.skip(source.start(), is_separator),
            items: (0..len as u32).collect(),
            seen: vec![false; len],
            run_together: None,
            has_spaces: false,
        }
    }

    /// Passes `bracket` and the separators after it, if it comes next.
    fn take(&mut self, bracket: char) -> bool {
        let is_next = self.source.0[self.at..].starts_with(bracket);
        if is_next {
            self.at = self.source.skip(self.at + 1, is_separator);
        }
        is_next
    }

    fn read_cycle(&mut self) -> Result<(), ParseError> {
        if !self.take('(') {
            return Err(self.source.unexpected(self.at, "a cycle, such as `(0 2 1)` or `()`"));
        }
        let mut previous = None;
        while !self.take(')') {
            let item = self.read_item()?;
            if let Some(previous) = previous {
                // The cycle so far is closed, and this exchange splices the item in before its
                // start.
                self.items.swap(previous, item);
                self.has_spaces = true;
            }
            previous = Some(item);
        }
        Ok(())
    }

    fn read_item(&mut self) -> Result<usize, ParseError> {
        let end = self.source.skip(self.at, |next| next.is_ascii_digit());
        let digits = &self.source.0[self.at..end];
        if digits.is_empty() {
            return Err(self.source.unexpected(self.at, "an item or `)`"));
        }
        let item = self.check_item(digits)?;
        if self.run_together.is_none() && could_be_a_cycle(digits.as_bytes()) {
            self.run_together = Some(self.at..end);
        }
        self.at = self.source.skip(end, is_separator);
        Ok(item)
    }

    /// Gives the item that these digits spell, and marks it as seen.
    fn check_item(&mut self, digits: &str) -> Result<usize, ParseError> {
        if digits.len() > 1 && digits.starts_with('0') {
            let rest = format!(", which may be one item or several; {PUT_SPACES}");
            return Err(self.refuse(Ambiguous, digits, &rest));
        }
        let item = digits.parse().unwrap_or(u32::MAX);
        let len = self.items.len();
        match PermutationError::check_item(0, item, &mut self.seen) {
            Ok(()) => Ok(item as usize),
            Err(PermutationError::Repeated { .. }) => {
                let rest =
                    " again, expected each item once; join cycles that share an item with `then`";
                Err(self.refuse(Repeated, digits, rest))
            }
            Err(_) if digits.len() > 1 && len < 10 => {
                let rest = format!(", expected an item below {len}; {PUT_SPACES}");
                Err(self.refuse(TooLarge, digits, &rest))
            }
            Err(_) => {
                let rest = format!(", expected an item below {len}{}", hint(item, len));
                Err(self.refuse(TooLarge, digits, &rest))
            }
        }
    }

    /// "Found these digits", and then the `rest` of the message.
    fn refuse(&self, kind: ParseErrorKind, digits: &str, rest: &str) -> ParseError {
        let message = format_args!("found {}{rest}", quote(digits));
        self.source.error(kind, self.source.span_of(digits), message)
    }

    fn finish(self) -> Result<Vec<u32>, ParseError> {
        // A text that names every item means each as an item.
        if let Some(span) = self.run_together
            && !self.has_spaces
            && self.seen.contains(&false)
        {
            return Err(refuse_run_together(self.source, span));
        }
        Ok(self.items)
    }
}

const PUT_SPACES: &str = "put spaces between the items of a cycle";

/// Whether these are two digits or more, all different.
fn could_be_a_cycle(digits: &[u8]) -> bool {
    digits.len() > 1 && (1..digits.len()).all(|at| !digits[..at].contains(&digits[at]))
}

#[cold]
fn refuse_run_together(source: Source<'_>, span: Range<usize>) -> ParseError {
    let digits = &source.0[span.clone()];
    let each_digit: Vec<&str> = digits.matches(|_| true).collect();
    let spaced = each_digit.join(" ");
    let message = format_args!(
        "found `({digits})`, which could be the cycle `({spaced})` or the fixed point {digits}; \
         {PUT_SPACES}, and write the identity as `()`"
    );
    source.error(Ambiguous, span, message)
}
