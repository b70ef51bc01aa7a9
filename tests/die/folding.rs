//! Folding nets, against every hexomino and a die that prints its faces as it rolls.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use tumble::{
    ParseErrorKind::{Ambiguous, Missing, Unexpected},
    Rotation,
    die::{Die, FoldError, FoldedNet, Offset, Roll, Side, strategies::labelled_dice},
};

use crate::{common, model};

type Cell = (i32, i32);
type Shape = BTreeSet<Cell>;

fn offset((east, north): Cell) -> Offset {
    Offset { east, north }
}

fn at_origin(cells: impl Iterator<Item = Cell> + Clone) -> Shape {
    let (east, north) = cells.clone().reduce(|a, b| (a.0.min(b.0), a.1.min(b.1))).unwrap();
    cells.map(|cell| (cell.0 - east, cell.1 - north)).collect()
}

/// Every hexomino, in each of its turned and mirrored forms.
fn hexominoes() -> BTreeSet<Shape> {
    (1..6).fold(BTreeSet::from([Shape::from([(0, 0)])]), |shapes, _| {
        let mut larger = BTreeSet::new();
        for shape in &shapes {
            let beside = shape.iter().flat_map(|&cell| Roll::ALL.map(|r| model::step(cell, r)));
            let new = beside.filter(|cell| !shape.contains(cell));
            larger.extend(new.map(|cell| at_origin(shape.iter().copied().chain([cell]))));
        }
        larger
    })
}

fn least_form(shape: &Shape) -> Shape {
    let signs = [(1, 1), (1, -1), (-1, 1), (-1, -1)];
    let forms = signs.into_iter().flat_map(|(a, b)| {
        let flipped = shape.iter().map(move |&(x, y)| (a * x, b * y));
        [at_origin(flipped.clone()), at_origin(flipped.map(|(x, y)| (y, x)))]
    });
    forms.min().unwrap()
}

/// Labels each cell with itself.
fn fold(cells: impl IntoIterator<Item = Cell>) -> Result<FoldedNet<Cell>, FoldError> {
    FoldedNet::new(cells.into_iter().map(|cell| (offset(cell), cell)))
}

fn nets() -> Vec<FoldedNet<Cell>> {
    let nets: Vec<_> = hexominoes().into_iter().filter_map(|shape| fold(shape).ok()).collect();
    assert_eq!(nets.len(), 64);
    nets
}

#[test]
fn eleven_of_the_35_hexominoes_fold() {
    let mut folds = BTreeMap::new();
    for shape in hexominoes() {
        let folded = fold(shape.clone());
        assert!(matches!(folded, Ok(_) | Err(FoldError::Overlap { .. })));
        assert_eq!(*folds.entry(least_form(&shape)).or_insert(folded.is_ok()), folded.is_ok());
        assert_eq!(fold(shape.into_iter().rev()), folded);
    }
    assert_eq!((folds.len(), folds.values().filter(|&&folds| folds).count()), (35, 11));
}

/// The die is under the paper, so it meets the next cell by rolling its top away from that cell.
#[test]
fn a_die_rolled_under_the_net_touches_each_cell_with_that_cells_face() {
    for net in nets() {
        let cells = net.die().as_array();
        let mut reached = vec![(net.die()[Side::Top], [0, 1, 2, 3, 4, 5])];
        for index in 0..6 {
            let (cell, faces) = reached[index];
            let side = Side::ALL[usize::from(faces[0])];
            assert_eq!((net.die()[side], net.cell(side)), (cell, offset(cell)));
            assert_eq!(net.side(offset(cell)), Some(side));
            assert_eq!(Die::new(faces).rotate(net.rotation(side)), Die::new([0, 1, 2, 3, 4, 5]));
            for roll in Roll::ALL {
                let next = model::step(cell, roll);
                if cells.contains(&next) && reached.iter().all(|seen| seen.0 != next) {
                    reached.push((next, model::roll(faces, roll.inverse())));
                }
            }
        }
        assert_eq!((net.rotation(Side::Top), net.side(offset((9, 9)))), (Rotation::IDENTITY, None));
    }
}

#[test]
fn a_walker_leaves_and_enters_at_the_same_point_in_space() {
    // A point of the edge ahead of the walker, or behind, halfway to their left.
    let on_edge = |rotation: Rotation, heading: Roll, forward: i32| {
        let (ahead, left) = (heading.displacement(), heading.turn_left().displacement());
        let (east, north) = (forward * ahead.east + left.east, forward * ahead.north + left.north);
        rotation.turn_point([east, 2, -north])
    };
    for net in nets() {
        for (side, heading) in Side::ALL.into_iter().flat_map(|s| Roll::ALL.map(|r| (s, r))) {
            let (next, onward) = net.step(side, heading);
            let left_at = on_edge(net.rotation(side), heading, 2);
            assert_eq!(on_edge(net.rotation(next), onward, -2), left_at);
            assert_ne!(next, side);
            if let Some(flat) = net.side(offset(model::step(net.die()[side], heading))) {
                assert_eq!((next, onward), (flat, heading));
            }
        }
    }
}

