//! Chooses the vector instructions that the kernels run on.

use fearless_simd::Level;
#[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
pub(crate) use fearless_simd::dispatch;

/// `fearless_simd::dispatch!` for the levels that [`level`] gives. The original would also compile
/// each kernel for SSE2, where it is longest and never runs.
#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
macro_rules! dispatch {
    ($level:expr, $simd:pat => $kernel:expr) => {
        $crate::simd::dispatch!(@ $level, $simd => $kernel; as_avx512 as_avx2 as_sse4_2)
    };
    (@ $level:expr, $simd:pat => $kernel:expr; $($as_token:ident)*) => {
        $(if let Some(token) = $level.$as_token() {
            let $simd = token;
            fearless_simd::Simd::vectorize(token, #[inline(always)] || $kernel)
        } else)* {
            unreachable!("the level has byte shuffles")
        }
    };
}

#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
pub(crate) use dispatch;

/// The best level of this processor, or `None` where it cannot shuffle bytes and a kernel's scalar
/// fallback is faster. Without `std` the level is the one that the crate was compiled for.
#[inline]
pub(crate) fn level() -> Option<Level> {
    let level = Level::try_detect().unwrap_or(Level::baseline());
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    level.as_sse4_2()?;
    (!level.is_fallback()).then_some(level)
}

/// The instructions that the crate was compiled for, if they have vectors. A kernel that is too short
/// to repay a choice at run time uses these, and can then be inlined into its caller.
#[inline]
pub(crate) fn baseline() -> Option<impl fearless_simd::Simd> {
    cfg_select! {
        any(target_arch = "x86", target_arch = "x86_64") => Level::baseline().as_sse2(),
        target_arch = "aarch64" => Level::baseline().as_neon().filter(|_| cfg!(target_endian = "little")),
        all(target_arch = "wasm32", target_feature = "simd128") => Level::baseline().as_wasm_simd128(),
        _ => None::<fearless_simd::Fallback>,
    }
}

/// Every level with byte shuffles that this processor can run, for testing a kernel against its
/// scalar fallback.
#[cfg(test)]
pub(crate) fn all_levels() -> alloc::vec::Vec<Level> {
    let mut levels = alloc::vec::Vec::new();
    levels.extend(level());
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    {
        levels.extend(level().and_then(Level::as_sse4_2).map(Level::Sse4_2));
        levels.extend(level().and_then(Level::as_avx2).map(Level::Avx2));
    }
    levels
}
