//! The open form of a cube as 54 labels, and the check that closes it.

use alloc::vec::Vec;
use core::ops::{Index, IndexMut};

use crate::cube::geometry::{Face, Sticker};
use crate::cube::open::fault::{Colour, Fault, FaultKind, IllegalCube, Seen, Slot};
use crate::cube::open::pieces::Pieces;
use crate::cube::open::sticker_order::StickerOrder;
use crate::cube::packed::{CORNER_COLOURS, Code, EDGE_COLOURS, NO_FACE, NO_PIECE};
use crate::cube::state::{Cube, HeldCube};

/// A label on each of the 54 stickers: a scan or a drawing, which may be illegal.
///
/// Labels are anything that can be compared: characters, a camera's colour classes, an enum. The
/// centres say which label belongs to which face, so any six will do, in any grip, and the cube is
/// taken as it was seen. Index it by [`Sticker`].
///
/// # Examples
///
/// ```
/// use tumble::cube::{Cube, Sticker, Stickers};
///
/// let classes = [10, 20, 30, 40, 50, 60];
/// let mut scan = Stickers::new(std::array::from_fn(|index| classes[index / 9]));
/// assert_eq!(scan.to_cube(), Ok(Cube::SOLVED));
///
/// scan[Sticker::ALL[0]] = 30;
/// assert!(scan.to_cube().is_err());
/// assert_eq!(scan.repairs()[0].cube, Cube::SOLVED);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Stickers<T = char>(pub(crate) [T; 54]);

impl<T> Stickers<T> {
    /// Takes labels in the order of [`Sticker::ALL`]: the faces URFDLB, each as the net shows it.
    #[must_use]
    pub const fn new(labels: [T; 54]) -> Self {
        Self(labels)
    }

    /// The labels in the order of [`Sticker::ALL`].
    #[must_use]
    pub const fn as_array(&self) -> &[T; 54] {
        &self.0
    }

    /// The same stickers with other labels.
    #[must_use]
    pub fn map<U>(self, relabel: impl FnMut(T) -> U) -> Stickers<U> {
        Stickers(self.0.map(relabel))
    }
}

impl<T: Clone> Stickers<T> {
    /// Takes labels in another program's order.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::cube::{Cube, StickerOrder, Stickers};
    ///
    /// let cube = Cube::from_number(123_456_789)?;
    /// let labels = cube.stickers().to_ordered(StickerOrder::Ulfrbd);
    /// assert_eq!(Stickers::from_ordered(labels, StickerOrder::Ulfrbd).to_cube(), Ok(cube));
    /// # Ok::<(), tumble::cube::RankError>(())
    /// ```
    #[must_use]
    pub fn from_ordered(labels: [T; 54], order: StickerOrder) -> Self {
        Self(Sticker::ALL.map(|sticker| labels[order.position(sticker)].clone()))
    }

    /// The labels in another program's order.
    #[must_use]
    pub fn to_ordered(&self, order: StickerOrder) -> [T; 54] {
        order.stickers().map(|sticker| self[sticker].clone())
    }
}

impl<T: Eq> Stickers<T> {
    /// The cube with these stickers. Every sticker is checked.
    ///
    /// # Errors
    ///
    /// If no turns can reach it. The error lists every fault, with the stickers to look at again.
    pub fn to_cube(&self) -> Result<Cube, IllegalCube> {
        self.legal().ok_or_else(|| {
            self.refusal(&StickerOrder::OTHERS, |sticker| {
                let face = Face::ALL.get(usize::from(self.colour(sticker)));
                face.map_or(Colour::OfNoCentre, |&face| Colour::OfCentre(face))
            })
        })
    }

    /// The error for illegal stickers, with the orders that it may suggest and a `name` for each
    /// sticker's colour.
    #[cold]
    fn refusal(
        &self,
        other_orders: &[StickerOrder],
        name: impl Fn(Sticker) -> Colour,
    ) -> IllegalCube {
        let is_legal = |&order: &StickerOrder| {
            Stickers::from_ordered(self.0.each_ref(), order).legal().is_some()
        };
        let with_seen = |fault| Fault { seen: self.seen_at(fault, &name), ..fault };
        IllegalCube {
            faults: self.faults().into_iter().map(with_seen).collect(),
            legal_orders: other_orders.iter().copied().filter(is_legal).collect(),
        }
    }

    /// With two equal centres, one face's colour is never seen, so its pieces are missed.
    pub(crate) fn legal(&self) -> Option<Cube> {
        self.pieces().legal()
    }

