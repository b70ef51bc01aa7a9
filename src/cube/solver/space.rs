//! What turns and symmetries do to a phase's three coordinates, as tables.

use alloc::{vec, vec::Vec};
use core::array;

use super::coordinates::Coordinate;
use crate::cube::{Face, Turn, arrangement::Arrangement, symmetry::Symmetry};

/// Three coordinates. A phase's goal is [`GOAL`].
pub(super) type Point = [u16; 3];

pub(super) const GOAL: Point = [0; 3];

/// A point as one number.
pub(super) type Key = u64;

/// The 16 symmetries that keep the U–D axis, and so the goals and the turns of both phases.
pub(super) fn upright_symmetries() -> [Symmetry; 16] {
    let is_upright =
        |symmetry: &Symmetry| Face::U.before(symmetry.rotation).axis() == Face::U.axis();
    let mut upright = Symmetry::all().filter(is_upright);
    array::from_fn(|_| upright.next().expect("a third of the 48"))
}

/// The positions of the set bits, lowest first.
#[inline(always)]
pub(super) fn members(mut set: u32) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}

/// The least image of a value of the first coordinate, and the set of symmetries that give it.
#[derive(Clone, Copy, Default)]
struct Reduction {
    least: u16,
    symmetries: u16,
}

pub(super) struct Space<const TURNS: usize> {
    pub(super) turns: [Turn; TURNS],
    read: fn(Arrangement) -> Point,
    after_turns: [Vec<[u16; TURNS]>; 3],
    first_reductions: Vec<Reduction>,
    second_images: Vec<[u16; 16]>,
    /// The image of the third coordinate, and what to XOR into the image of the second. That is
    /// zero but for flips, which a quarter rotation changes wherever the slice's edges are.
    third_images: Vec<[[u16; 2]; 16]>,
}

impl<const TURNS: usize> Space<TURNS> {
    pub(super) fn new<First: Coordinate, Second: Coordinate, Third: Coordinate>(
        turns: [Turn; TURNS],
    ) -> Self {
        let symmetries = upright_symmetries();
        Self {
            turns,
            read: |pieces| [First::read(pieces), Second::read(pieces), Third::read(pieces)],
            after_turns: [
                after_turns::<First, TURNS>(turns),
                after_turns::<Second, TURNS>(turns),
                after_turns::<Third, TURNS>(turns),
            ],
            first_reductions: reductions::<First>(symmetries),
            second_images: examples::<Second>()
                .map(|pieces| symmetries.map(|symmetry| Second::read(symmetry.of_pieces(pieces))))
                .collect(),
            third_images: examples::<Third>()
                .map(|pieces| symmetries.map(|symmetry| symmetry.of_pieces(pieces)))
                .map(|images| images.map(|image| [Third::read(image), Second::read(image)]))
                .collect(),
        }
    }

    pub(super) fn point(&self, pieces: Arrangement) -> Point {
        (self.read)(pieces)
    }

    /// The point after each of `turns`, by its position there.
    #[inline(always)]
    pub(super) fn neighbours(&self, point: Point) -> impl Fn(usize) -> Point {
        let [first, second, third] =
            [0, 1, 2].map(|at| &self.after_turns[at][usize::from(point[at])]);
        move |turn| [first[turn], second[turn], third[turn]]
    }

    /// One of [`Self::keys`].
    #[inline(always)]
    pub(super) fn key(&self, point: Point) -> Key {
        let Reduction { least, symmetries } = self.first_reductions[usize::from(point[0])];
        self.image(point, least, symmetries.trailing_zeros() as usize % 16)
    }

    /// The images of a point that have the least first coordinate; nearly always there is one.
    /// Points have the same keys exactly when they are symmetric.
    #[inline(always)]
    pub(super) fn keys(&self, point: Point) -> impl Iterator<Item = Key> {
        let Reduction { least, symmetries } = self.first_reductions[usize::from(point[0])];
        members(symmetries.into()).map(move |symmetry| self.image(point, least, symmetry))
    }

    #[inline(always)]
    fn image(&self, [_, second, third]: Point, first: u16, symmetry: usize) -> Key {
        let [third, correction] = self.third_images[usize::from(third)][symmetry];
        let second = self.second_images[usize::from(second)][symmetry] ^ correction;
        Key::from(first) << 32 | Key::from(second) << 16 | Key::from(third)
    }
}

pub(super) fn point_of_key(key: Key) -> Point {
    [key >> 32, key >> 16, key].map(|part| part as u16)
}

fn examples<C: Coordinate>() -> impl Iterator<Item = Arrangement> {
    (0..C::COUNT as u16).map(C::example)
}

fn after_turns<C: Coordinate, const TURNS: usize>(turns: [Turn; TURNS]) -> Vec<[u16; TURNS]> {
    examples::<C>().map(|pieces| turns.map(|turn| C::read(pieces.turn(turn)))).collect()
}

/// Values are met in order, so the first of each class is its least.
fn reductions<C: Coordinate>(symmetries: [Symmetry; 16]) -> Vec<Reduction> {
    let inverses = symmetries.map(|symmetry| {
        let undoes = |other: &Symmetry| {
            Turn::ALL.into_iter().all(|turn| other.of_turn(symmetry.of_turn(turn)) == turn)
        };
        symmetries.iter().position(undoes).expect("they form a group")
    });
    let mut reductions = vec![Reduction::default(); C::COUNT];
    for least in 0..C::COUNT as u16 {
        if reductions[usize::from(least)].symmetries == 0 {
            let pieces = C::example(least);
            for (symmetry, inverse) in symmetries.into_iter().zip(inverses) {
                let image = &mut reductions[usize::from(C::read(symmetry.of_pieces(pieces)))];
                *image = Reduction { least, symmetries: image.symmetries | 1 << inverse };
            }
        }
    }
    reductions
}
