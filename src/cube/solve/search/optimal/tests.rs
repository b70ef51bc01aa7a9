//! Tests the keys against their definition, the filters against plain sequences of moves, and the
//! SIMD kernel against the scalar one.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec;
use alloc::vec::Vec;
use core::ops::ControlFlow;

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::branches::Branches;
use super::expand::{ExpansionLists, OptimalHeuristic, Position};
use super::fill::Fill;
use super::key::{Key, other_tied_views};
use super::layout::{DetailPolicy, SequenceCounts, format_for};
use super::middles::{Format, MiddleFilter, PAGE_BITS};
use super::view::{Alignment, Axes, Rings, Viewpoint};
use super::{Layout, OptimalTables};
use crate::cube::geometry::{Face, Move, MoveSet, Symmetry, Turn};
use crate::cube::packed::spread::{Plain, spread};
use crate::cube::solve::bloom::{Size, mix};
use crate::cube::solve::rules::{Rules, SearchOptions};
use crate::cube::solve::search::heuristic::{Heuristic, Node, Path};
use crate::cube::state::{Algorithm, Cube, HeldCube, Metric};

fn rules_of(metric: Metric) -> Rules {
    Rules::with_fixed_centres(SearchOptions::new().with_metric(metric).moves(), metric).unwrap()
}

fn filled(layout: &Layout, rules: &Rules) -> OptimalTables {
    let mut tables = OptimalTables::allocate(layout, rules).unwrap();
    tables.fill(rules, 0, &mut |_| ControlFlow::Continue(())).unwrap();
    tables
}

/// Filters so large that a false positive is unlikely to hide a missing key.
fn roomy(max_cost: usize, detail: u8) -> Layout {
    let size = Size { words: 1 << 18, bits_per_hash: 4 };
    let format = Format { size, detail };
    Layout { middles: vec![format; max_cost + 1], near: vec![size; 3] }
}

fn view_of(cube: Cube, axes: Axes) -> Rings {
    Viewpoint::of(axes).rings(&spread(cube.0))
}

fn key_of([top, bottom, middle, _]: Rings, alignment: Alignment) -> Key<Plain> {
    Key::of([top, bottom, middle], alignment)
}

fn scrambled(moves: &str, len: usize, rng: &mut StdRng) -> Cube {
    let moves: Vec<_> = moves.parse::<MoveSet>().unwrap().iter().collect();
    Cube::SOLVED.apply(&(0..len).map(|_| *moves.choose(rng).unwrap()).collect()).at_home()
}

fn run_about(axis: u8, rng: &mut StdRng) -> Cube {
    let turns = Turn::ALL.into_iter().filter(|turn| turn.face().axis() == axis.into());
    turns.filter(|_| rng.random()).fold(Cube::SOLVED, Cube::turn)
}

/// Some cubes for each combination of ties that turns up, with each alignment. Most are rare.
fn cubes_by_kind_of_tie(rng: &mut StdRng) -> BTreeMap<(u8, u32), Vec<(Cube, Axes)>> {
    let mut kinds = BTreeMap::<_, Vec<_>>::new();
    for moves in ["U R F D L B", "U R D", "U D R2 F2 L2 B2", "M E S", "M U", "R L U2 D2"] {
        for len in (1..12).chain([40]).cycle().take(1200) {
            let cube = scrambled(moves, len, rng);
            for axes in Axes::ALL {
                let ties = key_of(view_of(cube, axes), axes.alignment()).ties(Plain);
                kinds.entry((axes.alignment() as u8, ties)).or_default().push((cube, axes));
            }
        }
    }
    kinds
}

