//! Grids from text.

use alloc::{format, string::String, vec::Vec};
use core::str::FromStr;

use crate::{
    gravity::grid::{Grid, cell_count},
    text::{ParseError, ParseErrorKind, Source, is_unseen, quote},
};

/// Reads grids from text, with a choice of the empty character and of the size.
///
/// One `char` is one cell and one line is one row. Nothing is trimmed: short rows are padded, an
/// empty line is an empty row, and only a byte-order mark and one final line ending are skipped.
/// Lines end in LF or CRLF.
///
/// Editors strip trailing spaces, which can hide a last row or column.
/// [`with_square`](Self::with_square) and [`with_size`](Self::with_size) bring them back.
///
/// # Examples
///
/// ```
/// use tumble::gravity::Reader;
///
/// let dotted = Reader::new().with_empty('.');
/// assert_eq!(dotted.read("a.b\nc")?.to_rows(), ["a.b", "c.."]);
/// assert_eq!(dotted.with_square().read_rows(["a.b", "c"])?.to_rows(), ["a.b", "c..", "..."]);
/// assert_eq!(dotted.with_size(4, 1).read_ascii(b"a.b")?.as_slice(), b"a.b.");
/// # Ok::<(), tumble::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Reader {
    empty: char,
    size: Size,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Size {
    Tight,
    Square,
    Stated { width: usize, height: usize },
}

impl Reader {
    /// The reader that `parse` uses: a space is empty, and the grid is just large enough.
    #[must_use]
    pub const fn new() -> Self {
        Self { empty: ' ', size: Size::Tight }
    }

    /// Takes this character as empty, in place of the space.
    #[must_use]
    pub const fn with_empty(self, empty: char) -> Self {
        Self { empty, ..self }
    }

    /// Pads to the right and below to make a square. Replaces a stated size.
    #[must_use]
    pub const fn with_square(self) -> Self {
        Self { size: Size::Square, ..self }
    }

    /// Pads to the right and below to this size, and refuses text that is larger. Replaces
    /// [`with_square`](Self::with_square).
    #[must_use]
    pub const fn with_size(self, width: usize, height: usize) -> Self {
        Self { size: Size::Stated { width, height }, ..self }
    }

    /// Reads a grid from one string.
    ///
    /// # Errors
    ///
    /// - If a character would shift columns unseen: a tab, a lone carriage return or any other
    ///   control, a combining mark, or a zero-width mark such as U+FEFF.
    /// - If a character is white space but not the empty one, so that it would be an unseen tile.
    /// - If the text is larger than a stated size.
    /// - If the padded grid has over [`MAX_CELLS`](super::MAX_CELLS). Nothing is allocated first.
    pub fn read(self, text: &str) -> Result<Grid, ParseError> {
        self.read_cells(Source(text), |cell| cell)
    }

    /// Reads a grid from a list of rows. A row may bring its own line ending.
    /// [`Grid::to_rows`] gives this form back.
    ///
    /// # Errors
    ///
    /// As for [`read`](Self::read), or if a row holds more than one line. An error's line is its
    /// row, and its span is in the rows joined by line feeds.
    pub fn read_rows(self, rows: impl IntoIterator<Item: AsRef<str>>) -> Result<Grid, ParseError> {
        let mut text = String::new();
        for row in rows {
            let (row, start) = (row.as_ref(), text.len());
            let row = row.strip_suffix("\r\n").or(row.strip_suffix('\n')).unwrap_or(row);
            text.push_str(row);
            if let Some(inside) = row.find(['\r', '\n']) {
                return Err(refuse_unseen(Source(&text), start + inside));
            }
            text.push('\n');
        }
        self.read(&text)
    }

