//! A value in each of serde's wrappers, in each format.

use std::fmt::Debug;

use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// What the checks need of a stored type.
pub(crate) trait Stored: Serialize + DeserializeOwned + Clone + PartialEq + Debug {}

impl<T: Serialize + DeserializeOwned + Clone + PartialEq + Debug> Stored for T {}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Format {
    Json,
    Cbor,
    MessagePack,
    MessagePackNamed,
    MessagePackBytes,
}

impl Format {
    pub(crate) const ALL: [Self; 5] =
        [Self::Json, Self::Cbor, Self::MessagePack, Self::MessagePackNamed, Self::MessagePackBytes];

    pub(crate) fn write(self, value: &impl Serialize) -> Vec<u8> {
        let mut bytes = Vec::new();
        let packer = rmp_serde::Serializer::new;
        match self {
            Self::Json => serde_json::to_writer(&mut bytes, value).unwrap(),
            Self::Cbor => ciborium::into_writer(value, &mut bytes).unwrap(),
            Self::MessagePack => value.serialize(&mut packer(&mut bytes)).unwrap(),
            Self::MessagePackNamed => {
                value.serialize(&mut packer(&mut bytes).with_struct_map()).unwrap()
            }
            Self::MessagePackBytes => {
                let mode = rmp_serde::config::BytesMode::ForceAll;
                value.serialize(&mut packer(&mut bytes).with_bytes(mode)).unwrap();
            }
        }
        bytes
    }

    pub(crate) fn read<T: DeserializeOwned>(self, bytes: &[u8]) -> Result<T, String> {
        match self {
            Self::Json => serde_json::from_slice(bytes).map_err(|error| error.to_string()),
            Self::Cbor => ciborium::from_reader(bytes).map_err(|error| error.to_string()),
            _ => rmp_serde::from_slice(bytes).map_err(|error| error.to_string()),
        }
    }
}

/// A field that is marked with the adapter.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent, bound = "T: Stored")]
pub(crate) struct Adapted<T>(#[serde(with = "tumble::AnyForm")] pub(crate) T);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Plain<T> {
    pub(crate) value: T,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Flattened<T> {
    #[serde(flatten)]
    pub(crate) inner: Plain<T>,
}

/// serde turns any error inside it into `None`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Optional<T> {
    #[serde(flatten)]
    pub(crate) inner: Option<Plain<T>>,
}

/// A flattened struct that itself flattens a field. serde lends it a buffer, as to an untagged enum.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Nested<T> {
    #[serde(flatten)]
    inner: Option<Flattened<T>>,
}

impl<T> Nested<T> {
    pub(crate) fn new(value: T) -> Self {
        Self { inner: Some(Flattened { inner: Plain { value } }) }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub(crate) enum Untagged<T> {
    Only(T),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "tag")]
pub(crate) enum Tagged<T> {
    Only { value: T },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "tag", content = "content")]
pub(crate) enum Adjacent<T> {
    Only(T),
}

/// Checks that a value reads back with no adapter, in every format and wrapper.
pub(crate) fn assert_reads_back_bare<T: Stored>(value: &T) {
    let bare = || Plain { value: value.clone() };
    in_every_format("flatten", &Flattened { inner: bare() });
    in_every_format("optional", &Optional { inner: Some(bare()) });
    in_every_format("nested", &Nested::new(value.clone()));
    in_every_format("untagged", &Untagged::Only(value.clone()));
    in_every_format("tag", &Tagged::Only { value: value.clone() });
    in_every_format("content", &Adjacent::Only(value.clone()));
}

/// Checks that a value reads back through the adapter, in every wrapper and format. Gives what
/// was written: the wrapper, the format and the bytes.
pub(crate) fn assert_reads_back_wrapped<T: Stored>(
    value: &T,
) -> Vec<(&'static str, Format, Vec<u8>)> {
    let value = || Adapted(value.clone());
    let compact = postcard::to_allocvec(&value()).unwrap();
    assert_eq!(postcard::from_bytes(&compact), Ok(value()));
    [
        in_every_format("plain", &Plain { value: value() }),
        in_every_format("flatten", &Flattened { inner: Plain { value: value() } }),
        in_every_format("untagged", &Untagged::Only(value())),
        in_every_format("tag", &Tagged::Only { value: value() }),
        in_every_format("content", &Adjacent::Only(value())),
    ]
    .concat()
}

pub(crate) fn in_every_format<T: Stored>(
    wrapper: &'static str,
    value: &T,
) -> [(&'static str, Format, Vec<u8>); 5] {
    Format::ALL.map(|format| {
        let bytes = format.write(value);
        assert_eq!(format.read(&bytes).as_ref(), Ok(value), "{wrapper} in {format:?}");
        (wrapper, format, bytes)
    })
}
