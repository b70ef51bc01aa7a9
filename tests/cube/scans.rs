use std::collections::HashSet;

use proptest::prelude::*;
use tumble::cube::{
    Cube,
    FaultKind::{self, *},
    HeldCube, ParseCubeError, Pieces, Sticker, StickerOrder, Stickers,
};

use crate::{common::config, model, random_cubes};

/// Every string that is one changed sticker, perhaps to a seventh colour, or one exchange away.
pub(crate) fn neighbours(text: &str) -> Vec<String> {
    let mut all = Vec::new();
    let mut add = |change: &dyn Fn(&mut [u8])| {
        let mut bytes = text.as_bytes().to_vec();
        change(&mut bytes);
        all.push(String::from_utf8(bytes).unwrap());
    };
    for at in 0..54 {
        b"URFDLB?".iter().for_each(|&colour| add(&|bytes| bytes[at] = colour));
        (0..at).for_each(|other| add(&|bytes| bytes.swap(at, other)));
    }
    all.retain(|other| other != text);
    all
}

fn faults(text: &str) -> Vec<(FaultKind, String)> {
    let error = text.parse::<Stickers>().unwrap().to_cube().unwrap_err();
    let names = |fault: &tumble::cube::Fault| {
        fault.stickers().map(|sticker| sticker.to_string()).collect::<String>()
    };
    error.faults().iter().map(|fault| (fault.kind(), names(fault))).collect()
}

pub(crate) fn solved_with(changes: &[(usize, char)]) -> String {
    let mut symbols: Vec<char> = model::SOLVED.chars().collect();
    changes.iter().for_each(|&(at, symbol)| symbols[at] = symbol);
    symbols.into_iter().collect()
}

#[test]
fn every_change_and_exchange_is_judged_as_the_model_does_and_is_repaired() {
    for cube in [Cube::SOLVED].into_iter().chain(random_cubes(3)) {
        let text = cube.to_string();
        for wrong in neighbours(&text) {
            let scan: Stickers = wrong.parse().unwrap();
            assert!(!model::is_legal(&wrong) && wrong.parse::<Cube>().is_err(), "{wrong}");
            let error = scan.to_cube().unwrap_err();
            let named: HashSet<Sticker> =
                error.faults().iter().flat_map(|fault| fault.stickers()).collect();
            let changed: Vec<usize> =
                (0..54).filter(|&at| text.as_bytes()[at] != wrong.as_bytes()[at]).collect();
            // Exchanged centres rename two colours, so it is the pieces that look wrong.
            let is_renaming = changed.len() == 2 && changed.iter().all(|at| at % 9 == 4);
            assert!(
                is_renaming || changed.iter().any(|&at| named.contains(&Sticker::ALL[at])),
                "{wrong}"
            );
            if let Some(invariants) = model::invariants(&wrong) {
                let broken =
                    [Twist, Flip, Parity].into_iter().zip(invariants).filter(|&(_, sum)| sum != 0);
                assert!(
                    error
                        .faults()
                        .iter()
                        .map(|fault| fault.kind())
                        .eq(broken.map(|(kind, _)| kind))
                );
            }
            assert!(scan.repairs().iter().any(|repair| repair.cube == cube), "{wrong}");
        }
    }
}

#[test]
fn each_fault_names_its_stickers() {
    let check = |text: &str, expected: &[(FaultKind, &str)]| {
        assert_eq!(
            faults(text),
            expected.iter().map(|&(kind, names)| (kind, names.to_owned())).collect::<Vec<_>>()
        );
    };
    check(
        "UUDUUUUUURRRRRRRRRFFFFFFFFFDDUDDDDDDLLLLLLLLLBBBBBBBBB",
        &[(NoSuchPiece, "U3R3B1"), (NoSuchPiece, "R7F9D3")],
    );
    check(
        &solved_with(&[(0, '?')]),
        &[(WrongCount, "U1"), (WrongCount, "U2U3U4U5U6U7U8U9"), (NoSuchPiece, "U1L1B3")],
    );
    check(&solved_with(&[(4, 'R'), (9, 'U')]), &[(EqualCentres, "U5R5")]);
    check(
        &solved_with(&[(10, 'F'), (25, 'R')]),
        &[(RepeatedPiece, "U6U8R2F2"), (RepeatedPiece, "R8F8D2D6")],
    );
    for (changes, kind, count) in [
        (&[(8, 'F'), (9, 'U'), (20, 'R')][..], Twist, 24),
        (&[(5, 'R'), (10, 'U')], Flip, 24),
        (&[(10, 'F'), (19, 'R')], Parity, 48),
    ] {
        let [(found, names)] = &faults(&solved_with(changes))[..] else { panic!("{kind:?}") };
        assert_eq!((*found, names.len() / 2, names.contains('5')), (kind, count, false));
        assert_eq!((names.contains("U1"), names.contains("U2")), (kind != Flip, kind != Twist));
    }
}

