//! One entry of the input, and errors that point into it.

use std::{fs, iter};

use tumble::ParseError;

use crate::{Failure, Outcome, output};

/// One entry. What was cut from its start is replaced by spaces, so that an error's column is right.
pub(crate) struct Line {
    text: String,
    origin: Origin,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Origin {
    /// One argument.
    Word,
    /// Several arguments, joined by spaces.
    Words,
    /// The entry starts on this line of a list, counted from 1.
    List(usize),
}

/// An error in place of an entry ends the run.
pub(crate) type Lines = Box<dyn Iterator<Item = Outcome<Line>> + Send>;

impl Line {
    pub(super) fn new(text: String, origin: Origin) -> Self {
        Self { text, origin }
    }

    pub(crate) fn origin(&self) -> Origin {
        self.origin
    }

    /// Only an argument can give an empty text.
    pub(crate) fn text(&self) -> Outcome<&str> {
        let is_empty_argument = self.text.is_empty() && self.origin == Origin::Word;
        if self.text.trim().is_empty() && !is_empty_argument {
            return Err("found an empty entry, such as a time without its scramble".into());
        }
        if self.text.contains(char::REPLACEMENT_CHARACTER) {
            return Err("found bytes that are not UTF-8; save the text as UTF-8 or UTF-16".into());
        }
        Ok(&self.text)
    }

    /// The answer to this entry, if there is one. An error is reported with its place.
    pub(crate) fn check<T>(&self, answer: Outcome<T>) -> Option<T> {
        match answer {
            Ok(answer) => Some(answer),
            Err(error) => {
                output::report(self.with_place(error));
                None
            }
        }
    }

    fn with_place(&self, error: Failure) -> Failure {
        let Origin::List(first) = self.origin else { return advise_if_file(error, &self.text) };
        let message = match error.downcast_ref::<ParseError>() {
            Some(error) => {
                let line = first + error.line() - 1;
                format!("line {line}, column {}: {}", error.column(), error.message())
            }
            None => format!("line {first}: {error}"),
        };
        message.into()
    }

    /// Adds a later line of the same list. Skipped lines stay as empty ones, to keep the numbering.
    fn append(&mut self, later: &Self) {
        if let (Origin::List(first), Origin::List(last)) = (self.origin, later.origin) {
            let breaks = last - first - self.text.matches('\n').count();
            self.text.extend(iter::repeat_n('\n', breaks));
        }
        self.text.push_str(&later.text);
    }
}

/// Writes the answer to each entry or reports its error, with a `gap` between answers.
pub(crate) fn answer_each(
    lines: Lines,
    gap: &str,
    mut answer: impl FnMut(&Line) -> Outcome<String>,
) -> Outcome<()> {
    let mut before = "";
    for line in lines {
        let line = line?;
        let Some(answer) = line.check(answer(&line)) else { continue };
        output::print_soon(format_args!("{before}{answer}"))?;
        before = gap;
    }
    Ok(())
}

/// Joins the lines of entries that take several. A text that `is_unfinished` takes the next line
/// if `continues` says so, given them both.
pub(crate) fn gather(
    lines: Lines,
    is_unfinished: fn(&str) -> bool,
    continues: fn(&str, &str) -> bool,
) -> Lines {
    let mut lines = lines.peekable();
    Box::new(iter::from_fn(move || {
        let mut entry = lines.next()?;
        while let Ok(entry) = &mut entry
            && is_unfinished(&entry.text)
            && let Some(Ok(next)) = lines
                .next_if(|next| next.as_ref().is_ok_and(|next| continues(&entry.text, &next.text)))
        {
            entry.append(&next);
        }
        Some(entry)
    }))
}

/// Whether an argument is most likely meant as the name of a file.
pub(crate) fn is_file(word: &str) -> bool {
    let has_usual_ending = [".txt", ".csv", ".tsv", ".json"].iter().any(|end| word.ends_with(end));
    has_usual_ending || fs::metadata(word).is_ok_and(|found| !found.is_dir())
}

/// Adds advice to the error about an argument, if that is the name of a file.
pub(crate) fn advise_if_file(error: Failure, word: &str) -> Failure {
    if !is_file(word) {
        return error;
    }
    format!("{error}\nTo read the file, use --file {}", output::quote(word)).into()
}
