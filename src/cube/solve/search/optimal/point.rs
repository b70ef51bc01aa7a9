//! What the optimal search keeps for each node.

use crate::cube::{
    geometry::MoveBits,
    packed::{
        Arrangement,
        spread::{Spread, spread},
    },
    solve::search::{grammar::Grammar, optimal::turns::TurnBits, walk::End},
};

/// What is left to solve, from each [`End`]. From the back that is the inverse cube, and the turns
/// are the inverses of the solution's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Point {
    pub(super) cubes: [Spread; 2],
    pub(super) next: [TurnBits; 2],
    /// For each axis, and a fourth byte that makes them one word.
    pub(super) bounds: [[u8; 4]; 2],
}

impl Point {
    /// A cube whose bounds have not been read, with these moves allowed first.
    pub(super) fn new(cube: Arrangement, first: MoveBits, grammar: &Grammar) -> Self {
        let next = [first, grammar.moves.bits()].map(|moves| moves as TurnBits);
        Self { cubes: [spread(cube), spread(cube.inverse())], next, bounds: [[0; 4]; 2] }
    }

    /// The end with fewer turns to try, or else the one whose bounds will rule out more of them.
    #[inline(always)]
    pub(super) fn better_end(&self, cheapest: TurnBits) -> End {
        let cost = |end: End| {
            let [a, b, c, _] = self.bounds[end as usize];
            ((self.next[end as usize] & cheapest).count_ones() << 8) + u32::from(!(a + b + c))
        };
        if cost(End::Front) <= cost(End::Back) { End::Front } else { End::Back }
    }

    /// The highest bound comes first, as it is the likeliest to rule a child out.
    #[inline(always)]
    pub(super) fn axes_by_bound(&self, end: End) -> [u8; 4] {
        // Each bound with its axis below it.
        let [a, b, c, _] = self.bounds[end as usize];
        let (a, b, c) = (a << 2, b << 2 | 1, c << 2 | 2);
        let (most, least) = (a.max(b).max(c) & 3, a.min(b).min(c) & 3);
        [most, 3 - most - least, least, 0]
    }
}
