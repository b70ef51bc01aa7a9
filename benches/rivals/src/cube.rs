//! The cube's numbering, group, stickers and notation.

use std::hint::black_box;

use kewb::{CubieCube, FaceCube, index};
use rand::{RngExt, seq::IndexedRandom};
use rcuber::{moves::Formula, solver::min2phase::arraycube::ArrayCube};
use tumble::{
    ArrayPermutation,
    cube::{Algorithm, Cube, Pieces, Turn},
};

use crate::race::{Race, each, rng};

const INPUTS: usize = 16_384;

pub fn run() {
    let cubes: Vec<Cube> = rng().random_iter().take(INPUTS).collect();
    let turns: Vec<Turn> =
        Turn::ALL.choose_iter(&mut rng()).unwrap().take(64_000).copied().collect();
    numbering(&cubes);
    turning(&turns);
    group(&cubes);
    stickers(&cubes);
    notation(&turns);
}

fn race(work: &'static str, rival: &'static str) -> Race<'static> {
    Race { work, rival, units: INPUTS }
}

fn as_rcuber(cube: &Cube) -> ArrayCube {
    let Pieces { corners, twists, edges, flips } = cube.pieces();
    ArrayCube {
        ca: std::array::from_fn(|slot| corners[slot] + 8 * twists[slot]),
        ea: std::array::from_fn(|slot| edges[slot] + 16 * flips[slot]),
    }
}

fn as_kewb(cube: &Cube) -> CubieCube {
    CubieCube::try_from(&FaceCube::try_from(cube.to_string().as_str()).unwrap()).unwrap()
}

/// kewb orders its slots differently, so this is another cube, with the same four coordinates.
fn same_arrays_in_kewb(cube: &Cube) -> CubieCube {
    let Pieces { corners, twists, edges, flips } = cube.pieces();
    CubieCube {
        cp: corners.map(|corner| corner.try_into().unwrap()),
        co: twists,
        ep: edges.map(|edge| edge.try_into().unwrap()),
        eo: flips,
    }
}

fn numbering(cubes: &[Cube]) {
    let theirs: Vec<ArrayCube> = cubes.iter().map(as_rcuber).collect();
    let coordinates = |cube: &ArrayCube| {
        (cube.get_perm_edge(), cube.get_perm_corner(), cube.get_twist(), cube.get_flip())
    };
    let split: Vec<_> = theirs.iter().map(coordinates).collect();
    let ranks: Vec<u128> = cubes.iter().map(|cube| cube.rank()).collect();
    // The rival is handed its four coordinates ready made, with the parity already right.
    let decode = |&(edges, corners, twist, flip): &(usize, usize, u16, u16)| CubieCube {
        cp: index::index_to_cp(corners as u16),
        co: index::index_to_co(twist),
        ep: index::index_to_ep(edges as u32),
        eo: index::index_to_eo(flip),
    };
    for (&rank, split @ &(edges, corners, twist, flip)) in ranks.iter().zip(&split) {
        let pieces = edges as u64 / 2 * ArrayPermutation::<8>::COUNT + corners as u64;
        assert_eq!(rank, (u128::from(pieces) * 2187 + u128::from(twist)) * 2048 + u128::from(flip));
        assert_eq!(same_arrays_in_kewb(&Cube::unrank(rank).unwrap()), decode(split));
    }
    race("Rank → cube", "kewb, four `index_to_*`")
        .run(|| each(&split, decode), || each(&ranks, |&rank| Cube::unrank(rank).unwrap()));
    race("Cube → rank", "rcuber, four coordinates")
        .run(|| each(&theirs, coordinates), || each(cubes, |cube| cube.rank()));
}

fn turning(turns: &[Turn]) {
    let (rival, units) = ("kewb `*`, its 18 turns made beforehand", turns.len());
    let kewb_turns = Turn::ALL.map(|turn| as_kewb(&Cube::SOLVED.turn(turn)));
    let theirs = || {
        let times = |cube: CubieCube, turn: &Turn| cube * kewb_turns[turn.index()];
        black_box(turns).iter().fold(CubieCube::default(), times)
    };
    let singly = || black_box(turns).iter().fold(Cube::SOLVED, |cube, &turn| cube.turn(turn));
    let algorithms: Vec<Algorithm> =
        turns.chunks(1000).map(|turns| turns.iter().copied().collect()).collect();
    let whole = || {
        black_box(&algorithms)
            .iter()
            .fold(Cube::SOLVED, |cube, algorithm| cube.apply(algorithm).at_home())
    };
    assert_eq!([as_kewb(&singly()), as_kewb(&whole())], [theirs(); 2]);
    Race { work: "One turn, in a dependent chain", rival, units }.run(theirs, singly);
    Race { work: "A 1,000-turn algorithm, per turn", rival, units }.run(theirs, whole);
}

fn group(cubes: &[Cube]) {
    let pairs: Vec<(Cube, Cube)> = cubes.iter().copied().zip(cubes.iter().copied().rev()).collect();
    let kewb_pairs: Vec<_> = pairs.iter().map(|(a, b)| (as_kewb(a), as_kewb(b))).collect();
    let arrays: Vec<ArrayCube> = cubes.iter().map(as_rcuber).collect();
    for (a, b) in &pairs {
        assert_eq!(as_kewb(&a.then(*b)), as_kewb(a) * as_kewb(b));
        assert_eq!(as_rcuber(&a.inverse()), as_rcuber(a).inverse_cube());
    }
    race("Compose", "kewb `*`")
        .run(|| each(&kewb_pairs, |&(a, b)| a * b), || each(&pairs, |&(a, b)| a.then(b)));
    race("Invert", "rcuber `inverse_cube`")
        .run(|| each(&arrays, ArrayCube::inverse_cube), || each(cubes, |cube| cube.inverse()));
}

fn stickers(cubes: &[Cube]) {
    let theirs: Vec<CubieCube> = cubes.iter().map(as_kewb).collect();
    let texts: Vec<String> = cubes.iter().map(Cube::to_string).collect();
    let read =
        |text: &String| CubieCube::try_from(&FaceCube::try_from(text.as_str()).unwrap()).unwrap();
    for (text, cube) in texts.iter().zip(&theirs) {
        assert_eq!(*text, FaceCube::try_from(cube).unwrap().to_string());
        assert_eq!(as_kewb(&text.parse().unwrap()), read(text));
    }
    race("Cube → sticker string", "kewb `FaceCube`, no string made").run(
        || each(&theirs, |cube| FaceCube::try_from(cube).unwrap()),
        || each(cubes, Cube::to_string),
    );
    race("Sticker string → checked cube", "kewb `CubieCube::try_from`")
        .run(|| each(&texts, read), || each(&texts, |text| text.parse::<Cube>().unwrap()));
}

fn notation(turns: &[Turn]) {
    let texts: Vec<String> =
        turns.chunks(20).map(|turns| Algorithm::from_iter(turns.to_vec()).to_string()).collect();
    let ours = |text: &String| text.parse::<Algorithm>().unwrap();
    for text in &texts {
        let theirs = Formula::from_string(text).moves;
        assert!(
            ours(text)
                .iter()
                .map(|step| step.to_string())
                .eq(theirs.iter().map(|step| step.to_string()))
        );
    }
    Race { work: "Parse 20 moves", rival: "rcuber `Formula::from_string`", units: texts.len() }
        .run(|| each(&texts, |text| Formula::from_string(text)), || each(&texts, ours));
}
