//! The grammar of lines and brackets. Open brackets are on a stack, so nothing recurses.

mod brackets;
mod counts;
mod labels;
mod notes;
mod slash;
mod times;

use alloc::vec::Vec;
use core::mem;

use crate::cube::geometry::Move;
use crate::cube::state::{Algorithm, Niss};
use crate::cube::text::notation::dialect::Dialect;
use crate::cube::text::notation::folded::{Direction, Folded, Place};
use crate::cube::text::notation::frame::{Frame, Length, Opener};
use crate::cube::text::notation::gaps::{LINE_ENDINGS, PAUSES};
use crate::cube::text::notation::hints;
use crate::cube::text::notation::limits::Limits;
use crate::cube::text::notation::units::Tally;
use crate::cube::text::notation::words::Cursor;
use crate::{ParseError, ParseErrorKind};

/// The moves on one cube: the normal one or the inverse.
#[derive(Default)]
struct Side {
    /// The moves up to the last count such as `(3 HTM)`, which had to be expanded to check it.
    counted: Vec<Move>,
    /// The moves after those.
    folded: Folded,
    len: usize,
    /// How many of them come before the line that is being read.
    before_line: usize,
}

impl Side {
    fn expand(mut self) -> Algorithm {
        let rest = self.folded.expand(self.len - self.counted.len());
        if self.counted.is_empty() {
            return Algorithm(rest);
        }
        self.counted.extend(rest);
        Algorithm(self.counted)
    }
}

pub(super) struct Reader<'a> {
    cursor: Cursor<'a>,
    dialect: Dialect,
    limits: Limits,
    /// The innermost bracket that is open, or else the line.
    frame: Frame,
    /// The line and the brackets that hold `frame`, outermost first.
    outer: Vec<Frame>,
    /// The moves that `settle` has taken from lines.
    earlier: Length,
    /// The lengths of the moves that both sides have counted.
    tally: Tally,
    /// Where moves go now.
    side: Side,
    other_side: Side,
    /// Whether `side` is the inverse cube.
    is_switched: bool,
}

impl<'a> Reader<'a> {
    /// Reads the rest of a text that began with these plain `moves`.
    pub(super) fn read(
        cursor: Cursor<'a>,
        moves: Vec<Move>,
        dialect: Dialect,
        limits: Limits,
    ) -> Result<Niss, ParseError> {
        let (len, line) =
            (moves.len(), Frame::new(Opener::Line, cursor.source.start(), Place::default()));
        let mut reader = Self {
            cursor,
            dialect,
            limits,
            frame: Frame { part: Length::written(len), items: len, ..line },
            outer: Vec::new(),
            earlier: Length::default(),
            tally: Tally::default(),
            side: Side { folded: Folded::new(moves), ..Side::default() },
            other_side: Side::default(),
            is_switched: false,
        };
        while let Some(next) = reader.cursor.peek() {
            reader.step(next)?;
        }
        if reader.frame.opener != Opener::Line || reader.is_switched {
            return Err(reader.unclosed());
        }
        reader.end_line()?;
        Ok(Niss { normal: reader.side.expand(), inverse: reader.other_side.expand() })
    }

    /// Reads whatever starts with the character `next`.
    fn step(&mut self, next: char) -> Result<(), ParseError> {
        let start = self.cursor.at;
        if next.is_ascii_alphabetic() {
            self.check_label()?;
            self.check_plain_times()?;
        }
        if let Some(layer) = self.cursor.layer() {
            let step = self.cursor.rest_of_move(start, layer)?;
            self.side.folded.moves.extend(step);
            return self.add(Length::written(step.iter().len()), start);
        }
        match next {
            _ if LINE_ENDINGS.contains(&next) && self.frame.opener == Opener::Line => {
                self.end_line()?;
                self.cursor.at += next.len_utf8();
                self.start_line();
            }
            _ if next.is_whitespace() || PAUSES.contains(&next) => {
                self.cursor.at += next.len_utf8()
            }
            ')' | ']' => self.close(next)?,
            ',' | ':' => self.separate(next)?,
            _ if self.skip_note()? => {}
            '(' | '[' => self.open(next)?,
            '/' if self.frame.opener == Opener::Square || self.dialect == Dialect::Blindfolded => {
                self.open_slash()?;
            }
            '^' if self.dialect == Dialect::FewestMoves && self.cursor.rest().starts_with("^(") => {
                self.cursor.at += 1;
            }
            _ => return Err(hints::not_a_move(self.cursor, self.dialect)),
        }
        self.standard_moves();
        Ok(())
    }

    /// The fast way through plain moves. It stops short of the limit, for `add` to refuse the next.
    fn standard_moves(&mut self) {
        let room = self.limits.moves.saturating_sub(self.length_so_far().moves);
        let moves = &mut self.side.folded.moves;
        let before = moves.len();
        self.cursor.standard_moves(room, moves);
        let count = moves.len() - before;
        self.frame.part = self.frame.part.plus(Length::written(count));
        self.frame.items += count;
    }

    /// What the limits are held against: the whole text, or within a bracket its present part.
    fn length_so_far(&self) -> Length {
        match self.frame.opener {
            Opener::Line => self.frame.part.plus(self.earlier),
            _ => self.frame.part,
        }
    }

    /// Counts a move or a bracket that began at `start` and has just ended.
    fn add(&mut self, length: Length, start: usize) -> Result<(), ParseError> {
        self.frame.part = self.frame.part.plus(length);
        self.frame.items += 1;
        let Length { moves, expanded } = self.length_so_far();
        if moves <= self.limits.moves && expanded <= self.limits.expanded {
            return Ok(());
        }
        let (found, most) = match length.expanded {
            0 => ("too many moves", self.limits.moves),
            _ => ("brackets that expand too far", self.limits.expanded),
        };
        let message = format_args!("found {found}, expected at most {most} moves");
        Err(self.cursor.source.error(ParseErrorKind::TooLarge, start..self.cursor.at, message))
    }

    fn start_line(&mut self) {
        for side in [&mut self.side, &mut self.other_side] {
            side.before_line = side.len;
        }
        let is_continued = self.frame.list.entries > 0 && self.frame.items == self.frame.list.items;
        self.frame = Frame::new(Opener::Line, self.cursor.at, self.side.folded.place());
        self.frame.list.is_continued = is_continued;
    }

    /// Closes a commutator or a conjugate that has no outer brackets, and counts the line.
    fn end_line(&mut self) -> Result<(), ParseError> {
        self.check_list()?;
        if self.frame.has_parts() {
            self.close_slash()?;
            self.check_last_bare_part()?;
            let (len, start, place) = (self.frame.len(), self.frame.start, self.frame.place);
            self.frame = Frame::new(Opener::Line, start, place);
            self.add(Length::expanded(len), start)?;
            self.side.folded.close(place, len, Direction::Forward);
        }
        self.settle();
        Ok(())
    }

    /// Moves the line's count so far to the totals.
    fn settle(&mut self) {
        let length = mem::take(&mut self.frame.part);
        self.earlier = self.earlier.plus(length);
        self.side.len += length.moves;
    }

    /// Goes from the normal cube to the inverse, or back.
    fn switch_sides(&mut self) {
        self.settle();
        mem::swap(&mut self.side, &mut self.other_side);
        self.is_switched = !self.is_switched;
    }

    fn unclosed(&self) -> ParseError {
        let expected = match self.frame.opener {
            Opener::Square if !self.frame.has_parts() => "`,` or `:` inside square brackets",
            Opener::Square => "a move or `]`",
            _ => "a move or `)`",
        };
        self.cursor.source.unexpected(self.cursor.at, expected)
    }
}
