//! The first phase: every way into the subgroup where no piece is twisted or flipped and the
//! slice's edges are in the slice.

use alloc::vec::Vec;
use core::ops::ControlFlow;

use super::{
    coordinates::{Flip, SliceSlots, Twist},
    phase_two::stays_in_subgroup,
    space::{GOAL, Point, Space},
    tables::{Tables, TurnSet, turns_where},
    view::View,
};
use crate::cube::{Turn, symmetry::Symmetry};

const TURNS: usize = Turn::ALL.len();
const RADIUS: usize = 7;

/// The fewest turns that leave the subgroup and come back to it, as `R L U2 R L` does.
const SHORTEST_DETOUR: usize = 5;

pub(super) struct PhaseOne {
    tables: Tables<TURNS>,
    /// A path must end with one of these. Any other last turn belongs to the second phase.
    entering: TurnSet,
}

/// Whoever follows a walk. Either call may end it.
pub(super) trait Visitor {
    type Stop;

    fn step(&mut self) -> ControlFlow<Self::Stop>;

    fn arrive(&mut self, view: &View, path: &[Turn]) -> ControlFlow<Self::Stop>;
}

impl PhaseOne {
    pub(super) fn new() -> Self {
        let space = Space::new::<Twist, Flip, SliceSlots>(Turn::ALL);
        let entering = turns_where(&space, |turn| !stays_in_subgroup(turn));
        Self { tables: Tables::new(space, RADIUS), entering }
    }

    /// Visits the paths of exactly `len` turns into the subgroup. Of paths that differ only by the
    /// order of commuting turns or by a symmetry of the cube, it visits at least one.
    pub(super) fn walk<V: Visitor>(
        &self,
        view: &View,
        len: usize,
        visitor: &mut V,
    ) -> ControlFlow<V::Stop> {
        let start = self.tables.space.point(view.cube.0);
        if !self.tables.may_be_within(start, len) {
            return ControlFlow::Continue(());
        }
        let mut walk = Walk { phase: self, view, visitor, path: Vec::with_capacity(len) };
        walk.descend(start, Tables::<TURNS>::ALL_TURNS, &view.symmetries, len)
    }
}

struct Walk<'a, V> {
    phase: &'a PhaseOne,
    view: &'a View,
    visitor: &'a mut V,
    path: Vec<Turn>,
}

impl<V: Visitor> Walk<'_, V> {
    /// `symmetries` are those of the cube that also fix every turn so far.
    fn descend(
        &mut self,
        point: Point,
        mut allowed: TurnSet,
        symmetries: &[Symmetry],
        left: usize,
    ) -> ControlFlow<V::Stop> {
        match (left, point == GOAL) {
            (0, true) => return self.visitor.arrive(self.view, &self.path),
            (0, false) | (..SHORTEST_DETOUR, true) => return ControlFlow::Continue(()),
            (1, _) => allowed &= self.phase.entering,
            _ => {}
        }
        self.visitor.step()?;
        let tables = &self.phase.tables;
        for (turn, next) in tables.promising(point, allowed, left - 1) {
            self.path.push(turn);
            if symmetries.is_empty() {
                self.descend(next, tables.successors(turn), &[], left - 1)?;
            } else if symmetries.iter().all(|symmetry| symmetry.of_turn(turn) >= turn) {
                // This turn stands for its images, so it cannot also be told to follow its opposite.
                let allowed = turns_where(&tables.space, |other| other.face() != turn.face());
                let fixing =
                    symmetries.iter().copied().filter(|symmetry| symmetry.of_turn(turn) == turn);
                self.descend(next, allowed, &fixing.collect::<Vec<_>>(), left - 1)?;
            }
            self.path.pop();
        }
        ControlFlow::Continue(())
    }
}
