//! The grammar of lines, brackets and notes. Open brackets are on a stack, so nothing recurses.

use alloc::format;
use alloc::vec::Vec;
use core::mem;

use crate::cube::geometry::{Amount, Depth, Move, Turn};
use crate::cube::state::{Algorithm, Niss};
use crate::cube::text::notation::counts::{
    self, Tally, after_length_note, after_step_count, split_count, split_unit_counts,
};
use crate::cube::text::notation::cursor::Cursor;
use crate::cube::text::notation::folded::{Checkpoint, Folded, Sense, Token};
use crate::cube::text::notation::hints;
use crate::cube::text::notation::labels::Word;
use crate::cube::text::notation::scope::{Length, Opener, Scope};
use crate::cube::text::notation::syntax::{
    Dialect, LINE_ENDINGS, PAUSES, after_spaces, is_line_over, is_line_start, rest_of_line,
    split_digits,
};
use crate::cube::text::notation::times::{self, Doubling};
use crate::text::{Source, quote};
use crate::{ParseError, ParseErrorKind};

const MAX_DEPTH: usize = 64;

/// What the standard dialect takes after a `:` that is in no square brackets.
const AFTER_BARE_COLON: &str =
    "a commutator or a repeat after `:`, as in `F: [R, U]`, or square brackets, as in `[F: R U]`";

/// The moves on one cube: the normal one or the inverse.
#[derive(Default)]
struct NissSide {
    /// The moves up to the last count such as `(3 HTM)`, which had to be expanded to check it.
    counted: Vec<Move>,
    /// The moves after those.
    folded: Folded,
    len: usize,
    /// How many of them come before the line that is being read.
    before_line: usize,
}

impl NissSide {
    /// Expands the folded moves, and adds them to the counted ones and to the `tally`.
    fn count_into(&mut self, tally: &mut Tally) {
        let folded = mem::take(&mut self.folded);
        let newer = Algorithm(folded.expand(self.len - self.counted.len()));
        tally.add(&newer);
        self.counted.extend(newer);
    }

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
    limit: Length,
    /// The innermost bracket that is open, or else the line.
    scope: Scope,
    /// The line and the brackets that hold `scope`, outermost first.
    outer: Vec<Scope>,
    /// The moves of the text that are no longer in the length of any scope.
    total: Length,
    /// The lengths of the moves that both sides have counted.
    tally: Tally,
    /// Where moves go now.
    side: NissSide,
    other_side: NissSide,
    /// Whether `side` is the inverse cube.
    is_on_inverse: bool,
}

// Moves and lines.
impl<'a> Reader<'a> {
    /// Reads the rest of a text that began with these plain `moves`.
    pub(super) fn read(
        cursor: Cursor<'a>,
        moves: Vec<Move>,
        dialect: Dialect,
        limit: Length,
    ) -> Result<Niss, ParseError> {
        let mut line = Scope::new(Opener::Line, cursor.source().start(), Checkpoint::default());
        line.add(moves.len(), Length::written(moves.len()));
        let mut reader = Self {
            cursor,
            dialect,
            limit,
            scope: line,
            outer: Vec::new(),
            total: Length::default(),
            tally: Tally::default(),
            side: NissSide { folded: Folded::new(moves), ..NissSide::default() },
            other_side: NissSide::default(),
            is_on_inverse: false,
        };
        while let Some(next) = reader.cursor.peek() {
            reader.read_next(next)?;
        }
        if !reader.is_outside_brackets() {
            return Err(reader.unclosed());
        }
        reader.end_line()?;
        Ok(Niss { normal: reader.side.expand(), inverse: reader.other_side.expand() })
    }

