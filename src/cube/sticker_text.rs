//! Sticker strings and nets as text.

use alloc::vec::Vec;
use core::{
    fmt::{self, Write},
    str::FromStr,
};

use super::{
    Cube, Face, HeldCube, IllegalCube, Sticker, StickerOrder, Stickers,
    slots::NO_FACE,
    stickers::{paint, read_pieces},
};
use crate::{
    ParseError, ParseErrorKind, Rotation,
    text::{Source, is_unseen},
};

/// The symbols in each row of a net.
const NET_ROWS: [usize; 9] = [3, 3, 3, 12, 12, 12, 3, 3, 3];

/// Text that is not a cube: either it does not hold 54 stickers, or they are illegal.
///
/// # Examples
///
/// ```
/// use tumble::cube::{Cube, ParseCubeError};
///
/// assert!(matches!("UUU".parse::<Cube>(), Err(ParseCubeError::Text(_))));
/// assert!(matches!("U".repeat(54).parse::<Cube>(), Err(ParseCubeError::Illegal(_))));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseCubeError {
    /// The text is neither a sticker string nor a net.
    #[error(transparent)]
    Text(#[from] ParseError),
    /// The stickers are not a legal cube.
    #[error(transparent)]
    Illegal(#[from] IllegalCube),
}

pub(super) fn is_symbol(character: char) -> bool {
    !character.is_whitespace() && !is_unseen(character)
}

/// What is written for a label, so that no label can upset a terminal or a layout.
pub(super) fn printable(label: char) -> char {
    if is_symbol(label) { label } else { char::REPLACEMENT_CHARACTER }
}

/// The 54 symbols of a text, in the order written, with their offsets.
struct Symbols {
    found: [(usize, char); 54],
    is_net: bool,
}

impl Symbols {
    fn read(source: Source<'_>) -> Result<Self, ParseError> {
        let mut rows: Vec<Vec<(usize, char)>> = Vec::new();
        let mut total = 0;
        let lines = source.0[source.start()..].split(['\n', '\r']);
        for line in lines.map(str::trim).filter(|line| !line.is_empty()) {
            let mut row = Vec::new();
            for (at, symbol) in line.char_indices().filter(|(_, symbol)| !symbol.is_whitespace()) {
                let offset = source.offset_of(line) + at;
                if !is_symbol(symbol) {
                    return Err(source.unexpected(offset, "a visible symbol of one character"));
                }
                // Far more than a cube needs no closer look.
                if total > 4 * 54 {
                    return Err(surplus(
                        source,
                        rows.iter().flatten().chain(&row).nth(54),
                        "far more",
                    ));
                }
                row.push((offset, symbol));
                total += 1;
            }
            rows.push(row);
        }
        let is_net = rows.len() > 1
            && (rows.len() == NET_ROWS.len() || rows.iter().any(|row| row.len() == 12));
        let all = rows.concat();
        check_separators(source, &all)?;
        check_rows(source, &rows, is_net)?;
        let found = all.as_slice().try_into().map_err(|_| surplus(source, all.get(54), total))?;
        Ok(Self { found, is_net })
    }

    fn stickers(&self, order: StickerOrder) -> Stickers<(usize, char)> {
        Stickers::from_ordered(self.found, if self.is_net { StickerOrder::NetRows } else { order })
    }

    fn labels(&self, order: StickerOrder) -> Stickers {
        self.stickers(order).map(|(_, symbol)| symbol)
    }

    fn cube(&self) -> Result<Cube, IllegalCube> {
        let labels = self.labels(StickerOrder::Urfdlb);
        labels.to_cube().map_err(|mut error| {
            // A net has no order to be mistaken about.
            error.legal_order.take_if(|_| self.is_net);
            error.with_symbols(labels.as_array())
        })
    }
}

/// Names the cause where there would be 54 symbols but for punctuation, such as commas or quotes.
fn check_separators(source: Source<'_>, symbols: &[(usize, char)]) -> Result<(), ParseError> {
    let mut marks = symbols.iter().filter(|(_, symbol)| symbol.is_ascii_punctuation());
    match (symbols.len() - marks.clone().count(), marks.next()) {
        (54, Some(&(offset, _))) => {
            Err(source.unexpected(offset, "only white space beside the 54 stickers"))
        }
        _ => Ok(()),
    }
}

/// Lines may break a string only between faces, or after every row of three. Anything else is a
/// layout that would be misread.
fn check_rows(
    source: Source<'_>,
    rows: &[Vec<(usize, char)>],
    is_net: bool,
) -> Result<(), ParseError> {
    let is_stack = rows.iter().filter(|row| row.len() == 3).count() > NET_ROWS.len();
    for (index, row) in rows.iter().enumerate().filter(|_| rows.len() > 1) {
        let (expected, place) = match NET_ROWS.get(index) {
            Some(&width) if is_net => (width, "in this row of a net"),
            None if is_net => (0, "after the nine rows of a net"),
            _ if is_stack => (3, "in a row of a face"),
            _ => ((row.len() + 4).max(9) / 9 * 9, "on a line of whole faces"),
        };
        if row.len() != expected {
            let kind = if row.len() < expected {
                ParseErrorKind::Missing
            } else {
                ParseErrorKind::Unexpected
            };
            let span = row[0].0..source.char_span(row[row.len() - 1].0).end;
            let message = format_args!("found {} symbols, expected {expected} {place}", row.len());
            return Err(source.error(kind, span, message));
        }
    }
    Ok(())
}

/// The error for a wrong total, at the first symbol too many or else at the end.
fn surplus(
    source: Source<'_>,
    extra: Option<&(usize, char)>,
    total: impl fmt::Display,
) -> ParseError {
    let (kind, offset) = match extra {
        Some(&(offset, _)) => (ParseErrorKind::Unexpected, offset),
        None => (ParseErrorKind::Missing, source.0.trim_end().len()),
    };
    let span = if extra.is_some() { source.char_span(offset) } else { offset..offset };
    source.error(
        kind,
        span,
        format_args!("found {total} symbols, expected 54, one for each sticker"),
    )
}

impl Stickers {
    /// Reads a sticker string in another program's order. A net reads the same in every order.
    ///
    /// # Errors
    ///
    /// If the text is neither 54 symbols nor a net.
    pub fn parse_ordered(text: &str, order: StickerOrder) -> Result<Self, ParseError> {
        Ok(Symbols::read(Source(text))?.labels(order))
    }
}

/// Reads a net, or 54 symbols in the order URFDLB, without asking whether they are legal.
///
/// A symbol is one `char` other than white space, a control, a combining mark or an invisible
/// mark. Spaces, indents and blank lines do not matter. A string may be broken into lines between
/// its faces, or after every three symbols.
impl FromStr for Stickers {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::parse_ordered(text, StickerOrder::Urfdlb)
    }
}

