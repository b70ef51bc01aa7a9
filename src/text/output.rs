//! Writing text: padded, or made safe for a terminal.

use alloc::string::String;
use core::fmt::{self, Write};

use crate::text::characters::is_unseen;

/// Writes with the formatter's width and alignment, and allocates only if it has a width.
pub(crate) fn pad(
    f: &mut fmt::Formatter<'_>,
    write: impl Fn(&mut dyn Write) -> fmt::Result,
) -> fmt::Result {
    if f.width().is_none() { write(f) } else { pad_to_width(f, &write) }
}

#[inline(never)]
fn pad_to_width(
    f: &mut fmt::Formatter<'_>,
    write: &dyn Fn(&mut dyn Write) -> fmt::Result,
) -> fmt::Result {
    let mut text = String::new();
    write(&mut text)?;
    f.pad(&text)
}

/// The user's text for a message: in backticks, cut short, and safe to print on a terminal.
pub(crate) fn quote(text: &str) -> impl fmt::Display {
    Quoted(text)
}

struct Quoted<'a>(&'a str);

impl fmt::Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const MOST_CHARACTERS: usize = 32;
        match self.0.char_indices().nth(MOST_CHARACTERS) {
            Some((end, _)) => write!(f, "`{}…`", Escaped(&self.0[..end])),
            None => write!(f, "`{}`", Escaped(self.0)),
        }
    }
}

/// Displays a text with an escape for each character that cannot be seen, bar the space.
pub(crate) struct Escaped<'a>(pub(crate) &'a str);

impl fmt::Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for character in self.0.chars() {
            let is_unusual_space = character.is_whitespace() && character != ' ';
            if is_unseen(character) || is_unusual_space {
                write!(f, "{}", character.escape_default())?;
            } else {
                f.write_char(character)?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use alloc::string::ToString;

    use super::*;

    #[test]
    fn quoted_text_is_short_and_inert() {
        assert_eq!(quote("a \x1b[2J\u{a0}é\n").to_string(), r"`a \u{1b}[2J\u{a0}é\n`");
        assert_eq!(quote(&"x".repeat(99)).to_string(), alloc::format!("`{}…`", "x".repeat(32)));
    }
}
