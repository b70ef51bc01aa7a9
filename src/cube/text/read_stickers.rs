//! Reads sticker strings and nets.

use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use crate::cube::geometry::{Face, Sticker};
use crate::cube::open::{IllegalCube, StickerOrder, Stickers, read_pieces};
use crate::cube::packed::NO_FACE;
use crate::cube::state::{Cube, HeldCube};
use crate::cube::text::symbol::is_symbol;
use crate::text::Source;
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

/// A symbol and its offset in the text.
type Symbol = (usize, char);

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
        let having = |len: usize| rows.iter().filter(|row| row.len() == len).count();
        if rows.len() == NET_ROWS.len() || (rows.len() > 1 && having(12) > 0) {
            Self::Net
        } else if having(3) > NET_ROWS.len() {
            Self::Stack
        } else {
            Self::Faces
        }
    }
}

/// The 54 symbols of a text, in the order written.
struct Symbols {
    found: [Symbol; 54],
    shape: Shape,
}

impl Symbols {
    fn read(source: Source<'_>) -> Result<Self, ParseError> {
        let mut rows: Vec<Vec<Symbol>> = Vec::new();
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
                    return Err(wrong_total(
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
        let shape = Shape::of(&rows);
        let all = rows.concat();
        check_separators(source, &all)?;
        check_rows(source, &rows, shape)?;
        let found =
            all.as_slice().try_into().map_err(|_| wrong_total(source, all.get(54), total))?;
        Ok(Self { found, shape })
    }

    fn stickers(&self, order: StickerOrder) -> Stickers<Symbol> {
        Stickers::from_ordered(
            self.found,
            if self.shape == Shape::Net { StickerOrder::NetRows } else { order },
        )
    }

    fn labels(&self, order: StickerOrder) -> Stickers {
        self.stickers(order).map(|(_, symbol)| symbol)
    }

    fn cube(&self) -> Result<Cube, IllegalCube> {
        // A net has no order to be mistaken about.
        let other_orders = if self.shape == Shape::Net { &[][..] } else { &StickerOrder::OTHERS };
        self.labels(StickerOrder::Urfdlb).check_labels(other_orders)
    }
}

/// Names the cause where there would be 54 symbols but for punctuation, such as commas or quotes.
fn check_separators(source: Source<'_>, symbols: &[Symbol]) -> Result<(), ParseError> {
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
fn check_rows(source: Source<'_>, rows: &[Vec<Symbol>], shape: Shape) -> Result<(), ParseError> {
    for (index, row) in rows.iter().enumerate().filter(|_| rows.len() > 1) {
        let (expected, place) = match (shape, NET_ROWS.get(index)) {
            (Shape::Net, Some(&width)) => (width, "in this row of a net"),
            (Shape::Net, None) => (0, "after the nine rows of a net"),
            (Shape::Stack, _) => (3, "in a row of a face"),
            (Shape::Faces, _) => ((row.len() + 4).max(9) / 9 * 9, "on a line of whole faces"),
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
fn wrong_total(source: Source<'_>, extra: Option<&Symbol>, total: impl fmt::Display) -> ParseError {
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
