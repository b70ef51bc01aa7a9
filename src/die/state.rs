//! The die itself.

use alloc::string::{String, ToString};
use core::fmt::{self, Display};
use core::ops::{Index, IndexMut};

use crate::constant::const_array;
use crate::die::path::ShortestPath;
use crate::die::roll::{Offset, Roll};
use crate::die::rolls::Rolls;
use crate::die::side::Side;
use crate::permutation::{ArrayPermutation, PermutationError};
use crate::rotation::Rotation;
use crate::text::{is_control_or_format, is_unseen};

/// A die: one label on each [`Side`].
///
/// Labels have any type and may repeat, and opposite labels need not sum to 7. Index by side to
/// read or write one. `==` compares side by side, and `Ord` does so in the order of
/// [`Side::ALL`]; for "the same die, turned", see [`Die::rotation_to`].
///
/// As text, a die is its *layout*: each label followed by the initial of its side, sorted by
/// label. A `Die<u8>` is read from a layout in any order and either case, with white space or
/// commas between the faces.
///
/// # Examples
///
/// ```
/// use tumble::die::{Die, Side};
///
/// let mut die: Die = "5t, 1s, 3e, 4w, 6n, 2b".parse()?;
/// assert_eq!(die[Side::Top], 5);
/// die[Side::Top] = 20;
/// assert_eq!(die.to_string(), "1S 2B 3E 4W 6N 20T");
/// # Ok::<(), tumble::ParseError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Die<T = u8> {
    labels: [T; 6],
}

impl<T> Die<T> {
    /// A die with these labels on its top, south, east, west, north and bottom, which is the
    /// order of [`Side::ALL`].
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::die::{Die, Side};
    ///
    /// assert_eq!(Die::new([1, 2, 3, 4, 5, 6]), Die::STANDARD);
    /// assert_eq!(Die::new(['r', 'b', 'g', 'g', 'g', 'r'])[Side::South], 'b');
    /// ```
    #[must_use]
    pub const fn new(labels: [T; 6]) -> Self {
        Self { labels }
    }

    /// The labels, in the order that [`Die::new`] takes them.
    #[must_use]
    pub const fn as_array(&self) -> &[T; 6] {
        &self.labels
    }

    /// A die with each label replaced by what `relabel` makes of it.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::die::{Die, Side};
    ///
    /// let doubling = Die::STANDARD.map(|pips| 1u32 << pips);
    /// assert_eq!(doubling[Side::Bottom], 64);
    /// ```
    #[must_use]
    pub fn map<U>(self, relabel: impl FnMut(T) -> U) -> Die<U> {
        Die::new(self.labels.map(relabel))
    }

    /// The side that shows `label`, if any does. Of several, the first in [`Side::ALL`].
    #[must_use]
    pub fn side_of(&self, label: &T) -> Option<Side>
    where
        T: PartialEq,
    {
        Side::ALL.into_iter().find(|&side| self[side] == *label)
    }

    /// The rotation that turns this die into `other`, or `None` if they are different dice.
    ///
    /// Where labels repeat, several rotations may serve. The answer is then the first in
    /// [`Rotation::ALL`], so it is the identity for equal dice.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::die::{Die, Roll};
    ///
    /// let die = Die::STANDARD;
    /// assert_eq!(die.rotation_to(&die.roll(Roll::West)), Some(Roll::West.rotation()));
    /// assert_eq!(die.rotation_to(&die.mirror()), None);
    /// ```
    #[doc(alias = "same", alias = "equivalent", alias = "congruent")]
    #[must_use]
    pub fn rotation_to(&self, other: &Self) -> Option<Rotation>
    where
        T: PartialEq,
    {
        let die = self.borrowed();
        let target = other.borrowed();
        Rotation::ALL.into_iter().find(|&rotation| die.rotate(rotation) == target)
    }

    /// A die of references, which turns without cloning a label.
    fn borrowed(&self) -> Die<&T> {
        Die::new(self.labels.each_ref())
    }
}

impl<T: Clone> Die<T> {
    /// The die after one roll.
    #[must_use]
    pub fn roll(&self, roll: Roll) -> Self {
        self.rotate(roll.rotation())
    }

    /// The die after a sequence of rolls. Each label is cloned once, however long the sequence.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::die::{Die, Side};
    ///
    /// let die = Die::new([1, 2, 4, 8, 16, 32]);
    /// assert_eq!(die.apply(&"SE".parse()?)[Side::Top], 8);
    /// # Ok::<(), tumble::ParseError>(())
    /// ```
    #[must_use]
    pub fn apply(&self, rolls: &Rolls) -> Self {
        self.rotate(rolls.rotation())
    }

