//! A piece and its orientation in one byte.

/// The piece in the low nibble, the orientation above.
pub(crate) type Code = u8;

pub(crate) const PIECE_MASK: Code = 0x0f;
pub(crate) const ORIENTATION_SHIFT: u32 = 4;

#[inline]
pub(crate) const fn code(piece: u8, orientation: u8) -> Code {
    piece | orientation << ORIENTATION_SHIFT
}
