//! Random dice are uniform.

use rand::RngExt;
use tumble::{
    ArrayPermutation, Parity,
    die::{Die, Roll, Side},
};

use crate::common::{is_uniform, rng};

const DRAWS: usize = 720 * 500;

#[test]
fn dice_rolls_and_sides_are_uniform() {
    assert!(is_uniform(rng().random_iter().take(DRAWS).map(|die: Die| die.rank().unwrap()), 720));
    assert!(is_uniform(rng().random_iter::<Roll>().take(DRAWS), 4));
    assert!(is_uniform(rng().random_iter::<Side>().take(DRAWS), 6));
}

#[test]
fn the_same_test_catches_a_modulo_bias() {
    // Thirteen bits give some layouts 12 chances, and the rest 11.
    let biased = |bits: u64| Die::unrank(bits % (1 << 13) % 720).unwrap();
    assert!(!is_uniform(rng().random_iter().take(DRAWS).map(biased), 720));
}

#[test]
fn the_same_test_catches_a_fixed_parity() {
    let made_even = |die: Die| {
        let permutation = ArrayPermutation::<6>::unrank(die.rank().unwrap()).unwrap();
        if permutation.parity() == Parity::Even { die } else { die.mirror() }
    };
    assert!(!is_uniform(rng().random_iter().take(DRAWS).map(made_even), 720));
}
