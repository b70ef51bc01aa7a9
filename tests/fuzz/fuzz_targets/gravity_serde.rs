#![cfg_attr(not(test), no_main)]

use tumble::gravity::{Board2048, Direction, Grid, Spin, Tilts, WalledGrid};
use tumble_fuzz::check_serde;

const SEEDS: &[&str] = &[
    r#""U""#,
    r#""RDLU""#,
    r#"{"width":2,"empty":".","cells":["a",".","é","b"]}"#,
    r#"{"width":3,"empty":0,"cells":[2,0,255]}"#,
    r#"{"width":2,"empty":".","cells":["a","b"],"walls":[false,true]}"#,
    r#"{"width":2,"empty":0,"cells":[7,1],"walls":[false,true]}"#,
    "[[2,0,0,4],[0,0,0,0],[0,128,0,0],[0,0,0,131072]]",
    "\x03\x00\x03\x02\x00\x7f",
];

tumble_fuzz::target!(SEEDS, |bytes: &[u8]| {
    check_serde::<Direction>(bytes);
    check_serde::<Spin>(bytes);
    check_serde::<Tilts>(bytes);
    check_serde::<Board2048>(bytes);
    check_serde::<Grid>(bytes);
    check_serde::<Grid<u8>>(bytes);
    check_serde::<WalledGrid>(bytes);
    check_serde::<WalledGrid<u8>>(bytes);
});
