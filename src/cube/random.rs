//! Exactly uniform cubes and symmetries.

use alloc::vec::Vec;

use rand::Rng;
use rand::distr::{Distribution, StandardUniform, Uniform};

use crate::cube::geometry::Symmetry;
use crate::cube::stage::{Cases, Subgroup};
use crate::cube::state::Cube;

/// Each legal cube is exactly as likely as any other.
impl Distribution<Cube> for StandardUniform {
    fn sample<R: Rng + ?Sized>(&self, rng: &mut R) -> Cube {
        Cube::decode(below(Cube::COUNT, rng))
    }
}

/// Each symmetry is exactly as likely as any other.
impl Distribution<Symmetry> for StandardUniform {
    fn sample<R: Rng + ?Sized>(&self, rng: &mut R) -> Symmetry {
        Symmetry::ALL[below(Symmetry::ALL.len() as u128, rng) as usize]
    }
}

/// Each member is exactly as likely as any other. It is drawn by its rank, so no solver has a say,
/// and a last layer comes with every final turn of U.
impl Distribution<Cube> for Subgroup {
    fn sample<R: Rng + ?Sized>(&self, rng: &mut R) -> Cube {
        self.member(below(self.count(), rng))
    }
}

/// The uniform distribution over the cubes of one [`Case`](crate::cube::Case), for drilling it.
///
/// # Examples
///
/// ```
/// use rand::RngExt;
/// use tumble::cube::{Cases, Cube, Goal, UniformCase};
///
/// let oll = Cases::new(Goal::F2L, Goal::OLL);
/// let sune = Cube::SOLVED.apply(&"R U2 R' U' R U' R'".parse()?).at_home();
/// let another = rand::rng().sample(UniformCase::new(&oll, sune).unwrap());
/// assert_eq!(oll.case_of(another), oll.case_of(sune));
/// # Ok::<(), tumble::ParseError>(())
/// ```
#[derive(Clone, Debug)]
pub struct UniformCase {
    patterns: Vec<Cube>,
    finished: Subgroup,
}

impl UniformCase {
    /// The distribution over the case that this cube is in, or `None` if it is in none.
    #[must_use]
    pub fn new(cases: &Cases, cube: Cube) -> Option<Self> {
        Some(Self { patterns: cases.patterns_of(cube)?, finished: cases.finished().clone() })
    }
}

impl Distribution<Cube> for UniformCase {
    fn sample<R: Rng + ?Sized>(&self, rng: &mut R) -> Cube {
        let pattern = self.patterns[below(self.patterns.len() as u128, rng) as usize];
        self.finished.sample(rng).then(pattern)
    }
}

fn below<R: Rng + ?Sized>(count: u128, rng: &mut R) -> u128 {
    Uniform::new(0, count).expect("there is something to draw").sample(rng)
}
