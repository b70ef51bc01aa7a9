//! Which characters may stand for a sticker.

use crate::text::is_unseen;

pub(crate) fn is_symbol(character: char) -> bool {
    !character.is_whitespace() && !is_unseen(character)
}

/// What is written for a label, so that no label can upset a terminal or a layout.
pub(crate) fn printable(label: char) -> char {
    if is_symbol(label) { label } else { char::REPLACEMENT_CHARACTER }
}
