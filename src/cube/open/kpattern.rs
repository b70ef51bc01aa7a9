//! The piece arrays of cubing.js, whose order is also that of Reid strings.

use alloc::vec;
use alloc::vec::Vec;

use crate::Rotation;
use crate::cube::geometry::{Corner, Edge, Face, Sticker};
use crate::cube::open::{Fault, FaultKind, IllegalCube, Pieces};
use crate::cube::packed::Cubies;
use crate::cube::state::{Cube, HeldCube};

/// Reid's names go counterclockwise from the same first sticker as these, and his orientations turn
/// the other way round a name. The two cancel, so only the pieces' numbers differ from Kociemba's.
pub(crate) const REID_CORNERS: [Corner; 8] = {
    use Corner::*;
    [URF, UBR, ULB, UFL, DFR, DLF, DBL, DRB]
};

pub(crate) const REID_EDGES: [Edge; 12] = {
    use Edge::*;
    [UF, UR, UB, UL, DF, DR, DB, DL, FR, FL, BR, BL]
};

const CENTRES: [Face; 6] = [Face::U, Face::L, Face::F, Face::R, Face::B, Face::D];

/// A held cube as cubing.js and twips have it, in their `KPattern`. It may be illegal.
///
/// The edge slots are UF UR UB UL DF DR DB DL FR FL BR BL, the corner slots UFR URB UBL ULF DRF DFL
/// DLB DBR, and the centres U L F R B D. A piece has the number of its home slot. With orientation
/// `k`, the slot shows the piece's name rotated left by `k` letters. [`Pieces`] has fields of the same
/// names in another order of slots, so convert through a cube and never copy them.
///
/// With the feature `serde` this reads and writes cubing.js's JSON for a pattern, and reads that for
/// a transformation too. The directions of the centres are ignored.
///
/// # Examples
///
/// ```
/// use tumble::cube::{Cube, KPattern};
///
/// let held = Cube::SOLVED.apply(&"M".parse()?);
/// let pattern = KPattern::from(held);
/// assert_eq!(pattern.edges, [2, 1, 6, 3, 0, 5, 4, 7, 8, 9, 10, 11]);
/// assert_eq!(pattern.centres, [4, 1, 0, 3, 5, 2]);
/// assert_eq!(pattern.to_held(), Ok(held));
/// # Ok::<(), tumble::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct KPattern {
    /// `EDGES.pieces`: the edge in each slot, from 0 to 11.
    pub edges: [u8; 12],
    /// `EDGES.orientation`: 0 or 1.
    pub flips: [u8; 12],
    /// `CORNERS.pieces`: the corner in each slot, from 0 to 7.
    pub corners: [u8; 8],
    /// `CORNERS.orientation`: from 0 to 2.
    pub twists: [u8; 8],
    /// `CENTERS.pieces`: the centre on each face, from 0 to 5.
    pub centres: [u8; 6],
}

impl KPattern {
    /// The cube with these pieces, in the grip that the centres show.
    ///
    /// # Errors
    ///
    /// As [`Pieces::to_cube`], or if the centres are in no grip.
    pub fn to_held(&self) -> Result<HeldCube, IllegalCube> {
        let Some(grip) = Rotation::ALL.into_iter().find(|&grip| centres(grip) == self.centres)
        else {
            let fault = Fault::new(FaultKind::NoSuchGrip, Face::ALL.map(Sticker::centre));
            return Err(IllegalCube::new(vec![fault], Vec::new()));
        };
        let Self { corners, twists, edges, flips, .. } = *self;
        let mut pieces = in_other_order(Pieces { corners, twists, edges, flips });
        // The laws hold once each piece is named for the centres that are around it when solved.
        let names = Cube(Cubies::of_rotation(grip.inverse())).pieces();
        add_orientations(&mut pieces.twists, &pieces.corners, &names.twists, 3);
        add_orientations(&mut pieces.flips, &pieces.edges, &names.flips, 2);
        renumber(&mut pieces.corners, &names.corners);
        renumber(&mut pieces.edges, &names.edges);
        Ok(HeldCube::from_seen(pieces.to_cube()?, grip))
    }
}

/// The solved cube in its home position.
impl Default for KPattern {
    fn default() -> Self {
        Cube::SOLVED.into()
    }
}

impl From<HeldCube> for KPattern {
    fn from(held: HeldCube) -> Self {
        let in_space = Cube(Cubies::of_rotation(held.grip()).then(held.as_seen().0)).pieces();
        let Pieces { corners, twists, edges, flips } = in_other_order(in_space);
        Self { edges, flips, corners, twists, centres: centres(held.grip()) }
    }
}

impl From<Cube> for KPattern {
    fn from(cube: Cube) -> Self {
        HeldCube::from(cube).into()
    }
}

/// The number of the centre on each face, in a grip.
fn centres(grip: Rotation) -> [u8; 6] {
    CENTRES.map(|place| {
        let centre = place.before(grip);
        CENTRES.iter().take_while(|&&other| other != centre).count() as u8
    })
}

/// From Reid's numbers to Kociemba's, or back: the two orders differ only by exchanges of pairs.
fn in_other_order(pieces: Pieces) -> Pieces {
    let mut other = Pieces {
        corners: REID_CORNERS.map(|slot| pieces.corners[slot.index()]),
        twists: REID_CORNERS.map(|slot| pieces.twists[slot.index()]),
        edges: REID_EDGES.map(|slot| pieces.edges[slot.index()]),
        flips: REID_EDGES.map(|slot| pieces.flips[slot.index()]),
    };
    renumber(&mut other.corners, &REID_CORNERS.map(|corner| corner as u8));
    renumber(&mut other.edges, &REID_EDGES.map(|edge| edge as u8));
    other
}

/// Gives each piece its entry in `numbers`. One that is out of range stays so.
fn renumber(pieces: &mut [u8], numbers: &[u8]) {
    for piece in pieces {
        if let Some(&number) = numbers.get(usize::from(*piece)) {
            *piece = number;
        }
    }
}

/// Turns the piece in each slot by its entry in `by_piece`. What is out of range stays so.
fn add_orientations(orientations: &mut [u8], pieces: &[u8], by_piece: &[u8], sides: u8) {
    for (orientation, &piece) in orientations.iter_mut().zip(pieces) {
        if let Some(&added) = by_piece.get(usize::from(piece))
            && *orientation < sides
        {
            *orientation = (*orientation + added) % sides;
        }
    }
}
