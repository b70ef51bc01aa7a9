//! Finds the entries of a list among its blank lines, comments, numbers and headings.

use std::collections::VecDeque;
use std::io::BufRead;
use std::iter;

use tumble::cube::Algorithm;

use super::line::{Line, Origin};
use super::timer::{self, Table};
use crate::Outcome;

/// Whether a line is an entry just as it stands, however it starts.
pub(crate) type IsData = fn(&str) -> bool;

pub(super) struct List {
    source: Source,
    is_data: IsData,
    comments: Comments,
    part: Part,
}

enum Part {
    Entries,
    /// After csTimer's title, and before its first solve.
    Statistics,
    Rows(Table),
}

impl List {
    pub(super) fn new(text: Box<dyn BufRead + Send>, is_data: IsData) -> Self {
        let source = Source { text, waiting: VecDeque::new(), count: 0 };
        Self { source, is_data, comments: Comments::default(), part: Part::Entries }
    }

    fn next_entry(&mut self) -> Outcome<Option<Line>> {
        while let Some(text) = self.source.next_line()? {
            let origin = Origin::List(self.source.count);
            if let Some(entry) = self.entry_of(text)? {
                return Ok(Some(Line::new(entry, origin)));
            }
        }
        if self.comments.is_open {
            return Err("found the end of the input, expected the `*/` of a comment".into());
        }
        if matches!(self.part, Part::Statistics) {
            return Err(timer::NO_SCRAMBLES.into());
        }
        Ok(None)
    }

    /// Gives `None` for a line that holds no entry.
    fn entry_of(&mut self, text: String) -> Outcome<Option<String>> {
        if let Part::Rows(table) = &mut self.part
            && !self.comments.cover_start_of(&text)
            && Table::with_header(&text).is_none()
        {
            return entry_of_row(table, text, &mut self.source);
        }
        let Some(entry) = self.comments.entry_of(&text, self.is_data) else { return Ok(None) };
        if timer::is_backup(&entry) {
            return Err(timer::BACKUP.into());
        }
        if let Some(table) = Table::with_header(&entry) {
            self.part = Part::Rows(table);
            return Ok(None);
        }
        if timer::starts_statistics(&entry) && is_statistic(&text) {
            self.part = Part::Statistics;
            return Ok(None);
        }
        if matches!(self.part, Part::Statistics) && is_statistic(&text) {
            return Ok(None);
        }
        self.part = Part::Entries;
        Ok((!timer::is_separator_hint(&entry)).then_some(entry))
    }
}

impl Iterator for List {
    type Item = Outcome<Line>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_entry().transpose()
    }
}

struct Source {
    text: Box<dyn BufRead + Send>,
    /// Lines that have been read and not yet given out.
    waiting: VecDeque<String>,
    /// How many lines have been given out.
    count: usize,
}

impl Source {
    fn next_line(&mut self) -> Outcome<Option<String>> {
        if self.waiting.is_empty() {
            let mut bytes = Vec::new();
            if self.text.read_until(b'\n', &mut bytes)? == 0 {
                return Ok(None);
            }
            let text = String::from_utf8_lossy(&bytes);
            refuse_zero_bytes(&text)?;
            // A lone CR ends a line too. Taken for a space, it would join several scrambles into one.
            let lines = text.trim_end_matches(['\n', '\r']).split('\r');
            self.waiting.extend(lines.map(|line| line.trim_start_matches('\u{feff}').to_owned()));
        }
        self.count += 1;
        Ok(self.waiting.pop_front())
    }
}

/// Takes more lines from the `source` if a field has several.
fn entry_of_row(
    table: &mut Table,
    mut row: String,
    source: &mut Source,
) -> Outcome<Option<String>> {
    // An unmatched quotation mark would otherwise take in a whole long table.
    const MOST_LINES: usize = 100;
    let first = source.count;
    while table.is_unfinished(&row) {
        let more = source.next_line()?;
        let is_too_long = source.count - first >= MOST_LINES;
        let Some(more) = more.filter(|_| !is_too_long) else {
            let found = "a field that opens with `\"` and never closes";
            return Err(format!("line {first}: found {found}").into());
        };
        row.push('\n');
        row.push_str(&more);
    }
    if table.is_blank(&row) {
        return Ok(None);
    }
    let scramble = table.scramble_in(&row);
    let is_one_line = source.count == first;
    let start = if is_one_line { row.rfind(&scramble).unwrap_or(0) } else { 0 };
    Ok(Some(blanks(&row[..start]).chain(scramble.chars()).collect()))
}

