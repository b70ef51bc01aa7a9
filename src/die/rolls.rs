//! A sequence of rolls, and what it amounts to.

#[cfg(feature = "simd")]
mod shuffles;

use alloc::vec::Vec;

use crate::Rotation;
use crate::constant::const_array;
use crate::die::offset::Offset;
use crate::die::roll::Roll;
use crate::sequence::sequence;

/// A sequence of rolls.
///
/// As text it is the letters `N`, `E`, `S` and `W`. They are read in either case, with or
/// without white space and commas between them.
///
/// # Examples
///
/// ```
/// use tumble::Rotation;
/// use tumble::die::{Offset, Roll, Rolls};
///
/// let there: Rolls = "n, n, e".parse()?;
/// assert_eq!(there, Rolls::from_iter([Roll::North, Roll::North, Roll::East]));
/// assert_eq!(there.displacement(), Offset { east: 1, north: 2 });
///
/// let and_back = there.then(&there.inverse());
/// assert_eq!(and_back.to_string(), "NNEWSS");
/// assert_eq!(and_back.rotation(), Rotation::IDENTITY);
/// # Ok::<(), tumble::ParseError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rolls(pub(super) Vec<Roll>);

sequence!(Rolls of Roll);

impl Rolls {
    /// The rolls that undo these: each one reversed, from the last to the first.
    #[must_use]
    pub fn inverse(&self) -> Self {
        self.0.iter().rev().map(|roll| roll.inverse()).collect()
    }

    /// The one rotation that turns a die as all these rolls do.
    ///
    /// To give many dice the same rolls, work this out once and [`rotate`](super::Die::rotate)
    /// each.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::Rotation;
    /// use tumble::die::Rolls;
    ///
    /// // A lap of four cells turns a die about a corner, so three laps restore it.
    /// let lap = "NESW".parse::<Rolls>()?.rotation();
    /// assert_ne!(lap, Rotation::IDENTITY);
    /// assert_eq!(lap.pow(3), Rotation::IDENTITY);
    /// # Ok::<(), tumble::ParseError>(())
    /// ```
    #[must_use]
    pub fn rotation(&self) -> Rotation {
        #[cfg(feature = "simd")]
        if self.len() >= shuffles::FEWEST_ROLLS
            && let Some(level) = crate::simd::level()
        {
            let (blocks, rest) = self.0.as_chunks();
            return shuffles::rotation(level, blocks).then(rotation_by_table(rest));
        }
        rotation_by_table(&self.0)
    }

    /// Where these rolls leave a die, counted from where it started.
    #[must_use]
    pub fn displacement(&self) -> Offset<i64> {
        let mut total = Offset::default();
        // A block is short enough to be summed in bytes, which the compiler vectorises.
        for block in self.0.chunks(64) {
            let net = |forward: Roll| -> i64 {
                let step = |&roll| i8::from(roll == forward) - i8::from(roll == forward.inverse());
                block.iter().map(step).sum::<i8>().into()
            };
            total.east += net(Roll::East);
            total.north += net(Roll::North);
        }
        total
    }
}

#[inline]
fn rotation_by_table(rolls: &[Roll]) -> Rotation {
    let (fours, last_few) = rolls.as_chunks::<4>();
    let (sixteens, last_fours) = fours.as_chunks::<4>();
    let of_four = |four| FOUR_ROLLS[usize::from(Roll::pack(four))];
    // Only one product in four waits for the running total, so the processor overlaps them.
    let of_sixteen = |[a, b, c, d]: [[Roll; 4]; 4]| {
        (of_four(a).then(of_four(b))).then(of_four(c).then(of_four(d)))
    };
    (sixteens.iter().copied().map(of_sixteen))
        .chain(last_fours.iter().copied().map(of_four))
        .chain(last_few.iter().map(|roll| roll.rotation()))
        .fold(Rotation::IDENTITY, Rotation::then)
}

/// The rotation of every four rolls, indexed by [`Roll::pack`].
static FOUR_ROLLS: [Rotation; 256] = {
    let two_rolls = const_array!([Rotation::IDENTITY; 16], |packed| {
        Roll::ALL[packed % 4].rotation().then(Roll::ALL[packed / 4].rotation())
    });
    const_array!([Rotation::IDENTITY; 256], |packed| {
        two_rolls[packed % 16].then(two_rolls[packed / 16])
    })
};
