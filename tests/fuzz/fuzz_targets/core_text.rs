#![cfg_attr(not(test), no_main)]

use tumble::{ArrayPermutation, Permutation};
use tumble_fuzz::accepted;

const SEEDS: &[&str] = &["()", "(0 3 2)(4 5)", "\u{feff}(11, 10, 1) (7)\r\n", "[2, 0, 1]"];

tumble_fuzz::target!(SEEDS, |text: &str| {
    match accepted(text.parse::<Permutation>()) {
        Ok(permutation) => assert_eq!(permutation.to_string().parse(), Ok(permutation)),
        Err(error) => assert!(text.get(error.span()).is_some()),
    }
    let read = accepted(Permutation::from_cycle_notation(12, text));
    assert_eq!(ArrayPermutation::<12>::from_cycle_notation(text).map(Permutation::from), read);
    match read {
        Ok(permutation) => {
            let written = permutation.cycle_notation().to_string();
            assert_eq!(Permutation::from_cycle_notation(12, &written), Ok(permutation));
        }
        Err(error) => {
            assert!(text.get(error.span()).is_some());
            assert!(!error.to_string().contains(char::is_control));
        }
    }
});
