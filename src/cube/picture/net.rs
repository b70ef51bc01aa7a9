//! The picture of a cube: what each sticker shows, and its two forms as text.

use alloc::string::String;
use core::fmt::{self, Write};

use crate::cube::geometry::{Face, Slot, Sticker, StickerSet};
use crate::cube::open::{StickerOrder, Stickers};
use crate::cube::picture::arrows::Arrows;
use crate::cube::picture::scheme::{Cell, Scheme};
use crate::cube::picture::svg;
use crate::cube::stage::Goal;
use crate::cube::state::{Cube, HeldCube};
use crate::cube::text::printable;

/// The colour of a sticker that a mask hides.
const MASKED_GREY: [u8; 3] = [0x78; 3];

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
    arrows: Arrows,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(clippy::large_enum_variant, reason = "a net never allocates")]
enum Labels {
    Faces(Stickers<Face>),
    Symbols(Stickers),
}

impl Labels {
    /// The face whose colour a sticker has on the solved cube. In a scan, the centres say that.
    fn colour(&self, sticker: Sticker) -> Option<Face> {
        match self {
            Self::Faces(faces) => Some(faces[sticker]),
            Self::Symbols(scan) => scan.colour(sticker),
        }
    }

    /// The face whose centre has a sticker's label, as the cube is held.
    fn colour_as_seen(&self, sticker: Sticker) -> Option<Face> {
        match self {
            Self::Faces(faces) => faces.colour(sticker),
            Self::Symbols(scan) => scan.colour(sticker),
        }
    }
}

/// A goal as a picture needs it. Both sets name stickers by their places on the solved cube.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Mask {
    grey: StickerSet,
    /// Those of the pieces that may end in more than one slot.
    unplaced: StickerSet,
}

impl From<Goal> for Mask {
    fn from(goal: Goal) -> Self {
        let unplaced = Slot::ALL.into_iter().filter(|&slot| !goal.places(slot));
        Self {
            grey: Sticker::ALL.into_iter().filter(|&sticker| goal.is_grey(sticker)).collect(),
            unplaced: unplaced.flat_map(Slot::stickers).copied().collect(),
        }
    }
}

impl Net {
    fn new(labels: Labels) -> Self {
        Self {
            labels,
            scheme: Scheme::default(),
            marks: StickerSet::default(),
            mask: Mask::default(),
            arrows: Arrows::None,
        }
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
        let mut text = String::new();
        self.write_rows(&mut text, "         ", write_ansi)
            .expect("a String takes whatever is written");
        text
    }

    /// The net as an SVG document. A marked sticker has a ring.
    #[must_use]
    pub fn to_svg(&self) -> String {
        svg::net(&|sticker| self.cell(sticker))
    }

    /// The faces U, F and R, seen from the corner that they share, as an SVG document.
    #[must_use]
    pub fn to_svg_3d(&self) -> String {
        svg::three_faces(&|sticker| self.cell(sticker))
    }

    /// The top face with the side stickers of its layer round it, as an SVG document. F is at the
    /// bottom.
    ///
    /// # Examples
    ///
    /// An OLL case needs only its mask, and a PLL case its arrows.
    ///
    /// ```
    /// use tumble::cube::{Algorithm, Cube, Goal};
    ///
    /// let case = |solution: Algorithm| Cube::SOLVED.apply(&solution.inverse()).net();
    /// let sune = case("R U R' U R U2 R'".parse()?).with_mask(Goal::OLL).to_svg_top();
    /// let h_perm = case("M2 U M2 U2 M2 U M2".parse()?).with_fewest_arrows().to_svg_top();
    /// # Ok::<(), tumble::ParseError>(())
    /// ```
    #[must_use]
    pub fn to_svg_top(&self) -> String {
        let arrows = self.arrows.choose(&|sticker| self.arrow_end(sticker));
        svg::top_view(&|sticker| self.cell(sticker), &arrows)
    }

    /// Writes the nine rows, with `indent` before those of U and D.
    fn write_rows<W: Write>(
        &self,
        out: &mut W,
        indent: &str,
        write_cell: impl Fn(&mut W, Cell) -> fmt::Result,
    ) -> fmt::Result {
        let mut last_row = None;
        for sticker in StickerOrder::NetRows.stickers() {
            let (row, column) = sticker.place_in_net();
            if last_row != Some(row) {
                if row > 0 {
                    out.write_char('\n')?;
                }
                if column > 0 {
                    out.write_str(indent)?;
                }
                last_row = Some(row);
            }
            write_cell(out, self.cell(sticker))?;
        }
        Ok(())
    }

    fn cell(&self, sticker: Sticker) -> Cell {
        let is_marked = self.marks.contains(sticker);
        if self.is_among(sticker, self.mask.grey) {
            return Cell { symbol: '.', rgb: Some(MASKED_GREY), is_marked };
        }
        let (symbol, face) = match &self.labels {
            Labels::Faces(faces) => (self.scheme.symbol(faces[sticker]), Some(faces[sticker])),
            Labels::Symbols(scan) => {
                (printable(scan[sticker]), self.scheme.face_in_scan(scan, sticker))
            }
        };
        Cell { symbol, rgb: face.map(|face| self.scheme.rgb(face)), is_marked }
    }

    /// Where this sticker belongs as the cube is held, if its piece's place matters to the mask.
    fn arrow_end(&self, sticker: Sticker) -> Option<Sticker> {
        if self.is_among(sticker, self.mask.unplaced) {
            return None;
        }
        home_of(sticker, &|other| self.labels.colour_as_seen(other))
    }

    /// Whether the sticker that is in this place has one of `homes` on the solved cube.
    fn is_among(&self, sticker: Sticker, homes: StickerSet) -> bool {
        if homes.len() == 0 {
            return false;
        }
        let home = home_of(sticker, &|other| self.labels.colour(other));
        home.is_some_and(|home| homes.contains(home))
    }
}

/// The place that a sticker goes to when each sticker of its piece goes to the face that `colour_of`
/// gives. There is none for a centre, or if no slot has those faces.
fn home_of(sticker: Sticker, colour_of: &dyn Fn(Sticker) -> Option<Face>) -> Option<Sticker> {
    let piece = sticker.slot()?.stickers();
    for home in Slot::ALL {
        let fits = home.stickers().len() == piece.len()
            && home.faces().all(|face| piece.iter().any(|&other| colour_of(other) == Some(face)));
        if fits {
            let colour = colour_of(sticker)?;
            return home.stickers().iter().copied().find(|place| place.face() == colour);
        }
    }
    None
}

/// Three columns in the cell's colours.
fn write_ansi(out: &mut String, cell: Cell) -> fmt::Result {
    let [red, green, blue] = cell.background();
    let [ink, ..] = cell.ink();
    let [open, close] = if cell.is_marked { ['[', ']'] } else { [' ', ' '] };
    write!(out, "\x1b[48;2;{red};{green};{blue};38;2;{ink};{ink};{ink}m")?;
    write!(out, "{open}{}{close}\x1b[0m", cell.symbol)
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
