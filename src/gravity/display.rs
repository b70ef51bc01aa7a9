//! Grids as text.

use alloc::{string::String, vec::Vec};
use core::fmt::{self, Write};

use crate::{
    gravity::{grid::Grid, walled::WalledGrid},
    text::is_unseen,
};

fn shown(cell: char) -> char {
    if is_unseen(cell) { char::REPLACEMENT_CHARACTER } else { cell }
}

fn write_rows<T: Copy>(
    grid: &Grid<T>,
    to_char: impl Fn(T) -> char,
    f: &mut fmt::Formatter<'_>,
) -> fmt::Result {
    let mut line = String::new();
    for (index, row) in grid.rows().enumerate() {
        if index > 0 {
            f.write_char('\n')?;
        }
        line.clear();
        line.extend(row.iter().map(|&cell| shown(to_char(cell))));
        f.write_str(&line)?;
    }
    Ok(())
}

impl Grid<char> {
    /// The rows at full width, as `Display` writes them. [`Reader::read_rows`] reads this form.
    ///
    /// [`Reader::read_rows`]: super::Reader::read_rows
    #[must_use]
    pub fn to_rows(&self) -> Vec<String> {
        self.rows().map(|row| row.iter().copied().map(shown).collect()).collect()
    }
}

/// Rows at full width, with a line feed between them and none after the last. A cell that would
/// take no column, such as a control, is written as U+FFFD. No reader makes such a cell.
impl fmt::Display for Grid<char> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_rows(self, |cell| cell, f)
    }
}

/// As for `char`s. A byte that is not printable ASCII is written as U+FFFD.
impl fmt::Display for Grid<u8> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let to_char =
            |byte: u8| if byte.is_ascii() { byte.into() } else { char::REPLACEMENT_CHARACTER };
        write_rows(self, to_char, f)
    }
}

/// As its [`Grid`]: a wall shows the value that it holds.
impl<T> fmt::Display for WalledGrid<T>
where
    Grid<T>: fmt::Display,
{
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_grid().fmt(f)
    }
}
