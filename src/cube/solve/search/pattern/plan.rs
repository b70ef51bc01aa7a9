//! The tables for one goal and one frame, without their distances.
//!
//! A saved search lists the atoms of each part, and its header gives the memory that they need. So
//! every size here is counted alike on all platforms.

use alloc::vec::Vec;

use super::atom::{Atom, Demands, Watched};
use super::frame::{Class, Frame};
use super::orbit::{Orbit, State};
use super::part::Part;
use super::table::Shape;
use crate::cube::packed::Cubies;
use crate::cube::stage::Goal;
use crate::cube::state::Algorithm;

pub(super) const MOST_TABLES: usize = 4;

/// One sticker set for each of the 20 pieces, the corner and edge orientations, and the tetrads.
const MOST_ATOMS: usize = 23;

/// Memory for the `BTreeSet` that enumerates an atom's states, and the list that keeps them.
const BYTES_PER_ATOM_STATE: usize = 40;

/// The atoms of each table's two parts, by their places among the goal's demands.
#[cfg(feature = "large-tables")]
pub(super) type Recipe = Vec<[Vec<usize>; 2]>;

pub(super) struct Plan {
    /// The atoms that some table tracks, each with its index among the goal's demands.
    atoms: Vec<(usize, Atom)>,
    pub(super) shapes: Vec<Shape>,
    /// The temporary memory that making the plan took, beyond what it keeps.
    #[cfg_attr(not(feature = "large-tables"), expect(dead_code, reason = "only saving asks"))]
    pub(super) scratch_bytes: usize,
}

/// What a plan is made from.
pub(super) struct Stock<'a> {
    pub(super) frame: &'a Frame,
    pub(super) seeds: Vec<(Class, Cubies)>,
    /// The exact ones first.
    pub(super) demands: Vec<Watched>,
    pub(super) exact_count: usize,
}

impl<'a> Stock<'a> {
    pub(super) fn new(goal: Goal, frame: &'a Frame, adjustments: &[Algorithm]) -> Self {
        let Demands { exact, coarse } = Demands::of(goal);
        let (exact_count, demands) = (exact.len(), [exact, coarse].concat());
        Self { frame, seeds: frame.seeds(adjustments), demands, exact_count }
    }

    /// A demand's atom and the bytes that making it takes, unless that is more than `most`.
    pub(super) fn atom(&self, place: usize, most: usize) -> Option<(Atom, Orbit, usize)> {
        let per_state = self.bytes_per_state();
        let (atom, orbit) =
            Atom::new(*self.demands.get(place)?, self.frame, &self.seeds, most / per_state)?;
        let bytes = orbit.len * per_state;
        Some((atom, orbit, bytes))
    }

    fn bytes_per_state(&self) -> usize {
        self.frame.classes() * (BYTES_PER_ATOM_STATE + self.frame.moves() * size_of::<State>())
    }
}

impl Plan {
    /// What making a plan takes with no table at all.
    pub(super) fn least_bytes(frame: &Frame, adjustments: &[Algorithm]) -> usize {
        // For each seed, 128 bytes cover its cube and its state in every atom and trial part.
        2 * frame.bytes() + frame.classes() * adjustments.len() * 128
    }

    /// Keeps those of the atoms that the shapes watch.
    pub(super) fn new(
        stock: &Stock<'_>,
        mut atoms: Vec<(usize, Atom)>,
        shapes: Vec<Shape>,
    ) -> Self {
        let parts = || shapes.iter().flat_map(|shape| &shape.parts);
        atoms.retain(|&(place, _)| parts().flat_map(Part::atoms).any(|watched| watched == place));
        atoms.shrink_to_fit();
        let making = |(_, atom): &(usize, Atom)| atom.len * stock.bytes_per_state() - atom.bytes();
        Self { scratch_bytes: atoms.iter().map(making).sum(), atoms, shapes }
    }

    /// Rebuilds a plan from its recipe. `None` if the recipe is invalid or needs more than `left`
    /// bytes.
    #[cfg(feature = "large-tables")]
    pub(super) fn following(stock: &Stock<'_>, recipe: &Recipe, mut left: usize) -> Option<Self> {
        let (mut atoms, mut orbits, mut shapes) = (Vec::new(), Vec::new(), Vec::new());
        for places in recipe.iter().take(MOST_TABLES) {
            let mut parts = [(); 2].map(|()| Part::empty(stock.frame, stock.seeds.len()));
            for (part, places) in parts.iter_mut().zip(places) {
                for &place in places.iter().take(MOST_ATOMS) {
                    let known = atoms.iter().position(|&(known, _)| known == place);
                    if known.is_none() {
                        let (atom, orbit, bytes) = stock.atom(place, left)?;
                        left -= bytes;
                        atoms.push((place, atom));
                        orbits.push(orbit);
                    }
                    let orbit = &orbits[known.unwrap_or(orbits.len() - 1)];
                    *part = part.join(stock.frame, place, orbit, usize::MAX, left)?;
                }
                left = left.checked_sub(part.bytes())?;
            }
            shapes.push(Shape { parts, classes: stock.frame.classes() });
        }
        Some(Self::new(stock, atoms, shapes))
    }

    #[cfg(feature = "large-tables")]
    pub(super) fn recipe(&self) -> Recipe {
        let atoms = |shape: &Shape| shape.parts.each_ref().map(|part| part.atoms().collect());
        self.shapes.iter().map(atoms).collect()
    }

    pub(super) fn kept_bytes(&self) -> usize {
        let parts = self.shapes.iter().flat_map(|shape| &shape.parts).map(Part::bytes);
        self.atoms.iter().map(|(_, atom)| atom.bytes()).chain(parts).sum()
    }

    pub(super) fn entries(&self) -> usize {
        self.shapes.iter().map(Shape::entries).fold(0, usize::saturating_add)
    }

    /// The states of a cube at home in each table's parts, unless the moves cannot reach them.
    pub(super) fn locate(&self, class: Class, cube: Cubies) -> Option<[[State; 2]; MOST_TABLES]> {
        let mut atoms = [0; MOST_ATOMS];
        for (place, atom) in &self.atoms {
            atoms[*place] = atom.locate(class, cube)?;
        }
        let mut located = [[0; 2]; MOST_TABLES];
        for (states, Shape { parts: [outer, inner], .. }) in located.iter_mut().zip(&self.shapes) {
            *states = [outer.locate(class, &atoms)?, inner.locate(class, &atoms)?];
        }
        Some(located)
    }
}
