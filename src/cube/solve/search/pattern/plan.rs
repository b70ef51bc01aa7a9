//! Chooses which atoms each of a goal's tables tracks, within some memory.
//!
//! A saved search lists the atoms of each part, and its header gives the memory that they need. So
//! every size here is counted alike on all platforms.

use alloc::vec;
use alloc::vec::Vec;

use super::atom::{Atom, MoveTable, StateNumber};
use super::grips::{GripClass, GripClasses};
use super::part::Part;
use super::table::TableShape;
use crate::cube::geometry::Turn;
use crate::cube::packed::Cubies;
use crate::cube::solve::search::feature::GoalFeatures;
use crate::cube::stage::Goal;
use crate::cube::state::Algorithm;
use crate::short_sort::sort_short_by_key;

pub(super) const MOST_TABLES: usize = 4;

/// One sticker set for each of the 20 pieces, the corner and edge orientations, and the tetrads.
const MOST_ATOMS: usize = 23;

/// Memory for the `BTreeSet` that enumerates an atom's states, and the list that keeps them.
const BYTES_PER_ATOM_STATE: usize = 40;

/// The tables for one goal, without their distances.
pub(super) struct Plan {
    /// The atoms that some table tracks, each with its index among the goal's features.
    atoms: Vec<(usize, Atom)>,
    shapes: Vec<TableShape>,
    #[cfg_attr(not(feature = "large-tables"), expect(dead_code, reason = "only saving asks"))]
    scratch_bytes: usize,
}

impl Plan {
    #[inline]
    pub(super) fn shapes(&self) -> &[TableShape] {
        &self.shapes
    }

    pub(super) fn kept_bytes(&self) -> usize {
        let atoms: usize = self.atoms.iter().map(|(_, atom)| atom.bytes()).sum();
        let shapes: usize = self.shapes.iter().map(TableShape::bytes).sum();
        atoms + shapes
    }

    pub(super) fn entries(&self) -> usize {
        self.shapes.iter().map(TableShape::entries).fold(0, usize::saturating_add)
    }

    /// The states of a cube at home in each table's parts, unless the moves cannot reach them.
    pub(super) fn locate(
        &self,
        class: GripClass,
        cube: Cubies,
    ) -> Option<[[StateNumber; 2]; MOST_TABLES]> {
        let mut atom_states = [0; MOST_ATOMS];
        for (feature, atom) in &self.atoms {
            atom_states[*feature] = atom.locate(class, cube)?;
        }
        let mut located = [[0; 2]; MOST_TABLES];
        for (states, shape) in located.iter_mut().zip(&self.shapes) {
            let [outer, inner] = shape.parts();
            *states = [outer.locate(class, &atom_states)?, inner.locate(class, &atom_states)?];
        }
        Some(located)
    }

    /// The temporary memory that making the plan took, beyond what it keeps.
    #[cfg(feature = "large-tables")]
    pub(super) const fn scratch_bytes(&self) -> usize {
        self.scratch_bytes
    }

    /// Appends the number of tables, and for each of their parts its number of atoms and then the
    /// indices of their features.
    #[cfg(feature = "large-tables")]
    pub(super) fn describe(&self, numbers: &mut Vec<u64>) {
        numbers.push(self.shapes.len() as u64);
        for shape in &self.shapes {
            for part in shape.parts() {
                numbers.push(part.features().len() as u64);
                for feature in part.features() {
                    numbers.push(feature as u64);
                }
            }
        }
    }
}

/// How much of the memory that is left each thing may take, in twelfths.
#[derive(Clone, Copy)]
struct MemoryShares {
    atom: usize,
    table: usize,
    /// Of its table's share.
    part: usize,
}

impl MemoryShares {
    /// Leaves most of the memory for distances, and some for each of several tables.
    const BALANCED: Self = Self { atom: 3, table: 8, part: 3 };

    /// For a goal whose atoms are too large for `BALANCED`. It gives one table all the memory.
    const LARGE_TABLE: Self = Self { atom: 3, table: 12, part: 3 };

    /// Also raises the limits for that table's atoms and parts.
    const LARGE_ATOMS: Self = Self { atom: 8, table: 12, part: 12 };
}

/// Makes plans for one goal.
pub(super) struct Planner<'a> {
    grips: &'a GripClasses,
    seeds: Vec<(GripClass, Cubies)>,
    features: GoalFeatures,
}

