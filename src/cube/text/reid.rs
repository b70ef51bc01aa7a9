//! Reads and writes Reid strings, which list the colours in each slot.

use alloc::string::String;
use core::fmt;

use crate::cube::geometry::{Face, Slot, Sticker};
use crate::cube::open::{REID_CORNERS, REID_EDGES, Stickers};
use crate::cube::state::Cube;
use crate::cube::text::stickers::ParseCubeError;
use crate::text::{Source, pad, quote};
use crate::{ParseError, ParseErrorKind};

fn slots() -> impl Iterator<Item = Slot> {
    REID_EDGES.map(Slot::Edge).into_iter().chain(REID_CORNERS.map(Slot::Corner))
}

/// The stickers of a slot in the order of its word, which goes counterclockwise.
fn word_stickers(slot: Slot) -> impl Iterator<Item = Sticker> {
    let (first, others) = slot.stickers().split_at(1);
    first.iter().chain(others.iter().rev()).copied()
}

impl Cube {
    /// Reads a Reid string, as vcube and Tomas Rokicki's tools write it: for each of 20 slots, the
    /// colours on its faces in the order of its name. The solved cube is
    /// `UF UR UB UL DF DR DB DL FR FL BR BL UFR URB UBL ULF DRF DFL DLB DBR`.
    ///
    /// Letters may be in either case, and any white space or commas may stand between the words.
    ///
    /// # Errors
    ///
    /// If the text is not 12 words of two of the letters URFDLB and then 8 of three, or if they are
    /// no legal cube.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::cube::Cube;
    ///
    /// let text = "UR UB UL UF DF DR DB DL FR FL BR BL URB UBL ULF UFR DRF DFL DLB DBR";
    /// let cube = Cube::parse_reid(text)?;
    /// assert_eq!(cube, Cube::SOLVED.apply(&"U".parse()?).at_home());
    /// assert_eq!(cube.reid().to_string(), text);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn parse_reid(text: &str) -> Result<Self, ParseCubeError> {
        Ok(read(Source(text))?.check_labels(&[])?)
    }

    /// Writes the Reid string that [`parse_reid`](Self::parse_reid) reads.
    #[must_use]
    pub fn reid(self) -> impl fmt::Display {
        Reid(self.stickers())
    }
}

fn is_gap(character: char) -> bool {
    character.is_whitespace() || character == ','
}

fn is_face(letter: char) -> bool {
    Face::ALL.iter().any(|face| letter.eq_ignore_ascii_case(&face.letter().into()))
}

fn read(source: Source<'_>) -> Result<Stickers, ParseError> {
    let mut labels = Stickers(Sticker::ALL.map(|sticker| char::from(sticker.face().letter())));
    let mut at = source.skip(source.start(), is_gap);
    for slot in slots() {
        let end = source.skip(at, |next| !is_gap(next));
        let word = &source.0[at..end];
        if word.len() != slot.stickers().len() || !word.chars().all(is_face) {
            return Err(wrong_word(source, word, slot));
        }
        for (sticker, letter) in word_stickers(slot).zip(word.chars()) {
            labels[sticker] = letter.to_ascii_uppercase();
        }
        at = source.skip(end, is_gap);
    }
    if at < source.0.len() {
        return Err(source.unexpected(at, "the end of the text after the 20 slots"));
    }
    Ok(labels)
}

fn wrong_word(source: Source<'_>, word: &str, slot: Slot) -> ParseError {
    let start = source.offset_of(word);
    let name: String =
        word_stickers(slot).map(|sticker| char::from(sticker.face().letter())).collect();
    let len = name.len();
    let expected = format_args!("{len} of the letters URFDLB, for the slot {name}");
    if word.is_empty() {
        return source.unexpected(start, expected);
    }
    let message = format_args!("found {}, expected {expected}", quote(word));
    source.error(ParseErrorKind::Unexpected, start..start + word.len(), message)
}

struct Reid(Stickers<Face>);

impl fmt::Display for Reid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, |out| {
            for (at, slot) in slots().enumerate() {
                if at > 0 {
                    out.write_str(" ")?;
                }
                for sticker in word_stickers(slot) {
                    write!(out, "{}", self.0[sticker])?;
                }
            }
            Ok(())
        })
    }
}
