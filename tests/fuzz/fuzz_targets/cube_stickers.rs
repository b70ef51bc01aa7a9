#![cfg_attr(not(test), no_main)]

use tumble::cube::{Cube, HeldCube, StickerOrder, Stickers};
use tumble_fuzz::{accepted, check_text};

const SEEDS: &[&str] = &[
    "UBULURUFURURFRBRDRFUFLFRFDFDFDLDRDBDLULBLFLDLBUBRBLBDB",
    "wwgwwgwwg rrrrrrrro ggyggyggy yybyybyyb ooooooooo wbbwbbwbb",
    "wwgw?gwwg rrrrrrrr? ggyggyggy yybyybyyb ooooooooo wbbwbbwbb",
];

tumble_fuzz::target!(SEEDS, |text: &str| {
    let (cube, scan) = (check_text::<Cube>(text), check_text::<Stickers>(text));
    assert_eq!(cube, scan.and_then(|scan| scan.to_cube().ok()));
    assert!(check_text::<HeldCube>(text).is_none_or(|held| Some(held.as_seen()) == cube));
    assert_eq!(Stickers::parse_ordered(text, StickerOrder::Ulfrbd).is_ok(), scan.is_some());
    if let Some(scan) = scan {
        assert_eq!(scan.net().to_string().parse(), Ok(scan));
        assert!(scan.net().to_svg_3d().is_ascii());
        assert!(scan.repairs().iter().all(|repair| repair.stickers.to_cube() == Ok(repair.cube)));
        if let Ok(filled) = accepted(scan.fill_unknown(&'?')) {
            assert_eq!(filled.stickers.to_cube(), Ok(filled.cube));
            assert!(filled.changed.iter().all(|&sticker| scan[sticker] == '?'));
        }
    }
});