impl<'a> Planner<'a> {
    pub(super) fn new(goal: Goal, grips: &'a GripClasses, adjustments: &[Algorithm]) -> Self {
        Self { grips, seeds: grips.seeds(adjustments), features: GoalFeatures::of(goal) }
    }

    /// What making a plan takes with no table at all.
    pub(super) fn least_bytes(grips: &GripClasses, adjustments: &[Algorithm]) -> usize {
        // For each seed, 128 bytes cover its cube and its state in every atom and trial part.
        2 * grips.bytes() + grips.class_count() * adjustments.len() * 128
    }

    /// A plan that fits in `spare` bytes. It takes the first [`MemoryShares`] whose plan is exact or
    /// has enough entries, and otherwise the plan with the most entries.
    pub(super) fn best_plan(&self, spare: usize) -> Plan {
        // Filling tries every operator from every entry. With more than the 18 face turns, use
        // proportionally less memory so that filling takes the same time.
        let usual = spare / self.grips.operator_count().max(Turn::ALL.len()) * Turn::ALL.len();
        let attempts = [
            (usual, MemoryShares::BALANCED),
            (spare, MemoryShares::LARGE_TABLE),
            (spare, MemoryShares::LARGE_ATOMS),
        ];
        let mut best = attempts[0];
        let mut most_entries = 0;
        for (bytes, shares) in attempts {
            let plan = self.plan_with(bytes, shares);
            let is_exact = plan.shapes.iter().any(|shape| self.is_whole_goal(shape.parts()));
            if is_exact || plan.entries() >= usual / 16 {
                return plan;
            }
            if plan.entries() > most_entries {
                most_entries = plan.entries();
                best = (bytes, shares);
            }
        }
        // There is no room for two plans at once, so the best is made again.
        let (bytes, shares) = best;
        self.plan_with(bytes, shares)
    }

    fn plan_with(&self, mut left: usize, shares: MemoryShares) -> Plan {
        let feature_count = self.features.all().len();
        let mut atoms = Vec::new();
        let mut move_tables = Vec::new();
        for feature in 0..feature_count {
            if let Some(atom) = self.atom(feature, left / 12 * shares.atom) {
                left -= self.bytes_to_make(&atom);
                move_tables.push((feature, atom.move_table(self.grips, &self.seeds)));
                atoms.push((feature, atom));
            }
        }

        let mut shapes = Vec::new();
        // By feature. Each table prefers the atoms that the earlier ones have used least.
        let mut uses = vec![0; feature_count];
        while shapes.len() < MOST_TABLES {
            sort_short_by_key(&mut move_tables, |&(feature, _)| (uses[feature], feature));
            let room = left / 12 * shares.table;
            let parts = self.pack(&move_tables, room, room / 12 * shares.part);
            let tracked = parts[0].features().len() + parts[1].features().len();
            if tracked == 0 {
                break;
            }
            for part in &parts {
                for feature in part.features() {
                    uses[feature] += 1;
                }
            }
            // No other table could add to one that is exact or has every atom.
            let is_last = self.is_whole_goal(&parts) || tracked == atoms.len();
            let shape = TableShape::new(parts, self.grips);
            left -= shape.entries() + shape.bytes();
            shapes.push(shape);
            if is_last {
                break;
            }
        }
        self.finish(atoms, shapes)
    }

    /// The parts of one table, the larger first. It adds each atom, in order, that still fits in
    /// `room`, and stops once the whole goal is tracked.
    fn pack(&self, atoms: &[(usize, MoveTable)], room: usize, part_bytes: usize) -> [Part; 2] {
        let mut parts = [self.empty_part(), self.empty_part()];
        for atom in atoms {
            if self.is_whole_goal(&parts) {
                break;
            }
            if let Some(grown) = self.grow(&parts[0], &parts[1], atom, room, part_bytes) {
                parts[0] = grown;
            } else if let Some(grown) = self.grow(&parts[1], &parts[0], atom, room, part_bytes) {
                parts[1] = grown;
            }
        }
        if parts[0].state_count() < parts[1].state_count() {
            parts.reverse();
        }
        parts
    }