/// Reads what [`Stickers`] reads, and checks it. The centres name the faces.
impl FromStr for Cube {
    type Err = ParseCubeError;

    fn from_str(text: &str) -> Result<Self, ParseCubeError> {
        match text.as_bytes().try_into().ok().and_then(read_ascii) {
            Some(cube) => Ok(cube),
            None => Ok(Symbols::read(Source(text))?.cube()?),
        }
    }
}

/// The usual case, without allocation: a legal string of 54 ASCII symbols and nothing else.
fn read_ascii(symbols: &[u8; 54]) -> Option<Cube> {
    let mut colours = [NO_FACE; 256];
    for face in Face::ALL {
        let centre = symbols[Sticker::centre(face).index()];
        centre.is_ascii_graphic().then(|| colours[usize::from(centre)] = face as u8)?;
    }
    read_pieces(|sticker| colours[usize::from(symbols[sticker.index()])]).legal()
}

/// Reads the letters URFDLB, with the centres in any grip, as a string or a net. Other symbols
/// would not say what the grip is; read those as a [`Cube`].
impl FromStr for HeldCube {
    type Err = ParseCubeError;

    fn from_str(text: &str) -> Result<Self, ParseCubeError> {
        let source = Source(text);
        let symbols = Symbols::read(source)?;
        let seen = symbols.cube()?;
        let stickers = symbols.stickers(StickerOrder::Urfdlb);
        let mut grips = Rotation::ALL.to_vec();
        for face in Face::ALL {
            let (offset, symbol) = stickers[Sticker::centre(face)];
            grips.retain(|&grip| char::from(face.before(grip).letter()) == symbol);
            if grips.is_empty() {
                let expected = "centres that are the letters URFDLB as on a real cube, in any grip";
                return Err(source.unexpected(offset, expected).into());
            }
        }
        Ok(Self::from_seen(seen, grips[0]))
    }
}

fn write_letters(letters: &Stickers<u8>, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    f.pad(str::from_utf8(letters.as_array()).map_err(|_| fmt::Error)?)
}

/// The 54 stickers, as the letters URFDLB and in that order of faces.
impl fmt::Display for Cube {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_letters(&paint((self.0.corners.codes(), self.0.edges.codes()), Face::letter), f)
    }
}

/// The 54 stickers as they are held, so the centres show the grip.
impl fmt::Display for HeldCube {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.stickers().fmt(f)
    }
}

/// The 54 letters, in the order URFDLB.
impl fmt::Display for Stickers<Face> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_letters(&self.map(Face::letter), f)
    }
}

/// The 54 symbols, in the order URFDLB. A label that is no symbol is written as U+FFFD.
impl fmt::Display for Stickers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|&label| f.write_char(printable(label)))
    }
}

impl fmt::Debug for Cube {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Cube({self})")
    }
}

impl fmt::Debug for HeldCube {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "HeldCube({self})")
    }
}
