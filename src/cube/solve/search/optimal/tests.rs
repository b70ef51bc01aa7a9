//! The table against plain breadth-first search, and the vector kernel against its twin.

use alloc::{
    collections::{BTreeMap, BTreeSet},
    vec,
    vec::Vec,
};
use core::ops::ControlFlow;

use crate::cube::{
    geometry::{Move, Turn, moves_in},
    packed::{Arrangement, spread::Planes},
    solve::search::{
        grammar::Grammar,
        optimal::{
            corners::CornerDetail, fill::fill, flips::FlipDetail, layout::Layout, table::Table,
        },
        options::SearchOptions,
    },
    state::Metric,
};

fn turns_of(metric: Metric) -> Vec<Turn> {
    let grammar = Grammar::new(SearchOptions::new().with_metric(metric));
    moves_in(grammar.affordable(1)).filter_map(Move::as_turn).collect()
}

fn shallow_table(layout: Layout, metric: Metric, base: u8) -> Table {
    let mut table = Table::allocate(layout, base).unwrap();
    fill(&mut table, turns_of(metric), 0, &mut |_| ControlFlow::Continue(())).unwrap();
    table
}

/// What a layout sees of a cube, straight from its definition and with no symmetry.
fn seen(layout: Layout, cube: Arrangement) -> impl Ord {
    let slice = cube.edges.pieces().map(|edge| edge >= 8);
    let flips = cube.edges.orientations().map(|flip| flip == 1);
    // Of the ways to flip all edges or those of the slice, as far as they are ignored, the least.
    let flips = (0..1 << layout.flips as u8).map(|ignored| -> [bool; 12] {
        core::array::from_fn(|slot| {
            flips[slot] ^ (ignored & 1 == 1) ^ (ignored >= 2 && slice[slot])
        })
    });
    let corners = cube.corners.pieces();
    let together = |bits: u8| corners.map(|one| corners.map(|other| (one ^ other) & bits == 0));
    let (bits, is_named) = match layout.corners {
        CornerDetail::Nothing => (0, false),
        CornerDetail::Layers => (4, false),
        CornerDetail::NamedLayers => (4, true),
        CornerDetail::Diagonals => (5, false),
        CornerDetail::NamedDiagonals => (5, true),
    };
    let first_is_up = is_named && corners[0] < 4;
    (cube.corners.orientations(), slice, flips.min(), together(bits), first_is_up)
}

fn assert_matches_plain_search(layout: Layout, metric: Metric, base: u8) {
    let (table, turns) = (shallow_table(layout, metric, base), turns_of(metric));
    let (mut known, mut frontier) =
        (BTreeSet::from([seen(layout, Arrangement::HOME)]), vec![Arrangement::HOME]);
    let (mut entries, mut floors) = (BTreeMap::new(), BTreeMap::new());
    for depth in 0..=base + 2 {
        if depth > 0 {
            let next = frontier.iter().flat_map(|cube| turns.iter().map(|&turn| cube.turn(turn)));
            frontier = next.filter(|&cube| known.insert(seen(layout, cube))).collect();
        }
        for &cube in &frontier {
            let entry = table.index.entry(Planes::of(cube));
            assert_eq!(*entries.entry(entry).or_insert(depth), depth, "{layout:?}");
            let floor = *floors.entry(table.index.row_of(entry)).or_insert(depth);
            assert_eq!(
                table.bound(entry, 0),
                if depth > base { depth } else { floor },
                "{layout:?}"
            );
        }
    }
    // So every other entry says that it is further.
    let near = |byte: u8| (0..4).filter(|at| byte >> (2 * at) & 3 != 3).count();
    let lines = table.codes.chunks(64).filter(|&line| line != [u8::MAX; 64]);
    assert_eq!(lines.flatten().copied().map(near).sum::<usize>(), entries.len(), "{layout:?}");
}

#[test]
fn small_tables_match_plain_search_entry_by_entry() {
    let [first, second, third, fourth, ..] = Layout::ALL;
    assert_eq!([first.flips, third.flips], [FlipDetail::UpToSlice, FlipDetail::Exact]);
    assert_matches_plain_search(first, Metric::HalfTurn, 3);
    assert_matches_plain_search(second, Metric::QuarterTurn, 3);
    assert_matches_plain_search(third, Metric::HalfTurn, 2);
    assert_matches_plain_search(fourth, Metric::HalfTurn, 1);
}

#[cfg(target_pointer_width = "32")]
#[test]
fn a_table_with_more_entries_than_addresses_matches_plain_search() {
    let layout = Layout::largest_within(isize::MAX as usize).unwrap();
    assert!(layout.least_memory() > 9 << 27, "four entries a byte must pass 2^32");
    assert_matches_plain_search(layout, Metric::HalfTurn, 2);
}

#[test]
#[ignore = "takes minutes and 11 GB; run it in a release build"]
fn large_tables_match_plain_search_entry_by_entry() {
    for layout in Layout::ALL.into_iter().filter(|layout| layout.least_memory() < 11 << 30) {
        assert_matches_plain_search(layout, Metric::HalfTurn, 3);
    }
}

#[cfg(feature = "simd")]
#[test]
fn every_level_expands_as_the_plain_twin_does() {
    use crate::cube::{
        packed::spread::{Plain, kernel::Vectors},
        solve::search::{
            optimal::{
                expand::{Expansion, Scratch},
                near::Near,
                point::Point,
                turns::Turns,
            },
            walk::{Node, Path},
        },
        state::Cube,
    };

    let grammar = &Grammar::new(SearchOptions::new());
    let table = &shallow_table(Layout::ALL[0], Metric::HalfTurn, 3);
    let mut near = Near::allocate(Metric::HalfTurn).unwrap();
    near.fill(grammar);
    let near = &near;
    let turns = &Turns::new(&table.index, grammar);
    let cube = Cube::SOLVED.apply(&"R U2 F' L D B2".parse().unwrap()).at_home();
    let point = Point::new(cube.0, grammar.moves.bits(), grammar);
    let mut batch = vec![Node { point, path: Path::new(&[]), left: 6, root: 0 }];
    let summary = |nodes: &[Node<Point>]| -> Vec<_> {
        nodes.iter().map(|node| (node.point, node.path.to_algorithm())).collect()
    };
    for _ in 0..6 {
        let (mut expected, scratch) = (Vec::new(), &mut Scratch::default());
        Expansion { shuffler: Plain, table, near, turns, grammar }.expand(
            &batch,
            &mut expected,
            scratch,
        );
        for level in crate::simd::all_levels() {
            let mut found = Vec::new();
            crate::simd::dispatch!(level, simd => {
                Expansion { shuffler: Vectors(simd), table, near, turns, grammar }.expand(&batch, &mut found, scratch)
            });
            assert_eq!(summary(&found), summary(&expected), "{level:?}");
        }
        batch = expected;
    }
    assert!(cube.apply(&batch[0].path.to_algorithm()).is_solved());
}
