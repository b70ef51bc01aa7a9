//! A cube as 54 labels that may be illegal: its check, and the legal cubes that it nearly is.

use alloc::vec;
use alloc::vec::Vec;
use core::hint::select_unpredictable;
use core::ops::{Index, IndexMut};

use crate::cube::geometry::{Corner, Face, Sticker};
use crate::cube::open::fault::ColourName;
use crate::cube::open::{
    Fault, FaultKind, Guess, GuessError, IllegalCube, Pieces, StickerOrder, likeliest,
};
use crate::cube::packed::{CORNER_COLOURS, Code, EDGE_COLOURS, NO_FACE, NO_PIECE};
use crate::cube::state::{Cube, HeldCube};

/// Any two legal cubes in the same six colours differ in at least three stickers.
const MAX_UNKNOWN: usize = 2;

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

/// A small change that makes a scan legal. See [`Stickers::repairs`] and [`Stickers::fill_unknown`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Repair<T = char> {
    /// The one sticker that was misread, the two that were exchanged, or those that were unknown.
    pub changed: Vec<Sticker>,
    /// The scan with that put right.
    pub stickers: Stickers<T>,
    /// The cube that it then is.
    pub cube: Cube,
}

/// Why [`Stickers::fill_unknown`] has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FillError {
    /// More than two stickers are unknown, so several cubes might fit.
    #[error("found {found} unknown stickers, expected at most {MAX_UNKNOWN}")]
    #[non_exhaustive]
    TooManyUnknown {
        /// How many there are.
        found: usize,
    },
    /// One of the known stickers is wrong, or the cube itself is illegal.
    #[error("no legal cube fits the known stickers")]
    NoCubeFits,
}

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
            self.error(&StickerOrder::OTHERS, &|sticker| match self.colour(sticker) {
                Some(face) => ColourName::OfCentre(face),
                None => ColourName::OfNoCentre,
            })
        })
    }

    /// [`to_cube`](Self::to_cube) without the work of an error. Equal centres need no check of
    /// their own: one face's colour is then never seen, so its pieces are missing.
    pub(crate) fn legal(&self) -> Option<Cube> {
        self.pieces().legal()
    }

    /// The first face whose centre has this sticker's label.
    pub(crate) fn colour(&self, sticker: Sticker) -> Option<Face> {
        Face::ALL.get(usize::from(self.colour_index(sticker))).copied()
    }

    /// The index of that face, or [`NO_FACE`].
    fn colour_index(&self, sticker: Sticker) -> u8 {
        // No early exit, which on a scrambled cube would be mispredicted.
        Face::ALL.into_iter().rev().fold(NO_FACE, |found, face| {
            let is_alike = self[Sticker::centre(face)] == self[sticker];
            select_unpredictable(is_alike, face as u8, found)
        })
    }

    fn pieces(&self) -> Pieces {
        read_pieces(|sticker| self.colour_index(sticker))
    }

    /// For each label, in order of first appearance, the stickers among `places` that have it.
    fn groups(&self, places: &[Sticker]) -> Vec<Vec<Sticker>> {
        let mut groups: Vec<Vec<Sticker>> = Vec::new();
        for &place in places {
            match groups.iter_mut().find(|group| self[group[0]] == self[place]) {
                Some(group) => group.push(place),
                None => groups.push(vec![place]),
            }
        }
        groups
    }

    /// The error for illegal stickers. It may suggest any of `other_orders`.
    #[cold]
    fn error(
        &self,
        other_orders: &[StickerOrder],
        colour_of: &dyn Fn(Sticker) -> ColourName,
    ) -> IllegalCube {
        let mut faults = self.faults();
        for fault in &mut faults {
            *fault = fault.with_colours(colour_of, &|corner| self.is_mirrored(corner));
        }
        let mut legal_orders = Vec::new();
        for &order in other_orders {
            if Stickers::from_ordered(self.0.each_ref(), order).legal().is_some() {
                legal_orders.push(order);
            }
        }
        IllegalCube::new(faults, legal_orders)
    }

    #[cold]
    fn faults(&self) -> Vec<Fault> {
        let mut faults = Vec::new();
        for group in self.groups(&Sticker::ALL) {
            if group.len() != 9 {
                faults.push(Fault::new(FaultKind::WrongCount, group));
            }
        }
        let centres = self.groups(&Face::ALL.map(Sticker::centre));
        if centres.len() == Face::ALL.len() {
            faults.extend(self.pieces().faults());
        }
        for group in centres {
            if group.len() > 1 {
                faults.push(Fault::new(FaultKind::EqualCentres, group));
            }
        }
        faults
    }

    /// Whether this slot would show a real corner if two of its stickers were exchanged.
    fn is_mirrored(&self, corner: Corner) -> bool {
        let [first, second, third] = corner.stickers().map(|sticker| self.colour_index(sticker));
        CORNER_COLOURS.identify([first, third, second]) != NO_PIECE
    }
}

