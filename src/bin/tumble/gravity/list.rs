//! A grid as a list of rows, as Python or JSON writes it.

use crate::Outcome;
use crate::output::quote;

pub(super) struct List<Row> {
    pub(super) rows: Vec<Row>,
    pub(super) style: Style,
}

/// How a list was written, so that the answer can be written alike.
#[derive(Clone, Copy)]
pub(super) struct Style {
    quote: char,
    separator: &'static str,
}

const QUOTES: [char; 2] = ['\'', '"'];

/// Brackets may be tiles too, so a list needs a quotation mark or a comma as well.
pub(super) fn is_list(text: &str) -> bool {
    let text = text.trim();
    // A list under a heading is no grid either. Its reader refuses the heading.
    if text.lines().any(|line| line.starts_with("['") || line.starts_with("[\"")) {
        return true;
    }
    let Some(inside) = text.strip_prefix(['[', '(', '{']) else { return false };
    let opens_a_row = inside.trim_start_matches(|next: char| next == '[' || next.is_whitespace());
    opens_a_row.starts_with(QUOTES) || (text.ends_with([']', ')', '}']) && text.contains(','))
}

/// Gives `None` if the text is no list.
pub(super) fn read_strings(text: &str) -> Outcome<Option<List<String>>> {
    if !is_list(text) {
        return Ok(None);
    }
    let text = text.trim();
    let mut rest = text.strip_prefix('[').ok_or_else(|| no_list_at(text))?.trim_start();
    let quote = if rest.starts_with('"') { '"' } else { '\'' };
    let mut style = Style { quote, separator: ", " };
    let mut rows = Vec::new();
    while rest != "]" {
        let (row, after) = split_string(rest).ok_or_else(|| no_list_at(rest))?;
        rows.push(row);
        rest = after.trim_start();
        if rest != "]" {
            rest = rest.strip_prefix(',').ok_or_else(|| no_list_at(rest))?;
            if rest.starts_with(QUOTES) {
                style.separator = ",";
            }
            rest = rest.trim_start();
        }
    }
    Ok(Some(List { rows, style }))
}

/// The message for a list that goes wrong where `rest` starts.
fn no_list_at(rest: &str) -> String {
    let found = if rest.is_empty() { "its end".to_owned() } else { quote(rest) };
    format!(
        "in the list of rows, found {found}, expected a list such as ['a ', ' b']\n\
         In a shell, put the whole list in quotes. For a list of numbers, use --merge"
    )
}

/// The string in either kind of quotes that starts a text, and the rest of the text.
fn split_string(text: &str) -> Option<(String, &str)> {
    let mut characters = text.chars();
    let quote = characters.next().filter(|first| QUOTES.contains(first))?;
    let mut as_json = String::from('"');
    loop {
        match characters.next()? {
            next if next == quote => break,
            '"' => as_json.push_str("\\\""),
            '\\' => match characters.next()? {
                '\'' => as_json.push('\''),
                escaped => as_json.extend(['\\', escaped]),
            },
            next => as_json.push(next),
        }
    }
    as_json.push('"');
    Some((serde_json::from_str(&as_json).ok()?, characters.as_str()))
}

/// Gives `None` if the text is no list.
pub(super) fn read_numbers(text: &str) -> Outcome<Option<List<Vec<u32>>>> {
    if !text.trim_start().starts_with('[') {
        return Ok(None);
    }
    let rows = serde_json::from_str(text)
        .map_err(|error| format!("in a list of rows such as [[2, 0], [4, 4]], {error}"))?;
    let separator = if text.contains(", ") { ", " } else { "," };
    Ok(Some(List { rows, style: Style { quote: '"', separator } }))
}

impl Style {
    pub(super) fn write_strings(self, rows: &[String]) -> String {
        let Self { quote, .. } = self;
        self.join(rows.iter().map(|row| {
            let escaped = row.replace('\\', "\\\\").replace(quote, &format!("\\{quote}"));
            format!("{quote}{escaped}{quote}")
        }))
    }

    pub(super) fn write_numbers(self, rows: &[&[u64]]) -> String {
        self.join(rows.iter().map(|row| self.join(row.iter().map(u64::to_string))))
    }

    fn join(self, items: impl Iterator<Item = String>) -> String {
        format!("[{}]", items.collect::<Vec<_>>().join(self.separator))
    }
}
