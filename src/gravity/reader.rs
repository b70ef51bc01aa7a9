//! Grids from text.
//!
//! The text is read twice. The first pass checks each row and finds the size, so that no cells are
//! allocated for text that is refused. The second fills the cells.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::str::FromStr;

use crate::gravity::error::cell_count;
use crate::gravity::grid::Grid;
use crate::text::{ParseError, ParseErrorKind, Source, is_unseen, quote};

/// Text may pad to this many cells for each of its bytes.
const CELLS_PER_BYTE: usize = 16;
/// Text may pad to this many cells however short it is.
const CELLS_OF_ANY_TEXT: usize = 1 << 16;
/// A square is asked for where whole rows may be missing, so it gets more.
const CELLS_OF_ANY_SQUARE: usize = 1 << 20;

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
    max_cells: Option<usize>,
}

impl Reader {
    /// The reader that `parse` uses: a space is empty, and the grid is just large enough.
    #[must_use]
    pub const fn new() -> Self {
        Self { empty: ' ', size: Size::Tight, max_cells: None }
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

    /// Lets text pad to this many cells, however short it is, and to no more.
    ///
    /// Otherwise it may pad to a stated size, to 16 cells for each of its bytes, or to 65,536 cells;
    /// a square may always be 1024×1024. So a few bytes cannot ask for a great deal of memory.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::gravity::Reader;
    ///
    /// let sparse = "a".repeat(1000) + &"\n".repeat(1000);
    /// assert!(Reader::new().read(&sparse).is_err());
    /// assert_eq!(Reader::new().with_max_cells(1 << 20).read(&sparse)?.height(), 1000);
    /// # Ok::<(), tumble::ParseError>(())
    /// ```
    #[must_use]
    pub const fn with_max_cells(self, max_cells: usize) -> Self {
        Self { max_cells: Some(max_cells), ..self }
    }

    /// Reads a grid from one string.
    ///
    /// # Errors
    ///
    /// - If a character would shift columns unseen: a tab, a lone carriage return or any other
    ///   control, a combining mark, or a zero-width mark such as U+FEFF.
    /// - If a character is white space but not the empty one, so that it would be an unseen tile.
    /// - If the text is larger than a stated size.
    /// - If the first or the last line is blank, while every other spells out its empty cells with
    ///   a character that can be seen.
    /// - If the padded grid has over [`MAX_CELLS`](super::MAX_CELLS), or is
    ///   [out of proportion](Self::with_max_cells) to the text. Nothing is allocated first.
    pub fn read(self, text: &str) -> Result<Grid, ParseError> {
        let source = Source(text);
        self.fill(source, self.measure(source)?, |cell| cell)
    }

    /// Reads a grid from a list of rows. A row may bring its own line ending.
    /// [`Grid::to_rows`] gives this form back.
    ///
    /// # Errors
    ///
    /// As for [`read`](Self::read), or if a row holds more than one line. An error's line is its
    /// row, and its span is in the rows joined by line feeds. Each row is checked before it is
    /// copied, and none is taken after the first that is at fault.
    pub fn read_rows(self, rows: impl IntoIterator<Item: AsRef<str>>) -> Result<Grid, ParseError> {
        let mut checker = RowChecker::new(self).map_err(|error| error.in_text(Source(""), 0))?;
        let mut text = String::new();
        for row in rows {
            let row = row.as_ref();
            let row = row.strip_suffix("\r\n").or(row.strip_suffix('\n')).unwrap_or(row);
            if text.is_empty() {
                let source = Source(row);
                let start = source.start();
                checker.add(&row[start..]).map_err(|error| error.in_text(source, start))?;
            } else if let Err(error) = checker.add(row) {
                // The row may be huge, so it is copied only as far as the fault.
                let start = text.len();
                let end = Source(row).char_span(error.offset).end;
                text.push_str(&row[..end]);
                text.push('\n');
                return Err(error.in_text(Source(&text), start));
            }
            text.push_str(row);
            text.push('\n');
        }
        self.fill(Source(&text), checker.padded, |cell| cell)
    }

    /// Reads ASCII text into a grid of bytes, which takes a quarter of the memory and tilts fastest.
    ///
    /// # Errors
    ///
    /// As for [`read`](Self::read), or if the text or the empty character is not ASCII.
    pub fn read_ascii(self, text: impl AsRef<[u8]>) -> Result<Grid<u8>, ParseError> {
        let source = self.check_ascii(text.as_ref())?;
        self.fill(source, self.measure(source)?, |cell| cell as u8)
    }

    /// The bytes as text, if they and the empty character are ASCII.
    fn check_ascii(self, bytes: &[u8]) -> Result<Source<'_>, ParseError> {
        let valid = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
        let source = Source(valid);
        if !self.empty.is_ascii() {
            let empty = String::from(self.empty);
            let message = format!("found {} as the empty character, expected ASCII", quote(&empty));
            return Err(source.error(ParseErrorKind::Unexpected, 0..0, message));
        }
        let mut offsets = source.start()..bytes.len();
        let Some(offset) = offsets.find(|&offset| !bytes[offset].is_ascii()) else {
            return Ok(source);
        };
        if offset < valid.len() {
            return Err(source.unexpected(offset, "an ASCII character"));
        }
        let byte = bytes[offset];
        let message = format_args!("found the byte {byte:#04X}, expected text saved as ASCII");
        Err(source.error(ParseErrorKind::Unexpected, offset..offset + 1, message))
    }

