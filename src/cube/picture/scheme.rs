//! The symbols and colours that pictures use.

use crate::Rotation;
use crate::constant::const_array;
use crate::cube::geometry::{Face, Sticker};
use crate::cube::open::Stickers;
use crate::cube::text::is_symbol;

/// A symbol and a colour for each face.
///
/// # Examples
///
/// ```
/// use tumble::cube::{Cube, Face, Scheme};
///
/// assert_eq!(Scheme::COMPETITION.symbol(Face::F), 'G');
///
/// let digits = Scheme::COMPETITION.with_symbols(['1', '2', '3', '4', '5', '6'])?;
/// assert!(Cube::SOLVED.net().with_scheme(digits).to_string().contains("555333222666"));
/// # Ok::<(), tumble::cube::SchemeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Scheme {
    symbols: [char; 6],
    colours: [[u8; 3]; 6],
}

/// Symbols that would not read back from a net.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SchemeError {
    /// A character is white space, a control, a combining mark or invisible.
    #[error("found {symbol:?} for face {face}, expected a visible symbol")]
    #[non_exhaustive]
    NotASymbol {
        /// The face that it was meant for.
        face: Face,
        /// The character.
        symbol: char,
    },
    /// A symbol is used for a second face.
    #[error("found {symbol:?} again for face {face}, expected six different symbols")]
    #[non_exhaustive]
    Repeated {
        /// The second face.
        face: Face,
        /// The symbol.
        symbol: char,
    },
}

/// The symbol and the colour of a face.
type Paint = (char, [u8; 3]);

const WHITE: Paint = ('W', [0xff, 0xff, 0xff]);
const YELLOW: Paint = ('Y', [0xff, 0xd9, 0x1a]);
const RED: Paint = ('R', [0xd0, 0x20, 0x2e]);
const ORANGE: Paint = ('O', [0xff, 0x8c, 0x1a]);
const GREEN: Paint = ('G', [0x14, 0xa8, 0x4b]);
const BLUE: Paint = ('B', [0x1a, 0x5c, 0xd6]);

impl Scheme {
    /// The default: white up, red front and blue right, as the letters W, R and B. Opposite them
    /// are yellow, orange and green.
    pub const RED_FRONT: Self = Self::of([WHITE, BLUE, RED, YELLOW, GREEN, ORANGE]);

    /// The same cube as it is held for a competition scramble: white up, green front, red right.
    pub const COMPETITION: Self = Self::of([WHITE, RED, GREEN, YELLOW, ORANGE, BLUE]);

    const fn of([u, r, f, d, l, b]: [Paint; 6]) -> Self {
        Self { symbols: [u.0, r.0, f.0, d.0, l.0, b.0], colours: [u.1, r.1, f.1, d.1, l.1, b.1] }
    }

    /// This scheme with other symbols, for the faces in the order URFDLB.
    ///
    /// # Errors
    ///
    /// If a symbol is repeated, or is white space, a control, a combining mark or invisible.
    pub fn with_symbols(self, symbols: [char; 6]) -> Result<Self, SchemeError> {
        for (face, symbol) in Face::ALL.into_iter().zip(symbols) {
            if !is_symbol(symbol) {
                return Err(SchemeError::NotASymbol { face, symbol });
            }
            if symbols[..face.index()].contains(&symbol) {
                return Err(SchemeError::Repeated { face, symbol });
            }
        }
        Ok(Self { symbols, ..self })
    }

    /// This scheme with other colours, as red, green and blue, for the faces in the order URFDLB.
    #[must_use]
    pub const fn with_rgb(self, colours: [[u8; 3]; 6]) -> Self {
        Self { colours, ..self }
    }

    /// The scheme of the same cube after a rotation.
    ///
    /// # Examples
    ///
    /// Algorithm sheets have yellow on top.
    ///
    /// ```
    /// use tumble::{Rotation, cube::{Face, Scheme}};
    ///
    /// let sheet = Scheme::COMPETITION.rotate(Rotation::Z.pow(2));
    /// assert_eq!([Face::U, Face::F, Face::R].map(|face| sheet.symbol(face)), ['Y', 'G', 'O']);
    /// ```
    #[must_use]
    pub const fn rotate(self, rotation: Rotation) -> Self {
        Self::of(const_array!([WHITE; 6], |place| {
            let face = Face::ALL[place].before(rotation);
            (self.symbol(face), self.rgb(face))
        }))
    }

    /// The symbol of a face.
    #[must_use]
    pub const fn symbol(&self, face: Face) -> char {
        self.symbols[face.index()]
    }

    /// The colour of a face, as red, green and blue.
    #[must_use]
    pub const fn rgb(&self, face: Face) -> [u8; 3] {
        self.colours[face.index()]
    }

    /// The face that has this symbol, or else has it in the other ASCII case.
    fn face_of(&self, symbol: char) -> Option<Face> {
        let exact = Face::ALL.into_iter().find(|&face| self.symbol(face) == symbol);
        exact.or_else(|| {
            Face::ALL.into_iter().find(|&face| self.symbol(face).eq_ignore_ascii_case(&symbol))
        })
    }

    /// The face in whose colour a sticker of a scan is drawn, if any.
    pub(super) fn face_in_scan(&self, scan: &Stickers, sticker: Sticker) -> Option<Face> {
        let centres = Face::ALL.map(|face| scan[Sticker::centre(face)]);
        let symbol = scan[sticker];
        if !self.has_most_of(centres) {
            return scan.colour(sticker).filter(|_| !self.is_blank(symbol, centres));
        }
        // A `w` among `W`s is a fault, which the picture must not hide.
        let is_in_wrong_case = !centres.contains(&symbol)
            && centres.iter().any(|centre| centre.eq_ignore_ascii_case(&symbol));
        if is_in_wrong_case { None } else { self.face_of(symbol) }
    }

    /// Whether most centres, blanks aside, are this scheme's symbols. Some would not be enough,
    /// since R and B are also face letters.
    fn has_most_of(&self, centres: [char; 6]) -> bool {
        let mut known = 0;
        let mut unknown = 0;
        for centre in centres {
            if self.face_of(centre).is_some() {
                known += 1;
            } else if !self.is_blank(centre, centres) {
                unknown += 1;
            }
        }
        known > unknown
    }

    /// Whether a symbol has been used to blank stickers out: it is not the scheme's, and covers at
    /// least half of the centres.
    fn is_blank(&self, symbol: char, centres: [char; 6]) -> bool {
        self.face_of(symbol).is_none()
            && centres.iter().filter(|&&centre| centre == symbol).count() >= 3
    }
}

impl Default for Scheme {
    fn default() -> Self {
        Self::RED_FRONT
    }
}

/// How one sticker is drawn.
#[derive(Clone, Copy)]
pub(super) struct Cell {
    pub(super) symbol: char,
    /// `None` for a symbol that belongs to no face.
    pub(super) rgb: Option<[u8; 3]>,
    pub(super) is_marked: bool,
}

impl Cell {
    pub(super) fn background(self) -> [u8; 3] {
        self.rgb.unwrap_or([0xb4; 3])
    }

    /// Black or white, whichever stands out.
    pub(super) fn ink(self) -> [u8; 3] {
        let [red, green, blue] = self.background().map(u32::from);
        // Ten times the luma, with the weights of Rec. 601 rounded.
        let brightness = 3 * red + 6 * green + blue;
        if brightness > 1100 { [0; 3] } else { [0xff; 3] }
    }
}
