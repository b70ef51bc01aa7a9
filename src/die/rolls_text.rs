//! Rolls as text.

use alloc::{string::String, vec::Vec};
use core::{fmt, str::FromStr};

use crate::{
    ParseError,
    die::{
        roll::Roll,
        rolls::Rolls,
        syntax::{Letter, is_separator},
    },
    text::Source,
};

/// Upper-case letters with nothing between them.
impl fmt::Display for Rolls {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.iter().map(|roll| char::from(roll.letter())).collect::<String>())
    }
}

/// Reads the letters `N`, `E`, `S` and `W` in either case, and skips white space and commas.
/// Text with no letters is no rolls.
impl FromStr for Rolls {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        const BLOCK: usize = 256;
        let source = Source(text);
        let mut rolls = Vec::with_capacity(text.len());
        let mut start = source.start();
        while start < text.len() {
            let mut end = text.len().min(start + BLOCK);
            while !text.is_char_boundary(end) {
                end += 1;
            }
            let block = &text[start..end];
            // Unlike `all`, a fold has no early exit, so both passes vectorise.
            if block.bytes().fold(true, |so_far, byte| so_far & is_roll(byte)) {
                rolls.extend(block.as_bytes().iter().map(|&byte| decode(byte)));
            } else {
                for (index, character) in block.char_indices() {
                    match u8::try_from(character) {
                        Ok(byte) if is_roll(byte) => rolls.push(decode(byte)),
                        _ if is_separator(character) => {}
                        _ => return Err(source.unexpected(start + index, Roll::EXPECTED)),
                    }
                }
            }
            start = end;
        }
        Ok(Self(rolls))
    }
}

/// Whether `byte` is the letter of `roll`, in either case.
#[inline]
fn spells(byte: u8, roll: Roll) -> bool {
    const LOWER_CASE: u8 = b'a' - b'A';
    byte & !LOWER_CASE == roll.letter()
}

#[inline]
fn is_roll(byte: u8) -> bool {
    Roll::ALL.into_iter().fold(false, |so_far, roll| so_far | spells(byte, roll))
}

/// The roll that `byte` spells, found without a branch.
#[inline]
fn decode(byte: u8) -> Roll {
    let index_if_spelt = |roll| u8::from(spells(byte, roll)) * roll as u8;
    Roll::from_low_bits(Roll::ALL.into_iter().map(index_if_spelt).sum())
}
