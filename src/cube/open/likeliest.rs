//! The legal cube that best fits uncertain colours.
//!
//! Corners and edges are tied only by their parities, so each kind is placed on its own. Slots are
//! filled in order. What may still follow depends only on the set of pieces used, their orientation
//! sum and their parity, so it is enough to keep the two cheapest ways to each such state.

use alloc::vec;
use alloc::vec::Vec;
use core::array;
use core::ops::Add;

use num_bigint::BigInt;
use num_traits::{FromPrimitive, ToPrimitive};

use crate::cube::geometry::{CORNERS, EDGES, Face, Slots, Sticker};
use crate::cube::open::Pieces;
use crate::cube::state::Cube;

/// What [`Stickers::likeliest`](crate::cube::Stickers::likeliest) makes of a scan.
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

/// Why [`Stickers::likeliest`](crate::cube::Stickers::likeliest) has no answer.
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

/// By sticker, the cost of each face's colour there.
type Costs<S> = [[S; 6]; 54];

/// Searches with sums in `f64`, and again with exact sums if those may have been rounded.
pub(super) fn guess(costs: &Costs<f32>) -> Result<Guess, GuessError> {
    for sticker in movable() {
        for (colour, cost) in Face::ALL.into_iter().zip(costs[sticker.index()]) {
            if cost.is_nan() || cost == f32::NEG_INFINITY {
                return Err(GuessError::InvalidCost { sticker, colour });
            }
        }
    }
    let quick = search::<f64>(costs)?;
    if is_exact_in_f64(costs, quick) { Ok(quick) } else { search::<FixedPoint>(costs) }
}

/// Whether no sum that decided a guess can have been rounded. A cost far above the two best
/// cubes' decides nothing. The others must lose no bit beside a number that is above their sums.
fn is_exact_in_f64(costs: &Costs<f32>, guess: Guess) -> bool {
    let mut least_costs = 0.0;
    for sticker in movable() {
        let least = costs[sticker.index()].into_iter().fold(f32::INFINITY, f32::min);
        least_costs += f64::from(least.abs());
    }
    let margin = if guess.margin.is_finite() { guess.margin } else { 0.0 };
    let scale = least_costs + f64::from(guess.cost.abs()) + f64::from(margin);
    let above_all = 8.0 * scale;
    for sticker in movable() {
        for cost in costs[sticker.index()].map(f64::from) {
            let may_decide = cost <= 2.0 * scale;
            if may_decide && cost + above_all - above_all != cost {
                return false;
            }
        }
    }
    true
}

fn search<S: CostSum>(given: &Costs<f32>) -> Result<Guess, GuessError> {
    let mut costs = [[S::ZERO; 6]; 54];
    // What `S::of` adds to the cost of every cube.
    let mut offset = S::ZERO;
    for sticker in movable() {
        costs[sticker.index()] = given[sticker.index()].map(S::of);
        offset = offset + S::of(0.0);
    }
    let corners = Assignments::new(&CORNERS, &costs);
    let edges = Assignments::new(&EDGES, &costs);
    let even = corners.total(0).and(edges.total(0));
    let odd = corners.total(1).and(edges.total(1));
    let Cheapest { least, next } = even.or(odd);
    if least == S::INFINITY {
        return Err(GuessError::NoCubeFits);
    }
    let parity = usize::from(odd.least < even.least);
    let (corners, twists) = corners.best(parity);
    let (edges, flips) = edges.best(parity);
    let cube = Pieces { corners, twists, edges, flips }.legal().expect("the search keeps the laws");
    Ok(Guess { cube, cost: least.minus(offset), margin: next.minus(least) })
}

/// A sum of costs.
trait CostSum: Copy + PartialOrd + Add<Output = Self> {
    const ZERO: Self;
    const INFINITY: Self;

    /// One cost, plus an offset that is the same for all.
    fn of(cost: f32) -> Self;

    /// The difference from a finite sum of as many costs.
    fn minus(self, other: Self) -> f32;
}

impl CostSum for f64 {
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

impl CostSum for FixedPoint {
    const ZERO: Self = Self { high: 0, middle: 0, low: 0 };
    const INFINITY: Self = Self { high: u64::MAX, middle: u128::MAX, low: u128::MAX };

