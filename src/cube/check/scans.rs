//! The check of a user's validator.

use alloc::format;
use alloc::string::ToString;
use alloc::vec::Vec;
use core::array;

use crate::cube::check::run::{Choices, Failure, Mismatch, Report, scrambles};
use crate::cube::geometry::{Face, Move, Sticker, Turn};
use crate::cube::open::{FaultKind, IllegalCube, Stickers};
use crate::cube::state::{Algorithm, Cube};
use crate::cube::strategies::damage::{self, Law, Picks};

/// The ways to break one law that are tried on the solved cube: enough to meet every slot.
const BREAKS_OF_EACH_LAW: usize = 256;

#[derive(Clone, Copy)]
enum Damage {
    None,
    /// The sticker has the colour that is this much further on in [`Face::ALL`].
    Misread(Sticker, usize),
    Exchanged(Sticker, Sticker),
    Broken(Law, Picks),
}

impl Damage {
    fn done_to(self, cube: Cube) -> Stickers<Face> {
        match self {
            Self::None => cube.stickers(),
            Self::Misread(sticker, shift) => damage::recoloured(cube, sticker, shift),
            Self::Exchanged(one, other) => damage::exchanged(cube, one, other),
            Self::Broken(law, picks) => law.break_stickers(cube, picks),
        }
    }

    /// Every misreading and exchange, and many broken laws, by the stickers that they change.
    fn all_for_solved(choices: &mut Choices) -> Vec<Self> {
        let mut all = Vec::from([Self::None]);
        for (at, &sticker) in Sticker::ALL.iter().enumerate() {
            all.extend((1..6).map(|shift| Self::Misread(sticker, shift)));
            all.extend(Sticker::ALL[at + 1..].iter().map(|&other| Self::Exchanged(sticker, other)));
        }
        for &law in Law::ALL {
            for _ in 0..BREAKS_OF_EACH_LAW {
                all.push(Self::broken(law, choices));
            }
        }
        all.sort_by_cached_key(|damage| {
            let stickers = damage.done_to(Cube::SOLVED);
            Sticker::ALL.iter().filter(|&&sticker| stickers[sticker] != sticker.face()).count()
        });
        all
    }

    fn one_of_each(choices: &mut Choices) -> Vec<Self> {
        let [first, second, third] = array::from_fn(|_| choices.one_of(&Sticker::ALL));
        let misread = Self::Misread(first, 1 + choices.pick().index(5));
        let mut damages = Vec::from([Self::None, misread, Self::Exchanged(second, third)]);
        for &law in Law::ALL {
            damages.push(Self::broken(law, choices));
        }
        damages
    }

    fn broken(law: Law, choices: &mut Choices) -> Self {
        Self::Broken(law, array::from_fn(|_| choices.pick()))
    }
}

/// Checks a closure that says whether stickers are a legal cube. It is given legal cubes, cubes
/// that break each [`Law`], and cubes with one sticker misread or two exchanged.
///
/// # Errors
///
/// If it refuses a legal cube, and for each kind of illegal one that it accepts: a wrong count of a
/// colour, equal centres, a mirrored corner, another impossible piece, a repeated piece, a twist, a
/// flip or an exchange.
pub fn validation(is_legal: impl Fn(&str) -> bool) -> Result<(), Mismatch> {
    check_validation(&is_legal)
}

fn check_validation(is_legal: &dyn Fn(&str) -> bool) -> Result<(), Mismatch> {
    let mut choices = Choices::default();
    let mut report = Report::default();
    for scramble in scrambles(&Turn::ALL.map(Move::from)) {
        let damages = if scramble.is_empty() {
            Damage::all_for_solved(&mut choices)
        } else {
            Damage::one_of_each(&mut choices)
        };
        for damage in damages {
            report.try_case(&scramble, &|scramble| pose(scramble, damage), &|case| {
                judge(scan(&case.scramble, damage), is_legal(&case.stickers))
            });
        }
    }
    report.into_result()
}

fn scan(scramble: &Algorithm, damage: Damage) -> Stickers<Face> {
    damage.done_to(Cube::SOLVED.apply(scramble).at_home())
}

fn pose(scramble: Algorithm, damage: Damage) -> Mismatch {
    let stickers = scan(&scramble, damage).to_string();
    Mismatch::on(scramble, stickers)
}

fn judge(scan: Stickers<Face>, is_accepted: bool) -> Option<Failure> {
    if is_accepted {
        let error = damage::letters(scan).check_labels(&[]).err()?;
        let kind = format!("{} was accepted", name(&error));
        Some(Failure::new(kind, format!("it is {error}")))
    } else {
        let details = format!("it is number {}", scan.legal()?.number());
        Some(Failure::new("a legal cube was refused".into(), details))
    }
}

/// The most basic thing that is wrong.
fn name(error: &IllegalCube) -> &'static str {
    let mut unreal = error.faults().iter().filter(|fault| fault.kind() == FaultKind::NoSuchPiece);
    match error.faults()[0].kind() {
        FaultKind::WrongCount => "a wrong count of a colour",
        FaultKind::EqualCentres | FaultKind::NoSuchGrip => "a pair of equal centres",
        FaultKind::NoSuchPiece if unreal.all(|fault| fault.is_mirrored_corner()) => {
            "a mirrored corner"
        }
        FaultKind::NoSuchPiece => "an impossible piece",
        FaultKind::RepeatedPiece => "a repeated piece",
        FaultKind::Twist => "a twisted corner",
        FaultKind::Flip => "a flipped edge",
        FaultKind::Parity => "an exchange of two pieces",
    }
}
