//! What a stage of a solve must achieve.

use alloc::vec::Vec;
use core::fmt::{self, Write};
use core::hash::{Hash, Hasher};

use crate::Rotation;
use crate::cube::geometry::Corner::*;
use crate::cube::geometry::Edge::*;
use crate::cube::geometry::{CORNERS, Corner, EDGES, Edge, Slot, Sticker, Symmetry};
use crate::cube::packed::{Corners, Cubies};
use crate::cube::stage::admitted::Admitted;
use crate::cube::stage::paint::{Canvas, GREY, Paint};
use crate::cube::state::Cube;

const U_CORNERS: &[Corner] = &[URF, UFL, ULB, UBR];
const D_CORNERS: &[Corner] = &[DFR, DLF, DBL, DRB];
const U_EDGES: &[Edge] = &[UR, UF, UL, UB];
const D_EDGES: &[Edge] = &[DR, DF, DL, DB];
const E_EDGES: &[Edge] = &[FR, FL, BL, BR];

const FIRST_TWO_LAYERS: Canvas = Canvas::BLANK.solving(D_CORNERS, D_EDGES).solving(&[], E_EDGES);

/// What a stage of a solve must achieve, as paint on the solved cube.
///
/// Paint each sticker with a label, grey being one more. A cube meets the goal if it looks solved
/// under that paint, with its centres fixed. So stickers with one label may change places, and the
/// cubes that meet a goal are a [`Subgroup`](crate::cube::Subgroup). The paint is also the
/// [mask](crate::cube::Net::with_mask) of the goal's picture.
///
/// `==` compares paint, up to renaming its labels. Two paints can admit the same cubes; to compare
/// those, compare their subgroups. For "up to a turn" and "any of these", see
/// [`Target`](crate::cube::Target).
///
/// # Examples
///
/// ```
/// use tumble::{Rotation, cube::{Cube, Goal}};
///
/// const ZBLL: Goal = Goal::F2L.and(Goal::EDGES_ORIENTED);
///
/// let cube = Cube::SOLVED.apply(&"R U R' U R U2 R'".parse()?).at_home();
/// assert!(ZBLL.is_met_by(cube));
/// assert!(!Goal::OLL.is_met_by(cube));
/// assert!(!Goal::CROSS.rotate(Rotation::Z).is_met_by(cube));
/// # Ok::<(), tumble::ParseError>(())
/// ```
#[derive(Clone, Copy)]
pub struct Goal {
    paint: Paint,
    needs_half_turns: bool,
    corners: Admitted<8, 8, 3>,
    edges: Admitted<12, 5, 2>,
}

/// What a goal can see of a cube. The same turns take two cubes to the goal exactly when their looks
/// are equal.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Look(u64, u64);

impl Goal {
    const fn new(paint: Paint, needs_half_turns: bool) -> Self {
        let labels = paint.labels();
        let corners = Admitted::new(&CORNERS, &labels);
        let edges = Admitted::new(&EDGES, &labels);
        Self { paint, needs_half_turns, corners, edges }
    }

    const fn of(canvas: Canvas) -> Self {
        Self::new(canvas.finish(), false)
    }

    /// The goal of meeting both. It paints each sticker with the pair of its labels.
    #[must_use]
    pub const fn and(self, other: Self) -> Self {
        Self::new(self.paint.and(other.paint), self.needs_half_turns || other.needs_half_turns)
    }

    /// The same goal in the place that a rotation takes it to. [`Rotation::X`] takes D to F, and so
    /// the cross to that of F's colour.
    #[must_use]
    pub const fn rotate(self, rotation: Rotation) -> Self {
        self.transform(Symmetry::from_rotation(rotation))
    }

    /// The goal that the images of this one's cubes meet.
    #[must_use]
    pub const fn transform(self, symmetry: Symmetry) -> Self {
        Self::new(self.paint.transform(symmetry), self.needs_half_turns)
    }

    /// Whether the cube looks solved under this goal's paint. It does not allocate.
    #[must_use]
    #[inline]
    pub const fn is_met_by(&self, cube: Cube) -> bool {
        let Cubies { corners, edges } = cube.0;
        self.edges.may_hold(edges) && self.corners.may_hold(corners) && self.holds_in_full(cube.0)
    }

    /// Kept apart, so that the quick test that most cubes fail is small enough to be inlined.
    #[inline(never)]
    const fn holds_in_full(&self, Cubies { corners, edges }: Cubies) -> bool {
        self.edges.holds(edges)
            && self.corners.holds(corners)
            && (!self.needs_half_turns || tetrads_agree(corners))
    }

