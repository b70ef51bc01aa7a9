//! A cube in one of the rig's stances, as it is or inverted, with the steps that are allowed first
//! and last in its solution.

use alloc::vec::Vec;

use super::runs::Runs;
use crate::cube::{
    geometry::{Move, MoveBits, Symmetry, bits_of, moves_in},
    packed::Cubies,
    solve::{
        bits::members,
        rules::{Step, StepSet},
        two_phase::{classes::upright_symmetries, options::SolveOptions},
    },
    state::{Algorithm, Cube},
};

pub(super) struct View {
    pub(super) cube: Cubies,
    pub(super) first: StepSet,
    pub(super) last: StepSet,
    /// The image of each step under each symmetry that `step_images` chose.
    images: Vec<Vec<Step>>,
    stance: Symmetry,
    is_inverted: bool,
}

impl View {
    /// Every view, less any that would repeat an earlier one's search.
    pub(super) fn distinct(runs: &Runs, cube: Cube, options: SolveOptions) -> Vec<Self> {
        let mut views: Vec<Self> = Vec::new();
        for is_inverted in [false, true] {
            let (mut cube, mut ends) = (cube, [options.not_first, options.not_last]);
            if is_inverted {
                cube = cube.inverse();
                ends.reverse();
            }
            for &stance in &runs.stances {
                let cube = stance.of_pieces(cube.0);
                let [first, last] =
                    ends.map(|moves| runs.rules.avoiding(image(moves, stance, is_inverted)));
                if !views.iter().any(|it| (it.cube, it.first, it.last) == (cube, first, last)) {
                    let images = step_images(runs, cube, [first, last]);
                    views.push(Self { cube, first, last, images, stance, is_inverted });
                }
            }
        }
        views
    }

    /// A bit for each entry of `images`. A view with any such symmetry is searched without endings.
    pub(super) fn symmetries(&self) -> u32 {
        (1 << self.images.len()) - 1
    }

    /// Steps that are images of each other under these symmetries lead to equivalent subtrees, so
    /// only the least is tried. Returns `None` for the others, and for the least the symmetries
    /// that fix it.
    #[inline]
    pub(super) fn fixing_if_least(&self, symmetries: u32, step: Step) -> Option<u32> {
        members(symmetries).try_fold(0, |fixing, at| {
            let image = self.images[at][step.index()];
            (image >= step).then(|| fixing | u32::from(image == step) << at)
        })
    }

    /// The solution of the original cube that these steps stand for, unless two of them merge or
    /// one is forbidden.
    pub(super) fn translate(&self, runs: &Runs, mut steps: Vec<Step>) -> Option<Algorithm> {
        let rules = &runs.rules;
        let is_allowed = self.first.contains(*steps.first()?)
            && self.last.contains(*steps.last()?)
            && steps.is_sorted_by(|&one, &next| rules.successors(one).contains(next));
        if self.is_inverted {
            steps.reverse();
        }
        let run = |step| moves_in(image(rules.run(step), self.stance.inverse(), self.is_inverted));
        is_allowed.then(|| steps.into_iter().flat_map(run).collect())
    }
}

/// The images of the steps under each symmetry, other than the identity, that preserves the
/// subgroup, the rig, the cube and the allowed `ends`. A view uses either symmetries or endings, so
/// this is empty if there are too few symmetries to save more than endings would.
fn step_images(runs: &Runs, cube: Cubies, ends: [StepSet; 2]) -> Vec<Vec<Step>> {
    const FEWEST: usize = 3;
    let images_under = |symmetry: Symmetry| {
        let image = |step| runs.step_of(image(runs.rules.run(step), symmetry, false));
        let images: Vec<Step> = runs.rules.all().map(image).collect::<Option<_>>()?;
        let keeps =
            |&end: &StepSet| end.map(|step| images[step.index()]).collect::<StepSet>() == end;
        ends.iter().all(keeps).then_some(images)
    };
    let keeps_cube =
        |&symmetry: &Symmetry| symmetry != Symmetry::IDENTITY && symmetry.of_pieces(cube) == cube;
    let images: Vec<_> =
        upright_symmetries().into_iter().filter(keeps_cube).filter_map(images_under).collect();
    if images.len() >= FEWEST { images } else { Vec::new() }
}

fn image(moves: MoveBits, symmetry: Symmetry, is_inverted: bool) -> MoveBits {
    let invert = |step: Move| if is_inverted { step.inverse() } else { step };
    bits_of(moves_in(moves).map(|step| invert(step.transform(symmetry))))
}
