//! Atoms, the smallest features that a table can track. Most are a set of stickers that the goal
//! needs in their home positions.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;
use core::array;

use super::frame::{Class, Frame};
use super::orbit::{Orbit, State};
use crate::cube::geometry::{CORNERS, EDGES, Slots};
use crate::cube::packed::{Cubies, ORIENTATION_SHIFT, PIECE_MASK};
use crate::cube::solve::members;
use crate::cube::stage::Goal;

/// The most states of an atom in each class. Enough for any four edges that look alike, with their
/// flips.
const MOST_STATES: usize = 8192;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    /// Some of the edges' 24 stickers: a bit for each side of each slot.
    Edges,
    /// Some of the corners' 24 stickers.
    Corners,
    /// The corner permutation modulo the half-turn group. No set of stickers can express it. A
    /// *tetrad* is one of the two sets of four corners that half turns keep apart.
    Tetrads,
}

/// A feature of the cube, with its state when the goal is met.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Watched {
    kind: Kind,
    state: u32,
}

impl Watched {
    /// The features that are all home exactly when a goal is met, those of fewest stickers first.
    pub(crate) fn all_of(goal: Goal) -> Vec<Self> {
        let mut features = Demands::of(goal).exact;
        crate::short_sort::sort_short_by_key(&mut features, |it| it.state.count_ones());
        features
    }

    /// The same feature after these pieces' moves.
    pub(crate) fn moved(self, pieces: Cubies) -> Self {
        Self { state: self.after(pieces), ..self }
    }

    /// The state after these pieces' moves.
    #[inline]
    fn after(self, pieces: Cubies) -> u32 {
        match self.kind {
            Kind::Edges => moved::<12, 2>(self.state, pieces.edges.codes()),
            Kind::Corners => moved::<8, 3>(self.state, pieces.corners.codes()),
            Kind::Tetrads => {
                tetrads(pieces.corners.pieces().map(|from| self.state >> (3 * from) & 7))
            }
        }
    }
}

/// A feature, with a number for each state that the moves can bring it to.
pub(super) struct Atom {
    pub(super) watched: Watched,
    /// Each class and state, sorted.
    states: Vec<(u8, u32)>,
    /// How many each class has.
    pub(super) len: usize,
}

impl Atom {
    /// `None` if it has more than `most` states in each class.
    pub(super) fn new(
        watched: Watched,
        frame: &Frame,
        seeds: &[(Class, Cubies)],
        most: usize,
    ) -> Option<(Self, Orbit)> {
        let turned = |(class, state): (u8, u32)| {
            let effects = frame.effects[Class::from(class)].iter();
            effects.map(move |effect| {
                (effect.class as u8, Watched { state, ..watched }.after(effect.pieces))
            })
        };
        let seeds = seeds.iter().map(|&(class, seed)| (class as u8, watched.after(seed)));
        let mut found = BTreeSet::new();
        let mut unturned: Vec<(u8, u32)> =
            seeds.clone().filter(|&seed| found.insert(seed)).collect();
        while let Some(state) = unturned.pop() {
            unturned.extend(turned(state).filter(|&next| found.insert(next)));
            if found.len() > frame.classes() * most.min(MOST_STATES) {
                return None;
            }
        }
        let len = found.len() / frame.classes();
        let atom = Self { watched, states: found.into_iter().collect(), len };
        let number = |state| atom.number(state).expect("the states are closed under the moves");
        let mut turns = Vec::with_capacity(atom.states.len() * frame.moves());
        turns.extend(atom.states.iter().copied().flat_map(turned).map(number));
        let orbit = Orbit { len, moves: frame.moves(), turns, seeds: seeds.map(number).collect() };
        Some((atom, orbit))
    }

    pub(super) const fn bytes(&self) -> usize {
        self.states.len() * size_of::<(u8, u32)>()
    }

    fn number(&self, state: (u8, u32)) -> Option<State> {
        let at = self.states.binary_search(&state).ok()?;
        Some((at - usize::from(state.0) * self.len) as State)
    }

    /// The state of a cube at home, if the moves reach it.
    pub(super) fn locate(&self, class: Class, cube: Cubies) -> Option<State> {
        self.number((class as u8, self.watched.after(cube)))
    }
}

