//! Shortest paths, against breadth-first search of the model.

use std::{
    collections::{BTreeSet, HashMap},
    sync::LazyLock,
};

use proptest::prelude::*;
use tumble::{
    Rotation,
    die::{Die, Offset, Roll, Rolls, ShortestPath, Side},
};

use crate::{common, model};

const RADIUS: i32 = 20;

type State = ((i32, i32), model::Faces);

/// The fewest rolls to every state that is at most 50 rolls away. The plane has no edge here.
static SEARCHED: LazyLock<HashMap<State, u64>> = LazyLock::new(|| {
    let start = ((0, 0), *Die::STANDARD.as_array());
    let mut distances = HashMap::from([(start, 0)]);
    let mut frontier = vec![start];
    for distance in 1..=50 {
        let neighbours = |&(cell, faces): &State| {
            Roll::ALL.map(|roll| (model::step(cell, roll), model::roll(faces, roll)))
        };
        let is_new = |&state: &State| {
            !distances.contains_key(&state) && distances.insert(state, distance).is_none()
        };
        frontier = frontier.iter().flat_map(neighbours).filter(is_new).collect();
    }
    distances
});

fn searched(Offset { east, north }: Offset, rotation: Rotation) -> Option<u64> {
    SEARCHED.get(&((east, north), *Die::STANDARD.rotate(rotation).as_array())).copied()
}

fn cells(radius: i32) -> impl Iterator<Item = Offset> {
    (-radius..=radius)
        .flat_map(move |east| (-radius..=radius).map(move |north| Offset { east, north }))
}

fn manhattan(offset: Offset) -> u64 {
    u64::from(offset.east.unsigned_abs()) + u64::from(offset.north.unsigned_abs())
}

fn length(offset: Offset, rotation: Rotation) -> Option<u64> {
    ShortestPath::new(offset, rotation).map(|path| path.remaining())
}

#[test]
fn paths_are_as_short_as_a_search_finds_and_arrive() {
    for offset in cells(RADIUS) {
        for rotation in Rotation::ALL {
            assert_eq!(length(offset, rotation), searched(offset, rotation), "{offset:?}");
            let Some(path) = ShortestPath::new(offset, rotation) else { continue };
            let rolls: Rolls = path.collect();
            assert_eq!(Some(rolls.len() as u64), length(offset, rotation));
            assert_eq!((rolls.displacement(), rolls.rotation()), (offset.into(), rotation));
        }
    }
}

#[test]
fn twelve_rotations_reach_each_cell_with_a_detour_of_at_most_six() {
    let mut detours = BTreeSet::new();
    for offset in cells(RADIUS) {
        let lengths: Vec<u64> = Rotation::ALL.iter().filter_map(|&r| length(offset, r)).collect();
        assert_eq!(lengths.len(), 12);
        detours.extend(lengths.iter().map(|length| length - manhattan(offset)));
        let longest = lengths.into_iter().max().unwrap() - manhattan(offset);
        assert_eq!(longest == 6, offset == Offset::default());
    }
    assert_eq!(detours, BTreeSet::from([0, 2, 4, 6]));
}

#[test]
fn a_label_comes_to_the_top_in_the_fewest_rolls() {
    for die in [Die::STANDARD, Die::new([1, 2, 2, 3, 1, 2])] {
        for offset in cells(11) {
            for label in 1..=7 {
                let serves =
                    Rotation::ALL.into_iter().filter(|&r| die.rotate(r)[Side::Top] == label);
                let fewest = serves.filter_map(|rotation| searched(offset, rotation)).min();
                assert_eq!(fewest.is_some(), die.side_of(&label).is_some());

                let path = die.path_to(offset, |end| end[Side::Top] == label);
                assert_eq!(path.as_ref().map(ShortestPath::remaining), fewest);
                assert!(path.is_none_or(|path| die.apply(&path.collect())[Side::Top] == label));
            }
        }
    }
}

#[test]
fn the_farthest_corner_is_more_rolls_away_than_a_u32_holds() {
    let corner = Offset { east: i32::MIN, north: i32::MIN };
    let path = ShortestPath::new(corner, Rotation::IDENTITY).unwrap();
    assert_eq!(path.remaining(), 1 << 32);
    let exact = usize::try_from(1u64 << 32).ok();
    assert_eq!(path.size_hint(), (exact.unwrap_or(usize::MAX), exact));
}

#[test]
fn long_paths_arrive() {
    for offset in [Offset { east: 5001, north: 0 }, Offset { east: -1234, north: 4321 }] {
        for rotation in Rotation::ALL {
            let Some(path) = ShortestPath::new(offset, rotation) else { continue };
            let rolls: Rolls = path.collect();
            assert_eq!((rolls.displacement(), rolls.rotation()), (offset.into(), rotation));
        }
    }
}

#[test]
fn a_path_counts_down_and_stays_finished() {
    let mut path = ShortestPath::new(Offset { east: 0, north: -4 }, Rotation::IDENTITY).unwrap();
    for left in (1..=4).rev() {
        assert_eq!((path.remaining(), path.size_hint()), (left as u64, (left, Some(left))));
        assert_eq!(path.next(), Some(Roll::South));
    }
    assert_eq!((path.next(), path.next(), path.remaining()), (None, None, 0));
}

#[test]
fn skipping_agrees_with_stepping() {
    for (east, north) in [(0, 0), (1, 0), (9, -10), (-31, 2), (0, 23), (14, 17), (-12, -40)] {
        for path in
            Rotation::ALL.iter().filter_map(|&r| ShortestPath::new(Offset { east, north }, r))
        {
            let rolls: Vec<Roll> = path.clone().collect();
            assert_eq!(
                (path.clone().count(), path.clone().last()),
                (rolls.len(), rolls.last().copied())
            );
            for skipped in (0..rolls.len() + 2).chain([usize::MAX]) {
                let (mut ours, mut stepped) = (path.clone(), rolls.iter().copied());
                assert_eq!(ours.nth(skipped), stepped.nth(skipped));
                assert_eq!(ours.remaining(), stepped.len() as u64);
                assert!(ours.eq(stepped));
            }
        }
    }
}

/// Stepping through these would take hours.
#[test]
fn the_longest_paths_are_counted_and_skipped_at_once() {
    for less in 1..200 {
        let offset = Offset { east: i32::MAX - less, north: less - i32::MAX };
        let path = Die::STANDARD.path_to(offset, |_| true).unwrap();
        let len = manhattan(offset) as usize;
        assert_eq!(path.clone().count(), len);
        let end: Vec<Roll> = path.clone().skip(len - 30).collect();
        assert_eq!((end.len(), path.last()), (30, Some(end[29])));
    }
}

proptest! {
    #![proptest_config(common::config(2048))]

    #[test]
    fn far_cells_have_the_detours_of_searched_ones(offset: Offset, rotation: Rotation) {
        let nearer = |far: i32| if far.unsigned_abs() < 16 { far } else { far.signum() * 16 + far % 4 };
        let near = Offset { east: nearer(offset.east), north: nearer(offset.north) };
        prop_assert_eq!(
            length(offset, rotation).map(|length| length - manhattan(offset)),
            searched(near, rotation).map(|length| length - manhattan(near))
        );
        if let Some(path) = ShortestPath::new(offset, rotation) {
            let start: Rolls = path.clone().take(50).collect();
            let moved = Offset::<i32>::try_from(start.displacement())?;
            let rest = Offset { east: offset.east - moved.east, north: offset.north - moved.north };
            let left = length(rest, start.rotation().inverse().then(rotation));
            prop_assert_eq!(left, Some(path.remaining().saturating_sub(50)));
        }
    }
}