#[test]
fn the_top_is_the_first_cell_with_the_most_neighbours() {
    let top = |text: &str| text.parse::<FoldedNet<char>>().unwrap().die()[Side::Top];
    assert_eq!(top("a b\n  c d\n    e f"), 'b');
    assert_eq!(top("a\nb c d e\n      f"), 'b');
    assert_eq!(top("a\nb c d e\n    f"), 'd');
}

#[test]
fn cells_that_do_not_fold_get_the_reason() {
    let row = |len| (0..len).map(|east| (east, 0));
    let message = |cells: Vec<Cell>| fold(cells).unwrap_err().to_string();
    assert_eq!(message(row(5).collect()), "found 5 cells, expected 6");
    assert!(matches!(fold(std::iter::repeat((0, 0))), Err(FoldError::TooMany { .. })));
    let again = "found the cell (2 east, 0 north) again, expected each cell once";
    assert_eq!(message(row(5).chain([(2, 0)]).collect()), again);
    let apart = "found the cell (5 east, 1 north) apart from the cell (1 east, 0 north), \
                 expected all six joined edge to edge";
    assert_eq!(message(row(5).chain([(5, 1)]).collect()), apart);
    let overlap = "found that the cell (4 east, 0 north) folds onto the cell (0 east, 0 north), \
                   expected one on each side of the die";
    assert_eq!(message(row(6).collect()), overlap);
}

#[test]
fn the_plane_does_not_wrap_around() {
    let cross = [(0, 0), (1, 0), (2, 0), (3, 0), (1, 1), (1, -1)];
    let from = |start: i32| fold(cross.map(|(x, y)| (start.wrapping_add(x), i32::MIN + 1 + y)));
    assert!(from(i32::MAX - 3).is_ok());
    assert!(matches!(from(i32::MAX - 2), Err(FoldError::Apart { .. })));
}

#[test]
fn nets_read_however_they_are_typed() {
    for text in [
        "\u{feff}\r\n  5  \r\n4 1 3 6\r\n\r\n  2\r\n",
        "  5\r4 1 3 6\r  2",
        "\t5\t\t\n4\t1\t3\t6\n\t2\t\t\n",
        "\t     5\n        4    1    3    6\n\t     2",
        "\u{a0}\u{a0}5\n4\u{a0}1 3  6\n  2",
        "    5\n004 001 003 006\n      2",
    ] {
        let net: FoldedNet = text.parse().unwrap_or_else(|error| panic!("{text:?}: {error}"));
        assert_eq!(net.die(), &Die::STANDARD, "{text:?}");
        assert_eq!([Side::North, Side::Bottom].map(|s| net.cell(s)), [(1, 0), (3, -1)].map(offset));
    }
}

#[test]
fn every_net_reads_as_it_folds() {
    for net in nets() {
        let label = |cell| net.side(offset(cell)).map_or(" ".into(), |side| side.to_string());
        let line = |north| (0..5).map(|east| label((east, north)) + " ").collect::<String>() + "\n";
        let text: String = (0..5).rev().map(line).collect();
        assert_eq!(text.parse().map(FoldedNet::into_die), Ok(Die::new(Side::ALL)), "{text}");
    }
}

#[test]
fn a_mistake_in_a_net_is_placed_and_its_cause_named() {
    for (text, kind, blamed, cause) in [
        ("\u{feff}", Missing, "", "found 0 labels"),
        ("1", Missing, "", "found 1 label,"),
        (" 5\n4136\n 2\n", Missing, "", "found 3 labels, expected 6, with white space"),
        (". 5 . .\n4 1 3 6\n. 2 . .", Unexpected, "3", "seventh label"),
        ("  5\n4 1 3 256\n  2", Unexpected, "256", "expected a label: number too large"),
        ("  5\n4 1 3 \x1b6\n  2", Unexpected, "\x1b6", r"`\u{1b}6`"),
        ("  5\n4 1 3   6\n  2", Unexpected, "6", "`6` apart from `1`"),
        (" 5\n4 1 3 6\n  2", Unexpected, "5", "apart from"),
        ("  5 2\n4 1 3 6", Unexpected, "2", "`2` folding onto"),
        ("  005\n4 1 3 6\n  2", Ambiguous, "3", "column as `1`"),
    ] {
        let error = text.parse::<FoldedNet>().unwrap_err();
        assert_eq!((error.kind(), &text[error.span()]), (kind, blamed), "{text:?}: {error}");
        assert!(error.to_string().contains(cause), "{error}");
    }
}

proptest! {
    #![proptest_config(common::config(512))]

    #[test]
    fn a_drawn_net_reads_back(
        bytes in labelled_dice(any::<u8>()),
        words in labelled_dice("([a-z字🎲]\u{301}?){1,12}"),
    ) {
        prop_assert_eq!(bytes.net().to_string().parse().map(FoldedNet::into_die), Ok(bytes));
        prop_assert_eq!(words.net().to_string().parse().map(FoldedNet::into_die), Ok(words));
    }

    #[test]
    fn errors_in_nets_point_into_the_text(text in "([ \t\n]{1,3}[1\u{301}\u{feff}\x1b]{1,3}){5,7}") {
        if let Err(error) = text.parse::<FoldedNet<String>>() {
            prop_assert!(text.get(error.span()).is_some());
            prop_assert!(!error.to_string().contains(char::is_control));
        }
    }
}
