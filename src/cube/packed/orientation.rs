//! The twists as a number in base 3 and the flips as one in base 2, first slot most significant.
//! The last slot has no digit, since the laws fix it.

use crate::constant::{const_array, const_for};
use crate::cube::packed::{Corners, Edges, ORIENTATION_SHIFT};

pub(crate) const TWISTS: usize = 2187;
pub(crate) const FLIPS: usize = 2048;

#[inline(always)]
pub(crate) const fn twist(corners: Corners) -> usize {
    // Each twist moves to the low bits of the next byte, so the last is dropped and a 0 comes first.
    let digits = (corners.0 << (8 - ORIENTATION_SHIFT)) & ((3 * Corners::ONES) << 8);
    // Each odd byte gains three times the byte before it: four digits in base 9.
    let pairs = digits.wrapping_mul(3 << 8 | 1) >> 8 & 0x00ff_00ff_00ff_00ff;
    // The top 16 bits of this product are the sum of each of those times its power of 9.
    (pairs.wrapping_mul(729 << 48 | 81 << 32 | 9 << 16 | 1) >> 48) as usize
}

#[inline(always)]
pub(crate) const fn flip(edges: Edges) -> usize {
    // Lanes are 5 bits apart and these ones 6, so the product has lane `i` at bit 30 - `i`: six
    // flips side by side, first slot highest. No two terms meet, so nothing carries.
    const GATHER: u64 = 0o01_01_01_01_01_01;
    const SIX_LANES: u64 = Edges::ONES >> 30;
    let digits = edges.0 >> ORIENTATION_SHIFT;
    let first_six = ((digits & SIX_LANES) * GATHER) >> 25 & 63;
    let last_six = ((digits >> 30 & SIX_LANES) * GATHER) >> 25 & 63;
    // The twelfth flip is no digit, and is dropped.
    (first_six << 5 | last_six >> 1) as usize
}

/// The orientation bits of corners with this twist.
#[inline(always)]
pub(crate) const fn twist_bits(twist: usize) -> u64 {
    static HIGH: [u64; 81] = const_array!([0; 81], |high| Corners::pack(digits(high * 27, 3)).0);
    static LOW: [u64; 27] = const_array!([0; 27], |low| Corners::pack(digits(low, 3)).0);
    // The first four digits and the last three lie in different lanes, so a sum joins them. Each
    // half brings its own share of the last twist, which may then be 3 or 4.
    Corners::reduced((HIGH[twist / 27] + LOW[twist % 27]) << ORIENTATION_SHIFT).0
}

/// The orientation bits of edges with this flip.
#[inline(always)]
pub(crate) const fn flip_bits(flip: usize) -> u64 {
    static HIGH: [u64; 64] = const_array!([0; 64], |high| Edges::pack(digits(high * 32, 2)).0);
    static LOW: [u64; 32] = const_array!([0; 32], |low| Edges::pack(digits(low, 2)).0);
    // As for twists, with six digits and five. The xor adds the two shares of the last flip mod 2.
    (HIGH[flip / 32] ^ LOW[flip % 32]) << ORIENTATION_SHIFT
}

/// `N - 1` digits, and a last one that makes their sum a multiple of the base.
const fn digits<const N: usize>(mut number: usize, base: usize) -> [u8; N] {
    let mut digits = [0; N];
    let mut sum = 0;
    const_for!(place in 2..N + 1 => {
        let digit = number % base;
        digits[N - place] = digit as u8;
        sum += digit;
        number /= base;
    });
    digits[N - 1] = ((base - sum % base) % base) as u8;
    digits
}
