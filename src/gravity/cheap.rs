//! When tiles are worth copying about.

use core::mem;

/// Up to this many cells, a faster kernel would not repay its scratch space. The docs promise that
/// such a grid tilts in place without allocating.
pub(super) const FEW_CELLS: usize = 256;

/// Whether a tile is a small plain value, which is quicker to clone than to branch on.
pub(super) const fn is_cheap<T>() -> bool {
    size_of::<T>() <= size_of::<u64>() && !mem::needs_drop::<T>()
}