    /// Reads whatever starts with the character `next`.
    fn read_next(&mut self, next: char) -> Result<(), ParseError> {
        let start = self.cursor.at();
        if next.is_ascii_alphabetic() {
            self.check_label()?;
            times::check_plain(self.cursor, self.dialect, self.follows_move())?;
        }
        if let Some(layer) = self.cursor.layer() {
            let mv = self.cursor.rest_of_move(start, layer)?;
            self.side.folded.moves_mut().extend(mv);
            return self.add_item(Length::written(usize::from(mv.is_some())), start);
        }
        match next {
            _ if LINE_ENDINGS.contains(&next) && self.scope.is_line() => {
                self.end_line()?;
                self.cursor.pass(next);
                self.start_line();
            }
            _ if next.is_whitespace() || PAUSES.contains(&next) => self.cursor.pass(next),
            ')' | ']' => self.close(next)?,
            ',' | ':' => self.separate(next)?,
            _ if self.skip_note()? => {}
            '(' | '[' => self.open(next)?,
            '/' if self.scope.opener() == Opener::Square
                || self.dialect == Dialect::Blindfolded =>
            {
                self.open_slash()?;
            }
            '^' if self.dialect == Dialect::FewestMoves && self.cursor.rest().starts_with("^(") => {
                self.cursor.pass(next);
            }
            _ => return Err(hints::not_a_move(self.cursor, self.dialect)),
        }
        self.plain_moves();
        Ok(())
    }

    /// The fast way through plain moves. It stops short of the limit, for `add_item` to refuse the
    /// next.
    fn plain_moves(&mut self) {
        let room = self.limit.moves().saturating_sub(self.length_so_far().moves());
        let moves = self.side.folded.moves_mut();
        let before = moves.len();
        self.cursor.plain_moves(room, moves);
        let count = moves.len() - before;
        self.scope.add(count, Length::written(count));
    }

    /// Refuses the word that is next if it is a name, such as `F2L` or `UB`.
    fn check_label(&self) -> Result<(), ParseError> {
        let Some(word) = Word::at(self.cursor) else { return Ok(()) };
        let is_in_square = self.scopes().any(|scope| scope.opener() == Opener::Square);
        if is_in_square || self.dialect == Dialect::MoveSet {
            return Ok(());
        }
        let is_after_move = self.scopes().any(|scope| scope.items() > 0);
        if is_after_move && word.is_turns_before_move() {
            return Ok(());
        }
        word.check()
    }

    /// The line, and every bracket that is open.
    fn scopes(&self) -> impl Iterator<Item = &Scope> {
        self.outer.iter().chain([&self.scope])
    }

    fn is_outside_brackets(&self) -> bool {
        self.scope.is_line() && !self.is_on_inverse
    }

    fn follows_move(&self) -> bool {
        self.scope.items() > 0 || self.length_so_far().moves() > 0
    }

    /// What the limit is held against: the whole text, or within a bracket its present part.
    fn length_so_far(&self) -> Length {
        if self.scope.is_line() { self.scope.part().plus(self.total) } else { self.scope.part() }
    }

    /// Counts a move or a bracket that began at `start` and has just ended.
    fn add_item(&mut self, length: Length, start: usize) -> Result<(), ParseError> {
        self.scope.add(1, length);
        if self.length_so_far().is_within(self.limit) {
            return Ok(());
        }
        let (found, most) = match length.expanded() {
            0 => ("too many moves", self.limit.moves()),
            _ => ("brackets that expand too far", self.limit.expanded()),
        };
        let message = format_args!("found {found}, expected at most {most} moves");
        Err(self.cursor.source().error(ParseErrorKind::TooLarge, start..self.cursor.at(), message))
    }

    fn start_line(&mut self) {
        for side in [&mut self.side, &mut self.other_side] {
            side.before_line = side.len;
        }
        self.scope = self.scope.next_line(self.cursor.at(), self.side.folded.checkpoint());
    }

    /// Closes a commutator or a conjugate that has no outer brackets, and counts the line.
    fn end_line(&mut self) -> Result<(), ParseError> {
        self.check_list()?;
        if self.scope.has_parts() {
            self.close_slash()?;
            self.check_last_bare_part()?;
            let len = self.scope.len();
            let start = self.scope.start();
            let checkpoint = self.scope.checkpoint();
            self.scope = Scope::new(Opener::Line, start, checkpoint);
            self.add_item(Length::of_bracket(len), start)?;
            self.side.folded.close(checkpoint, len, Sense::Forward);
        }
        self.add_line_to_total();
        Ok(())
    }

    fn add_line_to_total(&mut self) {
        let length = self.scope.take_length();
        self.total = self.total.plus(length);
        self.side.len += length.moves();
    }