    /// Each rotation for which the cube meets [`rotate`](Self::rotate) of this goal, in the order of
    /// [`Rotation::ALL`]. It does not allocate.
    ///
    /// # Examples
    ///
    /// Which cross is done? Each comes with the four rotations that take D to its face.
    ///
    /// ```
    /// use tumble::cube::{Cube, Face, Goal};
    ///
    /// let cube = Cube::SOLVED.apply(&"F".parse()?).at_home();
    /// let faces = Goal::CROSS.rotations_met_by(cube).map(|rotation| Face::D.rotate(rotation));
    /// assert!(faces.eq([Face::B; 4]));
    /// # Ok::<(), tumble::ParseError>(())
    /// ```
    pub fn rotations_met_by(self, cube: Cube) -> impl Iterator<Item = Rotation> + Clone {
        Rotation::ALL
            .into_iter()
            .filter(move |rotation| self.is_met_by(cube.transform(rotation.inverse().into())))
    }

    /// The least cube that this goal cannot tell from `cube`: the same turns take both to the goal.
    pub(super) fn least_lookalike(&self, cube: Cube) -> Cube {
        let edges = cube.0.edges;
        let inverse = cube.inverse();
        // The rank reads the corners before the last two edges, so if those look alike, the second
        // find may be less.
        let like_last_but_one = self.edges.pieces(edges.piece(10).into());
        let may_exchange = like_last_but_one >> edges.piece(11) & 1 == 1;
        let mut first: Option<Cube> = None;
        let least = self.edges.find_lookalike(edges, |edges| {
            let found = self.with_least_corners(Cubies { edges, ..cube.0 }, inverse)?;
            if !may_exchange {
                return Some(found);
            }
            let earlier = first.replace(found)?;
            Some(earlier.min(found))
        });
        least.or(first).expect("a cube looks like itself")
    }

    /// The least legal cube with these edges, and with corners that look like these. `inverse` is
    /// that of the cube which it must look like.
    fn with_least_corners(&self, pieces: Cubies, inverse: Cube) -> Option<Cube> {
        // Half turns keep the corners' parity, so no search among them could mend it.
        if self.needs_half_turns && !Cube(pieces).pieces().keeps_parity_law() {
            return None;
        }
        self.corners.find_lookalike(pieces.corners, |corners| {
            let other = Cube(Cubies { corners, ..pieces });
            if !other.pieces().keeps_parity_law() {
                return None;
            }
            let is_alike = !self.needs_half_turns || tetrads_agree(other.then(inverse).0.corners);
            is_alike.then_some(other)
        })
    }

    pub(crate) fn look(&self, cube: Cube) -> Look {
        if self.needs_half_turns {
            let Cubies { corners, edges } = self.least_lookalike(cube).0;
            return Look(edges.0, corners.0);
        }
        Look(self.edges.look(cube.0.edges).0, self.corners.look(cube.0.corners).0)
    }

    /// The paint, by the index of each sticker of the solved cube. Grey is 0, and no label is
    /// above 54.
    pub(crate) const fn labels(self) -> [u8; 54] {
        self.paint.labels()
    }

    /// Whether this sticker of the solved cube is painted grey.
    pub(crate) const fn is_grey(&self, sticker: Sticker) -> bool {
        self.paint.labels()[sticker.index()] == GREY
    }

    /// Whether no other piece looks like the one that belongs in this slot.
    pub(crate) const fn places(&self, slot: Slot) -> bool {
        match slot {
            Slot::Corner(corner) => self.corners.pieces(corner.index()).is_power_of_two(),
            Slot::Edge(edge) => self.edges.pieces(edge.index()).is_power_of_two(),
        }
    }

    /// Whether the extra condition of [`HALF_TURNS`](Self::HALF_TURNS) applies on top of the paint.
    pub(crate) const fn needs_half_turns(self) -> bool {
        self.needs_half_turns
    }

    /// What `==` compares.
    pub(crate) fn identity(&self) -> ([u8; 54], bool) {
        (self.paint.normalised().labels(), self.needs_half_turns)
    }

    /// Generators of all that the paint admits, the arrangements that break a law among them.
    pub(super) fn paint_generators(&self) -> Vec<Cubies> {
        let mut generators = Vec::new();
        for corners in self.corners.generators() {
            generators.push(Cubies { corners, ..Cubies::HOME });
        }
        for edges in self.edges.generators() {
            generators.push(Cubies { edges, ..Cubies::HOME });
        }
        generators
    }
}

/// # Named goals
///
/// The first layer is D and the last is U. Other colours and slots come from
/// [`rotate`](Self::rotate).
impl Goal {
    /// Nothing matters, so every cube meets it.
    pub const ANY: Self = Self::of(Canvas::BLANK);

    /// Every piece is solved.
    pub const SOLVED: Self = Self::of(Canvas::BLANK.solving(&Corner::ALL, &Edge::ALL));

    /// Every edge is solved.
    pub const EDGES: Self = Self::of(Canvas::BLANK.solving(&[], &Edge::ALL));

