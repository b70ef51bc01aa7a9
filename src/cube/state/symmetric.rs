//! Cubes that differ only by a symmetry.

use crate::cube::{geometry::Symmetry, state::Cube};

impl Cube {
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
            .map(|symmetry| Self(symmetry.of_pieces(self.0)))
            .min_by_key(|cube| cube.rank())
            .unwrap_or(self)
    }
}
