use rand::{RngExt, seq::IndexedRandom};
use tumble::cube::{Corner, Cube, Edge, Face, Goal, GuessError, Slot, Sticker, Stickers, Subgroup};

use crate::{common::rng, random_cubes};

type Costs = Stickers<[f32; 6]>;

/// The colours of a cube cost nothing, and every other colour costs `wrong`.
fn seeing(cube: Cube, wrong: f32) -> Costs {
    cube.stickers().map(|seen| Face::ALL.map(|face| if face == seen { 0.0 } else { wrong }))
}

fn cost_of(cube: Cube, costs: &Costs) -> f32 {
    let colours = cube.stickers();
    Slot::ALL
        .iter()
        .flat_map(|slot| slot.stickers())
        .map(|&at| costs[at][colours[at].index()])
        .sum()
}

/// Only a few slots are in doubt, so every cube of finite cost can be listed. The costs are small
/// whole numbers, which add exactly and often tie.
#[test]
fn the_answer_and_its_margin_are_those_of_brute_force() {
    let (mut rng, mut outcomes) = (rng(), [0; 3]);
    for (round, cube) in random_cubes(120).into_iter().enumerate() {
        let corners = Corner::ALL.sample(&mut rng, round % 5).map(|&corner| Slot::from(corner));
        let edges = Edge::ALL.sample(&mut rng, 6 - round % 5).map(|&edge| Slot::from(edge));
        let free: Vec<Slot> = corners.chain(edges).take(4 + round % 3).collect();
        let mut costs = seeing(cube, f32::INFINITY);
        for &sticker in free.iter().flat_map(|slot| slot.stickers()) {
            costs[sticker] = [(); 6].map(|()| match rng.random_range(-3..8) {
                6.. if round % 2 == 0 => f32::INFINITY,
                cost => cost as f32,
            });
        }
        let fixed = Goal::solving(Slot::ALL.into_iter().filter(|slot| !free.contains(slot)));
        let changes = Subgroup::meeting(fixed);
        let mut all: Vec<f32> =
            changes.iter().map(|change| cost_of(cube.then(change), &costs)).collect();
        all.sort_by(f32::total_cmp);
        if all[0].is_finite() {
            let guess = costs.likeliest().unwrap();
            assert_eq!((guess.cost, guess.margin), (all[0], all[1] - all[0]));
            assert_eq!(cost_of(guess.cube, &costs), all[0]);
            outcomes[usize::from(guess.margin > 0.0)] += 1;
        } else {
            assert_eq!(costs.likeliest(), Err(GuessError::NoCubeFits));
            outcomes[2] += 1;
        }
    }
    assert!(outcomes.iter().all(|&count| count > 0), "{outcomes:?}");
}

#[test]
fn no_cube_near_the_answer_beats_it_or_its_margin() {
    let (mut rng, last_layers) = (rng(), Subgroup::meeting(Goal::F2L.and(Goal::EDGES_ORIENTED)));
    for _ in 0..3 {
        let costs =
            Stickers::new([(); 54].map(|()| [(); 6].map(|()| f32::from(rng.random::<u8>()))));
        let guess = costs.likeliest().unwrap();
        assert_eq!(cost_of(guess.cube, &costs), guess.cost);
        let mut others = last_layers.iter().skip(1).map(|change| guess.cube.then(change));
        assert!(others.all(|other| cost_of(other, &costs) >= guess.cost + guess.margin));
    }
}

#[test]
fn a_tie_has_no_margin_and_the_only_cube_an_infinite_one() {
    let tie = Stickers::new([[0.1; 6]; 54]).likeliest().unwrap();
    assert_eq!((tie.cost, tie.margin), (4.8, 0.0));
    let cube = random_cubes(1)[0];
    let only = seeing(cube, f32::INFINITY).likeliest().unwrap();
    assert_eq!((only.cube, only.cost, only.margin), (cube, 0.0, f32::INFINITY));
}

