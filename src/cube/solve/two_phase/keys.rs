//! A cube's key: a hash of what a phase sees of it, which symmetric cubes share.
//!
//! The first phase sees the twists, the flips, and which slots hold the slice's edges. The others see
//! the order of the corners, and all of the edges. The corners choose a symmetry, and the key is made of
//! the cube's image under it. That takes two byte shuffles and no move tables.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;
use core::array;

use super::rig::{Phase, Rig};
use super::run::{RunId, RunSet};
use crate::ArrayPermutation;
use crate::cube::geometry::Symmetry;
use crate::cube::packed::spread::{Plain, Shuffler, Spread, corners_of, spread};
use crate::cube::packed::{Corners, Cubies, Lanes, ORIENTATION_SHIFT, PIECE_MASK, orientation};
use crate::cube::solve::bloom::{MIXER, mix};
use crate::cube::solve::members;
use crate::cube::solve::rules::SymmetrySet;

const MOST_SYMMETRIES: usize = 16;

/// The slice's edges are numbers 8 to 11, so this bit tells them from the others.
const SLICE_BIT: u8 = 8;

/// Whether a cube is at a phase's goal: in the subgroup, or solved.
pub(super) fn is_at_goal(phase: Phase, cube: &Spread) -> bool {
    const SOLVED: Spread = spread(Cubies::HOME);
    let seen = match phase {
        Phase::One => SLICE_BIT | u8::MAX << ORIENTATION_SHIFT,
        Phase::Two | Phase::Direct => u8::MAX,
    };
    let wrong = cube.iter().zip(SOLVED).fold(0, |wrong, (code, home)| wrong | (code ^ home));
    wrong & seen == 0
}

/// What a key takes from the corners.
#[derive(Clone, Copy)]
pub(super) enum CornerCoordinate {
    /// For the first phase.
    Twist,
    /// For the others.
    Order,
}

impl CornerCoordinate {
    const fn count(self) -> usize {
        match self {
            Self::Twist => orientation::TWISTS,
            Self::Order => ArrayPermutation::<8>::COUNT as usize,
        }
    }

    #[inline(always)]
    fn of(self, corners: Corners) -> usize {
        match self {
            Self::Twist => orientation::twist(corners),
            Self::Order => ArrayPermutation::new_unchecked(corners.pieces()).rank() as usize,
        }
    }

    /// Some corners that have this value.
    fn example(self, value: usize) -> Corners {
        match self {
            Self::Twist => Lanes(Corners::HOME.0 | orientation::twist_bits(value)),
            Self::Order => {
                Corners::pack(ArrayPermutation::unrank_with_parity(value as u64).0.to_array())
            }
        }
    }
}

/// The symmetry class of a cube's corners. Below that, in the lowest bits, is the index among the
/// rig's symmetries of one that takes the corners to the least of their class.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Label(u16);

impl Label {
    /// With four symmetries the top two of these bits belong to the class, so `conjugations` and `products`
    /// repeat every four entries.
    const fn symmetry(self) -> usize {
        self.0 as usize % MOST_SYMMETRIES
    }
}

/// What one symmetry does to edges and to runs.
struct Conjugation {
    /// A cube's image is its conjugate: `before`, then the cube, then `after`. The first is the
    /// symmetry's inverse, reduced to what a key sees of each edge.
    before: Spread,
    after: Spread,
    /// By run, the image of its inverse.
    ways_back: [RunId; RunId::COUNT],
    /// By run, the run that it is the image of.
    originals: [RunId; RunId::COUNT],
}

impl Conjugation {
    fn new(rig: &Rig, coordinate: CornerCoordinate, symmetry: Symmetry) -> Self {
        let seen = array::from_fn(|edge| match coordinate {
            CornerCoordinate::Twist => u8::from(edge as u8 & SLICE_BIT != 0),
            CornerCoordinate::Order => edge as u8 & PIECE_MASK,
        });
        let mut conjugation = Self {
            before: Plain.then(&seen, &spread(symmetry.pieces().inverse())),
            after: spread(symmetry.pieces()),
            ways_back: [RunId::NONE; _],
            originals: [RunId::NONE; _],
        };
        for run in rig.all() {
            let image = rig.image(symmetry, run);
            conjugation.ways_back[run.index()] = rig[image].inverse;
            conjugation.originals[image.index()] = run;
        }
        conjugation
    }
}

pub(super) struct Keys {
    coordinate: CornerCoordinate,
    /// The rig's symmetries.
    symmetries: SymmetrySet,
    /// The bits of a label that name its symmetry.
    symmetry_bits: u32,
    /// By the coordinate's value.
    labels: Vec<Label>,
    /// By class, its least value.
    least_values: Vec<u16>,
    /// By class, the set of symmetries other than the identity that keep its least value.
    stabilizers: Vec<u16>,
    /// By the indices of two symmetries, the index of one followed by the other.
    products: [[u8; MOST_SYMMETRIES]; MOST_SYMMETRIES],
    conjugations: Box<[Conjugation; MOST_SYMMETRIES]>,
}

