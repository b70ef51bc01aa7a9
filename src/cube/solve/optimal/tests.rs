//! Tests the keys against their definition, the filters against plain sequences of moves, and the
//! SIMD kernel against the scalar one.

use alloc::{collections::BTreeMap, vec, vec::Vec};
use core::ops::ControlFlow;

use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};

use crate::cube::{
    geometry::{Face, Move, Symmetry, Turn},
    packed::spread::{Plain, spread},
    solve::{
        filter::Size,
        optimal::{
            Layout, Optimal,
            key::{Detail, key},
            view::{Axes, Viewpoint},
        },
        rules::{Rules, SearchOptions},
    },
    state::{Algorithm, Cube, HeldCube, Metric},
};

fn rules_of(metric: Metric) -> Rules {
    Rules::with_fixed_centres(SearchOptions::new().with_metric(metric).moves(), metric).unwrap()
}

fn filled(layout: &Layout, rules: &Rules) -> Optimal {
    let mut tables = Optimal::allocate(layout, rules).unwrap();
    tables.fill(rules, 0, &mut |_| ControlFlow::Continue(())).unwrap();
    tables
}

/// Filters so large that a false positive is unlikely to hide a missing key.
fn roomy(dearest: usize, detail: Detail) -> Layout {
    let size = Size { words: 1 << 18, bits_per_hash: 4 };
    Layout { middles: vec![(size, detail); dearest + 1], near: vec![size; 3] }
}

fn key_of(cube: Cube, axes: Axes, detail: Detail) -> [u32; 2] {
    key::<Plain>(Viewpoint::of(axes).rings(&spread(cube.0)), detail)
}

fn run_about(axis: u8, rng: &mut StdRng) -> Cube {
    let turns = Turn::ALL.into_iter().filter(|turn| turn.face().axis() == axis.into());
    turns.filter(|_| rng.random()).fold(Cube::SOLVED, Cube::turn)
}

#[test]
fn a_key_ignores_the_outer_runs_and_every_symmetry() {
    let rng = &mut StdRng::seed_from_u64(1);
    for _ in 0..20 {
        let cube = Cube::unrank(rng.random_range(0..Cube::COUNT)).unwrap();
        for (axes, symmetry) in Axes::all().flat_map(|axes| Symmetry::ALL.map(|by| (axes, by))) {
            let changed = run_about(axes.last, rng).then(cube).then(run_about(axes.next, rng));
            let image = |axis: u8| Face::ALL[usize::from(axis)].transform(symmetry).axis() as u8;
            let images = Axes { next: image(axes.next), last: image(axes.last) };
            let detail = *[Detail(0), Detail(3), Detail::FULL].choose(rng).unwrap();
            assert_eq!(
                key_of(changed.transform(symmetry), images, detail),
                key_of(cube, axes, detail)
            );
        }
    }
}

#[test]
fn a_key_keeps_as_much_of_the_layers_as_its_detail_says() {
    let rng = &mut StdRng::seed_from_u64(1);
    let cube = Cube::unrank(27_946_105_037_114_827_095).unwrap();
    let domino: Algorithm = "U D R2 F2 L2 B2".parse().unwrap();
    for (detail, expected) in [(Detail(0), 1..2), (Detail(3), 8..9), (Detail::FULL, 270..301)] {
        // Moves that keep the second phase's subgroup change only which layers the pieces are from.
        let keys = (0..300).map(|_| {
            let moves = (0..60).map(|_| *domino.as_slice().choose(rng).unwrap()).collect();
            let cube = Cube::SOLVED.apply(&moves).at_home().then(cube);
            (key_of(cube, Axes { next: 1, last: 0 }, detail), ())
        });
        let count = keys.collect::<BTreeMap<_, _>>().len();
        assert!(expected.contains(&count), "{count} keys with {detail:?}");
    }
}

/// The cubes that one run reaches, with its cost. This shares no code with the rules.
fn runs(metric: Metric) -> Vec<(Cube, usize)> {
    let slices = if metric == Metric::SliceTurn { &Move::ALL[36..45] } else { &[] };
    let singles = Move::ALL[..18].iter().chain(slices).map(|&step| vec![step]);
    let pairs = (0..9).flat_map(|near| (0..3).map(move |far| (near, near / 3 * 3 + 9 + far)));
    let runs = singles.chain(pairs.map(|(near, far)| vec![Move::ALL[near], Move::ALL[far]]));
    runs.map(Algorithm)
        .map(|run| (HeldCube::default().apply(&run).at_home(), run.count(metric)))
        .collect()
}

fn assert_is_held(tables: &Optimal, cube: Cube, cost: usize) {
    for viewpoint in &tables.branches.viewpoints {
        let view = viewpoint.rings(&spread(cube.0));
        assert!(tables.middles[cost..].iter().all(|middles| middles.may_contain(view)), "{cube}");
    }
    assert!(usize::from(tables.lower_bound(cube)) <= cost);
}

