//! Chooses the vector instructions that the kernels run on.

use fearless_simd::Level;
pub(crate) use fearless_simd::dispatch;

/// The best level of this processor, or `None` where it cannot shuffle bytes and a kernel's plain
/// twin is faster. Without `std` the level is the one that the crate was compiled for.
#[inline]
pub(crate) fn level() -> Option<Level> {
    let level = Level::try_detect().unwrap_or(Level::baseline());
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    level.as_sse4_2()?;
    (!level.is_fallback()).then_some(level)
}

/// Every level that this processor can run, for testing a kernel against its plain twin.
#[cfg(test)]
pub(crate) fn all_levels() -> alloc::vec::Vec<Level> {
    let mut levels = alloc::vec![Level::baseline()];
    levels.extend(level());
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    {
        levels.extend(level().and_then(Level::as_sse4_2).map(Level::Sse4_2));
        levels.extend(level().and_then(Level::as_avx2).map(Level::Avx2));
    }
    levels
}
