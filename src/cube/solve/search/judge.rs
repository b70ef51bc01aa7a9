//! Decides, on the real cube, which of the sequences that the tables let through are solutions.

use alloc::{
    collections::{BTreeSet, VecDeque},
    vec::Vec,
};

use crate::{
    cube::{
        geometry::{Move, MoveBits, Symmetry, bits_of},
        stage::{Goal, Target},
        state::{Algorithm, HeldCube},
    },
    short_sort::sort_short_by_key,
};

/// The part of a target that one of a query's starts leads to.
pub(super) struct Aim<'a> {
    pub(super) goal: &'a Goal,
    pub(super) endings: &'a [Algorithm],
    /// Those, but for the identity, under which the search takes only one of each set of images.
    pub(super) symmetries: Vec<Symmetry>,
}

impl Aim<'_> {
    fn is_met_by(&self, cube: HeldCube) -> bool {
        self.endings.iter().any(|ending| self.goal.is_met_by(cube.apply(ending).at_home()))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Forbidden {
    pub(super) first: MoveBits,
    pub(super) last: MoveBits,
}

pub(super) struct Judge<'a> {
    pub(super) cube: HeldCube,
    pub(super) target: &'a Target,
    pub(super) aims: Vec<Aim<'a>>,
    pub(super) forbidden: Forbidden,
    /// The solutions of this length that came as images, since several may have the same one.
    pub(super) images: BTreeSet<Algorithm>,
}

impl Judge<'_> {
    /// About what one arrival costs, in steps.
    pub(super) fn steps(&self) -> u64 {
        16 + (self.target.goals().len() * self.target.endings().len()) as u64
    }

    /// Adds the solutions that an arrival stands for, if any.
    pub(super) fn hear(
        &mut self,
        aim: usize,
        moves: Algorithm,
        solutions: &mut VecDeque<Algorithm>,
    ) {
        // A sequence that meets several aims belongs to the first, so that it comes only once.
        let end = self.cube.apply(&moves);
        if self.aims.iter().position(|aim| aim.is_met_by(end)) != Some(aim) {
            return;
        }
        if self.aims[aim].symmetries.is_empty() {
            solutions.extend(self.is_wanted(moves.as_slice()).then_some(moves));
            return;
        }
        for &symmetry in [Symmetry::IDENTITY].iter().chain(&self.aims[aim].symmetries) {
            let mut image = moves.transform(symmetry);
            image
                .0
                .chunk_by_mut(share_an_axis)
                .for_each(|run| sort_short_by_key(run, |&step| step));
            let is_first_aim = || {
                let end = self.cube.apply(&image);
                !self.aims[..aim].iter().any(|earlier| earlier.is_met_by(end))
            };
            if self.is_wanted(image.as_slice())
                && is_first_aim()
                && self.images.insert(image.clone())
            {
                solutions.push_back(image);
            }
        }
    }

    /// Whether a sequence that meets the target is in order, is allowed and needs its last moves.
    fn is_wanted(&self, moves: &[Move]) -> bool {
        let runs = moves.chunk_by(share_an_axis);
        let [first, last] = [runs.clone().next(), runs.last()].map(Option::unwrap_or_default);
        let can_be_dropped = |dropped: usize| {
            let kept = moves[..dropped].iter().chain(&moves[dropped + 1..]);
            self.target.is_met_by(kept.copied().fold(self.cube, HeldCube::turn))
        };
        moves.windows(2).all(|pair| pair[1].may_follow(pair[0]))
            && bits_of(first.iter().copied()) & self.forbidden.first == 0
            && bits_of(last.iter().copied()) & self.forbidden.last == 0
            && !(moves.len() - last.len()..moves.len()).any(can_be_dropped)
    }
}

pub(super) fn share_an_axis(one: &Move, other: &Move) -> bool {
    one.layer().axis() == other.layer().axis()
}
