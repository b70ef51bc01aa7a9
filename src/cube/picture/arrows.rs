//! Which arrows the view from above has.

use alloc::vec::Vec;
use core::iter;

use crate::Rotation;
use crate::cube::geometry::{Face, Slot, Sticker};

/// From one sticker of the top face to another.
pub(super) type Arrow = [Sticker; 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Arrows {
    None,
    /// From each piece to its home.
    Home,
    /// To where it must be before a final turn of the top layer.
    Fewest,
}

impl Arrows {
    /// The arrows to draw. `home_of` gives the place where a sticker belongs, if that matters.
    pub(super) fn choose(self, home_of: &dyn Fn(Sticker) -> Option<Sticker>) -> Vec<Arrow> {
        let final_quarter_turns: u64 = match self {
            Self::None => return Vec::new(),
            Self::Home => 0,
            Self::Fewest => 3,
        };
        let homeward = homeward_arrows(home_of);
        let choices = (0..=final_quarter_turns)
            .filter_map(|quarters| with_ends_turned(&homeward, Rotation::Y.pow(quarters)));
        choices.min_by_key(|arrows| clutter(arrows)).unwrap_or_default()
    }
}

/// From each piece of the top layer to its home, if that is in the same layer.
fn homeward_arrows(home_of: &dyn Fn(Sticker) -> Option<Sticker>) -> Vec<Arrow> {
    let mut arrows = Vec::new();
    for slot in Slot::ALL {
        let start = slot.stickers()[0];
        if start.face() != Face::U {
            continue;
        }
        let Some(home) = home_of(start) else { continue };
        let position @ [_, height, _] = home.piece_position();
        if height == 1 {
            arrows.push([start, Sticker::at(Face::U, position)]);
        }
    }
    arrows
}

/// The arrows with their ends turned about the top face, less those that then go nowhere. `None`
/// unless the turn takes the pieces that matter to one another's slots, since only then is it free.
fn with_ends_turned(arrows: &[Arrow], turn: Rotation) -> Option<Vec<Arrow>> {
    let mut turned = Vec::new();
    for &[start, home] in arrows {
        let end = home.transform(turn.into());
        if !arrows.iter().any(|&[_, other_home]| other_home == end) {
            return None;
        }
        if start != end {
            turned.push([start, end]);
        }
    }
    Some(turned)
}

/// What to make least, in this order: the arrows, the longest cycle and the corners' arrows. That is
/// how algorithm sheets choose: short cycles for the G cases, and edges for H.
fn clutter(arrows: &[Arrow]) -> [usize; 3] {
    let mut longest_cycle = 0;
    let mut corners = 0;
    for &[start, end] in arrows {
        let onward = iter::successors(Some(end), |&place| end_from(arrows, place));
        let others_in_cycle = onward.take(4).take_while(|&place| place != start).count();
        longest_cycle = longest_cycle.max(others_in_cycle);
        corners += usize::from(matches!(start.slot(), Some(Slot::Corner(_))));
    }
    [arrows.len(), longest_cycle, corners]
}

/// The end of the arrow that starts at a place.
fn end_from(arrows: &[Arrow], place: Sticker) -> Option<Sticker> {
    arrows.iter().find(|&&[start, _]| start == place).map(|&[_, end]| end)
}
