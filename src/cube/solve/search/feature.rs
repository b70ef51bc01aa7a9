//! Splits a goal into *features*: small properties of a cube that each move changes by itself. Most
//! are the places of some stickers that look alike.

use alloc::vec::Vec;
use core::array;

use crate::cube::geometry::{CORNERS, EDGES};
use crate::cube::packed::{Cubies, ORIENTATION_SHIFT, PIECE_MASK};
use crate::cube::solve::members;
use crate::cube::stage::Goal;

/// The corners have this many stickers, and so do the edges.
const STICKERS: usize = 24;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum FeatureKind {
    /// Some of the edges' stickers: a bit for each side of each slot.
    Edges,
    /// Some of the corners' stickers.
    Corners,
    /// The corner permutation modulo the half-turn group. No set of stickers can express it. A
    /// *tetrad* is one of the two sets of four corners that half turns keep apart.
    Tetrads,
}

/// A feature in one of its states.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Feature {
    kind: FeatureKind,
    state: u32,
}

impl Feature {
    /// The tetrads of the solved cube.
    fn tetrads() -> Self {
        let corners = CORNERS.positions.map(|position| {
            let [x, y, z] = position.map(|side| u32::from(side > 0));
            let tetrad = x ^ y ^ z;
            tetrad << 2 | y << 1 | x
        });
        Self { kind: FeatureKind::Tetrads, state: modulo_half_turns(corners) }
    }

    pub(super) const fn state(self) -> u32 {
        self.state
    }

    pub(super) const fn with_state(self, state: u32) -> Self {
        Self { state, ..self }
    }

    /// The same feature after these pieces' moves.
    #[inline]
    pub(super) fn moved(self, pieces: Cubies) -> Self {
        self.with_state(match self.kind {
            FeatureKind::Edges => moved_stickers::<12, 2>(self.state, pieces.edges.codes()),
            FeatureKind::Corners => moved_stickers::<8, 3>(self.state, pieces.corners.codes()),
            FeatureKind::Tetrads => {
                modulo_half_turns(pieces.corners.pieces().map(|from| self.state >> (3 * from) & 7))
            }
        })
    }
}

/// Where a set of stickers goes. Each code says which slot a piece comes from, and how it is twisted.
#[inline]
fn moved_stickers<const N: usize, const SIDES: usize>(stickers: u32, codes: [u8; N]) -> u32 {
    let all_sides = (1 << SIDES) - 1;
    let mut moved = 0;
    for (slot, code) in codes.into_iter().enumerate() {
        let from = usize::from(code & PIECE_MASK);
        let sides = stickers >> (SIDES * from) & all_sides;
        // A twist rotates the piece's bits.
        let shifted = sides << (code >> ORIENTATION_SHIFT);
        let twisted = (shifted | shifted >> SIDES) & all_sides;
        moved |= twisted << (SIDES * slot);
    }
    moved
}

/// The canonical form of a corner permutation modulo half turns. Each corner is three bits: its
/// tetrad, and then its place in the tetrad. Half turns can XOR any number into the places of one
/// tetrad, and permute the places 1, 2 and 3 in both at once. This removes both freedoms: each
/// tetrad starts with place 0, and the other places are renumbered in order of first use.
fn modulo_half_turns(corners: [u32; 8]) -> u32 {
    let mut first_of_tetrad = [None; 2];
    let mut renumbered = [Some(0), None, None, None];
    let mut last_number = 0;
    let mut state = 0;
    for (slot, corner) in corners.into_iter().enumerate() {
        let tetrad = corner >> 2;
        let first = *first_of_tetrad[tetrad as usize].get_or_insert(corner);
        let place = corner ^ first;
        let number = *renumbered[place as usize].get_or_insert_with(|| {
            last_number += 1;
            last_number
        });
        state |= (tetrad << 2 | number) << (3 * slot);
    }
    state
}

/// The features that a goal constrains, each in the state that the goal wants. Saved tables name
/// them by their indices, so their order must not change.
///
/// The *exact* ones come first: one for each set of pieces that look alike. The goal is met if all
/// of those are in that state. The *coarse* ones follow from them and have fewer states: the
/// positions of like pieces without their orientations, and all orientations without positions.
pub(super) struct GoalFeatures {
    all: Vec<Feature>,
    exact_count: usize,
}