/// The statistics are in the user's language, so they are told by what they are not.
fn is_statistic(line: &str) -> bool {
    let is_solve = after_number(line).and_then(timer::after_time).is_some();
    !is_solve && after_number(line).unwrap_or(line).parse::<Algorithm>().is_err()
}

/// An argument is one entry, even if it has several lines. Gives `None` if it is only comments.
pub(super) fn entry_of_argument(text: &str, is_data: IsData) -> Option<String> {
    let text = text.trim_start_matches('\u{feff}');
    if text.trim().is_empty() {
        return Some(String::new());
    }
    let mut comments = Comments::default();
    let entry = if text.trim().contains('\n') {
        // Numbers stay, so that a whole list is refused and not read as one long scramble.
        let lines = text.lines().map(|line| comments.remove_unless(is_data, line));
        Some(lines.collect::<Vec<_>>().join("\n")).filter(|entry| !entry.trim().is_empty())
    } else {
        comments.entry_of(text, is_data)
    };
    // The entry's reader will refuse a comment that is never closed.
    if comments.is_open { Some(text.to_owned()) } else { entry }
}

pub(super) fn refuse_zero_bytes(text: &str) -> Outcome<()> {
    if text.contains('\0') {
        let expected = "text in UTF-8, or in UTF-16 with a byte-order mark";
        return Err(format!("found a zero byte, expected {expected}").into());
    }
    Ok(())
}

/// Comments start with `#`, `//` or `/*` at the start of a word.
#[derive(Default)]
struct Comments {
    /// Whether a `/*` is waiting for its `*/`.
    is_open: bool,
}

impl Comments {
    fn cover_start_of(&self, line: &str) -> bool {
        self.is_open || Self::start_in(line.trim_start()) == Some(0)
    }

    /// A line without its comments, its number, and a timer's time and date. Gives `None` if it
    /// had only comments.
    fn entry_of(&mut self, line: &str, is_data: IsData) -> Option<String> {
        let Some(rest) = after_number(line).filter(|_| !self.is_open && !is_data(line)) else {
            let entry = self.remove_unless(is_data, line);
            return (!entry.trim().is_empty()).then_some(entry);
        };
        let timed = timer::after_time(rest);
        let start = line.len() - timed.unwrap_or(rest).len();
        let mut entry: String = blanks(&line[..start]).collect();
        entry.push_str(&self.remove_unless(is_data, timed.map_or(rest, timer::before_date)));
        Some(entry)
    }

    fn remove_unless(&mut self, is_data: IsData, line: &str) -> String {
        if !self.is_open && (!line.contains(['#', '/']) || is_data(line)) {
            return line.to_owned();
        }
        let mut kept = String::new();
        let mut rest = line;
        loop {
            if self.is_open {
                let Some(end) = rest.find("*/") else { return kept };
                kept.extend(blanks(&rest[..end + 2]));
                rest = &rest[end + 2..];
                self.is_open = false;
            }
            let Some(start) = Self::start_in(rest) else { return kept + rest };
            kept.push_str(&rest[..start]);
            let Some(comment) = rest[start..].strip_prefix("/*") else { return kept };
            kept.push_str("  ");
            rest = comment;
            self.is_open = true;
        }
    }

    fn start_in(text: &str) -> Option<usize> {
        for (at, _) in text.match_indices(['#', '/']) {
            let (before, rest) = text.split_at(at);
            let starts_word = before.chars().next_back().is_none_or(char::is_whitespace);
            if starts_word && ["#", "//", "/*"].iter().any(|mark| rest.starts_with(mark)) {
                return Some(at);
            }
        }
        None
    }
}

/// What follows a line's `1.`, `1)`, `1:` or `(1)`.
fn after_number(line: &str) -> Option<&str> {
    let line = line.trim_start();
    let number = line.strip_prefix('(').unwrap_or(line);
    let after_digits = number.trim_start_matches(|next: char| next.is_ascii_digit());
    let rest = after_digits.strip_prefix(['.', ')', ':'])?;
    // In `1.5` the digits are no line's number.
    let is_part_of_number = rest.starts_with(|next: char| next.is_ascii_digit());
    (after_digits.len() < number.len() && !is_part_of_number).then_some(rest)
}

/// A space for each character.
fn blanks(text: &str) -> impl Iterator<Item = char> {
    iter::repeat_n(' ', text.chars().count())
}