    /// Goes from the normal cube to the inverse, or back.
    fn switch_sides(&mut self) {
        self.add_line_to_total();
        mem::swap(&mut self.side, &mut self.other_side);
        self.is_on_inverse = !self.is_on_inverse;
    }
}

// Brackets.
impl Reader<'_> {
    fn open(&mut self, bracket: char) -> Result<(), ParseError> {
        if self.follows_move() {
            times::check_bracketed(self.cursor, self.dialect)?;
        }
        if bracket == '(' && self.dialect == Dialect::FewestMoves {
            return self.open_inverse();
        }
        let start = self.cursor.at();
        if self.outer.len() == MAX_DEPTH {
            let depth = MAX_DEPTH + 1;
            let message = format_args!("found brackets {depth} deep, expected at most {MAX_DEPTH}");
            return Err(self.cursor.source().error(
                ParseErrorKind::TooLarge,
                start..start + 1,
                message,
            ));
        }
        let opener = if bracket == '(' { Opener::Round } else { Opener::Square };
        let checkpoint = self.side.folded.checkpoint();
        self.side.folded.open_at(checkpoint);
        let outer = mem::replace(&mut self.scope, Scope::new(opener, start, checkpoint));
        self.outer.push(outer);
        self.cursor.pass(bracket);
        Ok(())
    }

    fn close(&mut self, bracket: char) -> Result<(), ParseError> {
        match (self.scope.opener(), bracket) {
            (Opener::Line, ')') if self.is_on_inverse => return self.close_inverse(),
            (Opener::Line, _) if !self.is_on_inverse => {
                return Err(self.cursor.unexpected("a move, as no bracket is open"));
            }
            (Opener::Round, ')') if self.scope.has_parts() => self.check_last_bare_part()?,
            (Opener::Square, ']') if !self.scope.has_parts() => self.read_as_rotation()?,
            (Opener::Round, ')') | (Opener::Square, ']') => {}
            _ => return Err(self.unclosed()),
        }
        self.check_list()?;
        self.close_slash()?;
        let is_rotation = self.has_only_rotations();
        let outer = self.outer.pop().expect("a line holds every bracket");
        let closed = mem::replace(&mut self.scope, outer);
        self.cursor.pass(bracket);

        let exponent = self.cursor.bracket_exponent()?;
        self.cursor.check_next_letter(closed.start())?;
        let may_double = exponent.times() == 1 && !is_rotation;
        let doubling = if may_double { Doubling::Possible } else { Doubling::Unlikely };
        times::check_after_bracket(self.cursor, self.dialect, doubling)?;
        if self.is_bare_conjugate() && !closed.has_parts() && exponent.times() < 2 {
            return Err(self.cursor.source().unexpected(closed.start(), AFTER_BARE_COLON));
        }

        let len = closed.len().saturating_mul(exponent.times());
        self.add_item(Length::of_bracket(len), closed.start())?;
        self.side.folded.close(closed.checkpoint(), len, exponent.sense());
        Ok(())
    }

    fn unclosed(&self) -> ParseError {
        self.cursor.unexpected(match self.scope.opener() {
            Opener::Square if !self.scope.has_parts() => "`,` or `:` inside square brackets",
            Opener::Square => "a move or `]`",
            _ => "a move or `)`",
        })
    }

    fn open_inverse(&mut self) -> Result<(), ParseError> {
        if !self.is_outside_brackets() {
            let expected = "a move, as brackets for the inverse cube stand in no others";
            return Err(self.cursor.unexpected(expected));
        }
        self.switch_sides();
        self.cursor.pass('(');
        Ok(())
    }

    /// A number or a prime after the moves on the inverse cube could be meant for a mere group.
    fn close_inverse(&mut self) -> Result<(), ParseError> {
        self.switch_sides();
        let start = self.cursor.at();
        self.cursor.pass(')');
        let starred = after_spaces(self.cursor.rest()).strip_prefix('*');
        if starred.is_some_and(|after| self.marks_insertion(after)) {
            return Ok(());
        }
        let exponent = self.cursor.bracket_exponent()?;
        if exponent.times() != 1 || exponent.sense() == Sense::Inverted {
            let found = quote(self.cursor.since(start));
            let message = format_args!(
                "found {found}, which could end a group or moves on the inverse cube; write the moves out"
            );
            let span = start..self.cursor.at();
            return Err(self.cursor.source().error(ParseErrorKind::Ambiguous, span, message));
        }
        times::check_after_bracket(self.cursor, self.dialect, Doubling::Unlikely)
    }

    fn has_only_rotations(&self) -> bool {
        let moves = self.side.folded.moves_from(self.scope.checkpoint());
        !moves.is_empty() && moves.iter().all(|mv| mv.layer().geometry().1 == Depth::Whole)
    }

    /// `[y']` is a rotation, and so is `[u']`. Any other square brackets need a `,`, a `:` or a `/`.
    fn read_as_rotation(&mut self) -> Result<(), ParseError> {
        let inside = self.cursor.since(self.scope.start() + 1).trim();
        if inside.starts_with(['u', 'r', 'f', 'd', 'l', 'b'])
            && let Ok(wide) = inside.parse::<Move>()
            && let Some(written) = self.side.folded.moves_mut().last_mut()
        {
            let (face, _) = wide.layer().geometry();
            *written = Move::behind(Turn::new(face, wide.amount()), Depth::Whole);
        }
        if self.has_only_rotations() {
            return Ok(());
        }
        Err(hints::plain_square(self.cursor, self.scope.start(), self.dialect))
    }
}

