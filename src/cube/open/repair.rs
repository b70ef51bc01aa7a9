//! The legal cubes that a bad scan nearly is.

use alloc::vec::Vec;

use crate::cube::geometry::Sticker;
use crate::cube::open::stickers::Stickers;
use crate::cube::state::Cube;

/// A small change that makes a scan legal. See [`Stickers::repairs`] and [`Stickers::fill_unknown`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Repair<T = char> {
    /// The one sticker that was misread, the two that were exchanged, or those that were unknown.
    pub changed: Vec<Sticker>,
    /// The scan with that put right.
    pub stickers: Stickers<T>,
    /// The cube that it then is.
    pub cube: Cube,
}

impl<T: Eq + Clone> Stickers<T> {
    /// Every legal cube that is one misread sticker, or one exchanged pair, away. Centres count
    /// too. A legal scan has none, and more than one means that the stickers need another look.
    ///
    /// **A repair is a guess, even when it is the only one.** It proves just this: if the cube is
    /// legal and the scan has only that one mistake, then the true cube is in the list. With more
    /// mistakes a wrong cube can be the nearest. When red and orange are confused on three stickers,
    /// about 3 scans in 100 have a sole repair, which is wrong, and a robot that trusts it scrambles
    /// the cube.
    ///
    /// So look again at the stickers that it [`changed`](Repair::changed), and scan afresh if they
    /// disagree. If they agree, it is right unless four or more stickers were misread, since any two
    /// legal cubes differ in at least three. If you have the sensor's readings, and not only labels,
    /// [`likeliest`](Self::likeliest) weighs every legal cube.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::cube::{Cube, Stickers};
    ///
    /// // The red centre was read as orange.
    /// let scan: Stickers = "WWWWWWWWW RRRRORRRR GGGGGGGGG YYYYYYYYY OOOOOOOOO BBBBBBBBB".parse()?;
    /// let [repair] = &scan.repairs()[..] else { panic!("one way to mend it") };
    /// assert_eq!(repair.changed[0].to_string(), "R5");
    /// assert_eq!(repair.stickers[repair.changed[0]], 'R');
    /// assert_eq!(repair.cube, Cube::SOLVED);
    /// # Ok::<(), tumble::ParseError>(())
    /// ```
    #[must_use]
    pub fn repairs(&self) -> Vec<Repair<T>> {
        let groups: Vec<Vec<Sticker>> = self.groups(&Sticker::ALL).collect();
        let mut repairs = Vec::new();
        let mut consider =
            |changes: &[(Sticker, &T)]| repairs.extend(self.changed(changes.iter().copied()));
        // An exchange keeps the counts, and a misreading leaves its true colour one short.
        if groups.iter().all(|group| group.len() == 9) {
            for (at, &first) in Sticker::ALL.iter().enumerate() {
                for &second in
                    Sticker::ALL[at + 1..].iter().filter(|&&second| self[second] != self[first])
                {
                    consider(&[(first, &self[second]), (second, &self[first])]);
                }
            }
        } else if let Some(short) = groups.iter().find(|group| group.len() == 8) {
            for sticker in Sticker::ALL {
                consider(&[(sticker, &self[short[0]])]);
            }
        }
        repairs
    }

    /// The repair that gives some stickers new labels, if that makes a legal cube.
    pub(super) fn changed<'a>(
        &'a self,
        changes: impl Iterator<Item = (Sticker, &'a T)> + Clone,
    ) -> Option<Repair<T>> {
        let mut mended = Stickers(self.0.each_ref());
        changes.clone().for_each(|(sticker, label)| mended[sticker] = label);
        mended.legal().map(|cube| Repair {
            changed: changes.map(|(sticker, _)| sticker).collect(),
            stickers: mended.map(T::clone),
            cube,
        })
    }
}
