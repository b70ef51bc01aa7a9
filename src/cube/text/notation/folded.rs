//! Notation with its brackets still closed, in three flat lists. Lengths are known before anything
//! is expanded, so a refusal costs nothing, and expansion writes each move once, in its place.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use crate::cube::geometry::Move;

/// Whether some moves are made as they are written, or undone.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sense {
    Forward,
    Inverted,
}

impl Sense {
    fn opposite(self) -> Self {
        if self == Self::Inverted { Self::Forward } else { Self::Inverted }
    }
}

/// Every kind of bracket is a case of `[setup: body, partner]`.
#[derive(Clone, Copy)]
pub(super) enum Token {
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
pub(super) struct Checkpoint {
    moves: usize,
    tokens: usize,
    extents: usize,
}

#[derive(Default)]
pub(super) struct Folded {
    /// As they are written.
    moves: Vec<Move>,
    tokens: Vec<Token>,
    /// One for each `Open`, in the same order.
    extents: Vec<Extent>,
    /// How many of the moves the tokens cover so far.
    covered: usize,
}

impl Folded {
    pub(super) fn new(moves: Vec<Move>) -> Self {
        Self { moves, ..Self::default() }
    }

    /// The moves as they are written. Only the last may be changed, and more may be added.
    pub(super) const fn moves_mut(&mut self) -> &mut Vec<Move> {
        &mut self.moves
    }

    /// Adds tokens for the moves that have none yet.
    fn cover_moves(&mut self) {
        let runs = self.moves[self.covered..].chunks(u8::MAX.into());
        self.tokens.extend(runs.map(|run| Token::Moves(run.len() as u8)));
        self.covered = self.moves.len();
    }

    pub(super) fn checkpoint(&mut self) -> Checkpoint {
        self.cover_moves();
        Checkpoint {
            moves: self.moves.len(),
            tokens: self.tokens.len(),
            extents: self.extents.len(),
        }
    }

    pub(super) fn moves_from(&self, checkpoint: Checkpoint) -> &[Move] {
        &self.moves[checkpoint.moves..]
    }

    pub(super) fn push_token(&mut self, token: Token) {
        self.cover_moves();
        self.tokens.push(token);
    }

    /// Opens a bracket, perhaps before what has been read since, as in `F: [R, U]`.
    pub(super) fn open_at(&mut self, checkpoint: Checkpoint) {
        self.tokens.insert(checkpoint.tokens, Token::Open);
        self.extents.insert(checkpoint.extents, Extent(0));
    }

    /// Closes the bracket that was opened at `checkpoint`. Its `len` must be within the limit.
    pub(super) fn close(&mut self, checkpoint: Checkpoint, len: usize, sense: Sense) {
        if len == 0 {
            self.moves.truncate(checkpoint.moves);
        }
        // A mere group, such as `(R U)`, needs no tokens.
        let is_plain = sense == Sense::Forward
            && self.extents.len() == checkpoint.extents + 1
            && self.moves_from(checkpoint).len() == len;
        if len == 0 || is_plain {
            self.tokens.truncate(checkpoint.tokens);
            self.extents.truncate(checkpoint.extents);
            self.covered = checkpoint.moves;
        } else {
            let sign = if sense == Sense::Forward { 1 } else { -1 };
            self.extents[checkpoint.extents] = Extent(sign * len as i32);
            self.push_token(Token::Close);
        }
    }

    /// All the moves, of which there are `len`.
    #[inline]
    pub(super) fn expand(self, len: usize) -> Vec<Move> {
        if self.extents.is_empty() { self.moves } else { self.expand_brackets(len) }
    }

    fn expand_brackets(mut self, len: usize) -> Vec<Move> {
        self.cover_moves();
        let mut output = Output { cells: vec![Move::ALL[0]; len], at: 0, sense: Sense::Forward };
        let mut written = self.moves.as_slice();
        let mut extents = self.extents.into_iter();
        let mut open: Vec<Bracket> = Vec::new();
        for token in self.tokens {
            match (token, open.last_mut()) {
                (Token::Moves(count), _) => {
                    let (run, rest) = written.split_at(count.into());
                    output.write(run);
                    written = rest;
                }
                (Token::Open, _) => open.extend(extents.next().map(|extent| output.enter(extent))),
                (Token::Colon, Some(bracket)) => bracket.setup = bracket.end_part(output.at),
                (Token::Comma, Some(bracket)) => bracket.body = Some(bracket.end_part(output.at)),
                (Token::Close, Some(bracket)) => {
                    output.leave(bracket);
                    open.pop();
                }
                (_, None) => unreachable!("the reader puts no token outside brackets"),
            }
        }
        output.cells
    }
}

/// A bracket that is being expanded. Its positions are those of the [`Output`].
struct Bracket {
    start: usize,
    len: usize,
    /// Where writing goes on after it.
    end: usize,
    /// The sense of what holds it.
    outer_sense: Sense,
    part_start: usize,
    setup: Range<usize>,
    /// Known if a partner follows it.
    body: Option<Range<usize>>,
}

impl Bracket {
    fn end_part(&mut self, at: usize) -> Range<usize> {
        let part = between(self.part_start, at);
        self.part_start = at;
        part
    }
}

/// The expanded moves. An inverted bracket is written from its far end, each move undone, so that
/// no stretch is ever turned round, however deep the primes nest.
struct Output {
    cells: Vec<Move>,
    /// A position between two cells.
    at: usize,
    sense: Sense,
}

impl Output {
    /// Steps over the next `len` cells, and gives them.
    fn advance(&mut self, len: usize) -> Range<usize> {
        let from = self.at;
        self.at = if self.sense == Sense::Forward { from + len } else { from - len };
        between(from, self.at)
    }

    fn write(&mut self, moves: &[Move]) {
        let to = self.advance(moves.len());
        self.cells[to.clone()].copy_from_slice(moves);
        if self.sense == Sense::Inverted {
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
        let end = self.at;
        let outer_sense = self.sense;
        if signed_len < 0 {
            self.sense = self.sense.opposite();
        }
        let start = if self.sense == Sense::Forward { cells.start } else { cells.end };
        self.at = start;
        Bracket { start, len, end, outer_sense, part_start: start, setup: 0..0, body: None }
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
            let more = done.len().min(bracket.len - done.len());
            self.copy(done.start..done.start + more);
            done = between(bracket.start, self.at);
        }
        self.at = bracket.end;
        self.sense = bracket.outer_sense;
    }
}

fn between(one: usize, other: usize) -> Range<usize> {
    one.min(other)..one.max(other)
}

fn invert(moves: &mut [Move]) {
    moves.reverse();
    for mv in moves {
        *mv = mv.inverse();
    }
}
