//! A die drawn unfolded.

use alloc::string::{String, ToString};
use core::fmt::{
    Display, {self},
};

use crate::die::side::Side;
use crate::die::state::Die;
use crate::text::{is_control_or_format, is_unseen};

impl<T: Display> Die<T> {
    /// The die unfolded and seen from above, with north up: the top is in the middle of the
    /// cross, and the bottom is at the far right.
    ///
    /// Labels are right-aligned to the longest. A control character, or a zero-width or
    /// directional mark, is drawn as `�`, so that no label can upset a terminal.
    /// [`FoldedNet`](crate::die::FoldedNet) reads the text back, if each label is one word.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::die::Die;
    ///
    /// let net = Die::STANDARD.net().to_string();
    /// assert_eq!(net.lines().collect::<Vec<_>>(), [
    ///     "  5",
    ///     "4 1 3 6",
    ///     "  2",
    /// ]);
    /// ```
    #[must_use]
    pub fn net(&self) -> impl Display + use<T> {
        let printable = |label: &T| label.to_string().replace(is_control_or_format, "\u{fffd}");
        Net(self.borrowed().map(printable))
    }
}

struct Net(Die<String>);

impl Display for Net {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use Side::{Bottom, East, North, South, Top, West};
        const ROWS: [&[Option<Side>]; 3] = [
            &[None, Some(North)],
            &[Some(West), Some(Top), Some(East), Some(Bottom)],
            &[None, Some(South)],
        ];

        let length = |label: &str| label.chars().filter(|&next| !is_unseen(next)).count();
        let width = (self.0.as_array().iter()).fold(0, |most, label| length(label).max(most));
        let mut gap = "";
        for row in ROWS {
            for cell in row {
                let label = cell.map_or("", |side| &self.0[side]);
                // A width in a format string may not pass 65,535, and a label's may.
                write!(f, "{gap}{}{label}", " ".repeat(width - length(label)))?;
                gap = " ";
            }
            gap = "\n";
        }
        Ok(())
    }
}
