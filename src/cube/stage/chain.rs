//! A stabiliser chain whose base follows the digits of the cube's rank.
//! `docs/numbering.md` proves that it numbers a group's members in order.

use alloc::vec;
use alloc::vec::Vec;

use crate::cube::packed::{Corners, Cubies, Lanes, ORIENTATION_SHIFT};
use crate::permutation::mixed_radix;
use crate::short_sort::sort_short_by_key;

/// How many things the rank reads from a cube.
const READINGS: usize = 10 + 7 + 7 + 11;

/// No reading has more values.
const VALUES: usize = 12;

/// One thing that the rank reads from a cube, in the slot of this number.
#[derive(Clone, Copy)]
enum Reading {
    Edge(usize),
    Corner(usize),
    Twist(usize),
    Flip(usize),
}

impl Reading {
    /// Most significant first. The laws fix what these leave out.
    fn all() -> Vec<Self> {
        let mut all = Vec::with_capacity(READINGS);
        all.extend((0..10).map(Self::Edge));
        all.extend((0..7).map(Self::Corner));
        all.extend((0..7).map(Self::Twist));
        all.extend((0..11).map(Self::Flip));
        all
    }

    #[inline(always)]
    const fn of(self, Cubies { corners, edges }: Cubies) -> usize {
        let value = match self {
            Self::Edge(slot) => edges.piece(slot),
            Self::Corner(slot) => corners.piece(slot),
            Self::Twist(slot) => corners.code(slot) >> ORIENTATION_SHIFT,
            Self::Flip(slot) => edges.code(slot) >> ORIENTATION_SHIFT,
        };
        value as usize
    }
}

/// The members that look solved to every earlier reading.
#[derive(Clone)]
struct Level {
    reading: Reading,
    /// One member for each value that the reading takes on them.
    transversal: Vec<Representative>,
    /// The inverse of each representative, by its value.
    inverses: [Option<Cubies>; VALUES],
    generators: Vec<Cubies>,
}

/// A member of a level, which stands for all those whose reading has this value. If the reading is
/// of a piece, the value is also the slot that the member brings a piece from.
#[derive(Clone, Copy)]
struct Representative {
    value: usize,
    member: Cubies,
}

/// Every member is `first.then(second)…`, with one representative from each level, in exactly one way.
#[derive(Clone)]
pub(super) struct Chain {
    /// Those with a choice of representatives, which are sorted by value.
    levels: Vec<Level>,
    /// How many representatives each has.
    radices: Vec<u8>,
    /// None is a product of those before it.
    generators: Vec<Cubies>,
}

impl Chain {
    /// The generators must be legal. They are read until the group has `most` members.
    pub(super) fn generated_by(generators: &mut dyn Iterator<Item = Cubies>, most: u128) -> Self {
        let mut levels: Vec<Level> = Reading::all().into_iter().map(Level::trivial).collect();
        for generator in generators {
            extend(&mut levels, generator);
            let count: u128 = levels.iter().map(|level| level.transversal.len() as u128).product();
            if count == most {
                break;
            }
        }
        let generators = levels[0].generators.clone();
        levels.retain(|level| level.transversal.len() > 1);
        let mut radices = Vec::with_capacity(levels.len());
        for level in &mut levels {
            sort_short_by_key(&mut level.transversal, |representative| representative.value);
            radices.push(level.transversal.len() as u8);
        }
        Self { levels, radices, generators }
    }

    pub(super) fn generators(&self) -> &[Cubies] {
        &self.generators
    }

    pub(super) fn count(&self) -> u128 {
        self.radices.iter().copied().map(u128::from).product()
    }

    pub(super) fn contains(&self, pieces: Cubies) -> bool {
        sifts(&self.levels, pieces)
    }

    pub(super) fn rank(&self, pieces: Cubies) -> Option<u128> {
        let mut product = Cubies::HOME;
        let mut digits = [0; READINGS];
        for (level, digit) in self.levels.iter().zip(&mut digits) {
            *digit = level.digit(product, level.reading.of(pieces))?;
            product = level.advance(product, *digit);
        }
        if product != pieces {
            return None;
        }
        Some(mixed_radix::rank(digits.into_iter().zip(self.radices.iter().copied())))
    }

    /// The least of `pieces.then(member)` over all members.
    pub(super) fn least_after(&self, pieces: Cubies) -> Cubies {
        let mut product = pieces;
        for level in &self.levels {
            product = level.advance_to_least(product);
        }
        product
    }

    pub(super) fn unrank(&self, rank: u128) -> Option<Cubies> {
        let digits = &mut [0; READINGS][..self.levels.len()];
        mixed_radix::unrank(rank, &self.radices, digits)?;
        let mut product = Cubies::HOME;
        for (level, &mut digit) in self.levels.iter().zip(digits) {
            product = level.advance(product, digit);
        }
        Some(product)
    }
}

impl Level {
    fn trivial(reading: Reading) -> Self {
        let home = Representative { value: reading.of(Cubies::HOME), member: Cubies::HOME };
        let mut inverses = [None; VALUES];
        inverses[home.value] = Some(Cubies::HOME);
        Self { reading, transversal: vec![home], inverses, generators: Vec::new() }
    }

