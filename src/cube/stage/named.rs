//! The goals that cubers have names for, and the ways to paint any other.

use alloc::vec::Vec;

use crate::constant::const_for;
use crate::cube::geometry::Corner::{
    *, {self},
};
use crate::cube::geometry::Edge::{
    *, {self},
};
use crate::cube::geometry::{Slot, Sticker};
use crate::cube::stage::Goal;
use crate::cube::stage::paint::{GREY, Paint};

const U_CORNERS: &[Corner] = &[URF, UFL, ULB, UBR];
const D_CORNERS: &[Corner] = &[DFR, DLF, DBL, DRB];
const U_EDGES: &[Edge] = &[UR, UF, UL, UB];
const D_EDGES: &[Edge] = &[DR, DF, DL, DB];
const E_EDGES: &[Edge] = &[FR, FL, BL, BR];

const FIRST_TWO_LAYERS: Canvas = Canvas::BLANK.solving(D_CORNERS, D_EDGES).solving(&[], E_EDGES);

/// # Named goals
///
/// The first layer is D and the last is U. Other colours and slots come from
/// [`rotate`](Self::rotate).
impl Goal {
    /// Nothing matters, so every cube meets it.
    pub const ANY: Self = Canvas::BLANK.finish();

    /// Every piece is solved.
    pub const SOLVED: Self = Canvas::BLANK.solving(&Corner::ALL, &Edge::ALL).finish();

    /// Every edge is solved.
    pub const EDGES: Self = Canvas::BLANK.solving(&[], &Edge::ALL).finish();

    /// Every corner is solved.
    pub const CORNERS: Self = Canvas::BLANK.solving(&Corner::ALL, &[]).finish();

    /// The four D edges are solved. As in every goal, D names a colour, wherever a grip puts it.
    pub const CROSS: Self = Canvas::BLANK.solving(&[], D_EDGES).finish();

    /// The cross and the pair of DFR and FR are solved.
    pub const FIRST_PAIR: Self = Canvas::BLANK.solving(&[DFR], &[DR, DF, DL, DB, FR]).finish();

    /// All but the U layer is solved.
    pub const F2L: Self = FIRST_TWO_LAYERS.finish();

    /// [`F2L`](Self::F2L) is solved, and the U face is one colour.
    pub const OLL: Self = FIRST_TWO_LAYERS.orienting(U_CORNERS, U_EDGES).finish();

    /// The four U corners are solved. Join it to [`F2L`](Self::F2L) for COLL, or to
    /// [`ROUX_BLOCKS`](Self::ROUX_BLOCKS) for CMLL.
    pub const LAST_CORNERS: Self = Canvas::BLANK.solving(U_CORNERS, &[]).finish();

    /// The 2×2×2 block at DBL is solved.
    pub const BLOCK_2X2X2: Self = Canvas::BLANK.solving(&[DBL], &[DL, DB, BL]).finish();

    /// Every flip is 0, so no quarter turn of F or B is needed.
    pub const EDGES_ORIENTED: Self = Canvas::BLANK.orienting(&[], &Edge::ALL).finish();

    /// Every edge is oriented, and DF and DB are solved.
    pub const EO_LINE: Self =
        Canvas::BLANK.orienting(&[], &Edge::ALL).solving(&[], &[DF, DB]).finish();

    /// The 1×2×3 block at the bottom of L is solved. A Roux solver counts it while the M slice is
    /// off, which is [`up_to`](Self::up_to) a turn of M.
    pub const ROUX_FIRST_BLOCK: Self = Canvas::BLANK.solving(&[DLF, DBL], &[DL, FL, BL]).finish();

    /// The 1×2×3 blocks at the bottom of L and of R are both solved.
    pub const ROUX_BLOCKS: Self =
        Canvas::BLANK.solving(D_CORNERS, &[DL, DR]).solving(&[], E_EDGES).finish();

    /// Turns of U and D and half turns of the other faces solve the cube.
    pub const DOMINO: Self =
        Canvas::BLANK.orienting(&Corner::ALL, &Edge::ALL).by_axis(&[], E_EDGES).finish();

    /// Half turns solve the cube.
    ///
    /// This is the one named goal that needs more than paint: a sixth of the cubes whose every face
    /// shows only its own colour and the opposite one meet it.
    pub const HALF_TURNS: Self =
        Self::new(Paint::new(Canvas::BLANK.by_axis(&Corner::ALL, &Edge::ALL).0), true);
}

