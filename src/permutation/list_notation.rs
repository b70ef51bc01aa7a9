//! Permutations as lists of items: `[2, 0, 1]`.

use alloc::vec;
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use crate::permutation::any_length::Permutation;
use crate::permutation::array::ArrayPermutation;
use crate::permutation::error::{Items, PermutationError};
use crate::text::ParseErrorKind::{Ambiguous, Missing, Repeated, TooLarge, Unexpected};
use crate::text::{ParseError, Source, pad, quote};

/// The list of items, as in `[2, 0, 1]`.
impl fmt::Display for Permutation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write(self.as_slice(), f)
    }
}

/// The list of items, as in `[2, 0, 1]`.
impl<const N: usize> fmt::Display for ArrayPermutation<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write(&self.to_array().map(u32::from), f)
    }
}

/// Reads items from 0 with commas or white space between them, perhaps in square brackets. Round
/// brackets are refused, since they may hold a [cycle](Self::from_cycle_notation).
impl FromStr for Permutation {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        read(Source(text), None).map(Self)
    }
}

/// Reads what [`Permutation`] reads, if it has `N` items.
impl<const N: usize> FromStr for ArrayPermutation<N> {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let items = read(Source(text), Some(N))?;
        Ok(Self::new(core::array::from_fn(|at| items[at] as u8)).expect("the items are checked"))
    }
}

fn write(items: &[u32], f: &mut fmt::Formatter<'_>) -> fmt::Result {
    pad(f, |out| {
        out.write_char('[')?;
        for (position, item) in items.iter().enumerate() {
            write!(out, "{}{item}", if position == 0 { "" } else { ", " })?;
        }
        out.write_char(']')
    })
}

fn read(source: Source<'_>, expected_len: Option<usize>) -> Result<Vec<u32>, ParseError> {
    let list = between_brackets(source)?;
    let words = list.split(|next: char| next == ',' || next.is_whitespace());
    let words = words.filter(|word| !word.is_empty());
    let span_of = |part: &str| source.offset_of(part)..source.offset_of(part) + part.len();

    let len = words.clone().count();
    PermutationError::check_limit(len, Permutation::MAX_LEN)
        .map_err(|error| source.error(TooLarge, span_of(list), error))?;
    let mut seen = vec![false; len];
    let mut items = Vec::with_capacity(len);
    for word in words {
        if let Some(at) = word.find(|next: char| !next.is_ascii_digit()) {
            return Err(source.unexpected(source.offset_of(word) + at, "an item in digits"));
        }
        let Ok(item) = word.parse() else {
            let message = format_args!("found {}, expected an item below {len}", quote(word));
            return Err(source.error(TooLarge, span_of(word), message));
        };
        PermutationError::check_item(items.len(), item, &mut seen).map_err(|error| {
            let kind = if (item as usize) < len { Repeated } else { TooLarge };
            source.error(kind, span_of(word), error)
        })?;
        items.push(item);
    }
    match expected_len {
        Some(expected) if len != expected => {
            let kind = if len < expected { Missing } else { Unexpected };
            let message = format_args!("found {}, expected {expected}", Items(len));
            Err(source.error(kind, span_of(list), message))
        }
        _ => Ok(items),
    }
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