impl GoalFeatures {
    pub(super) fn of(goal: Goal) -> Self {
        let labels = goal.labels();
        let corners = LabelledPieces {
            kind: FeatureKind::Corners,
            sides: 3,
            labels: array::from_fn(|at| labels[CORNERS.stickers[at / 3][at % 3].index()]),
        };
        let edges = LabelledPieces {
            kind: FeatureKind::Edges,
            sides: 2,
            labels: array::from_fn(|at| labels[EDGES.stickers[at / 2][at % 2].index()]),
        };

        let mut all = Vec::new();
        if goal.needs_half_turns() {
            all.push(Feature::tetrads());
        }
        let mut coarse = Vec::new();
        for pieces in [corners, edges] {
            let exact = pieces.exact_features();
            coarse.append(&mut pieces.coarse_features(&exact));
            all.extend_from_slice(&exact);
        }
        let exact_count = all.len();
        all.append(&mut coarse);
        Self { all, exact_count }
    }

    pub(super) fn all(&self) -> &[Feature] {
        &self.all
    }

    pub(super) fn exact(&self) -> &[Feature] {
        &self.all[..self.exact_count]
    }
}

/// The corners or the edges as a goal sees them. A set of their stickers has a bit for each.
struct LabelledPieces {
    kind: FeatureKind,
    sides: usize,
    /// By slot and by side. The goal cannot tell apart stickers with the same label.
    labels: [u8; STICKERS],
}

impl LabelledPieces {
    fn exact_features(&self) -> Vec<Feature> {
        let mut features = Vec::new();
        let mut covered = 0;
        for first_of_piece in (0..STICKERS).step_by(self.sides) {
            if covered >> first_of_piece & 1 == 0 {
                let alike = self.stickers_like(first_of_piece);
                covered |= self.whole_pieces(alike);
                features.push(self.feature(alike));
            }
        }
        // The largest set that shows no orientation is home whenever all the others are.
        let unoriented = features.iter().filter(|feature| !self.shows_orientation(feature.state));
        let implied = unoriented.max_by_key(|feature| feature.state.count_ones()).copied();
        features.retain(|&feature| Some(feature) != implied);
        features
    }

    fn coarse_features(&self, exact: &[Feature]) -> Vec<Feature> {
        let mut oriented = exact.to_vec();
        oriented.retain(|feature| self.shows_orientation(feature.state));

        let mut features = Vec::new();
        if oriented.len() > 1 {
            let orientations = oriented.iter().fold(0, |all, feature| all | feature.state);
            features.push(self.feature(orientations));
        }
        for feature in oriented {
            let pieces = feature.state.count_ones() as usize;
            if 1 < pieces && pieces < STICKERS / self.sides {
                features.push(self.feature(self.whole_pieces(feature.state)));
            }
        }
        features
    }

    const fn feature(&self, stickers: u32) -> Feature {
        Feature { kind: self.kind, state: stickers }
    }

    /// The stickers from which a piece's labels read the same as they do from this one.
    fn stickers_like(&self, sticker: usize) -> u32 {
        let mut alike = 0;
        for other in 0..STICKERS {
            if (0..self.sides)
                .all(|by| self.label_after(other, by) == self.label_after(sticker, by))
            {
                alike |= 1 << other;
            }
        }
        alike
    }

    /// The label that is so many sides further round a sticker's piece.
    const fn label_after(&self, sticker: usize, by: usize) -> u8 {
        self.labels[self.first_of_piece(sticker) + (sticker + by) % self.sides]
    }

    const fn first_of_piece(&self, sticker: usize) -> usize {
        sticker - sticker % self.sides
    }

    /// Every sticker of each piece that has one of these.
    fn whole_pieces(&self, stickers: u32) -> u32 {
        let all_sides = (1 << self.sides) - 1;
        let mut whole = 0;
        for sticker in members(stickers) {
            whole |= all_sides << self.first_of_piece(sticker);
        }
        whole
    }

    fn shows_orientation(&self, stickers: u32) -> bool {
        stickers != self.whole_pieces(stickers)
    }
}
