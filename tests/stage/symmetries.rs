use std::collections::HashSet;

use proptest::prelude::*;
use tumble::{
    Rotation,
    cube::{Algorithm, Cube, Face, HeldCube, Layer, Metric, Move, Symmetry},
};

use crate::{
    after, algorithm,
    common::{config, is_uniform, rng},
    model, random_cubes,
};

/// What the model makes of some stickers under a symmetry, as the order of `ALL` promises it.
fn image(stickers: &str, symmetry: Symmetry) -> String {
    let rotation = Rotation::ALL[symmetry.index() / 2].to_algorithm();
    let rotated = model::apply(stickers, &rotation.to_string());
    if symmetry.index() % 2 == 1 { model::mirrored(&rotated) } else { rotated }
}

#[test]
fn symmetries_move_stickers_as_the_model_does() {
    let cube = random_cubes(1)[0];
    for (index, symmetry) in Symmetry::ALL.into_iter().enumerate() {
        assert_eq!(symmetry.index(), index);
        assert_eq!(symmetry.as_rotation(), (index % 2 == 0).then(|| Rotation::ALL[index / 2]));
        let expected = model::renamed(&image(&cube.to_string(), symmetry));
        assert_eq!(cube.transform(symmetry).to_string(), expected);

        let centres = image(model::SOLVED, symmetry);
        for face in Face::ALL {
            assert!(centres[9 * face.transform(symmetry).index()..].starts_with(&face.to_string()));
        }
    }
    assert!(Symmetry::ALL.is_sorted() && Symmetry::default() == Symmetry::IDENTITY);
}

#[test]
fn they_are_a_group_of_48() {
    let cube = random_cubes(1)[0];
    assert_eq!(HashSet::from(Symmetry::ALL.map(|symmetry| cube.transform(symmetry))).len(), 48);
    for first in Symmetry::ALL {
        assert_eq!(first.then(first.inverse()), Symmetry::IDENTITY);
        for next in Symmetry::ALL {
            assert_eq!(cube.transform(first.then(next)), cube.transform(first).transform(next));
        }
    }
}

#[test]
fn each_mirror_exchanges_just_its_two_faces() {
    let faces = |mirror| Face::ALL.map(|face| face.transform(mirror).to_string()).concat();
    let mirrors = [Symmetry::LEFT_RIGHT, Symmetry::FRONT_BACK, Symmetry::UP_DOWN];
    assert_eq!(mirrors.map(faces), ["ULFDRB", "URBDLF", "DRFULB"]);
}

#[test]
fn the_image_of_a_move_does_the_image_of_its_work() {
    let start = random_cubes(1)[0].to_string();
    for (symmetry, step) in Symmetry::ALL.into_iter().flat_map(|s| Move::ALL.map(|step| (s, step)))
    {
        let expected = image(&model::apply(&start, &step.to_string()), symmetry);
        let moved = model::apply(&image(&start, symmetry), &step.transform(symmetry).to_string());
        assert_eq!(moved, expected, "{step} under {symmetry:?}");
    }
}

#[test]
fn a_cube_lists_its_own_symmetries() {
    let counts = ["", "M2 E2 S2", "U2", "U", "R U"].map(|moves| after(moves).symmetries().count());
    assert_eq!(counts, [48, 48, 8, 4, 1]);
    assert!(after("U2").symmetries().all(|symmetry| Face::U.transform(symmetry) == Face::U));
}

#[test]
fn a_rotation_is_written_as_the_fewest_moves() {
    let written = Rotation::ALL.map(Rotation::to_algorithm);
    let with_len = |len| written.iter().filter(|moves| moves.len() == len).count();
    assert_eq!([0, 1, 2].map(with_len), [1, 9, 14]);
    for (rotation, moves) in Rotation::ALL.into_iter().zip(written) {
        assert_eq!(Cube::SOLVED.apply(&moves), HeldCube::new(Cube::SOLVED, rotation));
        assert_eq!(
            Face::ALL.map(|face| face.rotate(rotation)),
            Face::ALL.map(|face| face.transform(rotation.into()))
        );
    }
}

#[test]
fn rotations_are_taken_out_and_wide_moves_stay() {
    let (moves, rotation) = algorithm("x R' U R' D2 y r M x'").without_rotations();
    assert_eq!(moves.to_string(), "R' F R' B2 u E");
    assert_eq!(rotation, Rotation::X.then(Rotation::Y).then(Rotation::X.inverse()));
}

#[test]
fn random_symmetries_are_uniform() {
    assert!(is_uniform(rand::RngExt::random_iter::<Symmetry>(rng()).take(4800), 48));
}

proptest! {
    #![proptest_config(config(128))]

    #[test]
    fn the_image_of_an_algorithm_reaches_the_image(cube: HeldCube, moves: Algorithm, symmetry: Symmetry) {
        let image = cube.transform(symmetry).apply(&moves.transform(symmetry));
        prop_assert_eq!(image, cube.apply(&moves).transform(symmetry));
    }

    #[test]
    fn an_algorithm_does_the_same_without_its_rotations(moves: Algorithm) {
        let (rest, rotation) = moves.without_rotations();
        prop_assert!(rest.iter().all(|step| step.layer() < Layer::X));
        for metric in [Metric::HalfTurn, Metric::QuarterTurn, Metric::SliceTurn] {
            prop_assert_eq!(rest.count(metric), moves.count(metric));
        }
        let rewritten = format!("{rest} {}", rotation.to_algorithm());
        prop_assert_eq!(model::apply(model::SOLVED, &rewritten), model::apply(model::SOLVED, &moves.to_string()));
    }
}
