#![cfg_attr(not(test), no_main)]

use tumble::{ArrayPermutation, Permutation, Rotation};
use tumble_fuzz::check_serde;

const SEEDS: &[&str] = &[
    "[]",
    "[2,1,4,0,3,5]",
    "[19,18,17,16,15,14,13,12,11,10,9,8,7,6,5,4,3,2,1,0]",
    "23",
    "\x03\x02\x00\x01",
];

tumble_fuzz::target!(SEEDS, |bytes: &[u8]| {
    check_serde::<ArrayPermutation<0>>(bytes);
    check_serde::<ArrayPermutation<6>>(bytes);
    check_serde::<ArrayPermutation<20>>(bytes);
    check_serde::<Permutation>(bytes);
    check_serde::<Rotation>(bytes);
});
