//! Grids from text.

mod measure;
mod padding;

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::str::FromStr;

use crate::gravity::grid::Grid;
use crate::gravity::reader::measure::{Measure, Size};
use crate::text::{ParseError, ParseErrorKind, Source, quote};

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
        let mut measure =
            Measure::new(self.empty, self.size).map_err(|flaw| flaw.in_text(Source(""), 0))?;
        let mut text = String::new();
        for row in rows {
            let row = row.as_ref();
            let row = row.strip_suffix("\r\n").or(row.strip_suffix('\n')).unwrap_or(row);
            if text.is_empty() {
                let (source, start) = (Source(row), Source(row).start());
                measure.add(&row[start..]).map_err(|flaw| flaw.in_text(source, start))?;
            } else if let Err(flaw) = measure.add(row) {
                let start = text.len();
                text.push_str(&row[..Source(row).char_span(flaw.offset).end]);
                text.push('\n');
                return Err(flaw.in_text(Source(&text), start));
            }
            text.push_str(row);
            text.push('\n');
        }
        self.fill(Source(&text), measure.padded, |cell| cell)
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
        self.fill(source, self.measure(source)?, |cell| cell as u8)
    }

    /// The grid of a text that has been measured.
    fn fill<T: Clone>(
        self,
        source: Source<'_>,
        (width, height): (usize, usize),
        to_cell: impl Fn(char) -> T,
    ) -> Result<Grid<T>, ParseError> {
        padding::check_amount(source, self.size, self.max_cells, (width, height))?;
        padding::check_blank_ends(source, self.size, self.empty)?;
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
        let mut measure = Measure::new(self.empty, self.size)
            .map_err(|flaw| flaw.in_text(source, source.start()))?;
        for (start, line) in source.lines() {
            measure.add(line).map_err(|flaw| flaw.in_text(source, start))?;
        }
        Ok(measure.padded)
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
