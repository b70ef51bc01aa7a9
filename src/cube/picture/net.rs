//! The picture of a cube, and its two forms as text.

use alloc::string::String;
use core::fmt::{self, Write};

use crate::cube::{
    geometry::{Face, Sticker, StickerSet},
    open::{StickerOrder, Stickers},
    picture::Scheme,
    state::{Cube, HeldCube},
    text::printable,
};

/// A picture of a cube, legal or not: U above and D below the band L F R B.
///
/// `Display` writes it as plain text, which reads back as a [`Cube`]. It can also be had in
/// [terminal colours](Self::to_ansi), and as SVG, [flat](Self::to_svg) or
/// [in three faces](Self::to_svg_3d). The exact bytes of those three may change between releases.
///
/// # Examples
///
/// ```
/// use tumble::cube::{Cube, Scheme};
///
/// let net = Cube::SOLVED.apply(&"R".parse()?).net().with_scheme(Scheme::COMPETITION);
/// let expected = [
///     "   WWG",
///     "   WWG",
///     "   WWG",
///     "OOOGGYRRRWBB",
///     "OOOGGYRRRWBB",
///     "OOOGGYRRRWBB",
///     "   YYB",
///     "   YYB",
///     "   YYB",
/// ];
/// assert_eq!(net.to_string(), expected.join("\n"));
/// assert!(net.to_svg().starts_with("<svg"));
/// # Ok::<(), tumble::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use = "a net does nothing until it is written"]
pub struct Net {
    labels: Labels,
    scheme: Scheme,
    marks: StickerSet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(clippy::large_enum_variant, reason = "a net never allocates")]
enum Labels {
    Faces(Stickers<Face>),
    Symbols(Stickers),
}

/// How one sticker is drawn.
#[derive(Clone, Copy)]
pub(crate) struct Cell {
    pub(crate) symbol: char,
    /// `None` for a symbol that belongs to no face.
    pub(crate) rgb: Option<[u8; 3]>,
    pub(crate) is_marked: bool,
}

impl Cell {
    pub(crate) fn background(self) -> [u8; 3] {
        self.rgb.unwrap_or([0xb4; 3])
    }

    /// Black or white, whichever stands out.
    pub(crate) fn ink(self) -> [u8; 3] {
        let [red, green, blue] = self.background().map(u32::from);
        if 3 * red + 6 * green + blue > 1100 { [0; 3] } else { [0xff; 3] }
    }
}

impl Net {
    fn new(labels: Labels) -> Self {
        Self { labels, scheme: Scheme::default(), marks: StickerSet::default() }
    }

    /// The same picture in other symbols and colours.
    pub const fn with_scheme(self, scheme: Scheme) -> Self {
        Self { scheme, ..self }
    }

    /// The same picture with just these stickers marked, to show a [`Fault`](crate::cube::Fault). Plain
    /// text has no marks.
    pub fn with_marks(self, stickers: impl IntoIterator<Item = Sticker>) -> Self {
        Self { marks: stickers.into_iter().collect(), ..self }
    }

    /// The net for a terminal with 24-bit colour. A marked sticker is in square brackets.
    #[must_use]
    pub fn to_ansi(&self) -> String {
        written(|out| {
            self.write_rows(out, "         ", |out, cell| {
                let ([red, green, blue], [ink, ..]) = (cell.background(), cell.ink());
                let [open, close] = if cell.is_marked { ['[', ']'] } else { [' ', ' '] };
                write!(out, "\x1b[48;2;{red};{green};{blue};38;2;{ink};{ink};{ink}m")?;
                write!(out, "{open}{}{close}\x1b[0m", cell.symbol)
            })
        })
    }

    fn write_rows<W: Write>(
        &self,
        out: &mut W,
        indent: &str,
        write_cell: impl Fn(&mut W, Cell) -> fmt::Result,
    ) -> fmt::Result {
        let mut last_row = None;
        for sticker in StickerOrder::NetRows.stickers() {
            let (row, column) = sticker.place_in_net();
            if last_row.replace(row) != Some(row) {
                out.write_str(if row > 0 { "\n" } else { "" })?;
                out.write_str(if column > 0 { indent } else { "" })?;
            }
            write_cell(out, self.cell(sticker))?;
        }
        Ok(())
    }

    pub(crate) fn cell(&self, sticker: Sticker) -> Cell {
        let (symbol, face) = match &self.labels {
            Labels::Faces(faces) => (self.scheme.symbol(faces[sticker]), Some(faces[sticker])),
            Labels::Symbols(symbols) => {
                (printable(symbols[sticker]), self.face_of(symbols, sticker))
            }
        };
        Cell {
            symbol,
            rgb: face.map(|face| self.scheme.rgb(face)),
            is_marked: self.marks.contains(sticker),
        }
    }

    /// Most centres must be the scheme's symbols, not just some: R and B are also face letters.
    fn face_of(&self, symbols: &Stickers, sticker: Sticker) -> Option<Face> {
        let is_known = |&face: &Face| self.scheme.face_of(symbols[Sticker::centre(face)]).is_some();
        if Face::ALL.into_iter().filter(is_known).count() > 3 {
            self.scheme.face_of(symbols[sticker])
        } else {
            Face::ALL.get(usize::from(symbols.colour(sticker))).copied()
        }
    }
}

/// What `write` writes.
pub(crate) fn written(write: impl FnOnce(&mut String) -> fmt::Result) -> String {
    let mut text = String::new();
    write(&mut text).expect("a String takes whatever is written");
    text
}

/// Nine lines, with no final line ending.
impl fmt::Display for Net {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_rows(f, "   ", |f, cell| f.write_char(cell.symbol))
    }
}

impl Cube {
    /// The picture of this cube, in [`Scheme::RED_FRONT`] unless another is chosen.
    pub fn net(self) -> Net {
        self.stickers().net()
    }
}

impl HeldCube {
    /// The picture of this cube as it is held.
    pub fn net(self) -> Net {
        self.stickers().net()
    }
}

impl Stickers<Face> {
    /// The picture of these stickers, legal or not, in a scheme's symbols and colours.
    pub fn net(&self) -> Net {
        Net::new(Labels::Faces(*self))
    }
}

impl Stickers {
    /// The picture of these stickers, legal or not, in their own symbols.
    ///
    /// If most centres are symbols of the scheme, such as `W` and `G`, each symbol has its colour.
    /// Otherwise a symbol has the colour of the face whose centre it is. Any other symbol is grey.
    /// To draw labels of another type, [`map`](Self::map) them to `char` or [`Face`] first.
    pub fn net(&self) -> Net {
        Net::new(Labels::Symbols(*self))
    }
}
