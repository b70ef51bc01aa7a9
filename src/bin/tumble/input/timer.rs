//! The forms in which csTimer exports a session.
//!
//! Its text has a title, statistics, and then a line for each solve:
//! `2. (13.42+=3.10+8.32[comment])   R U F   @2024-05-06 07:08:09`. Only the number and the time
//! are always there. Its table has the header `No.;Time;Comment;Scramble;Date;P.1`.

use csv_core::{Reader, ReaderBuilder};

pub(super) const NO_SCRAMBLES: &str =
    "found csTimer's statistics and no scrambles; turn on its option to print scrambles";

pub(super) const BACKUP: &str = "found JSON, such as csTimer's backup of all sessions, expected a \
    list; copy one session's statistics from csTimer, or use its Export CSV";

pub(super) fn is_backup(line: &str) -> bool {
    line.trim_start().starts_with("{\"")
}

/// Whether statistics start here: at the title, or where an English text is often copied from.
pub(super) fn starts_statistics(line: &str) -> bool {
    // Each language's title has a date and the program's name, which Turkish and Czech spell their
    // own way.
    const NAMES: [&str; 3] = ["csTimer", "CsTmier", "Časovačem"];
    const HEADINGS: [&str; 4] = ["avg of ", "mean of ", "single: ", "Time List:"];
    let has_name = NAMES.iter().any(|name| line.contains(name));
    (has_name && line.contains(|next: char| next.is_ascii_digit()))
        || HEADINGS.iter().any(|heading| line.starts_with(heading))
}

/// What follows a solve's time and its comment, if the text starts with a time.
pub(super) fn after_time(text: &str) -> Option<&str> {
    let text = text.trim_start();
    let end = text.find(|next: char| next.is_whitespace() || next == '[').unwrap_or(text.len());
    let (word, rest) = text.split_at(end);
    if !is_time(word) {
        return None;
    }
    // A comment may hold any character, and csTimer's scrambles have no square bracket.
    match rest.rsplit_once(']') {
        Some((_, after)) if rest.starts_with('[') => Some(after.trim_start_matches(')')),
        _ => Some(rest),
    }
}

/// Such as `9.87`, `(1:02.345+)`, `DNF(9.87)` or `9.87=4.00+5.87`.
fn is_time(word: &str) -> bool {
    let total = word.split('=').next().unwrap_or(word).trim_matches(['(', ')', '+']);
    if total == "DNF" || total.starts_with("DNF(") {
        return true;
    }
    let Some((whole, fraction)) = total.split_once('.') else { return false };
    whole.split(':').all(is_digits) && is_digits(fraction)
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

pub(super) fn before_date(text: &str) -> &str {
    text.rsplit_once(" @").map_or(text, |(before, _)| before)
}

/// Whether this is the `sep=;` that some programs write above a table.
pub(super) fn is_separator_hint(line: &str) -> bool {
    line.starts_with("sep=")
}

/// A table with a column of scrambles. A spreadsheet may have saved it with other separators.
pub(super) struct Table {
    /// It takes far longer to make than a row takes to read.
    reader: Box<Reader>,
    separator: char,
    columns: usize,
    scramble_column: usize,
}

impl Table {
    pub(super) fn with_header(line: &str) -> Option<Self> {
        // Most lines are ruled out here, as no move has this letter.
        if !line.contains(['c', 'C']) {
            return None;
        }
        for separator in [';', ',', '\t'] {
            let names = line.split(separator).map(|name| name.trim().trim_matches('"'));
            let column = names.clone().position(|name| name.eq_ignore_ascii_case("scramble"));
            let Some(scramble_column) = column else { continue };
            let reader = Box::new(ReaderBuilder::new().delimiter(separator as u8).build());
            return Some(Self { reader, separator, columns: names.count(), scramble_column });
        }
        None
    }

    /// Whether a quoted field goes on in the next line.
    pub(super) fn is_unfinished(&self, row: &str) -> bool {
        row.matches('"').count() % 2 == 1 && self.opens_quote(row) && !self.splits_plainly(row)
    }

    pub(super) fn is_blank(&self, row: &str) -> bool {
        row.chars().all(|next| next == self.separator || next == '"' || next.is_whitespace())
    }

    /// It is empty if the row has no such column.
    pub(super) fn scramble_in(&mut self, row: &str) -> String {
        if self.splits_plainly(row) || !self.opens_quote(row) {
            let field = row.split(self.separator).nth(self.scramble_column).unwrap_or_default();
            return field.trim().trim_matches('"').to_owned();
        }
        let mut rest = row.as_bytes();
        let mut field = vec![0; row.len()];
        let mut field_len = 0;
        self.reader.reset();
        for _ in 0..=self.scramble_column {
            let (_, read, written) = self.reader.read_field(rest, &mut field);
            rest = &rest[read..];
            field_len = written;
        }
        String::from_utf8_lossy(&field[..field_len]).into_owned()
    }

    /// csTimer quotes only a field that has a separator or a line ending. So in a row with the
    /// right number of separators, a comment's quotation mark need not have a partner.
    fn splits_plainly(&self, row: &str) -> bool {
        row.split(self.separator).count() == self.columns
    }

    fn opens_quote(&self, row: &str) -> bool {
        row.split(self.separator).any(|field| field.starts_with('"'))
    }
}
