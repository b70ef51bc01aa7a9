//! What a stage of a solve must achieve.

use alloc::vec::Vec;
use core::fmt::{
    Write, {self},
};
use core::hash::{Hash, Hasher};

use crate::Rotation;
use crate::cube::geometry::{CORNERS, EDGES, Slot, Sticker, Symmetry};
use crate::cube::packed::{Corners, Cubies};
use crate::cube::stage::admitted::Admitted;
use crate::cube::stage::paint::{GREY, Paint};
use crate::cube::state::Cube;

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
    corners: Admitted<8, 8>,
    edges: Admitted<12, 5>,
}

/// What a goal can see of a cube. The same turns take two cubes to the goal exactly when their looks
/// are equal.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Look(u64, u64);

impl Goal {
    pub(super) const fn new(paint: Paint, needs_half_turns: bool) -> Self {
        let labels = paint.labels();
        let (corners, edges) = (Admitted::new(&CORNERS, &labels), Admitted::new(&EDGES, &labels));
        Self { paint, needs_half_turns, corners, edges }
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
        let (Cubies { corners, edges }, undo) = (cube.0, cube.inverse());
        let with_edges = |edges| {
            let legal = |corners| {
                Some(Cube(Cubies { corners, edges }))
                    .filter(|other| other.pieces().keeps_parity_law())
            };
            if self.needs_half_turns {
                // Half turns keep the corners' parity, so no search among them could mend it.
                legal(corners)?;
            }
            let is_alike =
                |other: &Cube| !self.needs_half_turns || tetrads_agree(other.then(undo).0.corners);
            self.corners.find_lookalike(corners, 3, |corners| legal(corners).filter(is_alike))
        };
        // The rank reads the corners before the last two edges, so if those look alike, the second
        // find may be less.
        let may_exchange = self.edges.pieces(edges.piece(10).into()) >> edges.piece(11) & 1 == 1;
        let mut first = None;
        let lesser_of_two = self.edges.find_lookalike(edges, 2, |edges| {
            let found = with_edges(edges)?;
            if !may_exchange {
                return Some(found);
            }
            first.replace(found).map(|first| first.min(found))
        });
        lesser_of_two.or(first).expect("a cube looks like itself")
    }

    pub(crate) fn look(&self, cube: Cube) -> Look {
        if self.needs_half_turns {
            let Cubies { corners, edges } = self.least_lookalike(cube).0;
            return Look(edges.0, corners.0);
        }
        Look(self.edges.look(cube.0.edges, 2).0, self.corners.look(cube.0.corners, 3).0)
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
        (self.paint.pattern().labels(), self.needs_half_turns)
    }

    /// Generators of all that the paint admits, the arrangements that break a law among them.
    pub(super) fn loose_generators(&self) -> Vec<Cubies> {
        let corners = self.corners.generators(3).map(|corners| Cubies { corners, ..Cubies::HOME });
        let edges = self.edges.generators(2).map(|edges| Cubies { edges, ..Cubies::HOME });
        corners.chain(edges).collect()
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
            f.write_str(if at > 0 && at % 9 == 0 { " " } else { "" })?;
            f.write_char(if label == GREY { '.' } else { SYMBOLS[usize::from(label) - 1].into() })?;
        }
        f.write_str(if self.needs_half_turns() { ", by half turns)" } else { ")" })
    }
}
