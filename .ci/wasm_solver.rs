//! A program that only solves a cube. `.ci/targets` prints its size as a WebAssembly module.

use std::hint::black_box;

use tumble::cube::{Cube, Solver};

fn main() {
    // The compiler must not know the cube, or it could leave the search out.
    let cube = black_box(Cube::SOLVED);
    black_box(Solver::new().solve(cube));
}
