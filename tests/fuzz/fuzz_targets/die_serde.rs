#![no_main]

use tumble::die::{Die, Offset, Roll, Rolls, Side};
use tumble_fuzz::check_serde;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    check_serde::<Die>(bytes);
    check_serde::<Die<String>>(bytes);
    check_serde::<Offset>(bytes);
    check_serde::<Roll>(bytes);
    check_serde::<Rolls>(bytes);
    check_serde::<Side>(bytes);
});