    /// Checks the whole text, and gives the width and the height of its padded grid.
    fn measure(self, source: Source<'_>) -> Result<(usize, usize), ParseError> {
        let mut checker =
            RowChecker::new(self).map_err(|error| error.in_text(source, source.start()))?;
        for (start, line) in source.lines() {
            checker.add(line).map_err(|error| error.in_text(source, start))?;
        }
        Ok(checker.padded)
    }

    /// The grid of a text that has been measured.
    fn fill<T: Clone>(
        self,
        source: Source<'_>,
        (width, height): (usize, usize),
        to_cell: impl Fn(char) -> T,
    ) -> Result<Grid<T>, ParseError> {
        self.check_padding(source, width, height)?;
        self.check_blank_ends(source)?;
        let empty = to_cell(self.empty);
        let mut cells = Vec::with_capacity(width * height);
        for (row, (_, line)) in source.lines().enumerate() {
            cells.extend(line.chars().map(&to_cell));
            cells.resize((row + 1) * width, empty.clone());
        }
        cells.resize(width * height, empty.clone());
        Ok(Grid::from_vec(width, cells, empty).expect("whole rows within the limit"))
    }

    /// Refuses a grid that is far larger than its text.
    fn check_padding(
        self,
        source: Source<'_>,
        width: usize,
        height: usize,
    ) -> Result<(), ParseError> {
        let in_proportion = source.0.len().saturating_mul(CELLS_PER_BYTE);
        let limit = self.max_cells.unwrap_or(match self.size {
            Size::Tight => in_proportion.max(CELLS_OF_ANY_TEXT),
            Size::Square => in_proportion.max(CELLS_OF_ANY_SQUARE),
            Size::Stated { .. } => usize::MAX,
        });
        if width * height <= limit {
            return Ok(());
        }
        let message = format_args!(
            "found text that pads to {width}×{height}, expected at most {limit} cells; \
             `Reader::with_max_cells` allows more"
        );
        Err(source.error(ParseErrorKind::TooLarge, source.char_span(source.start()), message))
    }

    /// Refuses a blank first or last line among rows that spell out all their empty cells. No editor
    /// strips those, so the line may be a stray one.
    fn check_blank_ends(self, source: Source<'_>) -> Result<(), ParseError> {
        if self.empty.is_whitespace() || matches!(self.size, Size::Stated { .. }) {
            return Ok(());
        }
        let Some(offset) = blank_end(source) else { return Ok(()) };
        if !has_one_width(source) {
            return Ok(());
        }
        let empty = String::from(self.empty);
        let empty = quote(&empty);
        let message = format_args!(
            "found a blank line, which could be a row of empty cells or no row at all; \
             write the row out with {empty}, or delete the line"
        );
        Err(source.error(ParseErrorKind::Ambiguous, source.char_span(offset), message))
    }
}

