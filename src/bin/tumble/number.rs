//! Whole numbers as people write them.

use std::fmt::Display;

use tumble::BigUint;

use crate::Outcome;
use crate::input::{Line, Origin};
use crate::output::quote;

/// What may stand between groups of three digits.
const SEPARATORS: [char; 9] = [',', '_', '\'', '’', '.', ' ', '\u{a0}', '\u{2009}', '\u{202f}'];

/// The digits may be grouped in threes. One full stop is refused, as it may be a decimal point.
pub(crate) fn read(text: &str) -> Option<BigUint> {
    let text = text.trim();
    let text = text.strip_prefix('+').unwrap_or(text);
    let Some(separator) = text.chars().find(|next| !next.is_ascii_digit()) else {
        return text.parse().ok();
    };
    let groups: Vec<&str> = text.split(separator).collect();
    let digits = groups.concat();
    let is_grouped = SEPARATORS.contains(&separator)
        && (separator != '.' || groups.len() > 2)
        && (1..=3).contains(&groups[0].len())
        && groups[1..].iter().all(|group| group.len() == 3)
        && digits.bytes().all(|byte| byte.is_ascii_digit());
    digits.parse().ok().filter(|_| is_grouped)
}

/// Reads an entry of a list of numbers.
///
/// Spaces may group one number's digits or part several numbers. They are taken for the first if
/// the text is one argument, or if a group starts with 0.
pub(crate) fn read_entry(line: &Line, expected: impl Display) -> Outcome<BigUint> {
    let text = line.text()?.trim();
    let number = read(text).ok_or_else(|| format!("found {}, expected {expected}", quote(text)))?;
    if text.contains(' ') && !text.contains(" 0") && line.origin() != Origin::Word {
        let count = text.split(' ').count();
        return Err(format!(
            "found {}, which could be {count} numbers or the one number {}; \
             give each number a line of its own, or leave out the spaces",
            quote(text),
            quote(&number.to_string()),
        )
        .into());
    }
    Ok(number)
}
