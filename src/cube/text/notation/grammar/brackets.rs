//! Brackets, and the commas and colons that divide them.

use core::mem;

use crate::cube::geometry::{Depth, Move, Turn};
use crate::cube::text::notation::dialect::Dialect;
use crate::cube::text::notation::folded::{Direction, Mark};
use crate::cube::text::notation::frame::{Frame, Length, List, Opener};
use crate::cube::text::notation::gaps::after_spaces;
use crate::cube::text::notation::grammar::Reader;
use crate::cube::text::notation::grammar::times::Doubling;
use crate::cube::text::notation::hints;
use crate::text::quote;
use crate::{ParseError, ParseErrorKind};

const MAX_DEPTH: usize = 64;

/// What the standard dialect takes after a `:` that is in no square brackets.
const AFTER_BARE_COLON: &str =
    "a commutator or a repeat after `:`, as in `F: [R, U]`, or square brackets, as in `[F: R U]`";

impl Reader<'_> {
    pub(super) fn open(&mut self, bracket: char) -> Result<(), ParseError> {
        let (source, start) = (self.cursor.source, self.cursor.at);
        self.check_bracketed_times()?;
        if bracket == '(' && self.dialect == Dialect::FewestMoves {
            if self.is_switched || self.frame.opener != Opener::Line {
                let expected = "a move, as brackets for the inverse cube stand in no others";
                return Err(source.unexpected(start, expected));
            }
            self.switch_sides();
        } else {
            if self.outer.len() == MAX_DEPTH {
                let depth = MAX_DEPTH + 1;
                let message =
                    format_args!("found brackets {depth} deep, expected at most {MAX_DEPTH}");
                return Err(source.error(ParseErrorKind::TooLarge, start..start + 1, message));
            }
            let opener = if bracket == '(' { Opener::Round } else { Opener::Square };
            let place = self.side.folded.place();
            self.side.folded.open_at(place);
            self.outer.push(mem::replace(&mut self.frame, Frame::new(opener, start, place)));
        }
        self.cursor.at += 1;
        Ok(())
    }

    pub(super) fn close(&mut self, bracket: char) -> Result<(), ParseError> {
        match (self.frame.opener, bracket) {
            (Opener::Line, ')') if self.is_switched => return self.close_inverse(),
            (Opener::Line, _) if !self.is_switched => {
                let expected = "a move, as no bracket is open";
                return Err(self.cursor.source.unexpected(self.cursor.at, expected));
            }
            (Opener::Round, ')') if self.frame.has_parts() => self.check_last_bare_part()?,
            (Opener::Square, ']') if !self.frame.has_parts() => self.read_as_rotation()?,
            (Opener::Round, ')') | (Opener::Square, ']') => {}
            _ => return Err(self.unclosed()),
        }
        self.check_list()?;
        self.close_slash()?;
        let is_rotation = self.has_only_rotations();
        let outer = self.outer.pop().expect("a line holds every bracket");
        let closed = mem::replace(&mut self.frame, outer);
        self.cursor.at += 1;
        let exponent = self.cursor.bracket_exponent()?;
        self.cursor.check_next_letter(closed.start)?;
        let may_double = exponent.times == 1 && !is_rotation;
        self.check_times_after_bracket(if may_double {
            Doubling::Possible
        } else {
            Doubling::Unlikely
        })?;
        if self.is_bare_conjugate() && !closed.has_parts() && exponent.times < 2 {
            return Err(self.cursor.source.unexpected(closed.start, AFTER_BARE_COLON));
        }
        let len = closed.len().saturating_mul(exponent.times);
        self.add(Length::expanded(len), closed.start)?;
        self.side.folded.close(closed.place, len, exponent.direction);
        Ok(())
    }

    /// A number or a prime after the moves on the inverse cube could be meant for a mere group.
    fn close_inverse(&mut self) -> Result<(), ParseError> {
        self.switch_sides();
        let (source, start) = (self.cursor.source, self.cursor.at);
        self.cursor.at += 1;
        let starred = after_spaces(self.cursor.rest()).strip_prefix('*');
        if starred.is_some_and(|after| self.marks_insertion(after)) {
            return Ok(());
        }
        let exponent = self.cursor.bracket_exponent()?;
        if exponent.times != 1 || exponent.direction == Direction::Inverted {
            let span = start..self.cursor.at;
            let found = quote(&source.0[span.clone()]);
            let message = format_args!(
                "found {found}, which could end a group or moves on the inverse cube; write the moves out"
            );
            return Err(source.error(ParseErrorKind::Ambiguous, span, message));
        }
        self.check_times_after_bracket(Doubling::Unlikely)
    }

    fn has_only_rotations(&self) -> bool {
        let moves = self.side.folded.moves_from(self.frame.place);
        !moves.is_empty() && moves.iter().all(|step| step.layer().geometry().1 == Depth::Whole)
    }

    /// `[y']` is a rotation, and so is `[u']`. Any other square brackets need a `,`, a `:` or a `/`.
    fn read_as_rotation(&mut self) -> Result<(), ParseError> {
        let inside = self.cursor.source.0[self.frame.start + 1..self.cursor.at].trim();
        if inside.starts_with(['u', 'r', 'f', 'd', 'l', 'b'])
            && let Ok(wide) = inside.parse::<Move>()
            && let Some(written) = self.side.folded.moves.last_mut()
        {
            *written =
                Move::behind(Turn::new(wide.layer().geometry().0, wide.amount()), Depth::Whole);
        }
        if self.has_only_rotations() {
            return Ok(());
        }
        Err(hints::plain_square(self.cursor, self.frame.start, self.dialect))
    }

    /// A list of just two entries is also how blindfolded sheets write a commutator.
    pub(super) fn check_list(&self) -> Result<(), ParseError> {
        if self.frame.entries() != 2
            || self.frame.list.is_continued
            || self.dialect == Dialect::MoveSet
        {
            return Ok(());
        }
        let start = self.frame.start + usize::from(self.frame.opener == Opener::Round);
        Err(hints::commutator_or_list(self.cursor.source, start..self.cursor.at))
    }

    /// Reads a `,` or a `:`.
    pub(super) fn separate(&mut self, separator: char) -> Result<(), ParseError> {
        let is_bare = self.frame.opener != Opener::Square;
        if is_bare && separator == ',' && self.dialect != Dialect::Blindfolded {
            let (entries, items) = (self.frame.entries(), self.frame.items);
            self.frame.list = List { entries, items, ..self.frame.list };
            self.cursor.at += 1;
            return Ok(());
        }
        if self.frame.slash.is_some() {
            let expected = "a move, as `[A/B]` needs brackets of its own here";
            return Err(self.cursor.source.unexpected(self.cursor.at, expected));
        }
        if self.frame.body.is_some() || (self.frame.setup.is_some() && separator == ':') {
            let first = if self.frame.body.is_some() { ',' } else { ':' };
            return Err(self.cursor.ambiguous(
                self.frame.start,
                format_args!("`[[A{first} B]{separator} C]`"),
                format_args!("`[A{first} [B{separator} C]]`"),
            ));
        }
        if is_bare {
            self.check_first_bare_part(separator)?;
        }
        if self.frame.opener == Opener::Line && !self.frame.has_parts() {
            self.side.folded.open_at(self.frame.place);
        }
        let part = Some(self.frame.end_part());
        if separator == ':' {
            self.frame.setup = part;
            self.side.folded.mark(Mark::Colon);
        } else {
            self.frame.body = part;
            self.side.folded.mark(Mark::Comma);
        }
        self.cursor.at += 1;
        Ok(())
    }

    /// Whether a `:` has been read outside square brackets, in the dialect that takes only
    /// `setup: [A, B]` there.
    fn is_bare_conjugate(&self) -> bool {
        matches!(self.dialect, Dialect::Standard | Dialect::MoveSet)
            && self.frame.opener != Opener::Square
            && self.frame.setup.is_some()
    }

    /// Checks what stands before a separator that is in no square brackets.
    fn check_first_bare_part(&self, separator: char) -> Result<(), ParseError> {
        let (cursor, start) = (self.cursor, self.frame.start);
        if self.dialect == Dialect::Blindfolded {
            return match self.frame.items {
                0 => Err(cursor
                    .source
                    .unexpected(cursor.at, format_args!("a move before `{separator}`"))),
                _ => Ok(()),
            };
        }
        let is_before_bracket = after_spaces(&cursor.rest()[1..]).starts_with(['[', '(']);
        if self.dialect == Dialect::FewestMoves || self.frame.items == 0 || !is_before_bracket {
            return Err(hints::not_a_move(cursor, self.dialect));
        }
        let setup = cursor.source.0[start..cursor.at].trim_start_matches('(').trim();
        if setup.contains([',', ':']) {
            Err(cursor.ambiguous(start, "`[A B: C]`", "`A [B: C]`"))
        } else if self.frame.items > 1 && setup.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
            // `F2L:` and `UB:` are far more often labels than setups.
            Err(cursor.ambiguous(
                start,
                "a label, which goes after `//`,",
                "a setup, which needs spaces",
            ))
        } else {
            Ok(())
        }
    }

    /// Checks what stands after the last separator that is in no square brackets.
    pub(super) fn check_last_bare_part(&self) -> Result<(), ParseError> {
        let (source, at) = (self.cursor.source, self.cursor.at);
        match self.frame.items {
            0 if self.is_bare_conjugate() => Err(source.unexpected(at, AFTER_BARE_COLON)),
            0 => Err(source.unexpected(at, "a move after the `,`, `:` or `/`, on the same line")),
            2.. if self.is_bare_conjugate() => {
                let found = source.0[self.frame.start..at].trim_end();
                let span = self.frame.start..self.frame.start + found.len();
                let found = quote(found);
                let message =
                    format_args!("found {found}, which could mean `[A: B C]` or `[A: B] C`");
                Err(source.error(ParseErrorKind::Ambiguous, span, message))
            }
            _ => Ok(()),
        }
    }
}
