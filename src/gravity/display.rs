//! Grids as text.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Write};

use crate::gravity::grid::Grid;
use crate::text::is_unseen;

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

/// Text, if the empty value is a space or another printable ASCII character. Any byte that is not
/// one is then written as U+FFFD. With another empty value, such as 0, the bytes are numbers, and
/// are written as in a `Grid<u32>`.
impl fmt::Display for Grid<u8> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !(b' '..=b'~').contains(self.empty()) {
            return write_numbers(self, f);
        }
        write_rows(self, ascii_char, f)
    }
}

macro_rules! display_as_numbers {
    ($($number:ty)*) => {$(
        /// Right-aligned columns, one space apart. Each is as wide as the longest number, or as a
        /// width such as `{:4}` if that is more. `{:#}` writes the numbers with no padding.
        impl fmt::Display for Grid<$number> {
            #[inline]
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write_numbers(self, f)
            }
        }
    )*};
}

display_as_numbers!(u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);

/// The character that is written for a cell.
fn shown(cell: char) -> char {
    if is_unseen(cell) { char::REPLACEMENT_CHARACTER } else { cell }
}

fn ascii_char(byte: u8) -> char {
    if byte.is_ascii() { byte.into() } else { char::REPLACEMENT_CHARACTER }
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

/// Writes each number right-aligned to the longest, or to the formatter's width if that is more.
/// The alternate form ignores the longest.
fn write_numbers<T: fmt::Display>(grid: &Grid<T>, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let mut width = f.width().unwrap_or(0);
    if !f.alternate() {
        let mut digits = String::new();
        for cell in grid.as_slice() {
            digits.clear();
            write!(digits, "{cell}")?;
            width = width.max(digits.len());
        }
    }
    for (position, cell) in grid.cells() {
        match position {
            (0, 0) => {}
            (_, 0) => f.write_char('\n')?,
            _ => f.write_char(' ')?,
        }
        write!(f, "{cell:>width$}")?;
    }
    Ok(())
}
