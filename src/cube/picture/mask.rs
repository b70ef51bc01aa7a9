//! What a goal hides in a picture, and which pieces it wants moved.

use crate::cube::geometry::{Face, Slot, Sticker, StickerSet};
use crate::cube::stage::Goal;

/// A goal as a picture needs it. Both sets name stickers by their places on the solved cube.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Mask {
    pub(super) grey: StickerSet,
    /// Those of the pieces that may end in more than one slot.
    pub(super) loose: StickerSet,
}

impl From<Goal> for Mask {
    fn from(goal: Goal) -> Self {
        let loose = Slot::ALL.into_iter().filter(|&slot| !goal.places(slot));
        Self {
            grey: Sticker::ALL.into_iter().filter(|&sticker| goal.is_grey(sticker)).collect(),
            loose: loose.flat_map(Slot::stickers).copied().collect(),
        }
    }
}

/// The place that a sticker goes to when each sticker of its piece goes to the face that `face_of`
/// gives. There is none for a centre, or if no slot has those faces.
pub(super) fn destination(
    sticker: Sticker,
    face_of: &dyn Fn(Sticker) -> Option<Face>,
) -> Option<Sticker> {
    let here = sticker.slot()?.stickers();
    let is_wanted = |face: Face| here.iter().any(|&other| face_of(other) == Some(face));
    let fits = |slot: &Slot| slot.stickers().len() == here.len() && slot.faces().all(is_wanted);
    let there = Slot::ALL.into_iter().find(fits)?.stickers();
    there.iter().copied().find(|place| face_of(sticker) == Some(place.face()))
}