    /// The die spun where it lies, clockwise as seen from above. A negative count spins it the
    /// other way.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::die::{Die, Side};
    ///
    /// let die = Die::STANDARD;
    /// assert_eq!(die.spin(1)[Side::East], die[Side::North]);
    /// assert_eq!(die.spin(-1), die.spin(3));
    /// ```
    #[must_use]
    pub fn spin(&self, quarter_turns: i32) -> Self {
        let clockwise = quarter_turns.rem_euclid(4).unsigned_abs();
        self.rotate(Rotation::Y.pow(u64::from(clockwise)))
    }

    /// The die turned by any rotation, in the frame where x is east, y is up and z is south.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::Rotation;
    /// use tumble::die::{Die, Roll};
    ///
    /// assert_eq!(Die::STANDARD.rotate(Rotation::X), Die::STANDARD.roll(Roll::North));
    /// ```
    #[doc(alias = "turn")]
    #[must_use]
    pub fn rotate(&self, rotation: Rotation) -> Self {
        Self::new(Side::ALL.map(|side| self[side.source(rotation)].clone()))
    }

    /// The die's mirror image: its east and west labels change places.
    ///
    /// No rotation turns a die of six different labels into its mirror image.
    #[must_use]
    pub fn mirror(&self) -> Self {
        let mut image = self.clone();
        image.labels.swap(Side::East.index(), Side::West.index());
        image
    }

    /// The die turned by each of [`Rotation::ALL`], starting with the die as it lies.
    ///
    /// There are always 24. Where labels repeat, some may be equal.
    pub fn orientations(&self) -> impl ExactSizeIterator<Item = Self> + Clone + use<T> {
        let die = self.clone();
        Rotation::ALL.into_iter().map(move |rotation| die.rotate(rotation))
    }

    /// The die turned to show `top` on top and `south` to the south, or `None` if no two
    /// neighbouring faces have those labels.
    ///
    /// Where labels repeat, the answer is the first that fits among the
    /// [`orientations`](Self::orientations).
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::die::{Die, Side};
    ///
    /// assert_eq!(Die::STANDARD.orient(&6, &5).unwrap()[Side::East], 3);
    /// assert_eq!(Die::STANDARD.orient(&6, &1), None);
    /// ```
    #[must_use]
    pub fn orient(&self, top: &T, south: &T) -> Option<Self>
    where
        T: PartialEq,
    {
        let mut orientations = self.borrowed().orientations();
        let found = orientations.find(|die| die[Side::Top] == top && die[Side::South] == south)?;
        Some(found.map(T::clone))
    }

    /// The least of the 24 orientations: the least label on top, then the least possible to the
    /// south, and so on through [`Side::ALL`]. This choice will not change.
    ///
    /// Two dice have the same canonical form exactly when one is the other, turned.
    ///
    /// # Examples
    ///
    /// ```
    /// use std::collections::HashSet;
    /// use tumble::die::Die;
    ///
    /// let mut different = HashSet::new();
    /// for rank in 0..720 {
    ///     different.insert(Die::unrank(rank)?.canonical());
    /// }
    /// assert_eq!(different.len(), 30);
    /// # Ok::<(), tumble::PermutationError>(())
    /// ```
    #[must_use]
    pub fn canonical(&self) -> Self
    where
        T: Ord,
    {
        let die = self.borrowed();
        let least = die.orientations().fold(die, Ord::min);
        least.map(T::clone)
    }

    /// The fewest rolls that move this die by `offset` and leave it lying in a way that `accept`
    /// allows, or `None` if no rolls do.
    ///
    /// `accept` is shown each of the 12 orientations that can reach the cell. Any one face can be
    /// brought to any one side on every cell, so asking for that always finds a path.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::die::{Die, Offset, Rolls, Side};
    ///
    /// let (die, next_door) = (Die::STANDARD, Offset { east: 1, north: 0 });
    /// let rolls: Rolls = die.path_to(next_door, |end| end[Side::Top] == 1).unwrap().collect();
    /// assert_eq!(rolls.len(), 3);
    /// assert_eq!(die.apply(&rolls)[Side::Top], 1);
    ///
    /// // It cannot arrive there lying exactly as it started.
    /// assert!(die.path_to(next_door, |end| *end == die).is_none());
    /// ```
    #[doc(alias = "fewest_rolls")]
    #[must_use]
    pub fn path_to(
        &self,
        offset: Offset,
        mut accept: impl FnMut(&Self) -> bool,
    ) -> Option<ShortestPath> {
        let mut shortest: Option<ShortestPath> = None;
        for rotation in Rotation::ALL {
            let Some(path) = ShortestPath::new(offset, rotation) else { continue };
            if !accept(&self.rotate(rotation)) {
                continue;
            }
            if shortest.as_ref().is_none_or(|best| path.remaining() < best.remaining()) {
                shortest = Some(path);
            }
        }
        shortest
    }
}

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
        Net(self.borrowed().map(|label| printable(&label.to_string())))
    }
}

