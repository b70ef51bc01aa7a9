//! Shortest solutions. Both sides keep their tables between cubes, and twips gets its cubes ready
//! made, with no centres to carry along.

use cubing::{
    alg::{Alg, Move as RivalMove},
    kpuzzle::{KPattern, KPuzzle},
};
use rand::RngExt;
use serde_json::{Map, json};
use tumble::cube::{
    Algorithm, Corner, Cube, Edge, Goal, Move, MoveSet, Search, SearchOptions, Solver, Subgroup,
    Turn,
};
use twips::_internal::search::iterative_deepening::iterative_deepening_search::{
    ImmutableSearchData, IterativeDeepeningSearch,
};

use crate::race::{Race, rng, seconds};

pub fn run() {
    let all = MoveSet::FACE_TURNS;
    let two_faces: MoveSet = "R U".parse().unwrap();
    let random = |count: usize| rng().random_iter().take(count).collect::<Vec<Cube>>();
    let reached: Vec<Cube> = rng().sample_iter(Subgroup::reached_by(two_faces)).take(300).collect();
    let cross = [Edge::DR, Edge::DF, Edge::DL, Edge::DB];
    let with_pair = [&cross[..], &[Edge::FR]].concat();
    race("Shortest cross", &[], &cross, all, &random(1000));
    race("Shortest cross and one pair", &[Corner::DFR], &with_pair, all, &random(100));
    race("Shortest solve with R and U", &Corner::ALL, &Edge::ALL, two_faces, &reached);
    race("Shortest solve, 10 turns away", &Corner::ALL, &Edge::ALL, all, &ten_turns_away(10));
}

fn ten_turns_away(count: usize) -> Vec<Cube> {
    let turns =
        rng().random_iter().map(|bits: u32| Turn::ALL[bits as usize % 18]).take(100 * count);
    let turns = turns.collect::<Algorithm>().simplify();
    let cube = |turns: &[Move]| Cube::SOLVED.apply(&turns.iter().copied().collect()).at_home();
    turns.as_slice().chunks(10).map(cube).take(count).collect()
}

/// A cube whose other pieces all look alike, in any orientation.
fn puzzle(corners: &[Corner], edges: &[Edge]) -> KPuzzle {
    let pattern = |matters: &[bool]| {
        let grey = matters.iter().position(|matters| !matters);
        let pieces =
            matters.iter().zip(0..).map(|(&matters, at)| if matters { Some(at) } else { grey });
        json!({
            "pieces": pieces.collect::<Vec<_>>(),
            "orientation": vec![0; matters.len()],
            "orientationMod": matters.iter().map(|&matters| u8::from(!matters)).collect::<Vec<_>>(),
        })
    };
    let turn = |turn: Turn| {
        let pieces = Cube::SOLVED.turn(turn).pieces();
        let effect = json!({
            "EDGES": { "permutation": pieces.edges, "orientationDelta": pieces.flips },
            "CORNERS": { "permutation": pieces.corners, "orientationDelta": pieces.twists },
        });
        (turn.to_string(), effect)
    };
    let definition = json!({
        "name": "cube",
        "orbits": [
            { "orbitName": "EDGES", "numPieces": 12, "numOrientations": 2 },
            { "orbitName": "CORNERS", "numPieces": 8, "numOrientations": 3 },
        ],
        "defaultPattern": {
            "EDGES": pattern(&Edge::ALL.map(|edge| edges.contains(&edge))),
            "CORNERS": pattern(&Corner::ALL.map(|corner| corners.contains(&corner))),
        },
        "moves": Turn::ALL.into_iter().step_by(3).map(turn).collect::<Map<_, _>>(),
    });
    KPuzzle::try_from_json(definition.to_string().as_bytes()).unwrap()
}

fn race(work: &str, corners: &[Corner], edges: &[Edge], moves: MoveSet, cubes: &[Cube]) {
    let (puzzle, solver) = (puzzle(corners, edges), Solver::new());
    let generators: Vec<RivalMove> =
        moves.to_string().split(' ').map(|face| face.parse().unwrap()).collect();
    let data = ImmutableSearchData::try_from_common_options_with_auto_search_generators(
        puzzle.clone(),
        generators,
        vec![puzzle.default_pattern()],
        Default::default(),
    );
    let mut rival = IterativeDeepeningSearch::new_with_hash_prune_table(
        data.unwrap(),
        Default::default(),
        Default::default(),
    );
    let pattern = |&cube: &Cube| {
        let scramble: Alg = solver.scramble(cube).to_string().parse().unwrap();
        puzzle.default_pattern().apply_alg(&scramble).unwrap()
    };
    let patterns: Vec<KPattern> = cubes.iter().map(pattern).collect();
    let mut theirs = || -> Vec<Alg> {
        let mut first =
            |pattern| rival.search(pattern, Default::default(), Default::default()).next();
        patterns.iter().map(|pattern| first(pattern).unwrap()).collect()
    };

    let goal = Goal::solving(corners.iter().copied()).and(Goal::solving(edges.iter().copied()));
    let mut search = None;
    let start = seconds(|| search = Search::new(goal, SearchOptions::new().with_moves(moves)).ok());
    let search = search.unwrap();
    let ours = || -> Vec<Algorithm> {
        cubes.iter().map(|&cube| search.query(cube).shortest().unwrap()).collect()
    };

    // This also lets the rival's table grow to the size that it wants.
    for ((theirs, ours), cube) in theirs().iter().zip(ours()).zip(cubes) {
        assert!(theirs.nodes.len() == ours.len() && goal.is_met_by(cube.apply(&ours).at_home()));
    }
    let work = format!("{work} (our tables take {start:.2} s)");
    Race { work: &work, rival: "twips", units: cubes.len() }.run(theirs, ours);
}
