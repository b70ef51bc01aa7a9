//! Which arrows the view from above has.

use alloc::vec::Vec;

use crate::Rotation;
use crate::cube::geometry::{Face, Slot, Sticker, Symmetry};
use crate::cube::picture::net::{Arrows, Net};

/// From one sticker of the top face to another.
type Arrow = [Sticker; 2];

impl Net {
    pub(super) fn top_arrows(&self) -> Vec<Arrow> {
        let tops = Slot::ALL.into_iter().map(|slot| slot.stickers()[0]);
        let homeward: Vec<Arrow> = (tops.filter(|top| top.face() == Face::U))
            .filter_map(|start| {
                let end = self.arrow_from(start)?.piece();
                (end[1] == 1).then(|| [start, Sticker::at(Face::U, end)])
            })
            .collect();
        let is_home = |place: Sticker| homeward.iter().any(|&[_, end]| end == place);
        let turns = (0..if self.arrows == Arrows::Fewest { 4 } else { 1 }).filter_map(|quarters| {
            let turn = Symmetry::from(Rotation::Y.pow(quarters));
            let turned = homeward.iter().map(|&[start, end]| [start, turn.of_sticker(end)]);
            // A final turn is free only if it takes the pieces that matter to one another's slots.
            let is_free = turned.clone().all(|[_, end]| is_home(end));
            is_free.then(|| turned.filter(|[start, end]| start != end).collect::<Vec<Arrow>>())
        });
        turns.min_by_key(|arrows| clutter(arrows)).unwrap_or_default()
    }
}

/// Of equally many arrows, sheets choose short cycles, as for the G cases, and then edges, as for H.
fn clutter(arrows: &[Arrow]) -> [usize; 3] {
    let next =
        |place: &Sticker| arrows.iter().find(|[start, _]| start == place).map(|&[_, end]| end);
    let others_in_cycle = |&[start, end]: &Arrow| {
        core::iter::successors(Some(end), next).take(4).take_while(|&place| place != start).count()
    };
    let corners = arrows.iter().filter(|[start, _]| matches!(start.slot(), Some(Slot::Corner(_))));
    [arrows.len(), arrows.iter().map(others_in_cycle).max().unwrap_or(0), corners.count()]
}