/// # Other goals
impl Goal {
    /// These pieces are solved.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::cube::{Corner, Edge, Goal};
    ///
    /// let pair = Goal::solving([Corner::DFR]).and(Goal::solving([Edge::FR]));
    /// assert_eq!(Goal::CROSS.and(pair), Goal::FIRST_PAIR);
    /// ```
    #[must_use]
    pub fn solving(pieces: impl IntoIterator<Item = impl Into<Slot>>) -> Self {
        pieces.into_iter().map(Into::into).fold(Canvas::BLANK, Canvas::solved).finish()
    }

    /// These pieces fill one another's slots, in any order, each with a twist or flip of 0.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::cube::{Edge, Goal, Subgroup};
    ///
    /// let yellow_cross = Goal::orienting([Edge::UR, Edge::UF, Edge::UL, Edge::UB]);
    /// assert_eq!(Subgroup::meeting(Goal::F2L.and(yellow_cross)).count(), 7776);
    /// ```
    #[must_use]
    pub fn orienting(pieces: impl IntoIterator<Item = impl Into<Slot>>) -> Self {
        pieces.into_iter().map(Into::into).fold(Canvas::BLANK, Canvas::oriented).finish()
    }

    /// The goal whose paint gives each sticker of the solved cube this label, or grey for `None`.
    /// The centres never move, so their labels make no difference.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::cube::{Cube, Face, Goal};
    ///
    /// let one_face = Goal::painted(|sticker| (sticker.face() == Face::D).then_some("white"));
    /// assert!(one_face.is_met_by(Cube::SOLVED.apply(&"D".parse()?).at_home()));
    /// assert!(!one_face.is_met_by(Cube::SOLVED.apply(&"R2".parse()?).at_home()));
    /// # Ok::<(), tumble::ParseError>(())
    /// ```
    #[must_use]
    pub fn painted<L: PartialEq>(label: impl FnMut(Sticker) -> Option<L>) -> Self {
        let labels: Vec<Option<L>> = Sticker::ALL.into_iter().map(label).collect();
        Canvas(Sticker::ALL.map(|sticker| {
            let own = &labels[sticker.index()];
            let first_use = labels.iter().position(|other| own.is_some() && other == own);
            first_use.map_or(GREY, |at| at as u8 + 1)
        }))
        .finish()
    }
}

/// Paint in the making. Labels 1 to 54 are each one sticker's own, and those above are shared.
/// Corners and edges share none, so that a goal joined to one that it implies stays the same.
#[derive(Clone, Copy)]
struct Canvas([u8; 54]);

impl Canvas {
    const BLANK: Self = Self([GREY; 54]);

    /// The first of four labels for this kind of piece: one for each axis, and one for orientation.
    const fn shared_labels(slot: Slot) -> u8 {
        if matches!(slot, Slot::Corner(_)) { 55 } else { 59 }
    }

    const fn solved(mut self, slot: Slot) -> Self {
        let stickers = slot.stickers();
        const_for!(side in 0..stickers.len() => {
            self.0[stickers[side].index()] = stickers[side].index() as u8 + 1;
        });
        self
    }

    const fn oriented(mut self, slot: Slot) -> Self {
        self.0[slot.stickers()[0].index()] = Self::shared_labels(slot) + 3;
        self
    }

    /// Opposite faces look alike.
    const fn on_axes(mut self, slot: Slot) -> Self {
        let stickers = slot.stickers();
        const_for!(side in 0..stickers.len() => {
            let axis = stickers[side].face().axis() as u8;
            self.0[stickers[side].index()] = Self::shared_labels(slot) + axis;
        });
        self
    }

    const fn solving(mut self, corners: &[Corner], edges: &[Edge]) -> Self {
        const_for!(at in 0..corners.len() => { self = self.solved(Slot::Corner(corners[at])); });
        const_for!(at in 0..edges.len() => { self = self.solved(Slot::Edge(edges[at])); });
        self
    }

    const fn orienting(mut self, corners: &[Corner], edges: &[Edge]) -> Self {
        const_for!(at in 0..corners.len() => { self = self.oriented(Slot::Corner(corners[at])); });
        const_for!(at in 0..edges.len() => { self = self.oriented(Slot::Edge(edges[at])); });
        self
    }

    const fn by_axis(mut self, corners: &[Corner], edges: &[Edge]) -> Self {
        const_for!(at in 0..corners.len() => { self = self.on_axes(Slot::Corner(corners[at])); });
        const_for!(at in 0..edges.len() => { self = self.on_axes(Slot::Edge(edges[at])); });
        self
    }

    const fn finish(self) -> Goal {
        Goal::new(Paint::new(self.0), false)
    }
}
