//! An algorithm with its limit in its type, for readers that take no options.

use core::fmt;
use core::str::FromStr;

use crate::ParseError;
use crate::cube::state::Algorithm;
use crate::cube::text::notation::Notation;

/// An [`Algorithm`] that is refused, when it is read, if it has more than `MAX_MOVES` moves.
///
/// The limit takes the place of the default one, and may be lower or higher. It has the text and the
/// serde forms of an `Algorithm`, so it can replace one in a struct, a list or a map. Only reading
/// checks the limit.
///
/// # Examples
///
/// ```
/// # #[cfg(feature = "serde")] {
/// use tumble::cube::LimitedAlgorithm;
///
/// type Solves = Vec<LimitedAlgorithm<500>>;
///
/// let solves: Solves = serde_json::from_str(r#"["(R U)3", "F2"]"#)?;
/// assert_eq!(solves[0].0.len(), 6);
/// assert!(serde_json::from_str::<Solves>(r#"["((R)4096)4096"]"#).is_err());
/// # }
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LimitedAlgorithm<const MAX_MOVES: usize>(pub Algorithm);

impl<const MAX_MOVES: usize> FromStr for LimitedAlgorithm<MAX_MOVES> {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Notation::STANDARD.with_max_moves(MAX_MOVES).parse(text).map(Self)
    }
}

impl<const MAX_MOVES: usize> fmt::Display for LimitedAlgorithm<MAX_MOVES> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
