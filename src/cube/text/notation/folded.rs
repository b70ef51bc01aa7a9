//! Notation with its brackets still closed, in three flat lists. Lengths are known before anything
//! is expanded, so a refusal costs nothing, and expansion writes each move once, in its place.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use crate::cube::geometry::Move;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Direction {
    Forward,
    Inverted,
}

impl Direction {
    fn then(self, next: Self) -> Self {
        if self == next { Self::Forward } else { Self::Inverted }
    }
}

/// Every kind of bracket is a case of `[setup: body, partner]`.
#[derive(Clone, Copy)]
pub(super) enum Mark {
    /// This many of the written moves.
    Moves(u8),
    Open,
    Colon,
    Comma,
    Close,
}

/// The moves that a bracket expands to, its repeats included; negative if it is inverted.
#[derive(Clone, Copy)]
struct Extent(i32);

/// The lengths of the three lists at some point.
#[derive(Clone, Copy, Default)]
pub(super) struct Place {
    moves: usize,
    marks: usize,
    extents: usize,
}

#[derive(Default)]
pub(super) struct Folded {
    /// As they are written.
    pub(super) moves: Vec<Move>,
    marks: Vec<Mark>,
    /// One for each `Open`, in the same order.
    extents: Vec<Extent>,
    /// How many of the moves the marks cover so far.
    marked: usize,
}

impl Folded {
    pub(super) fn new(moves: Vec<Move>) -> Self {
        Self { moves, ..Self::default() }
    }

    fn mark_moves(&mut self) {
        let runs = self.moves[self.marked..].chunks(u8::MAX.into());
        self.marks.extend(runs.map(|run| Mark::Moves(run.len() as u8)));
        self.marked = self.moves.len();
    }

    pub(super) fn place(&mut self) -> Place {
        self.mark_moves();
        Place { moves: self.moves.len(), marks: self.marks.len(), extents: self.extents.len() }
    }

    pub(super) fn moves_from(&self, place: Place) -> &[Move] {
        &self.moves[place.moves..]
    }

    pub(super) fn mark(&mut self, mark: Mark) {
        self.mark_moves();
        self.marks.push(mark);
    }

    /// Opens a bracket, perhaps before what has been read since, as in `F: [R, U]`.
    pub(super) fn open_at(&mut self, place: Place) {
        self.marks.insert(place.marks, Mark::Open);
        self.extents.insert(place.extents, Extent(0));
    }

    /// Closes the bracket that was opened at `place`. Its `len` must be within the limit.
    pub(super) fn close(&mut self, place: Place, len: usize, direction: Direction) {
        if len == 0 {
            self.moves.truncate(place.moves);
        }
        let is_plain = direction == Direction::Forward
            && self.extents.len() == place.extents + 1
            && self.moves_from(place).len() == len;
        if len == 0 || is_plain {
            self.marks.truncate(place.marks);
            self.extents.truncate(place.extents);
            self.marked = place.moves;
        } else {
            let sign = if direction == Direction::Forward { 1 } else { -1 };
            self.extents[place.extents] = Extent(sign * len as i32);
            self.mark(Mark::Close);
        }
    }

    /// All the moves, of which there are `len`.
    #[inline]
    pub(super) fn expand(self, len: usize) -> Vec<Move> {
        if self.extents.is_empty() { self.moves } else { self.expand_brackets(len) }
    }

    fn expand_brackets(mut self, len: usize) -> Vec<Move> {
        self.mark_moves();
        let mut tape =
            Tape { cells: vec![Move::ALL[0]; len], at: 0, direction: Direction::Forward };
        let (mut written, mut extents) = (self.moves.as_slice(), self.extents.into_iter());
        let mut open: Vec<Bracket> = Vec::new();
        for mark in self.marks {
            match (mark, open.last_mut()) {
                (Mark::Moves(count), _) => {
                    let run;
                    (run, written) = written.split_at(count.into());
                    tape.write(run);
                }
                (Mark::Open, _) => open.extend(extents.next().map(|extent| tape.enter(extent))),
                (Mark::Colon, Some(bracket)) => bracket.setup = bracket.end_part(tape.at),
                (Mark::Comma, Some(bracket)) => bracket.body = Some(bracket.end_part(tape.at)),
                (Mark::Close, Some(bracket)) => {
                    tape.leave(bracket);
                    open.pop();
                }
                (_, None) => unreachable!("the grammar marks nothing outside brackets"),
            }
        }
        tape.cells
    }
}

/// A bracket that is being expanded. Its positions are those of the [`Tape`].
struct Bracket {
    start: usize,
    len: usize,
    /// Where and how writing goes on after it.
    after: (usize, Direction),
    part_start: usize,
    setup: Range<usize>,
    /// Known if a partner follows it.
    body: Option<Range<usize>>,
}

impl Bracket {
    fn end_part(&mut self, at: usize) -> Range<usize> {
        between(core::mem::replace(&mut self.part_start, at), at)
    }
}

/// The output. An inverted bracket is written from its far end, each move undone, so that no
/// stretch is ever turned round, however deep the primes nest.
struct Tape {
    cells: Vec<Move>,
    /// A position between two cells.
    at: usize,
    direction: Direction,
}

impl Tape {
    /// Steps over the next `len` cells, and gives them.
    fn advance(&mut self, len: usize) -> Range<usize> {
        let from = self.at;
        self.at = if self.direction == Direction::Forward { from + len } else { from - len };
        between(from, self.at)
    }

    fn write(&mut self, moves: &[Move]) {
        let to = self.advance(moves.len());
        self.cells[to.clone()].copy_from_slice(moves);
        if self.direction == Direction::Inverted {
            invert(&mut self.cells[to]);
        }
    }

    /// Writes again some cells that are already there, and gives the copy.
    fn copy(&mut self, from: Range<usize>) -> &mut [Move] {
        let to = self.advance(from.len());
        self.cells.copy_within(from, to.start);
        &mut self.cells[to]
    }

    fn enter(&mut self, Extent(signed_len): Extent) -> Bracket {
        let len = signed_len.unsigned_abs() as usize;
        let cells = self.advance(len);
        let after = (self.at, self.direction);
        if signed_len < 0 {
            self.direction = self.direction.then(Direction::Inverted);
        }
        let start = if self.direction == Direction::Forward { cells.start } else { cells.end };
        self.at = start;
        Bracket { start, len, after, part_start: start, setup: 0..0, body: None }
    }

    /// Undoes the bracket's parts, and then repeats it until its cells are full.
    fn leave(&mut self, bracket: &mut Bracket) {
        if let Some(body) = bracket.body.take() {
            let partner = bracket.end_part(self.at);
            invert(self.copy(body));
            invert(self.copy(partner));
        }
        invert(self.copy(bracket.setup.clone()));
        let mut done = between(bracket.start, self.at);
        while done.len() < bracket.len {
            self.copy(done.start..done.start + done.len().min(bracket.len - done.len()));
            done = between(bracket.start, self.at);
        }
        (self.at, self.direction) = bracket.after;
    }
}

fn between(one: usize, other: usize) -> Range<usize> {
    one.min(other)..one.max(other)
}

fn invert(moves: &mut [Move]) {
    moves.reverse();
    moves.iter_mut().for_each(|step| *step = step.inverse());
}
