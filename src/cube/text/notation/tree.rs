//! Notation with its brackets still closed. Lengths are known before anything is expanded, so a
//! refusal costs nothing, and expansion writes each move once.

use alloc::vec::Vec;
use core::ops::Range;

use crate::cube::geometry::Move;

/// Moves and brackets in a row.
#[derive(Default)]
pub(super) struct Sequence {
    pub(super) moves: Vec<Move>,
    /// Each with the number of `moves` before it.
    brackets: Vec<(usize, Bracket)>,
    /// The moves that the brackets expand to.
    pub(super) bracketed_len: usize,
}

/// `[setup: [body, partner]]` with an exponent. Every kind of bracket is a case of it.
#[derive(Default)]
pub(super) struct Bracket {
    pub(super) setup: Sequence,
    pub(super) body: Sequence,
    pub(super) partner: Option<Sequence>,
    pub(super) times: usize,
    pub(super) direction: Direction,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Direction {
    #[default]
    Forward,
    Inverted,
}

impl Direction {
    fn then(self, next: Self) -> Self {
        if self == next { Self::Forward } else { Self::Inverted }
    }
}

impl Sequence {
    pub(super) fn push_bracket(&mut self, bracket: Bracket) {
        let len = bracket.len();
        if len > 0 {
            self.bracketed_len = self.bracketed_len.saturating_add(len);
            self.brackets.push((self.moves.len(), bracket));
        }
    }

    fn len(&self) -> usize {
        self.moves.len().saturating_add(self.bracketed_len)
    }

    pub(super) fn into_moves(self) -> Vec<Move> {
        if self.brackets.is_empty() {
            return self.moves;
        }
        let mut moves = Vec::with_capacity(self.len());
        self.expand(Direction::Forward, &mut moves);
        moves
    }

    /// Appends the moves, and says where they are.
    fn expand(&self, direction: Direction, out: &mut Vec<Move>) -> Range<usize> {
        let (start, mut rest) = (out.len(), self.moves.as_slice());
        if direction == Direction::Forward {
            for (at, bracket) in &self.brackets {
                let before;
                (before, rest) = rest.split_at(at + rest.len() - self.moves.len());
                out.extend(before);
                bracket.expand(direction, out);
            }
            out.extend(rest);
        } else {
            for (at, bracket) in self.brackets.iter().rev() {
                let after;
                (rest, after) = rest.split_at(*at);
                out.extend(after.iter().rev().map(|step| step.inverse()));
                bracket.expand(direction, out);
            }
            out.extend(rest.iter().rev().map(|step| step.inverse()));
        }
        start..out.len()
    }
}

impl Bracket {
    fn len(&self) -> usize {
        let twice = |sequence: &Sequence| sequence.len().saturating_mul(2);
        let inner = match &self.partner {
            Some(partner) => twice(&self.body).saturating_add(twice(partner)),
            None => self.body.len(),
        };
        twice(&self.setup).saturating_add(inner).saturating_mul(self.times)
    }

    /// Each part is expanded once, and copied wherever it comes again.
    fn expand(&self, direction: Direction, out: &mut Vec<Move>) {
        let start = out.len();
        let setup = self.setup.expand(Direction::Forward, out);
        match (&self.body, &self.partner, direction.then(self.direction)) {
            (body, None, direction) => _ = body.expand(direction, out),
            // The inverse of [A, B] is [B, A].
            (a, Some(b), Direction::Forward) | (b, Some(a), Direction::Inverted) => {
                for part in [a, b].map(|part| part.expand(Direction::Forward, out)) {
                    undo(part, out);
                }
            }
        }
        undo(setup, out);
        let once = start..out.len();
        for _ in 1..self.times {
            out.extend_from_within(once.clone());
        }
    }
}

/// Appends the inverse of some of the moves that are already there.
fn undo(part: Range<usize>, out: &mut Vec<Move>) {
    for at in part.rev() {
        out.push(out[at].inverse());
    }
}