#[test]
fn outer_runs_and_symmetries_give_the_same_key_or_that_of_a_tied_view() {
    let rng = &mut StdRng::seed_from_u64(1);
    let kinds = cubes_by_kind_of_tie(rng);
    // Crossed axes have three flags, and parallel ones four.
    assert!(kinds.len() >= 20, "{:?}", kinds.keys());
    for (&(_, ties), cubes) in &kinds {
        for &(cube, axes) in cubes.iter().step_by(cubes.len().div_ceil(20)) {
            let alignment = axes.alignment();
            let whole = |view| {
                let key = key_of(view, alignment);
                (key.coarse(), key.detail(0))
            };
            let view = view_of(cube, axes);
            let mut held = BTreeSet::from([whole(view)]);
            other_tied_views(view, alignment, ties, |view| _ = held.insert(whole(view)));
            assert!(ties != 0 || held.len() == 1);

            for symmetry in Symmetry::ALL {
                let changed = run_about(axes.last, rng).then(cube).then(run_about(axes.next, rng));
                let image =
                    |axis: u8| Face::ALL[usize::from(axis)].transform(symmetry).axis() as u8;
                let images = Axes { next: image(axes.next), last: image(axes.last) };
                let key = whole(view_of(changed.transform(symmetry), images));
                assert!(held.contains(&key), "{cube} {axes:?} {symmetry:?}");
            }
        }
    }
}

#[test]
fn moves_of_the_second_phase_change_only_as_much_detail_as_is_kept() {
    let rng = &mut StdRng::seed_from_u64(1);
    let cube = Cube::unrank(27_946_105_037_114_827_095).unwrap();
    let axes = Axes { next: 1, last: 0 };
    for (detail, expected) in [(0, 1..2), (3, 8..9), (Format::FULL_DETAIL, 270..301)] {
        let size = Size { words: 1 << 20, bits_per_hash: 4 };
        let format = Format { size, detail };
        let mut pages = BTreeSet::new();
        let mut places = BTreeSet::new();
        for _ in 0..300 {
            let cube = scrambled("U D R2 F2 L2 B2", 60, rng).then(cube);
            let place = format.place_of(view_of(cube, axes), axes.alignment());
            pages.insert(place.word >> PAGE_BITS);
            places.insert((place.word, place.bits));
        }
        assert!(pages.len() == 1 && expected.contains(&places.len()), "{detail}: {}", places.len());
    }
}

/// Saved filters would lose solutions if a key moved, so other places need another version of the
/// format. Most of these formats occur only in tables that are too large to test.
#[test]
fn the_places_of_keys_are_pinned() {
    let mut sum = 0;
    for detail in 0..=Format::FULL_DETAIL {
        let size = Size { words: u32::MAX >> (detail / 2), bits_per_hash: 1 + detail % 6 };
        let format = Format { size, detail };
        // The first of these cubes have ties.
        let mut cube = Cube::SOLVED;
        for at in 0..30 {
            cube = cube.turn(Turn::ALL[at * 7 % 18]);
            for axes in Axes::ALL {
                let place = format.place_of(view_of(cube, axes), axes.alignment());
                sum = mix(sum ^ (u64::from(place.word) << 32 | u64::from(place.bits)));
            }
        }
    }
    assert_eq!(sum, 17_759_574_493_019_938_314);
}

/// The cubes that one run reaches, with its cost. This shares no code with the rules.
fn runs(metric: Metric) -> Vec<(Cube, usize)> {
    let slices = if metric == Metric::SliceTurn { &Move::ALL[36..45] } else { &[] };
    let singles = Move::ALL[..18].iter().chain(slices).map(|&mv| vec![mv]);
    let pairs = (0..9).flat_map(|near| (0..3).map(move |far| (near, near / 3 * 3 + 9 + far)));
    let runs = singles.chain(pairs.map(|(near, far)| vec![Move::ALL[near], Move::ALL[far]]));
    runs.map(Algorithm)
        .map(|run| (HeldCube::default().apply(&run).at_home(), run.count(metric)))
        .collect()
}

fn assert_is_held(tables: &OptimalTables, middle: Cube, cost: usize, rng: &mut StdRng) {
    for axes in Axes::ALL {
        let cube = run_about(axes.last, rng).then(middle).then(run_about(axes.next, rng));
        let view = tables.branches().viewpoint(axes).rings(&spread(cube.0));
        for middles in &tables.middle_filters()[cost..] {
            assert!(middles.may_contain(view, axes.alignment()), "{middle} {axes:?}");
        }
    }
    assert!(usize::from(tables.lower_bound(middle)) <= cost);
}

