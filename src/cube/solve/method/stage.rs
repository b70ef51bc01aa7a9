//! One stage of a method: what it must achieve, and by what means.

use alloc::string::String;
use alloc::vec::Vec;

use crate::cube::solve::rules::SearchOptions;
use crate::cube::stage::Target;
use crate::cube::state::Algorithm;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Stage {
    pub(super) name: String,
    pub(super) target: Target,
    pub(super) means: Means,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Means {
    Search(SearchOptions),
    /// Each with its name, which may be empty.
    Algorithms(Vec<(String, Algorithm)>),
}
