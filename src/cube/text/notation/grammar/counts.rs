//! Counts of moves at the end of a line, which must be right.

use core::mem;

use crate::cube::state::Algorithm;
use crate::cube::text::notation::dialect::Dialect;
use crate::cube::text::notation::frame::Opener;
use crate::cube::text::notation::gaps::{after_spaces, is_line_over, is_line_start};
use crate::cube::text::notation::grammar::Reader;
use crate::cube::text::notation::hints;
use crate::cube::text::notation::units::{Tally, read_count};
use crate::text::quote;
use crate::{ParseError, ParseErrorKind};

impl Reader<'_> {
    fn can_end_line(&self, after: &str) -> bool {
        self.frame.opener == Opener::Line && !self.is_switched && is_line_over(after)
    }

    /// `(3)` ends a line if it counts the moves of that line, or of the whole text so far. Any
    /// other number is likely a repeat, and so is one after a line that is a single group.
    pub(super) fn check_count(&mut self, digits: &str, after: &str) -> Result<(), ParseError> {
        let (source, start) = (self.cursor.source, self.cursor.at);
        let (span, dialect) = (start..source.offset_of(after), self.dialect);
        if !self.can_end_line(after) {
            if is_line_start(source, start) {
                return Err(source.unexpected(start, hints::NOT_A_LINE_NUMBER));
            }
            let count = "a count of moves, which must end its line";
            return Err(hints::repeat_or(source, span, digits, dialect, count));
        }
        let is_after_group = dialect != Dialect::FewestMoves
            && self.frame.items == 1
            && !self.frame.has_parts()
            && source.0[..start].trim_end().ends_with(')');
        self.end_line()?;
        let total = self.earlier.moves;
        let on_line = total - self.side.before_line - self.other_side.before_line;
        match digits.parse() {
            Ok(count) if [total, on_line].contains(&count) && !is_after_group => Ok(()),
            _ if is_after_group => {
                Err(hints::repeat_or(source, span, digits, dialect, "a count, written after `//`"))
            }
            _ => {
                let count = format_args!("a count of moves, but the line has {on_line}");
                Err(hints::repeat_or(source, span, digits, dialect, count))
            }
        }
    }

    /// `(3 HTM)` ends a line if it counts that line, or the whole text so far, in its unit.
    pub(super) fn check_unit_counts(
        &mut self,
        counts: &str,
        after: &str,
    ) -> Result<(), ParseError> {
        let source = self.cursor.source;
        if !self.can_end_line(after) {
            let expected = "the end of the line after a count of moves, outside all brackets";
            return Err(source.unexpected(source.offset_of(after_spaces(after)), expected));
        }
        self.end_line()?;
        let mut on_line = Tally::default();
        for side in [&mut self.side, &mut self.other_side] {
            let newer =
                Algorithm(mem::take(&mut side.folded).expand(side.len - side.counted.len()));
            self.tally.add(&newer);
            side.counted.extend(newer);
            on_line.add(&Algorithm(side.counted[side.before_line..].to_vec()));
        }
        for count in counts.split(',').map(str::trim) {
            let Some((digits, unit)) = read_count(count) else { continue };
            let (line, total) = (on_line.0[unit], self.tally.0[unit]);
            if !digits.parse().is_ok_and(|found| [line, total].contains(&found)) {
                let (start, found) = (source.offset_of(count), quote(count));
                let message = format_args!(
                    "found {found}, expected the right count: {line} on this line, or {total} in all"
                );
                return Err(source.error(
                    ParseErrorKind::Unexpected,
                    start..start + count.len(),
                    message,
                ));
            }
        }
        Ok(())
    }
}
