//! The legal cube that best fits uncertain colours.
//!
//! Corners and edges are tied only by their parities, so each kind is placed on its own. Slots are
//! filled in order. What may still follow depends only on the set of pieces used, their orientation
//! sum and their parity, so it is enough to keep the two cheapest ways to each such state.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Add;

use num_bigint::BigInt;
use num_traits::{FromPrimitive, ToPrimitive};

use crate::cube::geometry::{CORNERS, EDGES, Face, Slots, Sticker};
use crate::cube::open::pieces::Pieces;
use crate::cube::open::stickers::Stickers;
use crate::cube::state::Cube;

/// What [`Stickers::likeliest`] makes of a scan.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Guess {
    /// The legal cube of least cost.
    pub cube: Cube,
    /// The sum of its 48 stickers' costs.
    pub cost: f32,
    /// How much more the next legal cube costs: 0 for a tie, and infinity if there is no other.
    pub margin: f32,
}

/// Why [`Stickers::likeliest`] has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GuessError {
    /// A cost is NaN or negative infinity.
    #[error(
        "found NaN or negative infinity as the cost of {colour}'s colour on {sticker}, expected a \
         number or infinity"
    )]
    #[non_exhaustive]
    InvalidCost {
        /// The first sticker that has such a cost.
        sticker: Sticker,
        /// The face whose colour it is the cost of.
        colour: Face,
    },
    /// Every legal cube has a sticker of infinite cost.
    #[error("no legal cube has a finite cost")]
    NoCubeFits,
}

impl Stickers<[f32; 6]> {
    /// The legal cube whose stickers cost least in sum, and its margin over the next.
    ///
    /// Each sticker has a cost for the colour of each face, in the order of [`Face::ALL`], such as
    /// its distance from that colour. Infinity rules a colour out, and equal costs say that the
    /// sticker was not seen. The centres name the faces, so their own costs are ignored. The search
    /// is exact for any costs. It takes under a millisecond and 260 KiB, or under ten and 1.6 MiB
    /// if the best cubes must add costs that differ by a factor of millions.
    ///
    /// A small margin means that another cube fits nearly as well, so scan again.
    ///
    /// # Errors
    ///
    /// If a cost is NaN or negative infinity, or if no legal cube has a finite cost.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::cube::{Cube, Face, Sticker};
    ///
    /// let cube = Cube::from_number(1 << 60)?;
    /// let mut costs = cube.stickers().map(|seen| Face::ALL.map(|face| f32::from(face != seen)));
    /// costs[Sticker::ALL[0]] = [0.0; 6]; // Glare hides it.
    ///
    /// let guess = costs.likeliest()?;
    /// assert_eq!((guess.cube, guess.cost), (cube, 0.0));
    /// assert!(guess.margin >= 2.0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn likeliest(&self) -> Result<Guess, GuessError> {
        for sticker in movable() {
            let is_invalid = |cost: &f32| cost.is_nan() || *cost == f32::NEG_INFINITY;
            if let Some(at) = self[sticker].iter().position(is_invalid) {
                return Err(GuessError::InvalidCost { sticker, colour: Face::ALL[at] });
            }
        }
        let quick = self.guess::<f64>()?;
        if self.is_exact_in_f64(quick) { Ok(quick) } else { self.guess::<FixedPoint>() }
    }

    /// Whether no sum that decided a guess can have been rounded. A cost far above the two best
    /// cubes' decides nothing. The others must lose no bit beside a number that is above their sums.
    fn is_exact_in_f64(&self, guess: Guess) -> bool {
        let least = |at: Sticker| self[at].into_iter().fold(f32::INFINITY, f32::min);
        let floor: f64 = movable().map(|at| f64::from(least(at).abs())).sum();
        let margin = if guess.margin.is_finite() { guess.margin } else { 0.0 };
        let scale = floor + f64::from(guess.cost.abs()) + f64::from(margin);
        let above_all = 8.0 * scale;
        let costs = movable().flat_map(|at| self[at]).map(f64::from);
        costs.filter(|&cost| cost <= 2.0 * scale).all(|cost| cost + above_all - above_all == cost)
    }

    fn guess<S: Sum>(&self) -> Result<Guess, GuessError> {
        let mut costs = Stickers([[S::ZERO; 6]; 54]);
        let mut free_cube = S::ZERO;
        for sticker in movable() {
            costs[sticker] = self[sticker].map(S::of);
            free_cube = free_cube + S::of(0.0);
        }
        let corners = Placings::new(&CORNERS, &costs);
        let edges = Placings::new(&EDGES, &costs);
        let [even, odd] = [0, 1].map(|parity| corners.total(parity).and(edges.total(parity)));
        let Cheapest { least, next } = even.or(odd);
        if least == S::INFINITY {
            return Err(GuessError::NoCubeFits);
        }
        let parity = usize::from(odd.least < even.least);
        let (corners, twists) = corners.best(parity);
        let (edges, flips) = edges.best(parity);
        let cube =
            Pieces { corners, twists, edges, flips }.legal().expect("the search keeps the laws");
        Ok(Guess { cube, cost: least.minus(free_cube), margin: next.minus(least) })
    }
}