#[test]
fn a_huge_cost_that_every_cube_pays_hides_no_other() {
    let cube = random_cubes(1)[0];
    let mut costs = seeing(cube, 1.0);
    costs[Sticker::ALL[8]] = [0.0; 6];
    let margin = costs.likeliest().unwrap().margin;
    costs[Sticker::ALL[8]] = [f32::MAX; 6];
    let guess = costs.likeliest().unwrap();
    assert_eq!((guess.cube, guess.cost, guess.margin), (cube, f32::MAX, margin));
}

/// The cube has a flipped edge, so every legal cube pays `huge` for one of the edges' stickers.
#[test]
fn a_huge_cost_that_only_the_laws_force_hides_no_other() {
    let cube = random_cubes(1)[0];
    let flipped = Slot::from(Edge::UF).stickers();
    for (huge, small) in [(1e3, 1.0), (1e18, 1.0), (f32::MAX, 1.0), (f32::MAX, f32::from_bits(1))] {
        let mut costs = seeing(cube, small);
        for edge in Edge::ALL {
            for &sticker in Slot::from(edge).stickers() {
                costs[sticker] = seeing(cube, f32::INFINITY)[sticker];
            }
        }
        let seen = [costs[flipped[1]], costs[flipped[0]]];
        for (&sticker, wrong) in flipped.iter().zip(seen) {
            costs[sticker] = wrong.map(|cost| cost.min(huge / 2.0));
        }
        let guess = costs.likeliest().unwrap();
        assert_eq!((guess.cube, guess.cost), (cube, huge));
        // The next cube has two corners twisted, or three in a cycle.
        assert!((3.0 * small..=6.0 * small).contains(&guess.margin), "{guess:?}");
    }
}

#[test]
fn a_huge_cost_rules_a_colour_out_as_infinity_does() {
    let mut rng = rng();
    let noise = Stickers::new([(); 54].map(|()| [(); 6].map(|()| rng.random::<f32>())));
    let ruling_out = |huge| noise.map(|costs| costs.map(|it| if it > 0.9 { huge } else { it }));
    let expected = ruling_out(f32::INFINITY).likeliest().unwrap();
    for huge in [1e9, 1e30, f32::MAX] {
        assert_eq!(ruling_out(huge).likeliest(), Ok(expected));
    }
}

/// Two stickers' costs cancel, but no `f64` holds a sum that has only one of them.
#[test]
fn costs_of_all_sizes_and_signs_add_exactly() {
    let mut rng = rng();
    for power in [-149, -60, 0, 40] {
        let mut costs =
            Stickers::new([(); 54].map(|()| [(); 6].map(|()| f32::from(rng.random::<i8>()))));
        costs[Sticker::ALL[0]] = [0.0; 6];
        costs[Sticker::ALL[1]] = [0.0; 6];
        let plain = costs.likeliest().unwrap();
        let scaled = |cost: f32| (f64::from(cost) * 2_f64.powi(power)) as f32;
        let mut costs = costs.map(|colours| colours.map(scaled));
        costs[Sticker::ALL[0]] = [f32::MAX; 6];
        costs[Sticker::ALL[1]] = [f32::MIN; 6];
        let guess = costs.likeliest().unwrap();
        assert_eq!(guess.cube, plain.cube);
        assert_eq!([guess.cost, guess.margin], [plain.cost, plain.margin].map(scaled));
    }
}

#[test]
fn only_a_centre_may_have_a_cost_that_is_no_number() {
    for bad in [f32::NAN, f32::NEG_INFINITY] {
        let mut costs = seeing(Cube::SOLVED, 1.0);
        costs[Sticker::ALL[4]] = [bad; 6];
        assert_eq!(costs.likeliest().map(|guess| guess.cube), Ok(Cube::SOLVED));
        costs[Sticker::ALL[9]][Face::F.index()] = bad;
        assert!(costs.likeliest().unwrap_err().to_string().contains("of F's colour on R1"));
    }
    let mut costs = seeing(Cube::SOLVED, 1.0);
    costs[Sticker::ALL[0]] = [f32::INFINITY; 6];
    assert_eq!(costs.likeliest(), Err(GuessError::NoCubeFits));
}
