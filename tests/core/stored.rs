use proptest::prelude::*;
use tumble::{Arrangement, ArrayPermutation, Combination, Permutation, Rotation};

use crate::common::{
    assert_round_trips, assert_stored, config, memory::peak, wrappers::assert_reads_back_wrapped,
};

#[test]
fn forms_are_pinned() {
    let golden = include_str!("../data/golden/core-serde.tsv");
    assert_stored(golden, "array", &ArrayPermutation::<6>::unrank(276).unwrap());
    assert_stored(
        golden,
        "array-last",
        &ArrayPermutation::<20>::unrank(ArrayPermutation::<20>::COUNT - 1).unwrap(),
    );
    assert_stored(golden, "array-empty", &ArrayPermutation::<0>::IDENTITY);
    assert_stored(golden, "permutation", &Permutation::new(vec![2, 0, 1]).unwrap());
    assert_stored(golden, "permutation-empty", &Permutation::default());
    assert_stored(golden, "rotation", &Rotation::ALL[23]);
    assert_stored(golden, "combination", &Combination::new(500, vec![0, 8, 300]).unwrap());
    assert_stored(golden, "combination-empty", &Combination::default());
    assert_stored(golden, "arrangement", &Arrangement::new(vec![2u8, 1, 2]).unwrap());
    assert_stored(golden, "arrangement-of-chars", &Arrangement::new(vec!['b', 'a']).unwrap());
}

#[test]
fn reading_checks_what_constructors_check() {
    for json in ["[0,0,1]", "[0,1,3]", "[0,1]", "[0,1,2,3]", "5"] {
        assert!(serde_json::from_str::<ArrayPermutation<3>>(json).is_err(), "{json}");
    }
    assert!(postcard::from_bytes::<ArrayPermutation<3>>(&[6]).is_err());
    assert!(
        serde_json::from_str::<Permutation>("[1,1]").unwrap_err().to_string().contains("again")
    );
    assert!(serde_json::from_str::<Rotation>("24").unwrap_err().to_string().contains("below 24"));
    for (json, cause) in [
        (r#"{"pool":3,"members":[1,1]}"#, "again"),
        (r#"{"pool":3,"members":[4]}"#, "below 3"),
        (r#"{"members":[]}"#, "`pool`"),
        (r#"{"\u001b":3}"#, r"`\u{1b}`"),
    ] {
        let error = serde_json::from_str::<Combination>(json).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_claimed_length_is_not_allocated() {
    // MessagePack passes a claimed length on to the reader. postcard would not.
    let claim = [0xdd, 0, 0x10, 0, 0];
    assert!(peak(|| rmp_serde::from_slice::<Permutation>(&claim).unwrap_err()) < 1000);
    assert!(peak(|| rmp_serde::from_slice::<Arrangement<u32>>(&claim).unwrap_err()) < 1000);
    let claim = [&[0x92, 9], &claim[..]].concat();
    assert!(peak(|| rmp_serde::from_slice::<Combination>(&claim).unwrap_err()) < 1000);
}

proptest! {
    #![proptest_config(config(64))]

    #[test]
    fn values_read_back(values: (Permutation, ArrayPermutation<20>, Rotation)) {
        assert_round_trips(&values);
    }

    #[test]
    fn choices_read_back_in_every_wrapper(chosen: Combination, word: Arrangement<Rotation>) {
        assert_reads_back_wrapped(&chosen);
        assert_reads_back_wrapped(&word);
    }
}
