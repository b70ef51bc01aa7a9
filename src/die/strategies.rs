//! Strategies for property tests of code that handles dice.
//!
//! [`Die`], [`Side`], [`Roll`], [`Rolls`] and [`Offset`] are also [`Arbitrary`]. Values shrink
//! toward the standard die, no rolls and the starting cell.
//!
//! # Examples
//!
//! Check a die of your own against this one:
//!
//! ```
//! use proptest::prelude::*;
//! use tumble::die::{Die, Roll};
//!
//! fn my_roll_east([top, south, east, west, north, bottom]: [u8; 6]) -> [u8; 6] {
//!     [west, south, top, bottom, north, east]
//! }
//!
//! proptest!(|(die: Die)| {
//!     prop_assert_eq!(Die::new(my_roll_east(*die.as_array())), die.roll(Roll::East));
//! });
//! ```

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::Debug;

use proptest::array::uniform6;
use proptest::collection::{SizeRange, vec};
use proptest::prelude::*;
use proptest::sample::select;

use crate::die::roll::{Offset, Roll};
use crate::die::rolls::Rolls;
use crate::die::side::Side;
use crate::die::state::Die;
use crate::permutation::ArrayPermutation;
use crate::rotation::Rotation;

/// Dice whose six labels are each drawn from `labels`, so they may repeat.
///
/// # Examples
///
/// ```
/// use proptest::prelude::*;
/// use tumble::die::strategies::labelled_dice;
///
/// proptest!(|(die in labelled_dice("red|green|blue"))| {
///     prop_assert!(die.rotation_to(&die.canonical()).is_some());
/// });
/// ```
pub fn labelled_dice<S: Strategy>(labels: S) -> impl Strategy<Value = Die<S::Value>> {
    uniform6(labels).prop_map(Die::new)
}

/// One die, turned by any of the 24 rotations. Shrinks toward the die as given.
pub fn orientations<T: Clone + Debug>(die: Die<T>) -> impl Strategy<Value = Die<T>> {
    any::<Rotation>().prop_map(move |rotation| die.rotate(rotation))
}

/// A layout of 1 to 6 as someone might type it, with the die that it means.
///
/// The order of the faces, the case and the separators all vary. Shrinks toward
/// `1T 2S 3E 4W 5N 6B`.
pub fn layout_texts() -> impl Strategy<Value = (String, Die)> {
    let styles = uniform6(style(&[" ", ", ", ",", "  ", "\t", "\n", "\r\n", ""]));
    (any::<Die>(), any::<ArrayPermutation<6>>(), styles).prop_map(|(die, order, styles)| {
        let mut text = String::new();
        for (index, style) in order.to_array().into_iter().zip(styles) {
            let side = Side::ALL[usize::from(index)];
            style.append(&format!("{}{side}", die[side]), &mut text);
        }
        (text, die)
    })
}

/// Rolls as someone might type them, with the rolls that they mean.
///
/// `len` is the number of rolls. The case and the separators vary. Shrinks toward few rolls, in
/// upper case with nothing between them.
pub fn roll_texts(len: impl Into<SizeRange>) -> impl Strategy<Value = (String, Rolls)> {
    let style = style(&["", " ", ",", ", ", "\t", "\n", "\r\n"]);
    vec((any::<Roll>(), style), len).prop_map(|styled: Vec<(Roll, Style)>| {
        let mut text = String::new();
        let mut rolls = Rolls::new();
        for (roll, style) in styled {
            style.append(&roll.to_string(), &mut text);
            rolls.push(roll);
        }
        (text, rolls)
    })
}

/// How one face or roll is typed.
#[derive(Clone, Copy, Debug)]
struct Style {
    separator_before: &'static str,
    is_lower_case: bool,
}

impl Style {
    fn append(self, word: &str, text: &mut String) {
        if !text.is_empty() {
            text.push_str(self.separator_before);
        }
        if self.is_lower_case {
            text.push_str(&word.to_lowercase());
        } else {
            text.push_str(word);
        }
    }
}

fn style(separators: &'static [&'static str]) -> impl Strategy<Value = Style> {
    (select(separators), any::<bool>())
        .prop_map(|(separator_before, is_lower_case)| Style { separator_before, is_lower_case })
}

/// Uniform over the 720 layouts of 1 to 6. Shrinks toward the standard die.
impl Arbitrary for Die {
    type Parameters = ();
    type Strategy = BoxedStrategy<Self>;

    fn arbitrary_with((): ()) -> Self::Strategy {
        any::<ArrayPermutation<6>>().prop_map(Self::from_permutation).boxed()
    }
}

/// Uniform. Shrinks toward the top.
impl Arbitrary for Side {
    type Parameters = ();
    type Strategy = BoxedStrategy<Self>;

    fn arbitrary_with((): ()) -> Self::Strategy {
        select(&Self::ALL).boxed()
    }
}

/// Uniform. Shrinks toward north.
impl Arbitrary for Roll {
    type Parameters = ();
    type Strategy = BoxedStrategy<Self>;

    fn arbitrary_with((): ()) -> Self::Strategy {
        select(&Self::ALL).boxed()
    }
}

/// The parameter is the range of lengths. Shrinks toward the fewest rolls.
impl Arbitrary for Rolls {
    type Parameters = SizeRange;
    type Strategy = BoxedStrategy<Self>;

    fn arbitrary_with(lengths: SizeRange) -> Self::Strategy {
        vec(any::<Roll>(), lengths).prop_map(Self::from_iter).boxed()
    }
}

/// Half of all coordinates are within 12 cells, where paths need detours. The rest are anywhere,
/// and often at an end of the range. Shrinks toward the starting cell.
impl Arbitrary for Offset {
    type Parameters = ();
    type Strategy = BoxedStrategy<Self>;

    fn arbitrary_with((): ()) -> Self::Strategy {
        (coordinate(), coordinate()).prop_map(|(east, north)| Self { east, north }).boxed()
    }
}

fn coordinate() -> impl Strategy<Value = i32> {
    prop_oneof![4 => -12..=12, 3 => any::<i32>(), 1 => select(&[i32::MAX, i32::MIN])]
}