#[inline]
fn moved<const N: usize, const SIDES: usize>(stickers: u32, codes: [u8; N]) -> u32 {
    let whole = (1 << SIDES) - 1;
    codes.into_iter().zip(0..).fold(0, |moved, (code, slot): (u8, usize)| {
        let sides = stickers >> (SIDES * usize::from(code & PIECE_MASK)) & whole;
        let shifted = sides << (code >> ORIENTATION_SHIFT);
        moved | ((shifted | shifted >> SIDES) & whole) << (SIDES * slot)
    })
}

/// The canonical form of a corner permutation modulo half turns. Each corner is three bits: its
/// tetrad, and then its place in the tetrad. Half turns can XOR any number into the places of one
/// tetrad, and permute the places 1, 2 and 3 in both at once. This removes both freedoms: each
/// tetrad starts with place 0, and the other places are renumbered in order of first use.
fn tetrads(corners: [u32; 8]) -> u32 {
    let (mut firsts, mut names, mut used) = ([None; 2], [Some(0), None, None, None], 0);
    corners.into_iter().zip(0..).fold(0, |state, (corner, slot): (u32, u32)| {
        let place = corner ^ *firsts[corner as usize / 4].get_or_insert(corner);
        let name = *names[place as usize].get_or_insert_with(|| {
            used += 1;
            used
        });
        state | (corner & 4 | name) << (3 * slot)
    })
}

/// The features that a goal constrains.
pub(super) struct Demands {
    /// One for each set of pieces that look alike. The goal is met if all these are home.
    pub(super) exact: Vec<Watched>,
    /// Weaker features that the exact ones imply, with fewer states: the positions of like pieces
    /// ignoring orientation, and the orientations of all pieces ignoring position.
    pub(super) coarse: Vec<Watched>,
}

impl Demands {
    pub(super) fn of(goal: Goal) -> Self {
        let mut demands = Self { exact: Vec::new(), coarse: Vec::new() };
        if goal.needs_half_turns() {
            let homes = CORNERS.positions.map(|position| position.map(|side| u32::from(side > 0)));
            let state = tetrads(homes.map(|[x, y, z]| (x ^ y ^ z) << 2 | y << 1 | x));
            demands.exact.push(Watched { kind: Kind::Tetrads, state });
        }
        demands.add(Kind::Corners, &CORNERS, &goal.labels());
        demands.add(Kind::Edges, &EDGES, &goal.labels());
        demands
    }

    fn add<const N: usize, const SIDES: usize>(
        &mut self,
        kind: Kind,
        slots: &Slots<N, SIDES>,
        labels: &[u8; 54],
    ) {
        // The labels of a sticker's piece, starting from that sticker.
        let look = |at: usize| -> [u8; SIDES] {
            array::from_fn(|side| labels[slots.stickers[at / SIDES][(at + side) % SIDES].index()])
        };
        let whole_pieces = |stickers: u32| {
            members(stickers).fold(0, |all, at| all | ((1 << SIDES) - 1) << (at - at % SIDES))
        };
        let (mut sets, mut covered) = (Vec::new(), 0);
        for first in (0..24).step_by(SIDES) {
            if covered >> first & 1 == 0 {
                let alike =
                    (0..24).fold(0, |set, at| set | u32::from(look(at) == look(first)) << at);
                covered |= whole_pieces(alike);
                sets.push(alike);
            }
        }
        // The largest set that shows no orientation is home whenever all the others are.
        let shows_orientation = |&set: &u32| set != whole_pieces(set);
        let plain = sets.iter().copied().filter(|set| !shows_orientation(set));
        let implied = plain.max_by_key(|set| set.count_ones());
        sets.retain(|&set| Some(set) != implied);

        let oriented = || sets.iter().copied().filter(shows_orientation);
        let watched = |state: u32| Watched { kind, state };
        self.exact.extend(sets.iter().copied().map(watched));
        if oriented().count() > 1 {
            self.coarse.push(watched(oriented().fold(0, |all, set| all | set)));
        }
        let several = oriented().filter(|set| (2..N as u32).contains(&set.count_ones()));
        self.coarse.extend(several.map(whole_pieces).map(watched));
    }
}
