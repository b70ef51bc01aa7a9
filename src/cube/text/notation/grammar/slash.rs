//! Slash commutators: `[A/B]` is `A B A2 B' A`, which is folded as `A [B: A2] A`.

use crate::ParseError;
use crate::cube::geometry::{Amount, Move};
use crate::cube::text::notation::folded::{Direction, Mark};
use crate::cube::text::notation::frame::{Length, Opener};
use crate::cube::text::notation::grammar::Reader;

impl Reader<'_> {
    /// Reads the `/`.
    pub(super) fn open_slash(&mut self) -> Result<(), ParseError> {
        let Length { moves, expanded } = self.frame.part;
        let is_alone =
            (moves, expanded) == (1, 0) && self.frame.body.is_none() && self.frame.slash.is_none();
        let last = self.side.folded.moves.last().copied();
        let Some(quarter) = last.filter(|step| is_alone && step.amount() != Amount::Half) else {
            let expected = "just one quarter turn before it, as in `[U/M']`";
            return Err(self.cursor.source.unexpected(self.cursor.at, expected));
        };
        if self.frame.opener == Opener::Line && !self.frame.has_parts() {
            self.side.folded.open_at(self.frame.place);
        }
        let place = self.side.folded.place();
        self.side.folded.open_at(place);
        self.frame.slash = Some((quarter, place));
        self.frame.items = 0;
        self.cursor.at += 1;
        Ok(())
    }

    /// Writes the rest of the frame's slash commutator, if it has one.
    pub(super) fn close_slash(&mut self) -> Result<(), ParseError> {
        let Some((quarter, place)) = self.frame.slash else { return Ok(()) };
        if self.frame.items == 0 {
            return Err(self.cursor.source.unexpected(self.cursor.at, "a move after the `/`"));
        }
        let conjugate = (self.frame.part.moves - 1).saturating_mul(2).saturating_add(1);
        let folded = &mut self.side.folded;
        folded.mark(Mark::Colon);
        folded.moves.push(Move::new(quarter.layer(), Amount::Half));
        folded.close(place, conjugate, Direction::Forward);
        folded.moves.push(quarter);
        self.frame.part = Length::expanded(conjugate.saturating_add(2));
        Ok(())
    }
}
