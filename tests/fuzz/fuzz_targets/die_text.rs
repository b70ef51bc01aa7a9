#![cfg_attr(not(test), no_main)]

use tumble::die::{Die, Roll, Rolls, Side};
use tumble_fuzz::check_text;

const SEEDS: &[&str] = &["1S 2B 3E 4W 5T 6N", "T", "N", "nwss ENE\r\n"];

tumble_fuzz::target!(SEEDS, |text: &str| {
    check_text::<Die>(text);
    check_text::<Side>(text);
    check_text::<Roll>(text);
    if let Some(rolls) = check_text::<Rolls>(text) {
        let letters = text.to_ascii_uppercase().replace(|c: char| !c.is_ascii_alphabetic(), "");
        assert_eq!(rolls.to_string(), letters);
        let one_at_a_time = rolls.iter().fold(Die::STANDARD, |die, roll| die.roll(roll));
        assert_eq!(Die::STANDARD.apply(&rolls), one_at_a_time);
    }
});
