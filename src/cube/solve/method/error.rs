//! Why a method cannot solve.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;

use crate::cube::picture::Net;
use crate::cube::solve::build::BuildError;
use crate::cube::solve::search::SearchError;
use crate::text::quote;

/// Why a [`Method`](crate::cube::Method) cannot be changed as asked, or cannot solve.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MethodError {
    /// No stage has this name.
    #[error("found the stage {}, expected one of the method's: {known}", quote(stage))]
    #[non_exhaustive]
    NoSuchStage {
        /// The name that was asked for.
        stage: String,
        /// The names of the stages, between commas.
        known: String,
    },
    /// A stage's algorithms cannot finish it from some case.
    #[error(
        "the algorithms of the stage {} cannot solve this case{}:\n{picture}",
        quote(stage),
        case.map(|name| format!(", which sheets call {name}")).unwrap_or_default()
    )]
    #[non_exhaustive]
    UnsolvedCase {
        /// The stage's name.
        stage: String,
        /// The case's [usual name](crate::cube::Cases::name_of), if it has one.
        case: Option<&'static str>,
        /// A cube of the case, grey where it does not matter.
        picture: Box<Net>,
    },
    /// A stage is past one of the limits of [`Method::solver`](crate::cube::Method::solver).
    #[error("the stage {} has too many cases or goals; divide it into smaller ones", quote(stage))]
    #[non_exhaustive]
    TooLarge {
        /// The stage's name.
        stage: String,
    },
    /// A stage's search has no tables.
    #[error("in the stage {}, {cause}", quote(stage))]
    #[non_exhaustive]
    Build {
        /// The stage's name.
        stage: String,
        /// Why it has none.
        cause: BuildError,
    },
    /// A stage's search found no solution for this cube.
    #[error("in the stage {}, {cause}", quote(stage))]
    #[non_exhaustive]
    Search {
        /// The stage's name.
        stage: String,
        /// Why it found none.
        cause: SearchError,
    },
}
