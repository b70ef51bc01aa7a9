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
#[derive(Clone, Copy, Debug)]
enum Reading {
    Edge(usize),
    Corner(usize),
    Twist(usize),
    Flip(usize),
}

impl Reading {
    /// Most significant first. The laws fix what these leave out.
    fn all() -> impl Iterator<Item = Self> {
        let pieces = (0..10).map(Self::Edge).chain((0..7).map(Self::Corner));
        pieces.chain((0..7).map(Self::Twist)).chain((0..11).map(Self::Flip))
    }

    #[inline(always)]
    const fn of(self, Cubies { corners, edges }: Cubies) -> usize {
        (match self {
            Self::Edge(slot) => edges.piece(slot),
            Self::Corner(slot) => corners.piece(slot),
            Self::Twist(slot) => corners.code(slot) >> ORIENTATION_SHIFT,
            Self::Flip(slot) => edges.code(slot) >> ORIENTATION_SHIFT,
        }) as usize
    }
}

/// The members that look solved to every earlier reading.
#[derive(Clone)]
struct Level {
    reading: Reading,
    /// Each value that the reading takes on those members, with one that has it.
    steps: Vec<(usize, Cubies)>,
    /// The inverse of each step, by its value.
    undo: [Option<Cubies>; VALUES],
    generators: Vec<Cubies>,
}

/// Every member is `first.then(second)…`, with one step from each level, in exactly one way.
#[derive(Clone)]
pub(super) struct Chain {
    /// Those with a choice of steps, which are sorted by value.
    levels: Vec<Level>,
    /// How many steps each has.
    radices: Vec<u8>,
    /// None is a product of those before it.
    pub(super) generators: Vec<Cubies>,
}

impl Chain {
    /// The generators must be legal. They are read until the group has `most` members.
    pub(super) fn generated_by(generators: &mut dyn Iterator<Item = Cubies>, most: u128) -> Self {
        let mut levels: Vec<Level> = Reading::all().map(Level::trivial).collect();
        for generator in generators {
            extend(&mut levels, generator);
            if levels.iter().map(|level| level.steps.len() as u128).product::<u128>() == most {
                break;
            }
        }
        let generators = levels[0].generators.clone();
        levels.retain(|level| level.steps.len() > 1);
        for level in &mut levels {
            sort_short_by_key(&mut level.steps, |&(value, _)| value);
        }
        let radices = levels.iter().map(|level| level.steps.len() as u8).collect();
        Self { levels, radices, generators }
    }

    pub(super) fn count(&self) -> u128 {
        self.radices.iter().copied().map(u128::from).product()
    }

    pub(super) fn contains(&self, pieces: Cubies) -> bool {
        sifts(&self.levels, pieces)
    }

    pub(super) fn rank(&self, pieces: Cubies) -> Option<u128> {
        let (mut product, mut digits) = (Cubies::HOME, [0; READINGS]);
        for (level, digit) in self.levels.iter().zip(&mut digits) {
            *digit = level.digit(product, level.reading.of(pieces))?;
            product = level.advance(product, *digit);
        }
        (product == pieces)
            .then(|| mixed_radix::rank(digits.into_iter().zip(self.radices.iter().copied())))
    }

    /// The least of `pieces.then(member)` over all members.
    pub(super) fn least_after(&self, pieces: Cubies) -> Cubies {
        self.levels.iter().fold(pieces, |product, level| {
            let source = match level.reading {
                Reading::Edge(_) => level.least_source(product.edges),
                Reading::Corner(_) => level.least_source(product.corners),
                Reading::Twist(_) | Reading::Flip(_) => return level.advance(product, 0),
            };
            product.then(level.steps[source].1)
        })
    }

    pub(super) fn unrank(&self, rank: u128) -> Option<Cubies> {
        let digits = &mut [0; READINGS][..self.levels.len()];
        mixed_radix::unrank(rank, &self.radices, digits)?;
        let advance = |product, (level, &mut digit): (&Level, _)| level.advance(product, digit);
        Some(self.levels.iter().zip(digits).fold(Cubies::HOME, advance))
    }
}

