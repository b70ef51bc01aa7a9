//! Grids as text.

use proptest::prelude::*;
use tumble::{
    ParseError,
    ParseErrorKind::{self, Ambiguous, TooLarge, Unexpected},
    gravity::{Grid, Reader},
};

use crate::common::{config, memory::peak};

const PLAIN: Reader = Reader::new();

fn rows(reader: Reader, text: &str) -> Vec<String> {
    reader.read(text).unwrap().to_rows()
}

fn place<T: std::fmt::Debug>(result: Result<T, ParseError>) -> (ParseErrorKind, usize, usize) {
    let error = result.unwrap_err();
    (error.kind(), error.line(), error.column())
}

#[test]
fn nothing_is_trimmed_but_one_final_line_ending() {
    assert_eq!(rows(PLAIN, "\n a\nbcd \n\n"), ["    ", " a  ", "bcd ", "    "]);
    assert_eq!(rows(PLAIN, " "), [" "]);
    for no_cells in ["", "\n", "\r\n\r\n", "\u{feff}"] {
        assert_eq!(no_cells.parse(), Ok(Grid::new(0, 0, ' ').unwrap()));
    }
}

#[test]
fn a_grid_reads_the_same_however_it_was_saved() {
    let expected = Grid::from_vec(3, "é 字 🟥 ß  ".chars().collect(), ' ').unwrap();
    for mark in ["", "\u{feff}"] {
        for ending in ["\n", "\r\n"] {
            for last in ["", ending] {
                for rows in [["é 字", " 🟥 ", "ß  "], ["é 字", " 🟥", "ß"]] {
                    let text = format!("{mark}{}{last}", rows.join(ending));
                    assert_eq!(text.parse().as_ref(), Ok(&expected), "{text:?}");
                    assert_eq!(PLAIN.read_rows(text.split_inclusive('\n')).as_ref(), Ok(&expected));
                }
            }
        }
    }
}

#[test]
fn padding_brings_back_what_an_editor_stripped() {
    let square = PLAIN.with_square();
    assert_eq!(rows(square, "a\nb"), ["a ", "b "]);
    assert_eq!(rows(square, "ab"), ["ab", "  "]);
    assert_eq!(square.read_rows(["", ""]).unwrap().to_rows(), ["  ", "  "]);
    assert_eq!(rows(square.with_size(3, 2), "a"), ["a  ", "   "]);
    assert_eq!(rows(PLAIN.with_size(2, 1), ""), ["  "]);
    assert_eq!(rows(PLAIN.with_size(2, 2), "ab\ncd\n"), ["ab", "cd"]);
    assert_eq!(Reader::default(), PLAIN);
}

#[test]
fn text_larger_than_the_stated_size_is_refused() {
    let message = |text| PLAIN.with_size(2, 2).read(text).unwrap_err().to_string();
    assert_eq!(
        message("ab\ncd "),
        "line 2, column 3: found a longer row, expected the stated width of 2"
    );
    assert_eq!(
        message("a\nb\n\n"),
        "line 3, column 1: found another row, expected the stated height of 2"
    );
}

#[test]
fn characters_that_would_shift_columns_are_refused_with_their_cause() {
    for (unseen, cause) in [
        ('\t', "tab"),
        ('\r', "carriage return"),
        ('\0', "UTF-16"),
        ('\x1b', "control"),
        ('\u{85}', "control"),
        ('\u{301}', "NFC"),
        ('\u{fe0f}', "no column"),
        ('\u{200b}', "no column"),
        ('\u{feff}', "no column"),
    ] {
        for after in ["", "b"] {
            let text = format!("\u{feff}ab\r\né{unseen}{after}");
            let error = text.parse::<Grid>().unwrap_err();
            assert_eq!((error.kind(), error.line(), error.column()), (Unexpected, 2, 2));
            assert_eq!(text[error.span()], unseen.to_string());
            assert!(
                error.to_string().contains(cause) && !error.to_string().contains(unseen),
                "{error}"
            );
            assert_eq!(place(PLAIN.read_rows(text.lines())), (Unexpected, 2, 2));
            assert_eq!(place(PLAIN.with_empty(unseen).read(&text)), (Unexpected, 2, 2));
        }
    }
}