// The `,`, `:` and `/` that divide a scope into parts. One that is in no square brackets is *bare*.
impl Reader<'_> {
    /// Reads a `,` or a `:`.
    fn separate(&mut self, separator: char) -> Result<(), ParseError> {
        let is_bare = self.scope.opener() != Opener::Square;
        if is_bare && separator == ',' && self.dialect != Dialect::Blindfolded {
            self.scope.end_entry();
            self.cursor.pass(separator);
            return Ok(());
        }
        if self.scope.slash().is_some() {
            return Err(self
                .cursor
                .unexpected("a move, as `[A/B]` needs brackets of its own here"));
        }
        if self.scope.has_body() || (self.scope.has_setup() && separator == ':') {
            let first = if self.scope.has_body() { ',' } else { ':' };
            let left = format!("`[[A{first} B]{separator} C]`");
            let right = format!("`[A{first} [B{separator} C]]`");
            return Err(self.cursor.ambiguous(self.scope.start(), &left, &right));
        }
        if is_bare {
            self.check_first_bare_part(separator)?;
        }
        self.make_line_a_bracket();
        if separator == ':' {
            self.scope.end_setup();
            self.side.folded.push_token(Token::Colon);
        } else {
            self.scope.end_body();
            self.side.folded.push_token(Token::Comma);
        }
        self.cursor.pass(separator);
        Ok(())
    }

    /// At its first separator, a line turns out to have been a bracket from its start.
    fn make_line_a_bracket(&mut self) {
        if self.scope.is_line() && !self.scope.has_parts() {
            self.side.folded.open_at(self.scope.checkpoint());
        }
    }

    /// A list of just two entries is also how blindfolded sheets write a commutator.
    fn check_list(&self) -> Result<(), ParseError> {
        if !self.scope.is_pair() || self.dialect == Dialect::MoveSet {
            return Ok(());
        }
        let start = self.scope.start() + usize::from(self.scope.opener() == Opener::Round);
        Err(hints::commutator_or_list(self.cursor.source(), start..self.cursor.at()))
    }

    /// Whether a bare `:` has been read, in a dialect that takes only `setup: [A, B]` there.
    fn is_bare_conjugate(&self) -> bool {
        matches!(self.dialect, Dialect::Standard | Dialect::MoveSet)
            && self.scope.opener() != Opener::Square
            && self.scope.has_setup()
    }

    /// Checks what stands before a bare separator.
    fn check_first_bare_part(&self, separator: char) -> Result<(), ParseError> {
        let cursor = self.cursor;
        let items = self.scope.items();
        if self.dialect == Dialect::Blindfolded {
            if items == 0 {
                return Err(cursor.unexpected(&format!("a move before `{separator}`")));
            }
            return Ok(());
        }
        let is_before_bracket = after_spaces(&cursor.rest()[1..]).starts_with(['[', '(']);
        if self.dialect == Dialect::FewestMoves || items == 0 || !is_before_bracket {
            return Err(hints::not_a_move(cursor, self.dialect));
        }
        let start = self.scope.start();
        let setup = cursor.since(start).trim_start_matches('(').trim();
        if setup.contains([',', ':']) {
            return Err(cursor.ambiguous(start, "`[A B: C]`", "`A [B: C]`"));
        }
        // `F2L:` and `UB:` are far more often labels than setups.
        if items > 1 && setup.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
            let label = "a label, which goes after `//`,";
            return Err(cursor.ambiguous(start, label, "a setup, which needs spaces"));
        }
        Ok(())
    }

    /// Checks what stands after the last bare separator.
    fn check_last_bare_part(&self) -> Result<(), ParseError> {
        let cursor = self.cursor;
        match self.scope.items() {
            0 if self.is_bare_conjugate() => Err(cursor.unexpected(AFTER_BARE_COLON)),
            0 => Err(cursor.unexpected("a move after the `,`, `:` or `/`, on the same line")),
            2.. if self.is_bare_conjugate() => {
                let start = self.scope.start();
                let text = cursor.since(start).trim_end();
                let found = quote(text);
                let message =
                    format_args!("found {found}, which could mean `[A: B C]` or `[A: B] C`");
                Err(cursor.source().error(
                    ParseErrorKind::Ambiguous,
                    start..start + text.len(),
                    message,
                ))
            }
            _ => Ok(()),
        }
    }

    /// Reads the `/` of `[A/B]`. That is `A B A2 B' A`, and is folded as `A [B: A2] A`.
    fn open_slash(&mut self) -> Result<(), ParseError> {
        let is_alone = self.scope.part() == Length::written(1)
            && !self.scope.has_body()
            && self.scope.slash().is_none();
        let last = self.side.folded.moves_mut().last().copied();
        let Some(quarter) = last.filter(|mv| is_alone && mv.amount() != Amount::Half) else {
            return Err(self.cursor.unexpected("just one quarter turn before it, as in `[U/M']`"));
        };
        self.make_line_a_bracket();
        let checkpoint = self.side.folded.checkpoint();
        self.side.folded.open_at(checkpoint);
        self.scope.start_slash(quarter, checkpoint);
        self.cursor.pass('/');
        Ok(())
    }

    /// Writes the rest of the scope's slash commutator, if it has one.
    fn close_slash(&mut self) -> Result<(), ParseError> {
        let Some((quarter, checkpoint)) = self.scope.slash() else { return Ok(()) };
        if self.scope.items() == 0 {
            return Err(self.cursor.unexpected("a move after the `/`"));
        }
        let conjugate_len = self.scope.end_slash();
        let folded = &mut self.side.folded;
        folded.push_token(Token::Colon);
        folded.moves_mut().push(Move::new(quarter.layer(), Amount::Half));
        folded.close(checkpoint, conjugate_len, Sense::Forward);
        folded.moves_mut().push(quarter);
        Ok(())
    }
}

