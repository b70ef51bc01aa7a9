//! Values inside serde's buffers, against the same values read alone.

#![cfg_attr(not(test), no_main)]

use std::fmt::Debug;

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use tumble::{
    ArrayPermutation,
    cube::{Algorithm, Cube, HeldCube, Move},
    die::{Die, Rolls},
    gravity::{Board2048, Grid, Tilts},
};
use tumble_fuzz::accepted;

/// Each value as JSON, and as CBOR.
fn seeds() -> Vec<Vec<u8>> {
    let moves: Algorithm = "R u2 x'".parse().unwrap();
    let forms = [
        both_forms(&ArrayPermutation::<6>::unrank(276).unwrap()),
        both_forms(&Move::ALL[30]),
        both_forms(&moves),
        both_forms(&Cube::unrank(1234).unwrap()),
        both_forms(&Cube::SOLVED.apply(&moves)),
        both_forms(&Die::STANDARD),
        both_forms(&"WSENE".parse::<Rolls>().unwrap()),
        both_forms(&"RDLU".parse::<Tilts>().unwrap()),
        both_forms(&"a \né#".parse::<Grid>().unwrap()),
        both_forms(&Board2048::new([[2, 0, 4, 131_072]; 4]).unwrap()),
    ];
    forms.concat()
}

tumble_fuzz::target!(seeds(), |bytes: &[u8]| {
    check::<ArrayPermutation<6>>(bytes);
    check::<Move>(bytes);
    check::<Algorithm>(bytes);
    check::<Cube>(bytes);
    check::<HeldCube>(bytes);
    check::<Die>(bytes);
    check::<Rolls>(bytes);
    check::<Tilts>(bytes);
    check::<Grid>(bytes);
    check::<Board2048>(bytes);
});

#[derive(Deserialize)]
#[serde(untagged)]
enum Buffered<T> {
    Only(T),
}

#[derive(Deserialize)]
struct Adapted<T: DeserializeOwned>(#[serde(with = "tumble::AnyForm")] T);

fn both_forms(value: &impl Serialize) -> [Vec<u8>; 2] {
    let mut cbor = Vec::new();
    ciborium::into_writer(value, &mut cbor).unwrap();
    [serde_json::to_vec(value).unwrap(), cbor]
}

#[track_caller]
fn check<T: Serialize + DeserializeOwned + PartialEq + Debug>(bytes: &[u8]) {
    // A buffer that was filled from text takes only what the text itself gives.
    let alone = serde_json::from_slice::<T>(bytes).ok();
    if let Ok(Buffered::Only(value)) = accepted(serde_json::from_slice(bytes)) {
        assert_eq!(alone, Some(value));
    }
    let adapted = serde_json::from_slice::<Adapted<T>>(bytes).ok();
    if let Some(value) = alone {
        assert_eq!(adapted.unwrap().0, value);
    }

    // Any other buffer takes either form, and reads it as the same value.
    if let Ok(Buffered::Only(value)) = accepted(ciborium::from_reader::<Buffered<T>, _>(bytes)) {
        assert!(ciborium::from_reader::<T, _>(bytes).ok().is_none_or(|alone| alone == value));
        let [_, cbor] = both_forms(&value);
        let Buffered::Only(again) = ciborium::from_reader::<Buffered<T>, _>(&cbor[..]).unwrap();
        assert_eq!(again, value);
    }
}
