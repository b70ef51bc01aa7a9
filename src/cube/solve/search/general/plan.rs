//! Chooses the tables for one goal and one frame, within some memory.
//!
//! Saved tables hold only the distances, so these choices are part of their format. Every size here
//! is counted alike on all platforms.

use alloc::{vec, vec::Vec};

use crate::{
    cube::{
        geometry::Turn,
        packed::Arrangement,
        solve::search::general::{
            atom::{Atom, Demands},
            frame::{Class, Frame},
            orbit::{Orbit, State},
            part::Part,
            table::Shape,
        },
        stage::Goal,
        state::Algorithm,
    },
    short_sort::sort_short_by_key,
};

pub(super) const MOST_TABLES: usize = 4;

/// A set for each of 20 pieces, two of all the orientations, and the tetrads.
const MOST_ATOMS: usize = 23;

/// For the set that finds an atom's states, and the list that keeps them.
const BYTES_PER_ATOM_STATE: usize = 40;

pub(super) struct Plan {
    pub(super) frame: Frame,
    atoms: Vec<Atom>,
    pub(super) shapes: Vec<Shape>,
    /// At most what the plan and its tables take.
    pub(super) bytes: usize,
}

impl Plan {
    /// What a plan takes with no table at all.
    pub(super) fn least_bytes(frame: &Frame, endings: &[Algorithm]) -> usize {
        // A seed is a cube, and a state in each atom and in each part that is tried.
        2 * frame.bytes() + frame.classes() * endings.len() * 128
    }

    /// The tables may take `spare` bytes beyond the least.
    pub(super) fn new(goal: Goal, frame: Frame, endings: &[Algorithm], spare: usize) -> Self {
        // Each move is tried from each entry. With more of them, fewer entries take the same time.
        let allowed = spare / frame.moves().max(Turn::ALL.len()) * Turn::ALL.len();
        let (seeds, Demands { exact, coarse }) = (frame.seeds(endings), Demands::of(goal));
        let (mut left, mut atoms, mut orbits) = (allowed, Vec::new(), Vec::new());
        let per_state =
            frame.classes() * (BYTES_PER_ATOM_STATE + frame.moves() * size_of::<State>());
        for &watched in exact.iter().chain(&coarse) {
            if let Some((atom, orbit)) = Atom::new(watched, &frame, &seeds, left / 4 / per_state) {
                left -= orbit.len * per_state;
                atoms.push(atom);
                orbits.push(orbit);
            }
        }

        let (mut shapes, mut uses) = (Vec::new(), vec![0; atoms.len()]);
        while shapes.len() < MOST_TABLES {
            let mut order: Vec<usize> = (0..atoms.len()).collect();
            sort_short_by_key(&mut order, |&atom| uses[atom]);
            let sees_all = |watched: &[usize]| {
                exact.iter().all(|&demand| watched.iter().any(|&at| atoms[at].watched == demand))
            };
            let (shape, watched) =
                pack(&frame, seeds.len(), &orbits, &order, left / 3 * 2, &sees_all);
            if watched.is_empty() {
                break;
            }
            left -= shape.entries() + shape.parts.iter().map(Part::bytes).sum::<usize>();
            shapes.push(shape);
            watched.iter().for_each(|&atom| uses[atom] += 1);
            // No other table could add to one that sees all there is.
            if watched.len() == atoms.len() || sees_all(&watched) {
                break;
            }
        }
        let bytes = Self::least_bytes(&frame, endings) + allowed - left;
        Self { frame, atoms, shapes, bytes }
    }

    /// The states of a cube at home in each table's parts, unless the moves cannot reach them.
    pub(super) fn locate(
        &self,
        class: Class,
        cube: Arrangement,
    ) -> Option<[[State; 2]; MOST_TABLES]> {
        let mut atoms = [0; MOST_ATOMS];
        for (state, atom) in atoms.iter_mut().zip(&self.atoms) {
            *state = atom.locate(class, cube)?;
        }
        let mut located = [[0; 2]; MOST_TABLES];
        for (states, Shape { parts: [outer, inner], .. }) in located.iter_mut().zip(&self.shapes) {
            *states = [outer.locate(class, &atoms)?, inner.locate(class, &atoms)?];
        }
        Some(located)
    }
}

/// A table of each atom, in this order, that still fits the room, until it sees all that the goal
/// asks for; and which those are.
fn pack(
    frame: &Frame,
    seeds: usize,
    atoms: &[Orbit],
    order: &[usize],
    room: usize,
    sees_all: &dyn Fn(&[usize]) -> bool,
) -> (Shape, Vec<usize>) {
    let classes = frame.classes();
    let mut parts = [(); 2].map(|()| Part::empty(frame, seeds));
    let part_bytes = room / 4;
    let mut watched = Vec::new();
    for &atom in order {
        if sees_all(&watched) {
            break;
        }
        let joined = [0, 1].into_iter().find_map(|at| {
            let other = &parts[1 - at];
            let per_state = classes * (other.orbit.len + frame.moves() * size_of::<State>());
            let most = room.saturating_sub(other.bytes()) / per_state;
            let part = parts[at].join(frame, atom, &atoms[atom], most, part_bytes)?;
            let bytes = classes * other.orbit.len * part.orbit.len + other.bytes() + part.bytes();
            (bytes <= room).then_some((at, part))
        });
        if let Some((at, part)) = joined {
            parts[at] = part;
            watched.push(atom);
        }
    }
    if parts[0].orbit.len < parts[1].orbit.len {
        parts.reverse();
    }
    (Shape { parts, classes }, watched)
}
