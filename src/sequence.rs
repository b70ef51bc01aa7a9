//! What every list of moves has in common.

/// Gives `struct $list(Vec<$item>)` the methods and traits of a list of `Copy` items.
macro_rules! sequence {
    ($list:ident of $item:ident) => {
        impl $list {
            /// The empty sequence.
            #[must_use]
            pub const fn new() -> Self {
                Self(alloc::vec::Vec::new())
            }

            #[doc = concat!("The number of [`", stringify!($item), "`]s.")]
            #[must_use]
            pub const fn len(&self) -> usize {
                self.0.len()
            }

            #[doc = concat!("Whether there is no [`", stringify!($item), "`].")]
            #[must_use]
            pub const fn is_empty(&self) -> bool {
                self.0.is_empty()
            }

            #[doc = concat!("The [`", stringify!($item), "`]s as a slice.")]
            #[must_use]
            pub const fn as_slice(&self) -> &[$item] {
                self.0.as_slice()
            }

            #[doc = concat!("The [`", stringify!($item), "`]s, first to last.")]
            pub fn iter(&self) -> core::iter::Copied<core::slice::Iter<'_, $item>> {
                self.0.iter().copied()
            }

            #[doc = concat!("Adds one [`", stringify!($item), "`] at the end.")]
            pub fn push(&mut self, last: $item) {
                self.0.push(last);
            }

            /// This sequence, then `next`.
            #[must_use]
            pub fn then(&self, next: &Self) -> Self {
                Self([self.as_slice(), next.as_slice()].concat())
            }
        }

        impl FromIterator<$item> for $list {
            fn from_iter<I: IntoIterator<Item = $item>>(items: I) -> Self {
                Self(items.into_iter().collect())
            }
        }

        impl Extend<$item> for $list {
            fn extend<I: IntoIterator<Item = $item>>(&mut self, items: I) {
                self.0.extend(items);
            }
        }

        impl IntoIterator for $list {
            type Item = $item;
            type IntoIter = alloc::vec::IntoIter<$item>;

            fn into_iter(self) -> Self::IntoIter {
                self.0.into_iter()
            }
        }

        impl<'a> IntoIterator for &'a $list {
            type Item = $item;
            type IntoIter = core::iter::Copied<core::slice::Iter<'a, $item>>;

            fn into_iter(self) -> Self::IntoIter {
                self.iter()
            }
        }
    };
}

pub(crate) use sequence;
