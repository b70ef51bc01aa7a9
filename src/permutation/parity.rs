//! Even and odd.

/// Whether a permutation is an even or an odd number of exchanges.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Parity {
    /// An even number of exchanges, such as none.
    Even,
    /// An odd number of exchanges.
    Odd,
}

impl Parity {
    #[inline]
    pub(crate) const fn of(exchanges: usize) -> Self {
        if exchanges.is_multiple_of(2) { Self::Even } else { Self::Odd }
    }
}
