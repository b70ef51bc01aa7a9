//! The ways to count moves.

use core::fmt;
use core::str::FromStr;

use crate::cube::geometry::{Amount, Depth, Move, Turn};
use crate::text::{ParseError, Source};

/// A way to count the moves of an [`Algorithm`](crate::cube::Algorithm). Rotations are free in each.
///
/// | Metric | Written | `R` | `R2` | `M` | `R L` | `R2 L` |
/// |---|---|--:|--:|--:|--:|--:|
/// | `HalfTurn` | HTM, FTM, OBTM, half | 1 | 1 | 2 | 2 | 2 |
/// | `QuarterTurn` | QTM, quarter | 1 | 2 | 2 | 2 | 3 |
/// | `SliceTurn` | STM, slice | 1 | 1 | 1 | 2 | 2 |
/// | `Axial` | ATM, AXHT, axial | 1 | 1 | 1 | 1 | 1 |
/// | `AxialQuarterTurn` | AQTM, AXQT, axial-quarter | 1 | 2 | 1 | 1 | 2 |
///
/// `FromStr` reads those names and the variants' own, in any case and with or without spaces and
/// hyphens. `Display` writes the first.
///
/// # Examples
///
/// ```
/// use tumble::cube::{Algorithm, Metric};
///
/// let algorithm: Algorithm = "R L' U2".parse()?;
/// assert_eq!(algorithm.count("qtm".parse()?), 4);
/// assert_eq!(algorithm.count(Metric::Axial), 2);
/// # Ok::<(), tumble::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Metric {
    /// HTM: a face or wide move counts 1, and a slice 2.
    HalfTurn,
    /// QTM: as HTM, but a half turn counts double.
    QuarterTurn,
    /// STM: a face, wide or slice move counts 1.
    SliceTurn,
    /// ATM: moves in a row about one axis count 1 together, as for a robot that turns opposite
    /// faces at once.
    Axial,
    /// AQTM: as ATM, but they count 2 if a face ends up turned by half.
    AxialQuarterTurn,
}

impl Metric {
    pub(crate) const ALL: [Self; 5] =
        [Self::HalfTurn, Self::QuarterTurn, Self::SliceTurn, Self::Axial, Self::AxialQuarterTurn];

    /// Whether the cost of a run belongs to the whole run, and is not the sum of its moves' costs.
    pub(crate) const fn is_axial(self) -> bool {
        matches!(self, Self::Axial | Self::AxialQuarterTurn)
    }

    const fn names(self) -> &'static [&'static str] {
        match self {
            Self::HalfTurn => &["HTM", "FTM", "OBTM", "HALF", "HALFTURN"],
            Self::QuarterTurn => &["QTM", "QUARTER", "QUARTERTURN"],
            Self::SliceTurn => &["STM", "SLICE", "SLICETURN"],
            Self::Axial => &["ATM", "AXHT", "AXIAL", "AXIALHTM"],
            Self::AxialQuarterTurn => {
                &["AQTM", "AXQT", "AXIALQTM", "AXIALQUARTER", "AXIALQUARTERTURN"]
            }
        }
    }

    /// Whether a word is one of its names, in any case and with any spaces and hyphens.
    fn is_named(self, word: &str) -> bool {
        let letters = word.bytes().filter(|byte| !b" -_".contains(byte));
        let capitals = letters.map(|letter| letter.to_ascii_uppercase());
        self.names().iter().any(|name| name.bytes().eq(capitals.clone()))
    }

    fn cost_of_amount(self, amount: Amount) -> usize {
        let counts_quarters = matches!(self, Self::QuarterTurn | Self::AxialQuarterTurn);
        if counts_quarters && amount == Amount::Half { 2 } else { 1 }
    }

    pub(super) fn cost_of_move(self, mv: Move) -> usize {
        let faces = match mv.layer().depth() {
            Depth::Whole => 0,
            Depth::Slice if self != Self::SliceTurn => 2,
            _ => 1,
        };
        faces * self.cost_of_amount(mv.amount())
    }

    /// The cost of turns about one axis, if its two faces turn at once.
    pub(super) fn cost_of_run(self, run: &[Turn]) -> usize {
        let mut quarters_by_face = [0; 6];
        for turn in run {
            let quarters = &mut quarters_by_face[turn.face().index()];
            *quarters = (*quarters + turn.amount().quarters()) % 4;
        }
        let mut cost = 0;
        for quarters in quarters_by_face {
            if let Some(amount) = Amount::from_quarters(quarters) {
                cost = cost.max(self.cost_of_amount(amount));
            }
        }
        cost
    }
}

impl fmt::Display for Metric {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.names()[0])
    }
}

impl FromStr for Metric {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Source(text).read_word("a metric: HTM, QTM, STM, ATM or AQTM", |word| {
            Self::ALL.into_iter().find(|metric| metric.is_named(word))
        })
    }
}
