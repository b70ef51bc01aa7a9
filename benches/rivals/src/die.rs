//! Rolling a die. No crate does this, so the rival is the loop that people write.

use std::hint::black_box;

use rand::RngExt;
use tumble::die::{Die, Roll, Rolls};

use crate::race::{Race, rng};

const ROLLS: usize = 4_000_000;

pub fn run() {
    let text = rng().random_iter::<Roll>().take(ROLLS).collect::<Rolls>().to_string();
    let start = Die::STANDARD;
    let theirs = || textbook(black_box(*start.as_array()), black_box(&text)).unwrap();
    let ours = || black_box(start).apply(&black_box(&text).parse().unwrap());
    assert_eq!(ours(), Die::new(theirs()));
    let work = "Parse and apply 4 million rolls, per roll";
    Race { work, rival: "textbook `match`", units: ROLLS }.run(theirs, ours);
}

fn textbook(faces: [u8; 6], rolls: &str) -> Option<[u8; 6]> {
    let [mut top, mut south, mut east, mut west, mut north, mut bottom] = faces;
    for letter in rolls.bytes() {
        match letter {
            b'N' => (north, bottom, south, top) = (top, north, bottom, south),
            b'S' => (south, bottom, north, top) = (top, south, bottom, north),
            b'E' => (east, bottom, west, top) = (top, east, bottom, west),
            b'W' => (west, bottom, east, top) = (top, west, bottom, east),
            _ => return None,
        }
    }
    Some([top, south, east, west, north, bottom])
}