    /// The index of the first face whose centre has this sticker's label, or [`NO_FACE`].
    pub(crate) fn colour(&self, sticker: Sticker) -> u8 {
        // No early exit, which on a scrambled cube would be mispredicted.
        Face::ALL.into_iter().rev().fold(NO_FACE, |found, face| {
            core::hint::select_unpredictable(
                self[Sticker::centre(face)] == self[sticker],
                face as u8,
                found,
            )
        })
    }

    fn pieces(&self) -> Pieces {
        read_pieces(|sticker| self.colour(sticker))
    }

    /// For each label, in order of first appearance, the stickers among `places` that have it.
    pub(crate) fn groups<'a>(
        &'a self,
        places: &'a [Sticker],
    ) -> impl Iterator<Item = Vec<Sticker>> {
        places.iter().filter_map(move |&first| {
            let group: Vec<Sticker> =
                places.iter().copied().filter(|&other| self[other] == self[first]).collect();
            (group.first() == Some(&first)).then_some(group)
        })
    }

    #[cold]
    fn faults(&self) -> Vec<Fault> {
        let miscounted = self.groups(&Sticker::ALL).filter(|group| group.len() != 9);
        let mut faults: Vec<Fault> =
            miscounted.map(|group| Fault::new(FaultKind::WrongCount, group)).collect();
        let centres = Face::ALL.map(Sticker::centre);
        let mut equal = self.groups(&centres).filter(|group| group.len() > 1).peekable();
        if equal.peek().is_some() {
            faults.extend(equal.map(|group| Fault::new(FaultKind::EqualCentres, group)));
        } else {
            faults.extend(self.pieces().faults());
        }
        faults
    }

    #[cold]
    fn seen_at(&self, fault: Fault, name: impl Fn(Sticker) -> Colour) -> Seen {
        match (fault.kind, fault.slots().next()) {
            (FaultKind::WrongCount | FaultKind::EqualCentres, _) => Seen {
                colours: [fault.stickers().next().map(name), None, None],
                is_mirrored: false,
            },
            (FaultKind::NoSuchPiece | FaultKind::RepeatedPiece, Some(Slot(stickers))) => Seen {
                colours: [0, 1, 2].map(|side| stickers.get(side).copied().map(&name)),
                is_mirrored: self.is_mirrored_corner(stickers),
            },
            _ => Seen::default(),
        }
    }

    fn is_mirrored_corner(&self, stickers: &[Sticker]) -> bool {
        let &[first, second, third] = stickers else { return false };
        CORNER_COLOURS.identify([first, third, second].map(|at| self.colour(at))) != NO_PIECE
    }
}

impl Stickers<char> {
    /// [`to_cube`](Self::to_cube), with faults that name each colour by its label.
    pub(crate) fn check_labels(&self, other_orders: &[StickerOrder]) -> Result<Cube, IllegalCube> {
        self.legal()
            .ok_or_else(|| self.refusal(other_orders, |sticker| Colour::Label(self[sticker])))
    }
}

/// The pieces of a cube whose stickers have these colours. Unreal ones are out of range.
#[inline(always)]
pub(crate) fn read_pieces(colour: impl Fn(Sticker) -> u8) -> Pieces {
    Pieces::from_codes(CORNER_COLOURS.read(&colour), EDGE_COLOURS.read(&colour))
}

/// The stickers of real pieces, with `label` for each face's colour.
#[inline(always)]
pub(crate) fn paint<T: Copy>(
    (corners, edges): ([Code; 8], [Code; 12]),
    label: impl Fn(Face) -> T,
) -> Stickers<T> {
    let mut stickers = Stickers([label(Face::U); 54]);
    for face in Face::ALL {
        stickers[Sticker::centre(face)] = label(face);
    }
    CORNER_COLOURS.paint(corners, |sticker, face| stickers[sticker] = label(face));
    EDGE_COLOURS.paint(edges, |sticker, face| stickers[sticker] = label(face));
    stickers
}

impl<T> Index<Sticker> for Stickers<T> {
    type Output = T;

    #[inline]
    fn index(&self, sticker: Sticker) -> &T {
        &self.0[sticker.index()]
    }
}

impl<T> IndexMut<Sticker> for Stickers<T> {
    #[inline]
    fn index_mut(&mut self, sticker: Sticker) -> &mut T {
        &mut self.0[sticker.index()]
    }
}

impl Cube {
    /// For each sticker, the face whose colour it has. [`Stickers::to_cube`] is the way back.
    #[must_use]
    pub fn stickers(self) -> Stickers<Face> {
        paint((self.0.corners.codes(), self.0.edges.codes()), |face| face)
    }
}

impl HeldCube {
    /// For each sticker as it is held, the face whose colour it has at home.
    #[must_use]
    pub fn stickers(self) -> Stickers<Face> {
        self.as_seen().stickers().map(|face| face.before(self.grip()))
    }
}
