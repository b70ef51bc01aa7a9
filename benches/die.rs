//! The die's hot paths. Each benchmark checks its answers before it is timed.

mod common;

use common::{bench_each, random};
use divan::{Bencher, black_box, counter::ItemsCount};
use tumble::{
    Rotation,
    die::{Die, Offset, Roll, Rolls, ShortestPath, Side},
};

const ROLLS: usize = 1 << 20;
const INPUTS: usize = 1 << 14;

fn main() {
    divan::main();
}

fn one_at_a_time(rolls: &Rolls) -> Die {
    rolls.iter().fold(Die::STANDARD, |die, roll| die.roll(roll))
}

#[divan::bench(args = ["", ","])]
fn parse_rolls(bencher: Bencher, separator: &str) {
    let rolls: Rolls = random(ROLLS);
    let text: String = rolls.iter().map(|roll| format!("{roll}{separator}")).collect();
    assert_eq!(text.parse(), Ok(rolls));
    bencher.counter(ItemsCount::new(ROLLS)).bench(|| black_box(&text).parse::<Rolls>());
}

#[divan::bench]
fn apply(bencher: Bencher) {
    let rolls: Rolls = random(ROLLS);
    assert_eq!(Die::STANDARD.apply(&rolls), one_at_a_time(&rolls));
    bencher.counter(ItemsCount::new(ROLLS)).bench(|| Die::STANDARD.apply(black_box(&rolls)));
}

#[divan::bench]
fn roll(bencher: Bencher) {
    let rolls: Rolls = random(INPUTS);
    assert_eq!(Die::STANDARD.apply(&rolls), one_at_a_time(&rolls));
    bencher.counter(ItemsCount::new(INPUTS)).bench(|| one_at_a_time(black_box(&rolls)));
}

#[divan::bench]
fn displacement(bencher: Bencher) {
    let rolls: Rolls = random(ROLLS);
    let east = rolls.iter().map(|roll: Roll| i64::from(roll.displacement().east)).sum();
    assert_eq!(rolls.displacement().east, east);
    bencher.counter(ItemsCount::new(ROLLS)).bench(|| black_box(&rolls).displacement());
}

#[divan::bench]
fn parse_layout(bencher: Bencher) {
    let dice: Vec<Die> = random(INPUTS);
    let texts: Vec<String> = dice.iter().map(Die::to_string).collect();
    assert!(texts.iter().zip(dice).all(|(text, die)| text.parse() == Ok(die)));
    bench_each(bencher, &texts, |text| text.parse::<Die>());
}

#[divan::bench]
fn canonical(bencher: Bencher) {
    let dice: Vec<Die> = random(INPUTS);
    assert!(dice.iter().all(|die| Some(die.canonical()) == die.orientations().min()));
    bench_each(bencher, &dice, Die::canonical);
}

#[divan::bench]
fn rotation_to(bencher: Bencher) {
    let rotations: Vec<Rotation> = random(INPUTS);
    let dice: Vec<Die> = rotations.iter().map(|&turn| Die::STANDARD.rotate(turn)).collect();
    let find = |die: &Die| black_box(Die::STANDARD).rotation_to(die);
    assert!(dice.iter().map(find).eq(rotations.into_iter().map(Some)));
    bench_each(bencher, &dice, find);
}

#[divan::bench]
fn path_to_a_face(bencher: Bencher) {
    let cells: Vec<(i32, i32)> = random(INPUTS);
    let find = |&(east, north): &(i32, i32)| {
        Die::STANDARD.path_to(Offset { east, north }, |die| die[Side::Top] == 6)
    };
    assert!(cells.iter().all(|cell| find(cell).is_some()));
    bench_each(bencher, &cells, find);
}

#[divan::bench]
fn walk_a_path(bencher: Bencher) {
    let offset = Offset { east: 10_000, north: -6_384 };
    let path = ShortestPath::new(offset, Rotation::IDENTITY).unwrap();
    assert_eq!(path.clone().collect::<Rolls>().displacement(), offset.into());
    let rolls = ItemsCount::new(path.remaining());
    bencher.counter(rolls).bench(|| black_box(path.clone()).collect::<Rolls>());
}