impl<T: Eq + Clone> Stickers<T> {
    /// Every legal cube that is one misread sticker, or one exchanged pair, away. Centres count
    /// too. A legal scan has none, and more than one means that the stickers need another look.
    ///
    /// **A repair is a guess, even when it is the only one.** It proves just this: if the cube is
    /// legal and the scan has only that one mistake, then the true cube is in the list. With more
    /// mistakes a wrong cube can be the nearest. When red and orange are confused on three stickers,
    /// about 3 scans in 100 have a sole repair, which is wrong, and a robot that trusts it scrambles
    /// the cube.
    ///
    /// So look again at the stickers that it [`changed`](Repair::changed), and scan afresh if they
    /// disagree. If they agree, it is right unless four or more stickers were misread, since any two
    /// legal cubes differ in at least three. If you have the sensor's readings, and not only labels,
    /// [`likeliest`](Self::likeliest) weighs every legal cube.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::cube::{Cube, Stickers};
    ///
    /// // The red centre was read as orange.
    /// let scan: Stickers = "WWWWWWWWW RRRRORRRR GGGGGGGGG YYYYYYYYY OOOOOOOOO BBBBBBBBB".parse()?;
    /// let [repair] = &scan.repairs()[..] else { panic!("one way to mend it") };
    /// assert_eq!(repair.changed[0].to_string(), "R5");
    /// assert_eq!(repair.stickers[repair.changed[0]], 'R');
    /// assert_eq!(repair.cube, Cube::SOLVED);
    /// # Ok::<(), tumble::ParseError>(())
    /// ```
    #[must_use]
    pub fn repairs(&self) -> Vec<Repair<T>> {
        let groups = self.groups(&Sticker::ALL);
        // An exchange keeps the counts, and a misreading leaves its true colour one short.
        if groups.iter().all(|group| group.len() == 9) {
            return self.repairs_by_exchange();
        }
        let Some(short) = groups.iter().find(|group| group.len() == 8) else { return Vec::new() };
        let label = &self[short[0]];
        Sticker::ALL.iter().filter_map(|&sticker| self.repair(&[sticker], &[label])).collect()
    }

    fn repairs_by_exchange(&self) -> Vec<Repair<T>> {
        let mut repairs = Vec::new();
        for (at, &first) in Sticker::ALL.iter().enumerate() {
            for &second in &Sticker::ALL[at + 1..] {
                if self[second] != self[first] {
                    repairs.extend(self.repair(&[first, second], &[&self[second], &self[first]]));
                }
            }
        }
        repairs
    }

    /// Fills in the stickers, at most two, that have the label `unknown`. Centres may be among them.
    ///
    /// Never more than one cube fits. So if the other stickers are right, and the cube is legal, this
    /// is the cube. A camera that is unsure of a sticker does better to mark it than to guess.
    ///
    /// # Errors
    ///
    /// If more than two are unknown, or no legal cube has the others.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::cube::{Cube, Stickers};
    ///
    /// // A logo hides the white centre, and glare an orange corner.
    /// let scan: Stickers = "WWWW?WWWW RRRRRRRRR GGGGGGGGG YYYYYYYYY OO?OOOOOO BBBBBBBBB".parse()?;
    /// let filled = scan.fill_unknown(&'?')?;
    /// assert!(filled.changed.iter().map(|&sticker| filled.stickers[sticker]).eq(['W', 'O']));
    /// assert_eq!(filled.cube, Cube::SOLVED);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn fill_unknown(&self, unknown: &T) -> Result<Repair<T>, FillError> {
        let (blanks, known): (Vec<Sticker>, Vec<Sticker>) =
            Sticker::ALL.into_iter().partition(|&sticker| self[sticker] == *unknown);
        if blanks.len() > MAX_UNKNOWN {
            return Err(FillError::TooManyUnknown { found: blanks.len() });
        }
        // The counts say which colours are missing. Only their order is left to try.
        let mut missing: Vec<&T> = Vec::new();
        for group in self.groups(&known) {
            for _ in group.len()..9 {
                missing.push(&self[group[0]]);
            }
        }
        if missing.len() != blanks.len() {
            return Err(FillError::NoCubeFits);
        }
        if let Some(repair) = self.repair(&blanks, &missing) {
            return Ok(repair);
        }
        missing.reverse();
        self.repair(&blanks, &missing).ok_or(FillError::NoCubeFits)
    }

    /// The repair that gives the `changed` stickers these labels, if that makes a legal cube.
    fn repair(&self, changed: &[Sticker], labels: &[&T]) -> Option<Repair<T>> {
        let mut mended = Stickers(self.0.each_ref());
        for (&sticker, &label) in changed.iter().zip(labels) {
            mended[sticker] = label;
        }
        let cube = mended.legal()?;
        Some(Repair { changed: changed.to_vec(), stickers: mended.map(T::clone), cube })
    }
}

impl Stickers<[f32; 6]> {
    /// The legal cube whose stickers cost least in sum, and its margin over the next.
    ///
    /// Each sticker has a cost for the colour of each face, in the order of [`Face::ALL`], such as
    /// its distance from that colour. Infinity rules a colour out, and equal costs say that the
    /// sticker was not seen. The centres name the faces, so their own costs are ignored. The search
    /// is exact for any costs. It takes under a millisecond and 260 KiB, or under ten and 1.6 MiB
    /// if the best cubes must add costs that differ by a factor of millions.
    ///
    /// A small margin means that another cube fits nearly as well, so scan again.
    ///
    /// # Errors
    ///
    /// If a cost is NaN or negative infinity, or if no legal cube has a finite cost.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::cube::{Cube, Face, Sticker};
    ///
    /// let cube = Cube::from_number(1 << 60)?;
    /// let mut costs = cube.stickers().map(|seen| Face::ALL.map(|face| f32::from(face != seen)));
    /// costs[Sticker::ALL[0]] = [0.0; 6]; // Glare hides it.
    ///
    /// let guess = costs.likeliest()?;
    /// assert_eq!((guess.cube, guess.cost), (cube, 0.0));
    /// assert!(guess.margin >= 2.0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn likeliest(&self) -> Result<Guess, GuessError> {
        likeliest::guess(&self.0)
    }
}

impl Stickers<char> {
    /// [`to_cube`](Self::to_cube), with faults that name each colour by its label.
    pub(crate) fn check_labels(&self, other_orders: &[StickerOrder]) -> Result<Cube, IllegalCube> {
        self.legal()
            .ok_or_else(|| self.error(other_orders, &|sticker| ColourName::Label(self[sticker])))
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