impl Keys {
    pub(super) fn new(rig: &Rig, coordinate: CornerCoordinate) -> Self {
        let symmetries: Vec<Symmetry> = rig.symmetries().collect();
        let repeated: [Symmetry; MOST_SYMMETRIES] =
            array::from_fn(|at| symmetries[at % symmetries.len()]);
        let mut keys = Self {
            coordinate,
            symmetries: rig.symmetries(),
            symmetry_bits: symmetries.len().ilog2(),
            labels: Vec::new(),
            least_values: Vec::new(),
            stabilizers: Vec::new(),
            products: products(&repeated),
            conjugations: Box::new(repeated.map(|it| Conjugation::new(rig, coordinate, it))),
        };
        keys.classify(&symmetries);
        keys
    }

    /// Values are visited in order, so the first of a class is its least.
    fn classify(&mut self, symmetries: &[Symmetry]) {
        const UNSEEN: Label = Label(u16::MAX);
        self.labels = vec![UNSEEN; self.coordinate.count()];
        for least in 0..self.labels.len() {
            if self.labels[least] != UNSEEN {
                continue;
            }
            let cube = Cubies { corners: self.coordinate.example(least), ..Cubies::HOME };
            let first_label = self.least_values.len() << self.symmetry_bits;
            let mut stabilizer = 0;
            for (at, symmetry) in symmetries.iter().enumerate() {
                let value = self.coordinate.of(symmetry.inverse().of_pieces(cube).corners);
                self.labels[value] = Label((first_label + at) as u16);
                stabilizer |= u16::from(value == least && at > 0) << at;
            }
            self.least_values.push(least as u16);
            self.stabilizers.push(stabilizer);
        }
        self.least_values.shrink_to_fit();
        self.stabilizers.shrink_to_fit();
    }

    pub(super) const fn classes(&self) -> usize {
        self.least_values.len()
    }

    pub(super) fn least_corners(&self, class: usize) -> Corners {
        self.coordinate.example(self.least_values[class].into())
    }

    #[inline(always)]
    fn label_of(&self, corners: Corners) -> Label {
        self.labels[self.coordinate.of(corners)]
    }

    #[inline(always)]
    pub(super) fn class_of(&self, corners: Corners) -> usize {
        self.class(self.label_of(corners))
    }

    pub(super) const fn class(&self, label: Label) -> usize {
        label.0 as usize >> self.symmetry_bits
    }

    pub(super) fn label(&self, cubes: &[Spread], labels: &mut [Label]) {
        for (cube, label) in cubes.iter().zip(labels) {
            *label = self.label_of(corners_of(cube));
        }
    }

    /// The symmetries that may take some corners to others. Nearly always there are none, or only the
    /// identity.
    pub(super) fn symmetries_between(&self, from: Corners, to: Corners) -> SymmetrySet {
        let from = self.label_of(from);
        let to = self.label_of(to);
        if self.class(from) != self.class(to) {
            SymmetrySet::default()
        } else if from == to && !self.has_ties(from) {
            SymmetrySet::from_iter([Symmetry::IDENTITY])
        } else {
            self.symmetries
        }
    }

    pub(super) fn has_ties(&self, label: Label) -> bool {
        self.stabilizers[self.class(label)] != 0
    }

    /// If corners are symmetric, several symmetries *tie*: each takes them to the least of their class,
    /// and the cube's images have as many keys. These are the labels for the others.
    pub(super) fn ties(&self, label: Label) -> impl Iterator<Item = Label> {
        let first_label = (self.class(label) << self.symmetry_bits) as u16;
        let products = &self.products[label.symmetry()];
        let keeping = members(self.stabilizers[self.class(label)].into());
        keeping.map(move |at| Label(first_label + u16::from(products[at])))
    }

    #[inline(always)]
    pub(super) fn hash(&self, shuffler: impl Shuffler, cube: &Spread, label: Label) -> u64 {
        let Conjugation { before, after, .. } = &self.conjugations[label.symmetry()];
        let (first_eight, last_four) = shuffler.edges_between(before, cube, after);
        // In both phases, the shift takes the last four edges to bits that the first eight leave free.
        let edges = first_eight ^ u64::from(last_four) << 3;
        mix(edges.wrapping_add(MIXER.wrapping_mul(self.class(label) as u64 + 1)))
    }

    /// The run that undoes this one, in the image that the label names.
    pub(super) fn way_back(&self, label: Label, run: RunId) -> RunId {
        self.conjugations[label.symmetry()].ways_back[run.index()]
    }

    /// Takes runs from the image that the label names back to the cube.
    pub(super) fn originals(&self, label: Label, images: RunSet) -> RunSet {
        let originals = &self.conjugations[label.symmetry()].originals;
        images.map(|image| originals[image.index()]).collect()
    }
}

fn products(symmetries: &[Symmetry; MOST_SYMMETRIES]) -> [[u8; MOST_SYMMETRIES]; MOST_SYMMETRIES] {
    let mut products = [[0; _]; _];
    for first in 0..MOST_SYMMETRIES {
        for next in 0..MOST_SYMMETRIES {
            let product = symmetries[first].then(symmetries[next]);
            let index = symmetries.iter().position(|&other| other == product);
            products[first][next] = index.expect("they form a group") as u8;
        }
    }
    products
}