impl Default for Reader {
    fn default() -> Self {
        Self::new()
    }
}

/// Reads with [`Reader::new`].
impl FromStr for Grid<char> {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Reader::new().read(text)
    }
}

/// The offset of the first line if it is blank, or else of the last line if that is.
fn blank_end(source: Source<'_>) -> Option<usize> {
    let (offset, first) = source.lines().next()?;
    if first.is_empty() {
        return Some(offset);
    }
    let (offset, last) = source.lines().last()?;
    last.is_empty().then_some(offset)
}

/// Whether there are lines that are not blank, and all of those are equally long.
fn has_one_width(source: Source<'_>) -> bool {
    let mut first_width = None;
    for (_, line) in source.lines() {
        let width = line.chars().count();
        if width > 0 && *first_width.get_or_insert(width) != width {
            return false;
        }
    }
    first_width.is_some()
}

/// The size that text is padded to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Size {
    Tight,
    Square,
    Stated { width: usize, height: usize },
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

/// Checks a text row by row, and keeps the size of the rows that have passed.
struct RowChecker {
    empty: char,
    size: Size,
    columns: usize,
    rows: usize,
    /// The width and the height of their grid.
    padded: (usize, usize),
}

impl RowChecker {
    fn new(Reader { empty, size, .. }: Reader) -> Result<Self, RowError> {
        let mut checker = Self { empty, size, columns: 0, rows: 0, padded: (0, 0) };
        checker.pad(0)?;
        Ok(checker)
    }

    /// Takes the next row, without its line ending.
    fn add(&mut self, row: &str) -> Result<(), RowError> {
        self.rows += 1;
        self.pad(0)?;
        for (column, (offset, cell)) in row.char_indices().enumerate() {
            self.check(cell).map_err(|kind| RowError { offset, kind })?;
            if column == self.columns {
                self.columns += 1;
                self.pad(offset)?;
            }
        }
        Ok(())
    }

    #[inline]
    fn check(&self, cell: char) -> Result<(), RowErrorKind> {
        // One comparison passes most cells, without a branch on whether they are empty.
        let lowest = if self.empty == ' ' { ' ' } else { '!' };
        if (lowest..='~').contains(&cell) {
            return Ok(());
        }
        if is_unseen(cell) {
            return Err(RowErrorKind::Unseen);
        }
        if cell.is_whitespace() && cell != self.empty {
            return Err(RowErrorKind::WhiteSpace { empty: self.empty });
        }
        Ok(())
    }

    /// Brings the padded size up to date. An error points to the character at `offset`.
    fn pad(&mut self, offset: usize) -> Result<(), RowError> {
        match self.size.pad(self.columns, self.rows) {
            Ok(padded) => self.padded = padded,
            Err(why) => return Err(RowError { offset, kind: RowErrorKind::TooLarge { why } }),
        }
        Ok(())
    }
}

/// What is wrong with a row, and at which of its bytes.
struct RowError {
    offset: usize,
    kind: RowErrorKind,
}

enum RowErrorKind {
    Unseen,
    WhiteSpace { empty: char },
    TooLarge { why: String },
}

impl RowError {
    /// The error, for a row that starts at the offset `start` of `source`.
    #[cold]
    fn in_text(self, source: Source<'_>, start: usize) -> ParseError {
        let offset = start + self.offset;
        match self.kind {
            RowErrorKind::Unseen => refuse_unseen(source, offset),
            RowErrorKind::WhiteSpace { empty } => refuse_white_space(source, offset, empty),
            RowErrorKind::TooLarge { why } => {
                source.error(ParseErrorKind::TooLarge, source.char_span(offset), why)
            }
        }
    }
}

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

fn refuse_white_space(source: Source<'_>, offset: usize, empty: char) -> ParseError {
    let span = source.char_span(offset);
    let found = quote(&source.0[span.clone()]);
    let empty = String::from(empty);
    let empty = quote(&empty);
    let message = format_args!(
        "found the white space {found}, which could be an empty cell or a tile, \
         expected {empty} or a tile that can be seen"
    );
    source.error(ParseErrorKind::Ambiguous, span, message)
}
