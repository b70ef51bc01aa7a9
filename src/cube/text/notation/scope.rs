//! What the reader remembers of a line or a bracket that is still open.

use core::mem;

use crate::cube::geometry::Move;
use crate::cube::text::notation::folded::Checkpoint;

/// A number of moves, which saturates.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Length {
    moves: usize,
    /// How many of them come from brackets.
    expanded: usize,
}

impl Length {
    #[inline]
    pub(super) const fn new(moves: usize, expanded: usize) -> Self {
        Self { moves, expanded }
    }

    pub(super) const fn written(moves: usize) -> Self {
        Self::new(moves, 0)
    }

    pub(super) const fn of_bracket(moves: usize) -> Self {
        Self::new(moves, moves)
    }

    #[inline]
    pub(super) const fn moves(self) -> usize {
        self.moves
    }

    pub(super) const fn expanded(self) -> usize {
        self.expanded
    }

    pub(super) const fn plus(self, other: Self) -> Self {
        Self {
            moves: self.moves.saturating_add(other.moves),
            expanded: self.expanded.saturating_add(other.expanded),
        }
    }

    pub(super) const fn is_within(self, limit: Self) -> bool {
        self.moves <= limit.moves && self.expanded <= limit.expanded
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
#[derive(Default)]
struct List {
    /// The entries that a comma has ended.
    entries: usize,
    /// The scope's items before the last comma.
    items: usize,
    /// Whether the line before ended in a comma, so that this one goes on with its list.
    is_continued: bool,
}

/// A line or a bracket, read as `[setup: body, partner]`. Each of those three is a *part*, and each
/// move or bracket that is written in a part is an *item*.
pub(super) struct Scope {
    opener: Opener,
    /// Its offset in the text.
    start: usize,
    /// Where it starts among the folded moves.
    checkpoint: Checkpoint,
    /// The moves before a `:`.
    setup: Option<usize>,
    /// The moves before a `,` that makes a commutator.
    body: Option<usize>,
    /// The quarter turn before a `/`, and the checkpoint after it.
    slash: Option<(Move, Checkpoint)>,
    list: List,
    /// The part that is being read.
    part: Length,
    /// The items of that part.
    items: usize,
}

impl Scope {
    pub(super) fn new(opener: Opener, start: usize, checkpoint: Checkpoint) -> Self {
        Self {
            opener,
            start,
            checkpoint,
            setup: None,
            body: None,
            slash: None,
            list: List::default(),
            part: Length::default(),
            items: 0,
        }
    }

    /// The line after this one.
    pub(super) fn next_line(&self, start: usize, checkpoint: Checkpoint) -> Self {
        let mut next = Self::new(Opener::Line, start, checkpoint);
        next.list.is_continued = self.list.entries > 0 && self.items == self.list.items;
        next
    }

    pub(super) const fn opener(&self) -> Opener {
        self.opener
    }

    pub(super) fn is_line(&self) -> bool {
        self.opener == Opener::Line
    }

    pub(super) const fn start(&self) -> usize {
        self.start
    }

    pub(super) const fn checkpoint(&self) -> Checkpoint {
        self.checkpoint
    }

    pub(super) const fn part(&self) -> Length {
        self.part
    }

    pub(super) const fn items(&self) -> usize {
        self.items
    }

    pub(super) const fn has_setup(&self) -> bool {
        self.setup.is_some()
    }

    pub(super) const fn has_body(&self) -> bool {
        self.body.is_some()
    }

    pub(super) const fn slash(&self) -> Option<(Move, Checkpoint)> {
        self.slash
    }

    /// Whether it is a commutator or a conjugate.
    pub(super) const fn has_parts(&self) -> bool {
        self.setup.is_some() || self.body.is_some() || self.slash.is_some()
    }

    /// Adds some items, of this length in all, to the part that is being read.
    pub(super) const fn add(&mut self, items: usize, length: Length) {
        self.part = self.part.plus(length);
        self.items += items;
    }

    /// Takes the length of the part so far, and leaves its items.
    pub(super) fn take_length(&mut self) -> Length {
        mem::take(&mut self.part)
    }

    /// Notes a `:`.
    pub(super) fn end_setup(&mut self) {
        self.setup = Some(self.take_length().moves);
        self.items = 0;
    }

    /// Notes the `,` of a commutator.
    pub(super) fn end_body(&mut self) {
        self.body = Some(self.take_length().moves);
        self.items = 0;
    }

    /// Notes a `/` after this quarter turn, which stays in the length of the part.
    pub(super) const fn start_slash(&mut self, quarter: Move, checkpoint: Checkpoint) {
        self.slash = Some((quarter, checkpoint));
        self.items = 0;
    }

    /// Makes the part `A/B` as long as `A [B: A2] A`, and gives the length of that conjugate.
    pub(super) const fn end_slash(&mut self) -> usize {
        let after_slash = self.part.moves - 1;
        let conjugate = after_slash.saturating_mul(2).saturating_add(1);
        self.part = Length::of_bracket(conjugate.saturating_add(2));
        conjugate
    }

    /// Notes a `,` that only separates moves.
    pub(super) fn end_entry(&mut self) {
        self.list.entries = self.entries();
        self.list.items = self.items;
    }

    /// Whether it is a whole list of just two entries.
    pub(super) fn is_pair(&self) -> bool {
        self.entries() == 2 && !self.list.is_continued
    }

    /// The entries of its list, the one that is being read included.
    fn entries(&self) -> usize {
        self.list.entries + usize::from(self.items > self.list.items)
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
