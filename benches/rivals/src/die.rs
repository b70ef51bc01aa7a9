//! Rolling a die. No crate does this, so the rival is the fastest loop that people write:
//! a table of the 24 orientations by letter.

use std::hint::black_box;

use rand::RngExt;
use tumble::die::{Die, Roll, Rolls};

use crate::race::{Race, rng};

const ROLLS: usize = 4_000_000;

pub fn run() {
    let text = rng().random_iter::<Roll>().take(ROLLS).collect::<Rolls>().to_string();
    let start = Die::STANDARD;
    let table = Table::new(*start.as_array());
    let theirs = || black_box(&table).apply(black_box(&text)).unwrap();
    let ours = || black_box(start).apply(&black_box(&text).parse().unwrap());
    assert_eq!(ours(), Die::new(theirs()));
    let work = "Parse and apply 4 million rolls, per roll";
    Race { work, rival: "a table of orientations by letter", units: ROLLS }.run(theirs, ours);
}

/// Top, south, east, west, north, bottom.
type Faces = [u8; 6];

/// Built before the clock starts. Like tumble it takes either case and refuses strays, but it
/// skips no separators and keeps no list of the rolls.
struct Table {
    orientations: Vec<Faces>,
    /// By letter and then by orientation, so that a roll waits for one load and nothing else.
    /// A stray leads to a state that no letter leaves.
    next: Box<[[u8; 256]; 256]>,
}

impl Table {
    fn new(start: Faces) -> Self {
        let (mut orientations, mut next) = (vec![start], Box::new([[u8::MAX; 256]; 256]));
        for from in 0..24 {
            let [top, south, east, west, north, bottom] = orientations[from];
            for (letter, faces) in [
                (b'N', [south, bottom, east, west, top, north]),
                (b'S', [north, top, east, west, bottom, south]),
                (b'E', [west, south, top, bottom, north, east]),
                (b'W', [east, south, bottom, top, north, west]),
            ] {
                if !orientations.contains(&faces) {
                    orientations.push(faces);
                }
                let to = orientations.iter().position(|&known| known == faces).unwrap();
                for letter in [letter, letter.to_ascii_lowercase()] {
                    next[usize::from(letter)][from] = to as u8;
                }
            }
        }
        Self { orientations, next }
    }

    fn apply(&self, rolls: &str) -> Option<Faces> {
        let roll = |at: usize, letter: u8| usize::from(self.next[usize::from(letter)][at]);
        self.orientations.get(rolls.bytes().fold(0, roll)).copied()
    }
}
