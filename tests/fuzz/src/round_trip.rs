//! Whatever is accepted prints and reads back equal.

use std::{
    fmt::{Debug, Display},
    str::FromStr,
};

use serde::{Serialize, de::DeserializeOwned};

use crate::replay::accepted;

/// Reads `text` as a `T`. A refusal must have a message that is safe on a terminal.
#[track_caller]
pub fn check_text<T>(text: &str) -> Option<T>
where
    T: FromStr<Err: Display + Debug> + Display + PartialEq + Debug,
{
    let value = accepted(text.parse::<T>())
        .inspect_err(|error| assert!(!error.to_string().contains(char::is_control)))
        .ok()?;
    assert_eq!(value.to_string().parse::<T>().unwrap(), value);
    Some(value)
}

/// Reads `bytes` as a `T`, both as JSON and as postcard.
#[track_caller]
pub fn check_serde<T: Serialize + DeserializeOwned + PartialEq + Debug>(bytes: &[u8]) {
    let json = accepted(serde_json::from_slice::<T>(bytes));
    for value in json.into_iter().chain(postcard::from_bytes(bytes)) {
        let json = serde_json::to_vec(&value).unwrap();
        assert_eq!(serde_json::from_slice::<T>(&json).unwrap(), value);
        let compact = postcard::to_allocvec(&value).unwrap();
        assert_eq!(postcard::from_bytes::<T>(&compact).unwrap(), value);
    }
}
