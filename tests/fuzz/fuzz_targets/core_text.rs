#![cfg_attr(not(test), no_main)]

use tumble::{ArrayPermutation, Permutation};
use tumble_fuzz::{accepted, check_text};

const SEEDS: &[&str] = &["()", "(0 3 2)(4 5)", "\u{feff}(11, 10, 1) (7)\r\n", "[2, 0, 1]"];

tumble_fuzz::target!(SEEDS, |text: &str| {
    let list = check_text::<Permutation>(text);
    if let Some(list) = &list {
        assert_eq!(numbers_in(&list.to_string()), numbers_in(text));
    }
    if let Err(error) = text.parse::<Permutation>() {
        assert!(text.get(error.span()).is_some());
    }
    let array = check_text::<ArrayPermutation<3>>(text);
    assert_eq!(array.map(Permutation::from), list.filter(|list| list.len() == 3));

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

fn numbers_in(text: &str) -> Vec<u32> {
    text.split(|next: char| !next.is_ascii_digit()).flat_map(str::parse).collect()
}
