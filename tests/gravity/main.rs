//! `tumble::gravity`, through its public interface.

#![cfg(all(feature = "proptest", feature = "rand_0_10", feature = "serde"))]

#[path = "../common/mod.rs"]
mod common;

mod api;
mod board_2048;
mod closed;
mod games;
mod grid;
mod memory;
mod model;
mod moves;
mod notation;
mod positions;
mod puzzle;
mod rules;
mod sparse;
mod stored;
mod strategies;
mod text;
mod tilt;
mod vectors;
mod walls;
