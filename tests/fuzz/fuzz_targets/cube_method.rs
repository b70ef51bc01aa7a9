//! A stage that is solved by a user's own algorithms: one a line, after its name and `=`.

#![cfg_attr(not(test), no_main)]

use tumble::cube::{Algorithm, Corner, Cube, Edge, Goal, Method, Notation};
use tumble_fuzz::accepted;

const SEEDS: &[&str] = &[
    "right=R\nfront=F\nlift=R2\nflip=R' F R\ntrigger=R U R'\n=F2\nleft=L' U' L",
    "wide=r U r'\nslice=M\ntipped=x R\n*/ back\r=B\ndown=D\nnothing=",
];

tumble_fuzz::target!(SEEDS, |text: &str| {
    let mut algorithms = Vec::new();
    for line in text.split('\n').take(8) {
        if let Some((name, moves)) = line.split_once('=')
            && let Ok(moves) = Notation::STANDARD.with_max_moves(20).parse(moves)
        {
            algorithms.push((name, moves));
        }
    }
    // These stages have few patterns, so their tables are quick to build.
    let edge = Goal::solving([Edge::DF]);
    let corner = Goal::solving([Corner::DFR]);
    let method = Method::new().with_stage("piece", edge).with_stage("piece", corner);
    let Ok(solver) = accepted(method.with_algorithms("piece", algorithms).unwrap().solver()) else {
        return;
    };

    // A list that is accepted must solve every cube.
    for power in 30..40 {
        let cube = Cube::unrank(3_u128.pow(power)).unwrap();
        let mut reconstruction = String::new();
        for stage in solver.solve(cube).unwrap() {
            reconstruction += &format!("{stage}\n");
        }
        let moves: Algorithm = reconstruction.parse().unwrap();
        assert!(edge.and(corner).is_met_by(cube.apply(&moves).at_home()));
    }
});
