//! A stabiliser chain whose base follows the digits of the cube's rank.

use alloc::{vec, vec::Vec};

use crate::cube::packed::{Arrangement, ORIENTATION_SHIFT};

/// One thing that the rank reads from a cube, in the slot of this number.
#[derive(Clone, Copy, Debug)]
pub(super) enum Reading {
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
    pub(super) const fn of(self, Arrangement { corners, edges }: Arrangement) -> usize {
        (match self {
            Self::Edge(slot) => edges.piece(slot),
            Self::Corner(slot) => corners.piece(slot),
            Self::Twist(slot) => corners.code(slot) >> ORIENTATION_SHIFT,
            Self::Flip(slot) => edges.code(slot) >> ORIENTATION_SHIFT,
        }) as usize
    }
}

/// The members that look solved to every earlier reading.
#[derive(Clone, Debug)]
pub(super) struct Level {
    pub(super) reading: Reading,
    /// One such member for each value that the reading takes on them, the solved cube first.
    pub(super) steps: Vec<Arrangement>,
    /// The inverse of each step, by its value.
    undo: [Option<Arrangement>; 12],
    pub(super) generators: Vec<Arrangement>,
}

/// Every member is `first.then(second)…`, with one step from each level, in exactly one way.
#[derive(Clone, Debug)]
pub(super) struct Chain(pub(super) Vec<Level>);

impl Chain {
    pub(super) fn generated_by(generators: impl IntoIterator<Item = Arrangement>) -> Self {
        let mut levels: Vec<Level> = Reading::all().map(Level::trivial).collect();
        generators.into_iter().for_each(|generator| extend(&mut levels, generator));
        Self(levels)
    }

    pub(super) fn contains(&self, pieces: Arrangement) -> bool {
        sifts(&self.0, pieces)
    }
}

impl Level {
    fn trivial(reading: Reading) -> Self {
        let mut undo = [None; 12];
        undo[reading.of(Arrangement::HOME)] = Some(Arrangement::HOME);
        Self { reading, steps: vec![Arrangement::HOME], undo, generators: Vec::new() }
    }

    /// What is left for the later levels once this one's step is undone, if it has such a step.
    fn strip(&self, pieces: Arrangement) -> Option<Arrangement> {
        let undo = self.undo[self.reading.of(pieces)]?;
        Some(if undo == Arrangement::HOME { pieces } else { undo.then(pieces) })
    }
}

fn sifts(levels: &[Level], pieces: Arrangement) -> bool {
    levels.iter().try_fold(pieces, |rest, level| level.strip(rest)).is_some()
}

/// The Schreier–Sims algorithm. Each product of a generator and a step either reads as a new value
/// and becomes a step, or differs from a known step by a member of the next level.
fn extend(levels: &mut [Level], generator: Arrangement) {
    if sifts(levels, generator) {
        return;
    }
    let (level, later) = levels.split_first_mut().expect("with no levels, everything sifts");
    level.generators.push(generator);
    let mut products: Vec<Arrangement> =
        level.steps.iter().map(|&step| generator.then(step)).collect();
    while let Some(product) = products.pop() {
        if let Some(rest) = level.strip(product) {
            extend(later, rest);
        } else {
            level.undo[level.reading.of(product)] = Some(product.inverse());
            level.steps.push(product);
            products.extend(level.generators.iter().map(|generator| generator.then(product)));
        }
    }
}
