//! Which tiles are worth copying about.

use core::mem;

/// Whether a tile is a small plain value, which is quicker to clone than to branch on.
pub(super) const fn is_cheap<T>() -> bool {
    size_of::<T>() <= size_of::<u64>() && !mem::needs_drop::<T>()
}