    /// Every corner is solved.
    pub const CORNERS: Self = Self::of(Canvas::BLANK.solving(&Corner::ALL, &[]));

    /// The four D edges are solved. As in every goal, D names a colour, wherever a grip puts it.
    pub const CROSS: Self = Self::of(Canvas::BLANK.solving(&[], D_EDGES));

    /// The cross and the pair of DFR and FR are solved.
    pub const FIRST_PAIR: Self = Self::of(Canvas::BLANK.solving(&[DFR], &[DR, DF, DL, DB, FR]));

    /// All but the U layer is solved.
    pub const F2L: Self = Self::of(FIRST_TWO_LAYERS);

    /// [`F2L`](Self::F2L) is solved, and the U face is one colour.
    pub const OLL: Self = Self::of(FIRST_TWO_LAYERS.orienting(U_CORNERS, U_EDGES));

    /// The four U corners are solved. Join it to [`F2L`](Self::F2L) for COLL, or to
    /// [`ROUX_BLOCKS`](Self::ROUX_BLOCKS) for CMLL.
    pub const LAST_CORNERS: Self = Self::of(Canvas::BLANK.solving(U_CORNERS, &[]));

    /// The 2×2×2 block at DBL is solved.
    pub const BLOCK_2X2X2: Self = Self::of(Canvas::BLANK.solving(&[DBL], &[DL, DB, BL]));

    /// Every flip is 0, so no quarter turn of F or B is needed.
    pub const EDGES_ORIENTED: Self = Self::of(Canvas::BLANK.orienting(&[], &Edge::ALL));

    /// Every edge is oriented, and DF and DB are solved.
    pub const EO_LINE: Self =
        Self::of(Canvas::BLANK.orienting(&[], &Edge::ALL).solving(&[], &[DF, DB]));

    /// The 1×2×3 block at the bottom of L is solved. A Roux solver counts it while the M slice is
    /// off, which is [`up_to`](Self::up_to) a turn of M.
    pub const ROUX_FIRST_BLOCK: Self = Self::of(Canvas::BLANK.solving(&[DLF, DBL], &[DL, FL, BL]));

    /// The 1×2×3 blocks at the bottom of L and of R are both solved.
    pub const ROUX_BLOCKS: Self =
        Self::of(Canvas::BLANK.solving(D_CORNERS, &[DL, DR]).solving(&[], E_EDGES));

    /// Turns of U and D and half turns of the other faces solve the cube.
    pub const DOMINO: Self =
        Self::of(Canvas::BLANK.orienting(&Corner::ALL, &Edge::ALL).by_axis(&[], E_EDGES));

    /// Half turns solve the cube.
    ///
    /// This is the one named goal that needs more than paint: a sixth of the cubes whose every face
    /// shows only its own colour and the opposite one meet it.
    pub const HALF_TURNS: Self =
        Self::new(Canvas::BLANK.by_axis(&Corner::ALL, &Edge::ALL).finish(), true);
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
        let mut canvas = Canvas::BLANK;
        for piece in pieces {
            canvas = canvas.solved(piece.into());
        }
        Self::of(canvas)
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
        let mut canvas = Canvas::BLANK;
        for piece in pieces {
            canvas = canvas.oriented(piece.into());
        }
        Self::of(canvas)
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
        Self::of(Canvas::from_labels(&Sticker::ALL.map(label)))
    }
}

/// Half turns keep the corners in two tetrads. A tetrad splits into two pairs in three ways, one
/// for each axis, and half turns permute those three ways alike in both tetrads.
#[inline]
const fn tetrads_agree(corners: Corners) -> bool {
    /// The axes on which the homes of the corners in two slots differ.
    const fn apart(corners: Corners, first: usize, second: usize) -> u8 {
        /// A bit each for L, D and B.
        const HOMES: [u8; 8] = [0b000, 0b100, 0b101, 0b001, 0b010, 0b110, 0b111, 0b011];
        HOMES[corners.piece(first) as usize % 8] ^ HOMES[corners.piece(second) as usize % 8]
    }
    // The two diagonals of U, and then those of F.
    apart(corners, 0, 2) == apart(corners, 1, 3) && apart(corners, 0, 5) == apart(corners, 1, 4)
}

impl PartialEq for Goal {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for Goal {}

impl Hash for Goal {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
}

/// The paint, face by face in the order URFDLB, with a dot for grey.
impl fmt::Debug for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const SYMBOLS: &[u8; 54] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ01";
        f.write_str("Goal(")?;
        for (at, label) in self.labels().into_iter().enumerate() {
            if at > 0 && at % 9 == 0 {
                f.write_char(' ')?;
            }
            let symbol = if label == GREY { b'.' } else { SYMBOLS[usize::from(label) - 1] };
            f.write_char(symbol.into())?;
        }
        f.write_str(if self.needs_half_turns() { ", by half turns)" } else { ")" })
    }
}
