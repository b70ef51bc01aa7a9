//! All 720 layouts under all 24 rotations.

use std::collections::{BTreeMap, BTreeSet};

use tumble::{
    ArrayPermutation, PermutationError, Rotation,
    die::{Die, Roll, Side},
};

use crate::model::{self, labellings, layouts};

#[test]
fn rolls_match_the_model() {
    for die in layouts() {
        for roll in Roll::ALL {
            assert_eq!(*die.roll(roll).as_array(), model::roll(*die.as_array(), roll));
            assert_eq!(die.roll(roll).roll(roll.inverse()), die);
        }
    }
}

#[test]
fn rolls_are_the_permutations_of_the_documented_ranks() {
    use Side::{Bottom, East, North, South, Top, West};
    let listed = |die: Die| [Bottom, East, North, South, Top, West].map(|side| die[side]);
    let ranks = [(Roll::North, 276), (Roll::West, 608), (Roll::South, 386), (Roll::East, 201)];
    for (roll, rank) in ranks {
        let mut labels = listed(Die::STANDARD);
        ArrayPermutation::<6>::unrank(rank).unwrap().rearrange(&mut labels).unwrap();
        assert_eq!(labels, listed(Die::STANDARD.roll(roll)));
    }
}

#[test]
fn rotations_act_as_a_group() {
    for die in layouts() {
        assert_eq!(die.rotate(Rotation::IDENTITY), die);
        for first in Rotation::ALL {
            let turned = die.rotate(first);
            assert_eq!(turned.rotate(first.inverse()), die);
            for second in Rotation::ALL {
                assert_eq!(turned.rotate(second), die.rotate(first.then(second)));
            }
        }
    }
}

#[test]
fn a_rotation_moves_faces_as_its_matrix_moves_vectors() {
    let outward = Die::new([[0, 1, 0], [0, 0, 1], [1, 0, 0], [-1, 0, 0], [0, 0, -1], [0, -1, 0]]);
    for rotation in Rotation::ALL {
        let image = |vector: [i32; 3]| {
            rotation.matrix().map(|row| (0..3).map(|axis| row[axis] * vector[axis]).sum::<i32>())
        };
        assert_eq!(outward.rotate(rotation).map(image), outward);
    }
    for side in Side::ALL {
        assert_eq!(outward[side.opposite()], outward[side].map(|coordinate| -coordinate));
    }
}

#[test]
fn spins_go_clockwise_from_above() {
    let mut expected = Die::STANDARD;
    for quarter_turns in -8..=8 {
        assert_eq!(Die::STANDARD.spin(quarter_turns), expected);
        let [top, south, east, west, north, bottom] = *expected.as_array();
        expected = Die::new([top, east, north, south, west, bottom]);
    }
    assert_eq!(Die::STANDARD.spin(i32::MIN), Die::STANDARD);
    assert_eq!(Die::STANDARD.spin(i32::MAX), Die::STANDARD.spin(-1));
}

#[test]
fn each_orientation_is_found_again() {
    for die in layouts() {
        assert_eq!(die.orientations().collect::<BTreeSet<_>>().len(), 24);
        for (turned, rotation) in die.orientations().zip(Rotation::ALL) {
            assert_eq!(die.rotation_to(&turned), Some(rotation));
            assert_eq!(die.rotation_to(&turned.mirror()), None);
            assert_eq!(die.orient(&turned[Side::Top], &turned[Side::South]), Some(turned));
        }
        for side in Side::ALL {
            assert_eq!(die.side_of(&die[side]), Some(side));
            assert_eq!(die.orient(&die[side], &die[side]), None);
            assert_eq!(die.orient(&die[side], &die[side.opposite()]), None);
        }
        assert_eq!((die.side_of(&7), die.orient(&7, &1)), (None, None));
    }
}

#[test]
fn only_the_standard_die_and_its_mirror_image_have_opposite_faces_summing_to_seven() {
    let sums_to_seven = |die: &Die| Side::ALL.iter().all(|&s| die[s] + die[s.opposite()] == 7);
    let found: BTreeSet<Die> =
        layouts().into_iter().filter(sums_to_seven).map(|die| die.canonical()).collect();
    assert_eq!(found, BTreeSet::from([Die::STANDARD, Die::STANDARD.mirror()]));
    assert_eq!(Die::STANDARD.mirror().to_string(), "1T 2S 3W 4E 5N 6B");
}

/// Burnside's lemma gives (n⁶ + 3n⁴ + 12n³ + 8n²) / 24 cubes in n colours.
#[test]
fn canonical_forms_count_the_painted_cubes() {
    for (colours, cubes) in [(1, 1), (2, 10), (3, 57), (4, 240)] {
        let mut first_seen = BTreeMap::new();
        for die in labellings(colours) {
            let canonical = die.canonical();
            assert_eq!(*first_seen.entry(canonical).or_insert(die), canonical, "not the least");
            assert_eq!(die.rotate(die.rotation_to(&canonical).unwrap()), canonical);
        }
        assert_eq!(first_seen.len(), cubes);
    }
}

#[test]
fn repeated_labels_leave_a_die_that_already_fits_alone() {
    for die in labellings(3) {
        assert_eq!(die.rotation_to(&die), Some(Rotation::IDENTITY));
        assert_eq!(die.orient(&die[Side::Top], &die[Side::South]), Some(die));
        assert_eq!(die.side_of(&die[Side::Top]), Some(Side::Top));
    }
}

#[test]
fn ranks_are_lexicographic() {
    let layouts = layouts();
    assert!(layouts.is_sorted());
    for (die, rank) in layouts.into_iter().zip(0..) {
        assert_eq!((die.rank(), Die::unrank(rank)), (Some(rank), Ok(die)));
    }
    for rank in [720, (1 << 32) + 1, u64::MAX] {
        assert!(matches!(Die::unrank(rank), Err(PermutationError::RankOutOfRange { .. })));
    }
}

#[test]
fn only_layouts_of_one_to_six_have_ranks() {
    let zero_to_seven = labellings(8).map(|die| die.map(|label| label - 1));
    assert_eq!(zero_to_seven.filter_map(|die| die.rank()).count(), 720);
    assert_eq!(Die::new([1, 2, 3, 4, 5, 255]).rank(), None);
}
