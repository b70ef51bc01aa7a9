//! Which colour each symbol of a scan is drawn in.

use crate::cube::geometry::{Face, Sticker};
use crate::cube::open::Stickers;
use crate::cube::picture::Scheme;

/// The face in whose colour a sticker of a scan is drawn, if any.
pub(super) fn face_of(symbols: &Stickers, sticker: Sticker, scheme: &Scheme) -> Option<Face> {
    let centres = Face::ALL.map(|face| symbols[Sticker::centre(face)]);
    // A symbol that covers half of the centres has been used to blank them out.
    let is_blank = |symbol: char| {
        scheme.face_of(symbol).is_none()
            && centres.iter().filter(|&&centre| centre == symbol).count() >= 3
    };
    let named = centres.into_iter().filter(|&centre| !is_blank(centre));
    let known = named.clone().filter(|&centre| scheme.face_of(centre).is_some());

    let symbol = symbols[sticker];
    // Most centres must be the scheme's symbols, not just some: R and B are also face letters.
    if 2 * known.count() > named.count() {
        // A `w` among `W`s is a fault, which the picture must not hide.
        let is_stray = !centres.contains(&symbol)
            && centres.iter().any(|centre| centre.eq_ignore_ascii_case(&symbol));
        scheme.face_of(symbol).filter(|_| !is_stray)
    } else {
        symbols.centre_like(sticker).filter(|_| !is_blank(symbol))
    }
}

impl<T: Eq> Stickers<T> {
    /// The first face whose centre has this sticker's label.
    pub(super) fn centre_like(&self, sticker: Sticker) -> Option<Face> {
        Face::ALL.get(usize::from(self.colour(sticker))).copied()
    }
}