    /// Reads ASCII text into a grid of bytes, which takes a quarter of the memory and tilts fastest.
    ///
    /// # Errors
    ///
    /// As for [`read`](Self::read), or if the text or the empty character is not ASCII.
    pub fn read_ascii(self, text: impl AsRef<[u8]>) -> Result<Grid<u8>, ParseError> {
        let bytes = text.as_ref();
        let source = Source(bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid()));
        if !self.empty.is_ascii() {
            let empty = String::from(self.empty);
            let message = format!("found {} as the empty character, expected ASCII", quote(&empty));
            return Err(source.error(ParseErrorKind::Unexpected, 0..0, message));
        }
        if let Some(offset) =
            (source.start()..bytes.len()).find(|&offset| !bytes[offset].is_ascii())
        {
            if offset < source.0.len() {
                return Err(source.unexpected(offset, "an ASCII character"));
            }
            let byte = bytes[offset];
            let message = format_args!("found the byte {byte:#04X}, expected text saved as ASCII");
            return Err(source.error(ParseErrorKind::Unexpected, offset..offset + 1, message));
        }
        self.read_cells(source, |cell| cell as u8)
    }

    fn read_cells<T: Clone>(
        self,
        source: Source<'_>,
        to_cell: impl Fn(char) -> T,
    ) -> Result<Grid<T>, ParseError> {
        let (width, height) = self.measure(source)?;
        let empty = to_cell(self.empty);
        let mut cells = Vec::with_capacity(width * height);
        for (row, (_, line)) in source.lines().enumerate() {
            cells.extend(line.chars().map(&to_cell));
            cells.resize((row + 1) * width, empty.clone());
        }
        cells.resize(width * height, empty.clone());
        Ok(Grid::from_vec(width, cells, empty).expect("whole rows within the limit"))
    }

    /// Checks the whole text, and gives the width and the height of its padded grid.
    fn measure(self, source: Source<'_>) -> Result<(usize, usize), ParseError> {
        let too_large = |offset, why: String| {
            source.error(ParseErrorKind::TooLarge, source.char_span(offset), why)
        };
        let (mut width, mut height) = (0, 0);
        let mut padded = self.size.pad(0, 0).map_err(|why| too_large(source.start(), why))?;
        for (start, line) in source.lines() {
            height += 1;
            padded = self.size.pad(width, height).map_err(|why| too_large(start, why))?;
            for (column, (inside, cell)) in line.char_indices().enumerate() {
                self.check(source, start + inside, cell)?;
                if column == width {
                    width += 1;
                    padded = self
                        .size
                        .pad(width, height)
                        .map_err(|why| too_large(start + inside, why))?;
                }
            }
        }
        Ok(padded)
    }

    #[inline]
    fn check(self, source: Source<'_>, offset: usize, cell: char) -> Result<(), ParseError> {
        // One comparison passes most cells, without a branch on whether they are empty.
        let lowest = if self.empty == ' ' { ' ' } else { '!' };
        if (lowest..='~').contains(&cell) {
            Ok(())
        } else if is_unseen(cell) {
            Err(refuse_unseen(source, offset))
        } else if cell.is_whitespace() && cell != self.empty {
            Err(refuse_blank(source, offset, self.empty))
        } else {
            Ok(())
        }
    }
}

impl Default for Reader {
    fn default() -> Self {
        Self::new()
    }
}

impl Size {
    /// The size that text of this size is padded to, or the reason that it cannot be.
    fn pad(self, columns: usize, rows: usize) -> Result<(usize, usize), String> {
        let (width, height) = match self {
            Self::Tight => (columns, rows),
            Self::Square => (columns.max(rows), columns.max(rows)),
            Self::Stated { width, .. } if columns > width => {
                return Err(format!("found a longer row, expected the stated width of {width}"));
            }
            Self::Stated { height, .. } if rows > height => {
                return Err(format!("found another row, expected the stated height of {height}"));
            }
            Self::Stated { width, height } => (width, height),
        };
        cell_count(width, height).map_err(|error| format!("{error}, padding included"))?;
        Ok((width, height))
    }
}

#[cold]
fn refuse_unseen(source: Source<'_>, offset: usize) -> ParseError {
    let expected = match source.0[offset..].chars().next() {
        Some('\t') => "a cell: a tab has no fixed width, so write the empty cells out",
        Some('\r') => "a cell: a carriage return may only end a line, before a line feed",
        Some('\n') => "a cell: a row is one line",
        Some('\0') => "a cell: is the text UTF-16 and not UTF-8?",
        Some(control) if control.is_control() => "a cell, not a control character",
        _ => {
            "a cell: this mark has no column of its own; if it is an accent, save the text \
              in composed form (NFC)"
        }
    };
    source.unexpected(offset, expected)
}

#[cold]
fn refuse_blank(source: Source<'_>, offset: usize, empty: char) -> ParseError {
    let (span, empty) = (source.char_span(offset), String::from(empty));
    let (found, empty) = (quote(&source.0[span.clone()]), quote(&empty));
    let message = format_args!(
        "found the white space {found}, which could be an empty cell or a tile, \
         expected {empty} or a tile that can be seen"
    );
    source.error(ParseErrorKind::Ambiguous, span, message)
}

/// Reads with [`Reader::new`].
impl FromStr for Grid<char> {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Reader::new().read(text)
    }
}