    /// The place of `value` among those that a representative can give the reading of `product`, if
    /// it is one.
    #[inline(always)]
    fn digit(&self, product: Cubies, value: usize) -> Option<u8> {
        let choices = match self.reading {
            Reading::Edge(_) => self.choices(product.edges).pieces,
            Reading::Corner(_) => self.choices(product.corners).pieces,
            Reading::Twist(_) | Reading::Flip(_) => return Some(value as u8),
        };
        if choices >> value & 1 == 0 {
            return None;
        }
        let lesser = choices & ((1 << value) - 1);
        Some(lesser.count_ones() as u8)
    }

    /// `product.then(member)`, for the representative that gives the reading the value in place
    /// `digit`.
    #[inline(always)]
    fn advance(&self, product: Cubies, digit: u8) -> Cubies {
        let choices = match self.reading {
            Reading::Edge(_) => self.choices(product.edges),
            Reading::Corner(_) => self.choices(product.corners),
            Reading::Twist(_) => return self.orient(product, digit, 3),
            Reading::Flip(_) => return self.orient(product, digit, 2),
        };
        // Counting the places with at most `digit` choices up to them needs no branch on the digit.
        let mut piece = 0;
        let mut choices_so_far = 0;
        for value in 0..VALUES {
            choices_so_far += choices.pieces >> value & 1;
            piece += usize::from(choices_so_far <= u32::from(digit));
        }
        let index = usize::from(choices.representatives[piece]);
        product.then(self.transversal[index].member)
    }

    /// `advance` for an orientation. One that can change can take any of its `sides` values, and its
    /// representatives move no piece, so they add.
    #[inline(always)]
    fn orient(&self, product: Cubies, digit: u8, sides: usize) -> Cubies {
        let missing = (usize::from(digit) + sides - self.reading.of(product)) % sides;
        let member = self.transversal[missing].member;
        Cubies {
            corners: Corners::reduced(product.corners.0 + member.corners.orientation_bits()),
            edges: Lanes(product.edges.0 ^ member.edges.orientation_bits()),
        }
    }

    #[inline(always)]
    fn choices<const N: usize, const BITS: u32>(&self, lanes: Lanes<N, BITS>) -> Choices {
        let mut choices = Choices { pieces: 0, representatives: [0; VALUES] };
        for (index, representative) in self.transversal.iter().enumerate() {
            let piece = lanes.piece(representative.value);
            choices.pieces |= 1 << piece;
            choices.representatives[usize::from(piece)] = index as u8;
        }
        choices
    }

    /// A quicker `advance` for the digit 0.
    #[inline]
    fn advance_to_least(&self, product: Cubies) -> Cubies {
        let index = match self.reading {
            Reading::Edge(_) => self.bringing_least(product.edges),
            Reading::Corner(_) => self.bringing_least(product.corners),
            Reading::Twist(_) | Reading::Flip(_) => return self.advance(product, 0),
        };
        product.then(self.transversal[index].member)
    }

    /// The index of the representative that brings the least of these pieces to the reading's slot.
    fn bringing_least<const N: usize, const BITS: u32>(&self, lanes: Lanes<N, BITS>) -> usize {
        // With the index in the low bits, one minimum finds both, and needs no branch.
        let mut least = usize::MAX;
        for (index, representative) in self.transversal.iter().enumerate() {
            let piece = usize::from(lanes.piece(representative.value));
            least = least.min(piece << 4 | index);
        }
        least & 0xf
    }

    /// What is left for the later levels once this one's representative is undone, if it has one
    /// that reads as `pieces` does.
    fn strip(&self, pieces: Cubies) -> Option<Cubies> {
        let inverse = self.inverses[self.reading.of(pieces)]?;
        Some(if inverse == Cubies::HOME { pieces } else { inverse.then(pieces) })
    }
}

/// The pieces of some cube that a level's representatives can bring to the reading's slot.
struct Choices {
    /// A bit for each.
    pieces: u32,
    /// For each, the index of the representative that brings it.
    representatives: [u8; VALUES],
}

/// Whether `pieces` is a product of one representative from each of these levels.
fn sifts(levels: &[Level], mut pieces: Cubies) -> bool {
    for level in levels {
        let Some(rest) = level.strip(pieces) else { return false };
        pieces = rest;
    }
    pieces == Cubies::HOME
}

/// The Schreier–Sims algorithm. Each product of a generator and a representative either reads as a
/// new value and joins the transversal, or differs from a known one by a member of the next level.
fn extend(levels: &mut [Level], generator: Cubies) {
    if sifts(levels, generator) {
        return;
    }
    let (level, later) = levels.split_first_mut().expect("only the solved cube reads as solved");
    level.generators.push(generator);
    let mut products: Vec<Cubies> =
        level.transversal.iter().map(|known| generator.then(known.member)).collect();
    while let Some(product) = products.pop() {
        if let Some(rest) = level.strip(product) {
            extend(later, rest);
        } else {
            let value = level.reading.of(product);
            level.inverses[value] = Some(product.inverse());
            level.transversal.push(Representative { value, member: product });
            products.extend(level.generators.iter().map(|generator| generator.then(product)));
        }
    }
}