impl Die {
    /// The die with 1 on top, 2 south, 3 east, 4 west, 5 north and 6 below.
    ///
    /// The only other die whose opposite faces sum to 7 is its [`mirror`](Self::mirror) image.
    pub const STANDARD: Self = Self::new([1, 2, 3, 4, 5, 6]);

    /// The layout of the labels 1 to 6 that has this [`rank`](Self::rank).
    ///
    /// # Errors
    ///
    /// If `rank` is 720 or more.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::die::Die;
    ///
    /// assert_eq!(Die::unrank(0)?, Die::STANDARD);
    /// assert_eq!(Die::unrank(719)?, Die::new([6, 5, 4, 3, 2, 1]));
    /// assert!(Die::unrank(720).is_err());
    /// # Ok::<(), tumble::PermutationError>(())
    /// ```
    pub const fn unrank(rank: u64) -> Result<Self, PermutationError> {
        match ArrayPermutation::unrank(rank) {
            Ok(permutation) => Ok(Self::from_permutation(permutation)),
            Err(error) => Err(error),
        }
    }

    pub(super) const fn from_permutation(permutation: ArrayPermutation<6>) -> Self {
        let items = permutation.to_array();
        Self::new(const_array!([0; 6], |side| items[side] + 1))
    }

    /// The place of this layout among the 720, from 0, or `None` unless the labels are 1 to 6,
    /// once each.
    ///
    /// Layouts are ranked lexicographically by [`as_array`](Self::as_array), so rank order is
    /// the order of `Ord`. The numbering will not change.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::die::Die;
    ///
    /// assert_eq!(Die::STANDARD.mirror().rank(), Some(6));
    /// assert_eq!(Die::new([1, 1, 2, 3, 5, 8]).rank(), None);
    /// ```
    #[must_use]
    pub const fn rank(&self) -> Option<u64> {
        // A label of 0 becomes 255, which is refused like any other item out of range.
        let items = const_array!([0; 6], |side| self.labels[side].wrapping_sub(1));
        match ArrayPermutation::new(items) {
            Ok(permutation) => Some(permutation.rank()),
            Err(_) => None,
        }
    }
}

/// The [standard die](Die::STANDARD).
impl Default for Die {
    fn default() -> Self {
        Self::STANDARD
    }
}

impl<T: fmt::Debug> fmt::Debug for Die<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Die ")?;
        f.debug_map().entries(Side::ALL.iter().zip(&self.labels)).finish()
    }
}

impl<T> Index<Side> for Die<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        &self.labels[side.index()]
    }
}

impl<T> IndexMut<Side> for Die<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self.labels[side.index()]
    }
}

/// What [`Die::net`] gives.
struct Net(Die<String>);

impl Display for Net {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use Side::{Bottom, East, North, South, Top, West};
        const ROWS: [&[Option<Side>]; 3] = [
            &[None, Some(North)],
            &[Some(West), Some(Top), Some(East), Some(Bottom)],
            &[None, Some(South)],
        ];

        let width = self.0.labels.iter().map(|label| width_of(label)).max().unwrap_or(0);
        let mut gap = "";
        for row in ROWS {
            for cell in row {
                let label = cell.map_or("", |side| &self.0[side]);
                // A width in a format string may not pass 65,535, and a label's may.
                let padding = " ".repeat(width - width_of(label));
                write!(f, "{gap}{padding}{label}")?;
                gap = " ";
            }
            gap = "\n";
        }
        Ok(())
    }
}

fn printable(label: &str) -> String {
    label.replace(is_control_or_format, "\u{fffd}")
}

/// The number of characters that take a column.
fn width_of(label: &str) -> usize {
    label.chars().filter(|&character| !is_unseen(character)).count()
}