#[test]
fn messages_list_every_fault() {
    let message = |changes| solved_with(changes).parse::<Cube>().unwrap_err().to_string();
    assert_eq!(
        message(&[(0, '?')]),
        "not a legal cube: `?` is on 1 sticker (U1), expected 9; `U` is on 8 stickers (U2 U3 U4 U5 U6 U7 U8 U9), expected 9; no piece looks like the corner at ULB (U1 L1 B3), which shows `?`, `L` and `B`"
    );
    assert_eq!(
        message(&[(4, 'R'), (9, 'U')]),
        "not a legal cube: `R` is on the centres U5 R5, expected six different ones"
    );
    assert_eq!(
        message(&[(8, 'F'), (9, 'U'), (20, 'R'), (5, 'F'), (10, 'U'), (19, 'R')]),
        "not a legal cube: a corner is twisted; an edge is flipped; two pieces are exchanged (the parities differ)"
    );
}

#[test]
fn a_fault_names_the_place_and_the_colours_that_were_seen() {
    let in_colours = |changes| -> String {
        let colour = |letter| "wrgyob".chars().nth("URFDLB".find(letter).unwrap()).unwrap();
        solved_with(changes).chars().map(colour).collect()
    };
    let message = |changes| in_colours(changes).parse::<Cube>().unwrap_err().to_string();
    let mirrored = &[(9, 'F'), (20, 'R')];
    assert_eq!(
        message(mirrored),
        "not a legal cube: no piece looks like the mirrored corner at URF (U9 R1 F3), which shows `w`, `g` and `r`"
    );
    assert!(message(&[(10, 'D')]).ends_with("the edge at UR (U6 R2), which shows `w` and `y`"));
    assert!(
        message(&[(10, 'F'), (25, 'R')])
            .contains("the edge that shows `w` and `g` is repeated, at UR (U6 R2) and UF (U8 F2);")
    );

    // Labels of any type go by their centres.
    let scan = in_colours(mirrored).parse::<Stickers>().unwrap().map(u32::from);
    assert!(
        scan.to_cube().unwrap_err().to_string().ends_with(
            "shows the U centre's colour, the F centre's colour and the R centre's colour"
        )
    );
    let pieces = Pieces { corners: [0, 0, 2, 3, 4, 5, 6, 9], ..Pieces::default() };
    assert_eq!(
        pieces.to_cube().unwrap_err().to_string(),
        "not a legal cube: the corner at DRB (D9 R9 B7) has a number or an orientation out of range; one corner is repeated, at URF (U9 R1 F3) and UFL (U7 F1 L3)"
    );
}

#[test]
fn a_scan_that_is_legal_in_two_other_orders_names_both_and_no_pieces() {
    let text = "OOOOOOOOOYYYWWWGGGBBBYYYWWWGGGBBBYYYWWWGGGBBBRRRRRRRRR";
    let Err(ParseCubeError::Illegal(error)) = text.parse::<Cube>() else { panic!() };
    assert_eq!(error.legal_orders(), [StickerOrder::Ulfrbd, StickerOrder::NetRows]);
    assert_eq!(
        error.to_string(),
        "a legal cube in the order ULFRBD and in the order of the net's rows, but not as URFDLB"
    );
    assert!(!error.faults().is_empty());
}

#[test]
fn other_orders_are_read_by_name_and_suggested() {
    let cube = random_cubes(1)[0];
    let text = cube.to_string();
    let ulfrbd = [0, 4, 2, 1, 5, 3].map(|face| &text[9 * face..][..9]).concat();
    let net_rows: String = cube.net().to_string().split_whitespace().collect();
    for (text, order, name) in
        [(ulfrbd, StickerOrder::Ulfrbd, "ULFRBD"), (net_rows, StickerOrder::NetRows, "net's rows")]
    {
        let scan = Stickers::parse_ordered(&text, order).unwrap();
        assert_eq!(scan.to_cube(), Ok(cube));
        assert_eq!(String::from_iter(scan.to_ordered(order)), text);
        assert_eq!(
            text.parse::<Stickers>().unwrap().to_cube().unwrap_err().legal_order(),
            Some(order)
        );
        assert!(text.parse::<Cube>().unwrap_err().to_string().contains(name));
        assert_eq!(
            Stickers::parse_ordered(&cube.net().to_string(), order).unwrap().to_cube(),
            Ok(cube)
        );
        // A net that was drawn from the wrong order is just illegal.
        assert!(
            !text
                .parse::<Stickers>()
                .unwrap()
                .net()
                .to_string()
                .parse::<Cube>()
                .unwrap_err()
                .to_string()
                .contains(name)
        );
    }
    assert_eq!(
        solved_with(&[(0, 'R')]).parse::<Stickers>().unwrap().to_cube().unwrap_err().legal_order(),
        None
    );
}

proptest! {
    #![proptest_config(config(256))]

    #[test]
    fn any_labels_in_any_grip_give_the_cube_as_seen(held: HeldCube) {
        let labels = held.stickers().map(|face| format!("colour {}", face.index() * 7 % 11));
        prop_assert_eq!(labels.to_cube(), Ok(held.as_seen()));
    }
}