#[test]
fn white_space_is_never_a_tile() {
    assert_eq!(place(PLAIN.read("a\u{a0}b")), (Ambiguous, 1, 2));
    let error = PLAIN.with_empty('.').read("a.\n.b \n").unwrap_err();
    assert_eq!(
        error.to_string(),
        "line 2, column 3: found the white space ` `, which could be an empty cell or a tile, \
         expected `.` or a tile that can be seen"
    );
    assert_eq!(rows(PLAIN.with_empty('\u{3000}'), "字\u{3000}\n字"), ["字\u{3000}"; 2]);
}

#[test]
fn a_row_is_one_line() {
    assert_eq!(place(PLAIN.read_rows(["ab", "c\nd"])), (Unexpected, 2, 2));
    assert_eq!(place(PLAIN.read_rows(["a\n\n"])), (Unexpected, 1, 2));
    assert_eq!(PLAIN.read_rows(["a", ""]).unwrap().to_rows(), ["a", " "]);
}

#[test]
fn ascii_reads_into_bytes() {
    let grid = PLAIN.with_empty('.').read_ascii("\u{feff}a.b\r\nc\r\n").unwrap();
    assert_eq!(grid, Grid::from_vec(3, b"a.bc..".to_vec(), b'.').unwrap());
    assert_eq!(grid.to_string(), "a.b\nc..");

    let message = |bytes: &[u8]| PLAIN.read_ascii(bytes).unwrap_err().to_string();
    assert_eq!(
        message("a\nbé".as_bytes()),
        "line 2, column 2: found `é`, expected an ASCII character"
    );
    assert_eq!(
        message(b"a\nb\xe9c"),
        "line 2, column 2: found the byte 0xE9, expected text saved as ASCII"
    );
    assert_eq!(place(PLAIN.read_ascii(b"\xff\xfea\0")), (Unexpected, 1, 1));
    assert_eq!(place(PLAIN.read_ascii(b"a\tb")), (Unexpected, 1, 2));
    assert_eq!(place(PLAIN.with_empty('·').read_ascii(b"a")), (Unexpected, 1, 1));
}

#[test]
fn a_small_text_that_pads_past_the_limit_is_refused() {
    let wide = "a".repeat(8193);
    assert_eq!(place(PLAIN.read(&(wide.clone() + &"\n".repeat(9000)))), (TooLarge, 8192, 1));
    assert_eq!(place(PLAIN.read(&("\n".repeat(8191) + &wide))), (TooLarge, 8192, 8193));
    assert_eq!(place(PLAIN.with_square().read(&wide)), (TooLarge, 1, 8193));
    assert_eq!(place(PLAIN.with_square().read_rows([""; 8193])), (TooLarge, 8193, 1));
    assert_eq!(place(PLAIN.with_size(usize::MAX, 2).read_ascii("")), (TooLarge, 1, 1));
    assert_eq!(
        PLAIN.with_size(8192, 8193).read("a").unwrap_err().to_string(),
        "line 1, column 1: found a size of 8192×8193, expected at most 67108864 cells, padding included"
    );
}

#[test]
fn padding_stays_in_proportion_to_the_text() {
    let corner = |width, height| "a".repeat(width) + &"\n".repeat(height);
    assert!(PLAIN.read(&corner(256, 256)).is_ok());
    assert!(PLAIN.read(&corner(16, 100_000)).is_ok());
    assert!(PLAIN.with_square().read(&corner(1024, 1)).is_ok());
    for text in [corner(256, 257), corner(17, 100_000), corner(8192, 8192)] {
        assert!(peak(|| PLAIN.read(&text).unwrap_err()) < 1000);
        assert_eq!(place(PLAIN.read_ascii(&text)).0, TooLarge);
        assert_eq!(place(PLAIN.read_rows(text.lines())).0, TooLarge);
    }
    let error = PLAIN.with_square().read(&corner(1025, 1)).unwrap_err();
    assert!(error.to_string().contains("1025×1025, expected at most 1048576"), "{error}");

    assert!(PLAIN.with_size(300, 300).read("").is_ok());
    assert!(PLAIN.with_max_cells(256 * 257).read(&corner(256, 257)).is_ok());
    assert_eq!(place(PLAIN.with_max_cells(3).read("ab\ncd")).0, TooLarge);
}