/// A sum of costs.
trait Sum: Copy + PartialOrd + Add<Output = Self> {
    const ZERO: Self;
    const INFINITY: Self;

    /// One cost, plus an offset that is the same for all.
    fn of(cost: f32) -> Self;

    /// The difference from a finite sum of as many costs.
    fn minus(self, other: Self) -> f32;
}

impl Sum for f64 {
    const ZERO: Self = 0.0;
    const INFINITY: Self = Self::INFINITY;

    fn of(cost: f32) -> Self {
        cost.into()
    }

    fn minus(self, other: Self) -> f32 {
        (self - other) as f32
    }
}

/// A count of the least positive `f32`, in 320 bits. Every `f32` is a whole number of those, and
/// below 2^277 of them.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct FixedPoint {
    high: u64,
    middle: u128,
    low: u128,
}

impl FixedPoint {
    const UNIT: f64 = f32::from_bits(1) as f64;

    fn to_big(self) -> BigInt {
        (BigInt::from(self.high) << 256) + (BigInt::from(self.middle) << 128) + self.low
    }
}

impl Add for FixedPoint {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        let (low, carry) = self.low.overflowing_add(other.low);
        let (middle, carry) = self.middle.carrying_add(other.middle, carry);
        let (high, is_infinite) = self.high.carrying_add(other.high, carry);
        if is_infinite { Self::INFINITY } else { Self { high, middle, low } }
    }
}

impl Sum for FixedPoint {
    const ZERO: Self = Self { high: 0, middle: 0, low: 0 };
    const INFINITY: Self = Self { high: u64::MAX, middle: u128::MAX, low: u128::MAX };

    fn of(cost: f32) -> Self {
        let Some(units) = BigInt::from_f64(f64::from(cost) / Self::UNIT) else {
            return Self::INFINITY;
        };
        // The offset leaves no cost negative.
        let positive = units + (BigInt::from(1) << 277_u32);
        let word = |at| u128::from(positive.iter_u64_digits().nth(at).unwrap_or(0));
        Self { high: word(4) as u64, middle: word(3) << 64 | word(2), low: word(1) << 64 | word(0) }
    }

    fn minus(self, other: Self) -> f32 {
        if self == Self::INFINITY {
            return f32::INFINITY;
        }
        let units = (self.to_big() - other.to_big()).to_f64().expect("any integer has an f64");
        (units * Self::UNIT) as f32
    }
}

/// All but the centres.
fn movable() -> impl Iterator<Item = Sticker> {
    Sticker::ALL.into_iter().filter(|&sticker| sticker != Sticker::centre(sticker.face()))
}

/// The two least costs among some ways to do a thing.
#[derive(Clone, Copy)]
struct Cheapest<S> {
    least: S,
    next: S,
}

impl<S: Sum> Cheapest<S> {
    const NONE: Self = Self { least: S::INFINITY, next: S::INFINITY };

    #[inline]
    fn plus(self, cost: S) -> Self {
        Self { least: self.least + cost, next: self.next + cost }
    }

