//! The colours of the user's cube, in pictures and in words.

use tumble::cube::{Face, Scheme, Slot};

use crate::{
    Outcome,
    form::{Form, Kind},
    input::Line,
};

/// Those of [`Scheme::COMPETITION`], by face.
const NAMES: [&str; 6] = ["white", "red", "green", "yellow", "orange", "blue"];

pub(super) struct Colours {
    /// For each face of the cube, the face of [`Scheme::COMPETITION`] that has its colour.
    like: [Face; 6],
    /// The user's symbol for each face, if those name no colours.
    pub(super) symbols: Option<[char; 6]>,
}

impl Colours {
    /// Stickers that are the initials of colours have those. Other cubes have the colours in which
    /// `tumble cube` draws them.
    pub(super) fn of(form: Form, line: &Line) -> Outcome<Self> {
        let centres = match form.kind() {
            None | Some(Kind::Scramble) => return Ok(Self { like: Face::ALL, symbols: None }),
            Some(Kind::Number | Kind::Reid) => Face::ALL.map(|face| Scheme::RED_FRONT.symbol(face)),
            Some(Kind::Stickers) => form.centres(line)?,
        };
        let like = centres.iter().filter_map(|symbol| {
            let is_initial =
                |face: &Face| Scheme::COMPETITION.symbol(*face).eq_ignore_ascii_case(symbol);
            Face::ALL.into_iter().find(is_initial)
        });
        Ok(match <[Face; 6]>::try_from(like.collect::<Vec<_>>()) {
            Ok(like) if Face::ALL.iter().all(|face| like.contains(face)) => {
                Self { like, symbols: None }
            }
            _ => Self { like: Face::ALL, symbols: Some(centres) },
        })
    }

    pub(super) fn scheme(&self) -> Scheme {
        Scheme::COMPETITION.with_rgb(self.like.map(|face| Scheme::COMPETITION.rgb(face)))
    }

    pub(super) fn name(&self, face: Face) -> &'static str {
        NAMES[self.like[face.index()].index()]
    }

    /// Such as "white-green edge".
    pub(super) fn piece(&self, home: Slot) -> String {
        let names: Vec<&str> = home.stickers().iter().map(|it| self.name(it.face())).collect();
        let kind = if matches!(home, Slot::Corner(_)) { "corner" } else { "edge" };
        format!("{} {kind}", names.join("-"))
    }
}
