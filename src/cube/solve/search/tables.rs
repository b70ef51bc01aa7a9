//! Chooses between the two kinds of table, and starts a query on them.

use alloc::{boxed::Box, vec::Vec};
use core::{fmt, slice};

use super::{
    deepening::{Deepening, Explore},
    errors::BuildError,
    general::General,
    grammar::Grammar,
    judge::{Aim, Forbidden},
    optimal::{Layout, Optimal},
    options::SearchOptions,
    progress::BuildCallback,
    reach,
    roots::{Roots, Start},
};
use crate::cube::{
    geometry::{MoveSet, Symmetry},
    stage::{Subgroup, Target},
    state::{Cube, HeldCube},
};

pub(super) struct Tables {
    pub(super) target: Target,
    pub(super) options: SearchOptions,
    grammar: Grammar,
    /// For each goal.
    fixes_parity: Vec<bool>,
    kind: Kind,
}

enum Kind {
    General(General),
    Optimal(Box<Optimal>),
}

/// The optimal solver's table for a search, if it applies and one fits.
pub(super) fn optimal_layout(target: &Target, options: SearchOptions) -> Option<Layout> {
    let is_solved = matches!(target.goals(), &[goal] if Subgroup::meeting(goal).count() == 1);
    Layout::largest_within(options.memory)
        .filter(|_| is_solved && options.moves == MoveSet::FACE_TURNS)
}

impl Tables {
    /// Tables that are ready to be filled, or to be read into.
    pub(super) fn allocate(target: Target, options: SearchOptions) -> Result<Self, BuildError> {
        let grammar = Grammar::new(options);
        let kind = match optimal_layout(&target, options) {
            Some(layout) => {
                Kind::Optimal(Box::new(Optimal::allocate(layout, options.metric, &grammar)?))
            }
            None => Kind::General(General::allocate(&target, &grammar, options.memory)?),
        };
        let goals = target.goals().iter();
        let fixes_parity = goals.map(|&goal| reach::fixes_parity(goal, options.metric)).collect();
        Ok(Self { target, options, grammar, fixes_parity, kind })
    }

    pub(super) fn fill(&mut self, callback: BuildCallback<'_>) -> Result<(), BuildError> {
        match &mut self.kind {
            Kind::General(general) => general.fill(callback),
            Kind::Optimal(optimal) => optimal.fill(&self.grammar, self.options.memory, callback),
        }
    }

    pub(super) fn memory(&self) -> usize {
        match &self.kind {
            Kind::General(general) => general.memory(),
            Kind::Optimal(optimal) => optimal.memory(),
        }
    }

    /// All that [`fill`](Self::fill) fills.
    #[cfg(feature = "large-tables")]
    pub(super) fn blocks(&self) -> Vec<&[u8]> {
        match &self.kind {
            Kind::General(general) => general.blocks().collect(),
            Kind::Optimal(optimal) => optimal.blocks().into(),
        }
    }

    #[cfg(feature = "large-tables")]
    pub(super) fn blocks_mut(&mut self) -> Vec<&mut [u8]> {
        match &mut self.kind {
            Kind::General(general) => general.blocks_mut().collect(),
            Kind::Optimal(optimal) => optimal.blocks_mut().into(),
        }
    }

    /// A search from each start that the tables do not rule out, and what each start leads to.
    pub(super) fn start(
        &self,
        cube: HeldCube,
        forbidden: Forbidden,
    ) -> (Box<dyn Explore + '_>, Vec<Aim<'_>>) {
        let (goals, endings) = (self.target.goals(), self.target.endings());
        let (mut aims, mut starts) = (Vec::new(), Vec::new());
        let mut add = |goal: usize, endings, symmetries: Vec<Symmetry>, bound: u8| {
            let parities =
                if self.fixes_parity[goal] { reach::parities(cube, endings) } else { [true; 2] };
            starts.push(Start { symmetries: symmetries.clone(), parities, bound });
            aims.push(Aim { goal: &goals[goal], endings, symmetries });
        };
        let first = self.grammar.moves.bits() & !forbidden.first;
        let explorer: Box<dyn Explore + '_> = match &self.kind {
            Kind::General(general) => {
                let located = |goal: usize| {
                    let (point, bound) = general.locate(goal, cube)?;
                    add(goal, endings, Vec::new(), bound);
                    Some(point)
                };
                let space =
                    general.space(&self.grammar, (0..goals.len()).filter_map(located).collect());
                Box::new(Deepening::new(space, Roots::new(&self.grammar, starts, first)))
            }
            Kind::Optimal(optimal) => {
                // What solves "an ending, then the cube" leaves the cube that ending from solved.
                let cubes = endings.iter().map(|ending| {
                    let start = Cube::SOLVED.apply(ending).at_home().then(cube.as_seen());
                    // The roots leave out forbidden first moves, whose images may be wanted.
                    let symmetries = start.symmetries().skip(1).filter(|_| forbidden.first == 0);
                    add(0, slice::from_ref(ending), symmetries.collect(), 0);
                    start
                });
                let space = optimal.space(&self.grammar, cubes.collect());
                Box::new(Deepening::new(space, Roots::new(&self.grammar, starts, first)))
            }
        };
        (explorer, aims)
    }
}

impl fmt::Debug for Tables {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut search = f.debug_struct("Search");
        search.field("target", &self.target).field("options", &self.options).finish_non_exhaustive()
    }
}
