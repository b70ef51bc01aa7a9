//! Strategies for property tests of code that handles cubes.
//!
//! The cube's state and move types are also [`Arbitrary`]: `any::<Cube>()` is uniform over all
//! 43 quintillion. Values shrink toward the solved cube and the empty algorithm. To compare a whole
//! cube of your own with this one, see [`check`](super::check).
//!
//! # Examples
//!
//! ```
//! use proptest::prelude::*;
//! use tumble::cube::strategies::{Law, pieces_breaking};
//!
//! fn my_flips_are_legal(flips: &[u8; 12]) -> bool {
//!     flips.iter().sum::<u8>() % 2 == 0
//! }
//!
//! proptest!(|(pieces in pieces_breaking(Law::Flip))| {
//!     prop_assert!(!my_flips_are_legal(&pieces.flips));
//! });
//! ```

pub(super) mod damage;
mod typing;

use alloc::string::String;

pub use damage::Law;
use proptest::collection::{SizeRange, vec};
use proptest::option::weighted;
use proptest::prelude::*;
use proptest::sample::select;

use self::damage::{Pick, Picks};
use crate::cube::geometry::{
    Amount, Corner, Edge, Face, Layer, Move, Slot, Sticker, Symmetry, Turn,
};
use crate::cube::open::{Pieces, Stickers};
use crate::cube::packed::orientation::{FLIPS, TWISTS};
use crate::cube::stage::{Goal, Subgroup};
use crate::cube::state::{Algorithm, Cube, HeldCube};
use crate::{ArrayPermutation, Rotation};

/// Cubes that are at most this many face turns from solved.
pub fn cubes_within(turns: usize) -> impl Strategy<Value = Cube> {
    // A hundred turns mix a cube as well as any more would.
    vec(any::<Turn>(), 0..=turns.min(100))
        .prop_map(|turns| turns.into_iter().fold(Cube::SOLVED, Cube::turn))
}

/// The members of a subgroup, uniformly. Shrinks by rank toward the solved cube, and never out of
/// the subgroup.
///
/// # Examples
///
/// ```
/// use proptest::prelude::*;
/// use tumble::cube::{Goal, Subgroup, strategies::members_of};
///
/// proptest!(|(cube in members_of(Subgroup::meeting(Goal::OLL)))| {
///     prop_assert_eq!(cube.pieces().twists, [0; 8]);
/// });
/// ```
pub fn members_of(subgroup: Subgroup) -> impl Strategy<Value = Cube> {
    (0..subgroup.count()).prop_map(move |rank| subgroup.member(rank))
}

/// Pieces that break this law and no other.
pub fn pieces_breaking(law: Law) -> impl Strategy<Value = Pieces> {
    cubes_and_picks().prop_map(move |(cube, picks)| law.break_pieces(cube, picks))
}

/// Stickers that break this law and no other: the letters URFDLB, nine of each, centres in place.
pub fn stickers_breaking(law: Law) -> impl Strategy<Value = Stickers> {
    cubes_and_picks()
        .prop_map(move |(cube, picks)| damage::letters(law.break_stickers(cube, picks)))
}

/// A scan in the letters URFDLB with one sticker misread, perhaps a centre, and the true cube.
pub fn misread_stickers() -> impl Strategy<Value = (Stickers, Cube)> {
    cubes_and_picks()
        .prop_map(|(cube, picks)| (damage::letters(damage::misread(cube, picks)), cube))
}

/// Algorithms of face turns alone. `any::<Algorithm>()` has every kind of move.
pub fn face_turns(len: impl Into<SizeRange>) -> impl Strategy<Value = Algorithm> {
    vec(any::<Turn>(), len).prop_map(Algorithm::from_iter)
}

/// Notation as someone might type it, with the algorithm that it means.
///
/// Spellings, spaces, comments and brackets all vary. Shrinks toward plain moves.
pub fn algorithm_texts() -> impl Strategy<Value = (String, Algorithm)> {
    typing::texts()
}

fn cubes_and_picks() -> impl Strategy<Value = (Cube, Picks)> {
    any::<(Cube, [u32; 3])>().prop_map(|(cube, picks)| (cube, picks.map(Pick::new)))
}

macro_rules! arbitrary {
    ($(#[$doc:meta] $name:ty => $strategy:expr;)*) => {$(
        #[$doc]
        impl Arbitrary for $name {
            type Parameters = ();
            type Strategy = BoxedStrategy<Self>;

            fn arbitrary_with((): ()) -> Self::Strategy {
                $strategy.boxed()
            }
        }
    )*};
}

arbitrary! {
    /// Uniform.
    Amount => select(&Amount::ALL);
    /// Uniform.
    Face => select(&Face::ALL);
    /// Uniform.
    Layer => select(&Layer::ALL);
    /// Uniform.
    Move => select(&Move::ALL);
    /// Uniform.
    Sticker => select(&Sticker::ALL);
    /// Uniform.
    Turn => select(&Turn::ALL);
    /// Uniform. Edges, corners, twists and flips each shrink toward solved.
    Cube => uniform_cubes();
    /// Uniform, in any grip.
    HeldCube => any::<(Cube, Rotation)>().prop_map(|(cube, grip)| HeldCube::new(cube, grip));
    /// Those of a legal cube.
    Pieces => any::<Cube>().prop_map(Cube::pieces);
    /// Those of a legal cube in any grip, in the letters URFDLB.
    Stickers => any::<HeldCube>().prop_map(|held| damage::letters(held.stickers()));
    /// Uniform.
    Corner => select(&Corner::ALL);
    /// Uniform.
    Edge => select(&Edge::ALL);
    /// Uniform.
    Slot => select(&Slot::ALL);
    /// Uniform. Shrinks toward the identity.
    Symmetry => select(&Symmetry::ALL);
    /// Some pieces solved, some oriented and some stickers painted. Shrinks toward [`Goal::ANY`].
    Goal => goals();
}

fn uniform_cubes() -> impl Strategy<Value = Cube> {
    let radices = [
        ArrayPermutation::<12>::COUNT / 2,
        ArrayPermutation::<8>::COUNT,
        TWISTS as u64,
        FLIPS as u64,
    ];
    radices.map(|radix| 0..radix).prop_map(move |digits| {
        let mut rank = 0;
        for (digit, radix) in digits.into_iter().zip(radices) {
            rank = rank * u128::from(radix) + u128::from(digit);
        }
        Cube::decode(rank)
    })
}

fn goals() -> impl Strategy<Value = Goal> {
    let solved = vec(any::<Slot>(), 0..12);
    let oriented = vec(any::<Slot>(), 0..12);
    let labels = vec(weighted(0.1, any::<bool>()), 54);
    (solved, oriented, labels).prop_map(|(solved, oriented, labels)| {
        let painted = Goal::painted(|sticker| labels[sticker.index()]);
        Goal::solving(solved).and(Goal::orienting(oriented)).and(painted)
    })
}

/// Every kind of move. The parameter is the range of lengths.
impl Arbitrary for Algorithm {
    type Parameters = SizeRange;
    type Strategy = BoxedStrategy<Self>;

    fn arbitrary_with(len: SizeRange) -> Self::Strategy {
        vec(any::<Move>(), len).prop_map(Self).boxed()
    }
}
