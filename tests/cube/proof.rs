//! The steps of `docs/numbering.md` that can be enumerated.

use std::collections::HashMap;

use tumble::{
    ArrayPermutation,
    cube::{Cube, Pieces, Slot, Turn},
};

use crate::{after, algorithm, model, random_cubes};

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

/// The piece and the orientation in each slot, with the edges counted from 8.
fn contents(cube: Cube) -> (Vec<usize>, Vec<u8>) {
    let Pieces { corners, twists, edges, flips } = cube.pieces();
    let pieces = corners.into_iter().chain(edges.map(|edge| edge + 8));
    (pieces.map(usize::from).collect(), [&twists[..], &flips].concat())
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

/// Each tool, with the slots that it works on. A cycle takes the piece in each slot to the next.
const TOOLS: [(&str, &[usize]); 4] = [
    ("R U R' D R U' R' D'", &[0, 4, 5]),
    ("R2 U R U R' U' R' U' R' U R'", &[8, 9, 10]),
    ("[(R' D' R D)2, U]", &[0, 3]),
    ("[R U D' F2 U2 D2 B U D', U]", &[8, 11]),
];

/// A tool's effect when it is aimed at each list of slots.
fn aimed((sequence, slots): (&str, &[usize])) -> HashMap<Vec<usize>, Cube> {
    let tool = after(sequence);
    let aim = |(slots, setup): (_, Cube)| (slots, setup.inverse().then(tool).then(setup));
    setups(slots.to_vec()).into_iter().map(aim).collect()
}

#[test]
fn the_four_tools_do_what_the_table_says_wherever_they_are_aimed() {
    for ((sequence, slots), lists) in TOOLS.into_iter().zip([336, 1320, 56, 132]) {
        let row = PROOF.lines().find(|line| line.contains(&format!("`{sequence}`"))).unwrap();
        let effect = row.rsplit('`').next().unwrap().split([' ', ',']);
        let named: Vec<usize> =
            effect.filter_map(|word| word.parse().ok()).map(Slot::index).collect();
        assert_eq!(named, slots);
        assert!(algorithm(sequence).iter().all(|step| step.as_turn().is_some()));

        let effects = aimed((sequence, slots));
        assert_eq!(effects.len(), lists);
        for (slots, effect) in effects {
            let (mut pieces, mut turns) = (Vec::from_iter(0..20), vec![0; 20]);
            match slots[..] {
                [first, second] => {
                    (turns[first], turns[second]) = (if first < 8 { 2 } else { 1 }, 1)
                }
                _ => (0..3).for_each(|at| {
                    pieces[slots[(at + 1) % 3]] = slots[at];
                    turns[slots[at]] = contents(effect).1[slots[at]];
                }),
            }
            assert_eq!(contents(effect), (pieces, turns), "{sequence}");
        }
    }
}

#[test]
fn the_five_steps_solve_a_cube() {
    let [corner_cycles, edge_cycles, twists, flips] = TOOLS.map(aimed);
    for mut cube in random_cubes(200) {
        if is_odd(&cube.pieces().corners) {
            cube = cube.then(after("U"));
        }
        for (cycles, slots) in [(&corner_cycles, 0..8), (&edge_cycles, 8..20)] {
            for slot in slots.start..slots.end - 2 {
                let now = contents(cube).0.iter().position(|&piece| piece == slot).unwrap();
                let third = (slot + 1..slots.end).find(|&third| third != now).unwrap();
                if now != slot {
                    cube = cube.then(cycles[&vec![now, slot, third]]);
                }
            }
        }
        for (tool, slots, most) in [(&twists, 0..7, 2), (&flips, 8..19, 1)] {
            for slot in slots.clone().flat_map(|slot| vec![slot; most]) {
                if contents(cube).1[slot] != 0 {
                    cube = cube.then(tool[&vec![slot, slots.end]]);
                }
            }
        }
        assert_eq!(cube, Cube::SOLVED);
    }
}