#[test]
fn a_blank_line_beside_rows_that_are_written_out_is_refused() {
    let dotted = PLAIN.with_empty('.');
    assert_eq!(place(dotted.read("a.\n.b\n\n")), (Ambiguous, 3, 1));
    assert_eq!(place(dotted.read_ascii("\u{feff}\r\na.\r\n.b")), (Ambiguous, 1, 1));
    assert_eq!(place(dotted.read_rows(["a.", ""])), (Ambiguous, 2, 1));
    assert_eq!(rows(dotted, "a.\nb\n\n"), ["a.", "b.", ".."]);
    assert_eq!(rows(dotted.with_size(2, 2), "a.\n\n"), ["a.", ".."]);
}

#[test]
fn cells_that_are_not_text_cannot_reach_a_terminal() {
    let grid = Grid::from_vec(2, vec!['a', '\x1b', '\n', '\u{202e}'], ' ').unwrap();
    assert_eq!(grid.to_string(), "a\u{fffd}\n\u{fffd}\u{fffd}");
    assert_eq!(grid.to_rows(), ["a\u{fffd}", "\u{fffd}\u{fffd}"]);
    assert_eq!(
        Grid::from_vec(3, vec![b'a', 7, 0xe9], b' ').unwrap().to_string(),
        "a\u{fffd}\u{fffd}"
    );
}

#[test]
fn numbers_print_in_aligned_columns() {
    let bytes = Grid::from_rows([[2u8, 0, 128], [64, 32, 4]], 0).unwrap();
    assert_eq!(bytes.to_string(), "  2   0 128\n 64  32   4");
    assert_eq!(bytes.map(|&cell| u64::from(cell)).to_string(), bytes.to_string());
    assert_eq!(format!("{bytes:4}"), "   2    0  128\n  64   32    4");
    let walled = Grid::from_rows([[-1, 2], [0, 4]], 0).unwrap().with_walls(|&cell| cell < 0);
    assert_eq!(walled.to_string(), "-1  2\n 0  4");
    assert_eq!(Grid::new(0, 0, 0u16).unwrap().to_string(), "");
}

#[test]
fn the_alternate_form_prints_numbers_unpadded() {
    let bytes = Grid::from_rows([[2u8, 0, 128], [64, 32, 4]], 0).unwrap();
    assert_eq!(format!("{bytes:#}"), "2 0 128\n64 32 4");
    assert_eq!(format!("{bytes:#2}"), " 2  0 128\n64 32  4");
    let walled = Grid::from_rows([[-1, 2], [0, 4]], 0).unwrap().with_walls(|&cell| cell < 0);
    assert_eq!(format!("{walled:#}"), "-1 2\n0 4");
}

proptest! {
    #![proptest_config(config(512))]

    #[test]
    fn grids_read_back_from_every_form(grid: Grid) {
        prop_assert_eq!(&grid.to_string().parse::<Grid>()?, &grid);
        prop_assert_eq!(&PLAIN.read_rows(grid.to_rows())?, &grid);
        prop_assert_eq!(PLAIN.read_ascii(grid.to_string())?.to_string(), grid.to_string());
    }

    #[test]
    fn any_text_reads_back_or_is_refused_at_a_place_in_it(text in "([a \n\r\u{feff}]|[a \n]{3}|.){0,6}") {
        match text.parse::<Grid>() {
            Ok(grid) => prop_assert_eq!(grid.to_string().parse(), Ok(grid)),
            Err(error) => prop_assert_eq!(text[error.span()].chars().count(), 1),
        }
    }
}
