use proptest::prelude::*;
use rand::seq::IteratorRandom;
use tumble::cube::{Cube, Face, FillError, Sticker, Stickers, strategies::misread_stickers};

use crate::{
    common::{config, rng},
    model, random_cubes,
    scans::{neighbours, solved_with},
};

#[test]
fn repairs_are_exactly_the_legal_neighbours() {
    let text = random_cubes(1)[0].to_string();
    let flipped = solved_with(&[(5, 'R'), (10, 'U')]);
    assert_eq!(flipped.parse::<Stickers>().unwrap().repairs().len(), 12);
    for wrong in neighbours(&text).into_iter().step_by(53).chain([text, flipped, "U".repeat(54)]) {
        let scan: Stickers = wrong.parse().unwrap();
        let mut ours = Vec::new();
        for repair in scan.repairs() {
            assert_eq!(repair.stickers.to_cube(), Ok(repair.cube));
            assert!(
                Sticker::ALL
                    .into_iter()
                    .filter(|&at| repair.stickers[at] != scan[at])
                    .eq(repair.changed)
            );
            ours.push(repair.stickers.to_string());
        }
        let mut expected: Vec<String> =
            neighbours(&wrong).into_iter().filter(|near| model::is_legal(near)).collect();
        ours.sort();
        expected.sort();
        assert_eq!(ours, expected);
    }
}

/// The figure in the docs of `repairs`, and the reason for the second look in the recipe.
#[test]
fn three_confused_stickers_can_leave_a_sole_wrong_repair_that_a_second_look_exposes() {
    let (mut rng, mut wrong) = (rng(), 0);
    for cube in random_cubes(4000) {
        let (truth, mut scan) = (cube.stickers(), cube.stickers());
        let alike = Sticker::ALL.into_iter().filter(|&at| matches!(truth[at], Face::R | Face::L));
        for sticker in alike.sample(&mut rng, 3) {
            scan[sticker] = truth[sticker].opposite();
        }
        if let [only] = &scan.repairs()[..] {
            assert!(
                only.cube != cube && only.changed.iter().any(|&at| only.stickers[at] != truth[at])
            );
            wrong += 1;
        }
    }
    assert!((100..140).contains(&wrong), "{wrong} of 4000");
}

#[test]
fn any_one_or_two_unknown_stickers_are_filled_in() {
    for cube in [Cube::SOLVED].into_iter().chain(random_cubes(3)) {
        let truth = cube.stickers().map(Some);
        assert_eq!(truth.fill_unknown(&None).map(|filled| filled.changed), Ok(vec![]));
        for (at, first) in Sticker::ALL.into_iter().enumerate() {
            for &second in &Sticker::ALL[at..] {
                let mut scan = truth;
                (scan[first], scan[second]) = (None, None);
                let filled = scan.fill_unknown(&None).unwrap();
                assert_eq!((filled.cube, filled.stickers), (cube, truth));
                assert_eq!(filled.changed, [first, second][..1 + usize::from(first != second)]);
            }
        }
    }
}

#[test]
fn unknown_stickers_are_not_guessed() {
    let fill = |changes| solved_with(changes).parse::<Stickers>().unwrap().fill_unknown(&'?');
    let error = fill(&[(10, '?'), (19, '?'), (37, '?')]).unwrap_err();
    assert!(matches!(error, FillError::TooManyUnknown { found: 3, .. }));
    assert_eq!(error.to_string(), "found 3 unknown stickers, expected at most 2");
    for changes in [&[(0, '?'), (1, 'R')][..], &[(0, '?'), (5, 'R'), (10, 'U')], &[(0, '!')]] {
        assert_eq!(fill(changes), Err(FillError::NoCubeFits));
    }
}

proptest! {
    #![proptest_config(config(256))]

    #[test]
    fn a_misread_sticker_has_one_repair((scan, cube) in misread_stickers()) {
        prop_assert_eq!(scan.repairs().iter().map(|repair| repair.cube).collect::<Vec<_>>(), [cube]);
    }
}
