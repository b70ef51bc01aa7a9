//! What symmetries and rotations do to cubes and algorithms.

use crate::Rotation;
use crate::cube::geometry::{Amount, Depth, Layer, Move, Symmetry};
use crate::cube::state::{Algorithm, Cube, HeldCube};

impl Cube {
    /// The image of this cube: rotated or mirrored, with its colours renamed so that the centres
    /// are home. The image of any solution solves it.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::cube::{Cube, Symmetry};
    ///
    /// let right = Cube::SOLVED.apply(&"R U R'".parse()?).at_home();
    /// let left = Cube::SOLVED.apply(&"L' U' L".parse()?).at_home();
    /// assert_eq!(right.transform(Symmetry::LEFT_RIGHT), left);
    /// # Ok::<(), tumble::ParseError>(())
    /// ```
    #[must_use]
    #[inline]
    pub fn transform(self, symmetry: Symmetry) -> Self {
        Self(symmetry.of_pieces(self.0))
    }

    /// The symmetries that leave this cube as it is, in the order of [`Symmetry::ALL`]. Most cubes
    /// have only the identity.
    ///
    /// # Examples
    ///
    /// ```
    /// let superflip = tumble::cube::Cube::unrank(2047)?;
    /// assert_eq!(superflip.symmetries().count(), 48);
    /// # Ok::<(), tumble::cube::RankError>(())
    /// ```
    pub fn symmetries(self) -> impl Iterator<Item = Symmetry> + Clone {
        Symmetry::all().filter(move |&symmetry| self.transform(symmetry) == self)
    }

    /// The cube of least rank among the up to 48 that differ from this one only by a rotation or
    /// a reflection, with the colours renamed to match. They all take equally many turns to solve.
    /// This choice will never change.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::cube::Cube;
    ///
    /// let right = Cube::SOLVED.apply(&"R U R'".parse()?).at_home();
    /// let left = Cube::SOLVED.apply(&"L' U' L".parse()?).at_home();
    /// assert_eq!(right.canonical(), left.canonical());
    /// # Ok::<(), tumble::ParseError>(())
    /// ```
    #[must_use]
    pub fn canonical(self) -> Self {
        Symmetry::all()
            .map(|symmetry| self.transform(symmetry))
            .min_by_key(|cube| cube.rank())
            .unwrap_or(self)
    }
}

impl HeldCube {
    /// The image of this cube and of its grip: what the image of an algorithm leaves in your hands.
    #[must_use]
    pub fn transform(self, symmetry: Symmetry) -> Self {
        Self::new(self.at_home().transform(symmetry), symmetry.of_rotation(self.grip()))
    }
}

impl Algorithm {
    /// The image of each move: the same algorithm for the other hand, or from another side.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::cube::{Algorithm, Symmetry};
    ///
    /// let right: Algorithm = "r U R' U' M y".parse()?;
    /// assert_eq!(right.transform(Symmetry::LEFT_RIGHT).to_string(), "l' U' L U M y'");
    /// # Ok::<(), tumble::ParseError>(())
    /// ```
    #[must_use]
    pub fn transform(&self, symmetry: Symmetry) -> Self {
        self.iter().map(|step| step.transform(symmetry)).collect()
    }

    /// The same algorithm with every `x`, `y` and `z` put off to the end: its other moves, renamed
    /// for the grip that it started in, and then one rotation of the whole cube. Unlike
    /// [`to_turns`](Self::to_turns), this keeps wide moves and slices.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::cube::Algorithm;
    ///
    /// let (moves, rotation) = "y r U x M' U".parse::<Algorithm>()?.without_rotations();
    /// assert_eq!(moves.to_string(), "b U S' R");
    /// assert_eq!(rotation.to_algorithm().to_string(), "z' y");
    /// # Ok::<(), tumble::ParseError>(())
    /// ```
    #[must_use]
    pub fn without_rotations(&self) -> (Self, Rotation) {
        let (mut moves, mut put_off) = (Self::new(), Rotation::IDENTITY);
        for step in self {
            if step.layer().geometry().1 == Depth::Whole {
                put_off = put_off.then(step.regrip());
            } else {
                moves.push(step.transform(put_off.inverse().into()));
            }
        }
        (moves, put_off)
    }
}

impl Rotation {
    /// This rotation as the fewest moves of a cube: at most an `x` or a `z` that brings a face to the
    /// top, and then a `y`.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::{Rotation, cube::Cube};
    ///
    /// let rotation = Rotation::X.then(Rotation::Y);
    /// assert_eq!(rotation.to_algorithm().to_string(), "x y");
    /// assert_eq!(Cube::SOLVED.apply(&rotation.to_algorithm()).grip(), rotation);
    /// ```
    #[must_use]
    pub fn to_algorithm(self) -> Algorithm {
        let about = |layer: Layer| Amount::ALL.map(|amount| Some(Move::new(layer, amount)));
        let tilts = [None].into_iter().chain(about(Layer::X)).chain(about(Layer::Z));
        let spins = [None].into_iter().chain(about(Layer::Y));
        spins
            .flat_map(|spin| tilts.clone().map(move |tilt| tilt.into_iter().chain(spin)))
            .find(|moves| moves.clone().map(Move::regrip).fold(Self::IDENTITY, Self::then) == self)
            .expect("six faces can be on top, each in four ways")
            .collect()
    }
}
