use proptest::prelude::*;
use tumble::{ArrayPermutation, Permutation, Rotation};

use crate::common::{assert_round_trips, assert_stored, config, memory::peak};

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
}

#[test]
fn a_claimed_length_is_not_allocated() {
    let claim = postcard::to_allocvec(&(1u32 << 26)).unwrap();
    assert!(peak(|| postcard::from_bytes::<Permutation>(&claim).unwrap_err()) < 1000);
}

proptest! {
    #![proptest_config(config(64))]

    #[test]
    fn values_read_back(values: (Permutation, ArrayPermutation<20>, Rotation)) {
        assert_round_trips(&values);
    }
}
