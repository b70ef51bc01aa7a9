//! Stored forms, pinned by golden files.

use proptest::prelude::*;
use tumble::{
    Rotation,
    die::{Die, Offset, Roll, Rolls, Side, strategies::labelled_dice},
};

use crate::common::{self, assert_round_trips, assert_stored, rows};

const SERDE: &str = include_str!("../data/golden/die-serde.tsv");

#[test]
fn ranks_layouts_and_canonical_forms() {
    let golden = rows(include_str!("../data/golden/die-layouts.tsv"));
    assert_eq!(golden.len(), 720);
    for [rank, layout, canonical] in golden {
        let rank: u64 = rank.parse().unwrap();
        assert_eq!(Die::unrank(rank).unwrap().to_string(), layout);
        let die: Die = layout.parse().unwrap();
        assert_eq!((die.rank(), die.canonical().rank()), (Some(rank), canonical.parse().ok()));
    }
}

#[test]
fn orientations_keep_their_order() {
    let golden = rows(include_str!("../data/golden/die-orientations.tsv"));
    assert_eq!(golden.len(), 24);
    for [index, layout] in golden {
        let rotation = Rotation::ALL[index.parse::<usize>().unwrap()];
        assert_eq!(Die::STANDARD.rotate(rotation).to_string(), layout);
    }
}

#[test]
fn serde_forms() {
    for side in Side::ALL {
        assert_stored(SERDE, &format!("side {side:?}"), &side);
    }
    for roll in Roll::ALL {
        assert_stored(SERDE, &format!("roll {roll:?}"), &roll);
    }
    for text in ["", "W", "ES", "NNN", "NESW", "WSENE"] {
        assert_stored(SERDE, &format!("rolls ({text})"), &text.parse::<Rolls>().unwrap());
    }
    assert_stored(SERDE, "standard die", &Die::STANDARD);
    assert_stored(SERDE, "die of any bytes", &Die::new([255u8, 0, 7, 7, 20, 3]));
    assert_stored(SERDE, "die of u32", &Die::new([1u32, 2, 3, 4, 5, 300]));
    assert_stored(SERDE, "die of char", &Die::new(['r', 'g', 'b', ' ', 'g', 'r']));
    assert_stored(SERDE, "offset", &Offset { east: 3, north: -2 });
}

#[test]
fn bad_json_is_refused_with_its_cause() {
    let error = serde_json::from_str::<Die>(r#""1T 2S 3E 4W 5N""#).unwrap_err();
    assert!(error.to_string().contains("no label for Bottom"), "{error}");
    let error = serde_json::from_str::<Rolls>(r#""NEX""#).unwrap_err();
    assert!(error.to_string().contains("found `X`"), "{error}");
    assert!(serde_json::from_str::<Roll>(r#""T""#).is_err());
    // Only `FromStr` reads whole names: in an untagged enum these belong to the next variant.
    assert!(serde_json::from_str::<Roll>(r#""North""#).is_err());
    assert!(serde_json::from_str::<Side>(r#""Top""#).is_err());
    assert!(serde_json::from_str::<Die<u32>>("[1,2,3,4,5]").is_err());
    assert!(serde_json::from_str::<Die<u32>>("[1,2,3,4,5,6,7]").is_err());
}

#[test]
fn either_form_reads_into_any_labels_that_can_hold_it() {
    #[derive(Debug, PartialEq, serde::Deserialize)]
    struct Pips(u8);

    let (layout, list) = (r#""1T 2S 3E 4W 5N 6B""#, "[1,2,3,4,5,6]");
    for json in [layout, list] {
        assert_eq!(serde_json::from_str::<Die>(json).unwrap(), Die::STANDARD);
        assert_eq!(serde_json::from_str::<Die<i64>>(json).unwrap(), Die::STANDARD.map(i64::from));
        assert_eq!(serde_json::from_str(json).ok(), Some(Die::STANDARD.map(Some)));
        assert_eq!(serde_json::from_str(json).ok(), Some(Die::STANDARD.map(Pips)));
        assert_eq!(serde_json::from_str(json).ok(), Some(Die::STANDARD.map(|n| Some(Pips(n)))));
        assert!(serde_json::from_str::<Die<bool>>(json).is_err());
    }
}

#[test]
fn bad_bytes_are_refused() {
    assert!(postcard::from_bytes::<Roll>(&[4]).is_err());
    assert!(postcard::from_bytes::<Side>(&[6]).is_err());
    assert!(postcard::from_bytes::<Die>(&[1, 2, 3, 4, 5]).is_err());
    assert!(postcard::from_bytes::<Rolls>(&[0]).is_err());
}

#[test]
fn a_claimed_length_is_not_allocated() {
    // MessagePack passes a claimed length on to the reader. postcard would not.
    let claim = [0xdd, 0x10, 0, 0, 0, 1];
    assert!(common::memory::peak(|| rmp_serde::from_slice::<Rolls>(&claim).unwrap_err()) < 1000);
}

#[test]
fn packed_rolls_have_one_form_each() {
    let mut accepted = 0;
    for last in 0..=u8::MAX {
        if let Ok(rolls) = postcard::from_bytes::<Rolls>(&[1, last]) {
            assert_eq!(postcard::to_allocvec(&rolls).unwrap(), [1, last]);
            accepted += 1;
        }
    }
    assert_eq!(accepted, 1 + 4 + 16 + 64);
}

proptest! {
    #![proptest_config(common::config(256))]

    #[test]
    fn everything_reads_back(
        bytes in labelled_dice(any::<u8>()),
        words in labelled_dice(".{0,3}"),
        rolls: Rolls,
        offset: Offset,
    ) {
        assert_round_trips(&(bytes, words, rolls, offset));
    }
}