// Notes: the comments, counts and marks, which mean no move.
impl<'a> Reader<'a> {
    /// Steps over one note, if one is next.
    fn skip_note(&mut self) -> Result<bool, ParseError> {
        let Some(after) = self.read_note()? else { return Ok(false) };
        self.cursor.go_to(after);
        Ok(true)
    }

    /// Checks the note that is next, if one is, and gives what follows it.
    fn read_note(&mut self) -> Result<Option<&'a str>, ParseError> {
        let source = self.cursor.source();
        let rest = self.cursor.rest();
        if rest.starts_with("//") {
            return Ok(Some(&rest[rest_of_line(rest).len()..]));
        }
        if let Some(comment) = rest.strip_prefix("/*") {
            let Some((_, after)) = comment.split_once("*/") else {
                let start = self.cursor.at();
                let message = "found a comment that never ends, expected `*/`";
                return Err(source.error(ParseErrorKind::Missing, start..start + 2, message));
            };
            return Ok(Some(after));
        }
        if let Some(after) = after_length_note(rest) {
            if !is_line_over(after) {
                let expected = "the end of the line after a solver's length note";
                return Err(source.unexpected(source.offset_of(after_spaces(after)), expected));
            }
            return Ok(Some(after));
        }
        if let Some((digits, after)) = split_count(rest) {
            self.check_count(digits, after)?;
            return Ok(Some(after));
        }
        if let Some((counts, after)) = split_unit_counts(rest) {
            self.check_unit_counts(counts, after)?;
            return Ok(Some(after));
        }
        if let Some(after) = rest.strip_prefix('+') {
            return Ok(self.joins_moves(after).then_some(after));
        }
        if self.dialect != Dialect::FewestMoves {
            return Ok(None);
        }
        if let Some(remark) = after_step_count(rest) {
            return after_remark(source, remark).map(Some);
        }
        Ok(rest.strip_prefix(['*', '@']).filter(|after| self.marks_insertion(after)))
    }

    /// In `U+D'` the sign says that two moves are made at once.
    fn joins_moves(&self, after: &str) -> bool {
        let next = after_spaces(after);
        self.scope.items() > 0
            && (next.starts_with(['(', '[']) || self.cursor.after_layer(next).is_some())
    }

    /// A mark that starts a line is followed by the insertion's moves, and `* 3` is a repeat.
    fn marks_insertion(&self, after: &str) -> bool {
        let next = after_spaces(after);
        self.scope.items() > 0 && (split_digits(next).is_none() || after_step_count(next).is_some())
    }

    fn can_end_line(&self, after: &str) -> bool {
        self.is_outside_brackets() && is_line_over(after)
    }

    /// `(3)` ends a line if it counts the moves of that line, or of the whole text so far. Any
    /// other number is likely a repeat, and so is one after a line that is a single group.
    fn check_count(&mut self, digits: &str, after: &str) -> Result<(), ParseError> {
        let source = self.cursor.source();
        let start = self.cursor.at();
        let span = start..source.offset_of(after);
        if !self.can_end_line(after) {
            if is_line_start(source, start) {
                return Err(self.cursor.unexpected(hints::NOT_A_LINE_NUMBER));
            }
            let other = "a count of moves, which must end its line";
            return Err(hints::repeat_or(source, span, digits, self.dialect, other));
        }
        let is_after_group = self.dialect != Dialect::FewestMoves
            && self.scope.items() == 1
            && !self.scope.has_parts()
            && self.cursor.since(0).trim_end().ends_with(')');
        self.end_line()?;
        if is_after_group {
            let other = "a count, written after `//`";
            return Err(hints::repeat_or(source, span, digits, self.dialect, other));
        }
        let total = self.total.moves();
        let on_line = total - self.side.before_line - self.other_side.before_line;
        if digits.parse().is_ok_and(|count| [total, on_line].contains(&count)) {
            return Ok(());
        }
        let other = format!("a count of moves, but the line has {on_line}");
        Err(hints::repeat_or(source, span, digits, self.dialect, &other))
    }

    /// `(3 HTM)` ends a line if it counts that line, or the whole text so far, in its unit.
    fn check_unit_counts(&mut self, counts: &str, after: &str) -> Result<(), ParseError> {
        let source = self.cursor.source();
        if !self.can_end_line(after) {
            let expected = "the end of the line after a count of moves, outside all brackets";
            return Err(source.unexpected(source.offset_of(after_spaces(after)), expected));
        }
        self.end_line()?;
        let mut on_line = Tally::default();
        for side in [&mut self.side, &mut self.other_side] {
            side.count_into(&mut self.tally);
            on_line.add(&Algorithm(side.counted[side.before_line..].to_vec()));
        }
        counts::check_unit_counts(source, counts, on_line, self.tally)
    }
}

/// The words after a stage's count are skipped, unless one of them is a move, which would be lost.
fn after_remark<'a>(source: Source<'a>, text: &'a str) -> Result<&'a str, ParseError> {
    let line = rest_of_line(text);
    let remark = line.split("//").next().unwrap_or(line);
    for word in remark.split(|next: char| next.is_whitespace() || "^()[],".contains(next)) {
        if word.parse::<Move>().is_ok() {
            let expected = "no move after a stage's count, or `//` before it";
            return Err(source.unexpected(source.offset_of(word), expected));
        }
    }
    Ok(&text[line.len()..])
}
