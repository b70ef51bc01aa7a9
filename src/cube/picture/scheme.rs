//! The symbols and colours that pictures use.

use crate::Rotation;
use crate::constant::const_array;
use crate::cube::geometry::Face;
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
    pub(super) fn face_of(&self, symbol: char) -> Option<Face> {
        let faces = Face::ALL.into_iter();
        let alike = faces.filter(|&face| self.symbol(face).eq_ignore_ascii_case(&symbol));
        alike.min_by_key(|&face| self.symbol(face) != symbol)
    }
}

impl Default for Scheme {
    fn default() -> Self {
        Self::RED_FRONT
    }
}
