//! A die as text: `1S 2B 3E 4W 5T 6N`.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::ops::Range;
use core::str::FromStr;

use crate::die::side::Side;
use crate::die::state::Die;
use crate::text::ParseErrorKind::{Missing, Repeated, TooLarge, Unexpected};
use crate::text::{ParseError, Source, is_separator, pad, quote};

/// The layout, sorted by label. Equal labels are in the order of [`Side::ALL`].
impl<T: fmt::Display + Ord> fmt::Display for Die<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut sides = Side::ALL;
        sides.sort_unstable_by_key(|&side| (&self[side], side));
        let [first, rest @ ..] = sides;
        pad(f, |out| {
            write!(out, "{}{first}", self[first])?;
            for side in rest {
                write!(out, " {}{side}", self[side])?;
            }
            Ok(())
        })
    }
}

/// Reads a layout: six faces in any order, each a label from 0 to 255 and then the initial of its
/// side, in either case. White space and commas between faces are skipped.
impl FromStr for Die {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let source = Source(text);
        let mut labels = Die::new([None; 6]);
        let mut start = source.skip(source.start(), is_separator);
        if start == text.len() {
            return Err(source.unexpected(start, "a layout, such as `1T 2S 3E 4W 5N 6B`"));
        }
        let mut end = start;
        while start < text.len() {
            let face = read_face(source, start)?;
            end = face.span.end;
            if let Some(earlier) = labels[face.side].replace(face.label) {
                let found = quote(&text[start..end]);
                let side = name_and_initial(face.side);
                let message = format!(
                    "found {found}, but {side} already has the label {earlier}; \
                     expected each side once"
                );
                return Err(source.error(Repeated, face.span, message));
            }
            start = source.skip(end, is_separator);
        }
        if labels.side_of(&None).is_some() {
            let missing = sides_without_label(labels);
            let message = format!("found no label for {missing}; expected all six sides");
            return Err(source.error(Missing, end..end, message));
        }
        Ok(labels.map(Option::unwrap_or_default))
    }
}

/// One word of a layout, such as `1S`.
struct Face {
    label: u8,
    side: Side,
    span: Range<usize>,
}

fn read_face(source: Source<'_>, start: usize) -> Result<Face, ParseError> {
    let digits_end = source.skip(start, |character| character.is_ascii_digit());
    let digits = &source.0[start..digits_end];
    if digits.is_empty() {
        return Err(source.unexpected(start, "a label and then its side, such as `1S`"));
    }
    let Ok(label) = digits.parse() else {
        let message = format!("found the label {}, expected at most 255", quote(digits));
        return Err(source.error(TooLarge, start..digits_end, message));
    };

    // The whole word is taken, so that `1South` is reported as that and not as a stray `o`.
    let end = source.skip(digits_end, char::is_alphabetic);
    let word = &source.0[digits_end..end];
    let side = match word.as_bytes() {
        [] => {
            let expected = format!("{} straight after the label {label}", Side::EXPECTED);
            return Err(source.unexpected(digits_end, expected));
        }
        &[letter] => Side::from_letter(letter),
        _ => None,
    };
    let Some(side) = side else {
        let message = format!("found {}, expected {}", quote(word), Side::EXPECTED);
        return Err(source.error(Unexpected, digits_end..end, message));
    };
    Ok(Face { label, side, span: start..end })
}

/// A list for a message: `Top (T), North (N)`.
fn sides_without_label(labels: Die<Option<u8>>) -> String {
    let mut names = Vec::new();
    for side in Side::ALL {
        if labels[side].is_none() {
            names.push(name_and_initial(side));
        }
    }
    names.join(", ")
}

fn name_and_initial(side: Side) -> String {
    format!("{} ({side})", side.name())
}
