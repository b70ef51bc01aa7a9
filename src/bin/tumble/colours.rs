//! The colours of the user's cube, in pictures and in words.

use tumble::cube::{Face, Scheme, Slot};

use crate::Outcome;
use crate::form::{Form, Kind};
use crate::input::Line;

/// Those of [`Scheme::COMPETITION`], by face.
const NAMES: [&str; 6] = ["white", "red", "green", "yellow", "orange", "blue"];

pub(crate) struct Colours {
    /// For each face of the cube, the face of [`Scheme::COMPETITION`] that has its colour.
    like: [Face; 6],
    symbols: Option<[char; 6]>,
}

impl Colours {
    /// Stickers that are the initials of colours have those. A scramble has green in front, and
    /// a number or a Reid string red.
    pub(crate) fn of(form: Form, kind: Kind, line: &Line) -> Outcome<Self> {
        let centres = match kind {
            Kind::Scramble => return Ok(Self { like: Face::ALL, symbols: None }),
            Kind::Number | Kind::Reid => Face::ALL.map(|face| Scheme::RED_FRONT.symbol(face)),
            Kind::Stickers => form.centres(line)?,
        };
        Ok(match colours_with_initials(centres) {
            Some(like) => Self { like, symbols: None },
            None => Self { like: Face::ALL, symbols: Some(centres) },
        })
    }

    /// The user's symbol for each face, if those name no colours.
    pub(crate) fn symbols(&self) -> Option<[char; 6]> {
        self.symbols
    }

    pub(crate) fn scheme(&self) -> Scheme {
        Scheme::COMPETITION.with_rgb(self.like.map(|face| Scheme::COMPETITION.rgb(face)))
    }

    pub(crate) fn name(&self, face: Face) -> &'static str {
        NAMES[self.like[face.index()].index()]
    }

    /// Such as "white-green edge".
    pub(crate) fn piece(&self, home: Slot) -> String {
        let names: Vec<&str> = home.stickers().iter().map(|it| self.name(it.face())).collect();
        let kind = if matches!(home, Slot::Corner(_)) { "corner" } else { "edge" };
        format!("{} {kind}", names.join("-"))
    }
}

/// The face of [`Scheme::COMPETITION`] for each symbol, if they are the initials of its six colours.
fn colours_with_initials(symbols: [char; 6]) -> Option<[Face; 6]> {
    let mut like = Face::ALL;
    for face in Face::ALL {
        let initial = Scheme::COMPETITION.symbol(face);
        let index = symbols.iter().position(|symbol| symbol.eq_ignore_ascii_case(&initial))?;
        like[index] = face;
    }
    Some(like)
}
