//! The steps of `docs/numbering.md` that can be enumerated.

use std::collections::{HashMap, HashSet};

use tumble::{
    ArrayPermutation,
    cube::{Cube, Pieces, Turn},
};

use crate::{after, algorithm, common::rows, model};

const PROOF: &str = include_str!("../../docs/numbering.md");

fn pieces(edge_pair: u64, corners: u64, twist: u64, flip: u64) -> Pieces {
    let rank = u128::from((edge_pair * 40320 + corners) * 2187 + twist) * 2048 + u128::from(flip);
    let cube = Cube::unrank(rank).unwrap();
    assert_eq!(cube.rank(), rank);
    cube.pieces()
}

fn is_odd(items: &[u8]) -> bool {
    (0..items.len())
        .map(|at| items[at..].iter().filter(|&&later| later < items[at]).count())
        .sum::<usize>()
        % 2
        == 1
}

fn number(digits: &[u8], base: u8) -> u64 {
    assert!(digits.iter().all(|&digit| digit < base) && digits.iter().sum::<u8>() % base == 0);
    digits[..digits.len() - 1]
        .iter()
        .fold(0, |number, &digit| number * u64::from(base) + u64::from(digit))
}

#[test]
fn every_twist_and_flip_is_its_digits_and_keeps_its_law() {
    assert!((0..2187).all(|twist| number(&pieces(9, 9, twist, 9).twists, 3) == twist));
    assert!((0..2048).all(|flip| number(&pieces(9, 9, 9, flip).flips, 2) == flip));
}

#[test]
fn every_corner_permutation_comes_in_order_and_picks_one_of_a_pair_of_edge_permutations() {
    let mut previous = None;
    for corners in 0..40320 {
        let edge_pair = corners * 5940 + corners % 5940;
        let found = pieces(edge_pair, corners, 0, 0);
        assert!(ArrayPermutation::new(found.corners).is_ok() && previous < Some(found.corners));
        previous = Some(found.corners);

        let [mut first, second] = [0, 1]
            .map(|last| ArrayPermutation::<12>::unrank(2 * edge_pair + last).unwrap().to_array());
        assert!([first, second].contains(&found.edges));
        assert_eq!(is_odd(&found.edges), is_odd(&found.corners));
        first.swap(10, 11);
        assert_eq!(first, second);
    }
}

#[test]
fn the_table_of_quarter_turns_is_right_and_each_keeps_the_laws() {
    for turn in Turn::ALL.into_iter().step_by(3) {
        let stickers = model::apply(model::SOLVED, &turn.to_string());
        assert!(model::is_legal(&stickers));
        let found = stickers.parse::<Cube>().unwrap().pieces();
        assert!(is_odd(&found.corners) && is_odd(&found.edges));
        let row = format!(
            "| {turn} | {:?} | {:?} | {:?} | {:?} |",
            found.corners, found.twists, found.edges, found.flips
        );
        assert!(
            PROOF.contains(&row.replace([',', '[', ']'], "")),
            "{}",
            row.replace([',', '[', ']'], "")
        );
    }
}

/// The slots, with the edges counted from 8, whose piece is away, and those where it is home but
/// turned.
fn changes(cube: Cube) -> (Vec<usize>, Vec<usize>) {
    let Pieces { corners, twists, edges, flips } = cube.pieces();
    let pieces = [&corners[..], &edges.map(|edge| edge + 8)].concat();
    let orientations = [&twists[..], &flips].concat();
    let (away, home): (Vec<usize>, Vec<usize>) =
        (0..20).partition(|&slot| usize::from(pieces[slot]) != slot);
    (away, home.into_iter().filter(|&slot| orientations[slot] != 0).collect())
}

/// For each list of slots that turns can bring the pieces at `start` to, such turns.
fn setups(start: Vec<usize>) -> HashMap<Vec<usize>, Cube> {
    let places = |cube: Cube| {
        let back = cube.inverse().pieces();
        let place = |&piece: &usize| {
            usize::from(if piece < 8 { back.corners[piece] } else { back.edges[piece - 8] + 8 })
        };
        start.iter().map(place).collect::<Vec<_>>()
    };
    let (mut found, mut queue) = (HashMap::new(), vec![Cube::SOLVED]);
    while let Some(cube) = queue.pop() {
        if let std::collections::hash_map::Entry::Vacant(entry) = found.entry(places(cube)) {
            entry.insert(cube);
            queue.extend(Turn::ALL.map(|turn| cube.turn(turn)));
        }
    }
    found
}

#[test]
fn the_four_tools_can_be_aimed_at_any_slots() {
    let tools = "sequence\taway\tturned\tlists
R U R' D R U' R' D'\t3\t0\t336
R2 U R U R' U' R' U' R' U R'\t3\t0\t1320
[(R' D' R D)2, U]\t0\t2\t56
[R U D' F2 U2 D2 B U D', U]\t0\t2\t132";
    for [sequence, counts @ ..] in rows::<4>(tools) {
        let [away_count, turned_count, lists] = counts.map(|count| count.parse::<usize>().unwrap());
        assert!(PROOF.contains(&format!("`{sequence}`")));
        assert!(algorithm(&sequence).iter().all(|step| step.index() < 18));
        let tool = after(&sequence);
        let (away, turned) = changes(tool);
        assert_eq!((away.len(), turned.len()), (away_count, turned_count), "{sequence}");

        let setups = setups([away, turned].concat());
        assert_eq!(setups.len(), lists);
        for (slots, setup) in setups {
            let (away, turned) = changes(setup.inverse().then(tool).then(setup));
            assert_eq!(away.len(), away_count);
            assert_eq!(
                HashSet::<usize>::from_iter([away, turned].concat()),
                HashSet::from_iter(slots)
            );
        }
    }
}