#[test]
fn a_filter_holds_every_short_middle_in_every_metric() {
    let rng = &mut StdRng::seed_from_u64(1);
    for (metric, max_cost) in Metric::ALL.into_iter().zip([3, 4, 3, 2, 3]) {
        let (runs, mut distances) = (runs(metric), BTreeMap::from([(Cube::SOLVED, 0)]));
        for cost in 0..max_cost {
            let reached = distances.iter().filter(|(_, distance)| **distance == cost);
            for cube in reached.map(|(&cube, _)| cube).collect::<Vec<_>>() {
                for &(run, more) in runs.iter().filter(|(_, more)| cost + more <= max_cost) {
                    let distance = distances.entry(cube.then(run)).or_insert(max_cost);
                    *distance = (cost + more).min(*distance);
                }
            }
        }
        let tables = filled(&roomy(max_cost, Format::FULL_DETAIL), &rules_of(metric));
        distances.into_iter().for_each(|(cube, cost)| assert_is_held(&tables, cube, cost, rng));
    }
}

#[test]
fn a_filter_holds_random_and_symmetric_deep_middles_and_few_other_cubes() {
    let rng = &mut StdRng::seed_from_u64(1);
    for (metric, max_cost) in Metric::ALL.into_iter().zip([6, 6, 5, 4, 5]) {
        for detail in [0, 3, 5, Format::FULL_DETAIL] {
            let tables = filled(&roomy(max_cost, detail), &rules_of(metric));
            for (at, symmetry) in Symmetry::ALL.into_iter().cycle().take(480).enumerate() {
                // A product of runs that a symmetry keeps has that symmetry too.
                let mut runs = runs(metric);
                runs.retain(|&(run, _)| at % 3 == 0 || run.transform(symmetry) == run);
                let (mut cube, mut cost) = (Cube::SOLVED, 0);
                for _ in 0..20 {
                    let (run, more) = *runs.choose(rng).unwrap_or(&(Cube::SOLVED, 0));
                    if cost + more <= max_cost {
                        (cube, cost) = (cube.then(run), cost + more);
                    }
                }
                assert_is_held(&tables, cube, cost, rng);
            }
            let random = |_| Cube::unrank(rng.random_range(0..Cube::COUNT)).unwrap();
            let bounds = (0..50).map(random).map(|cube| usize::from(tables.lower_bound(cube)));
            assert!(bounds.into_iter().all(|bound| bound == max_cost + 3));
        }
    }
}

#[test]
fn a_layout_fits_its_allowance_and_uses_most_of_it() {
    let some_moves = ["R U F", "R U D2", "R L M U D E", "R r U u F f", "U R F D L B r"]
        .map(|moves| Metric::ALL.map(|metric| (moves.parse().unwrap(), metric)));
    let usual =
        Metric::ALL.map(|metric| (SearchOptions::new().with_metric(metric).moves(), metric));
    for &(moves, metric) in usual.iter().chain(some_moves.as_flattened()) {
        let rules = Rules::with_fixed_centres(moves, metric).unwrap();
        let mut max_cost = 0;
        for memory in (19..usize::BITS.min(34) - 1).map(|bits| 1 << bits) {
            let layout = Layout::within(&rules, memory);
            let is_deepest = layout.middles.len() > super::layout::MOST_COST.into();
            let held =
                layout.bytes() + rules.bytes() + Layout::branches(&rules, layout.bytes()).bytes();
            assert!(held + super::fill::BYTES_PER_WORKER <= memory, "{moves} {metric} {memory}");
            // With fewer faces a filter must be roomier, so the gaps between sizes are wider.
            let least_used = if usual.contains(&(moves, metric)) { memory / 2 } else { memory / 8 };
            assert!(
                (held > least_used || is_deepest) && layout.middles.len() >= max_cost,
                "{moves} {metric} {memory}"
            );
            max_cost = layout.middles.len();
        }
    }
}

/// A filter's words are counted in 32 bits, and so it takes under 16 GiB.
#[cfg(target_pointer_width = "64")]
#[test]
fn a_vast_allowance_gets_the_largest_filter_and_little_more() {
    for metric in Metric::ALL {
        assert!(Layout::within(&rules_of(metric), 1 << 40).bytes() <= 19 << 30, "{metric}");
    }
    let layout = Layout::within(&rules_of(Metric::HalfTurn), 1 << 40);
    assert!(layout.middles.last().unwrap().size.bytes() > 15 << 30);
}

