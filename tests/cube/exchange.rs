//! Reid strings and cubing.js's piece arrays.

use proptest::prelude::*;
use tumble::{
    ParseErrorKind::{Missing, Unexpected},
    cube::{Cube, FaultKind, HeldCube, IllegalCube, KPattern, ParseCubeError, Sticker},
};

use crate::{after, common::config};

const SOLVED: &str = "UF UR UB UL DF DR DB DL FR FL BR BL UFR URB UBL ULF DRF DFL DLB DBR";

/// By the definition: each word has the colours on the faces of its slot, in the order of its name.
fn reid_of(held: HeldCube) -> Vec<String> {
    let colour = |name: &str, side: usize| {
        let place: Sticker = format!("{}{}", &name[side..], &name[..side]).parse().unwrap();
        held.stickers()[place].to_string()
    };
    SOLVED.split(' ').map(|name| (0..name.len()).map(|side| colour(name, side)).collect()).collect()
}

fn kinds(error: &IllegalCube) -> Vec<FaultKind> {
    error.faults().iter().map(|fault| fault.kind()).collect()
}

#[test]
fn a_reid_string_reads_however_it_was_typed() {
    assert_eq!(Cube::SOLVED.reid().to_string(), SOLVED);
    let text = after("R U F").reid().to_string();
    for typed in [
        text.to_lowercase(),
        text.replace(' ', ", "),
        format!("\u{feff} {}\r\n", text.replace(' ', "\t\r\n")),
    ] {
        assert_eq!(Cube::parse_reid(&typed), Ok(after("R U F")));
    }
}

#[test]
fn a_reid_string_of_the_wrong_shape_is_refused_with_a_place() {
    for (text, kind, found) in [
        (String::new(), Missing, ""),
        (SOLVED.replace(" DBR", ""), Missing, ""),
        (SOLVED.replace("UR UB", "UB"), Unexpected, "UFR"),
        (SOLVED.replace("DL ", "DX "), Unexpected, "DX"),
        (SOLVED.replace("DL ", "é "), Unexpected, "é"),
        (format!("{SOLVED} U"), Unexpected, "U"),
    ] {
        let Err(ParseCubeError::Text(error)) = Cube::parse_reid(&text) else { panic!("{text}") };
        assert_eq!((error.kind(), &text[error.span()]), (kind, found), "{error}");
    }
}

#[test]
fn an_illegal_reid_string_has_the_faults_of_its_stickers() {
    for (from, to, kind) in [
        ("UF ", "FU ", FaultKind::Flip),
        ("UFR", "FRU", FaultKind::Twist),
        ("UF UR", "UR UF", FaultKind::Parity),
        ("UFR", "URF", FaultKind::NoSuchPiece),
    ] {
        let Err(ParseCubeError::Illegal(error)) = Cube::parse_reid(&SOLVED.replace(from, to))
        else {
            panic!("{to}")
        };
        assert_eq!(kinds(&error), [kind]);
    }
}

#[test]
fn an_illegal_pattern_has_the_faults_of_its_pieces_in_any_grip() {
    type Damage = fn(&mut KPattern);
    let damages: [(Damage, FaultKind); 10] = [
        (|pattern| pattern.flips[0] ^= 1, FaultKind::Flip),
        (|pattern| pattern.twists[0] = (pattern.twists[0] + 1) % 3, FaultKind::Twist),
        (|pattern| pattern.edges.swap(0, 1), FaultKind::Parity),
        (|pattern| pattern.edges[0] = pattern.edges[2], FaultKind::RepeatedPiece),
        (|pattern| pattern.corners[1] = 8, FaultKind::NoSuchPiece),
        (|pattern| pattern.flips[1] = 2, FaultKind::NoSuchPiece),
        (|pattern| pattern.twists[1] = 3, FaultKind::NoSuchPiece),
        (|pattern| pattern.twists[1] = 255, FaultKind::NoSuchPiece),
        (|pattern| pattern.centres.swap(1, 3), FaultKind::NoSuchGrip),
        (|pattern| pattern.centres[0] = 6, FaultKind::NoSuchGrip),
    ];
    for (grip, (damage, kind)) in
        tumble::Rotation::ALL.into_iter().flat_map(|grip| damages.map(|damage| (grip, damage)))
    {
        let mut pattern = KPattern::from(HeldCube::new(after("R U F"), grip));
        damage(&mut pattern);
        assert!(kinds(&pattern.to_held().unwrap_err()).contains(&kind), "{kind:?} in {grip:?}");
    }
    let unreal = KPattern { corners: [0, 8, 2, 3, 4, 5, 6, 7], ..KPattern::default() };
    assert!(unreal.to_held().unwrap_err().to_string().contains("corner at UBR"));
}

proptest! {
    #![proptest_config(config(256))]

    #[test]
    fn a_reid_string_is_the_colours_of_each_slot(cube: Cube) {
        let text = reid_of(cube.into()).join(" ");
        prop_assert_eq!(Cube::parse_reid(&text), Ok(cube));
        prop_assert_eq!(cube.reid().to_string(), text);
    }

    #[test]
    fn an_orientation_rotates_a_name_to_the_left(held: HeldCube) {
        let (pattern, names) = (KPattern::from(held), Vec::from_iter(SOLVED.split(' ')));
        let edges = pattern.edges.into_iter().zip(pattern.flips);
        let corners = pattern.corners.map(|corner| corner + 12).into_iter().zip(pattern.twists);
        let words = edges.chain(corners).map(|(piece, turned)| {
            let (start, end) = names[usize::from(piece)].split_at(turned.into());
            format!("{end}{start}")
        });
        prop_assert_eq!(Vec::from_iter(words), reid_of(held));
        let centre = |place: char| held.stickers()[place.to_string().parse().unwrap()].to_string();
        let centres = "ULFRBD".chars().map(|place| "ULFRBD".find(&centre(place)).unwrap() as u8);
        prop_assert!(centres.eq(pattern.centres));
        prop_assert_eq!(pattern.to_held(), Ok(held));
    }
}
