//! Small sets as the bits of a word.

/// The positions of the set bits, lowest first.
#[inline(always)]
pub(crate) fn members(mut set: u32) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize);
        // Subtracting one flips the lowest set bit and the zeros under it, so this clears it.
        set &= set.wrapping_sub(1);
        lowest
    })
}
