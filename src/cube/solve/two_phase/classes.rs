//! Sorts the values of a coordinate into classes under the upright symmetries.

use alloc::{vec, vec::Vec};

use super::coordinates::Coordinate;
use crate::cube::geometry::{Face, Symmetry, Turn};

/// The 16 symmetries that keep the U–D axis, and so the goals and the turns of both phases.
pub(super) fn upright_symmetries() -> [Symmetry; 16] {
    let is_upright =
        |symmetry: &Symmetry| Face::U.before(symmetry.rotation).axis() == Face::U.axis();
    Symmetry::all().filter(is_upright).collect::<Vec<_>>().try_into().expect("a third of the 48")
}

/// Returns two tables. The first gives each value's *label*: 16 times its class, plus the index of
/// a symmetry that takes it to the class's least value. The second gives, for each label, a bit set
/// of all such symmetries. Values are visited in order, so the first of a class is its least.
pub(super) fn classify<C: Coordinate>() -> (Vec<u16>, Vec<u16>) {
    let symmetries = upright_symmetries();
    let inverses = symmetries.map(|symmetry| {
        let undoes = |other: &Symmetry| {
            Turn::ALL.into_iter().all(|turn| other.of_turn(symmetry.of_turn(turn)) == turn)
        };
        symmetries.into_iter().find(undoes).expect("they form a group")
    });
    let (mut labels, mut reductions) = (vec![None; C::COUNT], Vec::new());
    for least in 0..C::COUNT {
        if labels[least].is_none() {
            let (pieces, first_label) = (C::example(least as u16), reductions.len());
            reductions.extend([0; 16]);
            for (symmetry, inverse) in inverses.into_iter().enumerate() {
                let value = C::read(inverse.of_pieces(pieces));
                let label =
                    *labels[usize::from(value)].get_or_insert((first_label + symmetry) as u16);
                reductions[usize::from(label)] |= 1 << symmetry;
            }
        }
    }
    (labels.into_iter().flatten().collect(), reductions)
}
