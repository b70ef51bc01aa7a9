//! Rolls as text.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use crate::ParseError;
use crate::constant::const_for;
use crate::die::roll::Roll;
use crate::die::rolls::Rolls;
use crate::die::syntax::{Letter, is_separator};
use crate::text::Source;

const BLOCK: usize = 256;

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
        let source = Source(text);
        let mut rolls = Vec::with_capacity(text.len());
        let mut start = source.start();
        while start < text.len() {
            start += read_plain_blocks(&text.as_bytes()[start..], &mut rolls);
            let mut end = text.len().min(start + BLOCK);
            while !text.is_char_boundary(end) {
                end += 1;
            }
            for (index, character) in text[start..end].char_indices() {
                match BY_LETTER.get(character as usize) {
                    Some(&Some(roll)) => rolls.push(roll),
                    _ if is_separator(character) => {}
                    _ => return Err(source.unexpected(start + index, Roll::EXPECTED)),
                }
            }
            start = end;
        }
        Ok(Self(rolls))
    }
}

static BY_LETTER: [Option<Roll>; 128] = {
    let mut rolls = [None; 128];
    const_for!(index in 0..4 => {
        rolls[b"NESW"[index] as usize] = Some(Roll::ALL[index]);
        rolls[b"nesw"[index] as usize] = Some(Roll::ALL[index]);
    });
    rolls
};

/// Reads blocks for as long as they hold nothing but letters, and gives the bytes that it read.
#[inline]
fn read_plain_blocks(bytes: &[u8], rolls: &mut Vec<Roll>) -> usize {
    #[cfg(feature = "simd")]
    if bytes.len() > BLOCK
        && let Some(level) = crate::simd::level()
    {
        return crate::simd::dispatch!(level, _ => decode_plain_blocks(bytes, rolls));
    }
    decode_plain_blocks(bytes, rolls)
}

#[inline(always)]
fn decode_plain_blocks(bytes: &[u8], rolls: &mut Vec<Roll>) -> usize {
    let before = rolls.len();
    for block in bytes.chunks(BLOCK) {
        // Unlike `all`, a fold has no early exit, so both passes vectorise.
        if !block.iter().fold(true, |so_far, &byte| so_far & is_roll(byte)) {
            break;
        }
        rolls.extend(block.iter().map(|&byte| decode(byte)));
    }
    rolls.len() - before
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
    // Bit 4 is set in `S` and `W` alone, and bits 0 and 2 are both set in `E` and `W` alone.
    Roll::from_low_bits((byte >> 3 & 2) | (byte >> 2 & byte & 1))
}
