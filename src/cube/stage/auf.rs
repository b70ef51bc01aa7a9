//! The turns of U that fit an algorithm to a cube.

use crate::Rotation;
use crate::cube::geometry::{Amount, Face, Turn};
use crate::cube::stage::Cases;
use crate::cube::state::{Algorithm, HeldCube};

/// The turns of the last layer before and after an algorithm, which cubers call "adjusting the U
/// face". See [`Cases::auf`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Auf {
    /// The turn to make first, if any.
    pub before: Option<Turn>,
    /// The turn to make last, if any.
    pub after: Option<Turn>,
}

impl Cases {
    /// The fewest turns of U before and after an algorithm with which it takes a
    /// [`Cube`](crate::cube::Cube) or a [`HeldCube`] to both goals, or `None` if no turns do.
    ///
    /// A last layer on top may have any colour. The algorithm may end in another grip. Each turn is of the
    /// last layer, named for where that is at the time, so after a lone `x` it is a turn of B.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::cube::{Cases, Cube, Goal};
    ///
    /// let pll = Cases::new(Goal::OLL, Goal::SOLVED);
    /// let cube = Cube::SOLVED.apply(&"U2 M2 U' M U2 M' U' M2 U".parse()?);
    ///
    /// let auf = pll.auf(cube, &"M2 U M U2 M' U M2".parse()?).unwrap();
    /// assert_eq!((auf.before, auf.after), (Some("U'".parse()?), Some("U2".parse()?)));
    /// assert_eq!(pll.auf(cube, &"M2 U M2 U2 M2 U M2".parse()?), None);
    /// # Ok::<(), tumble::ParseError>(())
    /// ```
    #[must_use]
    pub fn auf(&self, cube: impl Into<HeldCube>, algorithm: &Algorithm) -> Option<Auf> {
        self.auf_of_held(cube.into(), algorithm)
    }

    fn auf_of_held(&self, held: HeldCube, algorithm: &Algorithm) -> Option<Auf> {
        // The cube is judged in the colours that put the last layer on top, or else in its own.
        let grip_at_start = |held: HeldCube| self.aligned(held).map(HeldCube::grip);
        let held = (Rotation::ALL.into_iter().map(|rotation| held.recoloured(rotation)))
            .find(|&held| grip_at_start(held) == Some(Rotation::IDENTITY))
            .or_else(|| grip_at_start(held).map(|_| held))?;
        let fitting = self.adjustments(held).filter_map(|(before, held)| {
            let mut endings = self.adjustments(held.apply(algorithm));
            endings
                .find(|&(_, held)| self.is_finished(held))
                .map(|(after, _)| Auf { before, after })
        });
        fitting
            .min_by_key(|auf| usize::from(auf.before.is_some()) + usize::from(auf.after.is_some()))
    }

    /// No turn, and then each turn of the last layer, with the cube that it leaves.
    fn adjustments(&self, held: HeldCube) -> impl Iterator<Item = (Option<Turn>, HeldCube)> {
        let face = Face::U.rotate(self.aligned(held).unwrap_or(held).grip());
        let amounts = [Amount::Clockwise, Amount::Counterclockwise, Amount::Half];
        let turns = amounts.map(|amount| Turn::new(face, amount));
        [(None, held)].into_iter().chain(turns.map(|turn| (Some(turn), held.turn(turn))))
    }
}
