//! The check of a user's validator.

use alloc::format;
use alloc::string::ToString;
use alloc::vec::Vec;
use core::{array, iter};

use crate::cube::check::mismatch::Mismatch;
use crate::cube::check::run::{Choices, Failure, run, scrambles};
use crate::cube::geometry::{Face, Move, Sticker, Turn};
use crate::cube::open::{FaultKind, IllegalCube, Stickers};
use crate::cube::state::{Algorithm, Cube};
use crate::cube::strategies::damage::{
    Law, Picks, {self},
};

/// The ways to break one law that are tried on the solved cube: enough to meet every slot.
const BREAKS_OF_EACH_LAW: usize = 256;

#[derive(Clone, Copy)]
enum Damage {
    None,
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
            all.extend(iter::repeat_with(|| Self::broken(law, choices)).take(BREAKS_OF_EACH_LAW));
        }
        all.sort_by_cached_key(|damage| {
            let stickers = damage.done_to(Cube::SOLVED);
            Sticker::ALL.iter().filter(|&&sticker| stickers[sticker] != sticker.face()).count()
        });
        all
    }

    /// One of each sort.
    fn some(choices: &mut Choices) -> Vec<Self> {
        let [first, second, third] = array::from_fn(|_| choices.one_of(&Sticker::ALL));
        let misread = Self::Misread(first, 1 + choices.pick().index(5));
        let broken = Law::ALL.iter().map(|&law| Self::broken(law, choices));
        [Self::None, misread, Self::Exchanged(second, third)].into_iter().chain(broken).collect()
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
    let (turns, mut choices) = (Turn::ALL.map(Move::from), Choices::default());
    let cases = scrambles(&turns).flat_map(|scramble| {
        let damages = if scramble.is_empty() { Damage::all_for_solved } else { Damage::some };
        damages(&mut choices).into_iter().map(move |damage| (scramble.clone(), damage))
    });
    let scan = |scramble: &Algorithm, damage: &Damage| {
        damage.done_to(Cube::SOLVED.apply(scramble).at_home())
    };
    let pose = |scramble, damage: &Damage| {
        let stickers = scan(&scramble, damage).to_string();
        Mismatch::on(scramble, stickers)
    };
    run(cases, pose, |case, damage| {
        if is_legal(&case.stickers) {
            let error = damage::letters(scan(&case.scramble, damage)).check_labels(&[]).err()?;
            let kind = format!("{} was accepted", name(&error));
            Some(Failure { kind, details: format!("it is {error}") })
        } else {
            scan(&case.scramble, damage).legal().map(|cube| Failure {
                kind: "a legal cube was refused".into(),
                details: format!("it is number {}", cube.number()),
            })
        }
    })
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