/// The share of some random cubes that a filter of half turns lets through.
fn pass_rate(format: Format, cost: u8, views: &[(Rings, Alignment)]) -> f64 {
    let rules = &rules_of(Metric::HalfTurn);
    let branches = &Branches::new(rules);
    let mut filter = MiddleFilter::allocate(format).unwrap();
    let mut fill = Fill::new(&mut filter, cost, rules, branches, 1);
    while !fill.is_done() {
        fill.advance();
    }
    let passed = views.iter().filter(|&&(view, alignment)| filter.may_contain(view, alignment));
    passed.count() as f64 / views.len() as f64
}

/// These are sizes with reduced detail. A roomier filter keeps full detail for the sake of last
/// layers, even where less would stop more random cubes.
#[test]
#[ignore = "it fills about 60 filters"]
fn each_format_is_nearly_the_best_of_its_size() {
    let rng = &mut StdRng::seed_from_u64(1);
    let mut views = Vec::new();
    for axes in Axes::ALL.into_iter().cycle().take(270_000) {
        let cube = Cube::unrank(rng.random_range(0..Cube::COUNT)).unwrap();
        views.push((view_of(cube, axes), axes.alignment()));
    }
    let counts = SequenceCounts::of(&rules_of(Metric::HalfTurn));
    let mut worst = 1.0f64;
    for (cost, kibibytes) in [(7, 400), (7, 1500), (8, 3000), (8, 13_000), (8, 40_000)] {
        let chosen =
            format_for(counts.middles[usize::from(cost)], kibibytes << 10, DetailPolicy::Reducible);
        let rate = pass_rate(chosen, cost, &views);
        let mut best = (rate, chosen);
        let detail = chosen.detail.min(8);
        let bits = chosen.size.bits_per_hash;
        for detail in [detail.saturating_sub(2), detail, detail + 2, Format::FULL_DETAIL] {
            for bits_per_hash in (bits - 1).max(1)..=bits + 1 {
                let format = Format { size: Size { bits_per_hash, ..chosen.size }, detail };
                let rate = pass_rate(format, cost, &views);
                if rate < best.0 {
                    best = (rate, format);
                }
            }
        }
        std::println!(
            "cost {cost}: {rate:.4} pass {chosen:?}; at best {:.4} pass {:?}",
            best.0,
            best.1
        );
        worst = worst.max(rate / best.0);
    }
    assert!(worst < 1.05, "{worst}");
}

/// The nodes from which a search of one length begins.
fn first_nodes(heuristic: &OptimalHeuristic<'_>, length: u8) -> Vec<Node<Position>> {
    let mut nodes = Vec::new();
    heuristic.push_root(
        0,
        Node { state: (), path: Path::new(&[]), left: length, root: 0 },
        &mut nodes,
    );
    nodes
}

#[cfg(feature = "simd")]
#[test]
fn every_level_expands_as_the_plain_twin_does() {
    use crate::cube::packed::spread::kernel::Vectors;

    let summary = |nodes: &[Node<Position>]| -> Vec<_> {
        nodes.iter().map(|node| (node.state, node.path.operators().to_vec(), node.left)).collect()
    };
    // Crowded filters of each kind, so that a wrong place would let other children through.
    let middles = (1..=5).zip([32, 0, 32, 2, 32]).map(|(bits_per_hash, detail)| {
        let size = Size { words: 1024, bits_per_hash };
        Format { size, detail }
    });
    let rules = &rules_of(Metric::HalfTurn);
    let tables = &filled(&Layout { middles: middles.collect(), near: Vec::new() }, rules);
    let cube = Cube::SOLVED.apply(&"R U2 F' L D B2 F R'".parse().unwrap()).at_home();
    let heuristic = OptimalHeuristic::new(tables, rules, vec![cube]);

    let mut batch = first_nodes(&heuristic, 8);
    let scratch = &mut ExpansionLists::default();
    for _ in 0..9 {
        let mut expected = Vec::new();
        heuristic.expand_with(Plain, &batch, &mut expected, scratch);
        for level in crate::simd::all_levels() {
            let mut found = Vec::new();
            crate::simd::dispatch!(level, simd => {
                heuristic.expand_with(Vectors(simd), &batch, &mut found, scratch)
            });
            assert!(summary(&found) == summary(&expected), "{level:?}");
        }
        batch = expected;
    }
    assert!(!batch.is_empty());
    for node in batch {
        let operators = node.path.operators().iter();
        assert!(Cube(operators.fold(cube.0, |cube, &it| rules.turn(cube, it))).is_solved());
    }
}