    /// Either one of these ways or one of those.
    #[inline]
    fn or(self, other: Self) -> Self {
        let beaten = if self.least > other.least { self.least } else { other.least };
        Self { least: min(self.least, other.least), next: min(beaten, min(self.next, other.next)) }
    }

    /// One of these ways and one of those.
    fn and(self, other: Self) -> Self {
        let next = min(self.least + other.next, self.next + other.least);
        Self { least: self.least + other.least, next }
    }
}

fn min<S: Sum>(one: S, other: S) -> S {
    if one < other { one } else { other }
}

/// The cheapest ways to fill the first slots with each set of the `N` pieces of one kind.
struct Placings<S, const N: usize, const SIDES: usize> {
    /// By slot, piece and orientation.
    costs: [[[S; SIDES]; N]; N],
    /// By the set as bits, the parity and the orientation sum.
    states: Vec<[[Cheapest<S>; SIDES]; 2]>,
}

impl<S: Sum, const N: usize, const SIDES: usize> Placings<S, N, SIDES> {
    const ALL_PIECES: usize = (1 << N) - 1;

    fn new(slots: &Slots<N, SIDES>, by_colour: &Stickers<[S; 6]>) -> Self {
        let cost = |stickers: [Sticker; SIDES], piece: [Face; SIDES], turned: usize| {
            (0..SIDES)
                .map(|side| by_colour[stickers[(side + turned) % SIDES]][piece[side].index()])
                .fold(S::ZERO, S::add)
        };
        let costs = slots.stickers.map(|slot| {
            slots.names.map(|piece| core::array::from_fn(|turned| cost(slot, piece, turned)))
        });
        let mut states = vec![[[Cheapest::NONE; SIDES]; 2]; 1 << N];
        states[0][0][0].least = S::ZERO;
        for set in 1..=Self::ALL_PIECES {
            let (slot, mut state) = (set.count_ones() as usize - 1, states[set]);
            for (piece, swaps) in last_pieces(set) {
                let (before, costs) = (&states[set ^ 1 << piece], &costs[slot][piece]);
                for (parity, by_sum) in state.iter_mut().enumerate() {
                    for (sum, cheapest) in by_sum.iter_mut().enumerate() {
                        for (turned, &cost) in costs.iter().enumerate() {
                            let earlier = before[parity ^ swaps][(sum + SIDES - turned) % SIDES];
                            *cheapest = cheapest.or(earlier.plus(cost));
                        }
                    }
                }
            }
            states[set] = state;
        }
        Self { costs, states }
    }

    /// Of the ways to fill every slot with this parity, and with orientations that keep their law.
    fn total(&self, parity: usize) -> Cheapest<S> {
        self.states[Self::ALL_PIECES][parity][0]
    }

    /// The pieces and the orientations of the cheapest of those, traced back from the last slot.
    fn best(&self, mut parity: usize) -> ([u8; N], [u8; N]) {
        let (mut pieces, mut orientations) = ([0; N], [0; N]);
        let (mut set, mut sum) = (Self::ALL_PIECES, 0);
        for slot in (0..N).rev() {
            let least = self.states[set][parity][sum].least;
            let (piece, swaps, turned) = last_pieces(set)
                .flat_map(|(piece, swaps)| (0..SIDES).map(move |turned| (piece, swaps, turned)))
                .find(|&(piece, swaps, turned)| {
                    let before = self.states[set ^ 1 << piece][parity ^ swaps];
                    before[(sum + SIDES - turned) % SIDES].least + self.costs[slot][piece][turned]
                        == least
                })
                .expect("the same sum gave this least cost");
            (pieces[slot], orientations[slot]) = (piece as u8, turned as u8);
            (set, parity, sum) = (set ^ 1 << piece, parity ^ swaps, (sum + SIDES - turned) % SIDES);
        }
        (pieces, orientations)
    }
}

/// Each piece of a set, from the highest, with what it adds to the parity if it is placed last: an
/// inversion for each higher piece.
fn last_pieces(set: usize) -> impl Iterator<Item = (usize, usize)> {
    let mut left = set;
    (0..).map_while(move |higher: usize| {
        let piece = left.checked_ilog2()? as usize;
        left ^= 1 << piece;
        Some((piece, higher % 2))
    })
}
