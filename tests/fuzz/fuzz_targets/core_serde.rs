#![cfg_attr(not(test), no_main)]

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tumble::{Arrangement, ArrayPermutation, Combination, Permutation, Rotation};
use tumble_fuzz::{accepted, check_serde};

const SEEDS: &[&str] = &[
    "[]",
    "[2,1,4,0,3,5]",
    "[19,18,17,16,15,14,13,12,11,10,9,8,7,6,5,4,3,2,1,0]",
    "23",
    r#"{"pool":500,"members":[300,0,8]}"#,
    r#"{"1":[4,5],"-7":null}"#,
    "\x03\x02\x00\x01",
];

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Adapted(#[serde(with = "tumble::AnyForm")] BTreeMap<i8, Option<Vec<ArrayPermutation<3>>>>);

/// Here the adapter buffers the whole field.
#[derive(Deserialize)]
#[serde(untagged)]
enum Buffered {
    Only(Adapted),
}

tumble_fuzz::target!(SEEDS, |bytes: &[u8]| {
    check_serde::<ArrayPermutation<0>>(bytes);
    check_serde::<ArrayPermutation<6>>(bytes);
    check_serde::<ArrayPermutation<20>>(bytes);
    check_serde::<Permutation>(bytes);
    check_serde::<Rotation>(bytes);
    check_serde::<Combination>(bytes);
    check_serde::<Arrangement<u8>>(bytes);
    if let Ok(Buffered::Only(value)) = accepted(serde_json::from_slice(bytes)) {
        let json = serde_json::to_vec(&value).unwrap();
        assert_eq!(serde_json::from_slice::<Adapted>(&json).unwrap(), value);
    }
});