#[test]
fn leaps_find_the_same_paths_with_the_same_reads_and_fewer_nodes() {
    let solution: Algorithm = "R L U2 F' D U B R".parse().unwrap();
    let cube = Cube::SOLVED.apply(&solution.inverse()).at_home();
    for metric in Metric::ALL {
        let rules = &rules_of(metric);
        let length = solution.count(metric);
        let search = |tables: &OptimalTables| {
            let heuristic = OptimalHeuristic::new(tables, rules, vec![cube]);
            let mut stack = first_nodes(&heuristic, length as u8);
            let mut paths = BTreeSet::new();
            let mut reads = 0;
            let mut nodes = 0;
            while let Some(node) = stack.pop() {
                paths.extend((node.left == 0).then(|| node.path.operators().to_vec()));
                reads +=
                    heuristic.expand(&[node], &mut stack, &mut ExpansionLists::default()).reads;
                nodes += 1;
            }
            (paths, reads, nodes)
        };
        let tables = filled(&roomy(length - 4, Format::FULL_DETAIL), rules);
        let tables = tables.with_branches(Branches::new(rules));
        let (paths, reads, nodes) = search(&tables);
        let leaping = search(&tables.with_branches(Branches::new(rules).with_leaps(rules)));
        assert!(!paths.is_empty() && leaping.0 == paths, "{metric}");
        assert!(leaping.1 == reads && leaping.2 < nodes, "{metric}");
    }
}

#[test]
fn a_solution_with_a_double_run_before_the_largest_middle_is_found_a_length_early() {
    let solution: Algorithm = "R F U D R B L' U".parse().unwrap();
    let cube = Cube::SOLVED.apply(&solution.inverse()).at_home();
    let rules = &rules_of(Metric::HalfTurn);
    let tables = &filled(&roomy(3, Format::FULL_DETAIL), rules);
    let mut heuristic = OptimalHeuristic::new(tables, rules, vec![cube]);
    for is_wanted in [true, false] {
        heuristic.want_longer_solution(is_wanted);
        let mut stack = first_nodes(&heuristic, 7);
        let mut lengths = Vec::new();
        while let Some(node) = stack.pop() {
            lengths.extend((node.left == 0).then(|| rules.cost_of(node.path.operators())));
            heuristic.expand(&[node], &mut stack, &mut ExpansionLists::default());
        }
        assert_eq!(lengths, Vec::from_iter(is_wanted.then_some(8)));
    }
}

/// From three workers on, a filter is split into shards.
#[test]
fn any_number_of_workers_fills_a_filter_alike() {
    let rules = &rules_of(Metric::HalfTurn);
    let branches = &Branches::new(rules);
    let [alone, shared @ ..] = [1, 3, 5, 16].map(|workers| {
        let size = Size { words: 50_000, bits_per_hash: 3 };
        let format = Format { size, detail: Format::FULL_DETAIL };
        let mut filter = MiddleFilter::allocate(format).unwrap();
        let mut fill = Fill::new(&mut filter, 5, rules, branches, workers);
        while !fill.is_done() {
            fill.advance();
        }
        filter.words().to_vec()
    });
    assert!(alone.contains(&[0; 4]) && alone.iter().any(|&word| word != [0; 4]));
    assert!(shared.iter().all(|words| *words == alone));
}

/// A method's stages rely on this, to get the same solution on every machine.
#[cfg(feature = "rayon")]
#[test]
fn a_search_that_keeps_to_one_thread_takes_the_same_steps_in_any_pool() {
    use crate::cube::solve::search::Search;
    use crate::cube::stage::Goal;

    let search = Search::new(Goal::SOLVED, SearchOptions::new().with_memory(512 << 10)).unwrap();
    let cube = Cube::SOLVED.apply(&"R F' U2 L D B' R2 U F D' L2 B U'".parse().unwrap());
    let [alone, shared] = [1, 4].map(|threads| {
        let mut solutions = search.query(cube).solutions();
        solutions.keep_to_one_thread();
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        (pool.install(|| solutions.next()), solutions.progress().steps)
    });
    assert_eq!(alone, shared);
}
