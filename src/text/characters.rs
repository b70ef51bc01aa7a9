//! Which characters can be seen. The answers are fixed, whatever Unicode the compiler knows.

use crate::text::marks::is_combining;

pub(crate) const BYTE_ORDER_MARK: char = '\u{feff}';

/// Whether a character takes no column of its own: a control, a combining mark, or a zero-width
/// or directional mark.
#[inline]
pub(crate) fn is_unseen(character: char) -> bool {
    is_control_or_format(character) || (!character.is_ascii() && is_combining(character))
}

/// Whether a character acts on the text around it: a control, or a zero-width or directional mark.
#[inline]
pub(crate) const fn is_control_or_format(character: char) -> bool {
    match character {
        ' '..='~' => false,
        '\0'..='\u{9f}'
        | '\u{ad}'
        | '\u{61c}'
        | '\u{180e}'
        | '\u{200b}'..='\u{200f}'
        | '\u{2028}'..='\u{202e}'
        | '\u{2060}'..='\u{206f}'
        | BYTE_ORDER_MARK => true,
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use alloc::string::String;

    use super::*;

    #[test]
    fn unseen_characters_are_those_without_a_column() {
        assert!("\0\t\r\x1b\u{85}\u{301}\u{fe0f}\u{200b}\u{202e}\u{feff}".chars().all(is_unseen));
        assert!(!" a'\\é字🟥\u{a0}\u{e000}\u{378}".chars().any(is_unseen));
    }

    /// Readers ask `char::is_whitespace`, whose answers have not changed since Unicode 6.3. If a
    /// compiler ever fails this test, the readers need this list in its place.
    #[test]
    fn white_space_is_these_25_characters() {
        let found: String = ('\0'..=char::MAX).filter(|next| next.is_whitespace()).collect();
        let expected = "\t\n\x0b\x0c\r \u{85}\u{a0}\u{1680}\u{2000}\u{2001}\u{2002}\u{2003}\
                        \u{2004}\u{2005}\u{2006}\u{2007}\u{2008}\u{2009}\u{200a}\u{2028}\u{2029}\
                        \u{202f}\u{205f}\u{3000}";
        assert_eq!(found, expected);
    }
}
