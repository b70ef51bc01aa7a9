//! The picture of a cube, and its two forms as text.

use alloc::string::String;
use core::fmt::{
    Write, {self},
};

use crate::cube::geometry::{Face, Sticker, StickerSet};
use crate::cube::open::{StickerOrder, Stickers};
use crate::cube::picture::mask::{Mask, destination};
use crate::cube::picture::{Scheme, symbols};
use crate::cube::stage::Goal;
use crate::cube::state::{Cube, HeldCube};
use crate::cube::text::printable;

/// A picture of a cube, legal or not: U above and D below the band L F R B.
///
/// `Display` writes it as plain text, which reads back as a [`Cube`]. It can also be had in
/// [terminal colours](Self::to_ansi), and as SVG: [flat](Self::to_svg),
/// [in three faces](Self::to_svg_3d) or [from above](Self::to_svg_top). The exact bytes of those
/// four may change between releases. Each form takes a goal as its [mask](Self::with_mask).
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
    mask: Mask,
    pub(super) arrows: Arrows,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Arrows {
    None,
    /// From each piece to its home.
    Home,
    /// To where it must be before a final turn of the top layer.
    Fewest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(clippy::large_enum_variant, reason = "a net never allocates")]
enum Labels {
    Faces(Stickers<Face>),
    Symbols(Stickers),
}

/// How one sticker is drawn.
#[derive(Clone, Copy)]
pub(super) struct Cell {
    pub(super) symbol: char,
    /// `None` for a symbol that belongs to no face.
    pub(super) rgb: Option<[u8; 3]>,
    pub(super) is_marked: bool,
}

/// The symbol and the colour of a sticker that a mask hides.
const MASKED: (char, Option<[u8; 3]>) = ('.', Some([0x78; 3]));

impl Cell {
    pub(super) fn background(self) -> [u8; 3] {
        self.rgb.unwrap_or([0xb4; 3])
    }

    /// Black or white, whichever stands out.
    pub(super) fn ink(self) -> [u8; 3] {
        let [red, green, blue] = self.background().map(u32::from);
        if 3 * red + 6 * green + blue > 1100 { [0; 3] } else { [0xff; 3] }
    }
}

impl Net {
    fn new(labels: Labels) -> Self {
        let (scheme, marks, mask) = Default::default();
        Self { labels, scheme, marks, mask, arrows: Arrows::None }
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

    /// The same picture with grey for each sticker that the goal paints grey, wherever its piece
    /// has gone. In text that is a dot, and the net no longer reads back.
    ///
    /// The other stickers keep their colours, and so do the centres and any stickers that make no
    /// real piece. A goal names colours: on a [`HeldCube`] the mask turns with the grip, and on a
    /// scan each colour is named by the face that its centre is on.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::cube::{Cube, Goal};
    ///
    /// let net = Cube::SOLVED.apply(&"F".parse()?).net().with_mask(Goal::CROSS);
    /// let expected = [
    ///     "   ...",
    ///     "   .W.",
    ///     "   ...",
    ///     "............",
    ///     ".GYRR..B..O.",
    ///     ".G.....B..O.",
    ///     "   ...",
    ///     "   YYY",
    ///     "   .Y.",
    /// ];
    /// assert_eq!(net.to_string(), expected.join("\n"));
    /// # Ok::<(), tumble::ParseError>(())
    /// ```
    pub fn with_mask(self, goal: Goal) -> Self {
        Self { mask: goal.into(), ..self }
    }

    /// The same picture with an arrow from each piece of the top layer to the slot of that layer
    /// where it belongs. Only the [view from above](Self::to_svg_top) has arrows, and only for
    /// pieces whose place matters to the [mask](Self::with_mask).
    pub const fn with_arrows(self) -> Self {
        Self { arrows: Arrows::Home, ..self }
    }

    /// The same picture with [arrows](Self::with_arrows) as sheets draw them: they leave out a final
    /// turn of the top layer, whichever makes them fewest. So a dealt three-cycle has three.
    pub const fn with_fewest_arrows(self) -> Self {
        Self { arrows: Arrows::Fewest, ..self }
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

    pub(super) fn cell(&self, sticker: Sticker) -> Cell {
        let rgb = |face: Face| self.scheme.rgb(face);
        let (symbol, rgb) = match &self.labels {
            _ if self.is_among(sticker, self.mask.grey) => MASKED,
            Labels::Faces(faces) => (self.scheme.symbol(faces[sticker]), Some(rgb(faces[sticker]))),
            Labels::Symbols(scan) => {
                (printable(scan[sticker]), symbols::face_of(scan, sticker, &self.scheme).map(rgb))
            }
        };
        Cell { symbol, rgb, is_marked: self.marks.contains(sticker) }
    }

    /// Where the arrow from this sticker ends, if it has one.
    pub(super) fn arrow_from(&self, sticker: Sticker) -> Option<Sticker> {
        let end = destination(sticker, &|other| match &self.labels {
            Labels::Faces(faces) => faces.centre_like(other),
            Labels::Symbols(scan) => scan.centre_like(other),
        });
        end.filter(|_| self.arrows != Arrows::None && !self.is_among(sticker, self.mask.loose))
    }

    /// Whether the sticker that is in this place has one of `homes` on the solved cube.
    fn is_among(&self, sticker: Sticker, homes: StickerSet) -> bool {
        let colour = |other: Sticker| match &self.labels {
            Labels::Faces(faces) => Some(faces[other]),
            Labels::Symbols(scan) => scan.centre_like(other),
        };
        homes.len() > 0 && destination(sticker, &colour).is_some_and(|home| homes.contains(home))
    }
}

/// What `write` writes.
pub(super) fn written(write: impl FnOnce(&mut String) -> fmt::Result) -> String {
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
    /// If most centres are symbols of the scheme, such as `W` and `G` or `w` and `g`, each symbol
    /// has its colour. Otherwise a symbol has the colour of the face whose centre it is. Any other
    /// symbol is grey, and so is one that blanks out three or more centres, which then do not count.
    /// To draw labels of another type, [`map`](Self::map) them to `char` or [`Face`] first.
    pub fn net(&self) -> Net {
        Net::new(Labels::Symbols(*self))
    }
}