    fn of(cost: f32) -> Self {
        let Some(units) = BigInt::from_f64(f64::from(cost) / Self::UNIT) else {
            return Self::INFINITY;
        };
        // The offset leaves no cost negative.
        let positive = units + (BigInt::from(1) << 277_u32);
        let mut words = [0; 5];
        for (word, digit) in words.iter_mut().zip(positive.iter_u64_digits()) {
            *word = u128::from(digit);
        }
        Self {
            high: words[4] as u64,
            middle: words[3] << 64 | words[2],
            low: words[1] << 64 | words[0],
        }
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

/// The two least costs among some ways to fill slots.
#[derive(Clone, Copy)]
struct Cheapest<S> {
    least: S,
    next: S,
}

impl<S: CostSum> Cheapest<S> {
    const NONE: Self = Self { least: S::INFINITY, next: S::INFINITY };

    #[inline]
    fn plus(self, cost: S) -> Self {
        Self { least: self.least + cost, next: self.next + cost }
    }

    /// Either one of these ways or one of those.
    #[inline]
    fn or(self, other: Self) -> Self {
        let beaten = if self.least > other.least { self.least } else { other.least };
        let next = min(beaten, min(self.next, other.next));
        Self { least: min(self.least, other.least), next }
    }

    /// One of these ways and one of those.
    fn and(self, other: Self) -> Self {
        let next = min(self.least + other.next, self.next + other.least);
        Self { least: self.least + other.least, next }
    }
}

fn min<S: CostSum>(one: S, other: S) -> S {
    if one < other { one } else { other }
}

/// All that matters of the filled slots to those that are left.
#[derive(Clone, Copy)]
struct State {
    /// One bit for each piece that is used.
    set: usize,
    parity: usize,
    /// Of the orientations, modulo the number of a piece's sides.
    sum: usize,
}

/// The cheapest ways to fill the first slots with each set of the `N` pieces of one kind.
struct Assignments<S, const N: usize, const SIDES: usize> {
    /// By slot, piece and orientation.
    costs: [[[S; SIDES]; N]; N],
    /// By the fields of a [`State`].
    states: Vec<[[Cheapest<S>; SIDES]; 2]>,
}

impl<S: CostSum, const N: usize, const SIDES: usize> Assignments<S, N, SIDES> {
    const ALL_PIECES: usize = (1 << N) - 1;

    fn new(slots: &Slots<N, SIDES>, by_sticker: &Costs<S>) -> Self {
        let costs = slots
            .stickers
            .map(|slot| slots.names.map(|piece| Self::piece_costs(slot, piece, by_sticker)));
        let mut states = vec![[[Cheapest::NONE; SIDES]; 2]; 1 << N];
        states[0][0][0].least = S::ZERO;
        for set in 1..=Self::ALL_PIECES {
            let slot = set.count_ones() as usize - 1;
            let mut state = states[set];
            for (piece, added_parity) in last_pieces(set) {
                let before = &states[set ^ 1 << piece];
                let costs = &costs[slot][piece];
                for (parity, by_sum) in state.iter_mut().enumerate() {
                    for (sum, cheapest) in by_sum.iter_mut().enumerate() {
                        for (orientation, &cost) in costs.iter().enumerate() {
                            let sum_before = (sum + SIDES - orientation) % SIDES;
                            let earlier = before[parity ^ added_parity][sum_before];
                            *cheapest = cheapest.or(earlier.plus(cost));
                        }
                    }
                }
            }
            states[set] = state;
        }
        Self { costs, states }
    }

    /// The cost of a piece in a slot, in each orientation.
    fn piece_costs(
        slot: [Sticker; SIDES],
        piece: [Face; SIDES],
        by_sticker: &Costs<S>,
    ) -> [S; SIDES] {
        array::from_fn(|orientation| {
            let mut cost = S::ZERO;
            for (side, colour) in piece.into_iter().enumerate() {
                let sticker = slot[(side + orientation) % SIDES];
                cost = cost + by_sticker[sticker.index()][colour.index()];
            }
            cost
        })
    }

    /// Of the ways to fill every slot with this parity, and with orientations that keep their law.
    fn total(&self, parity: usize) -> Cheapest<S> {
        self.states[Self::ALL_PIECES][parity][0]
    }

    /// The pieces and the orientations of the cheapest of those, traced back from the last slot.
    fn best(&self, parity: usize) -> ([u8; N], [u8; N]) {
        let mut pieces = [0; N];
        let mut orientations = [0; N];
        let mut state = State { set: Self::ALL_PIECES, parity, sum: 0 };
        for slot in (0..N).rev() {
            (pieces[slot], orientations[slot], state) = self.last_choice(slot, state);
        }
        (pieces, orientations)
    }

    /// The piece and the orientation that the cheapest way to a state puts in its last slot, and the
    /// state before that.
    fn last_choice(&self, slot: usize, state: State) -> (u8, u8, State) {
        for (piece, added_parity) in last_pieces(state.set) {
            for (orientation, &cost) in self.costs[slot][piece].iter().enumerate() {
                let before = State {
                    set: state.set ^ 1 << piece,
                    parity: state.parity ^ added_parity,
                    sum: (state.sum + SIDES - orientation) % SIDES,
                };
                if self.least(before) + cost == self.least(state) {
                    return (piece as u8, orientation as u8, before);
                }
            }
        }
        unreachable!("the same sum gave this least cost")
    }

    fn least(&self, state: State) -> S {
        self.states[state.set][state.parity][state.sum].least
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