#[test]
fn a_filter_holds_every_short_middle_in_every_metric() {
    for (metric, dearest) in Metric::ALL.into_iter().zip([3, 4, 3, 2, 3]) {
        let (runs, mut distances) = (runs(metric), BTreeMap::from([(Cube::SOLVED, 0)]));
        for cost in 0..dearest {
            let reached = distances.iter().filter(|(_, distance)| **distance == cost);
            for cube in reached.map(|(&cube, _)| cube).collect::<Vec<_>>() {
                for &(run, more) in runs.iter().filter(|(_, more)| cost + more <= dearest) {
                    let distance = distances.entry(cube.then(run)).or_insert(dearest);
                    *distance = (cost + more).min(*distance);
                }
            }
        }
        let tables = filled(&roomy(dearest, Detail::FULL), &rules_of(metric));
        distances.into_iter().for_each(|(cube, cost)| assert_is_held(&tables, cube, cost));
    }
}

#[test]
fn a_filter_holds_random_deep_middles_and_few_other_cubes() {
    let rng = &mut StdRng::seed_from_u64(1);
    for (metric, dearest) in Metric::ALL.into_iter().zip([5, 6, 5, 4, 5]) {
        for detail in [Detail(0), Detail(5), Detail::FULL] {
            let (tables, runs) = (filled(&roomy(dearest, detail), &rules_of(metric)), runs(metric));
            for _ in 0..300 {
                let (mut cube, mut cost) = (Cube::SOLVED, 0);
                while cost < dearest {
                    let &(run, more) = runs.choose(rng).unwrap();
                    if cost + more <= dearest {
                        (cube, cost) = (cube.then(run), cost + more);
                    }
                }
                assert_is_held(&tables, cube, cost);
            }
            let random = |_| Cube::unrank(rng.random_range(0..Cube::COUNT)).unwrap();
            let bounds = (0..50).map(random).map(|cube| usize::from(tables.lower_bound(cube)));
            assert!(bounds.into_iter().all(|bound| bound == dearest + 3));
        }
    }
}

#[test]
fn a_layout_fits_its_allowance_and_uses_most_of_it() {
    for metric in Metric::ALL {
        let (rules, mut dearest) = (rules_of(metric), 0);
        for memory in (19..usize::BITS.min(34) - 1).map(|bits| 1 << bits) {
            let layout = Layout::within(&rules, metric, memory);
            let held =
                layout.bytes() + rules.bytes() + super::branches::Branches::new(&rules).bytes();
            assert!(held + super::fill::BYTES_PER_WORKER <= memory, "{metric} in {memory}");
            assert!(held > memory / 2 && layout.middles.len() >= dearest, "{metric} in {memory}");
            dearest = layout.middles.len();
        }
    }
}

#[cfg(feature = "simd")]
#[test]
fn every_level_expands_as_the_plain_twin_does() {
    use crate::cube::{
        packed::spread::kernel::Vectors,
        solve::{
            heuristic::{Heuristic, Node, Path},
            optimal::{Guided, expand::Position, expand::Scratch},
        },
    };

    let summary = |nodes: &[Node<Position>]| -> Vec<_> {
        let facts = |&Node { state, path, left, .. }: &Node<Position>| {
            (state.cube, state.inverse, state.axes, state.cost, path.steps().to_vec(), left)
        };
        nodes.iter().map(facts).collect()
    };
    // Crowded filters of each kind, so that a wrong place would let other children through.
    let middles = (1..=5).zip([32, 0, 32, 2, 32]).map(|(bits_per_hash, detail)| {
        (Size { words: 5u32.pow(bits_per_hash.into()), bits_per_hash }, Detail(detail))
    });
    let rules = &rules_of(Metric::HalfTurn);
    let tables = &filled(&Layout { middles: middles.collect(), near: Vec::new() }, rules);
    let cube = Cube::SOLVED.apply(&"R U2 F' L D B2 F R'".parse().unwrap()).at_home();
    let (root, mut batch) =
        (Node { state: (), path: Path::new(&[]), left: 8, root: 0 }, Vec::new());
    let origins = vec![super::Origin { cube, followed_by: None }];
    Guided { tables, rules, origins }.push_root(0, root, &mut batch);

    for _ in 0..9 {
        let (mut expected, scratch) = (Vec::new(), &mut Scratch::default());
        tables.expand(Plain, &batch, &mut expected, scratch);
        for level in crate::simd::all_levels() {
            let mut found = Vec::new();
            crate::simd::dispatch!(level, simd => tables.expand(Vectors(simd), &batch, &mut found, scratch));
            assert!(summary(&found) == summary(&expected), "{level:?}");
        }
        batch = expected;
    }
    let solves = |node: &Node<Position>| {
        Cube(node.path.steps().iter().fold(cube.0, |cube, &step| rules.turn(cube, step)))
            .is_solved()
    };
    assert!(!batch.is_empty() && batch.iter().all(solves));
}

/// From three workers on, a filter is split into shards.
#[test]
fn any_number_of_workers_fills_a_filter_alike() {
    use super::{branches::Branches, fill::Fill, middles::Middles};
    use crate::cube::solve::filter::Filter;

    let rules = &rules_of(Metric::HalfTurn);
    let branches = &Branches::new(rules);
    let [alone, shared @ ..] = [1, 3, 5, 16].map(|workers| {
        let filter = Filter::allocate(Size { words: 50_000, bits_per_hash: 3 }).unwrap();
        let mut middles = Middles { filter, detail: Detail::FULL };
        let mut fill = Fill::new(&mut middles, 5, rules, branches, workers);
        while !fill.is_done() {
            fill.advance();
        }
        middles.filter.words().to_vec()
    });
    assert!(alone.contains(&[0; 4]) && alone.iter().any(|&word| word != [0; 4]));
    assert!(shared.iter().all(|words| *words == alone));
}
