//! Allocates a table's bytes, and returns an error instead of aborting if the system refuses.

use crate::cube::solve::build::BuildError;

/// Uses huge pages where the system has them. A table is read at random, so with small pages most
/// reads would also miss the TLB.
#[cfg(all(feature = "large-tables", any(unix, windows)))]
pub(crate) type Block = memmap2::MmapMut;

#[cfg(not(all(feature = "large-tables", any(unix, windows))))]
pub(crate) type Block = alloc::vec::Vec<u8>;

/// A block of zeros.
#[cfg(all(feature = "large-tables", any(unix, windows)))]
pub(crate) fn allocate(bytes: usize) -> Result<Block, BuildError> {
    let block = Block::map_anon(bytes).map_err(|_| BuildError::OutOfMemory { bytes })?;
    // If the kernel ignores the advice, only speed is lost.
    #[cfg(target_os = "linux")]
    let _ = block.advise(memmap2::Advice::HugePage);
    Ok(block)
}

/// A block of zeros.
#[cfg(not(all(feature = "large-tables", any(unix, windows))))]
pub(crate) fn allocate(bytes: usize) -> Result<Block, BuildError> {
    let mut block = Block::new();
    block.try_reserve_exact(bytes).map_err(|_| BuildError::OutOfMemory { bytes })?;
    block.resize(bytes, 0);
    Ok(block)
}
