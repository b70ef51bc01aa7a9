#![no_main]

use tumble::{ArrayPermutation, Permutation, Rotation};
use tumble_fuzz::check_serde;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    check_serde::<ArrayPermutation<0>>(bytes);
    check_serde::<ArrayPermutation<6>>(bytes);
    check_serde::<ArrayPermutation<20>>(bytes);
    check_serde::<Permutation>(bytes);
    check_serde::<Rotation>(bytes);
});
