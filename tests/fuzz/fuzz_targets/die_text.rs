#![cfg_attr(not(test), no_main)]

use tumble::die::{Die, FoldedNet, Roll, Rolls, Side};
use tumble_fuzz::{accepted, check_text};

const SEEDS: &[&str] = &[
    "1S 2B 3E 4W 5T 6N",
    "T",
    "N",
    "nwss ENE\r\n",
    "  5\n4 1 3 6\n  2",
    "1\t20\r\n\t3\t4\n\t\t5\t6",
];

tumble_fuzz::target!(SEEDS, |text: &str| {
    check_text::<Die>(text);
    check_text::<Side>(text);
    check_text::<Roll>(text);
    if let Ok(net) = accepted(text.parse::<FoldedNet>()) {
        assert_eq!(net.die().net().to_string().parse().map(FoldedNet::into_die), Ok(*net.die()));
    }
    // Any word is a label here, so that every shape of text reaches the folding.
    match accepted(text.parse::<FoldedNet<String>>()) {
        Ok(net) => {
            let cells = Side::ALL.map(|side| (net.cell(side), net.die()[side].clone()));
            assert_eq!(FoldedNet::new(cells), Ok(net));
        }
        Err(error) => {
            assert!(text.get(error.span()).is_some());
            assert!(!error.to_string().contains(char::is_control));
        }
    }
    if let Some(rolls) = check_text::<Rolls>(text) {
        let letters = text.to_ascii_uppercase().replace(|c: char| !c.is_ascii_alphabetic(), "");
        assert_eq!(rolls.to_string(), letters);
        let one_at_a_time = rolls.iter().fold(Die::STANDARD, |die, roll| die.roll(roll));
        assert_eq!(Die::STANDARD.apply(&rolls), one_at_a_time);
    }
});
