//! A sequence of rolls: its net rotation and displacement, and its text.

#[cfg(feature = "simd")]
mod shuffles;

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use crate::constant::{const_array, const_for};
use crate::die::roll::{Offset, Roll};
use crate::rotation::Rotation;
use crate::sequence::sequence;
use crate::text::{ParseError, Source, is_separator};

/// A sequence of rolls.
///
/// As text it is the letters `N`, `E`, `S` and `W`. They are read in either case, with or
/// without white space and commas between them.
///
/// # Examples
///
/// ```
/// use tumble::Rotation;
/// use tumble::die::{Offset, Roll, Rolls};
///
/// let there: Rolls = "n, n, e".parse()?;
/// assert_eq!(there, Rolls::from_iter([Roll::North, Roll::North, Roll::East]));
/// assert_eq!(there.displacement(), Offset { east: 1, north: 2 });
///
/// let and_back = there.then(&there.inverse());
/// assert_eq!(and_back.to_string(), "NNEWSS");
/// assert_eq!(and_back.rotation(), Rotation::IDENTITY);
/// # Ok::<(), tumble::ParseError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rolls(Vec<Roll>);

sequence!(Rolls of Roll);

impl Rolls {
    /// The rolls that undo these: each one reversed, from the last to the first.
    #[must_use]
    pub fn inverse(&self) -> Self {
        self.0.iter().rev().map(|roll| roll.inverse()).collect()
    }

    /// The one rotation that turns a die as all these rolls do.
    ///
    /// To give many dice the same rolls, work this out once and [`rotate`](super::Die::rotate)
    /// each.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::Rotation;
    /// use tumble::die::Rolls;
    ///
    /// // A lap of four cells turns a die about a corner, so three laps restore it.
    /// let lap = "NESW".parse::<Rolls>()?.rotation();
    /// assert_ne!(lap, Rotation::IDENTITY);
    /// assert_eq!(lap.pow(3), Rotation::IDENTITY);
    /// # Ok::<(), tumble::ParseError>(())
    /// ```
    #[must_use]
    pub fn rotation(&self) -> Rotation {
        #[cfg(feature = "simd")]
        if self.len() >= shuffles::FEWEST_ROLLS
            && let Some(level) = crate::simd::level()
        {
            let (blocks, rest) = self.0.as_chunks();
            return shuffles::rotation(level, blocks).then(rotation_by_table(rest));
        }
        rotation_by_table(&self.0)
    }

    /// Where these rolls leave a die, counted from where it started.
    #[must_use]
    pub fn displacement(&self) -> Offset<i64> {
        let mut total = Offset::default();
        // A block is short enough to be summed in bytes, which the compiler vectorises.
        for block in self.0.chunks(64) {
            total.east += net_cells(block, Roll::East);
            total.north += net_cells(block, Roll::North);
        }
        total
    }
}

/// How far up to 127 rolls move a die in the direction of `forward`.
#[inline]
fn net_cells(rolls: &[Roll], forward: Roll) -> i64 {
    let mut cells = 0i8;
    for &roll in rolls {
        cells += i8::from(roll == forward) - i8::from(roll == forward.inverse());
    }
    cells.into()
}

#[inline]
fn rotation_by_table(rolls: &[Roll]) -> Rotation {
    let (fours, last_few) = rolls.as_chunks::<4>();
    let (sixteens, last_fours) = fours.as_chunks::<4>();
    let mut total = Rotation::IDENTITY;
    // Only one product in four waits for the running total, so the processor overlaps them.
    for &[a, b, c, d] in sixteens {
        let front = rotation_of_four(a).then(rotation_of_four(b));
        let back = rotation_of_four(c).then(rotation_of_four(d));
        total = total.then(front.then(back));
    }
    for &four in last_fours {
        total = total.then(rotation_of_four(four));
    }
    for roll in last_few {
        total = total.then(roll.rotation());
    }
    total
}

#[inline]
fn rotation_of_four(four: [Roll; 4]) -> Rotation {
    FOUR_ROLLS[usize::from(Roll::pack(four))]
}

/// The rotation of every four rolls, indexed by [`Roll::pack`].
static FOUR_ROLLS: [Rotation; 256] = {
    let two_rolls = const_array!([Rotation::IDENTITY; 16], |packed| {
        Roll::ALL[packed % 4].rotation().then(Roll::ALL[packed / 4].rotation())
    });
    const_array!([Rotation::IDENTITY; 256], |packed| {
        two_rolls[packed % 16].then(two_rolls[packed / 16])
    })
};

/// Text is read this many bytes at a time.
const BLOCK_BYTES: usize = 256;

/// Upper-case letters with nothing between them.
impl fmt::Display for Rolls {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letters: String = self.iter().map(|roll| char::from(roll.letter())).collect();
        f.pad(&letters)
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
            // The next block, if there is one, holds more than letters.
            let end = text.ceil_char_boundary(start + BLOCK_BYTES);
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

/// The roll that each ASCII character spells, if any.
static BY_LETTER: [Option<Roll>; 128] = {
    let mut rolls = [None; 128];
    const_for!(index in 0..4 => {
        let roll = Roll::ALL[index];
        rolls[roll.letter() as usize] = Some(roll);
        rolls[roll.letter().to_ascii_lowercase() as usize] = Some(roll);
    });
    rolls
};

/// Reads blocks for as long as they hold nothing but letters, and gives the bytes that it read.
#[inline]
fn read_plain_blocks(bytes: &[u8], rolls: &mut Vec<Roll>) -> usize {
    #[cfg(feature = "simd")]
    if bytes.len() > BLOCK_BYTES
        && let Some(level) = crate::simd::level()
    {
        return crate::simd::dispatch!(level, _ => decode_plain_blocks(bytes, rolls));
    }
    decode_plain_blocks(bytes, rolls)
}

#[inline(always)]
fn decode_plain_blocks(bytes: &[u8], rolls: &mut Vec<Roll>) -> usize {
    let before = rolls.len();
    for block in bytes.chunks(BLOCK_BYTES) {
        // Unlike `all`, a fold has no early exit, so both passes vectorise.
        let is_plain = block.iter().fold(true, |so_far, &byte| so_far & is_roll(byte));
        if !is_plain {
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
