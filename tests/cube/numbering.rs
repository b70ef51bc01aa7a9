use std::ops::Bound::{Excluded, Included, Unbounded};

use proptest::prelude::*;
use rand::RngExt;
use tumble::cube::{Cube, RankError, Turn};

use crate::{
    after,
    common::{config, is_uniform, rng, rows},
    model, random_cubes,
};

const COUNT: u128 = 43_252_003_274_489_856_000;

#[test]
fn vectors() {
    for [number, stickers] in rows(include_str!("../data/cube-numbers.tsv")) {
        let number: u128 = number.parse().unwrap();
        let cube = Cube::from_number(number).unwrap();
        assert_eq!(cube.to_string(), stickers);
        assert_eq!(stickers.parse::<Cube>().unwrap().number(), number);
        assert_eq!(cube.to_bytes(), (number - 1).to_be_bytes()[7..]);
    }
}

#[test]
fn landmarks() {
    assert_eq!(Cube::COUNT, COUNT);
    assert_eq!((Cube::default().rank(), Cube::SOLVED.number()), (0, 1));
    assert_eq!(after("U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2").rank(), 2047);
}

#[test]
fn nothing_past_the_ends_wraps() {
    for number in [0, COUNT + 1, 1 << 75, u128::MAX] {
        assert!(
            matches!(Cube::from_number(number), Err(RankError::NumberOutOfRange { found, .. }) if found == number)
        );
    }
    for rank in [COUNT, 1 << 75, u128::MAX] {
        assert!(
            matches!(Cube::unrank(rank), Err(RankError::RankOutOfRange { found, .. }) if found == rank)
        );
    }
    assert!(Cube::from_bytes([0xff; 9]).is_err());
    assert_eq!(
        Cube::from_number(0).unwrap_err().to_string(),
        "found the number 0, expected one from 1 to 43252003274489856000"
    );
}

#[test]
fn ranges_give_exactly_their_ranks() {
    let ranks = |start, end| {
        Cube::range((start, end)).map(|cubes| cubes.map(Cube::rank).collect::<Vec<_>>())
    };
    assert_eq!(ranks(Unbounded, Excluded(3)), Ok(vec![0, 1, 2]));
    assert_eq!(ranks(Excluded(2046), Included(2048)), Ok(vec![2047, 2048]));
    assert_eq!(ranks(Included(COUNT - 1), Unbounded), Ok(vec![COUNT - 1]));
    assert_eq!(ranks(Included(COUNT), Excluded(COUNT)), Ok(vec![]));
    assert_eq!(ranks(Included(5), Excluded(0)), Ok(vec![]));
    for (start, end) in [
        (Unbounded, Included(COUNT)),
        (Unbounded, Excluded(COUNT + 1)),
        (Included(COUNT + 1), Unbounded),
        (Excluded(u128::MAX), Unbounded),
    ] {
        assert!(Cube::range((start, end)).is_err());
    }
    let all = Cube::range(..).unwrap();
    assert_eq!(all.size_hint(), (usize::MAX, None));
    assert_eq!(all.clone().step_by(1 << 30).nth(3).map(Cube::rank), Some(3 << 30));
    assert_eq!(all.clone().nth_back(1 << 30).map(Cube::number), Some(COUNT - (1 << 30)));
    assert_eq!(all.last().map(Cube::number), Some(COUNT));
    assert_eq!(Cube::range(..1 << 31).unwrap().count(), 1 << 31);
    assert_eq!(Cube::range(4..9).unwrap().size_hint(), (5, Some(5)));
}

/// Stepping through these ranges would take centuries.
#[test]
fn a_range_is_counted_and_searched_without_a_walk() {
    let mut cubes = Cube::range(5..).unwrap();
    assert_eq!((cubes.remaining(), cubes.clone().count()), (COUNT - 5, usize::MAX));
    assert_eq!(cubes.clone().min().map(Cube::rank), Some(5));
    assert_eq!(cubes.clone().max().map(Cube::number), Some(COUNT));
    let far = usize::MAX as u128;
    assert_eq!(cubes.nth(usize::MAX).map(Cube::rank), Some(5 + far));
    assert_eq!(cubes.nth_back(usize::MAX).map(Cube::number), Some(COUNT - far));
    assert_eq!(cubes.remaining(), COUNT - 7 - 2 * far);
    let backwards = Cube::range((Included(9), Excluded(4))).unwrap();
    assert_eq!((backwards.remaining(), backwards.clone().count(), backwards.max()), (0, 0, None));
}

/// 2^66 is 1.7 times the count, so a remainder would make low ranks twice as likely as high ones.
#[test]
fn random_cubes_have_no_modulo_bias_and_no_fixed_parity() {
    let cubes = random_cubes(40_000);
    let tenth = |rank: u128| rank / (COUNT / 10);
    assert!(is_uniform(cubes.iter().map(|cube| tenth(cube.rank())), 10));
    assert!(is_uniform(cubes.iter().map(|cube| cube.rank() % 1024), 1024));
    assert!(!is_uniform(
        rng().random_iter::<u128>().take(40_000).map(|bits| tenth((bits >> 62) % COUNT)),
        10
    ));
    let parity =
        |cube: &Cube| tumble::ArrayPermutation::new(cube.pieces().corners).unwrap().parity();
    assert!(is_uniform(cubes.iter().map(parity), 2));
}

proptest! {
    #![proptest_config(config(512))]

    #[test]
    fn the_laws_hold_for_every_rank_and_after_every_turn(cube: Cube) {
        prop_assert_eq!(model::invariants(&cube.to_string()), Some([0; 3]));
        for turn in Turn::ALL {
            prop_assert_eq!(model::invariants(&cube.turn(turn).to_string()), Some([0; 3]));
        }
    }

    #[test]
    fn rank_and_unrank_invert_each_other(rank in 0..COUNT, cube: Cube, turn: Turn) {
        prop_assert_eq!(Cube::unrank(rank).unwrap().rank(), rank);
        let cube = cube.turn(turn);
        prop_assert_eq!(Cube::unrank(cube.rank()), Ok(cube));
        prop_assert_eq!(Cube::from_bytes(cube.to_bytes()), Ok(cube));
    }

    #[test]
    fn cubes_and_their_bytes_sort_by_rank(a: Cube, b: Cube) {
        prop_assert_eq!(a.partial_cmp(&b), Some(a.rank().cmp(&b.rank())));
        prop_assert_eq!(a.cmp(&b), a.to_bytes().cmp(&b.to_bytes()));
    }
}
