#![cfg_attr(not(test), no_main)]

use tumble::die::{Die, Offset, Roll, Rolls, Side};
use tumble_fuzz::check_serde;

const SEEDS: &[&str] = &[
    r#""1T 2S 3E 4W 5N 6B""#,
    r#"["r","g","b"," ","g","r"]"#,
    r#"{"east":3,"north":-2}"#,
    r#""N""#,
    r#""WSENE""#,
    "\x01\x02\x03\x04\x05\x06",
];

tumble_fuzz::target!(SEEDS, |bytes: &[u8]| {
    check_serde::<Die>(bytes);
    check_serde::<Die<String>>(bytes);
    check_serde::<Die<Option<u8>>>(bytes);
    check_serde::<Offset>(bytes);
    check_serde::<Roll>(bytes);
    check_serde::<Rolls>(bytes);
    check_serde::<Side>(bytes);
});