impl Level {
    fn trivial(reading: Reading) -> Self {
        let (home, mut undo) = (reading.of(Cubies::HOME), [None; VALUES]);
        undo[home] = Some(Cubies::HOME);
        Self { reading, steps: vec![(home, Cubies::HOME)], undo, generators: Vec::new() }
    }

    /// The place of `value` among those that a step can give the reading of `product`, if it is one.
    #[inline(always)]
    fn digit(&self, product: Cubies, value: usize) -> Option<u8> {
        let choices = match self.reading {
            Reading::Edge(_) => self.choices(product.edges).0,
            Reading::Corner(_) => self.choices(product.corners).0,
            Reading::Twist(_) | Reading::Flip(_) => return Some(value as u8),
        };
        (choices >> value & 1 == 1).then(|| (choices & ((1 << value) - 1)).count_ones() as u8)
    }

    /// `product.then(step)`, for the step that gives the reading the value in place `digit`.
    #[inline(always)]
    fn advance(&self, product: Cubies, digit: u8) -> Cubies {
        // An orientation that can change can take any value. Its steps move no piece, so they add.
        let adding = |sides: usize| {
            let step =
                self.steps[(usize::from(digit) + sides - self.reading.of(product)) % sides].1;
            Cubies {
                corners: Corners::reduced(product.corners.0 + step.corners.orientation_bits()),
                edges: Lanes(product.edges.0 ^ step.edges.orientation_bits()),
            }
        };
        let (choices, steps) = match self.reading {
            Reading::Edge(_) => self.choices(product.edges),
            Reading::Corner(_) => self.choices(product.corners),
            Reading::Twist(_) => return adding(3),
            Reading::Flip(_) => return adding(2),
        };
        // Counting the places with at most `digit` choices up to them needs no branch on the digit.
        let counts = (0..VALUES).scan(0, |count, value| {
            *count += choices >> value & 1;
            Some(*count)
        });
        let piece = counts.filter(|&count| count <= u32::from(digit)).count();
        product.then(self.steps[usize::from(steps[piece])].1)
    }

    /// A bit for each of these pieces that a step can bring to the reading's slot, and for each the
    /// step that does.
    #[inline(always)]
    fn choices<const N: usize, const BITS: u32>(
        &self,
        lanes: Lanes<N, BITS>,
    ) -> (u32, [u8; VALUES]) {
        let (mut choices, mut steps) = (0, [0; VALUES]);
        for (step, &(source, _)) in self.steps.iter().enumerate() {
            let piece = lanes.piece(source);
            choices |= 1 << piece;
            steps[usize::from(piece)] = step as u8;
        }
        (choices, steps)
    }

    /// The step that brings the least of these pieces to the reading's slot.
    fn least_source<const N: usize, const BITS: u32>(&self, lanes: Lanes<N, BITS>) -> usize {
        let numbered = self.steps.iter().enumerate();
        let both =
            numbered.map(|(step, &(source, _))| usize::from(lanes.piece(source)) << 4 | step);
        both.fold(usize::MAX, usize::min) & 0xf
    }

    /// What is left for the later levels once this one's step is undone, if it has such a step.
    fn strip(&self, pieces: Cubies) -> Option<Cubies> {
        let undo = self.undo[self.reading.of(pieces)]?;
        Some(if undo == Cubies::HOME { pieces } else { undo.then(pieces) })
    }
}

fn sifts(levels: &[Level], pieces: Cubies) -> bool {
    levels.iter().try_fold(pieces, |rest, level| level.strip(rest)) == Some(Cubies::HOME)
}

/// The Schreier–Sims algorithm. Each product of a generator and a step either reads as a new value
/// and becomes a step, or differs from a known step by a member of the next level.
fn extend(levels: &mut [Level], generator: Cubies) {
    if sifts(levels, generator) {
        return;
    }
    let (level, later) = levels.split_first_mut().expect("only the solved cube reads as solved");
    level.generators.push(generator);
    let mut products: Vec<Cubies> =
        level.steps.iter().map(|&(_, step)| generator.then(step)).collect();
    while let Some(product) = products.pop() {
        if let Some(rest) = level.strip(product) {
            extend(later, rest);
        } else {
            let value = level.reading.of(product);
            level.undo[value] = Some(product.inverse());
            level.steps.push((value, product));
            products.extend(level.generators.iter().map(|generator| generator.then(product)));
        }
    }
}
