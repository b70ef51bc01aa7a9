//! What the grammar remembers of a line or a bracket that is still open.

use crate::cube::geometry::Move;
use crate::cube::text::notation::folded::Place;

/// A number of moves, which saturates.
#[derive(Clone, Copy, Default)]
pub(super) struct Length {
    pub(super) moves: usize,
    /// How many of them come from brackets.
    pub(super) expanded: usize,
}

impl Length {
    pub(super) const fn written(moves: usize) -> Self {
        Self { moves, expanded: 0 }
    }

    pub(super) const fn expanded(moves: usize) -> Self {
        Self { moves, expanded: moves }
    }

    pub(super) const fn plus(self, other: Self) -> Self {
        Self {
            moves: self.moves.saturating_add(other.moves),
            expanded: self.expanded.saturating_add(other.expanded),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Opener {
    /// The start of a line that is in no bracket.
    Line,
    Round,
    Square,
}

/// The commas that only separate moves.
#[derive(Clone, Copy, Default)]
pub(super) struct List {
    /// The entries that a comma has ended.
    pub(super) entries: usize,
    /// The frame's items before the last comma.
    pub(super) items: usize,
    /// Whether the line before ended in a comma, so that this one goes on with its list.
    pub(super) is_continued: bool,
}

/// A line or a bracket, read as `[setup: body, partner]`.
pub(super) struct Frame {
    pub(super) opener: Opener,
    /// Its offset in the text.
    pub(super) start: usize,
    pub(super) place: Place,
    /// The moves before a `:`.
    pub(super) setup: Option<usize>,
    /// The moves before a `,` that makes a commutator.
    pub(super) body: Option<usize>,
    /// The quarter turn before a `/`, and the place after it.
    pub(super) slash: Option<(Move, Place)>,
    pub(super) list: List,
    /// The part that is being read.
    pub(super) part: Length,
    /// The moves and brackets that are written in that part.
    pub(super) items: usize,
}

impl Frame {
    pub(super) fn new(opener: Opener, start: usize, place: Place) -> Self {
        let (list, part) = Default::default();
        Self { opener, start, place, setup: None, body: None, slash: None, list, part, items: 0 }
    }

    /// Whether it is a commutator or a conjugate.
    pub(super) const fn has_parts(&self) -> bool {
        self.setup.is_some() || self.body.is_some() || self.slash.is_some()
    }

    /// The entries of its list, the one that is being read included.
    pub(super) fn entries(&self) -> usize {
        self.list.entries + usize::from(self.items > self.list.items)
    }

    /// Starts the next part, and gives the moves of this one.
    pub(super) fn end_part(&mut self) -> usize {
        self.items = 0;
        core::mem::take(&mut self.part).moves
    }

    /// The moves that it expands to, before any repeat.
    pub(super) fn len(&self) -> usize {
        let inner = match self.body {
            Some(body) => body.saturating_add(self.part.moves).saturating_mul(2),
            None => self.part.moves,
        };
        self.setup.unwrap_or(0).saturating_mul(2).saturating_add(inner)
    }
}
