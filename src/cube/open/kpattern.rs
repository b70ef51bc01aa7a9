//! The piece arrays of cubing.js, whose order is also that of Reid strings.

use alloc::vec;
use alloc::vec::Vec;

use crate::Rotation;
use crate::cube::geometry::{Corner, Edge, Face, Sticker};
use crate::cube::open::fault::{Fault, FaultKind, IllegalCube};
use crate::cube::open::pieces::Pieces;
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
            return Err(IllegalCube { faults: vec![fault], legal_orders: Vec::new() });
        };
        let (corners, twists) =
            exchange_order(REID_CORNERS.map(Corner::index), self.corners, self.twists);
        let (edges, flips) = exchange_order(REID_EDGES.map(Edge::index), self.edges, self.flips);
        // The laws hold once each piece is named for the centres that are around it when solved.
        let names = Cube(Cubies::of_rotation(grip.inverse())).pieces();
        let (corners, twists) = rename(corners, twists, (names.corners, names.twists), 3);
        let (edges, flips) = rename(edges, flips, (names.edges, names.flips), 2);
        Ok(HeldCube::from_seen(Pieces { corners, twists, edges, flips }.to_cube()?, grip))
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
        let (corners, twists) =
            exchange_order(REID_CORNERS.map(Corner::index), in_space.corners, in_space.twists);
        let (edges, flips) =
            exchange_order(REID_EDGES.map(Edge::index), in_space.edges, in_space.flips);
        Self { edges, flips, corners, twists, centres: centres(held.grip()) }
    }
}

impl From<Cube> for KPattern {
    fn from(cube: Cube) -> Self {
        HeldCube::from(cube).into()
    }
}

fn centres(grip: Rotation) -> [u8; 6] {
    let number = |face: Face| CENTRES.iter().take_while(|&&other| other != face).count() as u8;
    CENTRES.map(|place| number(place.before(grip)))
}

/// From Reid's numbers to Kociemba's, or back: the two orders differ by exchanges. A number that is
/// out of range stays as it is.
fn exchange_order<const N: usize>(
    order: [usize; N],
    pieces: [u8; N],
    orientations: [u8; N],
) -> ([u8; N], [u8; N]) {
    let renumber = |piece: u8| order.get(usize::from(piece)).map_or(piece, |&other| other as u8);
    (order.map(|slot| renumber(pieces[slot])), order.map(|slot| orientations[slot]))
}

/// Gives each piece another's number, and adds that one's orientation. What is out of range stays so.
fn rename<const N: usize>(
    mut pieces: [u8; N],
    mut orientations: [u8; N],
    (names, turns): ([u8; N], [u8; N]),
    sides: u8,
) -> ([u8; N], [u8; N]) {
    for (piece, orientation) in pieces.iter_mut().zip(&mut orientations) {
        let old = usize::from(*piece);
        if old < N {
            *piece = names[old];
            if *orientation < sides {
                *orientation = (*orientation + turns[old]) % sides;
            }
        }
    }
    (pieces, orientations)
}
