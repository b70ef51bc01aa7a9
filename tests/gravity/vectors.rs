//! The expected values in `tests/data`.

use tumble::{
    BigUint,
    gravity::{Direction, Reader, Spin},
};

use crate::{
    common::rows,
    model::{self, WALL, board, walled},
};

const TABLE: &str = include_str!("../data/gravity.tsv");
const DEFINING_ROWS: usize = 9;

#[test]
fn every_row_of_the_table() {
    for [start, order, count, result] in rows(TABLE) {
        let (grid, expected) = (board(&start), board(&result));
        let (spin, count): (Spin, BigUint) = (order.parse().unwrap(), count.parse().unwrap());
        assert_eq!(walled(&grid).spin(spin, &count), Ok(walled(&expected)), "{start} {count}");
        if !start.contains(WALL) {
            assert_eq!(grid.spin(spin, &count), expected, "{start} {count}");
            let least = grid.steps_to(&expected, spin).unwrap();
            assert!(least <= count);
            assert_eq!(grid.spin(spin, least), expected);
        }
    }
}

#[test]
fn the_defining_boards_with_their_trailing_spaces_stripped() {
    let spaced = |text: &str| text.replace('.', " ").replace('/', "\n");
    let square = Reader::new().with_square();
    let mut with_rows_dropped = 0;
    for [start, order, count, result] in &rows(TABLE)[..DEFINING_ROWS] {
        let (start, expected) = (spaced(start), spaced(result));
        let (spin, count): (Spin, u64) = (order.parse().unwrap(), count.parse().unwrap());
        let stripped: Vec<&str> = start.lines().map(str::trim_end).collect();

        let from_text = square.read(&stripped.join("\n")).unwrap();
        assert_eq!(from_text.spin(spin, count).to_string(), expected);
        let from_rows = square.read_rows(&stripped).unwrap();
        assert_eq!(from_rows.spin(spin, count).to_rows(), Vec::from_iter(expected.lines()));

        // Here the last rows are empty, and an editor may drop them too.
        if expected.starts_with("abocdiel") {
            assert_eq!(square.read(expected.trim_end()).unwrap().to_string(), expected);
            with_rows_dropped += 1;
        }
    }
    assert!(with_rows_dropped > 0);
}

#[test]
fn a_billion_rounds_of_the_walled_board() {
    let dotted = Reader::new().with_empty('.');
    let before = dotted.read(include_str!("../data/walls-100.txt")).unwrap();
    let after = dotted.read(include_str!("../data/walls-100-after.txt")).unwrap();
    let spin = Spin::counterclockwise(Direction::Up);
    assert_eq!(walled(&before).spin(spin, 4_000_000_000), Ok(walled(&after)));

    let mut labels = '\u{100}'..;
    let mut labelled = before.clone();
    for position in model::positions(&before).filter(|&position| before[position] == 'O') {
        labelled[position] = labels.next().unwrap();
    }
    let later = walled(&labelled).spin(spin, 4_000_000_000).unwrap();
    assert_eq!(model::map(later.as_grid(), |cell| if cell.is_ascii() { cell } else { 'O' }), after);
    let earlier = walled(&labelled).spin(spin, 4_000_000_000 - 400).unwrap();
    assert!(earlier.apply(&spin.to_string().repeat(100).parse().unwrap()) == later);
}
