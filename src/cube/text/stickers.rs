//! Reads and writes sticker strings, and reads nets.

use alloc::vec::Vec;
use core::fmt::{self, Write};
use core::str::FromStr;

use crate::cube::geometry::{Face, Sticker};
use crate::cube::open::{IllegalCube, StickerOrder, Stickers, paint, read_pieces};
use crate::cube::packed::NO_FACE;
use crate::cube::state::{Cube, HeldCube};
use crate::text::{Source, is_unseen};
use crate::{ParseError, ParseErrorKind, Rotation};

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
    /// The text does not have the shape of a sticker string, a net or a Reid string.
    #[error(transparent)]
    Text(#[from] ParseError),
    /// The stickers are not a legal cube.
    #[error(transparent)]
    Illegal(#[from] IllegalCube),
}

/// Whether a character may stand for a sticker.
pub(crate) fn is_symbol(character: char) -> bool {
    !character.is_whitespace() && !is_unseen(character)
}

/// What is written for a label, so that no label can upset a terminal or a layout.
pub(crate) fn printable(label: char) -> char {
    if is_symbol(label) { label } else { char::REPLACEMENT_CHARACTER }
}

/// A symbol, and where it is in the text.
#[derive(Clone, Copy)]
struct Symbol {
    offset: usize,
    character: char,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Shape {
    Net,
    /// A string, perhaps broken between its faces.
    Faces,
    /// A string that is broken after every three symbols.
    Stack,
}

impl Shape {
    /// The shape that the rows come nearest to, so that an error can say what it expected.
    fn of(rows: &[Vec<Symbol>]) -> Self {
        let has_band = rows.len() > 1 && rows.iter().any(|row| row.len() == 12);
        if rows.len() == NET_ROWS.len() || has_band {
            return Self::Net;
        }
        let rows_of_three = rows.iter().filter(|row| row.len() == 3).count();
        if rows_of_three > NET_ROWS.len() { Self::Stack } else { Self::Faces }
    }
}

/// The 54 symbols of a text, in the order written.
struct Symbols {
    found: [Symbol; 54],
    shape: Shape,
}

impl Symbols {
    fn read(source: Source<'_>) -> Result<Self, ParseError> {
        let rows = read_rows(source)?;
        let shape = Shape::of(&rows);
        let all = rows.concat();
        check_separators(source, &all)?;
        check_rows(source, &rows, shape)?;
        match all.as_slice().try_into() {
            Ok(found) => Ok(Self { found, shape }),
            Err(_) => Err(wrong_total(source, all.get(54), &all.len())),
        }
    }

    fn stickers(&self, order: StickerOrder) -> Stickers<Symbol> {
        let order = if self.shape == Shape::Net { StickerOrder::NetRows } else { order };
        Stickers::from_ordered(self.found, order)
    }

    fn labels(&self, order: StickerOrder) -> Stickers {
        self.stickers(order).map(|symbol| symbol.character)
    }

    fn cube(&self) -> Result<Cube, IllegalCube> {
        // A net has no order to be mistaken about.
        let other_orders = if self.shape == Shape::Net { &[][..] } else { &StickerOrder::OTHERS };
        self.labels(StickerOrder::Urfdlb).check_labels(other_orders)
    }
}

/// The symbols of each line that has any.
fn read_rows(source: Source<'_>) -> Result<Vec<Vec<Symbol>>, ParseError> {
    let mut rows: Vec<Vec<Symbol>> = Vec::new();
    let mut total = 0;
    for line in source.0[source.start()..].split(['\n', '\r']) {
        let mut row = Vec::new();
        for (at, character) in line.char_indices() {
            if character.is_whitespace() {
                continue;
            }
            let offset = source.offset_of(line) + at;
            if !is_symbol(character) {
                return Err(source.unexpected(offset, "a visible symbol of one character"));
            }
            // Far more than a cube needs no closer look.
            if total > 4 * 54 {
                rows.push(row);
                return Err(wrong_total(source, rows.concat().get(54), &"far more"));
            }
            row.push(Symbol { offset, character });
            total += 1;
        }
        if !row.is_empty() {
            rows.push(row);
        }
    }
    Ok(rows)
}

/// Names the cause where there would be 54 symbols but for punctuation, such as commas or quotes.
fn check_separators(source: Source<'_>, symbols: &[Symbol]) -> Result<(), ParseError> {
    let mut marks = symbols.iter().filter(|symbol| symbol.character.is_ascii_punctuation());
    let Some(first) = marks.next() else { return Ok(()) };
    let punctuation = 1 + marks.count();
    if symbols.len() - punctuation == 54 {
        return Err(source.unexpected(first.offset, "only white space beside the 54 stickers"));
    }
    Ok(())
}

/// Lines may break a string only between faces, or after every row of three. Anything else is a
/// layout that would be misread.
fn check_rows(source: Source<'_>, rows: &[Vec<Symbol>], shape: Shape) -> Result<(), ParseError> {
    if rows.len() == 1 {
        return Ok(());
    }
    for (index, row) in rows.iter().enumerate() {
        let (expected, place) = match (shape, NET_ROWS.get(index)) {
            (Shape::Net, Some(&width)) => (width, "in this row of a net"),
            (Shape::Net, None) => (0, "after the nine rows of a net"),
            (Shape::Stack, _) => (3, "in a row of a face"),
            // The nearest multiple of 9, and at least that.
            (Shape::Faces, _) => ((row.len() + 4).max(9) / 9 * 9, "on a line of whole faces"),
        };
        if row.len() != expected {
            let kind = if row.len() < expected {
                ParseErrorKind::Missing
            } else {
                ParseErrorKind::Unexpected
            };
            let span = row[0].offset..source.char_span(row[row.len() - 1].offset).end;
            let message = format_args!("found {} symbols, expected {expected} {place}", row.len());
            return Err(source.error(kind, span, message));
        }
    }
    Ok(())
}

/// The error for a wrong total, at the first symbol too many or else at the end.
fn wrong_total(source: Source<'_>, extra: Option<&Symbol>, total: &dyn fmt::Display) -> ParseError {
    let message = format_args!("found {total} symbols, expected 54, one for each sticker");
    if let Some(extra) = extra {
        return source.error(ParseErrorKind::Unexpected, source.char_span(extra.offset), message);
    }
    let end = source.0.trim_end().len();
    source.error(ParseErrorKind::Missing, end..end, message)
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
        if let Ok(symbols) = text.as_bytes().try_into()
            && let Some(cube) = read_ascii(symbols)
        {
            return Ok(cube);
        }
        Ok(Symbols::read(Source(text))?.cube()?)
    }
}

/// The usual case, without allocation: a legal string of 54 ASCII symbols and nothing else.
fn read_ascii(symbols: &[u8; 54]) -> Option<Cube> {
    let mut colours = [NO_FACE; 256];
    for face in Face::ALL {
        let centre = symbols[Sticker::centre(face).index()];
        if !centre.is_ascii_graphic() {
            return None;
        }
        colours[usize::from(centre)] = face as u8;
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
            let centre = stickers[Sticker::centre(face)];
            grips.retain(|&grip| char::from(face.before(grip).letter()) == centre.character);
            if grips.is_empty() {
                let expected = "centres that are the letters URFDLB as on a real cube, in any grip";
                return Err(source.unexpected(centre.offset, expected).into());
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
