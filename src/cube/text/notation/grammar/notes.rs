//! Comments, counts and marks, which mean no move.

use crate::cube::geometry::Move;
use crate::cube::text::notation::dialect::Dialect;
use crate::cube::text::notation::gaps::{
    after_length_note, after_spaces, after_step_count, is_line_over, rest_of_line, split_count,
    split_digits,
};
use crate::cube::text::notation::grammar::Reader;
use crate::cube::text::notation::units::split_unit_counts;
use crate::cube::text::notation::words::Cursor;
use crate::{ParseError, ParseErrorKind};

impl<'a> Reader<'a> {
    /// Steps over one comment, count or mark, if one is next.
    pub(super) fn skip_note(&mut self) -> Result<bool, ParseError> {
        let (source, rest) = (self.cursor.source, self.cursor.rest());
        let is_fewest_moves = self.dialect == Dialect::FewestMoves;
        let after = if rest.starts_with("//") {
            &rest[rest_of_line(rest).len()..]
        } else if let Some(comment) = rest.strip_prefix("/*") {
            let unclosed = || {
                let message = "found a comment that never ends, expected `*/`";
                source.error(ParseErrorKind::Missing, self.cursor.at..self.cursor.at + 2, message)
            };
            comment.split_once("*/").ok_or_else(unclosed)?.1
        } else if let Some(after) = after_length_note(rest) {
            if !is_line_over(after) {
                let expected = "the end of the line after a solver's length note";
                return Err(source.unexpected(source.offset_of(after_spaces(after)), expected));
            }
            after
        } else if let Some((digits, after)) = split_count(rest) {
            self.check_count(digits, after)?;
            after
        } else if let Some((counts, after)) = split_unit_counts(rest) {
            self.check_unit_counts(counts, after)?;
            after
        } else if is_fewest_moves && let Some(remark) = after_step_count(rest) {
            self.after_remark(remark)?
        } else if let Some(after) = rest.strip_prefix('+')
            && self.joins_moves(after)
        {
            after
        } else if let Some(after) = rest.strip_prefix(['*', '@'])
            && is_fewest_moves
            && self.marks_insertion(after)
        {
            after
        } else {
            return Ok(false);
        };
        self.cursor.go_to(after);
        Ok(true)
    }

    /// In `U+D'` the sign says that two moves are made at once.
    fn joins_moves(&self, after: &str) -> bool {
        let next = after_spaces(after);
        let mut ahead = Cursor { at: self.cursor.source.offset_of(next), ..self.cursor };
        self.frame.items > 0 && (next.starts_with(['(', '[']) || ahead.layer().is_some())
    }

    /// A mark that starts a line is followed by the insertion's moves, and `* 3` is a repeat.
    pub(super) fn marks_insertion(&self, after: &str) -> bool {
        let next = after_spaces(after);
        self.frame.items > 0 && (split_digits(next).is_none() || after_step_count(next).is_some())
    }

    /// The words after a step's count are skipped, unless one of them is a move, which would be lost.
    fn after_remark(&self, text: &'a str) -> Result<&'a str, ParseError> {
        let line = rest_of_line(text);
        let remark = line.split("//").next().unwrap_or(line);
        let is_gap = |character: char| character.is_whitespace() || "^()[],".contains(character);
        if let Some(word) = remark.split(is_gap).find(|word| word.parse::<Move>().is_ok()) {
            let expected = "no move after a step's count, or `//` before it";
            return Err(self
                .cursor
                .source
                .unexpected(self.cursor.source.offset_of(word), expected));
        }
        Ok(&text[line.len()..])
    }
}
