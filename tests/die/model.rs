//! A plain die that shares no code with the crate.

use tumble::die::{Die, Roll};

/// Top, south, east, west, north, bottom.
pub(crate) type Faces = [u8; 6];

pub(crate) fn roll([top, south, east, west, north, bottom]: Faces, roll: Roll) -> Faces {
    match roll {
        Roll::North => [south, bottom, east, west, top, north],
        Roll::South => [north, top, east, west, bottom, south],
        Roll::East => [west, south, top, bottom, north, east],
        Roll::West => [east, south, bottom, top, north, west],
    }
}

/// A cell is `(east, north)`.
pub(crate) fn step((east, north): (i32, i32), roll: Roll) -> (i32, i32) {
    match roll {
        Roll::North => (east, north + 1),
        Roll::South => (east, north - 1),
        Roll::East => (east + 1, north),
        Roll::West => (east - 1, north),
    }
}

/// Every way to put `1..=labels` on the faces, in lexicographic order.
pub(crate) fn labellings(labels: u32) -> impl Iterator<Item = Die> {
    let digits = move |code: u32| [5, 4, 3, 2, 1, 0].map(|place| code / labels.pow(place) % labels);
    (0..labels.pow(6)).map(move |code| Die::new(digits(code).map(|digit| digit as u8 + 1)))
}

/// The 720 layouts of 1 to 6, in lexicographic order.
pub(crate) fn layouts() -> Vec<Die> {
    let layouts: Vec<Die> =
        labellings(6).filter(|die| (1..=6).all(|label| die.as_array().contains(&label))).collect();
    assert_eq!(layouts.len(), 720);
    layouts
}
