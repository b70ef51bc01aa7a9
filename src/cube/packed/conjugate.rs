//! What a symmetry does to packed pieces.

use crate::constant::const_array;
use crate::cube::geometry::{CORNERS, EDGES, Slots, Symmetry};
use crate::cube::packed::{Corners, Cubies, Edges, Lanes};

impl Symmetry {
    /// The pieces that the images of the turns that reach `pieces` would reach.
    #[inline(always)]
    pub(crate) fn of_pieces(self, pieces: Cubies) -> Cubies {
        let back = Cubies::of_rotation(self.rotation.inverse());
        let turned = back.then(pieces).then(Cubies::of_rotation(self.rotation));
        if self.mirrored { mirror(turned) } else { turned }
    }

    /// The pieces by which `of_pieces` conjugates. That gives the edges of an image, but not a mirrored
    /// one's twists.
    pub(crate) fn pieces(self) -> Cubies {
        let turned = Cubies::of_rotation(self.rotation);
        if self.mirrored { turned.then(EXCHANGE) } else { turned }
    }
}

/// Exchanges left and right.
const EXCHANGE: Cubies = Cubies {
    corners: Corners::pack(mirrored_slots(&CORNERS)),
    edges: Edges::pack(mirrored_slots(&EDGES)),
};

/// Every slot's name starts with a face that the mirror keeps, so flips stay as they are. Twists
/// change sign, because clockwise becomes counterclockwise.
#[inline(always)]
fn mirror(arrangement: Cubies) -> Cubies {
    let Cubies { corners: Lanes(corners), edges } = EXCHANGE.then(arrangement).then(EXCHANGE);
    Cubies { corners: Corners::untwisted(corners), edges }
}

const fn mirrored_slots<const N: usize, const SIDES: usize>(slots: &Slots<N, SIDES>) -> [u8; N] {
    const_array!([0; N], |slot| {
        let [x, y, z] = slots.positions[slot];
        let mut image = 0;
        while !matches!(slots.positions[image], [a, b, c] if a == -x && b == y && c == z) {
            image += 1;
        }
        image as u8
    })
}