    /// `part` with one more atom, if that fits in `part_bytes` and its table with `other` in `room`.
    fn grow(
        &self,
        part: &Part,
        other: &Part,
        (feature, atom): &(usize, MoveTable),
        room: usize,
        part_bytes: usize,
    ) -> Option<Part> {
        let classes = self.grips.class_count();
        // In each class, a state has a row of distances and a row of the move table.
        let per_state = classes * (other.state_count() + self.move_table_row_bytes());
        let most_states = room.saturating_sub(other.bytes()) / per_state;
        // While a part grows, its old form and the other part take room too.
        let free = room.saturating_sub(other.bytes() + part.bytes());
        let most_bytes = part_bytes.min(free / 8 * 7);
        let grown = part.join(self.grips, *feature, atom, most_states, most_bytes)?;
        let entries = classes * other.state_count() * grown.state_count();
        (entries + other.bytes() + grown.bytes() <= room).then_some(grown)
    }

    /// Whether a table of these parts tracks every exact feature, so that its distances are exact.
    fn is_whole_goal(&self, parts: &[Part; 2]) -> bool {
        (0..self.features.exact().len()).all(|feature| tracks(parts, feature))
    }

    fn empty_part(&self) -> Part {
        Part::empty(self.grips, self.seeds.len())
    }

    /// The atom of a feature, unless there is no such feature or making it takes more than `most`
    /// bytes.
    fn atom(&self, feature: usize, most: usize) -> Option<Atom> {
        let feature = *self.features.all().get(feature)?;
        Atom::new(feature, self.grips, &self.seeds, most / self.bytes_per_atom_state())
    }

    /// The memory that it takes to make an atom and its move table.
    fn bytes_to_make(&self, atom: &Atom) -> usize {
        atom.state_count() * self.bytes_per_atom_state()
    }

    fn bytes_per_atom_state(&self) -> usize {
        self.grips.class_count() * (BYTES_PER_ATOM_STATE + self.move_table_row_bytes())
    }

    fn move_table_row_bytes(&self) -> usize {
        self.grips.operator_count() * size_of::<StateNumber>()
    }

    /// Keeps those of the atoms that the shapes track.
    fn finish(&self, mut atoms: Vec<(usize, Atom)>, shapes: Vec<TableShape>) -> Plan {
        atoms.retain(|&(feature, _)| shapes.iter().any(|shape| tracks(shape.parts(), feature)));
        atoms.shrink_to_fit();
        let mut scratch_bytes = 0;
        for (_, atom) in &atoms {
            scratch_bytes += self.bytes_to_make(atom) - atom.bytes();
        }
        Plan { atoms, shapes, scratch_bytes }
    }

    /// Makes a plan again from what [`Plan::describe`] wrote, and takes those numbers off the front.
    /// `None` if they are invalid, or the plan needs more than `left` bytes.
    #[cfg(feature = "large-tables")]
    pub(super) fn plan_described_by(&self, numbers: &mut &[u64], mut left: usize) -> Option<Plan> {
        let mut atoms: Vec<(usize, Atom)> = Vec::new();
        // In the order of `atoms`.
        let mut move_tables = Vec::new();
        let mut shapes = Vec::new();
        for _ in 0..take_number(numbers, MOST_TABLES)? {
            let mut parts = [self.empty_part(), self.empty_part()];
            for part in &mut parts {
                for _ in 0..take_number(numbers, MOST_ATOMS)? {
                    let feature = take_number(numbers, MOST_ATOMS - 1)?;
                    let index = atoms.iter().position(|&(known, _)| known == feature);
                    if index.is_none() {
                        let atom = self.atom(feature, left)?;
                        left -= self.bytes_to_make(&atom);
                        move_tables.push(atom.move_table(self.grips, &self.seeds));
                        atoms.push((feature, atom));
                    }
                    let move_table = &move_tables[index.unwrap_or(atoms.len() - 1)];
                    *part = part.join(self.grips, feature, move_table, usize::MAX, left)?;
                }
                left = left.checked_sub(part.bytes())?;
            }
            shapes.push(TableShape::new(parts, self.grips));
        }
        Some(self.finish(atoms, shapes))
    }
}

fn tracks(parts: &[Part; 2], feature: usize) -> bool {
    parts.iter().any(|part| part.features().any(|tracked| tracked == feature))
}

/// Takes the first number off the front. `None` if there is none, or it is more than `most`.
#[cfg(feature = "large-tables")]
fn take_number(numbers: &mut &[u64], most: usize) -> Option<usize> {
    let number = *numbers.split_off_first()?;
    (number <= most as u64).then_some(number as usize)
}
