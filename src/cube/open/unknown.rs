//! Fills in the stickers that a scan could not read.

use alloc::vec::Vec;

use crate::cube::geometry::Sticker;
use crate::cube::open::repair::Repair;
use crate::cube::open::stickers::Stickers;

/// Any two legal cubes in the same six colours differ in at least three stickers.
const MAX_UNKNOWN: usize = 2;

/// Why [`Stickers::fill_unknown`] has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FillError {
    /// More than two stickers are unknown, so several cubes might fit.
    #[error("found {found} unknown stickers, expected at most {MAX_UNKNOWN}")]
    #[non_exhaustive]
    TooManyUnknown {
        /// How many there are.
        found: usize,
    },
    /// One of the known stickers is wrong, or the cube itself is illegal.
    #[error("no legal cube fits the known stickers")]
    NoCubeFits,
}

impl<T: Eq + Clone> Stickers<T> {
    /// Fills in the stickers, at most two, that have the label `unknown`. Centres may be among them.
    ///
    /// Never more than one cube fits. So if the other stickers are right, and the cube is legal, this
    /// is the cube. A camera that is unsure of a sticker does better to mark it than to guess.
    ///
    /// # Errors
    ///
    /// If more than two are unknown, or no legal cube has the others.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::cube::{Cube, Stickers};
    ///
    /// // A logo hides the white centre, and glare an orange corner.
    /// let scan: Stickers = "WWWW?WWWW RRRRRRRRR GGGGGGGGG YYYYYYYYY OO?OOOOOO BBBBBBBBB".parse()?;
    /// let filled = scan.fill_unknown(&'?')?;
    /// assert!(filled.changed.iter().map(|&sticker| filled.stickers[sticker]).eq(['W', 'O']));
    /// assert_eq!(filled.cube, Cube::SOLVED);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn fill_unknown(&self, unknown: &T) -> Result<Repair<T>, FillError> {
        let (blanks, known): (Vec<Sticker>, Vec<Sticker>) =
            Sticker::ALL.into_iter().partition(|&sticker| self[sticker] == *unknown);
        if blanks.len() > MAX_UNKNOWN {
            return Err(FillError::TooManyUnknown { found: blanks.len() });
        }
        // The counts say which colours are missing. Only their order is left to try.
        let missing: Vec<&T> = self
            .groups(&known)
            .flat_map(|group| {
                core::iter::repeat_n(&self[group[0]], 9usize.saturating_sub(group.len()))
            })
            .collect();
        let fill = |labels: Vec<&T>| self.changed(blanks.iter().copied().zip(labels));
        let orders = [missing.clone(), missing.into_iter().rev().collect()];
        let fitting =
            orders.into_iter().filter(|labels| labels.len() == blanks.len()).find_map(fill);
        fitting.ok_or(FillError::NoCubeFits)
    }
}
