//! The cubes that some moves reach.

use alloc::vec;
use alloc::vec::Vec;

use crate::Rotation;
use crate::cube::geometry::MoveSet;
use crate::cube::stage::subgroup::Subgroup;
use crate::cube::state::{Cube, HeldCube};

impl Subgroup {
    /// The cubes that these moves reach from solved, with the centres home again.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::cube::Subgroup;
    ///
    /// assert_eq!(Subgroup::reached_by("R U".parse()?).count(), 73_483_200);
    /// // M carries the centres round, so this is a quarter of the held cubes that M and U reach.
    /// assert_eq!(Subgroup::reached_by("M U".parse()?).count(), 46_080);
    /// # Ok::<(), tumble::ParseError>(())
    /// ```
    #[must_use]
    pub fn reached_by(moves: MoveSet) -> Self {
        Reach::new(Rotation::IDENTITY, moves).round_trips
    }
}

/// All that some moves can do to a cube at home, from one grip: a round trip, and then a way.
pub(crate) struct Reach {
    /// What the sequences that end in the first grip do.
    pub(crate) round_trips: Subgroup,
    /// For each grip that the moves lead to, the solved cube after one sequence that does.
    pub(crate) ways: Vec<HeldCube>,
}

impl Reach {
    pub(crate) fn new(grip: Rotation, moves: MoveSet) -> Self {
        // By Schreier's lemma, it is enough to go out by one way, make a move and come back by another.
        let (mut ways, mut trips) = (vec![HeldCube::new(Cube::SOLVED, grip)], Vec::new());
        let mut done = 0;
        while let Some(&way) = ways.get(done) {
            for next in moves.iter().map(|step| way.turn(step)) {
                match ways.iter().find(|back| back.grip() == next.grip()) {
                    Some(back) => trips.push(next.at_home().then(back.at_home().inverse())),
                    None => ways.push(next),
                }
            }
            done += 1;
        }
        Self { round_trips: Subgroup::generated_by(trips), ways }
    }
}
