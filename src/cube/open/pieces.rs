//! A cube as pieces that may be illegal, and the laws that a legal cube keeps.

use alloc::vec::Vec;

use crate::constant::{const_array, const_for};
use crate::cube::geometry::{CORNERS, EDGES, Slot, Sticker};
use crate::cube::open::{Fault, FaultKind, IllegalCube};
use crate::cube::packed::{Code, Cubies, Lanes, ORIENTATION_SHIFT, PIECE_MASK, code};
use crate::cube::state::Cube;
use crate::short_sort::sort_short_by_key;
use crate::{ArrayPermutation, Parity};

/// Which piece is in each slot and how it is turned, in Kociemba's convention. It may be illegal.
///
/// The corner slots are URF UFL ULB UBR DFR DLF DBL DRB, and the edge slots UR UF UL UB DR DF DL
/// DB FR FL BL BR. A piece has the number of its home slot. Its orientation is the position, within
/// its slot's name, of the sticker that comes first in its own name.
///
/// # Examples
///
/// ```
/// use tumble::cube::{Cube, FaultKind};
///
/// let mut pieces = Cube::SOLVED.apply(&"R".parse()?).at_home().pieces();
/// assert_eq!(pieces.corners, [4, 1, 2, 0, 7, 5, 6, 3]);
/// assert_eq!(pieces.twists, [2, 0, 0, 1, 1, 0, 0, 2]);
///
/// pieces.flips[0] = 1;
/// assert!(!pieces.keeps_flip_law());
/// assert_eq!(pieces.to_cube().unwrap_err().faults()[0].kind(), FaultKind::Flip);
/// # Ok::<(), tumble::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pieces {
    /// The corner in each slot, from 0 to 7.
    pub corners: [u8; 8],
    /// Its orientation, from 0 to 2.
    pub twists: [u8; 8],
    /// The edge in each slot, from 0 to 11.
    pub edges: [u8; 12],
    /// Its orientation, 0 or 1.
    pub flips: [u8; 12],
}

impl Pieces {
    /// Whether the twists add up to a multiple of 3.
    #[must_use]
    #[inline]
    pub const fn keeps_twist_law(&self) -> bool {
        sum(&self.twists).is_multiple_of(3)
    }

    /// Whether an even number of edges is flipped.
    #[must_use]
    #[inline]
    pub const fn keeps_flip_law(&self) -> bool {
        sum(&self.flips).is_multiple_of(2)
    }

    /// Whether the corners and the edges are permutations, of the same parity.
    #[must_use]
    #[inline]
    pub const fn keeps_parity_law(&self) -> bool {
        matches!(self.parities(), Some([Parity::Even, Parity::Even] | [Parity::Odd, Parity::Odd]))
    }

    /// The corners' and the edges', if both are permutations.
    #[inline(always)]
    const fn parities(&self) -> Option<[Parity; 2]> {
        let corners = ArrayPermutation::parity_of(&self.corners);
        let edges = ArrayPermutation::parity_of(&self.edges);
        match (corners, edges) {
            (Some(corners), Some(edges)) => Some([corners, edges]),
            _ => None,
        }
    }

    /// The cube with these pieces.
    ///
    /// # Errors
    ///
    /// If a value is out of range, a piece is repeated or a law is broken. The error lists each.
    pub fn to_cube(&self) -> Result<Cube, IllegalCube> {
        self.legal().ok_or_else(|| IllegalCube::new(self.faults(), Vec::new()))
    }

    /// [`to_cube`](Self::to_cube) without the work of an error.
    #[inline(always)]
    pub(crate) fn legal(&self) -> Option<Cube> {
        let in_range =
            self.twists.iter().all(|&twist| twist < 3) && self.flips.iter().all(|&flip| flip < 2);
        let is_legal =
            in_range && self.keeps_twist_law() && self.keeps_flip_law() && self.keeps_parity_law();
        is_legal.then(|| {
            let (corners, edges) = self.codes();
            Cube(Cubies { corners: Lanes::pack(corners), edges: Lanes::pack(edges) })
        })
    }

    #[inline(always)]
    pub(crate) fn codes(&self) -> ([Code; 8], [Code; 12]) {
        let corners = const_array!([0; 8], |slot| code(self.corners[slot], self.twists[slot]));
        let edges = const_array!([0; 12], |slot| code(self.edges[slot], self.flips[slot]));
        (corners, edges)
    }

    #[inline(always)]
    pub(super) const fn from_codes(corners: [Code; 8], edges: [Code; 12]) -> Self {
        Self {
            corners: const_array!([0; 8], |slot| corners[slot] & PIECE_MASK),
            twists: const_array!([0; 8], |slot| corners[slot] >> ORIENTATION_SHIFT),
            edges: const_array!([0; 12], |slot| edges[slot] & PIECE_MASK),
            flips: const_array!([0; 12], |slot| edges[slot] >> ORIENTATION_SHIFT),
        }
    }

    #[cold]
    pub(super) fn faults(&self) -> Vec<Fault> {
        let mut faults = Vec::new();
        let corners_are_real =
            check_slots(&Slot::ALL[..8], &self.corners, &self.twists, &mut faults);
        let edges_are_real = check_slots(&Slot::ALL[8..], &self.edges, &self.flips, &mut faults);
        let corner_stickers = CORNERS.stickers.into_iter().flatten();
        let edge_stickers = EDGES.stickers.into_iter().flatten();
        if corners_are_real && !self.keeps_twist_law() {
            faults.push(Fault::new(FaultKind::Twist, corner_stickers.clone()));
        }
        if edges_are_real && !self.keeps_flip_law() {
            faults.push(Fault::new(FaultKind::Flip, edge_stickers.clone()));
        }
        if self.parities().is_some_and(|[corners, edges]| corners != edges) {
            faults.push(Fault::new(FaultKind::Parity, corner_stickers.chain(edge_stickers)));
        }
        sort_short_by_key(&mut faults, |fault| fault.kind());
        faults
    }
}

#[inline(always)]
const fn sum(values: &[u8]) -> u32 {
    let mut sum = 0;
    const_for!(at in 0..values.len() => { sum += values[at] as u32; });
    sum
}

/// Reports unreal and repeated pieces of one kind, and says whether every piece is real.
fn check_slots(
    slots: &[Slot],
    pieces: &[u8],
    orientations: &[u8],
    faults: &mut Vec<Fault>,
) -> bool {
    let mut all_are_real = true;
    for (at, slot) in slots.iter().enumerate() {
        let is_real = usize::from(pieces[at]) < slots.len()
            && usize::from(orientations[at]) < slot.stickers().len();
        if !is_real {
            faults.push(Fault::new(FaultKind::NoSuchPiece, slot.stickers().iter().copied()));
            all_are_real = false;
        }
    }
    for (piece, home) in slots.iter().enumerate() {
        let mut stickers: Vec<Sticker> = Vec::new();
        for (slot, &held) in slots.iter().zip(pieces) {
            if usize::from(held) == piece {
                stickers.extend_from_slice(slot.stickers());
            }
        }
        if stickers.len() > home.stickers().len() {
            faults.push(Fault::new(FaultKind::RepeatedPiece, stickers));
        }
    }
    all_are_real
}

/// The solved cube's pieces.
impl Default for Pieces {
    fn default() -> Self {
        Cube::SOLVED.pieces()
    }
}

impl Cube {
    /// This cube as piece arrays. [`Pieces::to_cube`] is the way back.
    #[must_use]
    #[inline]
    pub const fn pieces(self) -> Pieces {
        Pieces::from_codes(self.0.corners.codes(), self.0.edges.codes())
    }
}
