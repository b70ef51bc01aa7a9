//! A stabiliser chain whose base follows the digits of the cube's rank.
//! `docs/numbering.md` proves that it numbers a group's members in order.

use alloc::{vec, vec::Vec};

use crate::{
    cube::packed::{Arrangement, ORIENTATION_SHIFT},
    permutation::mixed_radix,
};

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
    const fn of(self, Arrangement { corners, edges }: Arrangement) -> usize {
        (match self {
            Self::Edge(slot) => edges.piece(slot),
            Self::Corner(slot) => corners.piece(slot),
            Self::Twist(slot) => corners.code(slot) >> ORIENTATION_SHIFT,
            Self::Flip(slot) => edges.code(slot) >> ORIENTATION_SHIFT,
        }) as usize
    }

    /// The reading of `first.then(step)`, for a step of this reading's level that reads as `value`.
    #[inline(always)]
    const fn after(self, first: Arrangement, value: usize) -> usize {
        match self {
            Self::Edge(_) => first.edges.piece(value) as usize,
            Self::Corner(_) => first.corners.piece(value) as usize,
            Self::Twist(_) => (self.of(first) + value) % 3,
            Self::Flip(_) => (self.of(first) + value) % 2,
        }
    }
}

/// The members that look solved to every earlier reading.
#[derive(Clone)]
struct Level {
    reading: Reading,
    /// Each value that the reading takes on those members, with one that has it.
    steps: Vec<(usize, Arrangement)>,
    /// The inverse of each step, by its value.
    undo: [Option<Arrangement>; VALUES],
    generators: Vec<Arrangement>,
}

/// Every member is `first.then(second)…`, with one step from each level, in exactly one way.
#[derive(Clone)]
pub(super) struct Chain {
    /// Those with a choice of steps.
    levels: Vec<Level>,
    /// How many steps each has.
    radices: Vec<u8>,
    /// None is a product of those before it.
    pub(super) generators: Vec<Arrangement>,
}

impl Chain {
    /// The generators must be legal.
    pub(super) fn generated_by(generators: impl IntoIterator<Item = Arrangement>) -> Self {
        let mut levels: Vec<Level> = Reading::all().map(Level::trivial).collect();
        generators.into_iter().for_each(|generator| extend(&mut levels, generator));
        let generators = levels[0].generators.clone();
        levels.retain(|level| level.steps.len() > 1);
        let radices = levels.iter().map(|level| level.steps.len() as u8).collect();
        Self { levels, radices, generators }
    }

    pub(super) fn count(&self) -> u128 {
        self.radices.iter().copied().map(u128::from).product()
    }

    pub(super) fn contains(&self, pieces: Arrangement) -> bool {
        sifts(&self.levels, pieces)
    }

    pub(super) fn rank(&self, pieces: Arrangement) -> Option<u128> {
        let (mut product, mut digits) = (Arrangement::HOME, [0; READINGS]);
        for (level, digit) in self.levels.iter().zip(&mut digits) {
            let (choices, value) = (level.choices(product), level.reading.of(pieces));
            *digit = (choices.values & ((1 << value) - 1)).count_ones() as u8;
            product = product.then(level.steps[usize::from(choices.steps[value])].1);
        }
        // A value that is no choice takes the first step, and the product then differs.
        (product == pieces)
            .then(|| mixed_radix::rank(digits.into_iter().zip(self.radices.iter().copied())))
    }

    pub(super) fn unrank(&self, rank: u128) -> Option<Arrangement> {
        let digits = &mut [0; READINGS][..self.levels.len()];
        mixed_radix::unrank(rank, &self.radices, digits)?;
        Some(self.levels.iter().zip(digits).fold(
            Arrangement::HOME,
            |product, (level, &mut digit)| {
                let choices = level.choices(product);
                // Each round clears the lowest bit.
                let value =
                    (0..digit).fold(choices.values, |rest, _| rest & (rest - 1)).trailing_zeros();
                product.then(level.steps[usize::from(choices.steps[value as usize])].1)
            },
        ))
    }
}

/// What a level's reading can become, given the steps of the levels before it.
struct Choices {
    /// A bit for each value.
    values: u32,
    /// The step that gives each value.
    steps: [u8; VALUES],
}

impl Level {
    fn trivial(reading: Reading) -> Self {
        let (home, mut undo) = (reading.of(Arrangement::HOME), [None; VALUES]);
        undo[home] = Some(Arrangement::HOME);
        Self { reading, steps: vec![(home, Arrangement::HOME)], undo, generators: Vec::new() }
    }

    #[inline(always)]
    fn choices(&self, product: Arrangement) -> Choices {
        let mut choices = Choices { values: 0, steps: [0; VALUES] };
        for (step, &(value, _)) in self.steps.iter().enumerate() {
            let value = self.reading.after(product, value);
            choices.values |= 1 << value;
            choices.steps[value] = step as u8;
        }
        choices
    }

    /// What is left for the later levels once this one's step is undone, if it has such a step.
    fn strip(&self, pieces: Arrangement) -> Option<Arrangement> {
        let undo = self.undo[self.reading.of(pieces)]?;
        Some(if undo == Arrangement::HOME { pieces } else { undo.then(pieces) })
    }
}

fn sifts(levels: &[Level], pieces: Arrangement) -> bool {
    levels.iter().try_fold(pieces, |rest, level| level.strip(rest)) == Some(Arrangement::HOME)
}

/// The Schreier–Sims algorithm. Each product of a generator and a step either reads as a new value
/// and becomes a step, or differs from a known step by a member of the next level.
fn extend(levels: &mut [Level], generator: Arrangement) {
    if sifts(levels, generator) {
        return;
    }
    let (level, later) = levels.split_first_mut().expect("only the solved cube reads as solved");
    level.generators.push(generator);
    let mut products: Vec<Arrangement> =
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
