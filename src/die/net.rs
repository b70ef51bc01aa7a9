//! A die drawn unfolded.

use alloc::string::{String, ToString};
use core::fmt::{self, Display};

use super::{Die, Side};

impl<T: Display> Die<T> {
    /// The die unfolded and seen from above, with north up: the top is in the middle of the
    /// cross, and the bottom is at the far right.
    ///
    /// Labels are right-aligned to the one with the most `char`s. The picture is for people, and
    /// may change; to store a die, write its layout.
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
        Net(self.borrowed().map(T::to_string))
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

        let length = |label: &str| label.chars().count();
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
