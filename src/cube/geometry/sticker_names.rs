//! The names that cubers give to stickers, such as `UFR` and `RUF`.

use core::str::FromStr;

use crate::constant::{const_array, const_for};
use crate::cube::geometry::{Face, Slot, Sticker};
use crate::rotation::dot;
use crate::text::{ParseError, Source};

impl Sticker {
    /// Its face, and then the other faces of its piece: U or D, then F or B, then R or L.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::cube::Sticker;
    ///
    /// let sticker: Sticker = "RFU".parse()?;
    /// assert_eq!((sticker.name(), sticker.to_string()), ("RUF", "R1".into()));
    /// # Ok::<(), tumble::ParseError>(())
    /// ```
    #[must_use]
    pub fn name(self) -> &'static str {
        static NAMES: [[u8; 3]; 54] = const_array!([[b' '; 3]; 54], |index| {
            let (sticker, mut len) = (Sticker::ALL[index], 1);
            let mut name = [sticker.face().letter(), b' ', b' '];
            const_for!(at in 0..6 => {
                let face = [Face::U, Face::D, Face::F, Face::B, Face::R, Face::L][at];
                if face.index() != sticker.face().index() && dot(sticker.piece(), face.normal()) == 1 {
                    name[len] = face.letter();
                    len += 1;
                }
            });
            name
        });
        str::from_utf8(NAMES[self.index()].trim_ascii_end()).expect("the letters are ASCII")
    }

    /// The slot that it is part of, or `None` for a centre.
    #[must_use]
    pub fn slot(self) -> Option<Slot> {
        Slot::ALL.into_iter().find(|slot| slot.stickers().contains(&self))
    }
}

/// Reads its face and then the other faces of its piece in either order, such as `RFU` or `RUF`, or
/// its face and number, such as `R1`. Letters may be in either case.
impl FromStr for Sticker {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let expected =
            "a sticker's face and then its piece's others, such as RUF, or its number, such as R1";
        Source(text).read_word(expected, |word| {
            let (first, others) = word.as_bytes().split_first()?;
            let is_named = |sticker: &Self| {
                let faces = &sticker.name().as_bytes()[1..];
                let has = |face: &u8| others.iter().any(|letter| letter.eq_ignore_ascii_case(face));
                let number = b'1' + (sticker.index() % 9) as u8;
                others == [number] || (others.len() == faces.len() && faces.iter().all(has))
            };
            let is_on_face = |sticker: &Self| first.eq_ignore_ascii_case(&sticker.face().letter());
            Self::ALL.into_iter().filter(is_on_face).find(is_named)
        })
    }
}
