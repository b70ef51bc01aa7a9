//! What a stage of a solve must achieve.

use alloc::vec::Vec;
use core::{
    fmt::{self, Write},
    hash::{Hash, Hasher},
};

use crate::{
    Rotation,
    cube::{
        geometry::{CORNERS, EDGES, Symmetry},
        packed::{Arrangement, Corners},
        stage::{
            admitted::Admitted,
            paint::{GREY, Paint},
        },
        state::Cube,
    },
};

/// What a stage of a solve must achieve, as paint on the solved cube.
#[derive(Clone, Copy)]
pub struct Goal {
    paint: Paint,
    needs_half_turns: bool,
    corners: Admitted<8, 8>,
    edges: Admitted<12, 5>,
}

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

    /// The same goal in the place that a rotation takes it to.
    #[must_use]
    pub const fn rotate(self, rotation: Rotation) -> Self {
        self.transform(Symmetry::from_rotation(rotation))
    }

    /// The goal that the images of this one's cubes meet.
    #[must_use]
    pub const fn transform(self, symmetry: Symmetry) -> Self {
        Self::new(self.paint.transform(symmetry), self.needs_half_turns)
    }

    /// Whether the cube looks solved under this goal's paint.
    #[must_use]
    #[inline]
    pub const fn is_met_by(&self, cube: Cube) -> bool {
        let Arrangement { corners, edges } = cube.0;
        self.edges.may_hold(edges)
            && self.corners.may_hold(corners)
            && self.edges.holds(edges)
            && self.corners.holds(corners)
            && (!self.needs_half_turns || tetrads_agree(corners))
    }

    /// The paint, by the index of each sticker of the solved cube. Grey is 0, and no label is
    /// above 54.
    pub(crate) const fn labels(self) -> [u8; 54] {
        self.paint.labels()
    }

    /// Whether the extra condition of [`HALF_TURNS`](Self::HALF_TURNS) applies on top of the paint.
    pub(crate) const fn needs_half_turns(self) -> bool {
        self.needs_half_turns
    }

    /// What `==` compares.
    pub(super) fn identity(&self) -> ([u8; 54], bool) {
        (self.paint.pattern().labels(), self.needs_half_turns)
    }

    /// Generators of all that the paint admits, the arrangements that break a law among them.
    pub(super) fn loose_generators(&self) -> Vec<Arrangement> {
        let corners =
            self.corners.generators(3).map(|corners| Arrangement { corners, ..Arrangement::HOME });
        let edges =
            self.edges.generators(2).map(|edges| Arrangement { edges, ..Arrangement::HOME });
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
