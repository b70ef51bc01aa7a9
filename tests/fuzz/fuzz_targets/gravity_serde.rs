#![no_main]

use tumble::gravity::{Direction, Grid, Spin, Tilts, WalledGrid};
use tumble_fuzz::check_serde;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    check_serde::<Direction>(bytes);
    check_serde::<Spin>(bytes);
    check_serde::<Tilts>(bytes);
    check_serde::<Grid>(bytes);
    check_serde::<Grid<u8>>(bytes);
    check_serde::<WalledGrid>(bytes);
    check_serde::<WalledGrid<u8>>(bytes);
});
