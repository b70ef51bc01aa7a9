//! What each turn does to each thing that the table sees.

use alloc::vec::Vec;

use crate::cube::{
    geometry::Turn,
    packed::{Arrangement, spread::Planes},
    solve::search::optimal::{
        index::Index,
        upright::{Upright, examples},
    },
};

/// A value, and what it becomes after each turn of the graph.
pub(super) struct Vertex {
    pub(super) value: u16,
    pub(super) turned: [u16; Turn::ALL.len()],
}

pub(super) struct Graph {
    /// The turns that cost one, as the cubes that they make.
    pub(super) turns: Vec<Arrangement>,
    /// Only those that rows have as their own.
    pub(super) twists: Vec<Vertex>,
    pub(super) slices: Vec<Vertex>,
    /// By class.
    pub(super) corners: Vec<Vertex>,
}

impl Graph {
    pub(super) fn new(index: &Index, turns: Vec<Turn>) -> Self {
        let turns: Vec<_> = turns.into_iter().map(|turn| Arrangement::HOME.turn(turn)).collect();
        let vertices = |cubes: Vec<Arrangement>, feature: &dyn Fn(Planes) -> u16| {
            let vertex = |cube: Arrangement| {
                let mut turned = [0; Turn::ALL.len()];
                for (value, &turn) in turned.iter_mut().zip(&turns) {
                    *value = feature(Planes::of(cube.then(turn)));
                }
                Vertex { value: feature(Planes::of(cube)), turned }
            };
            cubes.iter().copied().map(vertex).collect()
        };
        // Every upright symmetry keeps the slice at home, so there the twists alone decide.
        let home = Planes::of(Arrangement::HOME).slice();
        let mut twists = examples(Planes::twisted);
        twists.retain(|&cube| {
            index.rows.find(Planes::of(cube).twisted(), home).1 == Upright::IDENTITY
        });
        Self {
            twists: vertices(twists, &Planes::twisted),
            slices: vertices(examples(Planes::slice), &Planes::slice),
            corners: vertices(index.layout.corners.examples(), &|planes| {
                index.corners.class(planes.corner_homes())
            }),
            turns,
        }
    }
}
